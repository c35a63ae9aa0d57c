"""The bundled classes, species, backgrounds, feats and equipment."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

from ....loading.content import content_of
from ....loading.data.names import Names
from ....loading.data.nodes import Node, to_python
from ....loading.shelves import bundled_file
from .grants import Grant, written

MAX_LEVEL = 20
CLASS = Names.of(
    "class",
    {
        names: names.split(", ")[0]
        for names in (
            *("barbarian, barbare", "bard, barde", "cleric, clerc", "druid, druide"),
            *("fighter, guerrier", "monk, moine", "paladin", "ranger, rôdeur", "rogue, roublard"),
            *("sorcerer, ensorceleur", "warlock, occultiste", "wizard, magicien"),
        )
    },
)


def entries(name: str) -> dict[str, Node]:
    return bundled_file(content_of("srd52") / "characters" / f"{name}.yaml").table(name)


@cache
def plain(name: str) -> Any:
    return {key: to_python(node) for key, node in entries(name).items()}


@cache
def named(name: str, what: str) -> Names[tuple[str, Node]]:
    """The entries of one table, by key and by their other `names`."""
    return Names(what, [((key, node), names_of(key, node)) for key, node in entries(name).items()])


def names_of(key: str, node: Node) -> list[str]:
    others = node.value["names"].several() if "names" in node.value else []
    return [key, *(str(each.value) for each in others)]


@dataclass(frozen=True)
class Profession:
    """One class. `head` is its file as plain data, less its features and options."""

    id: str
    keys: dict[str, Node]
    head: dict[str, Any]


@cache
def profession(id: str) -> Profession:
    keys = bundled_file(content_of("srd52") / "classes" / f"{id}.yaml").table(id)[id].table(id)
    head = {
        key: to_python(node) for key, node in keys.items() if key not in ("features", "options")
    }
    return Profession(id, keys, head)


@cache
def species_names() -> Names[tuple[str, str]]:
    """Each species, and each of its kinds. A species alone is of its first kind."""
    names = Names[tuple[str, str]]("species")
    for key, node in entries("species").items():
        kinds = node.value["kinds"].value if "kinds" in node.value else {}
        names.add((key, next(iter(kinds), "")), *names_of(key, node))
        for kind, entry in kinds.items():
            names.add((key, kind), *names_of(kind, entry))
    return names


def options_of(grant: Grant) -> dict[str, Node]:
    """Each group that it chooses `from` is written out, a category of feats, or its class's."""
    keys, options = grant.mapping("choose"), dict[str, Node]()
    groups = _spells_among(grant) if "spells_of" in keys else keys.get("from")
    for group in groups.several() if groups else ():
        if isinstance(group.value, dict):
            options |= group.value
        else:
            feats = entries("feats").items()
            alike = {
                name: node for name, node in feats if node.value["category"].value == group.value
            }
            options |= alike or profession(grant.source).keys["options"].value[group.value].value
    return options


def _spells_among(grant: Grant) -> Node:
    """As options: those of some `levels` on the lists of `spells_of`, once it has their slots."""
    keys, lists = to_python(grant.keys["choose"]), plain("spell-lists")
    options = {
        id: {"level": max(1, 2 * level - 1)}
        for level in keys["levels"]
        for name in keys["spells_of"]
        for id in lists[name].get(str(level), [])
        if id not in keys.get("except", [])
    }
    return written(grant.keys["choose"], options)
