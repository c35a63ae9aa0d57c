"""Abilities as data: when one is used, whom it reaches and the outcomes that it is made of."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.powers import BasePower
from ...kernel.predicates import Predicate
from ...kernel.space.areas import AROUND, CIRCLE, CONE, LINE, Shape
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.damage_types import FIRE, ICE, LIGHTNING, NO_TYPE, TOXIC, WATER
from ..book import BOOK
from ..characters.bundles import Bundle
from ..characters.stats import SPIRIT, Skill
from ..outcomes.outcome import Outcome, Striking

if TYPE_CHECKING:
    from ..characters.character import Character
    from ..round.acts import Act

MAX_ABILITIES: Final = 64


def _shape(id: str, french: str, name: str, form: i64, extent: i64) -> Shape:
    return Shape(BOOK.rule(id, french, "area", 25, name), form, extent)


AURA: Final = _shape("aura", "Cercle autour de soi", "Circle around oneself", AROUND, 5)
WIDE_CIRCLE: Final = _shape("circle", "Cercle", "Circle", CIRCLE, 2)
SMALL_CIRCLE: Final = _shape("small_circle", "Petit cercle", "Small circle", CIRCLE, 1)
SHORT_CONE: Final = _shape("short_cone", "Cône de 5 m", "Cone of 5 m", CONE, 5)
LONG_CONE: Final = _shape("long_cone", "Cône de 9 m", "Cone of 9 m", CONE, 9)
FULL_LINE: Final = _shape("line", "Ligne", "Line", LINE, 18)  # `line_length` resizes this one
SHAPES: Final = [AURA, WIDE_CIRCLE, SMALL_CIRCLE, SHORT_CONE, LONG_CONE, FULL_LINE]

DEFAULT_DURATION: Final = 0  # « 1 tour », or as long as concentration lasts
WHOLE_FIGHT: Final = -1


# Uses.
AS_ACTION: Final = 0
AS_BONUS_ACTION: Final = 1
AS_FREE_ACTION: Final = 2
AS_CONSUMABLE: Final = 3
AS_REACTION: Final = 4
AS_LEGENDARY_ACTION: Final = 5
AS_LEGENDARY_REACTION: Final = 6
AS_LAIR_ACTION: Final = 7
AS_SCRIPT: Final = 8
AS_HAZARD: Final = 9
AS_COMBINATION: Final = 10
AS_AUTOMATIC: Final = 11
AS_ROLL_CHANGE: Final = 12

# What a reaction answers. Aimed at an enemy, it falls on the one that triggered it; aimed at an
# ally, on the one under attack.
WHEN_ENEMY_ACTS: Final = -2  # at declaration, as are the next three
WHEN_ATTACKED: Final = 0
WHEN_ALLY_ATTACKED: Final = 1
WHEN_ENEMY_CASTS: Final = 2
WHEN_DAMAGED: Final = 3  # after an attack
WHEN_ENEMY_LEAVES: Final = 4
# What fires a scripted action.
AT_HIT_POINTS: Final = 5  # at or below `threshold`
AT_ROUND: Final = 6  # the start of round `threshold`; for a hazard, then every `period` rounds
WHEN_ALLY_FALLS: Final = 7
WHEN_SLAIN: Final = 8
# With WHEN_DAMAGED, what follows an attack: for a reaction or an automatic ability.
WHEN_HIT: Final = 9
WHEN_MISSED: Final = 10
WHEN_HITTING: Final = 11  # these three, by an attack of its own
WHEN_MISSING: Final = 12
WHEN_FELLING: Final = 13
# For an automatic ability only.
AT_TURN_START: Final = 14
AT_TURN_END: Final = 15
WHEN_REACTED: Final = 16
# For a change of roll.
WHEN_ROLLING: Final = 17
WHEN_ALLY_ROLLS: Final = 18  # or the user
WHEN_ENEMY_ROLLS: Final = 19


class Form:
    """A range and, for an area, a shape. A range of 0 is the user's melee or weapon reach."""

    def __init__(self, name: str, range: i64, shape: Shape | None) -> None:
        self.name = name
        self.range = range
        self.shape = shape


