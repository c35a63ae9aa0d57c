"""Resolving a power: each creature in its own beat, then what it leaves behind."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    cell_of,
    extra_of,
    item_of,
    target_of,
    with_cell,
    with_extra,
    with_payer,
    with_target,
)
from ...kernel.encounter import log_area
from ...kernel.space.areas import STRAIGHT
from ...kernel.state.common import FREE, VERDICT_HELD
from ...kernel.state.effects import has
from ...kernel.state.fight import NO_DATA, Fight, Task, joined
from ..book import AFFECT, REPEAT, SHARED
from ..conditions import CONCENTRATING, HARMFUL_ZONE
from ..context import context
from ..lasting import concentrate, levels_in, lose_concentration
from ..outcomes.applying import Casting, apply
from ..outcomes.outcome import ONCE
from ..parts import Outcome, Power
from ..round.acts import LEAPT, PREPAID, REACTIVE, STYLE_SHIFT, Act, act_of
from ..sheet import Sheet, sheet_at, sheets
from .aiming import CHOSEN, HEADING, Aim, qualifies
from .manners import manner_of, remember
from .placing import zone_origin


def power_of(act: Act) -> Power:
    return act.actor.powers[item_of(act.option)]


def slot_of(option: i64) -> i64:
    return extra_of(option) & ((1 << STYLE_SHIFT) - 1)


def levels_of(act: Act) -> i64:
    """How far the slot that it is cast with is above the power's level."""
    power = power_of(act)
    return (
        max(0, max(slot_of(act.option), power.cast_at) - power.level) + manner_of(act, power).levels
    )


def inherit_slot(fight: Fight, act: Act) -> None:
    """A granted power works at the level of the slot that was spent on what granted it."""
    power = power_of(act)
    outcome = power.granted_by
    effect = None if outcome is None else context(fight).grant_of(fight, act.actor, outcome)
    if effect is not None:
        slot = power.level + levels_in(effect.value)
        act.option = with_extra(act.option, slot | act.styles() << STYLE_SHIFT)


def sustains(act: Act) -> bool:
    return power_of(act).needs_concentration(levels_of(act))


def times_aimed(act: Act) -> i64:
    """A move that comes first counts as one."""
    power = power_of(act)
    times = power.count + power.count_per_level * levels_of(act)
    return times + 1 if power.moves_first else times


def casting_on(act: Act, target: Sheet) -> Casting:
    power = power_of(act)
    casting = Casting(act, power, target, levels_of(act))
    if power.cells:
        casting.origin = power.cells[len(power.cells) // 2]
    elif power.shape is not None and power.shape.is_placed():
        casting.origin = cell_of(act.option)
    return casting


def unleash(fight: Fight, act: Act) -> None:
    """Resolve the power that a fully aimed act names, whatever paid for it."""
    power = power_of(act)
    inherit_slot(fight, act)
    if power.concentration and act.repeats == 0 and sustains(act):
        concentrate(fight, act.actor)
    if power.manners and act.repeats == 0:
        remember(fight, act, power)
    aim = Aim(fight, act, power)
    shape = power.shape
    if shape is not None and shape.form == STRAIGHT:  # those in it may be gone before it is laid
        heading = aim.heading(shape, cell_of(act.option))
        act.memo = joined(act.memo, vec[i64]([HEADING - act.repeats, heading]))
    if fight.recording and not aim.put_off:
        rule = HARMFUL_ZONE.rule if shape is None else shape.rule
        log_area(fight, rule, act.actor, aim.cells())
    act.queue = NO_DATA if aim.put_off else aim.affected()
    for index in act.queue if power.merged else NO_DATA:
        act.memo = joined(act.memo, vec[i64]([CHOSEN, index]))
    fight.numbers[VERDICT_HELD] += 1  # it strikes all at once, whoever is listed first
    _proceed(fight, act)


def affect(fight: Fight, act: Act, target: Sheet) -> None:
    """The outcomes that fall on each creature affected."""
    casting = casting_on(act, target)
    if not fight.is_present(target) or not qualifies(fight, act.actor, casting.power, target):
        return
    if casting.power.from_zone and casting.origin < 0:
        casting.origin = zone_origin(fight, casting.power)
    for feature in act.actor.on.reaches.now(fight, act.actor):
        if not feature.reaches(fight, casting):
            return
    for outcome in casting.power.outcomes:
        if outcome.is_aimed():
            apply(fight, casting, outcome)


def _proceed(fight: Fight, act: Act) -> None:
    """A reaction goes through all its targets at once, since what it interrupts is waiting."""
    while len(act.queue) > 0:
        target = sheet_at(fight, act.queue[0])
        act.queue = act.queue[1:]
        affect(fight, act, target)
        if len(act.queue) > 0 and not act.has(REACTIVE):
            act.schedule(fight, AFFECT)
            return
    fight.numbers[VERDICT_HELD] -= 1
    if fight.numbers[VERDICT_HELD] == 0:
        for creature in sheets(fight):
            for feature in creature.on.settled.now(fight, creature):
                feature.settled(fight, creature)
    user, power = act.actor, power_of(act)
    if power.shape is not None:
        for feature in user.on.area_struck.now(fight, user):
            feature.area_struck(fight, casting_on(act, user))
    if act.repeats == 0:
        for outcome in power.outcomes:
            if not outcome.is_aimed():
                _happen_once(fight, casting_on(act, user), outcome)
    if power.concentration and sustains(act) and not has(fight, user, CONCENTRATING):
        lose_concentration(fight, user)  # broken while it was still resolving
    elif act.repeats + 1 < times_aimed(act) and (act.has(LEAPT) or not power.leaps):
        _again(fight, act, power).schedule(fight, REPEAT)


def _again(fight: Fight, act: Act, power: Power) -> Act:
    option = with_payer(with_cell(with_target(act.option, -1), -1), FREE)
    again = Act(act.actor, option, PREPAID)
    again.repeats = act.repeats + 1
    chosen = vec[i64]([CHOSEN, target_of(act.option)])
    again.memo = joined(act.memo, chosen) if power.distinct else NO_DATA
    return again


def _happen_once(fight: Fight, casting: Casting, outcome: Outcome) -> None:
    """What is left on the ground needs nobody, not even a user who is still there."""
    requires, user = outcome.requires, casting.user
    if not outcome.nature & ONCE:
        apply(fight, casting, outcome)
    elif requires is None or requires.needs_target() or requires.holds(fight, user, user, None):
        outcome.apply(fight, casting)


def _affect(fight: Fight, task: Task) -> None:
    _proceed(fight, act_of(fight, task))


SHARED.handle(AFFECT, _affect)
