"""Powers that a creature has used before the fight."""

from __future__ import annotations

from typing import Final

from ...kernel.decisions.options import with_cell, with_extra, with_item, with_target
from ...kernel.state.common import INITIATIVE, PASS
from ...kernel.state.fight import Fight
from ...kernel.state.renewals import CARRIED_OVER
from ..book import SHARED
from ..context import context
from ..lasting import concentrate
from ..outcomes.applying import apply
from ..outcomes.outcome import ONCE
from ..parts import Power, Precast
from ..powers.aiming import Aim
from ..powers.casting import affect, casting_on, times_aimed, unleash
from ..sheet import Sheet, sheet_at, slot_pool
from .acts import Act
from .economy import count_use, draw_on, has_uses, pool_left

PRECAST: Final = SHARED.rule("precast", "Lancé au préalable", "power", 0, "Cast beforehand")


def cast_beforehand(fight: Fight, caster: Sheet, placed: bool) -> None:
    """Those that fall on creatures come before initiative; those that are `placed`, after."""
    for order in caster.precast:
        power = caster.powers[order.item]
        if (
            fight.is_standing(caster)
            and _is_placed(power) == placed
            and _is_due(fight, caster, order)
        ):
            act = Act(caster, with_extra(with_item(PASS.index, order.item), order.slot))
            fight.log("note", PRECAST, caster, None, 0, power.name)
            count_use(fight, caster, order.item)
            for slot in [order.slot if power.slotted else 0, power.tags.get("second_slot", 0)]:
                if slot:
                    draw_on(fight, caster, slot_pool(slot), 1)
            if placed:
                _place(fight, act, power, order)
            else:
                _bestow(fight, act, power, order)


def _is_due(fight: Fight, caster: Sheet, order: Precast) -> bool:
    """After an earlier fight, it may still be in force, or nothing may be left to pay for it."""
    power, rules = caster.powers[order.item], context(fight)
    if power.slotted and pool_left(fight, caster, slot_pool(order.slot)) <= 0:
        return False
    if power.pool and pool_left(fight, caster, power.pool) < power.points:
        return False
    if fight.get(caster, INITIATIVE) != CARRIED_OVER:
        return True
    for effect in fight.effects:
        outcome = rules.outcome_of(effect)
        if outcome is not None and rules.owners[outcome.serial] is power and effect.born < 0:
            if effect.source == caster.index and effect.holder in order.targets:
                return False
    return not power.uses or has_uses(fight, caster, order.item)


def _is_placed(power: Power) -> bool:
    return any(outcome.nature & ONCE for outcome in power.outcomes)


def _place(fight: Fight, act: Act, power: Power, order: Precast) -> None:
    aim = Aim(fight, act, power)
    if aim.needs_cell():
        act.option = with_cell(act.option, order.cell if order.cell >= 0 else fight.cell(act.actor))
    elif aim.needs_creature():
        act.option = with_target(act.option, order.targets[0])
    unleash(fight, act)


def _bestow(fight: Fight, act: Act, power: Power, order: Precast) -> None:
    """On the first of its targets that it would change. They were all at hand then."""
    caster, aim = act.actor, Aim(fight, act, power)
    if power.concentration:
        concentrate(fight, caster)
    left = (
        int(times_aimed(act)) if power.shape is None else int(power.at_most) or len(order.targets)
    )
    for index in order.targets:
        target = sheet_at(fight, index)
        if left and fight.is_present(target) and aim.would_change(target):
            left -= 1
            affect(fight, act, target)
    for outcome in power.outcomes:
        if not outcome.is_aimed():
            apply(fight, casting_on(act, caster), outcome)
