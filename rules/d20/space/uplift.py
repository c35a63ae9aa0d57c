"""What leaving the ground would be worth to a creature, in rounds of its own fighting."""

from __future__ import annotations

from typing import Final

from ...kernel.space.altitudes import floor_of, is_by_a_face
from ...kernel.state.common import ALTITUDE
from ...kernel.state.fight import Fight
from ..modifiers import FLY_SPEED, SPIDER_CLIMBING, Modifier
from ..sheet import Sheet, sheets

_SHELTER: Final = 0.3  # from an enemy that can turn on its allies instead
_CLEAR: Final = 3  # cells of headroom, to be out of most reaches
_ARMED: Final = 0.6  # of its blows, what its shots must be worth for it to count on them


def worth_of_speeds(fight: Fight, creature: Sheet, modifiers: list[Modifier]) -> float:
    """Of those among the modifiers that would take it up."""
    for modifier in modifiers:
        if modifier.stat == FLY_SPEED:
            return worth_of_shelter(fight, creature) + _worth_of_pursuit(fight, creature)
        if modifier.stat == SPIDER_CLIMBING:
            level = floor_of(fight, creature) + _CLEAR
            if is_by_a_face(fight.grid, fight.cell(creature), creature.size, level):
                return worth_of_shelter(fight, creature)
    return 0.0


def is_earthbound(fight: Fight, creature: Sheet) -> bool:
    """It has no way up, and nothing to speak of that carries."""
    rating = creature.rating
    return rating.ranged < _ARMED * rating.melee and fight.rules.rise(fight, creature) == 0


def has_headroom(fight: Fight, creature: Sheet) -> bool:
    return fight.grid.footing(creature.size).headroom[fight.cell(creature)] >= _CLEAR


def worth_of_shelter(fight: Fight, creature: Sheet) -> float:
    """To one that can fight on from up there: the blows that could no longer reach it."""
    rating = creature.rating
    if rating.ranged < _ARMED * rating.melee or not has_headroom(fight, creature):
        return 0.0
    if fight.get(creature, ALTITUDE) != 0 or fight.rules.rise(fight, creature) > 0:
        return 0.0
    spared = whole = 0.0
    alone = True
    for other in sheets(fight):
        if other is creature or not fight.is_standing(other):
            continue
        if fight.are_allies(creature, other):
            alone = False
        else:
            whole += other.rating.threat()
            spared += other.rating.threat() if is_earthbound(fight, other) else 0.0
    if alone:
        return spared / rating.threat()
    return _SHELTER * spared / max(1.0, whole)


def _worth_of_pursuit(fight: Fight, creature: Sheet) -> float:
    """To one that fights hand to hand: the share of its enemies that keep above it."""
    if not is_earthbound(fight, creature):
        return 0.0
    above = whole = 0.0
    for other in sheets(fight):
        if fight.is_standing(other) and not fight.are_allies(creature, other):
            whole += other.rating.threat()
            if fight.knows(creature, other) and fight.get(other, ALTITUDE) > creature.size:
                above += other.rating.threat()
    rating = creature.rating
    return above / max(1.0, whole) * (1.0 - rating.ranged / rating.threat())
