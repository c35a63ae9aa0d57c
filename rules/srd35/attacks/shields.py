"""Shields and bucklers."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.features import Trait
from ...d20.rolls import Roll, Sum
from ...d20.sheet import Sheet
from ...kernel.ruleset import Portrait
from ...kernel.state.bits import has_bit
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..book import BOOK, USED_SHIELD_ARM
from .armour import is_touch
from .gear import BROKEN, SHEATHED, SHIELD, hands_for, is_broken, is_in_hand, owns_shield


class Shield(Trait):
    """Its number is the part of the armour class that is lost with it."""

    def belongs_to(self, creature: Creature) -> bool:
        return super().belongs_to(creature) or BUCKLER.belongs_to(creature)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        owner = attack.target
        if not is_touch(attack) and not has_shield(fight, owner):
            lost = BROKEN.rule if is_broken(fight, owner, SHIELD) else self.rule
            armour.add(lost, -self.of(owner))

    def portray(self, fight: Fight, creature: Sheet, viewer: i64, portrait: Portrait) -> None:
        if not has_shield(fight, creature):
            portrait.defence = max(0.0, portrait.defence - float(self.of(creature)) / 2.0)


class Buckler(Trait):
    """A shield that leaves the hand free. Only a two-handed melee weapon takes its arm."""

    def equip(self, sheet: Sheet) -> None:
        sheet.traits["shield"] = self.of(sheet)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.melee and _takes_arm(fight, attack):
            roll.add(self.rule, -1)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        if _takes_arm(fight, attack):
            mark(fight, attack.attacker, USED_SHIELD_ARM)


def _takes_arm(fight: Fight, attack: Attack) -> bool:
    two_handed = attack.weapon.reach > 0 and "two_handed" in attack.weapon.tags
    return two_handed and owns_shield(fight, attack.attacker)


def has_shield(fight: Fight, owner: Sheet) -> bool:
    """On its arm: it is slung for as long as a weapon takes both hands."""
    if not owns_shield(fight, owner):
        return False
    if BUCKLER.of(owner):
        return not is_marked(fight, owner, USED_SHIELD_ARM)
    sheathed = fight.get(owner, SHEATHED)
    for index in range(i64(len(owner.weapons))):
        if not has_bit(sheathed, index) and hands_for(owner.weapons[index]) == 2:
            if not is_broken(fight, owner, index):
                return False
    return True


def has_free_hand(fight: Fight, owner: Sheet) -> bool:
    """A weapon can be shifted for a moment; a shield and a burning torch cannot."""
    if owner.trait("hands_full"):
        return False
    if has_shield(fight, owner) and not BUCKLER.of(owner):
        for index, weapon in enumerate(owner.weapons):
            if "torch" in weapon.tags and is_in_hand(fight, owner, index):
                return False
    return True


_SLUNG: Final = BOOK.rule("shield_slung", "Bouclier détaché", "attack")
BOOK.feature(Shield(_SLUNG, 100, names="shield, bouclier"))
BUCKLER: Final = BOOK.feature(Buckler(BOOK.rule("buckler", "Targe", "attack"), 100))
