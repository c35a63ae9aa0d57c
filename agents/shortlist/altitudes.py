"""Height as a simple script sees it: get within range of the enemy, and stay out of its reach."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from ...rules.kernel.space.altitudes import altitude_of, level_of, rise_between
from ...rules.kernel.space.grid import magnitude
from ...rules.kernel.state.common import ALTITUDE
from ...rules.kernel.state.fight import Fight
from ...rules.kernel.state.scenario import Creature


def is_beyond(fight: Fight, creature: Creature, other: Creature, reach: i64) -> bool:
    """Whether height or earth keeps the other from it, however near it comes."""
    if fight.are_grounded(creature, other):
        return False
    own, its = fight.get(creature, ALTITUDE), fight.get(other, ALTITUDE)
    if its < 0:
        return own >= 0
    if level_of(fight, other) <= level_of(fight, creature):
        return False
    short = rise_between(fight, creature, other) - reach
    return short > creature.spring and fight.rules.rise(fight, creature) < own + short


def best_altitude(
    fight: Fight, actor: Creature, quarry: Creature, options: vec[i64], or_none: bool
) -> i64:
    """The place of the best of those options; with `or_none`, -1 if its own is as good."""
    reach = fight.rules.striking_range(fight, actor)
    best, least = i64(-1), _drawback(fight, actor, quarry, fight.get(actor, ALTITUDE), reach)
    for place in range(len(options)):
        drawback = _drawback(fight, actor, quarry, altitude_of(options[place]), reach)
        if drawback < least or (best < 0 and not or_none):
            best, least = place, drawback
    return best


def _drawback(fight: Fight, actor: Creature, quarry: Creature, altitude: i64, reach: i64) -> i64:
    """Of an altitude: its quarry being out of range, then its own being in reach, then the way."""
    here = fight.get(actor, ALTITUDE)
    fight.set(actor, ALTITUDE, altitude)
    rise = rise_between(fight, actor, quarry)
    fight.set(actor, ALTITUDE, here)
    short = max(0, rise - reach)
    if (altitude < 0) != (fight.get(quarry, ALTITUDE) < 0):
        short += 1
    exposed = rise <= quarry.rating.reach + quarry.spring and fight.rules.rise(fight, quarry) == 0
    return short << 20 | (1 << 10 if exposed else 0) | magnitude(altitude - here)
