"""The six ability scores."""

from __future__ import annotations

from ....loading.data.nodes import Node
from ..schema import ScoresEntry, SheetEntry
from ..vocabulary import ABILITY_NAMES

_ABILITIES = [names.split(", ")[0] for names in ABILITY_NAMES]


def written_scores(node: Node) -> ScoresEntry:
    if isinstance(node.value, list):
        if len(node.value) != len(_ABILITIES):
            raise node.error("stats: a list holds the six scores, from Strength to Charisma")
        node = node.holding(dict(zip(_ABILITIES, node.value, strict=True)))
    return ScoresEntry.read(node)


def scores_of(entry: SheetEntry) -> list[int]:
    stats = written_scores(entry.stats or entry.node.holding({}))
    return [getattr(stats, key) for key in _ABILITIES]
