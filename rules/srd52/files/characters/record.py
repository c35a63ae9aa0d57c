"""The account that a built sheet keeps of where it comes from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from ....loading.data.entries import Entry, Label, Parts, reads
from ....loading.data.nodes import Node
from ....loading.data.values import label, whole
from .tables import MAX_LEVEL


class _CareerEntry(Entry):
    what = "a class"

    name: Label
    level: Annotated[int, reads(whole(1, MAX_LEVEL))]
    subclass: Annotated[str | None, reads(label)] = None


class _RecordEntry(Entry):
    what = "`built`"

    classes: Parts
    species: Label
    background: Annotated[str | None, reads(label)] = None
    feats: Parts = ()
    features: Parts = ()
    items: Parts = ()


def read_record(node: Node) -> dict[str, object]:
    entry = _RecordEntry.read(node)
    careers = map(_CareerEntry.read, entry.classes)
    return {
        "classes": [{"name": c.name, "level": c.level, "subclass": c.subclass} for c in careers],
        "species": entry.species,
        "background": entry.background,
        "feats": _labels(entry.feats),
        "features": _labels(entry.features),
        "items": _labels(entry.items),
    }


def _labels(nodes: Sequence[Node]) -> list[str]:
    return [node.read(label, "built") for node in nodes]
