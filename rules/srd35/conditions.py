"""Conditions, and the stances that last for a round."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.conditions import (
    CANNOT_ACT,
    CANNOT_MOVE,
    CANNOT_REACT,
    CANNOT_SEE,
    EXPOSED,
    FIRST_OWN_TRAIT,
    HALF_SPEED,
    HELD_BY_SOURCE,
    LYING,
    RESTRICTED,
    TIED_TO_SOURCE,
    UNSEEN,
    Condition,
    condition,
)
from ..d20.modifiers import (
    ARMOUR_CLASS,
    ATTACK_ROLL,
    BY_WEAPON,
    CHECK,
    DAMAGE_ROLL,
    INITIATIVE_ROLL,
    MELEE,
    RANGED,
    SAVING_THROW,
    WITH_OTHERS,
    Modifier,
)
from ..d20.sheet import Sheet
from ..kernel.state.common import BENEFICIAL, HARMFUL
from ..kernel.state.fight import Fight
from .book import BOOK, REFLEX

OFF_GUARD: Final = 1 << FIRST_OWN_TRAIT  # no Dexterity or dodge bonus to armour class
HELPLESS: Final = OFF_GUARD << 1
ONE_ACTION: Final = OFF_GUARD << 2  # a standard action or a move action, not both
NO_THREAT: Final = OFF_GUARD << 3
MUTE: Final = OFF_GUARD << 4
IN_GRAPPLE: Final = OFF_GUARD << 5
FLEEING: Final = OFF_GUARD << 6
PEACEFUL: Final = OFF_GUARD << 7
ONLY_MOVES: Final = OFF_GUARD << 8

_OPEN: Final = HARMFUL | OFF_GUARD | EXPOSED
_AT_MERCY: Final = _OPEN | CANNOT_ACT | CANNOT_MOVE | HELPLESS


def _effect(id: str, french: str, traits: i64 = 0, armour: i64 = 0) -> Condition:
    modifiers = [Modifier(ARMOUR_CLASS, armour)] if armour else None
    return condition(BOOK, id, french, traits, modifiers, "effect")


def _penalties() -> list[Modifier]:
    return [Modifier(ATTACK_ROLL, -2), Modifier(SAVING_THROW, -2), Modifier(CHECK, -2)]


FLAT_FOOTED: Final = condition(BOOK, "flat_footed", "Pris au dépourvu", HARMFUL | EXPOSED)
PRONE: Final = condition(
    BOOK,
    "prone",
    "À terre",
    HARMFUL | LYING,
    [
        Modifier(ATTACK_ROLL, -4, needs=MELEE),
        Modifier(ARMOUR_CLASS, -4, needs=MELEE),
        Modifier(ARMOUR_CLASS, 4, needs=RANGED),
    ],
)
BLINDED: Final = condition(
    BOOK, "blinded", "Aveuglé", _OPEN | CANNOT_SEE | HALF_SPEED, [Modifier(ARMOUR_CLASS, -2)]
)
DEAFENED: Final = condition(BOOK, "deafened", "Assourdi", HARMFUL, [Modifier(INITIATIVE_ROLL, -4)])
SILENCED: Final = condition(BOOK, "silenced", "Réduit au silence", HARMFUL | MUTE)
SHAKEN: Final = condition(BOOK, "shaken", "Secoué", HARMFUL, _penalties())
SICKENED: Final = condition(
    BOOK,
    "sickened",
    "Fiévreux",
    HARMFUL,
    [*_penalties(), Modifier(DAMAGE_ROLL, -2, needs=BY_WEAPON)],
)
STUNNED: Final = condition(
    BOOK, "stunned", "Étourdi", _OPEN | CANNOT_ACT, [Modifier(ARMOUR_CLASS, -2)]
)
COWERING: Final = condition(
    BOOK, "cowering", "Recroquevillé", _OPEN | CANNOT_ACT, [Modifier(ARMOUR_CLASS, -2)]
)
PARALYSED: Final = condition(BOOK, "paralysed", "Paralysé", _AT_MERCY)
ASLEEP: Final = condition(BOOK, "asleep", "Endormi", _AT_MERCY)
ASLEEP.brings = [PRONE]
CALMED: Final = condition(BOOK, "calmed", "Apaisé", HARMFUL | PEACEFUL | NO_THREAT)
INVISIBLE: Final = condition(BOOK, "invisible", "Invisible", BENEFICIAL | UNSEEN)
WATER_WALKING: Final = condition(BOOK, "water_walking", "Marche sur l'onde", BENEFICIAL)

DISABLED: Final = _effect("disabled", "Hors de combat", HARMFUL | ONE_ACTION | HALF_SPEED)
STAGGERED: Final = _effect("staggered", "Chancelant", HARMFUL | ONE_ACTION)
DYING: Final = _effect("dying", "Mourant", HARMFUL)
GRAPPLING: Final = _effect(
    "grappling", "En lutte", HARMFUL | IN_GRAPPLE | CANNOT_MOVE | NO_THREAT | TIED_TO_SOURCE
)
PINNED: Final = _effect("pinned", "Immobilisé", HARMFUL | HELD_BY_SOURCE | MUTE | EXPOSED)
PINNED.modifiers = [Modifier(ARMOUR_CLASS, -4, needs=WITH_OTHERS)]
TURNED: Final = _effect("turned", "Repoussé", HARMFUL | FLEEING | RESTRICTED | NO_THREAT)

DEFENSIVE: Final = _effect("fighting_defensively", "Combat sur la défensive")
DEFENDING: Final = _effect("defending", "En défense totale", BENEFICIAL | CANNOT_REACT)
RECKLESS: Final = _effect("charging", "En charge", 0, -2)
RUNNING: Final = _effect("running", "En pleine course", OFF_GUARD | EXPOSED)
AIDED: Final = _effect("aided", "Aidé", BENEFICIAL | TIED_TO_SOURCE)
FEINTING: Final = _effect("feinting", "Feinte réussie", BENEFICIAL)
HOLDING: Final = _effect("held_charge", "Sort de contact retenu", BENEFICIAL)
INCANTING: Final = _effect("long_casting", "Incantation de 1 round", NO_THREAT)
UNDERWAY: Final = _effect("underway", "Action complexe commencée")
RECEPTIVE: Final = _effect("resistance_lowered", "Résistance à la magie abaissée")
DENTED: Final = _effect("damaged_gear", "Équipement endommagé")
BROKEN: Final = _effect("broken_gear", "Équipement détruit", HARMFUL)

DAZED: Final = condition(BOOK, "dazed", "Hébété", HARMFUL | CANNOT_ACT)
NAUSEATED: Final = condition(
    BOOK, "nauseated", "Nauséeux", HARMFUL | ONE_ACTION | ONLY_MOVES | NO_THREAT | CANNOT_REACT
)
PANICKED: Final = condition(
    BOOK, "panicked", "Paniqué", HARMFUL | FLEEING | RESTRICTED | NO_THREAT, _penalties()
)
PETRIFIED: Final = condition(BOOK, "petrified", "Pétrifié", _AT_MERCY)
SLOWED: Final = condition(
    BOOK,
    "slowed",
    "Ralenti",
    HARMFUL | ONE_ACTION | HALF_SPEED,
    [
        Modifier(ATTACK_ROLL, -1),
        Modifier(ARMOUR_CLASS, -1),
        Modifier(SAVING_THROW, -1, which=1 << REFLEX),
    ],
)
INURED: Final = _effect("inured", "Immunisé pour la journée")
WAITING: Final = _effect("catching_breath", "Reprend son souffle")


def is_helpless(fight: Fight, creature: Sheet) -> bool:
    return not fight.is_standing(creature) or fight.has_trait(creature, HELPLESS)


def is_unliving(creature: Sheet) -> bool:
    """Destroyed at 0 hit points, and immune to critical hits and to non-lethal damage."""
    return creature.trait("undead") != 0 or creature.trait("construct") != 0
