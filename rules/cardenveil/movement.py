"""Movement, chosen or forced, one cell at a time [1-3, 24]."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ..kernel.catalog import Rule
from ..kernel.common import CONTROLLED, FLED, FLIGHT, FREE, MOVED, X, Y
from ..kernel.effects import detach, has
from ..kernel.encounter import log_move, place, put_near
from ..kernel.fight import Fight, Task, joined
from ..kernel.options import (
    DESTINATION,
    ROLE_HASTEN,
    ROLE_MOVE,
    ROLE_RECOVER,
    Menu,
    Pick,
    Preview,
    Question,
    cell_of,
    with_cell,
)
from ..kernel.paths import Reach, blocks, can_walk, occupant, reach, step_cost
from ..kernel.resources import is_marked, mark
from ..kernel.scenario import Creature
from .actions import Action, Stage
from .acts import Act
from .afflictions import BY_PULL, BY_PUSH, ON_FOOT
from .book import BONUS, BOOK, DASHED, MOVES, WALK
from .character import Character, character, characters
from .compulsion import may_go, moves_freely
from .concentration import leave
from .conditions import CANNOT_MOVE, GRAPPLED, NO_GEAR, PRONE, PULLED, PUSHED
from .declaration import open_window
from .economy import distance_left, movement_left, speed
from .hiding import cross_sight_lines, reveal
from .opportunity import enters_inner_zone, is_on_watch, leaves_zone, slips_by
from .windows import ENTERING, LEAVING, OWN_TURN, Moment
from .zones import enter_zones

MOVEMENT: Final = BOOK.rule("move", "Mouvement", "manoeuvre", 1)
BOOTS: Final = BOOK.rule("boots", "Bottes", "armour", 17)

_ANSWERED: Final = 4  # added to a walk's manner: its next step has had its opportunity attacks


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
    _schedule_walk(fight, mover, ON_FOOT, routes.path(cell))


def _schedule_walk(fight: Fight, mover: Character, manner: i64, path: vec[i64]) -> None:
    fight.schedule(WALK, mover.index, joined(vec[i64]([manner, fight.cell(mover)]), path))


def walk(fight: Fight, task: Task) -> None:
    """Follow a path until it ends or something happens; the rest of it then waits its turn."""
    mover, data = character(fight, task.actor), task.data
    manner, answered = data[0] & ~_ANSWERED, data[0] & _ANSWERED != 0
    start = fight.cell(mover)
    trail = vec[i64]()
    guards = [] if manner == BY_PUSH else _guards(fight, mover)
    position: i64 = 2 if start == data[1] else len(data)  # moved meanwhile: the path is void
    waits = False
    while position < len(data) and not waits:
        cell, came_from = data[position], fight.cell(mover)
        if not _can_step(fight, mover, manner, cell, position == len(data) - 1):
            break
        if not answered and _provokes(fight, guards, mover, cell):
            answered = waits = True
            break
        answered = False
        if manner == ON_FOOT:
            fight.add(mover, MOVED, step_cost(fight, mover, cell))
        place(fight, mover, cell)
        trail = append(trail, cell)
        position += 1
        _on_entering(fight, guards, mover, came_from)
        waits = len(fight.scheduled) > 0

    rule = MOVEMENT if manner == ON_FOOT else PULLED.rule if manner == BY_PULL else PUSHED.rule
    log_move(fight, rule, mover, trail)
    if not waits:
        _make_room(fight, mover)
    drag(fight, mover, start)
    if waits:
        _schedule_walk(fight, mover, manner | (_ANSWERED if answered else 0), data[position:])


def _guards(fight: Fight, mover: Character) -> list[Character]:
    return [guard for guard in characters(fight) if is_on_watch(fight, guard, mover)]


def _can_step(fight: Fight, mover: Character, manner: i64, cell: i64, last: bool) -> bool:
    if not fight.is_present(mover):
        return False
    if manner == ON_FOOT:
        if has(fight, mover, PRONE) or step_cost(fight, mover, cell) > distance_left(fight, mover):
            return False
    x, y = cell % fight.grid.width, cell // fight.grid.width
    for other in characters(fight):
        if other is not mover and fight.is_present(other) and fight.overlaps(mover, x, y, other):
            if manner != ON_FOOT or last or blocks(fight, other, mover):
                if not fight.are_allies(mover, other):
                    reveal(fight, other)
                return False
    return True


def _provokes(fight: Fight, guards: list[Character], mover: Character, cell: i64) -> bool:
    """Guards strike while the mover is still in their zone."""
    for guard in guards:
        if leaves_zone(fight, guard, mover, cell) and not slips_by(fight, mover):
            open_window(fight, LEAVING, Act(mover, with_cell(MOVE.index, cell)))
            return True
    return False


def _on_entering(fight: Fight, guards: list[Character], mover: Character, came_from: i64) -> None:
    cross_sight_lines(fight, mover, came_from)
    enter_zones(fight, mover, came_from)
    for guard in guards:
        if enters_inner_zone(fight, guard, mover, came_from) and not slips_by(fight, mover):
            open_window(fight, ENTERING, Act(mover, with_cell(MOVE.index, came_from)))
            return


def _make_room(fight: Fight, mover: Character) -> None:
    """A walk cut short on an ally's cell ends on the nearest free one."""
    x, y = fight.get(mover, X), fight.get(mover, Y)
    if fight.is_present(mover) and occupant(fight, mover, x, y, False) is not None:
        relocate(fight, mover, fight.cell(mover), MOVEMENT)


