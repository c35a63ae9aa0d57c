"""Random heroes that the book allows: 52 points, four trained skills, gear that they can wear."""

from __future__ import annotations

from functools import cache
from typing import Any

from ...loading.content import bundled_definitions
from ...loading.generating.chance import Chance
from ..attacks.armoury import WEAPONS
from ..attacks.damage_types import DAMAGE_TYPES, FIRE, PSYCHIC
from ..attacks.properties import BULWARK, FINESSE
from ..attacks.weapons import CATALYST, RANGED, Weapon, go_together
from ..characters.stats import SKILLS, STATS, SUITS
from .equipment import STRENGTH_FOR_ARMOUR
from .schema import MAX_PLAYER_SCORE

POINTS = 52
TRAINED_SKILLS = 4
_LOWEST_SCORE = 6
_BESIDE_THE_CHEST = {"helmet": "will", "boots": "speed", "gauntlets": "initiative"}


def invent_hero(chance: Chance, name: str) -> dict[str, Any]:
    first = chance.pick(list(WEAPONS.values()))
    stats = _stats(chance, weapon_stat(first, prefers_agility=chance.percent(80)))
    strong = stats["strength"] >= STRENGTH_FOR_ARMOUR
    usable = [weapon for weapon in WEAPONS.values() if strong or not weapon.has(BULWARK)]
    partners = [weapon for weapon in usable if go_together(first, weapon)]
    weapons = [first]
    if partners and chance.percent(60):
        weapons.append(chance.pick(partners))
    if chance.percent(50):
        weapons.append(chance.pick(usable))
    gear: dict[str, Any] = {
        piece: {_BESIDE_THE_CHEST[piece]: chance.between(0, 2)}
        for piece in chance.some(_BESIDE_THE_CHEST, chance.between(0, 3))
    }
    if strong and chance.percent(60):
        gear["breastplate"] = True
    seasoned = chance.percent(25)
    return {
        "name": name,
        "stats": stats,
        "skills": [skill.rule.id for skill in chance.some(SKILLS, TRAINED_SKILLS)],
        "weapons": [_weapon(chance, weapon, seasoned) for weapon in weapons],
        "masteries": _masteries(chance) if seasoned else {},
        "gear": gear,
        "abilities": chance.some(_abilities(consumable=False), chance.between(1, 4)),
        "consumables": chance.some(_abilities(consumable=True), chance.between(0, 2)),
    }


def invent_totem(chance: Chance) -> str | dict[str, Any]:
    """A bundled one or, now and then, one such as a player would write."""
    if not chance.percent(5):
        return chance.pick(list(bundled_definitions("cardenveil", "totems")))
    damage = f"1 {chance.pick(DAMAGE_TYPES[PSYCHIC:]).id}"
    effects = {"damage": damage, "per": "value"}
    return {"triggers": {"when": "hitting", "cost": "discard", "effects": effects}}


def weapon_stat(weapon: Weapon, prefers_agility: bool) -> str:
    if weapon.has(CATALYST):
        return "spirit"
    agile = weapon.has(RANGED) or (weapon.has(FINESSE) and prefers_agility)
    return "agility" if agile else "strength"


def _stats(chance: Chance, main: str) -> dict[str, int]:
    stats = {stat.id: _LOWEST_SCORE for stat in STATS}
    stats[main] = chance.between(14, 18)
    while sum(stats.values()) < POINTS:
        stat = chance.pick([stat for stat, score in stats.items() if score < MAX_PLAYER_SCORE])
        gain = chance.between(1, 3)
        stats[stat] += min(gain, MAX_PLAYER_SCORE - stats[stat], POINTS - sum(stats.values()))
    return stats


def _weapon(chance: Chance, weapon: Weapon, seasoned: bool) -> str | dict[str, Any]:
    more: dict[str, Any] = {}
    if weapon.has(CATALYST):
        more = {"type": chance.pick(DAMAGE_TYPES[PSYCHIC:]).id, "suit": chance.pick(SUITS).id}
    elif chance.percent(15):
        more = {"bonus": 1}
    if seasoned:
        more |= {"mastered": False} if chance.percent(20) else {"perfection": chance.between(1, 2)}
    return {"from": weapon.rule.id} | more if more else weapon.rule.id


def _masteries(chance: Chance) -> dict[str, int]:
    mastered = [chance.pick(SUITS), *chance.some(DAMAGE_TYPES[FIRE:], 2)]
    return {rule.id: chance.between(1, 2) for rule in mastered}


@cache
def _abilities(consumable: bool) -> list[str]:
    return [
        key
        for key, node in bundled_definitions("cardenveil", "abilities").items()
        if ("cost" not in node.value) == consumable
    ]
