"""What elementals draw from their element, and bodies that hurt whoever strikes them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import Harm, Wound
from ...d20.features import Tag, Trait
from ...d20.rolls import Roll, Sum
from ...d20.sheet import Sheet
from ...d20.space.senses import is_in_water
from ...kernel.space.grid import ROCK
from ...kernel.space.paths import BORES
from ...kernel.state.common import ACTIVE, ALTITUDE
from ...kernel.state.fight import Fight
from ..attacks.manoeuvres import BULL_RUSH
from ..attacks.unarmed import is_bodily
from ..book import BOOK
from .landing import land_with

_AIR: Final = 0
_EARTH: Final = 1
_WATER: Final = 2


def _medium(fight: Fight, creature: Sheet) -> i64:
    if fight.get(creature, ALTITUDE) > 0:
        return _AIR
    return _WATER if is_in_water(fight, creature) else _EARTH


class Mastery(Trait):
    """A bonus to its attack and damage rolls that depends on where the two of them are."""

    def bonus(self, own: i64, other: i64) -> i64:
        return 0

    def _of_attack(self, fight: Fight, attack: Attack) -> i64:
        return self.bonus(_medium(fight, attack.attacker), _medium(fight, attack.target))

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        roll.add(self.rule, self._of_attack(fight, attack))

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        bonus.add(self.rule, self._of_attack(fight, attack))


class EarthMastery(Mastery):
    def bonus(self, own: i64, other: i64) -> i64:
        return -4 if other != _EARTH else 1 if own == _EARTH else 0


class WaterMastery(Mastery):
    def bonus(self, own: i64, other: i64) -> i64:
        return -4 if own == _EARTH or other == _EARTH else 1 if own == other == _WATER else 0


class AirMastery(Trait):
    """An airborne attacker is at -1 to hit it, and deals 1 less."""

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if _medium(fight, attack.attacker) == _AIR:
            armour.add(self.rule, 1)

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        if wound.attack is not None and harm is wound.harms[0] and harm.amount() > 1:
            if _medium(fight, wound.source) == _AIR:
                harm.become(self.rule, harm.amount() - 1)


class Push(Trait):
    """Its bull rush provokes nobody, and has earth mastery's modifier for where it stands."""

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        if roll.rule is BULL_RUSH and fight.numbers[ACTIVE] == roll.roller.index:
            roll.add(self.rule, 1 if _medium(fight, roll.roller) == _EARTH else -4)


class EarthGlide(Trait):
    """It burrows at its land speed, in rock too."""

    def equip(self, sheet: Sheet) -> None:
        sheet.burrow_speed = sheet.burrow_speed or sheet.speed

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | BORES

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        if fight.get(mover, ALTITUDE) < 0 and fight.grid.terrain[fight.cell(mover)] & ROCK:
            fight.log("note", self.rule, mover)


class Retaliation(Tag):
    """The attack so tagged lands on whoever hits it unarmed or with a natural weapon."""

    def after_attacked(self, fight: Fight, attack: Attack) -> None:
        if attack.hit and attack.melee and is_bodily(attack.weapon):
            land_with(fight, self.rule, attack.target, attack.attacker)


BOOK.feature(EarthMastery(BOOK.rule("earth_mastery", "Maîtrise de la terre", "feature")))
BOOK.feature(WaterMastery(BOOK.rule("water_mastery", "Maîtrise de l'eau", "feature")))
BOOK.feature(AirMastery(BOOK.rule("air_mastery", "Maîtrise de l'air", "feature")))
BULL_RUSH.spares = BOOK.feature(Push(BOOK.rule("push", "Poussée", "feature")))
BOOK.feature(EarthGlide(BOOK.rule("earth_glide", "Nage dans la terre", "feature")))
BOOK.feature(Retaliation(BOOK.rule("retaliation", "Corps blessant", "feature")))
