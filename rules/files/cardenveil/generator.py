"""Random encounters between legal heroes and bundled foes."""

from __future__ import annotations

from functools import cache
from typing import Any

from ...cardenveil.damage_types import DAMAGE_TYPES, FIRE
from ...cardenveil.weapons import RANGED
from ..chance import Chance
from ..content import bundled_definitions
from ..encounters import Sheet, invent_objectives, invent_trap, numbered, station
from ..landscapes import Landscape
from ..nodes import from_python, to_python
from .builds import invent_hero, weapon_stat
from .equipment import read_weapon

_NAMES = ("Aude", "Basile", "Céleste", "Dorian", "Elsa", "Firmin", "Gaëlle", "Hugo")
_ELEMENTS = [rule.id for rule in DAMAGE_TYPES[FIRE:]]
_SETBACKS = ("prone", "slowed", "weakened", "weary", "exposed", "deafened", "blinded", "asleep")
_GAZES = ("dominated", "panicked", "confused", "enraged")
_MOST_FOES = 6
_ROUND_LIMIT = 30
# The percentage of the party's might that makes an even fight, measured brute against brute.
_AGAINST_A_BOSS = 76
_AGAINST_A_BAND = {1: 44, 2: 56, 3: 58, 4: 70}  # by the number of heroes


def invent_scenario(chance: Chance) -> dict[str, Any]:
    land = Landscape(chance)
    party = [invent_hero(chance, name) for name in chance.some(_NAMES, chance.between(1, 4))]
    for hero, cell in zip(party, land.camp(0), strict=False):
        hero["at"] = cell
        if chance.percent(10):
            hero["conditions"] = [chance.pick(_SETBACKS)]
    foes = _foes(chance, party)
    station(chance, land, foes, _bestiary()[foes[0]["from"]].get("size", 1))
    objectives = invent_objectives(chance, land, party, foes, _ROUND_LIMIT)
    elements = chance.some(_ELEMENTS, chance.between(0, 3))
    return {
        "ruleset": "cardenveil",
        "round_limit": _ROUND_LIMIT,
        "map": land.rows(),
        "terrain": [land.patch() | {"element": element} for element in elements],
        "sides": {"party": party, "foes": foes},
        "objectives": objectives,
        "hazards": [_hazard(chance, land)] if chance.percent(25) else [],
    }


@cache
def _bestiary() -> dict[str, Sheet]:
    sheets = bundled_definitions("cardenveil", "creatures")
    return {key: to_python(node) for key, node in sheets.items() if "npc" in node.value}


def _foes(chance: Chance, party: list[Sheet]) -> list[Sheet]:
    """Add foes until they match the party, then trim their hit points to close the gap.

    A side's might is its hit points times its damage in a round.
    """
    bestiary = _bestiary()
    bosses = [key for key, sheet in bestiary.items() if "legendary_actions" in sheet]
    others = [key for key in bestiary if key not in bosses]
    keys = [chance.pick(bosses if len(party) > 1 and chance.percent(30) else others)]
    even = _AGAINST_A_BOSS if keys[0] in bosses else _AGAINST_A_BAND[len(party)]
    wanted = _might(party) * even // 100
    while len(keys) < _MOST_FOES and 4 * _might([bestiary[key] for key in keys]) < 3 * wanted:
        keys.append(chance.pick(others))
    might = _might([bestiary[key] for key in keys])
    foes = []
    for position, key in enumerate(keys):
        hp = max(10, bestiary[key]["hp"] * wanted // might)
        foes.append(
            {"from": key, "name": numbered(bestiary[key]["name"], keys, position), "hp": hp}
        )
        if "abilities" not in bestiary[key] and chance.percent(5):
            gaze = {"name": "Gaze", "range": 10, "save": "insight", "recharge": 6}
            foes[-1]["abilities"] = [gaze | {"effects": [{"inflict": chance.pick(_GAZES)}]}]
    return foes


def _might(sheets: list[Sheet]) -> int:
    """In whole numbers, which no platform rounds differently."""
    hit_points = sum(sheet.get("hp") or 60 + 5 * sheet["stats"]["strength"] for sheet in sheets)
    damage = sum(map(_damage, sheets))
    # Many weak creatures lose their damage one by one; a single strong one keeps all of its own.
    return int(hit_points * damage * (len(sheets) + 1) // (2 * len(sheets)))


def _damage(sheet: Sheet) -> int:
    """Roughly twice what it deals in a round."""
    stats = sheet["stats"]
    weapon = read_weapon(from_python(sheet["weapons"][0], "generator"))
    score = stats[weapon_stat(weapon, stats["agility"] > stats["strength"])]
    blow: int = max(2, weapon.sides + 1 + score - 10)
    has_bonus_action = sheet.get("bonus_action") or "npc" not in sheet
    second = weapon.sides + 1 if has_bonus_action and not weapon.has(RANGED) else 0
    return blow * (1 + int(sheet.get("legendary_actions", 0))) + second


def _hazard(chance: Chance, land: Landscape) -> dict[str, Any]:
    damage_type = chance.pick(DAMAGE_TYPES).id
    return invent_trap(chance, land, "acrobatics", damage_type, _SETBACKS)
