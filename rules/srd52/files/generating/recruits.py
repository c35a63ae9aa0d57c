"""Random characters, each one that the book allows."""

from __future__ import annotations

from typing import Any

from ....loading.data.nodes import to_python
from ....loading.data.values import is_yes
from ....loading.generating.chance import Chance
from ....loading.generating.encounters import Sheet
from ..characters import tables
from ..characters.grants import Grant, level_of, reached
from ..characters.item_names import shelf
from ..characters.order import Career
from ..characters.spellbook import slots_of, variants

# Two classes whose default scores allow both.
_PARTNERS = {
    "barbarian": "fighter",
    "bard": "sorcerer",
    "cleric": "druid",
    "druid": "monk",
    "fighter": "wizard",
    "monk": "rogue",
    "paladin": "warlock",
    "ranger": "rogue",
    "rogue": "fighter",
    "sorcerer": "paladin",
    "warlock": "bard",
    "wizard": "cleric",
}
_SPARE_ARMOUR = 3  # percent wear armour that they may not be trained in


def recruit(chance: Chance, key: str) -> Sheet | None:
    """For a key such as `paladin 7`. Any other is a bundled sheet's."""
    kind, _, number = key.partition(" ")
    if not number:
        return None
    career = Career(tables.profession(kind), int(number))
    hero: Sheet = {"name": career.head["name"], "class": kind, "level": career.level}
    if career.level > 2 and chance.percent(10):
        dip = chance.between(1, career.level // 3)
        career.level -= dip
        hero["class"] = [f"{kind} {career.level}", f"{_PARTNERS[kind]} {dip}"]
    species = chance.pick(
        [each for each in tables.entries("species").items() if "features" in each[1].value]
    )
    kinds = species[1].value.get("kinds")
    hero["species"] = chance.pick(list(kinds.value)) if kinds else species[0]
    picks = {
        "choices": _choices(chance, career),
        "feats": _feats(chance, career),
        "spells": _spells(chance, career) if chance.percent(50) else [],
        "items": _items(chance, career),
    }
    return hero | {key: value for key, value in picks.items() if value}


def _choices(chance: Chance, career: Career) -> list[str]:
    """One option of each choice, of those that need no other."""
    keys, picks = career.profession.keys, []
    for grant in reached(keys["features"], career.id, career.level, career.columns(career.level)):
        options = [
            name
            for name, node in tables.options_of(grant).items()
            if level_of(node) <= career.level and _stands_alone(Grant(name, "", node.value), career)
        ]
        picks += chance.some([name for name in options if name not in picks], 1)
    return picks


def _stands_alone(option: Grant, career: Career) -> bool:
    if option.name == "Boon of Spell Recall":
        return "casting" in career.head
    return not option.words("needs")


def _feats(chance: Chance, career: Career) -> list[str]:
    usual = tables.plain("feats").items()
    spare = [name for name, feat in usual if feat["category"] == "origin feats"]
    spare += ["Grappler"] * 3 * (career.head["priorities"][0] in ("str", "dex"))
    return [chance.pick(spare)] if career.level >= 4 and chance.percent(30) else []


def _spells(chance: Chance, career: Career) -> list[str]:
    """From its class's list. Those of its highest two levels are drawn more often."""
    if "casting" not in career.head:
        return []
    highest = max(slots_of([career]))
    lists = tables.plain("spell-lists")[career.id]
    return [
        id
        for level in range(highest + 1)
        for id in chance.some(
            filter(variants, lists.get(str(level), [])), 1 + (level >= highest - 1)
        )
    ]


def _items(chance: Chance, career: Career) -> list[Any]:
    trained = "martial" in career.head["training"]
    weapons = [
        id for id, own in tables.plain("weapons").items() if trained or "simple" in own["kind"]
    ]
    items = [chance.pick(weapons)] if chance.percent(40) else []
    if chance.percent(_SPARE_ARMOUR):
        return [*items, chance.pick(list(tables.plain("armour")))]
    found = chance.some(shelf(), chance.between(0, 1 + career.level // 8))
    if any("two_handed" in tables.plain("weapons")[id]["kind"] for id in items):
        found = [id for id in found if "shield" not in shelf()[id].value]
    return [*items, *(id for at, id in enumerate(found) if _suits(id, career, is_first=at == 0))]


def _suits(id: str, career: Career, is_first: bool) -> bool:
    """It needs no spell named and no other class, and leaves room for its armour and shield."""
    keys = to_python(shelf()[id])
    needs = keys.get("attunement", True)
    if "holds" in keys or "scroll" in keys or ("shield" in keys and not _has_a_shield(career)):
        return False
    if "armour" in keys and not (is_first and "heavy" in career.head["training"]):
        return False
    classes = str(needs).lower()
    return (
        is_yes(needs)
        or career.id in classes
        or ("spellcaster" in classes and "casting" in career.head)
    )


def _has_a_shield(career: Career) -> bool:
    return "shield" in career.head["kit"]
