"""Grants: the pieces of a sheet that a class feature, a species, a feat or an item gives."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from ....loading.data.entries import listed
from ....loading.data.names import fold
from ....loading.data.nodes import Node, to_python

# The builder reads these. Any other key is one of a sheet's, and is merged into it.
BUILDER_KEYS = {
    *("name", "names", "level", "subclass", "category", "needs", "outside_combat", "replaces"),
    *("choose", "wearing", "ability", "bonus", "at_least", "unarmoured_ac"),
    *("proficient", "expertise", "attacks_per_action", "in_attack_action", "weapon_mastery"),
    *(
        "arms",
        "masters",
        "spells",
        "free_spells",
        "slotless",
        "usual_spells",
        "sets",
        "half_proficient",
        "more_cantrips",
        "climb",
        "swim",
        "fly",
        "burrow",
    ),
    *("rarity", "attunement"),
}
_NAMED = ("attacks", "powers")  # a later one of the same name replaces the earlier
_LISTS = (
    *("traits", "resistances", "immunities", "vulnerabilities", "condition_immunities"),
    *("conditions", "precast"),
)
_PARTS = ("modifiers", "opening", "routines", "not_simulated", "assumed", "in_french", "recovers")
_MAPPINGS = ("pools", "renews", "saves", "skills")
_COLUMN = re.compile(r"\$([a-z_]+)")

Columns = Mapping[str, int | str]


@dataclass
class Grant:
    """`source` is a class's identifier, or `species`, `background`, `feat` or `item`."""

    name: str
    source: str
    keys: dict[str, Node]
    columns: Columns = field(default_factory=dict)

    @staticmethod
    def of(name: str, source: str, node: Node, columns: Columns) -> Grant:
        return Grant(name, source, fill(node, columns).table(name), columns)

    def items(self, key: str) -> list[Node]:
        return listed(self.keys[key]) if key in self.keys else []

    def words(self, key: str) -> list[str]:
        return [str(node.value) for node in self.items(key)]

    def mapping(self, key: str) -> dict[str, Node]:
        return self.keys[key].table(key) if key in self.keys else {}


def columns_at(node: Node | None, level: int) -> dict[str, int | str]:
    """Each is a constant, or gives its value from each level on. Before the first, it is 0."""
    found = {}
    for name, column in (to_python(node) if node else {}).items():
        steps = column if isinstance(column, dict) else {1: column}
        found[name] = [0, *(value for start, value in steps.items() if int(start) <= level)][-1]
    return found


def fill(node: Node, columns: Columns) -> Node:
    """With each `$name` replaced by that column's value."""
    value = node.value
    if isinstance(value, list):
        return node.holding([fill(item, columns) for item in value])
    if isinstance(value, dict):
        return node.holding({key: fill(item, columns) for key, item in value.items()})
    if not isinstance(value, str) or "$" not in value:
        return node
    if whole := _COLUMN.fullmatch(value):
        return node.holding(columns.get(whole[1], value))
    return node.holding(_COLUMN.sub(lambda match: str(columns.get(match[1], match[0])), value))


def reached(
    features: Node | None, source: str, level: int, columns: Columns, subclass: bool = True
) -> Iterator[Grant]:
    """Those of a table of features that one has at this level."""
    for name, node in features.value.items() if features else ():
        if level_of(node) <= level and (subclass or "subclass" not in node.value):
            yield Grant.of(name, source, node, columns)


def level_of(grant: Node) -> int:
    return int(grant.value["level"].value) if "level" in grant.value else 1


def standing(grants: list[Grant], without: Iterable[str]) -> list[Grant]:
    """Less those that are left out, and those that another `replaces`."""
    gone = {fold(name) for name in without}
    kept = [grant for grant in grants if fold(grant.name) not in gone]
    gone = {fold(name) for grant in kept for name in grant.words("replaces")}
    return [grant for grant in kept if fold(grant.name) not in gone]


def entries(grants: Iterable[Grant], key: str) -> list[Node]:
    return [grant.keys[key] for grant in grants if key in grant.keys]


def merge(sheet: dict[str, Node], keys: Mapping[str, Node]) -> None:
    for key, node in keys.items():
        if node.value is None:
            continue
        earlier = sheet.get(key, node.holding(None))
        if key in _NAMED:
            sheet[key] = node.holding(_replacing(listed(earlier), listed(node)))
        elif key in _LISTS:
            sheet[key] = node.holding([*listed(earlier), *listed(node)])
        elif key in _PARTS:
            sheet[key] = node.holding([*earlier.several(), *node.several()])
        elif key in _MAPPINGS:
            sheet[key] = node.holding((earlier.value or {}) | node.table(key))
        else:
            sheet[key] = node


def _replacing(earlier: list[Node], later: list[Node]) -> list[Node]:
    again = {fold(name_of(node)) for node in later}
    return [node for node in earlier if fold(name_of(node)) not in again] + later


def name_of(node: Node) -> str:
    """Of an attack or a power that is named, adapted or written out."""
    if not isinstance(node.value, dict):
        return str(node.value)
    named = next((node.value[key] for key in ("name", "nom", "from") if key in node.value), None)
    return str(named.value) if named else ""


def written(place: Node, data: object) -> Node:
    """Plain data, which may hold nodes, as if it had been written at that place."""
    if isinstance(data, Node):
        return data
    if isinstance(data, list | tuple):
        return place.holding([written(place, item) for item in data])
    if isinstance(data, dict):
        return place.holding({str(key): written(place, item) for key, item in data.items()})
    return place.holding(data)
