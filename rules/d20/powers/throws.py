"""Rolling a power's damage or healing, when its user has features with a say in it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.dice import MAX_DICE
from ...kernel.state.events import Event, Tally
from ...kernel.state.fight import Fight
from ..attacks.attack import mean_amount, roll_amount
from ..parts import Amount
from ..rolls import BASE_BONUS

if TYPE_CHECKING:
    from ..outcomes.applying import Casting

# What dice are rolled for.
TO_HARM: Final = 0
TO_HEAL: Final = 1
TO_OTHER_ENDS: Final = 2


class Throw:
    """One amount, die by die. `kind` is its type of damage, unless it `heals`."""

    def __init__(self, fight: Fight, kind: i64, heals: bool, is_first: bool) -> None:
        self.kind = kind
        self.heals = heals
        self.is_first = is_first  # of the parts of one blow
        self.maximised = False
        self.faces: list[int] = []
        self.sides: list[int] = []  # of each
        self.bonus = Tally(fight.recording)


def throw_for(
    fight: Fight, casting: Casting, amount: Amount, times: i64, purpose: i64, is_first: bool
) -> i64:
    """The dice `times` over, as for a critical hit."""
    user, rule = casting.user, casting.power.rule
    if not user.on.shapes_throws or purpose == TO_OTHER_ENDS or amount.dice.count < 0:
        return roll_amount(fight, user, rule, amount, casting.levels, (times, 1))
    throw = Throw(fight, casting.type_of(amount), purpose == TO_HEAL, is_first)
    for feature in user.on.maximises.now(fight, user):
        if not throw.maximised and feature.maximises(fight, casting, throw.heals):
            throw.maximised = True
            throw.bonus.note(feature.rule)
    for dice, often in ((amount.dice, 1), (amount.per_level, int(casting.levels))):
        if dice is not None:
            throw.bonus.add(BASE_BONUS, dice.bonus * often)
            throw.sides += [int(dice.sides)] * min(MAX_DICE, int(dice.count * often * times))
    for sides in throw.sides:
        throw.faces.append(sides if throw.maximised else int(fight.roll(user, sides, rule)))
    for feature in user.on.shape_throw.now(fight, user):
        feature.shape_throw(fight, casting, throw)
    kept = sum(throw.faces)
    total = kept + int(throw.bonus.total)
    if fight.recording and throw.faces:
        event = Event("roll", rule.id, user.name, amount=total, dice=tuple(throw.faces), kept=kept)
        fight.record(event._replace(sides=throw.sides[0], modifiers=throw.bonus.parts()))
    return total


def mean_for(fight: Fight, casting: Casting, amount: Amount, purpose: i64, is_first: bool) -> float:
    """Pure. What `throw_for` comes to."""
    user, mean = casting.user, mean_amount(amount, casting.levels)
    if not user.on.shapes_throws or purpose == TO_OTHER_ENDS:
        return mean
    for feature in user.on.maximises.now(fight, user):
        if feature.maximises(fight, casting, purpose == TO_HEAL):
            mean = highest(amount, casting.levels)
    if is_first and purpose == TO_HARM:
        for feature in user.on.foresee_throw.now(fight, user):
            mean += feature.foresee_throw(fight, casting, amount)
    return mean


def highest(amount: Amount, levels: i64) -> float:
    dice, more = amount.dice, amount.per_level
    total = dice.count * dice.sides + dice.bonus
    return float(
        total + (i64(0) if more is None else (more.count * more.sides + more.bonus) * levels)
    )
