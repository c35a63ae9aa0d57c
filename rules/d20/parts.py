"""Weapons and powers as data, composed from a few primitives.

Distances are in cells. Every number is final: whoever builds a sheet works in its owner's
modifiers, level, attack bonus and save DC. `tags` hold what only one ruleset reads, a flag as 1.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, TypeVar

from mypy_extensions import i64

from ..kernel.dice import Dice
from ..kernel.powers import BasePower
from ..kernel.predicates import Predicate
from ..kernel.space.areas import Shape
from ..kernel.state.catalog import Rule
from .outcomes.outcome import Outcome as Outcome

if TYPE_CHECKING:
    from .powers.manners import Manner

NO_TYPE: Final = -1

AnyOutcome = TypeVar("AnyOutcome", bound=Outcome)


class Amount:
    """Dice of damage or healing. A type is a place in the ruleset's `damage_types`."""

    def __init__(self, dice: Dice, damage_type: i64 = NO_TYPE) -> None:
        self.dice = dice
        self.damage_type = damage_type
        self.per_level: Dice | None = None  # added for each slot level above the power's own
        self.extra = False  # bonus dice, which a critical's multiplier leaves alone

    def upcast(self, levels: i64) -> Amount:
        """As bonus dice, with the levels worked in; `per_level` must use the same die."""
        dice, more = self.dice, self.per_level
        if more is not None:
            dice = Dice(
                dice.count + more.count * levels, dice.sides, dice.bonus + more.bonus * levels
            )
        amount = Amount(dice, self.damage_type)
        amount.extra = True
        return amount


class Weapon:
    """Anything that makes an attack roll: a weapon, a natural attack, a spell's ray."""

    def __init__(self, name: str, to_hit: i64, damage: list[Amount]) -> None:
        self.name = name
        self.rule = Rule(name, name, "weapon", 0, name)
        self.to_hit = to_hit
        self.damage = damage
        self.reach: i64 = 1  # 0 if it cannot be used in melee
        self.least_reach: i64 = 0  # 2 for a polearm that cannot strike an adjacent creature
        self.range: i64 = 0  # normal range or range increment; 0 if it is not shot or thrown
        self.long_range: i64 = 0  # the farthest that it carries; at least `range`
        self.critical_from: i64 = 20
        self.critical_multiplier: i64 = 2
        self.other_types: list[int] = []  # that the attacker may give the first part instead
        self.riders: list[Outcome] = []  # on a hit, after the damage
        self.requires: Predicate | None = None  # of whoever it is aimed at
        self.nonlethal = False
        self.natural = False
        self.unarmed = False
        self.given = False  # by the book, to one whose sheet lists no bare hands
        self.spell = False
        self.enhancement: i64 = 0  # of a magic weapon; its rolls already count it
        self.qualities: i64 = 0  # worked out with the scenario: see `modifiers.QUALITIES`
        self.tags: dict[str, int] = {}

    def is_held(self) -> bool:
        """Whether it is an object, which can be drawn and dropped."""
        return not (self.natural or self.unarmed or self.spell)


def bare_hands(name: str, to_hit: i64, dice: Dice, damage_type: i64) -> Weapon:
    weapon = Weapon(name, to_hit, [Amount(dice, damage_type)])
    weapon.unarmed = weapon.given = True
    return weapon


# What ends a duration of `rounds`. With 0 rounds, SOURCE_ENDS is the end of the present turn.
SOURCE_STARTS: Final = 0
SOURCE_ENDS: Final = 1
HOLDER_STARTS: Final = 2
HOLDER_ENDS: Final = 3
FOREVER: Final = -1  # or for as long as concentration lasts

