"""What a file asks of a character: its classes and levels, its origin and its picks."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from ....loading.data.entries import listed
from ....loading.data.names import Names, fold
from ....loading.data.nodes import Node
from ....loading.data.values import flag, tidy, whole
from . import tables
from .grants import Columns, columns_at
from .tables import MAX_LEVEL, Profession

MAX_PICKS = 100
# These only make sense beside `class`.
KEYS = ("subclass", "species", "background", "items", "choices", "without", "defaults")

_APART = re.compile(r"[/,;+&]| (?:and|et) ")
_LEVELLED = re.compile(r"(?:(\d{1,3}) )?(\D+?)(?:[ :-]*(\d{1,3}))?")
_NO_SUBCLASS = ("none", "aucune", "no", "false")
_LEVEL = whole(1, MAX_LEVEL)


@dataclass
class Career:
    """Its levels in one class."""

    profession: Profession
    level: int
    has_subclass: bool = True

    @property
    def id(self) -> str:
        return self.profession.id

    @property
    def head(self) -> dict[str, Any]:
        return self.profession.head

    def columns(self, total: int) -> Columns:
        own = columns_at(self.profession.keys.get("columns"), self.level)
        return own | {self.id: self.level, "level": total}

    def record(self) -> dict[str, object]:
        subclass = self.head["subclass"][0] if self.has_subclass and self.level > 2 else None
        return {"name": self.head["name"], "level": self.level, "subclass": subclass}


class Order:
    """Takes the builder's keys out of a creature's table; what is left overrides the result."""

    def __init__(self, table: dict[str, Node]) -> None:
        self.place = table.pop("class")
        self._given = {
            key: node
            for key in (*KEYS, "level", "stats", "feats", "spells", "attacks", "spellcasting")
            if (node := table.pop(key, None)) and node.value is not None
        }
        self.rest = table
        self.careers = _careers(self.place, self.get("level"))
        self.level = sum(career.level for career in self.careers)
        usual = self.get("defaults")
        self.takes_defaults = usual is None or usual.read(flag, "defaults")
        self.remarks: list[str] = []  # on what the book would not allow
        for node in self.several("subclass"):
            self._take_subclass(node)

    def get(self, key: str) -> Node | None:
        return self._given.get(key)

    def several(self, key: str) -> list[Node]:
        items = listed(self._given[key]) if key in self._given else []
        if len(items) > MAX_PICKS:
            raise items[MAX_PICKS].error("{key}: the limit is {limit}", key=key, limit=MAX_PICKS)
        return items

    def _take_subclass(self, node: Node) -> None:
        if fold(str(node.value)) in _NO_SUBCLASS:
            for career in self.careers:
                career.has_subclass = False
        elif node.value not in Names("subclass", [(c, c.head["subclass"]) for c in self.careers]):
            raise node.error(
                "subclass: the SRD has only {names}; `subclass: none` builds a character without "
                "it, and `feats` adds features of your own",
                names=", ".join(career.head["subclass"][0] for career in self.careers),
            )


def _careers(node: Node, level: Node | None) -> list[Career]:
    """`paladin`, `paladin 6 / warlock 2`, or those as a list or a mapping."""
    parts = [part for item in node.several()[: MAX_LEVEL + 1] for part in _parts(item)]
    if not parts:
        raise node.error("class: name a class, such as `fighter`")
    total = level.read(_LEVEL, "level") if level else 0
    levels: dict[str, int] = {}
    for name, number in parts:
        id = name.read(tables.CLASS.find, "class")
        if id in levels:
            raise name.error("class: {name} is given twice", name=id)
        if number is None and len(parts) > 1:
            raise name.error("class: give each class its levels, as in `paladin 6 / warlock 2`")
        levels[id] = number.read(_LEVEL, "level") if number else total or 1
    found = sum(levels.values())
    if found > MAX_LEVEL:
        raise node.error("class: the limit is {limit} levels in all", limit=MAX_LEVEL)
    if level and found != total:
        raise level.error("level: its classes add up to {found}", found=found)
    return [Career(tables.profession(id), level) for id, level in levels.items()]


def _parts(node: Node) -> list[tuple[Node, Node | None]]:
    if isinstance(node.value, dict):
        return [(level.holding(name), level) for name, level in node.value.items()]
    parts: list[tuple[Node, Node | None]] = []
    for text in filter(None, map(str.strip, _APART.split(node.read(tidy, "class")))):
        match = _LEVELLED.fullmatch(text)
        number = match and (match[1] or match[3])
        parts.append(
            (node.holding(match[2] if match else text), node.holding(number) if number else None)
        )
    return parts
