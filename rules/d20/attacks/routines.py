"""Several attacks for one action. The first swing is paid for, and opens the others."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.state.bits import bit, has_bit
from ...kernel.state.common import FREE
from ...kernel.state.fight import Fight
from ..book import ACTION, SWINGS
from ..context import context
from ..sheet import Sheet


def open_swings(fight: Fight, actor: Sheet, payer: i64) -> i64:
    """The set of swings that this payer begins or, for FREE, that are still to come."""
    if payer == FREE:
        return fight.get(actor, SWINGS)
    use = i64(ACTION) if has_bit(actor.stand_ins, payer) else payer
    swings: i64 = 0
    first: i64 = 0
    for routine in actor.routines:
        count: i64 = len(routine.swings)
        if routine.use == use and context(fight).may_begin(fight, actor, routine):
            swings |= (bit(count) - 1) << first
        first += count
    return swings


def find_swing(actor: Sheet, swings: i64, item: int, is_power: bool) -> i64:
    """Of a set, the swing that allows this weapon or power and the fewest others; or -1."""
    best: i64 = -1
    fewest: i64 = 0
    for place in range(i64(len(actor.swings))):
        if has_bit(swings, place):
            swing = actor.swings[place]
            choices: i64 = len(swing.weapons) + len(swing.powers)
            if item in (swing.powers if is_power else swing.weapons):
                if best < 0 or choices < fewest:
                    best, fewest = place, choices
    return best


def take_swing(fight: Fight, actor: Sheet, payer: i64, item: int, is_power: bool) -> i64:
    """Use up a swing in each routine that has one for the item, and close the other routines."""
    swings = open_swings(fight, actor, payer)
    taken = find_swing(actor, swings, item, is_power)
    left = fight.get(actor, SWINGS)
    first: i64 = 0
    for routine in actor.routines:
        whole = (bit(len(routine.swings)) - 1) << first
        first += len(routine.swings)
        if swings & whole:
            place = find_swing(actor, swings & whole, item, is_power)
            left &= ~whole
            if place >= 0:
                left |= swings & whole & ~bit(place)
    fight.set(actor, SWINGS, left)
    return taken


def swings_after(actor: Sheet, swings: i64, place: i64) -> i64:
    """The rest of a set that belongs to the same routine as the swing at `place`."""
    first: i64 = 0
    for routine in actor.routines:
        whole = (bit(len(routine.swings)) - 1) << first
        first += len(routine.swings)
        if place < first:
            return swings & whole & ~bit(place)
    return 0
