"""The special speeds: a sheet's own, or better ones that its modifiers give it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.fight import Fight
from ..modifiers import (
    AS_ITS_SPEED,
    BURROW_SPEED,
    CLIMB_SPEED,
    FLY_SPEED,
    HOVERING,
    SPIDER_CLIMBING,
    SWIM_SPEED,
)
from ..rolls import Sum, may_modify, total_of
from ..sheet import Sheet

GRANTED_SPEEDS: Final = 1 << FLY_SPEED | 1 << CLIMB_SPEED | 1 << SWIM_SPEED | 1 << BURROW_SPEED


def fly_speed(fight: Fight, mover: Sheet) -> i64:
    own = mover.fly_speed
    return _best(fight, mover, FLY_SPEED, own) if mover.may_gain_speeds else own


def climb_speed(fight: Fight, mover: Sheet) -> i64:
    own = mover.climb_speed
    return _best(fight, mover, CLIMB_SPEED, own) if mover.may_gain_speeds else own


def swim_speed(fight: Fight, mover: Sheet) -> i64:
    own = mover.swim_speed
    return _best(fight, mover, SWIM_SPEED, own) if mover.may_gain_speeds else own


def burrow_speed(fight: Fight, mover: Sheet) -> i64:
    own = mover.burrow_speed
    return _best(fight, mover, BURROW_SPEED, own) if mover.may_gain_speeds else own


def hovers(fight: Fight, mover: Sheet) -> bool:
    return mover.trait("hover") != 0 or total_of(fight, mover, HOVERING) > 0


def walks_on_ceilings(fight: Fight, mover: Sheet) -> bool:
    return mover.trait("spider_climb") != 0 or total_of(fight, mover, SPIDER_CLIMBING) > 0


def _best(fight: Fight, mover: Sheet, stat: i64, own: i64) -> i64:
    if not may_modify(fight, mover, stat):
        return own
    granted = Sum(fight)
    granted.gather(fight, mover, stat)
    return max(own, granted.bonus.total, mover.speed if granted.types & AS_ITS_SPEED else i64(0))
