"""The weapon table [14]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..book import BOOK
from .damage_types import ARCANE, BLUDGEONING, PIERCING, SLASHING
from .properties import (
    BRUTALITY,
    BULWARK,
    ENTANGLING,
    FINESSE,
    FLUID,
    GUARD,
    IMPACT,
    LOADING,
    OVERHANG,
    PENETRATING,
    UNSETTLING,
)
from .weapons import (
    BRUTE,
    CATALYST,
    COUNTERING,
    LIGHT,
    LIGHT_FIRE,
    OFF_HAND,
    RANGED,
    REACH,
    THROWN,
    TWIN_STRIKE,
    TWO_HANDED,
    VERSATILE,
    Property,
    Weapon,
)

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
