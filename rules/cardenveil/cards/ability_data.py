"""Abilities as data: when one is used, whom it reaches and the outcomes that it is made of."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.dice import Dice
from ...kernel.powers import BasePower
from ...kernel.space.areas import AROUND, CIRCLE, CONE, LINE, Shape
from ...kernel.state.catalog import EffectKind
from ...kernel.state.scenario import Creature
from ..attacks.damage_types import FIRE, ICE, LIGHTNING, NO_TYPE, TOXIC, WATER
from ..book import BOOK, SHOVE_DISTANCE
from ..characters.stats import SPIRIT, Skill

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

# Kinds of outcome. These apply to each creature affected, or once to the user with `on_self`.
DAMAGE: Final = 0  # amount, damage_type
HEAL: Final = 1  # amount
ATTACK: Final = 2  # halves of a weapon attack; weapon; damage_type replaces the weapon's
INFLICT: Final = 3  # condition, turns; distance for a push or pull; hexed_stat
CURE: Final = 4  # condition
ENCHANT: Final = 5  # amount and damage_type on each weapon hit, for turns
EXTRA_REACTIONS: Final = 6  # count more each round, for turns
MARK: Final = 7  # for turns; `outcomes` go to the user if the creature falls
DRAW: Final = 8  # count cards
REGAIN: Final = 9  # one `payer`: an Action, Bonus Action or Réaction
# These happen once, whoever is affected.
LEAP: Final = 10  # first of all, the user lands on a chosen cell
LAY_ZONE: Final = 11  # for turns; difficult, obscured; `outcomes` with save and half; once
SUMMON: Final = 12  # count of `creatures`
NEGATE: Final = 13  # the attack or ability that triggered this reaction does nothing
NEXT_PHASE: Final = 14  # the user enters phase number `count`

DEFAULT_DURATION: Final = 0  # « 1 tour », or as long as concentration lasts
WHOLE_FIGHT: Final = -1


class Outcome:
    """One primitive. An amount is `halves` / 2 times `dice` or, without dice, the raw value."""

    def __init__(self, kind: i64) -> None:
        self.kind = kind
        self.on_self = False
        self.dice: Dice | None = None
        self.halves: i64 = 2
        self.damage_type: i64 = NO_TYPE
        self.weapon: i64 = -1  # one of the user's, or -1 for its choice among those at hand
        self.condition: EffectKind | None = None
        self.turns: i64 = DEFAULT_DURATION
        self.distance: i64 = SHOVE_DISTANCE
        self.hexed_stat: i64 = 0
        self.count: i64 = 1
        self.payer: i64 = 0
        self.creatures: list[Creature] = []
        self.outcomes: list[Outcome] = []
        self.save: Skill | None = None
        self.half = False
        self.difficult = False
        self.obscured = False
        self.once = False  # a zone that strikes those inside as the next round starts, and no more
        self.serial: i64 = -1  # set with the scenario, so that an effect can name its outcome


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

# What a reaction answers. Aimed at an enemy, it falls on the one that triggered it; aimed at an
# ally, on the one under attack.
WHEN_ATTACKED: Final = 0  # at declaration
WHEN_ALLY_ATTACKED: Final = 1
WHEN_ENEMY_CASTS: Final = 2
WHEN_DAMAGED: Final = 3  # after an attack
WHEN_ENEMY_LEAVES: Final = 4
# What fires a scripted action.
AT_HIT_POINTS: Final = 5  # at or below `threshold`
AT_ROUND: Final = 6  # the start of round `threshold`; for a hazard, then every `period` rounds
WHEN_ALLY_FALLS: Final = 7
WHEN_SLAIN: Final = 8


class Form:
    """A range and, for an area, a shape. A range of 0 is the user's melee or weapon reach."""

    def __init__(self, name: str, range: i64, shape: Shape | None) -> None:
        self.name = name
        self.range = range
        self.shape = shape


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
        self.verbal = False
        self.true_reaction = False
        self.phases: i64 = -1  # the set of phases in which it can be used, phase 1 as bit 1
        self.trigger: i64 = WHEN_ATTACKED
        self.threshold: i64 = 0
        self.coating: i64 = NO_TYPE  # the element that a consumable gives by Imprégnation
        # Worked out with the scenario.
        self.sets_dc = False  # for a save, a zone or an escape
        self.element: i64 = NO_TYPE

    def first(self, kind: i64) -> Outcome | None:
        for outcome in self.outcomes:
            if outcome.kind == kind:
                return outcome
        return None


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
