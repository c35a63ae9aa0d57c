"""What keeps a creature off the ground, or lets it move beneath it."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.space.altitudes import level_of
from ...kernel.space.paths import (
    AMPHIBIOUS,
    BURROWS,
    CLIMBS,
    CLINGS,
    FLIES,
    HANGS,
    HELD_UP,
    OFF_GROUND,
    can_be_at,
)
from ...kernel.state.common import ALTITUDE
from ...kernel.state.fight import Fight
from ..conditions import CANNOT_ACT, CANNOT_MOVE, LYING
from ..context import context
from ..sheet import Sheet
from .speeds import burrow_speed, climb_speed, fly_speed, hovers, walks_on_ceilings


def may_leave_ground(sheet: Sheet) -> bool:
    """Asked once, as the scenario is prepared. A feature may already have said so."""
    if sheet.leaves_ground or sheet.may_gain_speeds or sheet.altitude != 0:
        return True
    return sheet.climbs_walls() or sheet.fly_speed > 0 or sheet.burrow_speed > 0


def has_wings(fight: Fight, creature: Sheet) -> bool:
    """Whether its fly speed is of use. Only one that hovers flies while prone or helpless."""
    if fly_speed(fight, creature) == 0:
        return False
    upright = fight.is_standing(creature) and not fight.has_trait(creature, LYING | CANNOT_ACT)
    return upright or hovers(fight, creature)


def stays_aloft(fight: Fight, creature: Sheet) -> bool:
    """Whether it can fly on. Where movement is not split, a speed of 0 may only be a move spent."""
    if not has_wings(fight, creature):
        return False
    rules = context(fight)
    stopped = fight.has_trait(creature, CANNOT_MOVE) or (
        rules.split_movement and rules.speed(fight, creature) == 0
    )
    return not stopped or hovers(fight, creature)


def takes_to_walls(fight: Fight, creature: Sheet) -> bool:
    """A player's character needs its hands to fight, which only Spider Climb leaves free."""
    if not fight.is_standing(creature) or fight.has_trait(creature, LYING | CANNOT_ACT):
        return False
    if walks_on_ceilings(fight, creature):
        return True
    return not creature.is_player and climb_speed(fight, creature) > 0


def speed_off_ground(fight: Fight, mover: Sheet) -> i64:
    """Before any modifier. One that only floats pulls itself along at its own speed."""
    if fight.get(mover, ALTITUDE) < 0:
        return burrow_speed(fight, mover)
    return fly_speed(fight, mover) or climb_speed(fight, mover) or mover.speed


def gait_off_ground(fight: Fight, mover: Sheet, gait: i64) -> i64:
    gait = gait & ~(FLIES | AMPHIBIOUS) | OFF_GROUND
    if fight.get(mover, ALTITUDE) < 0:
        return gait | BURROWS | CLIMBS if burrow_speed(fight, mover) > 0 else gait
    if stays_aloft(fight, mover):
        return gait | FLIES
    if takes_to_walls(fight, mover):
        return gait | CLINGS | (HANGS if walks_on_ceilings(fight, mover) else 0)
    return gait


def is_supported(fight: Fight, creature: Sheet) -> bool:
    """Whether it can stay at its altitude. A feature holds it up by adding HELD_UP to its gait."""
    if fight.get(creature, ALTITUDE) == 0:
        return True
    gait, cell = fight.rules.gait(fight, creature), fight.cell(creature)
    if gait & HELD_UP:
        return True
    return can_be_at(fight.grid, gait, creature.size, cell, level_of(fight, creature))