# When a zone or an inflicted effect applies its `outcomes`, and when a save is repeated. A set.
ON_ENTERING: Final = 1 << 0
ON_TURN_START: Final = 1 << 1
ON_TURN_END: Final = 1 << 2
ON_DAMAGE: Final = 1 << 3
ON_ATTACKING: Final = 1 << 4  # these three only in `ends`
ON_ATTACKED: Final = 1 << 5
ON_CASTING: Final = 1 << 6
ON_HARMING: Final = 1 << 12  # its holder deals damage; this and the next three only in `ends`
ON_BETRAYAL: Final = 1 << 13  # its holder takes damage from the side of its source
ON_BARED: Final = 1 << 14  # damage leaves its holder no temporary hit points
ON_DISABLED: Final = 1 << 15  # its holder can no longer act
ON_SOURCE_DISABLED: Final = 1 << 30  # nor its source; also only in `ends`
ON_APPEARING: Final = 1 << 16  # from here on, only for a zone
ON_MOVING: Final = 1 << 17  # any step that ends in it
ON_USER_START: Final = 1 << 18  # of its source's turn, it strikes all that it holds
ON_USER_END: Final = 1 << 19
ON_ENDING: Final = 1 << 20


# Uses. The first seven are also the payers of the same name.
AS_FREE_ACTION: Final = 0
AS_ACTION: Final = 1  # standard, or « principale »
AS_BONUS_ACTION: Final = 2  # swift
AS_REACTION: Final = 3  # needs a trigger
AS_MOVE_ACTION: Final = 4
AS_FULL_ACTION: Final = 5  # full-round, or « limitée »
AS_LEGENDARY_ACTION: Final = 6
AS_LAIR_ACTION: Final = 8
AS_HAZARD: Final = 9  # on `cells`, as round `first_round` starts, then every `period` rounds
AS_AUTOMATIC: Final = 10  # nobody chooses it; needs a trigger

# Triggers. A power with one is offered only then, whatever pays for it. Aimed at an enemy it falls
# on the other party; aimed at an ally, on the one under attack.
NO_TRIGGER: Final = 0
WHEN_ATTACKED: Final = 1  # at declaration
WHEN_ALLY_ATTACKED: Final = 2
WHEN_HIT: Final = 3  # before damage; armour class is then compared again
WHEN_ALLY_HIT: Final = 4
WHEN_HITTING: Final = 5  # the user's own hit; its damage joins the blow
WHEN_DAMAGED: Final = 6
WHEN_ENEMY_CASTS: Final = 7
WHEN_ENEMY_LEAVES: Final = 8
WHEN_SAVE_FAILS: Final = 9
# These are occasions: what set one off is over by the time that it is answered.
AT_TURN_START: Final = 10
AT_TURN_END: Final = 11
WHEN_SLAIN: Final = 12
WHEN_MISSING: Final = 13
WHEN_MISSED: Final = 14
WHEN_CRITICAL: Final = 15
WHEN_FELLING: Final = 16
WHEN_JOINING: Final = 17
AT_OTHER_START: Final = 24  # from here to WHEN_DEFLECTING, see `powers.watching`
AT_ANY_TURN_END: Final = 25
WHEN_OTHER_MOVED: Final = 26
WHEN_WOUNDING: Final = 27
WHEN_DEFLECTING: Final = 28
WHEN_UNHARMED: Final = 29  # by damage that its defences bring to nothing
# These change a d20 test that has been seen: see `round.second_chances`.
WHEN_FAILING: Final = 40
WHEN_ALLY_FAILS: Final = 41  # or the user
WHEN_ENEMY_SUCCEEDS: Final = 42
WHEN_ALLY_FALLS: Final = 50  # or the user, just before it lands


