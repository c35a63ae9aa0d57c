"""A fight as rules see it: state to read and change, dice, questions and an agenda."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from ..decisions.options import Question
from ..space.grid import gap, span
from .catalog import EffectKind, Rule, Step
from .common import (
    ALLEGIANCE,
    ALTITUDE,
    DEPTH_CAP,
    DOWN,
    ENDING,
    ENDING_NAMES,
    GRAVITY,
    HIDDEN,
    NOBODY,
    ROUND,
    STANDING,
    STATUS,
    TRAITS,
    WINNER,
    X,
    Y,
)
from .events import Event, placed
from .scenario import Creature, Scenario
from .trace import Trace

if TYPE_CHECKING:
    from ..space.paths import Reach

NO_DATA: Final = vec[i64]()
_MOST_NESTED: Final = 80  # in one beat, where each level takes room on the interpreter's stack


@mypyc_attr(native_class=False)
class Suspended(BaseException):
    """Unwinds a beat that cannot go on. Not an `Exception`, so no plug-in swallows it."""


_SUSPENDED: Final = Suspended()  # making a new one would cost as much as the rest of a pause


def suspension() -> Suspended:
    _SUSPENDED.__traceback__ = None
    return _SUSPENDED


@mypyc_attr(acyclic=True, free_list_len=1)
class Task:
    """An entry of the agenda: plain data, never changed once its beat is over."""

    def __init__(self, step: Step, actor: i64, option: i64, data: vec[i64], depth: i64) -> None:
        self.step = step
        self.actor = actor
        self.option = option  # apart from `data`, so that a save can spell it out by name
        self.data = data
        self.depth = depth
        self.below: Task | None = None  # tasks lie in piles, which snapshots share


def pile(tasks: list[Task]) -> Task | None:
    """The last of `tasks`, lying on the others."""
    top: Task | None = None
    for task in tasks:
        task.below, top = top, task
    return top


def spread(top: Task | None) -> list[Task]:
    tasks: list[Task] = []
    while top is not None:
        tasks.append(top)
        top = top.below
    return tasks[::-1]


@mypyc_attr(acyclic=True)
class Effect:
    """Something that lasts, on a creature or (with no holder) on cells. Never changed once laid.

    It expires when all three are reached: its holder's count of turns ended, its source's count
    of turns begun, and the count of rounds ended.
    """

    def __init__(self, kind: EffectKind, holder: i64, source: i64, value: i64) -> None:
        self.kind: Final = kind
        self.holder = holder
        self.source = source
        self.value = value
        self.strength: i64 = 0  # such as the number to beat to throw it off
        self.sustained = False  # ends with its source's concentration
        self.cells = NO_DATA
        self.holder_turns: i64 = 0
        self.source_turns: i64 = 0
        self.rounds: i64 = 0
        self.born: i64 = 0  # turns completed in the fight when it first took hold

    def confined_to(self, cells: vec[i64]) -> Effect:
        twin = self.as_kind(self.kind)
        twin.cells = cells
        return twin

    def as_kind(self, kind: EffectKind) -> Effect:
        twin = Effect(kind, self.holder, self.source, self.value)
        twin.strength, twin.sustained, twin.born = self.strength, self.sustained, self.born
        twin.holder_turns, twin.source_turns = self.holder_turns, self.source_turns
        twin.rounds, twin.cells = self.rounds, self.cells
        return twin


class Fight:
    """The state is `numbers`, `effects` and `agenda`; nothing else outlives a beat.

    `Battle` supplies the answers and the dice.
    """

    def __init__(self, scenario: Scenario, recording: bool) -> None:
        self.scenario: Final = scenario
        self.rules: Final = scenario.rules
        self.grid = scenario.grid
        self.creatures: Final = scenario.creatures.copy() if scenario.shifts else scenario.creatures
        self.actors: Final = scenario.actors.copy() if scenario.shifts else scenario.actors
        self.numbers = scenario.opening_numbers[:]
        self.effects: list[Effect] = []  # replaced, never changed: snapshots share it
        self.agenda: Task | None = None  # the next task
        self.scheduled: Task | None = None  # the latest that this beat has scheduled
        self.depth: i64 = 0
        self.beat_depth: i64 = 0
        self.latest_search: Reach | None = None  # no state: it is checked before it is reused
        self.latest_sandbox: Fight | None = None  # likewise
        self.recording = recording
        self.events: list[Event] = []
        self.trace: Trace | None = Trace(scenario) if recording else None

    def ask(self, creature: Creature, question: Question) -> i64:
        """The option that whoever controls `creature` chooses."""
        raise TypeError("only a Battle can ask")

    def roll(self, roller: Creature, sides: i64, rule: Rule) -> i64:
        raise TypeError("only a Battle can roll")

    def draw(self, bound: i64) -> i64:
        """A random number below `bound` for what nobody rolls by hand, such as a card."""
        raise TypeError("only a Battle can draw")

    def amend(self, correction: i64) -> None:
        """Carry out a game master's correction: see `corrections`."""
        raise TypeError("only a Battle can be corrected")

    def get(self, creature: Creature, field: i64) -> i64:
        address = creature.row + field  # with a plain index, mypyc counts no reference
        return self.numbers[address]

    def set(self, creature: Creature, field: i64, value: i64) -> None:
        address = creature.row + field
        self.numbers[address] = value

    def add(self, creature: Creature, field: i64, amount: i64) -> None:
        self.set(creature, field, self.get(creature, field) + amount)

    def follow_doors(self) -> None:
        """Make `grid` the map as its doors and effects now stand, after they were replaced."""
        doors = self.scenario.doors
        if doors.count:
            self.grid = doors.grid_for(self.numbers)
        if self.rules.alters_map:
            ground = self.grid if doors.count else self.scenario.grid
            self.grid = self.scenario.overlays.grid_for(ground, self.effects)

    def follow_forms(self) -> None:
        """List each creature in the form that it is in. Call it when `numbers` is overwritten."""
        if self.scenario.shifts:
            for creature in self.scenario.shifters:
                number = self.get(creature, creature.form_field)
                form = creature.forms[number - 1] if number else creature
                self.creatures[creature.index] = self.actors[creature.index] = form

    def schedule(
        self, step: Step, actor: i64 = NOBODY, data: vec[i64] = NO_DATA, option: i64 = 0
    ) -> None:
        """Run `step` after this beat and what it has already scheduled, before anything older."""
        task = Task(step, actor, option, data, self.depth)
        task.below, self.scheduled = self.scheduled, task

    def deepen(self, driver: Creature) -> None:
        """Enter a reaction. Past the cap, the side that drives the chain loses."""
        self.depth += 1
        nested = self.depth - self.beat_depth
        if nested > _MOST_NESTED or self.depth > 16 + 6 * len(self.creatures):
            self.end(DEPTH_CAP, 1 - self.get(driver, ALLEGIANCE))
            raise suspension()

    def end(self, ending: i64, winner: i64, rule: Rule | None = None) -> None:
        self.numbers[ENDING] = ending
        self.numbers[WINNER] = winner
        if self.recording:
            side = None if winner == NOBODY else self.scenario.sides[winner]
            self.record(Event("end", rule.id if rule else "", side, detail=ENDING_NAMES[ending]))

    def record(self, event: Event) -> None:
        trace = self.trace
        if trace is not None:
            trace.note(len(self.events), self.numbers, self.effects)
        self.events.append(placed(event, self.numbers[ROUND], self.depth))

    def log(
        self,
        kind: str,
        rule: Rule | None,
        actor: Creature | None,
        target: Creature | None = None,
        amount: i64 = 0,
        detail: str = "",
    ) -> None:
        if self.recording:
            self.record(
                Event(
                    kind,
                    "" if rule is None else rule.id,
                    None if actor is None else actor.name,
                    None if target is None else target.name,
                    int(amount),
                    detail,
                )
            )

    def coordinates(self, cells: vec[i64]) -> tuple[tuple[int, int], ...]:
        width = self.grid.width
        return tuple([(int(cell % width), int(cell // width)) for cell in cells])

    def has_trait(self, creature: Creature, traits: i64) -> bool:
        return self.get(creature, TRAITS) & traits != 0

    def is_standing(self, creature: Creature) -> bool:
        return self.get(creature, STATUS) == STANDING

    def is_present(self, creature: Creature) -> bool:
        return self.get(creature, STATUS) <= DOWN

    def are_allies(self, creature: Creature, other: Creature) -> bool:
        return self.get(creature, ALLEGIANCE) == self.get(other, ALLEGIANCE)

    def is_known(self, creature: Creature, viewer: i64) -> bool:
        """Whether it is on the map, and the side `viewer` knows where."""
        return self.is_present(creature) and (
            not self.has_trait(creature, HIDDEN) or self.get(creature, ALLEGIANCE) == viewer
        )

    def knows(self, creature: Creature, other: Creature) -> bool:
        return self.is_known(other, self.get(creature, ALLEGIANCE))

    def cell(self, creature: Creature) -> i64:
        return self.get(creature, Y) * self.grid.width + self.get(creature, X)

    def size_of(self, creature: Creature) -> i64:
        """The side of the square that it fills now: less than its size while it squeezes."""
        if creature.size == 1:
            return 1
        return self.grid.size_at(self.get(creature, X), self.get(creature, Y), creature.size)

    def elevation(self, creature: Creature, cell: i64) -> i64:
        """The level of its feet, were it at that cell."""
        if self.get(creature, ALTITUDE) != 0:
            return self._level_off_ground(creature, cell)
        if creature.size == 1:
            return self.grid.heights[cell]
        return self.grid.footing(creature.size).heights[cell]

    def _level_off_ground(self, creature: Creature, cell: i64) -> i64:
        """One in the air keeps its level, but for the floor and the ceiling."""
        footing, altitude = self.grid.footing(creature.size), self.get(creature, ALTITUDE)
        floor = footing.heights[cell]
        if altitude < 0:
            return floor - creature.size
        level = footing.heights[self.cell(creature)] + altitude
        return max(floor, min(level, floor + footing.headroom[cell]))

    def are_grounded(self, creature: Creature, other: Creature) -> bool:
        return self.get(creature, ALTITUDE) | self.get(other, ALTITUDE) == 0

    def unsettle(self, creature: Creature) -> None:
        """It has changed in a way that may leave it with nothing to hold it up."""
        if self.get(creature, ALTITUDE) != 0:
            self.schedule(GRAVITY)

    def distance(self, creature: Creature, other: Creature) -> i64:
        return self.distance_from(creature, self.get(creature, X), self.get(creature, Y), other)

    def distance_from(self, creature: Creature, x: i64, y: i64, other: Creature) -> i64:
        """The distance to `other` if `creature` stood at x, y. A creature is as tall as wide."""
        level = self.span_from(creature, x, y, other)
        if level >= self.grid.relief and self.are_grounded(creature, other):
            return level
        return max(level, self._rise_from(creature, x, y, other))

    def _rise_from(self, creature: Creature, x: i64, y: i64, other: Creature) -> i64:
        floor = self.elevation(creature, y * self.grid.width + x)
        other_floor = self.elevation(other, self.cell(other))
        return gap(floor, creature.size, other_floor, other.size)

    def span_from(self, creature: Creature, x: i64, y: i64, other: Creature) -> i64:
        """The same, heights aside."""
        size = self.grid.size_at(x, y, creature.size)
        return span(x, y, size, self.get(other, X), self.get(other, Y), self.size_of(other))

    def overlaps(self, creature: Creature, x: i64, y: i64, other: Creature) -> bool:
        """Whether the two would share a cell if `creature` stood at x, y."""
        if self.span_from(creature, x, y, other) != 0:
            return False
        if self.are_grounded(creature, other):
            return True
        return not self._is_buried_from(creature, other) and (
            self._rise_from(creature, x, y, other) == 0
        )

    def _is_buried_from(self, creature: Creature, other: Creature) -> bool:
        return (self.get(creature, ALTITUDE) < 0) != (self.get(other, ALTITUDE) < 0)

    def in_sight(self, creature: Creature, other: Creature) -> bool:
        return self.in_sight_from(creature, self.get(creature, X), self.get(creature, Y), other)

    def in_sight_from(self, creature: Creature, x: i64, y: i64, other: Creature) -> bool:
        """Earth is total cover, but for two that touch in it."""
        if self.get(creature, ALTITUDE) | self.get(other, ALTITUDE) < 0:
            if self._is_buried_from(creature, other) or self.span_from(creature, x, y, other) > 1:
                return False
        size = self.grid.size_at(x, y, creature.size)
        if self.grid.footprints_in_sight(
            x, y, size, self.get(other, X), self.get(other, Y), self.size_of(other)
        ):
            return True
        if not self.rules.alters_map or self.are_grounded(creature, other):
            return False
        return self.rules.sees_over(self, creature, y * self.grid.width + x, other)

    def within(self, creature: Creature, other: Creature, reach: i64) -> bool:
        """Whether `other` is at most `reach` away, with no wall between."""
        return self.distance(creature, other) <= reach and self.in_sight(creature, other)

    def covers(self, creature: Creature, cells: vec[i64]) -> bool:
        """Whether any part of the creature stands on one of `cells`."""
        return self.grid.overlaps(self.cell(creature), creature.size, cells)


def joined(first: vec[i64], second: vec[i64]) -> vec[i64]:
    return extend(extend(vec[i64](capacity=len(first) + len(second)), first), second)