def relocate(fight: Fight, creature: Character, near: i64, rule: Rule) -> None:
    """Put a creature on the free cell nearest to `near`, without crossing those between."""
    came_from = fight.cell(creature)
    if put_near(fight, creature, near, rule):
        cross_sight_lines(fight, creature, came_from)
        enter_zones(fight, creature, came_from)


def drag(fight: Fight, mover: Character, start: i64) -> None:
    """Whoever it has Agrippé comes along, keeping its side of the grappler where it can [24]."""
    grid = fight.grid
    for effect in fight.effects:
        if effect.kind is GRAPPLED and effect.source == mover.index and fight.cell(mover) != start:
            victim = character(fight, effect.holder)
            x = fight.get(victim, X) + fight.get(mover, X) - start % grid.width
            y = fight.get(victim, Y) + fight.get(mover, Y) - start // grid.width
            beside = grid.fits(x, y, victim.size) and fight.in_sight_from(victim, x, y, mover)
            near = y * grid.width + x if beside else fight.cell(mover)
            if victim is not mover:
                relocate(fight, victim, near, GRAPPLED.rule)


def stumble(fight: Fight, mover: Character) -> None:
    """Affolé: a move to any cell within reach, at random."""
    routes = reach(fight, mover, movement_left(fight, mover))
    if len(routes.destinations) > 0:
        set_off(fight, mover, routes, routes.destinations[fight.draw(len(routes.destinations))])


def bolt(fight: Fight, mover: Character, source: Creature) -> None:
    """Paniqué: as far from the source as half its speed allows."""
    routes = reach(fight, mover, min(movement_left(fight, mover), speed(fight, mover) // 2))
    question = Pick(DESTINATION, "panicked")
    farthest, width = fight.distance(mover, source) + 1, fight.grid.width
    for cell in routes.destinations:
        distance = fight.distance_from(mover, cell % width, cell // width, source)
        if distance > farthest:
            farthest, question.offered.count = distance, 0
        if distance == farthest:
            question.offered.add(with_cell(MOVE.index, cell))
    if question.offered.count > 0:
        set_off(fight, mover, routes, cell_of(fight.ask(mover, question)))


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
        if not has(fight, actor, PRONE):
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
        exits = fight.scenario.exits
        return len(exits) > 0 and fight.covers(actor, exits) and not has(fight, actor, PRONE)

    def still_stands(self, fight: Fight, act: Act) -> bool:
        return super().still_stands(fight, act) and fight.covers(act.actor, fight.scenario.exits)

    def perform(self, fight: Fight, act: Act) -> None:
        if fight.is_standing(act.actor):
            leave(fight, act.actor, FLED, FLIGHT)


BOOK.verb(Dash())
BOOK.verb(StandUp())
BOOK.verb(Flee())
BOOK.handle(WALK, walk)
