"""The catalog of SRD 3.5: its state, damage types, saves and rulings."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.book import ACTION, FULL_ACTION
from ..d20.conditions import FIRST_OWN_TRAIT
from ..d20.features import Trait
from ..d20.parts import Weapon
from ..d20.rolls import Roll
from ..d20.ruleset import open_book
from ..d20.sheet import Sheet
from ..kernel.state.catalog import MAIN_TIER, Payer, Rule
from ..kernel.state.fight import Fight

BOOK: Final = open_book(
    [
        "cube",
        "dispel",
        "hidden",
        "lair_action",
        "legendary_action",
        "legendary_resistance",
        "resistance",
        "triggered_power",
    ]
)
BOOK.payers[ACTION] = Payer("standard_action", MAIN_TIER)
BOOK.payers[FULL_ACTION] = Payer("full_round_action", MAIN_TIER)

HELD_SPELL: Final = BOOK.creature_field("held_spell")  # a touch spell's place, plus one

DEAF: Final = 1 << FIRST_OWN_TRAIT + 12  # a trait of conditions, after those of `conditions`

# Marks, cleared as a creature's turn starts.
STEPPED: Final = 1 << 8  # it has taken its 5-foot step
HAS_ATTACKED: Final = 1 << 9
MAY_BREAK_OFF: Final = 1 << 10  # it has made only the first attack of a full attack
FRESH_CHARGE: Final = 1 << 11  # the touch that comes with the casting is still to make
MAINTAINED: Final = 1 << 12
HAS_OVERRUN: Final = 1 << 13
HAS_REACTED: Final = 1 << 14
IN_STRIDE: Final = 1 << 15  # a regular move is the last thing that it did
USED_SHIELD_ARM: Final = 1 << 24  # in an attack, so its buckler gives nothing
HAS_TRADED: Final = 1 << 25  # it has settled its Power Attack and its Combat Expertise
HAS_CLEAVED: Final = 1 << 26
POUNCING: Final = 1 << 27
BEGAN_HOLDING: Final = 1 << 28  # it was in a grapple as its turn started
HAS_RAKED: Final = 1 << 29
HAS_DRAWN: Final = 1 << 30  # with Quick Draw

# Styles of an attack or a casting. Only the first three are chosen.
DEFENSIVELY: Final = 1 << 0
PULLED: Final = 1 << 1
IN_EARNEST: Final = 1 << 2
CHARGING: Final = 1 << 3
FINISHING: Final = 1 << 4
ON_THE_MOVE: Final = 1 << 16  # an opportunity that the target's movement gave
VEILED: Final = 1 << 17  # concealment made it miss
AT_THE_STANDING: Final = 1 << 18  # its target stood until the damage
AWESOME: Final = 1 << 19
AT_AN_IMAGE: Final = 1 << 21
SPRINGING: Final = 1 << 20  # the bits from 24 up are those of `feats.trades`
STYLE_NAMES: Final = ["defensively", "non-lethal", "lethal"]

# Flags of an act.
COMPLETING: Final = 1 << 8  # it was begun a round ago
SPLIT: Final = 1 << 9  # it is begun with a standard action

DAMAGE_TYPES: Final = [
    BOOK.rule("bludgeoning", "Contondant", "damage_type"),
    BOOK.rule("piercing", "Perforant", "damage_type"),
    BOOK.rule("slashing", "Tranchant", "damage_type"),
    BOOK.rule("acid", "Acide", "damage_type"),
    BOOK.rule("cold", "Froid", "damage_type"),
    BOOK.rule("electricity", "Électricité", "damage_type"),
    BOOK.rule("fire", "Feu", "damage_type"),
    BOOK.rule("sonic", "Son", "damage_type"),
    BOOK.rule("force", "Force", "damage_type"),
    BOOK.rule("negative", "Énergie négative", "damage_type", 0, "Negative energy"),
]
BLUDGEONING: Final = 0
PIERCING: Final = 1
SLASHING: Final = 2
ACID: Final = 3
FIRE: Final = 6
FORCE: Final = 8
NEGATIVE: Final = 9

SAVES: Final = [
    BOOK.rule("fortitude", "Vigueur", "save"),
    BOOK.rule("reflex", "Réflexes", "save"),
    BOOK.rule("will", "Volonté", "save"),
]
FORTITUDE: Final = 0
REFLEX: Final = 1
WILL: Final = 2

_SIZE_MODIFIERS: Final = [2, 1, 0, -1, -2, -4, -8]


def size_modifier(category: i64) -> i64:
    """To attack rolls and armour class."""
    return _SIZE_MODIFIERS[category]


def is_crossbow(weapon: Weapon) -> bool:
    return "crossbow" in weapon.tags or "heavy_crossbow" in weapon.tags


def is_reserved(weapon: Weapon) -> bool:
    """It is never wielded: a special attack strikes with it."""
    return len(weapon.tags) > 0 and not _RESERVED.isdisjoint(weapon.tags)


_RESERVED: Final = frozenset(
    ["constrict", "rake", "trample", "powerful_charge", "swarm_attack", "retaliation"]
)

# Whom an action provokes.
NO: Final = 0
YES: Final = 1
ITS_TARGET: Final = 2
FULL_ROUND: Final = "full_round_action"


class Row(Rule):
    """Registers a rule from the table of actions in combat, and whom that action provokes."""

    def __init__(
        self, id: str, french: str, provokes: i64, kind: str = "action", name: str = ""
    ) -> None:
        super().__init__(id, french, kind, 0, name)
        self.provokes = provokes
        self.ruling = ""  # if there is one, it provokes only under it
        self.feat: Trait | None = None  # with it, it provokes nobody and its check gains 4
        self.spares: Trait | None = None  # with it, it only provokes nobody
        BOOK.rules[id] = self

    def improved_by(self, id: str, french: str) -> None:
        self.feat = BOOK.feature(Trait(BOOK.rule(id, french, "feature")))

    def is_mastered_by(self, sheet: Sheet) -> bool:
        return self.feat is not None and self.feat.of(sheet) != 0

    def add_mastery(self, roll: Roll) -> Roll:
        if self.feat is not None and self.is_mastered_by(roll.roller):
            roll.add(self.feat.rule, 4)
        return roll

    def column(self, fight: Fight, option: i64) -> i64:
        return NO if self.ruling and not fight.rules.rulings[self.ruling] else self.provokes
