"""What a rule system gives the kernel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from .space.light import BRIGHT, Lighting
from .state.catalog import Catalog, EffectKind, Rule, RulingValue, Step

if TYPE_CHECKING:
    from .rating import Rating
    from .state.effects import Duration
    from .state.fight import Effect, Fight
    from .state.scenario import Creature


class Portrait:
    """A creature in terms that hold in every ruleset, as one side sees it."""

    def __init__(self) -> None:
        self.damage = 0.0  # of a typical attack
        self.defence = 0.0  # damage taken off a typical attack
        self.reach: i64 = 0
        self.movement: i64 = 0  # cells left
        self.main_actions: i64 = 0
        self.minor_actions: i64 = 0
        self.reactions: i64 = 0
        self.special_actions: i64 = 0
        self.reserves = 0.0  # cards, slots or charges; about 1 when well supplied
        self.wear = 0.0  # from 0 to 1: how near death, hit points aside
        self.initiative: i64 = 0
        self.has_played = False
        self.disabled = False
        self.exposed = False


@mypyc_attr(allow_interpreted_subclasses=True)
class Ruleset:
    """One scenario's rules: its catalog, rulings and plug-ins. A fight starts at `opening`."""

    def __init__(
        self,
        id: str,
        catalog: Catalog,
        rulings: dict[str, RulingValue],
        opening: Step,
        damage_types: list[Rule],
    ) -> None:
        self.id = id
        self.catalog = catalog
        self.rulings = {
            name: rulings.get(name, ruling.default) for name, ruling in catalog.rulings.items()
        }
        self.opening = opening
        self.damage_types = damage_types
        self.lighting = Lighting(BRIGHT, [], [])  # the builder sets the scenario's
        self.alters_map = False  # whether any effect may lay `terrain`
        self.has_air = False  # whether anyone could be off the ground
        self.has_wards = False  # whether `share_past_wards` is worth asking
        self.has_revivers = False  # whether `reviving_range` is worth asking
        self.hears_endings = False  # whether `effect_ended` is worth calling

    def prepare(self, actors: list[Creature]) -> None:
        """Index whatever can be worked out once per scenario."""

    def effect_ended(self, fight: Fight, effect: Effect) -> None:
        """It has just been removed, though not with a holder that left the fight."""

    def threat_range(self, fight: Fight, enemy: Creature, mover: Creature) -> i64:
        """The radius of the zone that `mover` provokes `enemy` by leaving; 0 for none."""
        return 0

    def gait(self, fight: Fight, mover: Creature) -> i64:
        """How it gets about, as a set from `paths`; 0 for the kernel's plain rules."""
        return 0

    def crossing_budget(self, fight: Fight, mover: Creature, budget: i64) -> i64:
        """What a budget comes to in water if the mover starts on land, or the other way round."""
        return budget

    def climbed(self, fight: Fight, mover: Creature) -> i64:
        """The movement that it has already spent on the cliff beside it; negative going down."""
        return 0

    def rise(self, fight: Fight, creature: Creature) -> i64:
        """The greatest altitude that it could get to where it is, by its own means."""
        return 0

    def zone_reaches(self, fight: Fight, zone: Effect, creature: Creature) -> bool:
        """Whether it is level with the zone. Asked if it or the source is off the ground."""
        return True

    def passage(self, fight: Fight, mover: Creature, other: Creature) -> i64:
        """What the other's space is to a mover that has a gait: see `paths`."""
        return 0

    def is_underfoot(self, fight: Fight, creature: Creature) -> bool:
        """Whether anyone may stop in its space."""
        return False

    def striking_range(self, fight: Fight, creature: Creature) -> i64:
        """How near a creature must be to attack."""
        return 1

    def appraise(self, fight: Fight, creature: Creature) -> Rating:
        """Its might with what it has at hand now."""
        return creature.rating

    def share_past_wards(
        self, fight: Fight, attacker: Creature, target: Creature, in_melee: bool
    ) -> float:
        """Of its best weapon's damage, what is known to pass defences that depend on the weapon."""
        return 1.0

    def most_hp(self, fight: Fight, creature: Creature) -> i64:
        """Its `max_hp`, or more while something raises it."""
        return creature.max_hp

    def spare_hp(self, fight: Fight, creature: Creature) -> i64:
        """Of one that `rallies`: the hit points that it will have instead of falling."""
        return 0

    def will_rise(self, fight: Fight, creature: Creature) -> bool:
        """Of one that `rallies` and is down: whether, left alone, it gets up again."""
        return False

    def is_held_down(self, fight: Fight, creature: Creature) -> bool:
        """Of one that will rise: whether its enemies can keep it down, but never kill it."""
        return False

    def finishing_range(self, fight: Fight, creature: Creature, fallen: Creature) -> i64:
        """From how far a power of its own could now end one that will rise; 0 if none."""
        return 0

    def has_clear_aim(self, fight: Fight, creature: Creature, fallen: Creature, cell: i64) -> bool:
        """Whether such a power, used from that cell, would get it and spare the allies."""
        return True

    def unkillable(self, creature: Creature, actors: list[Creature]) -> list[Rule] | None:
        """If nothing in the scenario can end it, the damage types that would."""
        return None

    def conclude(self, fight: Fight) -> None:
        """The fight has just been decided."""

    def raising_range(self, fight: Fight, creature: Creature) -> i64:
        """From how far it could now get a fallen ally up; 0 if it cannot."""
        return 0

    def ground_changed(self, fight: Fight, zone: Effect, laid: bool) -> None:
        """An effect has just been laid on the ground, or taken off it."""

    def sees_over(self, fight: Fight, creature: Creature, cell: i64, other: Creature) -> bool:
        """Were it at that cell: whether the walls between them are low enough not to count."""
        return False

    def hindrance(self, fight: Fight, zone: Effect, mover: Creature) -> tuple[i64, vec[i64]]:
        """Of one that SLOWS_GROUND: the mark of `paths` that it sets for a mover, and where."""
        return 0, zone.cells

    def zone_toll(self, fight: Fight, zone: Effect, creature: Creature, cells: i64) -> float:
        """About what it would suffer by walking through that many cells of it."""
        return 0.0

    def reviving_range(self, fight: Fight, creature: Creature, dead: Creature) -> i64:
        """From how far it could now bring this dead ally back; 0 if it cannot."""
        return 0

    def zone_damage(self, fight: Fight, zone: Effect, creature: Creature) -> float:
        """About what it would suffer by standing in an effect that lies on the ground."""
        return 0.0

    def spares_the_still(self, fight: Fight, zone: Effect) -> bool:
        """Whether it only harms those who move into it or through it."""
        return False

    def aura_damage(self, fight: Fight, source: Creature, creature: Creature) -> float:
        """`zone_damage` within the `aura` of the source's rating. Nothing while that is not up."""
        return 0.0

    # These four are asked only if the `lighting` matters.

    def sight_edge(self, fight: Fight, attacker: Creature, cell: i64, target: Creature) -> float:
        """What seeing and being seen multiply its attacks from that cell by."""
        return 1.0

    def light_damage(self, fight: Fight, creature: Creature, cell: i64) -> float:
        """What the light there does to it in a round."""
        return 0.0

    def light_levels(self, fight: Fight) -> vec[i64]:
        """The light now on each cell, as `space.light` numbers it."""
        return vec[i64]()

    def light_sources(self, fight: Fight) -> list[int]:
        """Numbers that stay the same for as long as those levels do, doors aside."""
        return []

    # What agents and the game master see and do.

    def portray(self, fight: Fight, creature: Creature, viewer: i64, portrait: Portrait) -> None:
        """Fill in all of `portrait` from what the side `viewer` knows.

        It may depend only on the creature's own row and effects: the encoder keeps it until then.
        """

    def correct_hp(self, fight: Fight, creature: Creature, hp: i64) -> None:
        """The game master sets its hit points: at 0 it falls, and above 0 it gets up."""
        raise ValueError(f"hit points cannot be corrected in {self.id}")

    def displaced(self, fight: Fight, creature: Creature, came_from: i64) -> None:
        """The game master has put it on another cell."""

    def imposable(self) -> list[EffectKind]:
        """The conditions that the game master may give and take away."""
        kinds = self.catalog.effect_kinds.values()
        return [kind for kind in kinds if kind.rule.kind == "condition"]

    def impose(
        self, fight: Fight, kind: EffectKind, source: Creature, target: Creature, lasts: Duration
    ) -> None:
        raise ValueError(f"conditions cannot be corrected in {self.id}")

    def redraw_secrets(self, fight: Fight, viewer: i64, generator: vec[i64]) -> None:
        """Replace numbers of the ruleset's own that `viewer` cannot know, without reading them."""
