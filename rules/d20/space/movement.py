"""Movement, chosen or forced, one cell at a time."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    DESTINATION,
    ROLE_MOVE,
    ROLE_RECOVER,
    Menu,
    Preview,
    Question,
    cell_of,
    with_cell,
)
from ...kernel.encounter import is_at_exit, is_routed, log_altitude, nears_exit, put_near
from ...kernel.space.lines import forced_path
from ...kernel.space.paths import (
    BARRED,
    Reach,
    can_walk,
    ground_marks,
    occupant,
    reach,
    step_halves,
)
from ...kernel.space.walking import SAFE_START, Walker
from ...kernel.state.catalog import EffectKind, Rule
from ...kernel.state.common import ALTITUDE, CONTROLLED, FLED, FLIGHT, FREE, MOVED, PASS
from ...kernel.state.effects import remove
from ...kernel.state.fight import NO_DATA, Fight, Task, joined
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..attacks.wounds import leave
from ..book import CLIMBED, DROPPED, HAS_MOVED, LAST_CHANCE, SHARED, WALK, WALKS_BEGUN
from ..conditions import CANNOT_MOVE, LYING, RESTRICTED
from ..context import context
from ..lasting import inflict
from ..parts import ON_ENTERING
from ..powers.zones import carry_zones, touch_zones
from ..round.actions import Action, Stage
from ..round.acts import Act
from ..round.declaration import answer, hear, is_awaited
from ..round.economy import movement_left
from ..round.windows import LEAVING, OWN_TURN, STEPPED, Moment
from ..sheet import Sheet, as_it_is
from .footholds import stays_aloft
from .senses import is_in_water
from .speeds import swim_speed

MOVEMENT: Final = SHARED.rule("move", "Déplacement", "movement")
FORCED_MOVEMENT: Final = SHARED.rule("forced_movement", "Déplacement forcé", "movement")
LONG_CLIMB: Final = SHARED.rule("long_climb", "Longue escalade", "movement")
STANDING_UP: Final = SHARED.rule("stand_up", "Se relever", "movement")
_CLIMB_ON: Final = SHARED.step("climb_on", quiet=True)

# The manner of a walk: a set, with the kernel's SAFE_START.
FORCED: Final = 1 << 0
UNPROVOKING: Final = 1 << 1
UNCOUNTED: Final = 1 << 3  # not taken from the turn's movement
_CRAWLING: Final = 1 << 4
_HALF_CELL: Final = 1 << 5  # left over from a long diagonal
LEAPING: Final = 1 << 6  # it drops from a cliff, instead of climbing down
_HEADER: Final = 3  # a walk's data: manner, starting cell and number, then the path


def may_head_for(fight: Fight, mover: Sheet, cell: i64) -> bool:
    """Whether what routs or restricts it lets it end a move there."""
    if is_routed(fight, mover) and not nears_exit(fight, mover, cell):
        return False
    return not fight.has_trait(mover, RESTRICTED) or context(fight).may_go(fight, mover, cell)


def is_steered(fight: Fight, mover: Sheet) -> bool:
    return mover.leaves_ground and context(fight).is_steered(fight, mover)


def is_vacant(fight: Fight, mover: Sheet, cell: i64) -> bool:
    return occupant(fight, mover, cell % fight.grid.width, cell // fight.grid.width, True) is None


class Routes(Stage):
    """The choice of a destination. It keeps the search that listed them, for their previews."""

    def __init__(self, act: Act, move: Move, budget: i64) -> None:
        super().__init__(DESTINATION, act, move)
        self.move = move
        self.budget = budget
        self.may_stay = False
        self.only = NO_DATA  # if any, the cells where it may end

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        routes = self.routes = reach(fight, actor, self.budget)
        mover, stay = self.act.actor, with_cell(self.act.option, fight.cell(actor))
        must_go = self.may_stay and mover.leaves_ground and context(fight).must_go_on(fight, mover)
        if self.may_stay and not must_go:
            menu.add(stay)
        for cell in routes.destinations:
            if self.move.may_end(fight, self.act.actor, routes, cell):
                if len(self.only) == 0 or cell in self.only:
                    menu.add(with_cell(self.act.option, cell))
        if must_go and menu.count == 0:
            menu.add(stay)


class Move(Action):
    """A walk to a chosen cell. A step, a run or a withdrawal changes its budget and manner."""

    def __init__(self, cost: i64, rule: Rule = MOVEMENT, manner: i64 = 0) -> None:
        super().__init__(rule, cost, [OWN_TURN], ROLE_MOVE)
        self.manner = manner
        self.is_choosy = False  # set it along with any override of `may_end`
        self.escapes = True
        self.blocked_by |= CANNOT_MOVE

    def budget(self, fight: Fight, mover: Sheet) -> i64:
        rules = context(fight)
        return movement_left(fight, mover) if rules.split_movement else rules.speed(fight, mover)

    def may_end(self, fight: Fight, mover: Sheet, routes: Reach, cell: i64) -> bool:
        if is_steered(fight, mover) and len(context(fight).steer(fight, mover, routes, cell)) == 0:
            return False
        return may_head_for(fight, mover, cell)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        budget = self.budget(fight, actor)
        choosy = self.is_choosy or fight.has_trait(actor, RESTRICTED) or is_routed(fight, actor)
        if budget <= 0 or not (choosy or is_steered(fight, actor)):
            return can_walk(fight, actor, budget)
        routes = reach(fight, actor, budget)
        for cell in routes.destinations:
            if self.may_end(fight, actor, routes, cell):
                return True
        return False

    def aim(self, fight: Fight, act: Act) -> None:
        act.option = fight.ask(act.actor, Routes(act, self, self.budget(fight, act.actor)))

    def perform(self, fight: Fight, act: Act) -> None:
        mover, cell = act.actor, cell_of(act.option)
        routes = reach(fight, mover, self.budget(fight, mover))
        if routes.can_stop_at(cell):
            set_out(fight, mover, routes, cell, self.manner)

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        routes, cell = question.routes, cell_of(option)
        preview.evades = self.manner & (UNPROVOKING | SAFE_START) != 0
        if routes is None:
            preview.travel = self.budget(fight, cast(Sheet, actor))
        else:
            preview.provoked = i64(0) if self.manner & UNPROVOKING else routes.provoked(cell)
            preview.cost = float(routes.cost(cell)) / float(routes.survey[3])


def _granted(id: str, manner: i64) -> Move:
    move = SHARED.verb(Move(FREE, Rule(id, MOVEMENT.french, "choice", 0, "Move"), manner))
    move.windows, move.common_payers = [], []
    return move


_FREE_MOVE: Final = _granted("granted_move", UNCOUNTED)
_SAFE_MOVE: Final = _granted("granted_safe_move", UNCOUNTED | UNPROVOKING)


def offer_walk(
    fight: Fight, mover: Sheet, budget: i64, provokes: bool, only: vec[i64] | None = None
) -> None:
    """Let it walk up to `budget` cells now, on top of its own movement, or stay."""
    move = _FREE_MOVE if provokes else _SAFE_MOVE
    if budget > 0 and fight.is_standing(mover) and not fight.has_trait(mover, move.blocked_by):
        question = Routes(Act(mover, move.index), move, budget)
        question.may_stay, question.only = True, NO_DATA if only is None else only
        cell = cell_of(fight.ask(mover, question))
        if cell != fight.cell(mover):
            set_out(fight, mover, reach(fight, mover, budget), cell, move.manner)


def set_out(fight: Fight, mover: Sheet, routes: Reach, cell: i64, manner: i64) -> None:
    """Walk there or, if a cliff takes more than this move, to its edge and start climbing."""
    if is_steered(fight, mover):
        walk(fight, mover, context(fight).steer(fight, mover, routes, cell), manner)
        return
    path = routes.path(cell)
    if cell not in routes.unfinished:
        walk(fight, mover, path, manner)
        return
    edge, last = fight.cell(mover), i64(len(path)) - 1
    if last > 0:
        edge = path[last - 1]
        walk(fight, mover, path[:last], manner)
    way = i64(1) if fight.elevation(mover, cell) > fight.elevation(mover, edge) else i64(-1)
    left = routes.cost(cell) - routes.cost(edge)
    fight.schedule(_CLIMB_ON, mover.index, vec[i64]([edge, way, left, manner]))


def _climb_on(fight: Fight, task: Task) -> None:
    """It keeps its cell until the whole cliff is paid for."""
    mover, way, spent = fight.actors[task.actor], task.data[1], task.data[2]
    able = fight.is_standing(mover) and not fight.has_trait(mover, context(fight).stopped_by)
    if able and fight.cell(mover) == task.data[0]:
        fight.set(mover, CLIMBED, way * (max(0, way * fight.get(mover, CLIMBED)) + spent))
        if not task.data[3] & UNCOUNTED:
            fight.add(mover, MOVED, spent)
            mark(fight, mover, HAS_MOVED)
        fight.log("note", LONG_CLIMB, mover)


def walk(fight: Fight, mover: Sheet, path: vec[i64], manner: i64) -> None:
    """Schedule a walk. Whatever is scheduled next happens once it has ended."""
    fight.numbers[WALKS_BEGUN] += 1
    manner |= _CRAWLING if fight.has_trait(mover, LYING) else 0
    header = vec[i64]([manner, fight.cell(mover), fight.numbers[WALKS_BEGUN]])
    fight.schedule(WALK, mover.index, joined(header, path))


def shove(fight: Fight, moved: Sheet, origin: tuple[i64, i64], distance: i64) -> None:
    """Straight away from `origin`, a `paths.centre`; towards it if the distance is negative."""
    path = forced_path(fight, moved, origin, distance)
    for step in range(i64(len(path)) - 1, -1, -1):
        path = path[:step] if ground_marks(fight, moved, path[step]) & BARRED else path
    if len(path) > 0:
        walk(fight, moved, path, FORCED | UNPROVOKING | UNCOUNTED)


def relocate(fight: Fight, creature: Sheet, near: i64, rule: Rule, forced: bool = False) -> None:
    """Put it on the free cell nearest to `near`, without crossing those between."""
    came_from = fight.cell(creature)
    if put_near(fight, creature, near, rule):
        _on_entering(fight, creature, came_from, FORCED if forced else 0)


class Steps(Walker):
    """A step costs half cells, provokes before it is taken, and may set off a readied action."""

    def can_step(self, fight: Fight, mover: Creature, manner: i64, cell: i64) -> bool:
        rules = context(fight)
        stopped_by = rules.stopped_by | (0 if manner & _CRAWLING else LYING)
        if not fight.is_standing(mover) or fight.has_trait(mover, stopped_by):
            return False
        if manner & UNCOUNTED or not rules.split_movement or len(fight.effects) == 0:
            return True
        return _can_afford(fight, cast(Sheet, mover), cell)

    def provokes(
        self, fight: Fight, mover: Creature, data: vec[i64], guards: list[Creature], cell: i64
    ) -> bool:
        """Those that the step gives an opportunity join `guards`."""
        if data[0] & UNPROVOKING:
            return False
        rules, walker = context(fight), cast(Sheet, mover)
        for listener in rules.listeners[LEAVING]:
            guard = as_it_is(fight, listener)
            if fight.is_standing(guard) and not fight.are_allies(guard, walker):
                if fight.distance(guard, walker) > guard.longest_reach:
                    continue
                if rules.always_provokes and fight.get(guard, LAST_CHANCE) == data[2]:
                    continue
                moment = Moment(LEAVING, Act(walker, with_cell(PASS.index, cell)))
                menu = Menu()
                moment.list_options(fight, guard, menu)
                if menu.count > 1:
                    guards.append(guard)
        return len(guards) > 0

    def pay(self, fight: Fight, mover: Creature, manner: i64, cell: i64) -> i64:
        if manner & UNCOUNTED:
            return manner
        halves = step_halves(fight, mover, cell) + (1 if manner & _HALF_CELL else 0)
        fight.add(mover, MOVED, halves >> 1)
        mark(fight, mover, HAS_MOVED)
        return manner | _HALF_CELL if halves & 1 else manner & ~_HALF_CELL

    def falls(self, fight: Fight, mover: Creature, manner: i64, came_from: i64) -> bool:
        return _drop(fight, mover, manner, came_from) > 1

    def enter(
        self, fight: Fight, mover: Creature, manner: i64, guards: list[Creature], came_from: i64
    ) -> bool:
        walker, forced = cast(Sheet, mover), manner & FORCED != 0
        if fight.recording and not manner & (FORCED | LEAPING):
            for feature in walker.on.stepped.now(fight, walker):
                feature.stepped(fight, walker, came_from)
        _on_entering(fight, walker, came_from, manner)
        return not forced and is_awaited(fight, walker)

    def make_room(self, fight: Fight, mover: Creature) -> None:
        walker, here = cast(Sheet, mover), fight.cell(mover)
        for feature in walker.on.crowded.now(fight, walker):
            feature.crowded(fight, walker)
        relocate(fight, walker, here, MOVEMENT)

    def stop(
        self,
        fight: Fight,
        mover: Creature,
        guards: list[Creature],
        start: i64,
        came_from: i64,
        rest: vec[i64],
    ) -> None:
        walker = cast(Sheet, mover)
        if guards:
            moment = Moment(LEAVING, Act(walker, with_cell(PASS.index, rest[_HEADER])))
            for guard in cast("list[Sheet]", guards):
                fight.set(guard, LAST_CHANCE, rest[2])
                answer(fight, guard, moment)
        elif len(rest) > 0 and not rest[0] & FORCED and context(fight).listeners[STEPPED]:
            hear(fight, Moment(STEPPED, Act(walker, with_cell(PASS.index, came_from))))


def _can_afford(fight: Fight, mover: Sheet, cell: i64) -> bool:
    """It may have been slowed on the way. A step ashore is not paid from its swim speed."""
    if swim_speed(fight, mover) > 0 and is_in_water(fight, mover):
        if fight.grid.footing(mover.size).wet[cell] == 0:
            return True
    return step_halves(fight, mover, cell) >> 1 <= movement_left(fight, mover)


_STEPS: Final = Steps(_HEADER)


def _follow_path(fight: Fight, task: Task) -> None:
    forced = task.data[0] & FORCED != 0
    _STEPS.follow(fight, task, FORCED_MOVEMENT if forced else MOVEMENT, forced, [])


def _drop(fight: Fight, mover: Creature, manner: i64, came_from: i64) -> i64:
    if not fight.grid.has_cliffs or not manner & (FORCED | LEAPING) or fight.get(mover, ALTITUDE):
        return 0
    return fight.elevation(mover, came_from) - fight.elevation(mover, fight.cell(mover))


def _on_entering(fight: Fight, mover: Sheet, came_from: i64, manner: i64) -> None:
    forced, drop = manner & FORCED != 0, _drop(fight, mover, manner, came_from)
    if fight.grid.has_cliffs:
        fight.set(mover, CLIMBED, 0)
    if drop > 1 and stays_aloft(fight, mover):  # pushed over the edge, it keeps its level
        headroom = fight.grid.footing(mover.size).headroom[fight.cell(mover)]
        fight.set(mover, ALTITUDE, min(drop, headroom))
        log_altitude(fight, FORCED_MOVEMENT, mover, 0, min(drop, headroom))
    if fight.effects:
        carry_zones(fight, mover, came_from)
        touch_zones(fight, mover, ON_ENTERING, came_from)
    context(fight).moved(fight, mover, came_from, forced)
    if drop > 1 and fight.is_present(mover):
        for feature in mover.on.fall.now(fight, mover):
            feature.fall(fight, mover, drop, not forced)


class StandUp(Action):
    """Where movement is split it costs half of the creature's speed; elsewhere, its `cost`."""

    def __init__(self, cost: i64) -> None:
        super().__init__(STANDING_UP, cost, [OWN_TURN], ROLE_RECOVER)
        self.escapes = True
        self.blocked_by |= CANNOT_MOVE

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        rules = context(fight)
        if not fight.has_trait(actor, LYING):
            return False
        speed = rules.speed(fight, actor)
        return not rules.split_movement or (speed > 0 and movement_left(fight, actor) >= speed // 2)

    def perform(self, fight: Fight, act: Act) -> None:
        rules, actor = context(fight), act.actor
        if rules.split_movement:
            fight.add(actor, MOVED, rules.speed(fight, actor) // 2)
        for effect in fight.effects:
            if effect.holder == actor.index and effect.kind.traits & LYING:
                remove(fight, effect)


class DropProne(Action):
    def __init__(self, prone: EffectKind, rule: Rule) -> None:
        super().__init__(rule, FREE, [OWN_TURN])
        self.prone = prone
        self.blocked_by |= CANNOT_MOVE | LYING

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return self.prone not in actor.condition_immunities

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        """Once a turn is enough, and no agent can then get up and drop again for ever."""
        return not is_marked(fight, actor, DROPPED) and context(fight).speed(fight, actor) > 0

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, DROPPED)
        inflict(fight, self.prone, act.actor, act.actor)


class Flee(Action):
    """Leave the fight by an exit. Nobody can be made to by the side that controls it."""

    def __init__(self) -> None:
        super().__init__(FLIGHT, FREE, [OWN_TURN])
        self.escapes = True
        self.blocked_by |= CANNOT_MOVE | CONTROLLED | LYING

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return is_at_exit(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        leave(fight, act.actor, FLED, FLIGHT)


SHARED.handle(WALK, _follow_path)
SHARED.handle(_CLIMB_ON, _climb_on)
