"""The obstacles and areas of the d20 systems."""

from __future__ import annotations

from collections.abc import Iterator

from ...kernel.decisions.battle import Battle
from ...kernel.decisions.options import Menu, cell_of, item_of, verb_of
from ...kernel.state.common import ACTIONS, BONUS_ACTIONS, FREE, LEGENDARY_POOL, REACTIONS
from ...kernel.state.scenario import Creature
from ...referee.obstacles import (
    COMPELLED,
    NO_TARGET,
    UNMET,
    Cause,
    Obstacle,
    condition_with,
    is_offered,
)
from ..attacks.routines import find_swing
from ..book import LEGENDARY, MOVE_ACTIONS, REACTION, SWINGS
from ..conditions import CANNOT_MOVE, CANNOT_REACT
from ..context import context
from ..parts import AS_LEGENDARY_ACTION
from ..powers.aiming import Aim
from ..powers.using import POWER, Use, lowest_slot, window_of
from ..round.actions import Action, Targeted
from ..round.acts import Act
from ..round.economy import has_uses, is_granted, pool_left, usual_payers
from ..round.windows import OWN_TURN, Moment
from ..sheet import Sheet
from ..space.movement import Move


def obstacles(battle: Battle, actor: Sheet, moment: Moment) -> Iterator[Obstacle]:
    for action in actor.actions[moment.window]:
        blocked = condition_with(battle, actor, action.blocked_by)
        listed = _listed(battle, actor, moment, action) if blocked is None else []
        if isinstance(action, Use):
            if moment.window == OWN_TURN and action.rule is not POWER:
                continue  # another way to use the same powers
            for index, power in enumerate(actor.powers):
                if window_of(power) == moment.window and not is_offered(battle, action, index):
                    cost = FREE if power.use > LEGENDARY else power.use
                    cause = COMPELLED if index in listed else blocked
                    cause = cause or _unready(battle, actor, index, cost)
                    yield Obstacle(action.rule, power.name, cost, cause)
        elif not is_offered(battle, action):
            cause = COMPELLED if listed else blocked or _closed(battle, actor, moment, action)
            yield Obstacle(action.rule, "", action.cost, cause)


def area(battle: Battle, user: Sheet, option: int) -> tuple[list[int], list[Creature]]:
    action = battle.rules.catalog.verbs[verb_of(option)]
    if isinstance(action, Use) and item_of(option) >= 0:
        power = user.powers[item_of(option)]
        aim = Aim(battle, Act(user, option), power)
        if power.shape is not None and not aim.put_off:
            if cell_of(option) >= 0 or not aim.needs_cell():
                return list(aim.cells()), [battle.actors[index] for index in aim.affected()]
    return [], []


def _listed(battle: Battle, actor: Sheet, moment: Moment, action: Action) -> list[int]:
    menu = Menu()
    if action.heeds(battle, actor, moment):
        action.offer(battle, actor, moment, menu)
    return [item_of(code) for code in menu.options[: menu.count]]


def _unpaid(battle: Battle, actor: Sheet, cost: int) -> Cause | None:
    if context(battle).payers(battle, actor, cost):
        return None
    if cost != REACTION and usual_payers(battle, actor, cost):
        return Cause("single_action")
    stopped = condition_with(battle, actor, CANNOT_REACT) if cost == REACTION else None
    return stopped or Cause("spent")


def _refilled(battle: Battle, actor: Sheet) -> Battle:
    twin = battle.clone()
    for field in (ACTIONS, BONUS_ACTIONS, MOVE_ACTIONS, REACTIONS):
        twin.set(actor, field, 1)
    return twin


def _closed(battle: Battle, actor: Sheet, moment: Moment, action: Action) -> Cause:
    """Some actions have a second way to be paid, so the test is whether a full purse would do."""
    if _listed(_refilled(battle, actor), actor, moment, action):
        return Cause("spent")
    unpaid = _unpaid(battle, actor, action.cost)
    if unpaid and unpaid.id != "spent" and action.is_open(battle, actor, moment):
        return unpaid
    if isinstance(action, Move) and action.rule.id == "move":
        if action.budget(battle, actor) > 0:
            return Cause("nowhere")
        return condition_with(battle, actor, CANNOT_MOVE) or Cause("no_movement")
    return NO_TARGET if isinstance(action, Targeted) else UNMET


def _unready(battle: Battle, user: Sheet, index: int, cost: int) -> Cause:
    power, swings = user.powers[index], battle.get(user, SWINGS)
    if not power.outcomes:
        return Cause("not_simulated")
    if not is_granted(battle, user, power):
        return UNMET
    if not has_uses(battle, user, index):
        return Cause("recharge", need=power.recharge) if power.recharge else Cause("used_up")
    if power.pool and pool_left(battle, user, power.pool) < power.points:
        return Cause("points", have=pool_left(battle, user, power.pool), need=power.points)
    if power.slotted and lowest_slot(battle, user, power.level) < 0:
        return Cause("no_slot", need=power.level)
    if power.use == AS_LEGENDARY_ACTION and battle.get(user, LEGENDARY_POOL) < power.points:
        return Cause("points", have=battle.get(user, LEGENDARY_POOL), need=power.points)
    if not (swings and find_swing(user, swings, index, True) >= 0):
        unpaid = _unpaid(battle, user, cost)
        if unpaid is not None:
            return unpaid
    if not context(battle).may_use(battle, user, power):
        return Cause("casting", battle.rules.id)
    return Cause("no_effect")
