"""Random encounters between legal heroes and bundled foes."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from math import isqrt
from typing import Any

from ...loading.content import bundled_definitions
from ...loading.data.nodes import from_python, to_python
from ...loading.generating.balance import edge, even_share, strength
from ...loading.generating.chance import Chance
from ...loading.generating.encounters import (
    PARTY_SIZES,
    Sheet,
    invent_objectives,
    invent_trap,
    numbered,
    station,
)
from ...loading.generating.landscapes import Landscape
from ..attacks.damage_types import DAMAGE_TYPES, FIRE
from ..attacks.weapons import RANGED
from .births import give_race
from .builds import invent_hero, invent_totem, weapon_stat
from .equipment import read_weapon

_NAMES = ("Aude", "Basile", "Céleste", "Dorian", "Elsa", "Firmin", "Gaëlle", "Hugo")
_ELEMENTS = [rule.id for rule in DAMAGE_TYPES[FIRE:]]
_SETBACKS = ("prone", "slowed", "weakened", "weary", "exposed", "deafened", "blinded", "asleep")
_GAZES = ("dominated", "panicked", "confused", "enraged")
_OTHER_TEXTS = {"social_token": "mark", "raw_advantage": "whole"}
_DECKS = ("2-8", "2-10", "4-queen")
_MOST_FOES = 6
_ROUND_LIMIT = 30
# What each foe is worth, on the scale of `_worth`.
_BOSSES = {"lich": 310, "leviathan": 355, "dragon": 415}
_BAND = {
    "archer": 24,
    "storm-wisp": 28,
    "skeleton": 32,
    "cultist": 35,
    "wolf": 41,
    "ooze": 60,
    "bandit": 62,
    "guard": 65,
    "siren": 82,
    "giant-spider": 85,
    "fencing-master": 100,
    "basilisk": 105,
    "warlord": 120,
    "ogre": 155,
}
_FOES = _BOSSES | _BAND
_OBJECTIVES = {"protect": 95, "fell": 105}
_STEEPNESS = 5
_WHOLE = 130  # what tokens, a totem and a race make of a hero, in percent


def invent_scenario(chance: Chance) -> dict[str, Any]:
    land = Landscape(chance)
    party = [invent_hero(chance, name) for name in chance.some(_NAMES, chance.pick(PARTY_SIZES))]
    for hero, cell in zip(party, land.camp(0), strict=False):
        hero["at"] = cell
        if chance.percent(10):
            hero["conditions"] = [chance.pick(_SETBACKS)]
        hero["totem"] = invent_totem(chance)
        give_race(chance, hero)
    foes = _foes(chance, sum(map(_worth, party)))
    station(chance, land, foes, _bestiary()[foes[0]["from"]].get("size", 1))
    objectives = invent_objectives(chance, land, party, foes, _ROUND_LIMIT)
    _even_out(party, foes, objectives)
    elements = chance.some(_ELEMENTS, chance.between(0, 3))
    return {
        "ruleset": "cardenveil",
        "round_limit": _ROUND_LIMIT,
        "rulings": {key: value for key, value in _OTHER_TEXTS.items() if chance.percent(10)},
        "deck": chance.pick(_DECKS) if chance.percent(10) else "ace-king",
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


def _foes(chance: Chance, wanted: int) -> list[Sheet]:
    """Add foes until they match the party. Only a boss is worth over half of it."""
    bestiary = _bestiary()
    bosses = [key for key, worth in _BOSSES.items() if 2 * worth <= 3 * wanted]
    keys = [chance.pick(bosses)] if bosses and chance.percent(35) else []
    while len(keys) < _MOST_FOES:
        limit = min(wanted // 2, wanted * 11 // 10 - sum(_FOES[key] for key in keys))
        fitting = [key for key, worth in _BAND.items() if worth <= limit]
        if not fitting:
            break
        keys.append(chance.pick(fitting))
    foes: list[Sheet] = []
    for position, key in enumerate(keys):
        foes.append({"from": key, "name": numbered(bestiary[key]["name"], keys, position)})
        if "abilities" not in bestiary[key] and chance.percent(5):
            gaze = {"name": "Gaze", "range": 10, "save": "insight", "recharge": 6}
            foes[-1]["abilities"] = [gaze | {"effects": [{"inflict": chance.pick(_GAZES)}]}]
    return foes


def _even_out(party: list[Sheet], foes: list[Sheet], objectives: list[dict[str, Any]]) -> None:
    """Scale the foes' hit points to close the gap that is left."""
    heroes = strength(party, _worth) * edge(objectives, _OBJECTIVES) // 100
    share = even_share(strength(foes, lambda foe: _FOES[foe["from"]]), heroes, _STEEPNESS)
    for foe in foes:
        foe["hp"] = max(10, _bestiary()[foe["from"]]["hp"] * share // 100)


def _worth(hero: Mapping[str, Any]) -> int:
    """From its hit points times roughly twice its damage in a round."""
    stats = hero["stats"]
    weapon = read_weapon(from_python(hero["weapons"][0], "generator"))
    score = stats[weapon_stat(weapon, stats["agility"] > stats["strength"])]
    damage = max(2, weapon.sides + 1 + score - 10) + (0 if weapon.has(RANGED) else weapon.sides + 1)
    worth = isqrt(4 * (60 + 5 * stats["strength"]) * damage)
    return worth * (75 if weapon.has(RANGED) else 102) * _WHOLE // 10_000


def _hazard(chance: Chance, land: Landscape) -> dict[str, Any]:
    damage_type = chance.pick(DAMAGE_TYPES).id
    return invent_trap(chance, land, "acrobatics", damage_type, _SETBACKS)
