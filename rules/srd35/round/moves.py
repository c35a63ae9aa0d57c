"""Ways to move: the move action, the 5-foot step, withdrawing, running and charging."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.attacks.attack import Attack, in_reach
from ...d20.attacks.strikes import Strike
from ...d20.book import FULL_ACTION, HAS_MOVED, MOVE_ACTION
from ...d20.conditions import CANNOT_ACT, CANNOT_MOVE, CANNOT_SEE, EXPOSED, LYING
from ...d20.context import context
from ...d20.features import Feature, Trait
from ...d20.lasting import inflict
from ...d20.outcomes.applying import strike
from ...d20.parts import Weapon
from ...d20.rolls import Roll
from ...d20.round.actions import Action
from ...d20.round.acts import Act, act_of
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet
from ...d20.space.movement import (
    UNPROVOKING,
    DropProne,
    Flee,
    Move,
    StandUp,
    is_steered,
    is_vacant,
    may_head_for,
    set_out,
    walk,
)
from ...kernel.decisions.options import (
    DESTINATION,
    ROLE_MOVE,
    ROLE_VARIES,
    Menu,
    Preview,
    Question,
    add_for_payers,
    cell_of,
    item_of,
    with_cell,
)
from ...kernel.encounter import place
from ...kernel.space.grid import STEP_X, STEP_Y, long_span
from ...kernel.space.lines import centre, straight_path
from ...kernel.space.paths import occupant, reach, step_cost, step_halves
from ...kernel.space.walking import SAFE_START
from ...kernel.state.common import FREE, X, Y
from ...kernel.state.effects import UNTIL_SOURCE_TURN, has
from ...kernel.state.fight import NO_DATA, Fight, Task, joined
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import MAX_CREATURES, Creature
from ..attacks.unarmed import is_untrained
from ..book import BOOK, CHARGING, FULL_ROUND, IN_STRIDE, NO, STEPPED, YES, Row
from ..conditions import FLEEING, HAMPERED, NO_THREAT, OFF_GUARD, PRONE, effect_kind
from .economy import hurried_payers, is_restricted
from .table import is_threatened
from .wings import holds_course

CHARGE: Final = Row("charge", "Charge", NO, FULL_ROUND)
RUN: Final = Row("run", "Course", NO, FULL_ROUND)  # its steps provoke
WITHDRAW: Final = Row("withdraw", "Retraite", NO, FULL_ROUND)
RECKLESS: Final = effect_kind("charging", "En charge", 0, -2)
RUNNING: Final = effect_kind("running", "En pleine course", OFF_GUARD | EXPOSED)
_HEAVY: Final = BOOK.feature(Trait(RUN, names="heavy_armour, heavy_armor, armure lourde"))
_RUNNER: Final = BOOK.feature(
    Trait(BOOK.rule("run_feat", "Course (don)", "feature", 0, "Run (feat)"))
)
BOOK.feature(Trait(RUN, names="cannot_run, ne peut pas courir"))
_SPRINTER: Final = BOOK.feature(Trait(BOOK.rule("sprint", "Sprint", "feature")))
_WINDED: Final = effect_kind("has_sprinted", "A sprinté")
FIVE_FOOT_STEP: Final = BOOK.rule(
    "five_foot_step", "Pas de placement", "movement", 0, "5-foot step"
)
DROP_PRONE: Final = BOOK.rule("drop_prone", "Se jeter à terre", "movement")
_IMPACT: Final = BOOK.step("impact")
_CRAWL: Final = 3  # the budget that takes a crawler one square, straight or diagonally


class Advance(Move):
    def budget(self, fight: Fight, mover: Sheet) -> i64:
        speed = context(fight).speed(fight, mover)
        return _CRAWL if speed and fight.has_trait(mover, LYING) else speed

    def perform(self, fight: Fight, act: Act) -> None:
        super().perform(fight, act)
        if not fight.has_trait(act.actor, LYING):
            mark(fight, act.actor, IN_STRIDE)


class Step(Move):
    """Its role is left to its preview, or a script would take it as the cheapest way to travel."""

    def __init__(self) -> None:
        super().__init__(FREE, FIVE_FOOT_STEP, UNPROVOKING)
        self.role = ROLE_VARIES

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        super().preview(fight, actor, question, option, preview)
        preview.role = ROLE_MOVE

    def budget(self, fight: Fight, mover: Sheet) -> i64:
        if is_marked(fight, mover, HAS_MOVED) or is_steered(fight, mover):
            return 0
        return 1 if context(fight).speed(fight, mover) > 1 else 0

    def perform(self, fight: Fight, act: Act) -> None:
        super().perform(fight, act)
        mark(fight, act.actor, STEPPED)


class Stepped(Feature):
    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        """A 5-foot step is all of a round's movement."""
        return i64(0) if is_marked(fight, mover, STEPPED) else cells


