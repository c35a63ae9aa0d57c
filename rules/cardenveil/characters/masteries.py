"""Campaign mode: what a character has mastered, and the perfection of its weapons."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.bits import has_bit
from ...kernel.state.fight import Fight
from ..attacks.arms import at_hand
from ..attacks.damage_types import DAMAGE_TYPES
from ..attacks.weapons import CATALYST
from ..book import BOOK
from ..cards.ability_data import Ability
from .character import Character
from .stats import SPIRIT, SUITS

SUIT_MASTERY: Final = BOOK.rule("suit_mastery", "Maîtrise de couleur", "campaign")
ELEMENT_MASTERY: Final = BOOK.rule("element_mastery", "Maîtrise élémentaire", "campaign")
PERFECTION: Final = BOOK.rule("perfection", "Perfection", "campaign")

_DIAMONDS: Final = 2


def perfection_for(fight: Fight, caster: Character, ability: Ability) -> i64:
    """What comes off a diamond ability: that of the weapon at hand that it is made with."""
    attack = ability.attack
    if ability.suit != _DIAMONDS:
        return 0
    best: i64 = 0
    held = at_hand(fight, caster)
    for index in range(i64(len(caster.weapons))):
        weapon = caster.weapons[index]
        if attack is None:
            is_used = weapon.has(CATALYST)
        else:
            is_used = attack.weapon < 0 or attack.weapon == index
        if is_used and has_bit(held, index):
            best = max(best, weapon.perfection)
    return best


def mastery_discount(fight: Fight, caster: Character, ability: Ability) -> i64:
    return caster.masteries.get(SUITS[ability.suit], 0) + perfection_for(fight, caster, ability)


def log_discounts(fight: Fight, caster: Character, ability: Ability) -> None:
    if SUITS[ability.suit] in caster.masteries:
        fight.log("note", SUIT_MASTERY, caster, None, caster.masteries[SUITS[ability.suit]])
    if perfection_for(fight, caster, ability):
        fight.log("note", PERFECTION, caster, None, perfection_for(fight, caster, ability))


def element_mastery(user: Character, ability: Ability) -> i64:
    """What it adds to the Esprit modifier for an ability of that element."""
    stat = ability.stat if ability.skill is None else ability.skill.stat
    if not user.is_seasoned or ability.element < 0 or stat != SPIRIT:
        return 0
    return user.masteries.get(DAMAGE_TYPES[ability.element], 0)
