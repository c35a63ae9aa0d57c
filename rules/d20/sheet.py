"""A creature's sheet in any d20 system."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from ..kernel.rating import Rating
from ..kernel.space.light import Glow
from ..kernel.state.catalog import EffectKind
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from .features import NO_HOOKS
from .modifiers import Modifier
from .parts import Outcome, Power, Precast, Routine, Swing, Weapon

if TYPE_CHECKING:
    from .round.actions import Action

STRENGTH: Final = 0
DEXTERITY: Final = 1
CONSTITUTION: Final = 2
INTELLIGENCE: Final = 3
WISDOM: Final = 4
CHARISMA: Final = 5

# Size categories, and the side of the square that each fills.
TINY: Final = 0
SMALL: Final = 1
MEDIUM: Final = 2
LARGE: Final = 3
HUGE: Final = 4
GARGANTUAN: Final = 5
COLOSSAL: Final = 6
FOOTPRINTS: Final = [1, 1, 1, 2, 3, 4, 6]

MAX_WEAPONS: Final = 32
MAX_POWERS: Final = 128
MAX_SWINGS: Final = 60  # in all of a sheet's routines
MAX_SLOT_LEVEL: Final = 9


def slot_pool(level: int) -> str:
    """The name of the pool that holds the spell slots of one level."""
    return f"slots_{level}"


class Sheet(Creature):
    """Numbers are totals, as a stat block prints them; whoever builds a scenario sets them.

    `pools` gives the size of each pool, slots included. `traits` holds what only one ruleset
    reads, a flag as 1: a creature type, a feature, a profession, a touch armour class.
    """

    def __init__(
        self,
        name: str,
        side: i64,
        scores: list[int],
        category: i64,
        weapons: list[Weapon],
        powers: list[Power],
        pools: dict[str, int],
    ) -> None:
        super().__init__(name, side)
        self.is_player = False  # a player's character, rather than a monster
        self.level: i64 = 1
        self.challenge = -1.0  # its challenge rating, if it has one
        self.scores = vec[i64](scores)
        self.category = category
        self.size = FOOTPRINTS[category]
        self.armour_class: i64 = 10
        self.saves: list[int] = [(score - 10) // 2 for score in scores]  # as the ruleset's `saves`
        self.skills: dict[str, int] = {}  # one that is missing falls back on its ability
        self.initiative: i64 = self.modifier(DEXTERITY)
        self.speed: i64 = 6  # these five are in cells
        self.climb_speed: i64 = 0
        self.swim_speed: i64 = 0
        self.fly_speed: i64 = 0
        self.burrow_speed: i64 = 0

        self.weapons = weapons
        self.routines: list[Routine] = []
        self.powers = powers
        self.pools = pools
        self._own_counters: list[str] = []
        self._name_counters()
        self.legendary_resistances: i64 = 0
        self.modifiers: list[Modifier] = []  # always in force
        self.condition_immunities: list[EffectKind] = []
        self.traits: dict[str, int] = {}
        self.built: dict[str, object] = {}  # from what, if from a class: no rule reads it
        self.resting: object = None  # what its system's steward needs to know

        self.surprised = False
        self.opening: list[Outcome] = []  # fall on it as it joins: conditions, temporary hp
        self.precast: list[Precast] = []

        # Worked out with the scenario.
        self.on = NO_HOOKS  # the handlers of its features
        self.tags: set[str] = set()  # those of all its attacks, powers and effects
        self.actions: list[vec[Action]] = []  # for each window, those that it could ever take
        self.stand_ins: i64 = 0  # the set of payers that a plug-in lets buy its attack action
        self.uses: dict[str, int] = {}  # of each trait that has a limited number
        self.extra_d6: i64 = 0  # that a feature adds to some of its hits
        self.best_shot: i64 = -1  # the weapon that `rating` counts on from afar
        self.best_power: i64 = -1  # and the limited power
        self.ratings: list[Rating] = []  # with and without those
        self.pool_fields: dict[str, int] = {}
        self.pooled: i64 = 0  # the sizes of all its pools
        self.slot_fields = vec[i64]()  # by level; 0 where it has none
        self.slot_counts = vec[i64]()
        self.swings: list[Swing] = []  # of all its routines, in order
        self.type_names: list[str] = []  # these two spell out its options
        self.style_names: list[str] = []
        self.modified: i64 = 0  # the set of stats in its `modifiers`
        self.triggers: i64 = 0  # the set that `wounds.set_off` may schedule
        self.reflexes: i64 = 0  # the set of windows in which it has an automatic power
        self.swoop: i64 = -1  # the area that a flyer counts on while it is ready, and how
        self.swoop_rating = self.rating
        self.may_gain_speeds = False  # read its special speeds through `space.speeds`
        self.glow: Glow | None = None  # the light that it always sheds
        self.meets_walls = False  # some power raises one that can be broken
        self.meets_low_walls = False  # or gone over
        self.meets_screens = False  # or one that stops sight
        self.meets_wards = False  # its `is_stopped` handlers are worth running
        self.longest_reach: i64 = 0  # beyond which nobody can provoke it
        self.is_studied = False  # whether `threats` has worked out these two
        self.damage_mix: dict[int, float] = {}  # each type's share of all that it can deal
        self.afflictions: list[EffectKind] = []  # the conditions that it can inflict

    def add_power(self, power: Power) -> None:
        """Only while the scenario is being built."""
        self.powers.append(power)
        self._name_counters()

    def add_counter(self, name: str) -> None:
        """A number that a feature keeps on this creature alone. Also only while it is built."""
        self._own_counters.append(name)
        self._name_counters()

    def counter(self, name: str) -> i64:
        """Its field."""
        return self.first_counter + self.counters.index(name)

    def _name_counters(self) -> None:
        self.counters = [f"used:{power.name}" for power in self.powers]
        self.counters += [f"spent:{pool}" for pool in self.pools]
        self.counters += [f"when:{power.name}" for power in self.powers if power.is_stamped()]
        self.counters += self._own_counters

    def modifier(self, ability: i64) -> i64:
        return (self.scores[ability] - 10) >> 1

    def skill(self, name: str, ability: i64) -> i64:
        return self.skills[name] if name in self.skills else self.modifier(ability)

    def climbs_walls(self) -> bool:
        return self.trait("spider_climb") != 0 or (self.climb_speed > 0 and not self.is_player)

    def trait(self, name: str) -> i64:
        return self.traits.get(name, 0)


def sheet_at(fight: Fight, index: i64) -> Sheet:
    return cast(Sheet, fight.actors[index])


def as_it_is(fight: Fight, sheet: Sheet) -> Sheet:
    """The form that it is in, for a sheet that was set aside with the scenario."""
    return sheet_at(fight, sheet.index) if sheet.form_field else sheet


def with_forms(everyone: list[Sheet]) -> list[Sheet]:
    return everyone + [cast(Sheet, form) for each in everyone for form in each.forms]


def sheets(fight: Fight) -> list[Sheet]:
    return cast("list[Sheet]", fight.creatures)
