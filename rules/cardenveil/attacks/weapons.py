"""Weapons, and the properties that say how one is held and which actions it opens [10-16].

The properties that change an attack or a Parade are classes in `properties`.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.bits import bit
from ...kernel.state.catalog import Rule
from ..book import BOOK
from ..characters.stats import AGILITY, FORCE, SPIRIT
from ..features import Feature, hooks_of
from .damage_types import BLUDGEONING

MAX_WEAPONS: Final = 16
MAX_SIDES: Final = 100


class Property(Feature):
    """Its handlers run for a weapon that has it. Making one registers it."""

    def __init__(self, id: str, french: str, page: int, also: str = "") -> None:
        super().__init__(BOOK.rule(id, french, "property", page))
        self.also = also  # other spellings for files
        self.flag = bit(len(PROPERTIES))
        PROPERTIES.append(self)

    def fit(self, weapon: Weapon) -> None:
        """Work into a new weapon what never changes."""

    def style_word(self, weapon: Weapon, styles: i64) -> str:
        """How an option spells out the style that this offers."""
        return ""


class Ranged(Property):
    def fit(self, weapon: Weapon) -> None:
        weapon.stat = AGILITY


class Brute(Property):
    """It never makes a critical, not even a sure one."""

    def fit(self, weapon: Weapon) -> None:
        weapon.no_critical = self.rule


class LongReach(Property):
    """3 m, which widens the control zone; entering the inner one provokes too."""

    def fit(self, weapon: Weapon) -> None:
        weapon.reach = 3


class Catalyst(Property):
    """It strikes with Esprit, and helps the abilities of its suit."""

    def fit(self, weapon: Weapon) -> None:
        weapon.stat, weapon.suit_bonus = SPIRIT, 2 if weapon.has(TWO_HANDED) else 1


PROPERTIES: Final[list[Property]] = []

LIGHT: Final = Property("light", "Légère", 15)
VERSATILE: Final = Property("versatile", "Polyvalente", 15)
TWO_HANDED: Final = Property("two_handed", "Deux mains", 15)
THROWN: Final = Property("thrown", "Lancer", 15)
RANGED: Final = Ranged("ranged", "Distance", 15)
BRUTE: Final = Brute("brute", "Brute", 15)
LIGHT_FIRE: Final = Property("light_fire", "Tir léger", 15)
OFF_HAND: Final = Property("off_hand", "Secondaire", 15)
REACH: Final = LongReach("reach", "Allonge", 11)
CATALYST: Final = Catalyst("catalyst", "Catalyseur", 12)
TWIN_STRIKE: Final = Property("twin_strike", "Double Frappe", 13)
COUNTERING: Final = Property("countering", "Contre d'Estoc", 13)


class Weapon:
    """`name` is what its owner calls it; `rule` is its row in the table."""

    def __init__(
        self, rule: Rule, sides: i64, damage_type: i64, properties: list[Property], range: i64 = 0
    ) -> None:
        self.rule = rule
        self.name = rule.name
        self.sides = sides
        self.two_handed_sides = sides + 2  # with Polyvalente
        self.damage_type = damage_type
        self.flags: i64 = 0
        for each in properties:
            self.flags |= each.flag
        self.range = range  # of a shot or a throw
        self.reach: i64 = 0  # 0 for the ordinary reach
        self.bonus: i64 = 0
        self.conjured = False  # it is not carried, but summoned
        self.perfection: i64 = 0
        self.natural = False  # takes no hand and cannot be lost
        self.suit: i64 = 0  # of a catalyst
        self.suit_bonus: i64 = 0
        self.shield: Rule | None = None  # by which it is one
        self.armour: i64 = 0  # these two of a shield
        self.parry: i64 = 0
        self.stat: i64 = FORCE  # that it strikes with
        self.is_agile = False  # Agilité replaces Force, if it is no lower
        self.no_critical: Rule | None = None  # by which it makes none
        self.critical_dice: i64 = 1  # in each reroll
        self.piercing: Rule | None = None  # by which it ignores armour and halves Parade
        self.properties = [each for each in PROPERTIES if each in properties]
        self.on = hooks_of(tuple(self.properties))
        for each in self.properties:
            each.fit(self)

    def has(self, quality: Property) -> bool:
        return self.flags & quality.flag != 0

    def gain(self, quality: Property) -> None:
        self._refit(self.flags | quality.flag)
        quality.fit(self)

    def lose(self, quality: Property) -> None:
        """One that left nothing behind as it was fitted."""
        self._refit(self.flags & ~quality.flag)

    def _refit(self, flags: i64) -> None:
        self.flags = flags
        self.properties = [each for each in PROPERTIES if flags & each.flag]
        self.on = hooks_of(tuple(self.properties))

    def copy(self) -> Weapon:
        twin = Weapon(self.rule, self.sides, self.damage_type, self.properties, self.range)
        twin.name = self.name
        return twin


def go_together(first: Weapon, second: Weapon) -> bool:
    """Whether one creature can hold both: two Légère weapons, or one that is Secondaire [15]."""
    if first.has(TWO_HANDED) or second.has(TWO_HANDED):
        return False
    if first.shield is not None and second.shield is not None:
        return False
    return first.has(OFF_HAND) or second.has(OFF_HAND) or (first.has(LIGHT) and second.has(LIGHT))


UNARMED: Final = Weapon(BOOK.rule("unarmed", "Mains nues", "attack", 13), 4, BLUDGEONING, [BRUTE])

# The rule of a weapon that a file defines from nothing, such as a claw.
CUSTOM_WEAPON: Final = BOOK.rule("custom_weapon", "Arme sur mesure", "attack", 10, "Own weapon")
