"""A fight built around imported creatures or on an imported map, to try them at once."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from math import log
from typing import NamedTuple

from ...language import listed, tr
from ...loading.data.names import fold
from ...loading.errors import InputError
from ...loading.systems import Sparring, system
from ..checking import alone
from ..results import Creature, Data, Imported, caveats
from .placing import arena, camps

MOST_SHOWN = 6

_MOST_COPIES = 8
_EDGE = 1.2  # the party's might over its foes' that is aimed at


class _Member(NamedTuple):
    key: str
    size: int
    endurance: float  # the damage of typical attacks that it takes to fell it
    threat: float  # damage a round


_Side = list[tuple[_Member, int]]


def stage(imported: Imported, together: bool = False) -> Data:
    """A scenario's data. Its `creatures` are only those that fight.

    These are the heroes, or else the first monster; or all of both, if they were given `together`.
    """
    ruleset, own = imported.ruleset, imported.creatures
    heroes = [each for each in own if is_hero(each, ruleset)][:MOST_SHOWN]
    monsters = [each for each in own if not is_hero(each, ruleset)]
    monsters = monsters[: MOST_SHOWN if together else 0 if heroes else 1]
    stars = heroes + monsters
    sides = (
        [_member(each.name, each.data, ruleset, True) for each in heroes],
        [_member(each.name, each.data, ruleset, False) for each in monsters],
    )
    taken = {fold(each.name) for each in own}  # a definition hides its bundled namesake
    choices = list(_matches(ruleset, *sides, taken))
    if not choices:  # the file has its own version of every opponent
        choices = list(_matches(ruleset, *sides, set()))
    board = imported.maps[0] if imported.maps else None
    if board and not own:  # a large foe would be stopped by the first door
        choices = [match for match in choices if max(_sizes(match)[1]) == 1]
    fittest = min(choices, key=partial(_unfitness, ruleset))
    smallest = min(choices, key=lambda match: sum(map(sum, _sizes(match))))
    for party, foes in (fittest, smallest):
        rows = board.rows if board else arena(_sizes((party, foes)))
        if places := camps(rows, _sizes((party, foes))):
            break
    else:
        raise InputError(
            "{value} has no room for a fight", value=board.name if board else "the map"
        )
    description = tr(
        "This one was built to try it: {party} against {foes}.",
        party=_worded(party),
        foes=_worded(foes),
    )
    return {
        "format": 1,
        "ruleset": ruleset,
        "name": stars[0].name if stars else board.name if board else "",
        "description": description,
        "map": "".join(f"{row}\n" for row in rows),
        **(board.lighting if board else {}),
        "sides": {"party": _entries(party, places[0]), "foes": _entries(foes, places[1])},
        **(caveats(board.gaps, board.warnings) if board else {}),
        "creatures": {each.name: each.definition() for each in stars},
    }


def is_hero(creature: Creature, ruleset: str) -> bool:
    key = _sparring(ruleset).npc_key
    return bool(creature.data.get("player", key and key not in creature.data))


def _sparring(ruleset: str) -> Sparring:
    record = system(ruleset)
    if record.sparring is None:
        raise record.lacks("sparring")
    return record.sparring


def _member(key: str, data: Data, ruleset: str, as_hero: bool) -> _Member:
    npc_key = _sparring(ruleset).npc_key
    role = {npc_key: False} if as_hero and npc_key else {}
    creature = alone(data | role, ruleset).creatures[1]
    rating = creature.rating
    return _Member(
        key, creature.size, float(creature.starting_hp) / rating.exposure, rating.threat()
    )


@cache
def _bundled(ruleset: str, key: str, as_hero: bool) -> _Member:
    return _member(key, {"from": key, "name": key}, ruleset, as_hero)


def _matches(
    ruleset: str, heroes: list[_Member], monsters: list[_Member], taken: set[str]
) -> Iterator[tuple[_Side, _Side]]:
    sparring = _sparring(ruleset)
    parties: list[_Side] = [[(each, 1) for each in heroes]]
    if not heroes:
        free = [[key for key in keys if fold(key) not in taken] for keys in sparring.parties]
        parties = [
            [(_bundled(ruleset, key, True), 1) for key in keys[:size]]
            for keys in free
            for size in range(1, len(keys) + 1)
        ]
    groups: list[_Side] = [[(each, 1) for each in monsters]]
    if len(monsters) < 2:
        kinds = monsters or [
            _bundled(ruleset, key, False) for key in sparring.foes if fold(key) not in taken
        ]
        groups = [[(one, n)] for one in kinds for n in range(1, 1 + _MOST_COPIES // one.size)]
    return product(parties, groups)


def _sizes(match: tuple[_Side, _Side]) -> list[list[int]]:
    return [[one.size for one, count in side for _ in range(count)] for side in match]


def _unfitness(ruleset: str, match: tuple[_Side, _Side]) -> float:
    """Near even, and then four heroes against few foes."""
    party, foes = match
    ratio = _rating(party) / _rating(foes) / _EDGE
    if foes[0][1] > 1:
        ratio /= _sparring(ruleset).pack
    return abs(log(ratio)) + 0.25 * abs(4 - len(party)) + 0.04 * foes[0][1]


def _rating(side: _Side) -> float:
    """Endurance times damage. A group deals less as its members fall."""
    heads = sum(count for _, count in side)
    endurance = sum(each.endurance * count for each, count in side)
    threat = sum(each.threat * count for each, count in side)
    return endurance * threat * (heads + 1) / (2 * heads)


def _entries(side: _Side, cells: list[tuple[int, int]]) -> list[Data]:
    """Only foes come in groups, which fill in around their first cell."""
    return [
        {"from": member.key} | ({"count": count} if count > 1 else {}) | {"at": list(cell)}
        for (member, count), cell in zip(side, cells, strict=False)
    ]


def _worded(side: _Side) -> str:
    return listed(f"{count} × {each.key}" if count > 1 else each.key for each, count in side)
