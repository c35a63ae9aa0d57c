"""Who has the means to finish off a regenerator, and what an attempt is worth."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.encounter import hp_to_fell
from ...kernel.state.bits import has_bit
from ...kernel.state.fight import Fight
from ..context import Context
from ..parts import Amount, Outcome, Weapon
from ..sheet import Sheet
from .attack import Attack, mean_amount, mean_damage
from .defences import expected_share

FINISHED: Final = 4.0  # the rounds of fighting that it would have had, left alone


def chance_to_outlast(fight: Fight, attack: Attack) -> float:
    """Roughly, that the target of a hit will still stand after the damage as it now is."""
    damage = mean_damage(fight, attack, attack.critical, attack.attacker)
    ratio = float(hp_to_fell(fight, attack.target)) / max(0.1, damage)
    return min(1.0, max(0.0, (ratio - 0.6) / 0.8))


def finishes(rules: Context, target: Sheet, weapon: Weapon) -> bool:
    """Whether this weapon can be the end of it."""
    kinds = [amount.damage_type for amount in weapon.damage] + weapon.other_types
    return _any_kind(rules, target, kinds, weapon) or any_finishes(rules, target, weapon.riders)


def any_finishes(rules: Context, target: Sheet, outcomes: list[Outcome]) -> bool:
    for outcome in outcomes:
        if outcome.on_self:
            continue
        if _any_kind(rules, target, [amount.damage_type for amount in outcome.damage()], None):
            return True
        if any(finishes(rules, target, weapon) for weapon in outcome.arms()):
            return True
        if any_finishes(rules, target, outcome.inner()):
            return True
        for modifier in outcome.bestows():
            if modifier.dice is not None and modifier.types > 0:  # such as a flaming blade
                if _any_kind(rules, target, _members(rules, modifier.types), None):
                    return True
    return False


def _members(rules: Context, types: i64) -> list[int]:
    return [kind for kind in range(len(rules.damage_types)) if has_bit(types, kind)]


def _any_kind(rules: Context, target: Sheet, kinds: list[int], weapon: Weapon | None) -> bool:
    for kind in kinds:
        immune = kind >= 0 and has_bit(target.immunities, kind)
        if not immune and rules.harms_for_good(target, kind, weapon):
            return True
    return False


def has_arms_against(rules: Context, owner: Sheet, target: Sheet) -> bool:
    """Its powers aside."""
    for modifier in owner.modifiers:
        if modifier.dice is not None and modifier.types > 0:
            if _any_kind(rules, target, _members(rules, modifier.types), None):
                return True
    return any(finishes(rules, target, weapon) for weapon in owner.weapons)


def worth_of_amounts(
    fight: Fight, user: Sheet, target: Sheet, amounts: list[Amount], levels: i64
) -> float:
    """In rounds of the target's fighting, beside the hit points that it loses."""
    return _worth(fight, user, target, amounts, levels, None)


def worth_of_attack(fight: Fight, attack: Attack) -> float:
    weapon = attack.weapon
    return _worth(fight, attack.attacker, attack.target, weapon.damage, attack.levels, weapon)


def _worth(
    fight: Fight, user: Sheet, target: Sheet, amounts: list[Amount], levels: i64, arm: Weapon | None
) -> float:
    most = 0.0
    for amount in amounts:
        kind = amount.damage_type
        damage = mean_amount(amount, levels) * expected_share(fight, user, target, kind)
        if damage > 0.0:
            for feature in target.on.keeping_down.now(fight, target):
                most = max(most, feature.keeping_down(fight, target, kind, arm, damage))
    return most