def _hurried_budget(fight: Fight, mover: Sheet) -> i64:
    return context(fight).speed(fight, mover) * (1 if is_restricted(fight, mover) else 2)


class Withdraw(Move):
    def budget(self, fight: Fight, mover: Sheet) -> i64:
        return _hurried_budget(fight, mover)

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        payers = hurried_payers(fight, actor)
        if payers and is_threatened(fight, actor) and self.is_open(fight, actor, moment):
            add_for_payers(menu, self.index, payers)

    def perform(self, fight: Fight, act: Act) -> None:
        """Since its first step is safe, the route is the safest from any square beside it."""
        mover, goal, budget = act.actor, cell_of(act.option), self.budget(fight, act.actor)
        routes = reach(fight, mover, budget)
        if not routes.can_stop_at(goal):
            return
        if goal in routes.unfinished or is_steered(fight, mover):
            set_out(fight, mover, routes, goal, SAFE_START)
            return
        start, path, fewest = fight.cell(mover), routes.path(goal), i64(MAX_CREATURES)
        for direction in range(i64(8) if len(path) > 1 else i64(0)):
            first = straight_path(fight, mover, STEP_X[direction], STEP_Y[direction], 1)
            if len(first) == 0 or not is_vacant(fight, mover, first[0]):
                continue
            left = budget - (step_halves(fight, mover, first[0]) + 1) // 2
            place(fight, mover, first[0])
            onward = reach(fight, mover, max(0, left))
            place(fight, mover, start)
            arrives = onward.can_stop_at(goal) and goal not in onward.unfinished
            if arrives and onward.provoked(goal) < fewest:
                path, fewest = joined(first, onward.path(goal)), onward.provoked(goal)
        walk(fight, mover, path, SAFE_START)


def _lane(fight: Fight, mover: Sheet, across: i64, down: i64, budget: i64) -> vec[i64]:
    """The cells straight ahead, up to difficult ground or a creature that is not helpless."""
    path = straight_path(fight, mover, across, down, budget)
    grid, start_x, start_y = fight.grid, fight.get(mover, X), fight.get(mover, Y)
    footing = grid.footing(mover.size)
    for step in range(i64(len(path))):
        cell = path[step]
        x, y = cell % grid.width, cell // grid.width
        slow = step_cost(fight, mover, cell) - footing.climb(fight.cell(mover), cell) > 1
        if slow or footing.wet[cell] or long_span(start_x, start_y, 1, x, y, 1) > budget:
            return path[:step]
        if occupant(fight, mover, x, y, True) is not None:
            return path[:step]
    return path


class Run(Action):
    def known_to(self, actor: Sheet, window: i64) -> bool:
        return not actor.trait("cannot_run")

    def _lane(self, fight: Fight, mover: Sheet, direction: i64, limit: i64) -> vec[i64]:
        times = (3 if _HEAVY.of(mover) else 4) + (1 if _RUNNER.of(mover) else 0)
        budget = context(fight).speed(fight, mover) * times
        return _lane(fight, mover, STEP_X[direction], STEP_Y[direction], min(limit, budget))

    def _may_end(self, fight: Fight, mover: Sheet, lane: vec[i64], step: i64) -> bool:
        if mover.leaves_ground and not holds_course(fight, mover, lane[: step + 1]):
            return False
        return may_head_for(fight, mover, lane[step]) and is_vacant(fight, mover, lane[step])

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        limit = i64(len(fight.grid.terrain)) if is_steered(fight, actor) else i64(1)
        for direction in range(i64(8)):
            lane = self._lane(fight, actor, direction, limit)
            for step in range(i64(len(lane))):
                if self._may_end(fight, actor, lane, step):
                    return True
        return False

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DESTINATION)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        for direction in range(i64(8)):
            lane = self._lane(fight, act.actor, direction, len(fight.grid.terrain))
            for step in range(i64(len(lane))):
                if self._may_end(fight, act.actor, lane, step):
                    menu.add(with_cell(act.option, lane[step]))

    def perform(self, fight: Fight, act: Act) -> None:
        mover, cell, width = act.actor, cell_of(act.option), fight.grid.width
        across, down = cell % width - fight.get(mover, X), cell // width - fight.get(mover, Y)
        if _RUNNER.of(mover):
            fight.log("note", _RUNNER.rule, mover)
        else:
            inflict(fight, RUNNING, mover, mover, UNTIL_SOURCE_TURN)
        length = max(across, -across, down, -down)
        walk(fight, mover, straight_path(fight, mover, across, down, length), 0)


