"""Going up or down on the spot: taking off, landing, climbing a wall, burrowing and surfacing."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    Menu,
    Preview,
    Question,
    item_of,
    with_cell,
)
from ...kernel.encounter import is_in_play, log_altitude
from ...kernel.space.altitudes import altitude_of, floor_of, level_of, with_altitude
from ...kernel.space.grid import MAX_ALTITUDE, OPEN_SKY, magnitude
from ...kernel.space.paths import (
    BURDENED,
    CLINGS,
    FLIES,
    FLOATS,
    HANGS,
    SHUT_SPACE,
    can_be_at,
    occupant,
)
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ALTITUDE, MOVED, PASS, UNDERGROUND, X, Y
from ...kernel.state.fight import Fight, Task
from ...kernel.state.resources import mark
from ...kernel.state.scenario import Creature
from ..book import HAS_MOVED, LAST_CHANCE, SHARED, WALKS_BEGUN
from ..conditions import CANNOT_MOVE, LYING, RESTRICTED
from ..context import context
from ..round.actions import Action
from ..round.acts import Act
from ..round.declaration import answer, hear, is_awaited
from ..round.economy import movement_left
from ..round.windows import LEAVING, OWN_TURN, STEPPED, Moment
from ..sheet import Sheet, sheet_at, sheets
from .falls import change_altitude, make_room
from .movement import offer_walk
from .speeds import hovers

CHANGING: Final = Rule("change_altitude", "Changer d'altitude", "movement")
_LIFT: Final = SHARED.step("lift", quiet=True)
_WALK_ON: Final = SHARED.step("walk_on")
_FEET: Final = 5
_NEAREST: Final = 2  # enemies whose level is offered


class ChangeAltitude(Action):
    """A flyer pays `up` and `down` half cells for each cell; anyone else pays a cell.

    One that hovers never pays more than that.
    """

    def __init__(self, cost: i64, up: i64 = 2, down: i64 = 2) -> None:
        super().__init__(CHANGING, cost, [OWN_TURN])
        self.blocked_by |= CANNOT_MOVE
        self.common_payers = []
        self.lifts = True
        self.up = up
        self.down = down

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.leaves_ground

    def mover_for(self, fight: Fight, actor: Sheet) -> Sheet | None:
        """Who goes up or down when the actor chooses to."""
        return actor

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return len(self._offered(fight, actor)) > 0

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        self.list_targets(fight, act.actor, act.option, menu)

    def list_targets(self, fight: Fight, actor: Creature, option: i64, menu: Menu) -> None:
        for altitude in self._offered(fight, cast(Sheet, actor)):
            menu.add(with_altitude(option, altitude))

    def perform(self, fight: Fight, act: Act) -> None:
        mover, altitude = self.mover_for(fight, act.actor), altitude_of(act.option)
        left = i64(-1) if mover is None else self._left_after(fight, mover, altitude)
        if mover is None or left < 0:
            return
        fight.numbers[WALKS_BEGUN] += 1
        fight.add(mover, MOVED, self._price(fight, mover, altitude))
        mark(fight, mover, HAS_MOVED)
        fight.schedule(
            _LIFT,
            mover.index,
            vec[i64]([altitude, fight.numbers[WALKS_BEGUN], 0, fight.get(mover, ALTITUDE)]),
        )
        if left > 0 and not context(fight).split_movement:
            fight.schedule(_WALK_ON, mover.index, vec[i64]([altitude, left]))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        mover, altitude = self.mover_for(fight, act.actor), altitude_of(act.option)
        if mover is not None and item_of(act.option) >= 0:
            preview.travel = max(0, self._left_after(fight, mover, altitude))
            preview.provoked = len(guards_left(fight, mover, altitude))

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        altitude = altitude_of(option)
        if item_of(option) < 0 or altitude <= 0:
            return "" if item_of(option) < 0 else "underground" if altitude else "on the ground"
        return f"{altitude * _FEET} ft up"

    def _offered(self, fight: Fight, actor: Sheet) -> vec[i64]:
        """In rising order. One that is too far for this move is offered as far as it goes."""
        mover, offered = self.mover_for(fight, actor), vec[i64]()
        if mover is None or not _has_a_way(fight, mover):
            return offered
        here = fight.get(mover, ALTITUDE)
        wanted = sorted(set(_landmarks(fight, mover)))
        lowest = self._farthest(fight, mover, wanted[0])
        highest = self._farthest(fight, mover, wanted[-1])
        for landmark in wanted:
            altitude = max(lowest, min(highest, i64(landmark)))
            if altitude != here and altitude not in offered:
                if self._left_after(fight, mover, altitude) >= 0 and _may_end(
                    fight, mover, altitude
                ):
                    offered = append(offered, altitude)
        return offered

    def _farthest(self, fight: Fight, mover: Sheet, goal: i64) -> i64:
        """How near to that altitude its movement, its holds and those in the way let it come."""
        altitude = fight.get(mover, ALTITUDE)
        while altitude != goal:
            following = altitude + (1 if goal > altitude else -1)
            if self._left_after(fight, mover, following) < 0 or _is_shut(fight, mover, following):
                break
            altitude = following
        return altitude

    def _left_after(self, fight: Fight, mover: Sheet, altitude: i64) -> i64:
        """Of its movement, at the speed that it needs there; below 0 if it cannot get there."""
        rules, here = context(fight), fight.get(mover, ALTITUDE)
        fight.set(mover, ALTITUDE, altitude or here)
        gait, left = rules.gait(fight, mover), movement_left(fight, mover)
        if not rules.split_movement:
            left = rules.speed(fight, mover)
        cell, level = fight.cell(mover), level_of(fight, mover)
        held = gait & FLOATS != 0 or can_be_at(fight.grid, gait, mover.size, cell, level)
        fight.set(mover, ALTITUDE, here)
        return left - self._price(fight, mover, altitude) if held else i64(-1)

    def _price(self, fight: Fight, mover: Sheet, altitude: i64) -> i64:
        here = fight.get(mover, ALTITUDE)
        fight.set(mover, ALTITUDE, altitude or here)
        gait = fight.rules.gait(fight, mover)
        fight.set(mover, ALTITUDE, here)
        halves = i64(2) if not gait & FLIES else self.up if altitude > here else self.down
        halves = min(2, halves) if halves > 2 and hovers(fight, mover) else halves
        halves *= 2 if gait & BURDENED and not gait & FLOATS else 1
        return (magnitude(altitude - here) * halves + 1) >> 1


def _has_a_way(fight: Fight, mover: Sheet) -> bool:
    """A quick first test, for the many who have no such speed until a spell gives them one."""
    if fight.has_trait(mover, CANNOT_MOVE):
        return False
    if fight.get(mover, ALTITUDE) != 0:
        return True
    return not fight.has_trait(mover, LYING) and (
        fight.rules.rise(fight, mover) > 0 or context(fight).can_burrow(fight, mover)
    )


def _landmarks(fight: Fight, mover: Sheet) -> list[int]:
    """The floor and the earth; clear of blades, and of throws; and where it can strike enemies."""
    floor, rating = floor_of(fight, mover), fight.rules.appraise(fight, mover)
    headroom = fight.grid.footing(mover.size).headroom[fight.cell(mover)]
    levels: list[int] = [floor]
    by_distance: list[tuple[int, int]] = []
    blades = throws = floor
    for other in sheets(fight):
        if is_in_play(fight, other) and not fight.are_allies(mover, other):
            if fight.knows(mover, other):
                by_distance.append((int(fight.distance(mover, other)), int(other.index)))
                head = floor_of(fight, other) + other.size
                blades = max(blades, head + max(1, other.longest_reach) + other.spring)
                if 0 < other.rating.range < rating.range:
                    throws = max(throws, head + other.rating.range)
    levels += [blades, throws]
    for _, index in sorted(by_distance)[:_NEAREST]:
        other = sheets(fight)[index]
        feet = max(floor_of(fight, other), level_of(fight, other))
        above, below = feet + other.size + rating.reach - 1, feet - mover.size - rating.reach + 1
        levels.append(below if level_of(fight, mover) < below else above)
    if headroom < OPEN_SKY and context(fight).gait_aloft(fight, mover) & HANGS:
        levels.append(floor + headroom)
    top = min(headroom, MAX_ALTITUDE)
    return [UNDERGROUND] + [int(max(0, min(top, i64(level) - floor))) for level in levels]


def _blocker(fight: Fight, mover: Sheet, altitude: i64, known_only: bool) -> Creature | None:
    """Nobody keeps a burrower from coming up: it is put beside them."""
    here = fight.get(mover, ALTITUDE)
    if here < 0 and altitude == 0:
        return None
    fight.set(mover, ALTITUDE, altitude)
    other = occupant(fight, mover, fight.get(mover, X), fight.get(mover, Y), known_only)
    fight.set(mover, ALTITUDE, here)
    return other


def _is_shut(fight: Fight, mover: Sheet, altitude: i64) -> bool:
    other = _blocker(fight, mover, altitude, True)
    return other is not None and fight.rules.passage(fight, mover, other) == SHUT_SPACE


def _may_end(fight: Fight, mover: Sheet, altitude: i64) -> bool:
    """In nobody's space, and no nearer to whoever restricts its moves."""
    other = _blocker(fight, mover, altitude, True)
    if other is not None and fight.rules.passage(fight, mover, other) != 0:
        return False
    for effect in fight.effects:
        if effect.holder == mover.index and effect.kind.traits & RESTRICTED:
            source = fight.actors[effect.source]
            if _distance_at(fight, mover, altitude, source) < fight.distance(mover, source):
                return False
    return True


