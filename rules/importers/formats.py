"""The formats that can be imported, and telling them apart by content."""

import importlib
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .documents import Document
from .results import Imported

# Each format, as a module of this package and the name of its `Format`. The first to recognise a
# file reads it, so formats of data come before formats of text.
_FORMATS: tuple[tuple[str, str], ...] = (
    (".cardenveil.characters", "FORMAT"),
    (".maps.vtt", "FORMAT"),
    (".fifth.bits", "FORMAT"),
    (".foundry.actors", "FORMAT"),
    (".srd35.creatures", "FORMAT"),
    (".fifth.text", "FORMAT"),
)
_SIDES = re.compile(r"^(?:sides|camps):", re.MULTILINE)


class Format(NamedTuple):
    id: str
    title: str  # as in "this file is read as ..."
    rulesets: tuple[str, ...]  # those it can be read for, the default first; empty for any
    recognises: Callable[[Document], bool]
    read: Callable[[Document, str], Imported]  # given one of `rulesets`


def formats() -> Iterator[Format]:
    for module, name in _FORMATS:
        yield getattr(importlib.import_module(module, __package__), name)


def recognise(document: Document) -> Format:
    # To recognise YAML the formats parse it, which takes minutes for a zip of large scenarios.
    is_scenario = document.name.endswith((".yaml", ".yml")) and _SIDES.search(document.text)
    for candidate in () if is_scenario else formats():
        if candidate.recognises(document):
            return candidate
    if document.fault:
        raise document.fault
    if document.is_native():
        raise document.error("this is one of Estoc's own files, which needs no importing")
    if not document.text.strip():
        raise document.error("the file is empty")
    known = "; ".join(candidate.title for candidate in formats())
    raise document.error("this is in no format that Estoc imports ({known})", known=known)