def _approach(fight: Fight, mover: Sheet, target: Sheet, weapon: Weapon) -> vec[i64]:
    """The path of a charge: at least two squares, straight to where the weapon first reaches."""
    budget = _hurried_budget(fight, mover)
    gap = fight.distance(mover, target) - weapon.reach
    if gap > budget and _SPRINTER.of(mover) and not has(fight, mover, _WINDED):
        budget = 10 * context(fight).speed(fight, mover)
    if weapon.reach == 0 or not 2 <= gap <= budget:
        return NO_DATA
    start, end, width = centre(fight, mover), centre(fight, target), fight.grid.width
    lane = _lane(fight, mover, end[0] - start[0], end[1] - start[1], budget)
    for step in range(i64(len(lane))):
        cell = lane[step]
        if in_reach(weapon, fight.distance_from(mover, cell % width, cell // width, target)):
            path = lane[: step + 1]
            is_open = is_vacant(fight, mover, cell) and holds_course(fight, mover, path)
            return path if is_open else NO_DATA
    return NO_DATA


class Charge(Strike):
    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        payers = hurried_payers(fight, actor)
        if payers and self.is_open(fight, actor, moment):
            add_for_payers(menu, self.index, payers)

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        mover = act.actor
        weapon = mover.weapons[index]
        if is_untrained(mover, weapon):
            return False
        if "powerful_charge" in weapon.tags:
            if fight.has_trait(mover, NO_THREAT):
                return False
        elif not context(fight).may_wield(fight, mover, weapon, False):
            return False
        return len(_approach(fight, mover, target, weapon)) > 0

    def attack(self, fight: Fight, act: Act) -> Attack:
        attack = super().attack(fight, act)
        attack.styles |= CHARGING
        return attack

    def perform(self, fight: Fight, act: Act) -> None:
        mover = act.actor
        path = _approach(fight, mover, act.target(fight), mover.weapons[item_of(act.option)])
        gap = fight.distance(mover, act.target(fight)) - mover.weapons[item_of(act.option)].reach
        if gap > _hurried_budget(fight, mover):
            fight.log("note", _SPRINTER.rule, mover)
            inflict(fight, _WINDED, mover, mover)
        inflict(fight, RECKLESS, mover, mover, UNTIL_SOURCE_TURN)
        walk(fight, mover, path, 0)
        act.schedule(fight, _IMPACT)


class Charging(Feature):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.styles & CHARGING:
            roll.add(self.rule, 2)


def _impact(fight: Fight, task: Task) -> None:
    act = act_of(fight, task)
    mover, target = act.actor, act.target(fight)
    attack = _CHARGE.attack(fight, act)
    able = fight.is_standing(mover) and not fight.has_trait(mover, CANNOT_ACT | LYING)
    if able and fight.is_present(target) and in_reach(attack.weapon, fight.distance(mover, target)):
        strike(fight, attack)
    else:
        fight.log("cancel", CHARGE, mover)


def _add_upright(action: Action, blocked_by: i64) -> None:
    action.blocked_by |= CANNOT_MOVE | LYING | blocked_by
    BOOK.verb(action)


_CHARGE: Final = Charge(CHARGE, FULL_ACTION, [OWN_TURN])
_RUN: Final = Run(RUN, FULL_ACTION, [OWN_TURN], ROLE_MOVE)
_RUN.escapes = True
ADVANCE: Final = BOOK.verb(Advance(MOVE_ACTION))
_add_upright(Step(), CANNOT_SEE | FLEEING)
_add_upright(Withdraw(FULL_ACTION, WITHDRAW, SAFE_START), CANNOT_SEE)
_add_upright(_RUN, CANNOT_SEE | HAMPERED)
_add_upright(_CHARGE, CANNOT_SEE | HAMPERED)
BOOK.feature(Stepped(FIVE_FOOT_STEP))
BOOK.feature(Charging(CHARGE))
BOOK.verb(StandUp(MOVE_ACTION)).rule = Row("stand_up", "Se relever", YES, "movement")
BOOK.verb(DropProne(PRONE, DROP_PRONE))
BOOK.verb(Flee())
BOOK.handle(_IMPACT, _impact)
