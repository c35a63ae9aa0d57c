"""Unarmed strikes, with and without training."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.features import Feature, Trait
from ...d20.parts import Weapon, bare_hands
from ...d20.rolls import Roll
from ...d20.sheet import STRENGTH, Sheet
from ...kernel.dice import Dice
from ...kernel.state.fight import Fight
from ..book import BLUDGEONING, BOOK, HELD_SPELL, ITS_TARGET, Row, is_reserved, size_modifier

UNARMED_ATTACK: Final = Row("unarmed_attack", "Attaque à mains nues", ITS_TARGET)
_FISTS: Final = [(0, 0), (1, 2), (1, 3), (1, 4), (1, 6), (1, 8), (2, 6)]  # by size


def melee_bonus(sheet: Sheet) -> i64:
    return sheet.trait("base_attack") + sheet.modifier(STRENGTH) + size_modifier(sheet.category)


def is_bodily(weapon: Weapon) -> bool:
    return weapon.unarmed or weapon.natural


def _is_a_limb(weapon: Weapon) -> bool:
    return is_bodily(weapon) and not is_reserved(weapon)


def bodily_weapon(sheet: Sheet) -> Weapon:
    return next(weapon for weapon in sheet.weapons if _is_a_limb(weapon))


def is_light(weapon: Weapon) -> bool:
    return is_bodily(weapon) or "light" in weapon.tags


class ImprovedUnarmedStrike(Trait):
    """It counts as armed, and deals lethal damage or not, as it likes."""

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.weapon.unarmed:
            roll.bonus.note(self.rule)


_TRAINING: Final = BOOK.rule("improved_unarmed_strike", "Science du combat à mains nues", "feature")
_TRAINED: Final = BOOK.feature(ImprovedUnarmedStrike(_TRAINING))


def is_untrained(attacker: Sheet, weapon: Weapon) -> bool:
    return weapon.unarmed and not _TRAINED.of(attacker)


class UnarmedAttack(Feature):
    def equip(self, sheet: Sheet) -> None:
        """One without natural weapons has its fists."""
        for weapon in sheet.weapons:
            weapon.nonlethal = weapon.nonlethal or is_untrained(sheet, weapon)
        if not sheet.trait("swarm") and not any(_is_a_limb(weapon) for weapon in sheet.weapons):
            count, sides = _FISTS[sheet.category]
            dice = Dice(count, sides, sheet.modifier(STRENGTH) + (0 if count else 1))
            fists = bare_hands("Unarmed strike", melee_bonus(sheet), dice, BLUDGEONING)
            fists.nonlethal = True
            sheet.weapons.append(fists)

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        """An untrained hand threatens only while it holds a harmful spell."""
        if not opportunity or not is_untrained(attacker, weapon):
            return True
        held = fight.get(attacker, HELD_SPELL)
        return held > 0 and attacker.powers[held - 1].hostile


BOOK.feature(UnarmedAttack(UNARMED_ATTACK))
