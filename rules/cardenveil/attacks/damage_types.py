"""The thirteen damage types [18-20]. A type is its place in DAMAGE_TYPES."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..book import BOOK

BLUDGEONING: Final = 0
SLASHING: Final = 1
PIERCING: Final = 2
PSYCHIC: Final = 3
NECROTIC: Final = 4
RADIANT: Final = 5
FORCE_DAMAGE: Final = 6
ARCANE: Final = 7
FIRE: Final = 8
ICE: Final = 9
WATER: Final = 10
LIGHTNING: Final = 11
TOXIC: Final = 12
NO_TYPE: Final = -1

DAMAGE_TYPES: Final = [
    BOOK.rule("bludgeoning", "Contondant", "damage_type", 19),
    BOOK.rule("slashing", "Tranchant", "damage_type", 19),
    BOOK.rule("piercing", "Perçant", "damage_type", 19),
    BOOK.rule("psychic", "Psychique", "damage_type", 19),
    BOOK.rule("necrotic", "Nécrotique", "damage_type", 19),
    BOOK.rule("radiant", "Radiant", "damage_type", 19),
    BOOK.rule("force", "Force", "damage_type", 19),
    BOOK.rule("arcane", "Arcanique", "damage_type", 19),
    BOOK.rule("fire", "Feu", "damage_type", 20),
    BOOK.rule("ice", "Glace", "damage_type", 20),
    BOOK.rule("water", "Eau", "damage_type", 20),
    BOOK.rule("lightning", "Foudre", "damage_type", 20),
    BOOK.rule("toxic", "Toxique", "damage_type", 20),
]


def is_physical(damage_type: i64) -> bool:
    return damage_type >= BLUDGEONING and damage_type <= PIERCING


def is_elemental(damage_type: i64) -> bool:
    return damage_type >= FIRE