class Toll:
    """Part of an ability's cost, beside its action, its uses and the value of its cards."""

    def __init__(self, counter: str = "") -> None:
        self.counter = counter  # the name of one that it needs on its user's sheet
        self.place: i64 = -1  # of that counter, among the sheet's

    def can_pay(self, fight: Fight, user: Character) -> bool:
        return True

    def choose(self, fight: Fight, act: Act, ability: Ability) -> None:
        """Ask how, once the ability is aimed."""

    def pay(self, fight: Fight, act: Act) -> None:
        pass

    def give_back(self, fight: Fight, act: Act) -> None:
        pass

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        pass


class Ability(BasePower):
    """`forms` holds the plain form first, then the variants that Altération can choose."""

    def __init__(self, name: str, use: i64, forms: list[Form], outcomes: list[Outcome]) -> None:
        super().__init__(name, use)
        self.forms = forms
        self.outcomes = outcomes
        self.repeat: i64 = 1  # times that it is aimed and resolved, as in a multiattack
        self.stat: i64 = SPIRIT
        self.skill: Skill | None = None  # gives the raw value's modifier instead of `stat`
        self.save: Skill | None = None
        self.half = False  # a successful save halves the damage, instead of stopping everything
        self.dc: i64 = 0  # 0 for the casting score
        self.suit: i64 = -1  # -1 when no cards pay for it
        self.cost: i64 = 0
        self.tolls: list[Toll] = []
        self.bundle: Bundle | None = None  # the race, totem or flaw that gives it
        self.feeds = False  # it discards or blocks cards
        self.blocks = False
        self.is_optional = False  # an automatic one that its user may decline
        self.is_free = False  # a reaction that takes no Réaction
        self.verbal = False
        self.true_reaction = False
        self.phases: i64 = -1  # the set of phases in which it can be used, phase 1 as bit 1
        self.trigger: i64 = WHEN_ATTACKED
        self.threshold: i64 = 0
        self.coating: i64 = NO_TYPE  # the element that a consumable gives by Imprégnation
        self.requires: Predicate | None = None  # its `if`
        self.nature: i64 = 0  # of all its outcomes
        for outcome in outcomes:
            self.nature |= outcome.nature
        attacks = [each for each in outcomes if isinstance(each, Striking)]
        self.attack = attacks[0] if attacks else None
        # Worked out with the scenario.
        self.sets_dc = False  # for a save, a zone or an escape
        self.element: i64 = NO_TYPE

    def first(self, nature: i64) -> Outcome | None:
        if self.nature & nature:
            for outcome in self.outcomes:
                if outcome.nature & nature:
                    return outcome
        return None

    def is_met(self, fight: Fight, user: Creature, target: Creature, cause: object = None) -> bool:
        """Its `if`. `cause` is the act that sets it off."""
        requires = self.requires
        return requires is None or requires.holds(fight, user, target, cause)

    def is_triggered(self) -> bool:
        """Whether its `if` is asked as it is set off, and about the other party."""
        return (
            self.use == AS_ROLL_CHANGE
            or self.use == AS_REACTION
            or self.use == AS_LEGENDARY_REACTION
            or self.use == AS_AUTOMATIC
        )


class Combination:
    """Two elements that Altération can set off [22]. What it does is data: an ability."""

    def __init__(self, id: str, french: str, first: i64, second: i64) -> None:
        self.rule = BOOK.rule(id, french, "combination", 22)
        self.first = first
        self.second = second


COMBINATIONS: Final = [
    Combination("thermal_shock", "Choc thermique", FIRE, ICE),
    Combination("violent_boil", "Bouillonnement violent", FIRE, WATER),
    Combination("ionised_blast", "Explosion ionisée", FIRE, LIGHTNING),
    Combination("gas_ignition", "Inflammation gazeuse", FIRE, TOXIC),
    Combination("deep_freeze", "Congélation", ICE, WATER),
    Combination("cryo_resonance", "Résonance cryo-électrique", ICE, LIGHTNING),
    Combination("cryotoxins", "Cryotoxines", ICE, TOXIC),
    Combination("electrification", "Électrisation", WATER, LIGHTNING),
    Combination("diffusion", "Diffusion", WATER, TOXIC),
    Combination("ionisation", "Ionisation", LIGHTNING, TOXIC),
]
