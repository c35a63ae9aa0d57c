"""Movement, chosen or forced, one cell at a time [1-3, 24]."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import (
    DESTINATION,
    ROLE_HASTEN,
    ROLE_MOVE,
    ROLE_RECOVER,
    Menu,
    Preview,
    Question,
    cell_of,
    with_cell,
)
from ...kernel.encounter import is_at_exit, put_near
from ...kernel.space.paths import Reach, can_walk, reach, step_cost, step_halves
from ...kernel.space.walking import SAFE_START, Walker
from ...kernel.state.catalog import Rule
from ...kernel.state.common import CONTROLLED, FLED, FLIGHT, FREE, MOVED
from ...kernel.state.effects import detach, has
from ...kernel.state.fight import Fight, Task
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..book import BONUS, BOOK, DASHED, MOVES, WALK
from ..characters.character import Character, character, characters
from ..conditions.compulsion import may_go, moves_freely
from ..conditions.concentration import leave
from ..conditions.forced import BY_PULL, BY_PUSH, FOR_FREE, ON_FOOT, PULLED, PUSHED, schedule_walk
from ..conditions.kinds import CANNOT_MOVE, NO_GEAR, PRONE
from ..context import context
from ..outcomes.zone import enter_zones
from ..reactions.opportunity import enters_inner_zone, is_on_watch, leaves_zone, slips_by
from .actions import Action, Stage
from .acts import Act
from .declaration import open_window
from .economy import distance_left, is_upright, movement_left, speed
from .windows import ENTERING, LEAVING, OWN_TURN, Moment

MOVEMENT: Final = BOOK.rule("move", "Mouvement", "manoeuvre", 1)
BOOTS: Final = BOOK.rule("boots", "Bottes", "armour", 17)


@mypyc_attr(acyclic=True)
class Routes(Stage):
    """The choice of a destination. It keeps the search that listed them, for their previews."""

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        mover = self.act.actor
        routes = self.routes = reach(fight, mover, movement_left(fight, mover))
        free = moves_freely(fight, mover)
        for cell in routes.destinations:
            if free or may_go(fight, mover, cell):
                menu.add(with_cell(self.act.option, cell))


class Move(Action):
    def __init__(self) -> None:
        super().__init__(MOVEMENT, FREE, [OWN_TURN], ROLE_MOVE)
        self.escapes = True

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        budget = movement_left(fight, actor)
        if budget == 0 or moves_freely(fight, actor):
            return can_walk(fight, actor, budget)
        for cell in reach(fight, actor, budget).destinations:
            if may_go(fight, actor, cell):
                return True
        return False

    def aim(self, fight: Fight, act: Act) -> None:
        act.option = fight.ask(act.actor, Routes(DESTINATION, act, self))

    def still_stands(self, fight: Fight, act: Act) -> bool:
        mover, cell = act.actor, cell_of(act.option)
        if not super().still_stands(fight, act):
            return False
        if not reach(fight, mover, movement_left(fight, mover)).can_stop_at(cell):
            return False
        return moves_freely(fight, mover) or may_go(fight, mover, cell)

    def perform(self, fight: Fight, act: Act) -> None:
        mover = act.actor
        if fight.is_standing(mover):
            routes = reach(fight, mover, movement_left(fight, mover))
            if routes.can_stop_at(cell_of(act.option)):
                set_off(fight, mover, routes, cell_of(act.option))

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        routes = question.routes
        if routes is None:
            preview.travel = movement_left(fight, cast(Character, actor))
        else:
            preview.provoked = routes.provoked(cell_of(option))
            preview.cost = float(routes.cost(cell_of(option))) / float(routes.survey[3])


MOVE: Final = BOOK.verb(Move())


def set_off(fight: Fight, mover: Character, routes: Reach, cell: i64) -> None:
    fight.add(mover, MOVES, 1)
    if mover.boots and not fight.has_trait(mover, NO_GEAR):
        fight.log("note", BOOTS, mover, None, mover.boots)
    schedule_walk(fight, mover, ON_FOOT, routes.path(cell))


def _is_forced(manner: i64) -> bool:
    return manner == BY_PUSH or manner == BY_PULL


def _effort(fight: Fight, mover: Character, cell: i64) -> i64:
    if mover.gait == 0:
        return step_cost(fight, mover, cell)
    climb = fight.grid.footing(mover.size).climb(fight.cell(mover), cell)
    return step_halves(fight, mover, cell) // 2 + climb


class Steps(Walker):
    """A step costs distance, crosses sight lines and zones, and passes the enemies on watch."""

    def can_step(self, fight: Fight, mover: Creature, manner: i64, cell: i64) -> bool:
        walker = cast(Character, mover)
        if not is_upright(fight, walker):
            return False
        if manner & ~SAFE_START == FOR_FREE:
            return not fight.has_trait(mover, CANNOT_MOVE)
        return _effort(fight, walker, cell) <= distance_left(fight, walker)

    def provokes(
        self, fight: Fight, mover: Creature, data: vec[i64], guards: list[Creature], cell: i64
    ) -> bool:
        """Guards strike while the mover is still in their zone."""
        walker = cast(Character, mover)
        for guard in cast("list[Character]", guards):
            if leaves_zone(fight, guard, walker, cell) and not slips_by(fight, walker):
                open_window(fight, LEAVING, Act(walker, with_cell(MOVE.index, cell)))
                return True
        return False

    def pay(self, fight: Fight, mover: Creature, manner: i64, cell: i64) -> i64:
        if manner == ON_FOOT:
            fight.add(mover, MOVED, _effort(fight, cast(Character, mover), cell))
        return manner

    def enter(
        self, fight: Fight, mover: Creature, manner: i64, guards: list[Creature], came_from: i64
    ) -> bool:
        walker = cast(Character, mover)
        _moved(fight, walker, came_from, _is_forced(manner & ~SAFE_START))
        for guard in cast("list[Character]", guards):
            if enters_inner_zone(fight, guard, walker, came_from) and not slips_by(fight, walker):
                open_window(fight, ENTERING, Act(walker, with_cell(MOVE.index, came_from)))
                return True
        return False

    def make_room(self, fight: Fight, mover: Creature) -> None:
        relocate(fight, cast(Character, mover), fight.cell(mover), MOVEMENT)

    def stop(
        self,
        fight: Fight,
        mover: Creature,
        guards: list[Creature],
        start: i64,
        came_from: i64,
        rest: vec[i64],
    ) -> None:
        arrive(fight, cast(Character, mover), start)


_STEPS: Final = Steps(2)


def walk(fight: Fight, task: Task) -> None:
    mover, manner = character(fight, task.actor), task.data[0] & ~SAFE_START
    guards: list[Creature] = []
    if manner != BY_PUSH:
        for guard in characters(fight):
            if is_on_watch(fight, guard, mover):
                guards.append(guard)
    rule = PUSHED.rule if manner == BY_PUSH else PULLED.rule if manner == BY_PULL else MOVEMENT
    _STEPS.follow(fight, task, rule, _is_forced(manner), guards)


def relocate(fight: Fight, creature: Character, near: i64, rule: Rule, forced: bool = True) -> None:
    """Put a creature on the free cell nearest to `near`, without crossing those between."""
    came_from = fight.cell(creature)
    if put_near(fight, creature, near, rule):
        _moved(fight, creature, came_from, forced)


def _moved(fight: Fight, mover: Character, came_from: i64, forced: bool) -> None:
    enter_zones(fight, mover, came_from)
    for feature in mover.on.moved.now(fight, mover):
        feature.moved(fight, mover, came_from, forced)


def arrive(fight: Fight, mover: Character, start: i64) -> None:
    for feature in mover.on.arrived.now(fight, mover):
        feature.arrived(fight, mover, start)
    for witness in context(fight).witnesses:
        for feature in witness.on.saw_move.always:
            feature.saw_move(fight, witness, mover, start)


class Dash(Action):
    """« Ruée » [5]: half the distance again, and a third use."""

    def __init__(self) -> None:
        super().__init__(
            BOOK.rule("dash", "Ruée", "bonus_action", 5), BONUS, [OWN_TURN], ROLE_HASTEN
        )
        self.escapes = True
        self.blocked_by |= CANNOT_MOVE

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return not is_marked(fight, actor, DASHED) and speed(fight, actor) > 0

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, DASHED)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        actor = act.actor
        if is_upright(fight, actor):
            stranded = distance_left(fight, actor) - movement_left(fight, actor)
            preview.travel = speed(fight, actor) // 2 + stranded


class StandUp(Action):
    """The Bonus Action and half of the movement [23]."""

    def __init__(self) -> None:
        super().__init__(
            BOOK.rule("stand_up", "Se relever", "manoeuvre", 23), BONUS, [OWN_TURN], ROLE_RECOVER
        )
        self.escapes = True
        self.blocked_by |= CANNOT_MOVE

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return has(fight, actor, PRONE) and distance_left(fight, actor) >= speed(fight, actor) // 2

    def perform(self, fight: Fight, act: Act) -> None:
        fight.add(act.actor, MOVED, speed(fight, act.actor) // 2)
        detach(fight, act.actor, PRONE)


class Flee(Action):
    """Leave the fight by an exit. Nobody can be made to by the side that dominates it."""

    def __init__(self) -> None:
        super().__init__(FLIGHT, FREE, [OWN_TURN])
        self.escapes = True
        self.blocked_by |= CANNOT_MOVE | CONTROLLED

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return is_at_exit(fight, actor) and is_upright(fight, actor)

    def still_stands(self, fight: Fight, act: Act) -> bool:
        return super().still_stands(fight, act) and is_at_exit(fight, act.actor)

    def perform(self, fight: Fight, act: Act) -> None:
        if fight.is_standing(act.actor):
            leave(fight, act.actor, FLED, FLIGHT)


BOOK.verb(Dash())
STAND_UP: Final = BOOK.verb(StandUp())
BOOK.verb(Flee())
BOOK.handle(WALK, walk)
