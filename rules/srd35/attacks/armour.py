"""Armour class: Dexterity, dodging, touch attacks and cover."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, cover_against
from ...d20.conditions import UNSEEN
from ...d20.context import context
from ...d20.modifiers import ARMOUR_CLASS
from ...d20.rolls import Sum
from ...d20.sheet import DEXTERITY, Sheet
from ...kernel.state.catalog import Rule
from ...kernel.state.effects import find, has
from ...kernel.state.fight import Fight
from ..book import BOOK, size_modifier
from ..conditions import (
    AIDED,
    BROKEN,
    DEFENDING,
    DEFENSIVE,
    FEINTING,
    FLAT_FOOTED,
    IN_GRAPPLE,
    OFF_GUARD,
    is_helpless,
)
from ..round.aid import AIDS_ARMOUR, aid_bonus
from ..round.terrain import SQUEEZING, SQUEEZING_PENALTY, is_squeezed
from .gear import SHIELD, has_shield, is_broken
from .grapple import are_grappling

TOUCH_ATTACK: Final = BOOK.rule("touch_attack", "Attaque de contact", "attack")
DEXTERITY_DENIED: Final = BOOK.rule("dexterity_denied", "Perte du bonus de Dextérité", "attack")
HELPLESS_DEFENDER: Final = BOOK.rule("helpless", "Sans défense", "attack")
COVER: Final = BOOK.rule("cover", "Abri", "attack")
SHIELD_SLUNG: Final = BOOK.rule("shield_slung", "Bouclier détaché", "attack")
UNCANNY_DODGE: Final = BOOK.rule("uncanny_dodge", "Esquive instinctive", "feature")

_SOLID: Final = ("armour", "shield", "natural")  # the kinds of bonus that a touch ignores


def is_denied_dexterity(fight: Fight, attack: Attack) -> bool:
    attacker, target = attack.attacker, attack.target
    if is_helpless(fight, target) or fight.has_trait(target, OFF_GUARD):
        return True
    if fight.has_trait(target, IN_GRAPPLE) and not are_grappling(fight, target, attacker):
        return True
    feint = find(fight, attacker, FEINTING)
    if attack.melee and feint is not None and feint.strength == target.index:
        return True
    return _is_unprepared(fight, attack) and not target.trait("uncanny_dodge")


def _is_unprepared(fight: Fight, attack: Attack) -> bool:
    return has(fight, attack.target, FLAT_FOOTED) or fight.has_trait(attack.attacker, UNSEEN)


def shape_armour(fight: Fight, attack: Attack, armour: Sum) -> None:
    target = attack.target
    if attack.weapon.spell or "touch" in attack.weapon.tags:
        armour.bonus.note(TOUCH_ATTACK)
        armour.add(TOUCH_ATTACK, _touch_class(target) - target.armour_class - _wards(fight, target))
    elif is_broken(fight, target, SHIELD):
        armour.add(BROKEN.rule, -target.trait("shield"))
    elif target.trait("shield") and not has_shield(fight, target):
        armour.add(SHIELD_SLUNG, -target.trait("shield"))

    if is_denied_dexterity(fight, attack):
        _note_or_add(armour, DEXTERITY_DENIED, _flat_class(target) - target.armour_class)
    else:
        if _is_unprepared(fight, attack):
            armour.bonus.note(UNCANNY_DODGE)
        armour.add(DEFENSIVE.rule, 2 if has(fight, target, DEFENSIVE) else 0)
        armour.add(DEFENDING.rule, 4 if has(fight, target, DEFENDING) else 0)
    if is_helpless(fight, target):
        # Its Dexterity counts as 0, and any bonus is already gone.
        loss = 5 + min(0, target.modifier(DEXTERITY)) + (4 if attack.melee else 0)
        armour.add(HELPLESS_DEFENDER, -loss)
    if is_squeezed(fight, target):
        armour.add(SQUEEZING, SQUEEZING_PENALTY)
    armour.add(AIDED.rule, aid_bonus(fight, target, AIDS_ARMOUR, attack.attacker))
    if cover_against(fight, attack.attacker, target):
        armour.add(COVER, 4)


def _note_or_add(armour: Sum, rule: Rule, amount: i64) -> None:
    if amount:
        armour.add(rule, amount)
    else:
        armour.bonus.note(rule)


def _touch_class(target: Sheet) -> i64:
    usual = 10 + target.modifier(DEXTERITY) + size_modifier(target.category)
    return target.trait("touch_ac") or min(usual, target.armour_class)


def _flat_class(target: Sheet) -> i64:
    usual = target.armour_class - max(0, target.modifier(DEXTERITY))
    return target.trait("flat_footed_ac") or usual


def _wards(fight: Fight, target: Sheet) -> i64:
    """What its modifiers add to armour class as armour, a shield or natural armour."""
    modifiers = target.modifiers.copy()
    for effect in fight.effects:
        outcome = context(fight).outcome_of(effect) if effect.holder == target.index else None
        if outcome is not None:
            modifiers += outcome.modifiers
    wards = Sum(fight)
    for modifier in modifiers:
        if modifier.stat == ARMOUR_CLASS and modifier.stacking in _SOLID:
            wards.add(TOUCH_ATTACK, modifier.amount, modifier.stacking)
    return wards.bonus.total
