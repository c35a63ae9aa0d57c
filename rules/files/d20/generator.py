"""Random encounters between a ruleset's bundled heroes and monsters."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...d20.sheet import FOOTPRINTS, MEDIUM
from ..chance import Chance
from ..definitions import Definitions
from ..encounters import Sheet, invent_objectives, invent_trap, numbered, station
from ..landscapes import Landscape
from ..nodes import Node
from ..values import label
from .vocabulary import SIZE

_MOST_FOES = 6
_ROUND_LIMIT = 15
_WIDEST = 4  # cells: what a camp has room for
_GROUNDS: list[dict[str, Any]] = [{"water": True}, {"cover": "low"}, {"cover": "high"}]


class Tier(NamedTuple):
    """Heroes of one level, and what each monster is worth, in percent of one of them."""

    heroes: Sequence[str]
    monsters: Mapping[str, int]


@dataclass
class Draft:
    """A scenario being drawn. `party` and `foes` are its creatures, as a file would hold them."""

    chance: Chance
    land: Landscape
    party: list[Sheet]
    foes: list[Sheet]
    document: dict[str, Any]


class Encounters(NamedTuple):
    """Each of the `features` changes the given percentage of drafts."""

    tiers: Sequence[Tier]
    setbacks: Sequence[str] = ()  # conditions to start with, or for a trap to inflict
    trap_save: str = ""
    trap_damage: Sequence[str] = ()  # damage types
    grounds: Sequence[dict[str, Any]] = _GROUNDS  # keys of `terrain`, to lay in patches
    features: Sequence[tuple[int, Callable[[Draft], None]]] = ()


def invent_scenario(chance: Chance, creatures: Definitions, encounters: Encounters) -> Sheet:
    land, tier = Landscape(chance, widest=16, tallest=11), chance.pick(encounters.tiers)
    party = _enlist(creatures, chance.some(tier.heroes, chance.between(1, 4)))
    for hero, cell in zip(party, land.camp(0), strict=False):
        hero["at"] = cell
        if encounters.setbacks and chance.percent(10):
            hero["conditions"] = [{"inflict": chance.pick(encounters.setbacks), "rounds": 2}]
    keys = _monsters(chance, creatures, tier, 100 * len(party))
    foes = _enlist(creatures, keys)
    station(chance, land, foes, _footprint(creatures, keys[0]))
    _weaken(chance, party, foes, sum(tier.monsters[key] for key in keys[: len(foes)]))
    grounds = chance.some(encounters.grounds, chance.between(0, 3))
    document: Sheet = {
        "round_limit": _ROUND_LIMIT,
        "terrain": [land.patch() | ground for ground in grounds],
        "sides": {"party": party, "foes": foes},
        "objectives": invent_objectives(chance, land, party, foes, _ROUND_LIMIT),
        "hazards": [],
    }
    if chance.percent(20):
        document["surprised"] = chance.pick(["party", "foes"])
    if encounters.trap_damage and chance.percent(20):
        damage_type = chance.pick(encounters.trap_damage)
        trap = invent_trap(chance, land, encounters.trap_save, damage_type, encounters.setbacks)
        for setback in trap["effects"][1:]:
            setback["rounds"] = 1
        document["hazards"].append(trap | {"dc": chance.between(10, 15)})
    for odds, feature in encounters.features:
        if chance.percent(odds):
            feature(Draft(chance, land, party, foes, document))
    if chance.percent(50):
        _engage(creatures, land, party, foes)
    return {"map": land.rows()} | document


def _engage(creatures: Definitions, land: Landscape, party: list[Sheet], foes: list[Sheet]) -> None:
    """Start at close quarters, unless a feature has left no room for that."""
    front = land.front()
    small = all("from" in hero and _footprint(creatures, hero["from"]) == 1 for hero in party)
    if small and len(party) <= len(front) and all(foe["at"][0] > front[0][0] for foe in foes):
        for hero, cell in zip(party, front, strict=False):
            hero["at"] = cell


def _monsters(chance: Chance, creatures: Definitions, tier: Tier, wanted: int) -> list[str]:
    """Add monsters until they match the party. Only the first may be huge, or too strong."""
    worth = tier.monsters
    first = [key for key in worth if worth[key] <= 2 * wanted] or [
        min(worth, key=worth.__getitem__)
    ]
    keys = [chance.pick([key for key in first if _footprint(creatures, key) <= _WIDEST])]
    while len(keys) < _MOST_FOES:
        left = wanted - sum(worth[key] for key in keys)
        fitting = [key for key in worth if worth[key] <= left and _footprint(creatures, key) <= 2]
        if not fitting:
            break
        keys.append(chance.pick(fitting))
    return keys


def _weaken(chance: Chance, party: list[Sheet], foes: list[Sheet], worth: int) -> None:
    """Wounds even the odds, and keep some fights short."""
    left = chance.pick([40, 70, 100])
    for side, own, other in ((party, 100 * len(party), worth), (foes, worth, 100 * len(party))):
        share = max(10, left * min(own, other) // own)
        for creature in side if share < 100 else ():
            creature["current_hp"] = f"{share} %"
            for key in creature.keys() & {"flees_at", "surrenders_at"}:
                creature[key] = f"{max(1, int(creature[key].rstrip(' %')) * share // 100)} %"


def _enlist(creatures: Definitions, keys: list[str]) -> list[Sheet]:
    names = [_definition(creatures, key)["name"].read(label) for key in keys]
    return [{"from": key, "name": numbered(names[at], names, at)} for at, key in enumerate(keys)]


def _footprint(creatures: Definitions, key: str) -> int:
    size = _definition(creatures, key).get("size")
    return FOOTPRINTS[size.read(SIZE.find) if size else MEDIUM]


def _definition(creatures: Definitions, key: str) -> dict[str, Node]:
    return creatures.expand(Node(key, "generator"))
