"""Bonuses, penalties and defences as data. Sheets, conditions and lasting powers all hold them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..kernel.dice import Dice
from ..kernel.predicates import Predicate
from ..kernel.state.catalog import EffectKind, Rule

# What a modifier changes.
ARMOUR_CLASS: Final = 0
ATTACK_ROLL: Final = 1
ATTACKED: Final = 2  # attack rolls against the holder
DAMAGE_ROLL: Final = 3  # of the holder's attacks; `types` gives extra dice a type of their own
HIT_TAKEN: Final = 4  # the same, for attacks on the holder
DAMAGE_TAKEN: Final = 5  # each part of one of `types`, before resistance; negative to reduce
SAVING_THROW: Final = 6
CHECK: Final = 7
INITIATIVE_ROLL: Final = 8
SPEED: Final = 9  # in cells
RESISTANCE: Final = 10  # these three only name `types`
IMMUNITY: Final = 11
VULNERABILITY: Final = 12
COUNTS_AS: Final = 13  # `types` holds the qualities that the holder's attacks gain
FLY_SPEED: Final = 14  # of these four, the best counts: `amount` cells, or AS_ITS_SPEED in `types`
CLIMB_SPEED: Final = 15
SWIM_SPEED: Final = 16
BURROW_SPEED: Final = 17
HOVERING: Final = 18  # these two are flags
SPIDER_CLIMBING: Final = 19
CONDITION_IMMUNITY: Final = 20  # to its `conditions`
STAT_NAMES: Final = [
    "ac",
    "attack",
    "attacked",
    "damage",
    "hit_taken",
    "damage_taken",
    "save",
    "check",
    "initiative",
    "speed",
    "resistance",
    "immunity",
    "vulnerability",
    "counts_as",
    "fly",
    "climb",
    "swim",
    "burrow",
    "hover",
    "spider_climb",
    "condition_immunity",
]
AS_ITS_SPEED: Final = 1
LIFTS: Final = "lifts"  # tags an effect that can take someone off the ground

# A sense, or light that the holder sheds. `which` says what, and `amount` how far.
SIGHT: Final = 40
BLINDSIGHT: Final = 0
DARKVISION: Final = 1
DEVILS_SIGHT: Final = 2  # in any darkness, magical or not
SEE_INVISIBLE: Final = 3
TREMORSENSE: Final = 4
TRUESIGHT: Final = 5
ILLUMINATION: Final = 6  # bright light, then dim light as far again
DIM_LIGHT: Final = 7
SHEDS_SUNLIGHT: Final = 8
LOW_LIGHT_VISION: Final = 9  # these two are flags
OUTLINED: Final = 10  # it gains nothing from being invisible
SIGHT_NAMES: Final = [
    "blindsight, vision aveugle",
    "darkvision, vision dans le noir",
    "devils_sight, vision du diable",
    "see_invisible, détection de l'invisible",
    "tremorsense, perception des vibrations",
    "truesight, vision lucide",
    "illumination, lumière vive",
    "dim_light, lumière faible",
    "sunlight, lumière du soleil",
    "low_light_vision, vision nocturne",
    "outlined, auréolé",
]

# Circumstances of a roll. A modifier applies when all those that it `needs` hold.
MELEE: Final = 1 << 0
RANGED: Final = 1 << 1
ADJACENT: Final = 1 << 2
DISTANT: Final = 1 << 3
BY_WEAPON: Final = 1 << 4
MAGICAL: Final = 1 << 5  # a spell's attack, or a save against a spell
WITH_SOURCE: Final = 1 << 6  # the other creature is the effect's source
WITH_OTHERS: Final = 1 << 7  # it is anyone else
CIRCUMSTANCE_NAMES: Final = [
    "melee",
    "ranged",
    "adjacent",
    "distant",
    "weapon",
    "magical",
    "source",
    "others",
]

# Qualities of an attack, which get it past a defence. They are circumstances too.
QUALITIES: Final = {
    "magical": 1 << 32,  # wider than MAGICAL: a magic weapon has it too
    "silvered": 1 << 33,
    "adamantine": 1 << 34,
    "cold_iron": 1 << 35,
    "good": 1 << 36,
    "evil": 1 << 37,
    "lawful": 1 << 38,
    "chaotic": 1 << 39,
    "epic": 1 << 40,
}
ENCHANTED: Final = 1 << 32
EVERY_QUALITY: Final = 511 << 32

EVERY: Final = -1


class Modifier:
    """`amount`, plus `dice` if any. A negative count of dice is subtracted."""

    def __init__(
        self,
        stat: i64,
        amount: i64 = 0,
        *,
        advantage: i64 = 0,
        dice: Dice | None = None,
        needs: i64 = 0,
        which: i64 = EVERY,
        types: i64 = EVERY,
        stacking: str = "",
    ) -> None:
        self.stat = stat
        self.amount = amount
        self.advantage = advantage  # 1, or -1 for disadvantage
        self.dice = dice
        self.needs = needs
        self.which = which  # the set of saves, or of abilities for a check
        self.types = types  # a set of damage types
        self.stacking = stacking  # of bonuses that share this name, only the best counts
        self.rule: Rule | None = None  # what logs call one that a sheet always has
        self.unless: list[int] = []  # sets of circumstances, any one of which voids it
        self.requires: Predicate | None = None  # its holder is the user
        self.conditions: list[EffectKind] | None = None  # of a save: only against these
        self.skill = ""  # of a check: only with this one
        self.is_narrow = False  # it has either


def qualities_in(words: dict[str, int]) -> i64:
    """Those named among a weapon's tags or a creature's traits."""
    return sum([QUALITIES[word] for word in words if word in QUALITIES and words[word]])
