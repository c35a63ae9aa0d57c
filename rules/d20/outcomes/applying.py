"""What a power's outcomes, or a weapon's riders, do to one creature."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.encounter import is_in_play, will_rise
from ...kernel.state.common import PASS
from ...kernel.state.fight import Fight, Task
from ..attacks.attack import Attack, resolve_attack
from ..book import LINGERING, SHARED
from ..context import context, serial_in
from ..lasting import AFTERWARDS, levels_in, repeat_save
from ..parts import Amount, Power
from ..powers.manners import manner_of, place_of, recalled, with_manner
from ..round.acts import Act
from ..sheet import Sheet, sheet_at
from .outcome import REMOTE, SEEPS, Outcome

if TYPE_CHECKING:
    from .lasting import Lasting
    from .save import Save

GRANTED: Final = SHARED.rule("granted_action", "Action accordée", "power")


class Casting:
    """A power at work on one creature. `origin` is the cell of a placed area, or -1."""

    def __init__(self, act: Act, power: Power, target: Sheet, levels: i64) -> None:
        self.act = act
        self.user = act.actor
        self.power = power
        self.target = target
        self.levels = levels  # of upcasting
        self.origin: i64 = -1
        self.save: Save | None = None  # the one being rolled
        self.has_failed = True  # unless it has just succeeded on that one
        self.share = 1.0  # of a divisible outcome, what gets through
        self.attack: Attack | None = None  # the one whose riders these are
        self.is_aftermath = False  # the power is over, so concentration sustains none of this

    def on(self, other: Sheet) -> Casting:
        if other is self.target:
            return self
        casting = Casting(self.act, self.power, other, self.levels)
        casting.attack, casting.is_aftermath = self.attack, self.is_aftermath
        return casting

    def is_sustained(self) -> bool:
        held = self.power.needs_concentration(self.levels) or self.power.is_upheld
        return held and not self.is_aftermath

    def circumstances(self) -> i64:
        """What its damage counts as against defences. A rider's is part of the attack."""
        attack = self.attack
        if attack is not None and attack.target is self.target:
            return attack.circumstances
        return self.power.qualities

    def type_of(self, amount: Amount) -> i64:
        """In the manner that the power is used in."""
        return manner_of(self.act, self.power).type_for(amount.damage_type)

    def answered(self) -> Attack | None:
        """The attack that this reaction answers."""
        moment = self.act.answers
        return None if moment is None else moment.attack

    def is_in_play(self, fight: Fight, outcome: Outcome) -> bool:
        """Whether harm to the target is worth counting in a preview."""
        return not outcome.on_self and is_in_play(fight, self.target)

    def can_hinder(self, fight: Fight, outcome: Outcome) -> bool:
        return self.is_in_play(fight, outcome) and not will_rise(fight, self.target)


def touches(fight: Fight, outcome: Outcome, user: Sheet, target: Sheet, cause: object) -> bool:
    """Whether the creature is one that the outcome can affect."""
    if outcome.tags:
        for feature in user.on.befalls.now(fight, user):
            if not feature.befalls(fight, user, outcome, target):
                return False
    requires = outcome.requires
    return requires is None or requires.holds(fight, user, target, cause)


def strike(fight: Fight, attack: Attack) -> None:
    """A whole attack: the roll, the damage and the weapon's riders."""
    resolve_attack(fight, attack)
    riders = attack.weapon.riders
    if attack.hit and riders:
        owner = context(fight).owners[riders[0].serial]
        casting = Casting(Act(attack.attacker, PASS.index), owner, attack.target, attack.levels)
        casting.attack = attack
        if attack.casting is not None and attack.casting.power is owner:
            casting.act.option = with_manner(PASS.index, place_of(attack.casting.act.option))
        for rider in riders:
            if not (attack.glanced and rider.nature & SEEPS):
                apply(fight, casting, rider)


def apply_all(fight: Fight, casting: Casting, outcomes: list[Outcome]) -> None:
    for outcome in outcomes:
        apply(fight, casting, outcome)


def apply(fight: Fight, casting: Casting, outcome: Outcome, share: float = 1.0) -> None:
    own = casting.on(casting.user) if outcome.on_self else casting
    if (fight.is_present(own.target) or outcome.nature & REMOTE) and _befalls(fight, own, outcome):
        own.share = share
        outcome.apply(fight, own)


def preview_all(
    fight: Fight,
    casting: Casting,
    outcomes: list[Outcome],
    chance: float,
    share: float,
    preview: Preview,
) -> None:
    """The outcomes come about with `chance`, and `share` of their damage is dealt."""
    for outcome in outcomes:
        own = casting.on(casting.user) if outcome.on_self else casting
        if _befalls(fight, own, outcome) or _would_follow(fight, own, outcome, outcomes):
            own.share = share
            outcome.preview(fight, own, chance, preview)


def _would_follow(fight: Fight, casting: Casting, outcome: Outcome, others: list[Outcome]) -> bool:
    """Whether the condition that it hangs on is about to come with it."""
    kind = outcome.hangs_on
    if kind is None or kind in casting.target.condition_immunities:
        return False
    for other in others:
        if other.inflicts() is kind and _befalls(fight, casting, other):
            return True
    return False


def _befalls(fight: Fight, casting: Casting, outcome: Outcome) -> bool:
    if casting.user.meets_wards:
        for feature in casting.user.on.is_stopped.now(fight, casting.user):
            if feature.is_stopped(fight, casting):
                return False
    cause = casting.answered() if casting.attack is None else casting.attack
    return touches(fight, outcome, casting.user, casting.target, cause)


def _linger(fight: Fight, task: Task) -> None:
    """What a zone or a lasting effect holds falls on a creature; or it repeats its save."""
    rules, value = context(fight), task.data[0]
    parent = cast("Lasting", rules.outcomes[serial_in(value)])
    source, target = sheet_at(fight, task.actor), sheet_at(fight, task.data[1])
    levels = levels_in(value)
    power = rules.owners[parent.serial]
    casting = Casting(recalled(fight, source, power), power, target, levels)
    casting.origin = task.data[2]
    if task.data[3] >= AFTERWARDS:
        casting.is_aftermath = True
        apply_all(
            fight, casting, parent.afterwards if task.data[3] == AFTERWARDS else parent.ran_out
        )
    elif task.data[3]:
        repeat_save(fight, casting, value, parent)
    else:
        apply_all(fight, casting, parent.outcomes)


SHARED.handle(LINGERING, _linger)
