"""The catalog of SRD 5.2: damage types, saves, rulings, and the state that its chapters share."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.ruleset import open_book
from ..kernel.state.catalog import Rule
from ..kernel.state.common import ACTIVE, NOBODY, TURNS_COMPLETED
from ..kernel.state.fight import Fight

BOOK: Final = open_book(["nonlethal"])
BOOK.rules["ready"] = Rule("ready", "Intention", "action")

_DAMAGE_TYPES: Final = {
    "acid": "Acide",
    "bludgeoning": "Contondant",
    "cold": "Froid",
    "fire": "Feu",
    "force": "Force",
    "lightning": "Foudre",
    "necrotic": "Nécrotique",
    "piercing": "Perforant",
    "poison": "Poison",
    "psychic": "Psychique",
    "radiant": "Radiant",
    "slashing": "Tranchant",
    "thunder": "Tonnerre",
}
DAMAGE_TYPES: Final = [BOOK.rule(id, name, "damage_type") for id, name in _DAMAGE_TYPES.items()]
ACID: Final = 0
BLUDGEONING: Final = 1
COLD: Final = 2
FIRE: Final = 3
FORCE: Final = 4
LIGHTNING: Final = 5
NECROTIC: Final = 6
PIERCING: Final = 7
POISON: Final = 8
PSYCHIC: Final = 9
RADIANT: Final = 10
SLASHING: Final = 11

_SAVES: Final = {
    "strength": "Force",
    "dexterity": "Dextérité",
    "constitution": "Constitution",
    "intelligence": "Intelligence",
    "wisdom": "Sagesse",
    "charisma": "Charisme",
}
SAVES: Final = [BOOK.rule(f"{id}_save", f"JS {name}", "save") for id, name in _SAVES.items()]

# Marks in DONE, which last until the creature's next turn starts. The martial classes have bits
# 54 to 60.
GRABBED: Final = 1 << 40
JUST_ACTED: Final = 1 << 41
SPRANG: Final = 1 << 47
INTERACTED: Final = 1 << 8
SURGED: Final = 1 << 9
TOOK_MAGIC_ACTION: Final = 1 << 10
ROOTED: Final = 1 << 11
MADE_EXTRA_ATTACK: Final = 1 << 12
CLEAVED: Final = 1 << 13
TOOK_THE_REINS: Final = 1 << 14
CAST_ABOVE_CANTRIP: Final = 1 << 40
QUICKENED: Final = 1 << 41
FREE_METAMAGIC: Final = 1 << 42
HEX_IS_LOOSE: Final = 1 << 45
EVOCATION_OWED: Final = 1 << 43
AFFINITY_OWED: Final = 1 << 44


def _switch(id: str, default: bool, summary: str) -> None:
    BOOK.ruling(id, default, [False, True], "project", summary)


_switch("creature_cover", True, "A creature between the attacker and the target gives half cover.")
_switch("group_initiative", False, "Identical monsters share one Initiative roll.")
_switch("knocking_out", True, "A melee attacker that fells a creature may knock it out instead.")


def unlisted(id: str, french: str = "") -> Rule:
    """The name of a feature that no log mentions."""
    return Rule(id, french or id, "trait")


def this_turn(fight: Fight) -> i64:
    """A number above 0 for each turn, and for each interval between two turns."""
    return 2 * fight.numbers[TURNS_COMPLETED] + (1 if fight.numbers[ACTIVE] == NOBODY else 2)
