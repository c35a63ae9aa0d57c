"""Conditions. Most are only traits and modifiers; the classes hold what the others add."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.attacks.attack import Attack
from ..d20.book import ACTION, REACTION
from ..d20.conditions import (
    CANNOT_ACT,
    CANNOT_MOVE,
    CANNOT_REACT,
    CANNOT_SEE,
    EXPOSED,
    FIRST_OWN_TRAIT,
    HALF_SPEED,
    LYING,
    RESTRICTED,
    UNSEEN,
    Condition,
    condition,
)
from ..d20.features import Feature, While
from ..d20.lasting import inflict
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
    Modifier,
)
from ..d20.parts import Power, Weapon
from ..d20.rolls import Roll
from ..d20.sheet import Sheet
from ..kernel.space.paths import SWIMS
from ..kernel.state.common import BENEFICIAL, HARMFUL
from ..kernel.state.effects import detach
from ..kernel.state.fight import Fight
from .attacks.sight import is_invisible_to
from .book import BOOK, DEAF, REFLEX, is_crossbow

OFF_GUARD: Final = 1 << FIRST_OWN_TRAIT  # no Dexterity or dodge bonus to armour class
HELPLESS: Final = OFF_GUARD << 1
ONE_ACTION: Final = OFF_GUARD << 2  # a standard action or a move action, not both
NO_THREAT: Final = OFF_GUARD << 3
MUTE: Final = OFF_GUARD << 4
IN_GRAPPLE: Final = OFF_GUARD << 5
FLEEING: Final = OFF_GUARD << 6
INSIDE: Final = OFF_GUARD << 7  # another creature
OVERBEARING: Final = OFF_GUARD << 8  # it walks over smaller creatures
HAMPERED: Final = OFF_GUARD << 9  # it can neither run nor charge
BLURRY: Final = OFF_GUARD << 10  # these two give concealment, and total concealment
ELSEWHERE: Final = OFF_GUARD << 11

# Lapses of a defender's guard. The first two deny it its Dexterity bonus.
UNPREPARED: Final = 1
OVERCOME: Final = 2
ALERTED: Final = 4  # it would have been unprepared

_OPEN: Final = HARMFUL | OFF_GUARD | EXPOSED
AT_MERCY: Final = _OPEN | CANNOT_ACT | CANNOT_MOVE | HELPLESS


def effect_kind(id: str, french: str, traits: i64 = 0, armour: i64 = 0) -> Condition:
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
condition(BOOK, "blinded", "Aveuglé", _OPEN | CANNOT_SEE | HALF_SPEED, [Modifier(ARMOUR_CLASS, -2)])
DEAFENED: Final = condition(
    BOOK, "deafened", "Assourdi", HARMFUL | DEAF, [Modifier(INITIATIVE_ROLL, -4)]
)
SILENCED: Final = condition(BOOK, "silenced", "Réduit au silence", HARMFUL | MUTE | DEAF)
SHAKEN: Final = condition(BOOK, "shaken", "Secoué", HARMFUL, _penalties())
condition(
    BOOK,
    "sickened",
    "Fiévreux",
    HARMFUL,
    [*_penalties(), Modifier(DAMAGE_ROLL, -2, needs=BY_WEAPON)],
)
condition(BOOK, "stunned", "Étourdi", _OPEN | CANNOT_ACT, [Modifier(ARMOUR_CLASS, -2)])
COWERING: Final = condition(
    BOOK, "cowering", "Recroquevillé", _OPEN | CANNOT_ACT, [Modifier(ARMOUR_CLASS, -2)]
)
condition(BOOK, "paralysed", "Paralysé", AT_MERCY)
ASLEEP: Final = condition(BOOK, "asleep", "Endormi", AT_MERCY)
ASLEEP.brings = [PRONE]
CALMED: Final = condition(BOOK, "calmed", "Apaisé", HARMFUL | NO_THREAT)
INVISIBLE: Final = condition(BOOK, "invisible", "Invisible", BENEFICIAL | UNSEEN)
WATER_WALKING: Final = condition(BOOK, "water_walking", "Marche sur l'onde", BENEFICIAL)


condition(BOOK, "dazed", "Hébété", HARMFUL | CANNOT_ACT)
NAUSEATED: Final = condition(
    BOOK, "nauseated", "Nauséeux", HARMFUL | ONE_ACTION | NO_THREAT | CANNOT_REACT
)
PANICKED: Final = condition(
    BOOK, "panicked", "Paniqué", HARMFUL | FLEEING | RESTRICTED | NO_THREAT, _penalties()
)
PETRIFIED: Final = condition(BOOK, "petrified", "Pétrifié", AT_MERCY)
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


def is_helpless(fight: Fight, creature: Sheet) -> bool:
    return not fight.is_standing(creature) or fight.has_trait(creature, HELPLESS)


def is_unliving(creature: Sheet) -> bool:
    """Destroyed at 0 hit points, and immune to critical hits and to non-lethal damage."""
    return creature.trait("undead") != 0 or creature.trait("construct") != 0


def has_vitals(creature: Sheet) -> bool:
    """Critical hits, sneak attacks and the coup de grâce need them."""
    return not is_unliving(creature) and not creature.trait("immune_to_critical_hits")


def is_solid(creature: Sheet) -> bool:
    """It can trip, grapple and push, and be so treated."""
    return not creature.trait("incorporeal") and not creature.trait("swarm")


def takes_no_room(fight: Fight, creature: Sheet) -> bool:
    """Another creature may stand in its square."""
    if is_helpless(fight, creature) or fight.has_trait(creature, INSIDE):
        return True
    return creature.size > 1 and creature.trait("swarm") != 0


class Unready(Feature):
    """Those who start the fight are flat-footed, until their first turn."""

    def join(self, fight: Fight, creature: Sheet) -> None:
        if creature.arrives == 0:
            inflict(fight, FLAT_FOOTED, creature, creature)


class FlatFooted(While):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        detach(fight, creature, FLAT_FOOTED)

    def has_had_a_turn(self, fight: Fight, creature: Sheet) -> None:
        detach(fight, creature, FLAT_FOOTED)

    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        return i64(0) if cost == REACTION else payers

    def shape_lapses(self, fight: Fight, attack: Attack, lapses: i64) -> i64:
        return lapses | UNPREPARED


class Prone(While):
    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return weapon.reach > 0 or is_crossbow(weapon)


class Calmed(While):
    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return fight.has_trait(actor, IN_GRAPPLE)  # it still struggles with one that holds it

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return not power.hostile


class Invisible(While):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if not fight.has_trait(attack.target, CANNOT_SEE):
            if is_invisible_to(fight, attack.target, attack.attacker):
                roll.add(self.rule, 2)

    def catches_off_guard(self, fight: Fight, attack: Attack) -> i64:
        return UNPREPARED if is_invisible_to(fight, attack.target, attack.attacker) else 0


class WaterWalking(While):
    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | SWIMS


class Nauseated(While):
    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        return i64(0) if cost == ACTION else payers


BOOK.feature(Unready(FLAT_FOOTED.rule))
BOOK.feature(FlatFooted(FLAT_FOOTED))
BOOK.feature(Prone(PRONE))
BOOK.feature(Calmed(CALMED))
BOOK.feature(Invisible(INVISIBLE))
BOOK.feature(WaterWalking(WATER_WALKING))
BOOK.feature(Nauseated(NAUSEATED))
