"""What a creature has to spend: actions, movement, pools and slots."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.bits import bit
from ...kernel.state.common import (
    ACTIONS,
    BONUS_ACTIONS,
    FREE,
    LEGENDARY_POOL,
    MOVED,
    REACTIONS,
    TURNS_BEGUN,
    TURNS_COMPLETED,
)
from ...kernel.state.fight import Fight
from ...kernel.state.resources import renew
from ..book import (
    ACTION,
    BONUS,
    DASHES,
    FULL_ACTION,
    LEGENDARY,
    MOVE_ACTION,
    MOVE_ACTIONS,
    REACTION,
    SHARED,
    SWINGS,
)
from ..conditions import CANNOT_REACT
from ..context import context
from ..parts import Power
from ..sheet import Sheet

RESOURCES: Final = SHARED.rule("resources", "Actions du tour", "round", 0, "Actions of a turn")


def refresh(fight: Fight, creature: Sheet) -> None:
    renew(fight, creature)
    fight.set(creature, MOVE_ACTIONS, 0 if context(fight).split_movement else 1)
    fight.set(creature, DASHES, 0)
    fight.set(creature, SWINGS, 0)
    for feature in creature.on.refresh.now(fight, creature):
        feature.refresh(fight, creature)


def field_of(payer: i64) -> i64:
    """The field that counts a simple payer."""
    if payer == ACTION:
        return ACTIONS
    if payer == BONUS:
        return BONUS_ACTIONS
    if payer == REACTION:
        return REACTIONS
    return MOVE_ACTIONS if payer == MOVE_ACTION else LEGENDARY_POOL


def usual_payers(fight: Fight, actor: Sheet, cost: i64) -> i64:
    """A full action is an action and a move action; an action pays for a second move action."""
    if cost == FREE:
        return bit(FREE)
    if cost == FULL_ACTION:
        whole = fight.get(actor, ACTIONS) > 0 and fight.get(actor, MOVE_ACTIONS) > 0
        return bit(cost) if whole else 0
    if cost == REACTION and fight.has_trait(actor, CANNOT_REACT):
        return 0
    if fight.get(actor, field_of(cost)) > 0:
        return bit(cost)
    return bit(ACTION) if cost == MOVE_ACTION and fight.get(actor, ACTIONS) > 0 else 0


def usual_payment(fight: Fight, actor: Sheet, payer: i64, points: i64) -> None:
    if payer == FULL_ACTION:
        fight.add(actor, ACTIONS, -1)
        fight.add(actor, MOVE_ACTIONS, -1)
    else:
        fight.add(actor, field_of(payer), -points)


def pay(fight: Fight, actor: Sheet, payer: i64, points: i64 = 1) -> None:
    if payer != FREE:
        points = points if payer == LEGENDARY else 1
        for feature in actor.on.paying.now(fight, actor):
            feature.paying(fight, actor, payer)
        usual_payment(fight, actor, payer, points)
        if fight.recording:
            fight.log("pay", RESOURCES, actor, None, points, fight.rules.catalog.payers[payer].id)


def movement_left(fight: Fight, mover: Sheet) -> i64:
    """How far an ordinary move could take it now."""
    rules = context(fight)
    if rules.split_movement:
        allowance = rules.speed(fight, mover) * (1 + fight.get(mover, DASHES))
        return max(0, allowance - fight.get(mover, MOVED))
    return rules.speed(fight, mover) if rules.payers(fight, mover, MOVE_ACTION) else 0


def pool_left(fight: Fight, creature: Sheet, pool: str) -> i64:
    if pool not in creature.pools:
        return 0
    size: i64 = creature.pools[pool]
    return size - fight.get(creature, creature.pool_fields[pool])


def draw_on(fight: Fight, creature: Sheet, pool: str, points: i64) -> None:
    fight.add(creature, creature.pool_fields[pool], points)
    fight.log("pay", RESOURCES, creature, None, points, pool)


def slots_left(fight: Fight, caster: Sheet, level: i64) -> i64:
    count = caster.slot_counts[level]
    return count - fight.get(caster, caster.slot_fields[level]) if count else 0


def is_fresh(fight: Fight, user: Sheet, power: Power) -> bool:
    """Whether one that remembers when it was used has been, in this turn or round."""
    return power.stamp != 0 and fight.get(user, power.stamp) == _now(fight, user, power)


def has_uses(fight: Fight, user: Sheet, index: i64) -> bool:
    """Whether a power of its own is neither used up nor waiting to recharge."""
    power = user.powers[index]
    if is_fresh(fight, user, power):
        return False
    limit = power.uses if power.uses else 1 if power.recharge or power.once_per_round else 0
    return limit == 0 or fight.get(user, user.first_counter + index) < limit


def can_afford(fight: Fight, user: Sheet, index: i64) -> bool:
    """Whether it has a use left of this power of its own, and the points for it."""
    power = user.powers[index]
    if power.pool and pool_left(fight, user, power.pool) < power.points:
        return False
    return has_uses(fight, user, index) and is_granted(fight, user, power)


def is_granted(fight: Fight, user: Sheet, power: Power) -> bool:
    """Whether it bears the effect that this power needs, if it needs one."""
    outcome = power.granted_by
    if outcome is None:
        return True
    effect = context(fight).grant_of(fight, user, outcome)
    return effect is not None and (not power.waits or effect.born < fight.numbers[TURNS_COMPLETED])


def count_use(fight: Fight, user: Sheet, index: i64) -> None:
    power = user.powers[index]
    fight.add(user, user.first_counter + index, 1)
    if power.pool:
        draw_on(fight, user, power.pool, power.points)
    if power.stamp:
        fight.set(user, power.stamp, _now(fight, user, power))


def _now(fight: Fight, user: Sheet, power: Power) -> i64:
    """A round runs from the start of the user's turn. Never 0, which means not used yet."""
    if power.once_per_round:
        return fight.get(user, TURNS_BEGUN) + 1
    return fight.numbers[TURNS_COMPLETED] + 1