def _distance_at(fight: Fight, mover: Sheet, altitude: i64, other: Creature) -> i64:
    here = fight.get(mover, ALTITUDE)
    fight.set(mover, ALTITUDE, altitude)
    distance = fight.distance(mover, other)
    fight.set(mover, ALTITUDE, here)
    return distance


def guards_left(fight: Fight, mover: Sheet, altitude: i64) -> list[Sheet]:
    """The enemies whose reach it leaves on its way there, as it does by going underground."""
    rules, guards = context(fight), list[Sheet]()
    for guard in sheets(fight) if fight.get(mover, ALTITUDE) >= 0 else []:
        if fight.is_standing(guard) and not fight.are_allies(guard, mover):
            radius = rules.threat_range(fight, guard, mover)
            if radius > 0 and fight.knows(mover, guard) and fight.within(guard, mover, radius):
                leaves = altitude < 0 or _distance_at(fight, mover, altitude, guard) > radius
                if leaves or rules.always_provokes:
                    guards.append(guard)
    return guards


def _go_on(fight: Fight, task: Task) -> None:
    """Its data: the goal, the walk's number, 1 if its next step has provoked, and where it is."""
    mover, goal, provoked = sheet_at(fight, task.actor), task.data[0], task.data[2] != 0
    start = altitude = fight.get(mover, ALTITUDE)
    if start != task.data[3]:  # it has been brought down on the way
        return
    guards: list[Sheet] = []
    waits = False
    while altitude != goal and not waits and _can_go_on(fight, mover, goal):
        following = altitude + (1 if goal > altitude else -1)
        guards = [] if provoked else _guards_of_step(fight, mover, following, task.data[1])
        if guards:
            break
        altitude, provoked = following, False
        if altitude == goal or is_awaited(fight, mover):  # told before what the step sets off
            log_altitude(fight, CHANGING, mover, start, altitude)
            start = altitude
        change_altitude(fight, mover, altitude, False)
        waits = is_awaited(fight, mover) or fight.scheduled is not None
    log_altitude(fight, CHANGING, mover, start, altitude)
    if altitude == goal or not (guards or waits):
        make_room(fight, mover)
    step = Act(mover, with_cell(PASS.index, fight.cell(mover)))
    for guard in guards:
        fight.set(guard, LAST_CHANCE, task.data[1])
        answer(fight, guard, Moment(LEAVING, step))
    if waits and context(fight).listeners[STEPPED]:
        hear(fight, Moment(STEPPED, step))
    if altitude != goal and (guards or waits):
        fight.schedule(
            _LIFT, mover.index, vec[i64]([goal, task.data[1], 1 if guards else 0, altitude])
        )


def _can_go_on(fight: Fight, mover: Sheet, goal: i64) -> bool:
    if not fight.is_standing(mover) or fight.has_trait(mover, context(fight).stopped_by):
        return False
    return goal <= 0 or context(fight).gait_aloft(fight, mover) & (FLIES | CLINGS | FLOATS) != 0


def _guards_of_step(fight: Fight, mover: Sheet, altitude: i64, walk: i64) -> list[Sheet]:
    once = context(fight).always_provokes
    guards = guards_left(fight, mover, altitude)
    return [guard for guard in guards if not once or fight.get(guard, LAST_CHANCE) != walk]


def _walk_on(fight: Fight, task: Task) -> None:
    """What is left of a move action takes it along the map."""
    mover = sheet_at(fight, task.actor)
    if fight.get(mover, ALTITUDE) == task.data[0]:
        offer_walk(fight, mover, task.data[1], True)


SHARED.handle(_LIFT, _go_on)
SHARED.handle(_WALK_ON, _walk_on)
