"""The immutable description of a fight."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from ..rating import Rating, Temperament
from ..ruleset import Ruleset
from ..space.doors import Doors
from ..space.grid import Grid
from ..space.overlays import Overlays
from .catalog import Rule
from .common import (
    ABSENT,
    ACTIVE,
    ALLEGIANCE,
    ALTITUDE,
    HP,
    IMMUNITIES,
    NOBODY,
    RESISTANCES,
    STANDING,
    STATUS,
    VULNERABILITIES,
    WINNER,
    X,
    Y,
)
from .renewals import Renewal
from .underway import Underway

MAX_CREATURES: Final = 256
MAX_HAZARDS: Final = 64
ON_CALL: Final = -1  # `Creature.arrives` of a creature that waits for its summons


class Creature:
    """What never changes about a creature. The rest is a row of numbers in the fight.

    Whoever builds a scenario sets the attributes; the scenario sets `index` and the row.
    """

    def __init__(self, name: str, side: i64) -> None:
        self.name = name
        self.side = side
        self.x: i64 = 0
        self.y: i64 = 0
        self.altitude: i64 = 0
        self.size: i64 = 1
        self.max_hp: i64 = 1
        self.starting_hp: i64 = 1
        self.resistances: i64 = 0  # these three are sets of the ruleset's damage types
        self.immunities: i64 = 0
        self.vulnerabilities: i64 = 0
        self.arrives: i64 = 0  # the round at whose start it joins; 0 if there from the outset
        self.flees_at: i64 = 0  # hit points at or below which it runs for an exit
        self.surrenders_at: i64 = 0
        self.rallies = False  # a fall may not be its end: see `Ruleset.spare_hp` and `will_rise`
        self.temperament: Temperament | None = None  # how a tactician plays it, if not as the rest
        self.expertise = -1.0  # and how well, from 0 to 1
        self.rating = Rating()  # worked out with the scenario
        self.legendary_actions: i64 = 0  # its legendary pool, when full
        self.fixed_initiative: int | None = None  # a total, instead of a roll
        self.counters: list[str] = []  # fields of its own, after those that all creatures have
        self.renewals: dict[str, Renewal] = {}  # of the resources for which its sheet says so
        self.later_needs = vec[float]()  # by renewal, the fights to come that share a resource
        self.index: i64 = -1
        self.row: i64 = -1
        self.row_length: i64 = 0
        self.meets_doors = False  # its map has some
        self.meets_cliffs = False
        self.meets_shadows = False
        self.spring: i64 = 0  # the cells that a jump adds to its upward reach
        self.leaves_ground = False  # it may fly, climb or burrow, now or under some effect
        self.cannot_hover = False  # aloft, it must keep flying
        self.first_counter: i64 = 0  # the field of the first of its `counters`
        # A creature that can change shape has a sheet for each form. They share its index and row.
        self.forms: list[Creature] = []  # its other ones, numbered from 1
        self.true_form: Creature | None = None  # of one of those
        self.form_name = ""
        self.form_field: i64 = 0  # holds the number of the form that it is in


class Objective:
    """Another way for `side` to win or, with `protect`, to lose.

    `creatures` must all fall (`fell`) or all stay up (`protect`); for `reach_place`, any one of
    them must stand on one of `cells`.
    """

    def __init__(
        self, rule: Rule, side: i64, rounds: i64, creatures: list[Creature], cells: list[int]
    ) -> None:
        self.rule = rule
        self.side = side
        self.rounds = rounds
        self.creatures = creatures
        self.cells = vec[i64](cells)

    def names(self, creature: Creature) -> bool:
        """In whatever form."""
        return (creature.true_form or creature) in self.creatures


class Scenario:
    """Rules, a map and two sides. `load_scenario` builds one.

    `hazards` act and own effects like creatures, but are never on the map. `rebuild(document,
    plugins)` makes an equal scenario: that is how one is pickled or stored in a save.
    """

    def __init__(
        self,
        *,
        name: str,
        description: str,
        rules: Ruleset,
        grid: Grid,
        sides: tuple[str, ...],
        gm: i64,
        creatures: list[Creature],
        hazards: list[Creature],
        objectives: list[Objective],
        exits: list[int],
        round_limit: i64,
        document: dict[str, Any],
        plugins: tuple[Any, ...],
        rebuild: Callable[[dict[str, Any], tuple[Any, ...]], Scenario],
    ) -> None:
        self.name = name
        self.description = description
        self.rules = rules
        self.grid = grid
        self.sides = sides
        self.gm = gm
        self.creatures = creatures
        self.actors = creatures + hazards
        self.shifters = [creature for creature in creatures if creature.forms]
        self.shifts = len(self.shifters) > 0
        self.objectives = objectives
        self.exits = vec[i64](exits)
        self.round_limit = round_limit
        self.document = document
        self.plugins = plugins
        self.rebuild = rebuild
        self.doors = Doors(grid, len(rules.catalog.fight_fields))
        self.overlays = Overlays()
        self.field_names = _lay_out(rules, self.doors, self.actors)
        self.underway: Underway | None = None  # set by the builder, for a fight in progress
        self.steward: object = None  # what carries creatures in and out of it, once it is needed
        self.opening_numbers = _opening_numbers(len(self.field_names), self.actors, len(creatures))
        self.doors.set_up(self.opening_numbers)
        for creature in creatures + [form for each in self.shifters for form in each.forms]:
            creature.meets_doors = self.doors.count > 0
            creature.meets_cliffs = grid.has_cliffs
            creature.meets_shadows = rules.lighting.has_shadows
        rules.prepare(self.actors)

    @property
    def ruleset(self) -> str:
        return self.rules.id

    def __reduce__(self) -> tuple[Any, ...]:
        return self.rebuild, (self.document, self.plugins)

    def __repr__(self) -> str:
        return f"<Scenario {self.name}: {self.rules.id}, {len(self.creatures)} creatures>"


def _lay_out(rules: Ruleset, doors: Doors, actors: list[Creature]) -> list[tuple[str, str]]:
    """Give each actor its row, and name every number by its owner ("" for the fight) and field."""
    names = [("", field) for field in rules.catalog.fight_fields + doors.field_names()]
    for index, actor in enumerate(actors):
        actor.index = index
        actor.row = len(names)
        actor.first_counter = len(rules.catalog.creature_fields)
        names += [(actor.name, field) for field in rules.catalog.creature_fields + actor.counters]
        if actor.forms:
            actor.form_field = len(names) - actor.row
            most = max([len(form.counters) for form in actor.forms])
            names += [(actor.name, "form")] + [(actor.name, f"form:{at}") for at in range(most)]
        actor.row_length = len(names) - actor.row
        for form in actor.forms:
            form.index, form.row, form.row_length = index, actor.row, actor.row_length
            form.form_field, form.first_counter = actor.form_field, actor.form_field + 1
    return names


def _opening_numbers(count: i64, actors: list[Creature], creatures: i64) -> vec[i64]:
    numbers = vec[i64]([0] * count)
    numbers[ACTIVE] = NOBODY
    numbers[WINNER] = NOBODY
    for actor in actors:
        row = actor.row
        numbers[row + STATUS] = (
            STANDING if actor.arrives == 0 and actor.index < creatures else ABSENT
        )
        numbers[row + HP] = actor.starting_hp
        numbers[row + X] = actor.x
        numbers[row + Y] = actor.y
        numbers[row + ALTITUDE] = actor.altitude
        numbers[row + ALLEGIANCE] = actor.side
        numbers[row + RESISTANCES] = actor.resistances
        numbers[row + IMMUNITIES] = actor.immunities
        numbers[row + VULNERABILITIES] = actor.vulnerabilities
    return numbers
