"""Powers that have a `when`: whether a moment sets one off, and those that nobody chooses."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import cell_of, item_of, with_cell, with_item, with_target
from ...kernel.powers import ALLY
from ...kernel.state.common import PASS, VERDICT_HELD
from ...kernel.state.fight import Fight, Task
from ..attacks.strikes import leaves_zone
from ..book import SHARED, UNBIDDEN
from ..context import context
from ..outcomes.sway import is_at_stake
from ..parts import (
    AS_AUTOMATIC,
    AT_TURN_END,
    AT_TURN_START,
    WHEN_ALLY_ATTACKED,
    WHEN_ALLY_FALLS,
    WHEN_ALLY_HIT,
    WHEN_DAMAGED,
    WHEN_DEFLECTING,
    WHEN_ENEMY_CASTS,
    WHEN_ENEMY_LEAVES,
    WHEN_FELLING,
    WHEN_HITTING,
    WHEN_JOINING,
    WHEN_SLAIN,
    Power,
)
from ..round.acts import REACTIVE, Act, deed
from ..round.declaration import open_window
from ..round.economy import can_afford, count_use
from ..round.second_chances import D20Test
from ..round.windows import OCCASION, Moment, window_for
from ..sheet import Sheet, sheet_at
from .aiming import Aim
from .casting import power_of, unleash
from .manners import manner_of

AUTOMATIC: Final = SHARED.rule("automatic_power", "Pouvoir automatique", "power")

# These name nobody worth aiming at, so a power that is chosen then is aimed freely.
_OPEN: Final = (
    1 << AT_TURN_START
    | 1 << AT_TURN_END
    | 1 << WHEN_FELLING
    | 1 << WHEN_JOINING
    | 1 << WHEN_DEFLECTING
)


def is_triggered(fight: Fight, act: Act, power: Power, moment: Moment) -> bool:
    """If so, a power that needs a creature is aimed at the one that the trigger names."""
    user, trigger, other, attack = act.actor, power.trigger, moment.act.actor, moment.attack
    if isinstance(moment, D20Test):
        return is_at_stake(fight, user, power, moment)
    victim = other if moment.target < 0 else sheet_at(fight, moment.target)
    if attack is not None and power.needs & ~attack.circumstances:
        return False
    if trigger == WHEN_ALLY_FALLS:
        met = fight.are_allies(user, other) and (
            other is user or context(fight).can_see(fight, user, other)
        )
    elif trigger == WHEN_HITTING or trigger >= AT_TURN_START:
        met = other is user and (trigger == WHEN_HITTING or moment.act.note == trigger)
        other, victim = victim, user
    elif trigger == WHEN_ENEMY_CASTS:
        met = moment.act.action(fight).casts_spell(moment.act) and not fight.are_allies(user, other)
        met = met and not manner_of(moment.act, power_of(moment.act)).unnoticed
        met = met and fight.knows(user, other) and context(fight).can_see(fight, user, other)
    elif trigger == WHEN_ENEMY_LEAVES:
        to = cell_of(moment.act.option)
        met = fight.knows(user, other) and leaves_zone(fight, user, other, to, power.range)
    elif trigger == WHEN_ALLY_ATTACKED or trigger == WHEN_ALLY_HIT:
        met = victim is not user and fight.are_allies(user, victim)
    else:
        met = victim is user
    if trigger == WHEN_DAMAGED or trigger >= AT_TURN_START:
        met = met and item_of(act.option) not in moment.act.memo
    elif met and power.requires is not None:
        cause: object = moment.act if trigger == WHEN_ENEMY_CASTS else attack
        met = power.requires.holds(fight, user, other, cause)
    if met and not _OPEN >> trigger & 1 and Aim(fight, act, power).needs_creature():
        act.option = with_target(act.option, (victim if power.target == ALLY else other).index)
    return met


def interject(fight: Fight, owner: Sheet, moment: Moment) -> None:
    """Its automatic powers for this window, before it is asked anything."""
    for index in range(i64(len(owner.powers))):
        power = owner.powers[index]
        if power.use == AS_AUTOMATIC and window_for(power.trigger) == moment.window:
            act = Act(owner, with_item(PASS.index, index), REACTIVE)
            act.answers = moment
            if is_triggered(fight, act, power, moment):
                depth = fight.depth
                _go_off(fight, act, power)
                fight.depth = depth


def _unbidden(fight: Fight, task: Task) -> None:
    """What `wounds.set_off` has scheduled. An automatic power falls on the other party."""
    owner, other = sheet_at(fight, task.actor), sheet_at(fight, task.data[1])
    trigger, barred, offered = task.data[0], task.data[2:], False
    fight.numbers[VERDICT_HELD] -= 1
    for index in range(i64(len(owner.powers))):
        power = owner.powers[index]
        if power.trigger != trigger or index in barred:
            continue
        if power.use == AS_AUTOMATIC:
            act = Act(owner, with_item(PASS.index, index))
            if Aim(fight, act, power).needs_creature():
                act.option = with_target(act.option, other.index)
            _go_off(fight, act, power)
        else:
            offered = trigger != WHEN_DAMAGED  # which has a window of its own
    if offered:
        occasion = deed(owner, other)
        occasion.note, occasion.memo = trigger, barred
        open_window(fight, OCCASION, occasion)


def _go_off(fight: Fight, act: Act, power: Power) -> None:
    owner, aim = act.actor, Aim(fight, act, power)
    if aim.needs_cell():
        act.option = with_cell(act.option, fight.cell(owner))
    if can_afford(fight, owner, item_of(act.option)):
        if power.trigger == WHEN_SLAIN or (fight.is_standing(owner) and aim.is_possible()):
            fight.deepen(owner)
            count_use(fight, owner, item_of(act.option))
            fight.log("note", AUTOMATIC, owner, None, 0, power.name)
            unleash(fight, act)


SHARED.handle(UNBIDDEN, _unbidden)
