"""How a flyer with a breath rates itself, and the end of a fight that nobody can carry on."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.encounter import is_expected
from ...kernel.space.altitudes import rise_between
from ...kernel.state.common import (
    ALTITUDE,
    DAMAGE_TAKEN,
    NOBODY,
    OUT_OF_REACH,
    ROUND,
)
from ...kernel.state.fight import Fight, suspension
from ..appraisal import armour_facing, worth_from_afar
from ..book import SHARED
from ..parts import AS_ACTION, AS_FULL_ACTION, NO_TRIGGER
from ..sheet import Sheet, sheets

_LAST_HURT: Final = SHARED.fight_field(
    "last_hurt"
)  # all damage so far, above the round of the last
_ROUND_BITS: Final = 12
IDLE_ROUNDS: Final = 10


def rate_swoop(sheet: Sheet, everyone: list[Sheet]) -> None:
    """While its best area is ready, a flyer counts on that, from well within its length."""
    usual, best = sheet.rating, 0.0
    for index in range(i64(len(sheet.powers))):
        power, shape = sheet.powers[index], sheet.powers[index].shape
        acts = power.use == AS_ACTION or power.use == AS_FULL_ACTION
        if shape is None or not acts or power.trigger != NO_TRIGGER or power.slotted:
            continue
        harm = worth_from_afar(power, armour_facing(everyone, sheet.side))
        carry = power.range if shape.is_placed() else shape.extent - shape.extent // 4
        if harm > max(best, usual.ranged) and carry > usual.reach:
            best, sheet.swoop = harm, index
            sheet.swoop_rating = usual.with_shot(harm, carry)
    if sheet.swoop >= 0 and sheet.powers[sheet.swoop].recharge > 0:
        for rating in [*sheet.ratings, sheet.swoop_rating]:
            rating.recharges = True


def call_off_if_idle(fight: Fight) -> None:
    """As a round starts: a draw, if nobody has been hurt for long and height parts the sides."""
    taken: i64 = 0
    for creature in sheets(fight):
        taken += fight.get(creature, DAMAGE_TAKEN)
    last, now = fight.numbers[_LAST_HURT], fight.numbers[ROUND]
    if last == 0 or last >> _ROUND_BITS != taken:
        fight.numbers[_LAST_HURT] = taken << _ROUND_BITS | now
    elif now - (last & ((1 << _ROUND_BITS) - 1)) >= IDLE_ROUNDS and _are_parted(fight):
        fight.end(OUT_OF_REACH, NOBODY)
        raise suspension()


def _are_parted(fight: Fight) -> bool:
    """With no objective, newcomer or breath to wait for."""
    if fight.scenario.objectives:
        return False
    for creature in sheets(fight):
        if is_expected(fight, creature):
            return False
        for other in sheets(fight) if fight.is_standing(creature) else []:
            if fight.is_standing(other) and not fight.are_allies(creature, other):
                if creature.rating.recharges or _could_touch(fight, creature, other):
                    return False
    return True


def _could_touch(fight: Fight, creature: Sheet, other: Sheet) -> bool:
    """At the altitudes that they keep."""
    if fight.are_grounded(creature, other):
        return True
    if (fight.get(creature, ALTITUDE) < 0) != (fight.get(other, ALTITUDE) < 0):
        return False
    rating = fight.rules.appraise(fight, creature)
    return rise_between(fight, creature, other) <= max(rating.reach + creature.spring, rating.range)
