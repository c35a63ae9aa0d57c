"""The weapon table and the properties that it uses [10-16]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.bits import bit
from ...kernel.state.catalog import Rule
from ..book import BOOK
from .damage_types import ARCANE, BLUDGEONING, PIERCING, SLASHING

MAX_WEAPONS: Final = 16
MAX_SIDES: Final = 100


class Property:
    def __init__(self, rule: Rule, flag: i64) -> None:
        self.rule = rule
        self.flag = flag


PROPERTIES: Final[list[Property]] = []


def _property(id: str, french: str, page: int) -> Property:
    PROPERTIES.append(Property(BOOK.rule(id, french, "property", page), bit(len(PROPERTIES))))
    return PROPERTIES[-1]


FINESSE: Final = _property("finesse", "Finesse", 15)
LIGHT: Final = _property("light", "Légère", 15)
VERSATILE: Final = _property("versatile", "Polyvalente", 15)
TWO_HANDED: Final = _property("two_handed", "Deux mains", 15)
THROWN: Final = _property("thrown", "Lancer", 15)
RANGED: Final = _property("ranged", "Distance", 15)
BRUTE: Final = _property("brute", "Brute", 15)
LIGHT_FIRE: Final = _property("light_fire", "Tir léger", 15)
LOADING: Final = _property("loading", "Recharge", 15)
OFF_HAND: Final = _property("off_hand", "Secondaire", 15)
GUARD: Final = _property("guard", "Garde", 10)
FLUID: Final = _property("fluid", "Fluide", 10)
BRUTALITY: Final = _property("brutality", "Brutalité", 11)
IMPACT: Final = _property("impact", "Impact", 11)
REACH: Final = _property("reach", "Allonge", 11)
OVERHANG: Final = _property("overhang", "Surplomb", 12)
PENETRATING: Final = _property("penetrating", "Perforant", 12)
CATALYST: Final = _property("catalyst", "Catalyseur", 12)
BULWARK: Final = _property("bulwark", "Rempart", 12)
TWIN_STRIKE: Final = _property("twin_strike", "Double Frappe", 13)
COUNTERING: Final = _property("countering", "Contre d'Estoc", 13)
ENTANGLING: Final = _property("entangling", "Entrave", 13)
UNSETTLING: Final = _property("unsettling", "Déstabilisation", 14)


class Weapon:
    """`name` is what its owner calls it; `rule` is its row in the table.

    A weapon with Garde deals slashing or piercing damage, as each attack chooses.
    """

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
        self.reach: i64 = 3 if self.has(REACH) else 0  # 0 for the ordinary reach
        self.bonus: i64 = 0
        self.natural = False  # takes no hand and cannot be lost
        self.suit: i64 = 0  # of a catalyst
        self.suit_bonus: i64 = (2 if self.has(TWO_HANDED) else 1) if self.has(CATALYST) else 0
        self.armour: i64 = 1 if self.has(BULWARK) else 0
        self.parry: i64 = 4 if self.has(BULWARK) else 0

    def has(self, quality: Property) -> bool:
        return self.flags & quality.flag != 0

    def copy(self) -> Weapon:
        qualities = [quality for quality in PROPERTIES if self.has(quality)]
        twin = Weapon(self.rule, self.sides, self.damage_type, qualities, self.range)
        twin.name = self.name
        return twin


def go_together(first: Weapon, second: Weapon) -> bool:
    """Whether one creature can hold both: two Légère weapons, or one that is Secondaire [15]."""
    if first.has(TWO_HANDED) or second.has(TWO_HANDED):
        return False
    if first.has(BULWARK) and second.has(BULWARK):
        return False
    return first.has(OFF_HAND) or second.has(OFF_HAND) or (first.has(LIGHT) and second.has(LIGHT))


WEAPONS: Final[dict[str, Weapon]] = {}


def _row(
    id: str, french: str, sides: i64, damage_type: i64, properties: list[Property], range: i64 = 0
) -> None:
    WEAPONS[id] = Weapon(BOOK.rule(id, french, "weapon", 14), sides, damage_type, properties, range)


_row("dagger", "Dague", 4, SLASHING, [FINESSE, LIGHT, THROWN, GUARD], 10)
_row("shortsword", "Épée courte", 6, SLASHING, [FINESSE, GUARD])
_row("longsword", "Épée longue", 8, SLASHING, [VERSATILE, GUARD])
_row("greatsword", "Espadon", 12, SLASHING, [TWO_HANDED, GUARD])
_row("sickle", "Serpe", 4, SLASHING, [FINESSE, LIGHT, FLUID])
_row("scimitar", "Épée courbe", 6, SLASHING, [FINESSE, LIGHT, FLUID])
_row("katana", "Katana", 10, SLASHING, [FINESSE, TWO_HANDED, FLUID])
_row("great_sabre", "Grand sabre", 12, SLASHING, [TWO_HANDED, FLUID])
_row("handaxe", "Hachette", 6, SLASHING, [LIGHT, THROWN, BRUTALITY], 10)
_row("battleaxe", "Hache d'armes", 8, SLASHING, [VERSATILE, BRUTALITY])
_row("greataxe", "Grande hache", 12, SLASHING, [TWO_HANDED, BRUTALITY])
_row("club", "Gourdin", 4, BLUDGEONING, [BRUTE, IMPACT])
_row("warhammer", "Marteau de guerre", 8, BLUDGEONING, [VERSATILE, IMPACT])
_row("maul", "Grand marteau", 12, BLUDGEONING, [TWO_HANDED, IMPACT])
_row("quarterstaff", "Bâton long", 6, BLUDGEONING, [REACH])
_row("spear", "Lance", 8, PIERCING, [VERSATILE, REACH])
_row("halberd", "Hallebarde", 12, SLASHING, [TWO_HANDED, REACH])
_row("scythe", "Faux", 10, SLASHING, [TWO_HANDED, FLUID, REACH])
_row("twinblade", "Twinblade", 8, SLASHING, [TWO_HANDED, TWIN_STRIKE])
_row("rapier", "Rapière", 8, PIERCING, [FINESSE, COUNTERING])
_row("whip", "Fouet", 6, SLASHING, [FINESSE, REACH, ENTANGLING])
_row("fist_weapons", "Fist weapons", 4, BLUDGEONING, [BRUTE])
_row("flail", "Fléau", 8, PIERCING, [UNSETTLING])
_row("shortbow", "Arc court", 6, PIERCING, [RANGED, TWO_HANDED, OVERHANG], 18)
_row("longbow", "Arc long", 8, PIERCING, [RANGED, TWO_HANDED, OVERHANG], 36)
_row(
    "hand_crossbow",
    "Arbalète de poing",
    4,
    PIERCING,
    [RANGED, BRUTE, LIGHT_FIRE, OFF_HAND, PENETRATING],
    9,
)
_row("crossbow", "Arbalète", 8, PIERCING, [RANGED, TWO_HANDED, PENETRATING], 30)
_row(
    "heavy_crossbow",
    "Arbalète lourde",
    12,
    PIERCING,
    [RANGED, TWO_HANDED, LOADING, PENETRATING],
    30,
)
_row("focus", "Focus", 4, ARCANE, [RANGED, BRUTE, LIGHT_FIRE, OFF_HAND, CATALYST], 18)
_row("staff", "Bâton", 8, ARCANE, [RANGED, TWO_HANDED, CATALYST], 18)
_row("shield", "Bouclier", 4, BLUDGEONING, [BRUTE, OFF_HAND, BULWARK])

UNARMED: Final = Weapon(BOOK.rule("unarmed", "Mains nues", "attack", 13), 4, BLUDGEONING, [BRUTE])

# The rule of a weapon that a file defines from nothing, such as a claw.
CUSTOM_WEAPON: Final = BOOK.rule("custom_weapon", "Arme sur mesure", "attack", 10, "Own weapon")