class Power(BasePower):
    """A spell, a feature, a breath, a potion: anything used that is not a plain attack."""

    def __init__(self, name: str, use: i64, outcomes: list[Outcome]) -> None:
        super().__init__(name, use)
        self.rule = Rule(name, name, "power", 0, name)
        tail = name.rpartition(": ")[2]
        self.family = tail if tail[:1].isupper() else name  # a wand's spell is still that spell
        self.outcomes = outcomes
        self.range: i64 = 1
        self.shape: Shape | None = None  # see `shapes.shape`
        self.area_per_level: i64 = 0
        self.at_most: i64 = 0  # of those in its area; 0 for all
        self.merged = False  # its `count` of areas are one: nobody is caught twice
        self.from_zone = False  # its range starts at the zone of the power that granted it
        self.count: i64 = 1  # times that it is aimed and resolved: targets, rays or darts
        self.count_per_level: i64 = 0
        self.chain: i64 = 0  # how near to its first target the others must be, if it matters
        self.leaps = False  # that is measured from the last instead, and it goes on only if LEAPT
        self.distinct = True  # each time at another creature

        self.spell = False
        self.level: i64 = 0
        self.concentration_up_to: i64 = 9  # the highest slot with which it needs it
        self.slotted = False  # spends a slot of its level or above
        self.once_per_round = False  # until the start of its user's next turn
        self.once_per_turn = False  # anyone's
        self.pool = ""  # one of its user's, from which it takes `points`

        self.trigger: i64 = NO_TRIGGER
        self.needs: i64 = 0  # circumstances of the attack that triggers it, such as MELEE
        self.requires: Predicate | None = None  # of its user, or at the moment of its trigger
        self.requires_of_target: Predicate | None = None
        self.first_round: i64 = 1
        self.granted_by: Outcome | None = None  # it can be used only under the effect of this
        self.waits = False  # and then not in the turn in which that effect began
        self.tags: dict[str, int] = {}
        # Worked out with the scenario.
        self.manners: list[Manner] = []  # that its user picks from, if it has a choice
        self.moves_first = False  # it opens with a move or a teleport, and is aimed from there
        self.stamp: i64 = 0  # the field that says when it was last used, if it needs one
        self.bars = False  # it raises a wall that stops a walk
        self.body: i64 = 0  # the side of the thing that it puts, or moves, in a free space
        self.is_upheld = False  # what it lays hangs on the concentration of the one that grants it
        self.is_choosy = False  # see CHOOSY
        self.cast_at: i64 = 0  # its tag of that name, if it takes no slot
        self.scales = False  # gains from a higher slot
        self.qualities: i64 = 0  # of its damage, as for a weapon

    def needs_concentration(self, levels: i64) -> bool:
        """When cast that many levels above its own."""
        return self.concentration and self.level + levels <= self.concentration_up_to

    def is_cast(self) -> bool:
        """What a spell grants is as magical as the spell, but using it is no new casting."""
        return self.spell and self.granted_by is None

    def is_stamped(self) -> bool:
        """Whether counting its uses does not tell if it may be used again."""
        return self.once_per_turn or (self.once_per_round and self.uses > 0)

    def first(self, kind: type[AnyOutcome]) -> AnyOutcome | None:
        """Of exactly that class, among its outermost outcomes."""
        for outcome in self.outcomes:
            if type(outcome) is kind:
                return outcome
        return None


class Precast:
    """One of a sheet's powers, used before the fight. `targets` are indices, by preference."""

    def __init__(self, item: i64, slot: i64, targets: list[int]) -> None:
        self.item = item
        self.slot = slot
        self.targets = targets
        self.cell: i64 = -1  # where it is aimed, if not at its user


class Swing:
    """One attack of a routine: any one of these weapons or powers, by their place on the sheet."""

    def __init__(self, weapons: list[int], powers: list[int], bonus: i64 = 0) -> None:
        self.weapons = weapons
        self.powers = powers
        self.bonus = bonus  # to hit, such as -5 for a second iterative attack
        self.tags: dict[str, int] = {}


class Routine:
    """Several attacks for one action: a multiattack, Extra Attack, a full attack, two weapons.

    `use` pays for the first swing. The others are then free, until the turn ends.
    """

    def __init__(self, use: i64, swings: list[Swing]) -> None:
        self.use = use
        self.swings = swings
