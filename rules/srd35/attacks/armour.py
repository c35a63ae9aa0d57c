"""Armour class: touch attacks, Dexterity, helplessness and cover."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, cover_against
from ...d20.features import ATTACK_TAGS, EFFECT_TAGS, TRAITS, Feature, Word
from ...d20.lasting import laid_on
from ...d20.modifiers import ARMOUR_CLASS
from ...d20.rolls import Sum
from ...d20.sheet import DEXTERITY
from ...kernel.state.fight import Fight
from ..book import BOOK, size_modifier
from ..conditions import OFF_GUARD, OVERCOME, UNPREPARED, is_helpless

_SOLID: Final = ("armour", "shield", "natural")  # the kinds of bonus that a touch ignores


def is_touch(attack: Attack) -> bool:
    return attack.weapon.spell or "touch" in attack.weapon.tags


class TouchAttack(Feature):
    def words(self) -> list[Word]:
        return [
            Word(ATTACK_TAGS, "touch, contact"),
            Word(TRAITS, "touch_ac, ca de contact", 100),
            Word(EFFECT_TAGS, "force"),  # armour that stops an incorporeal touch
        ]

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        target = attack.target
        if is_touch(attack):
            usual = 10 + target.modifier(DEXTERITY) + size_modifier(target.category)
            bare = target.trait("touch_ac") or min(usual, target.armour_class)
            armour.bonus.note(self.rule)
            armour.add(self.rule, bare - target.armour_class - self._wards(fight, attack))

    def _wards(self, fight: Fight, attack: Attack) -> i64:
        """What its modifiers add to armour class as armour, a shield or natural armour."""
        target, met = attack.target, attack.circumstances
        modifiers = target.modifiers.copy()
        bodiless = attack.attacker.trait("incorporeal") != 0 and not attack.weapon.spell
        for _, outcome in laid_on(fight, target):
            if not (bodiless and "force" in outcome.tags):
                modifiers += outcome.modifiers
        wards = Sum(fight)
        for modifier in modifiers:
            if modifier.stat == ARMOUR_CLASS and modifier.stacking in _SOLID:
                if wards.admits(fight, target, modifier, attack.attacker.index, met):
                    wards.add(self.rule, modifier.amount, modifier.stacking)
        return wards.bonus.total


def lapses_against(fight: Fight, attack: Attack) -> i64:
    attacker, target = attack.attacker, attack.target
    if is_helpless(fight, target) or fight.has_trait(target, OFF_GUARD):
        return OVERCOME
    lapses: i64 = 0
    for feature in attacker.on.catches_off_guard.now(fight, attacker):
        lapses |= feature.catches_off_guard(fight, attack)
    for feature in target.on.shape_lapses.now(fight, target):
        lapses = feature.shape_lapses(fight, attack, lapses)
    return lapses


def is_denied_dexterity(fight: Fight, attack: Attack) -> bool:
    return lapses_against(fight, attack) & (UNPREPARED | OVERCOME) != 0


class DexterityDenied(Feature):
    def words(self) -> list[Word]:
        return [Word(TRAITS, "flat_footed_ac, ca pris au dépourvu", 100)]

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        target = attack.target
        if is_denied_dexterity(fight, attack):
            printed = target.trait("flat_footed_ac")
            loss = target.armour_class - printed if printed else max(0, target.modifier(DEXTERITY))
            armour.add(self.rule, -loss)
            if loss == 0:
                armour.bonus.note(self.rule)


class Helpless(Feature):
    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        """Its Dexterity counts as 0, and any bonus is already gone."""
        if is_helpless(fight, attack.target):
            loss = 5 + min(0, attack.target.modifier(DEXTERITY)) + (4 if attack.melee else 0)
            armour.add(self.rule, -loss)


class Cover(Feature):
    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if cover_against(fight, attack.attacker, attack.target):
            armour.add(self.rule, 4)


BOOK.feature(TouchAttack(BOOK.rule("touch_attack", "Attaque de contact", "attack")))
BOOK.feature(
    DexterityDenied(BOOK.rule("dexterity_denied", "Perte du bonus de Dextérité", "attack"))
)
BOOK.feature(Helpless(BOOK.rule("helpless", "Sans défense", "attack")))
BOOK.feature(Cover(BOOK.rule("cover", "Abri", "attack")))
