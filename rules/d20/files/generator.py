"""Random encounters between a ruleset's bundled heroes and monsters."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...loading.data.nodes import Node
from ...loading.data.values import label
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
from ...loading.scenario.definitions import Definitions
from ..sheet import FOOTPRINTS, MEDIUM
from .vocabulary import SIZE

_MOST_FOES = 6
_ROUND_LIMIT = 15
_CHAMPIONS = 25  # percent of bands may be led by a monster that is a match for the party
_WIDEST = 4  # cells: what a camp has room for
_OBJECTIVES = {"protect": 88, "fell": 118}
_GROUNDS: list[dict[str, Any]] = [{"water": True}, {"cover": "low"}, {"cover": "high"}]


class Tier(NamedTuple):
    """Heroes of one level, and the monsters that they may meet."""

    heroes: Sequence[str]
    monsters: Sequence[str]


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
    worth: Mapping[str, int]  # of each creature: see `balance`
    surprise: int  # the strength of a side that surprises the other, in percent
    steepness: int = 6  # see `balance.even_share`
    setbacks: Sequence[str] = ()  # conditions to start with, or for a trap to inflict
    trap_save: str = ""
    trap_damage: Sequence[str] = ()  # damage types
    grounds: Sequence[dict[str, Any]] = _GROUNDS  # keys of `terrain`, to lay in patches
    features: Sequence[tuple[int, Callable[[Draft], None]]] = ()
    # Writes out a hero whose key is a class and a level, such as `paladin 7`.
    recruit: Callable[[Chance, str], Sheet | None] = lambda chance, key: None
    widths: Mapping[str, int] = {}  # of creatures, so that their files need not be read


class _Roster:
    def __init__(self, creatures: Definitions, encounters: Encounters) -> None:
        self._creatures, self._encounters = creatures, encounters
        self._names: list[str] = []  # on both sides

    def enlist(self, chance: Chance, keys: list[str]) -> list[Sheet]:
        sheets = [
            self._encounters.recruit(chance, key)
            or {"from": key, "name": self._definition(key)["name"].read(label)}
            for key in keys
        ]
        names, first = self._names, len(self._names)
        names += [sheet["name"] for sheet in sheets]
        return [
            each | {"name": numbered(names[at], names, at)} for at, each in enumerate(sheets, first)
        ]

    def worth(self, creature: Mapping[str, Any]) -> int:
        if "from" in creature:
            return self._encounters.worth[creature["from"]]
        first = creature["class"] if isinstance(creature["class"], str) else creature["class"][0]
        return self._encounters.worth[f"{first.split()[0]} {creature['level']}"]

    def width(self, key: str) -> int:
        if key in self._encounters.widths:
            return self._encounters.widths[key]
        size = self._definition(key).get("size")
        return FOOTPRINTS[size.read(SIZE.find) if size else MEDIUM]

    def _definition(self, key: str) -> dict[str, Node]:
        return self._creatures.expand(Node(key, "generator"))


def invent_scenario(chance: Chance, creatures: Definitions, encounters: Encounters) -> Sheet:
    land, tier = Landscape(chance, widest=16, tallest=11), chance.pick(encounters.tiers)
    roster = _Roster(creatures, encounters)
    party = roster.enlist(chance, chance.some(tier.heroes, chance.pick(PARTY_SIZES)))
    for hero, cell in zip(party, land.camp(0), strict=False):
        hero["at"] = cell
        if encounters.setbacks and chance.percent(10):
            hero["conditions"] = [{"inflict": chance.pick(encounters.setbacks), "rounds": 2}]
    keys = _monsters(chance, roster, tier, encounters.worth, party)
    foes = roster.enlist(chance, keys)
    station(chance, land, foes, roster.width(keys[0]))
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
        _engage(roster, land, party, foes)
    _weaken(chance, roster, encounters, document)
    return {"map": land.rows()} | document


def change_light(draft: Draft) -> None:
    """A feature, for a system that has light."""
    chance, document = draft.chance, draft.document
    document["light"] = chance.pick(["dark", "dark", "dim", "sunlight"])
    patch = chance.pick(["torch", "dim", "sunlight", "magical_darkness"])
    document["terrain"].append(draft.land.patch() | {"light": patch})
    if document["light"] == "dark" and chance.percent(70):
        draft.party[0]["light"] = chance.pick(["torch", "lantern"])


def _engage(roster: _Roster, land: Landscape, party: list[Sheet], foes: list[Sheet]) -> None:
    """Start at close quarters, unless a feature has left no room for that."""
    front = land.front()
    small = all("from" not in hero or roster.width(hero["from"]) == 1 for hero in party)
    if small and len(party) <= len(front) and all(foe["at"][0] > front[0][0] for foe in foes):
        for hero, cell in zip(party, front, strict=False):
            hero["at"] = cell


def _monsters(
    chance: Chance, roster: _Roster, tier: Tier, worth: Mapping[str, int], party: list[Sheet]
) -> list[str]:
    """Add monsters until they match the party. Only the first may be huge, or a match alone."""
    wanted = sum(map(roster.worth, party))
    widths = {key: roster.width(key) for key in tier.monsters}
    most = wanted * (120 if chance.percent(_CHAMPIONS) else 50) // 100
    keys: list[str] = []
    while len(keys) < _MOST_FOES:
        left = wanted - sum(worth[key] for key in keys)
        least = left // (2 * (_MOST_FOES - len(keys)))  # or the band would fall far short
        widest = 2 if keys else _WIDEST
        small = [key for key in tier.monsters if widths[key] <= widest]
        limit = min(wanted // 2, left + wanted // 10) if keys else most
        fitting = [key for key in small if worth[key] <= limit]
        if not fitting and keys:
            break
        strong = [key for key in fitting if worth[key] >= (least if keys else most // 4)]
        keys.append(chance.pick(strong or fitting or [min(small, key=worth.__getitem__)]))
    return keys


def _weaken(chance: Chance, roster: _Roster, encounters: Encounters, document: Sheet) -> None:
    """Wounds even the odds, and keep some fights short."""
    sides = document["sides"]
    strengths = {
        name: strength(side, roster.worth)
        * (encounters.surprise if document.get("surprised", name) != name else 100)
        * (edge(document["objectives"], _OBJECTIVES) if name == "party" else 100)
        for name, side in sides.items()
    }
    left = chance.pick([70, 100, 100, 100])
    for name, side in sides.items():
        even = even_share(strengths[name], min(strengths.values()), encounters.steepness)
        share = max(10, left * even // 100)
        for creature in side if share < 100 else ():
            creature.setdefault("current_hp", f"{share} %")
            for key in creature.keys() & {"flees_at", "surrenders_at"}:
                creature[key] = f"{max(1, int(creature[key].rstrip(' %')) * share // 100)} %"
