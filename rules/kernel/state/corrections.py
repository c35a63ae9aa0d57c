"""A game master's corrections. Each is packed into one integer, so that a tape can hold it."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ..encounter import free_cell_near, log_altitude, place
from ..space.paths import occupant
from .catalog import EffectKind, Rule
from .common import ALTITUDE, DEAD, DOWN, HP, STATUS, UNDERGROUND, X, Y
from .effects import UNTIL_REMOVED, Duration, detach
from .events import Event
from .fight import Fight
from .scenario import Creature

SET_HP: Final = 0
SET_CELL: Final = 1
ADD_CONDITION: Final = 2
END_CONDITION: Final = 3
MAX_ROUNDS: Final = 1000
_CELL_BITS: Final = 16
_NO_RULE: Final = Rule("", "", "movement")
_DETAILS: Final = ("hp", "position", "condition", "cure")


def packed(what: i64, creature: Creature, value: i64, source: i64 = 0, rounds: i64 = 0) -> i64:
    """`value` is the hit points, the cell or the condition's index."""
    return what | creature.index << 2 | source << 12 | rounds << 22 | value << 32


def at_altitude(cell: i64, altitude: i64) -> i64:
    """A `value` that gives both. With the cell alone, a flyer keeps its level."""
    return cell | (altitude - UNDERGROUND + 1) << _CELL_BITS


def condition_of(correction: i64) -> i64:
    """The index of the condition that it adds or ends, or -1."""
    return correction >> 32 if correction & 3 >= ADD_CONDITION else i64(-1)


def with_condition(correction: i64, index: i64) -> i64:
    return correction & 0xFFFFFFFF | index << 32


def carry_out(fight: Fight, correction: i64) -> None:
    what, value = correction & 3, correction >> 32
    creature = fight.actors[correction >> 2 & 0x3FF]
    event = Event("correction", "", creature.name, detail=_DETAILS[what])
    if what == SET_HP:
        _record(fight, event._replace(amount=int(value), against=int(fight.get(creature, HP))))
        if fight.get(creature, STATUS) == DEAD:
            _bring_back(fight, creature)
        fight.rules.correct_hp(fight, creature, value)
    elif what == SET_CELL:
        cell, came_from = value & ((1 << _CELL_BITS) - 1), fight.cell(creature)
        _record(fight, event._replace(cells=fight.coordinates(vec[i64]([cell]))))
        place(fight, creature, cell)
        if value >> _CELL_BITS:
            altitude = (value >> _CELL_BITS) - 1 + UNDERGROUND
            log_altitude(fight, _NO_RULE, creature, fight.get(creature, ALTITUDE), altitude)
            fight.set(creature, ALTITUDE, altitude)
        fight.rules.displaced(fight, creature, came_from)
    else:
        kind: EffectKind = list(fight.rules.catalog.effect_kinds.values())[value]
        _record(fight, event._replace(rule=kind.rule.id))
        if what == END_CONDITION:
            detach(fight, creature, kind)
        else:
            source, rounds = fight.actors[correction >> 12 & 0x3FF], correction >> 22 & 0x3FF
            lasts = Duration(rounds, 0, 0) if rounds else UNTIL_REMOVED
            fight.rules.impose(fight, kind, source, creature, lasts)


def _record(fight: Fight, event: Event) -> None:
    if fight.recording:
        fight.record(event)


def _bring_back(fight: Fight, creature: Creature) -> None:
    """It lies where it fell, or beside whoever stands there now, until its hit points raise it."""
    if occupant(fight, creature, fight.get(creature, X), fight.get(creature, Y), False) is not None:
        cell = free_cell_near(fight, creature, fight.cell(creature))
        if cell >= 0:
            place(fight, creature, cell)
    fight.set(creature, STATUS, DOWN)
