"""Regeneration: all damage is non-lethal but that of a few kinds, and heals each round."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.attacks.finishing import FINISHED, any_finishes, has_arms_against
from ...d20.attacks.wounds import Harm, Wound
from ...d20.book import NONLETHAL
from ...d20.context import context
from ...d20.features import TRAITS, Trait, Word
from ...d20.modifiers import DAMAGE_ROLL, QUALITIES
from ...d20.outcomes.lasting import Lasting
from ...d20.outcomes.outcome import within
from ...d20.parts import Amount, Power, Weapon
from ...d20.powers.using import is_supplied, lowest_slot
from ...d20.round.economy import pool_left, slots_left
from ...d20.sheet import MAX_SLOT_LEVEL, Sheet, sheet_at, sheets
from ...kernel.encounter import is_expected, is_in_play
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.common import HP
from ...kernel.state.fight import Fight
from ..book import ACID, BOOK, DAMAGE_TYPES, FIRE
from .dying import BELOW_ZERO, MASSIVE, is_normal, settle

STOPPED_BY: Final = "regeneration_stopped_by_"
_HOLY_SILVER: Final = QUALITIES["silvered"] | QUALITIES["good"]
_OUT_FOR_LONG: Final = 10  # rounds
_ENOUGH: Final = 1 << 30


class Regeneration(Trait):
    def words(self) -> list[Word]:
        """After its own, each names what deals it normal damage."""
        banes = [rule.id for rule in DAMAGE_TYPES] + [*QUALITIES, "silvered_and_good", "nothing"]
        return [self.word, *[Word(TRAITS, STOPPED_BY + bane) for bane in banes]]

    def equip(self, sheet: Sheet) -> None:
        sheet.rallies = True

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        wound.nonlethal = not is_normal(fight, wound, harm)

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        regained = min(self.of(creature), fight.get(creature, NONLETHAL))
        if regained and fight.is_present(creature):
            fight.add(creature, NONLETHAL, -regained)
            fight.log("note", self.rule, creature, None, regained)
            settle(fight, creature)

    def harms_for_good(self, target: Sheet, kind: i64, weapon: Weapon | None) -> bool:
        """Fire and acid are, unless its traits name something else."""
        named = [word[len(STOPPED_BY) :] for word in target.traits if word.startswith(STOPPED_BY)]
        if kind >= 0 and not named:
            return has_bit(bit(FIRE) | bit(ACID), kind)
        if kind >= 0 and DAMAGE_TYPES[kind].id in named:
            return True
        if weapon is None or weapon.spell:
            return False
        for word in named:
            needed: i64 = _HOLY_SILVER if word == "silvered_and_good" else QUALITIES.get(word, 0)
            if needed and not needed & ~weapon.qualities:
                return True
        return False

    def will_rise(self, fight: Fight, creature: Sheet) -> bool:
        """Not from below 0 hit points, since only non-lethal damage heals."""
        return fight.get(creature, BELOW_ZERO) == 0

    def is_held_down(self, fight: Fight, creature: Sheet) -> bool:
        """It is out for a minute or more, and all that its enemies have left could not kill it."""
        if rounds_out(fight, creature) < _OUT_FOR_LONG:
            return False
        most: i64 = 0
        for index in range(i64(len(fight.creatures))):
            other = sheet_at(fight, index)
            if other.side != creature.side and (
                fight.is_standing(other) or is_expected(fight, other)
            ):
                most += _most_left(fight, other, creature)
        return most <= fight.get(creature, HP)

    def keeping_down(
        self, fight: Fight, target: Sheet, kind: i64, weapon: Weapon | None, damage: float
    ) -> float:
        lethal = self.harms_for_good(target, kind, weapon)
        share = min(1.0, damage / float(fight.get(target, HP) + 1)) if lethal else 0.0
        if fight.is_standing(target):
            return FINISHED * share / 2.0
        if not self.will_rise(fight, target):
            return 0.0
        delay = min(FINISHED, damage / float(self.of(target)))
        rounds = float(max(1, rounds_out(fight, target)))
        return 2.0 * FINISHED * share + delay / (rounds * rounds)


def needs_its_slots(fight: Fight, caster: Sheet, level: i64) -> bool:
    """Only regenerators are left, which its spells can kill and its side's weapons cannot."""
    rules, target = context(fight), caster
    for other in sheets(fight):
        if is_in_play(fight, other) and not fight.are_allies(caster, other):
            if not other.rallies:
                return False
            target = other
    if target is caster:
        return False
    for ally in sheets(fight):
        if fight.is_standing(ally) and fight.are_allies(caster, ally):
            if has_arms_against(rules, ally, target):
                return False
    slot = lowest_slot(fight, caster, level)
    for power in caster.powers:
        if power.slotted and power.level <= slot and any_finishes(rules, target, power.outcomes):
            return True
    return False


def _most_left(fight: Fight, owner: Sheet, target: Sheet) -> i64:
    """The normal damage that it could still deal, with every die at its highest."""
    if has_arms_against(context(fight), owner, target):
        return _ENOUGH
    total: i64 = 0
    by_slot = vec[i64]([0] * (MAX_SLOT_LEVEL + 1))
    for place in range(i64(len(owner.powers))):
        power = owner.powers[place]
        if not any_finishes(context(fight), target, power.outcomes):
            continue
        if power.slotted:
            for slot in range(power.level, i64(MAX_SLOT_LEVEL + 1)):
                levels = slot - power.level
                by_slot[slot] = max(by_slot[slot], _most_from(owner, power, levels, target))
        elif power.recharge or not (power.uses or power.pool):
            return _ENOUGH
        elif is_supplied(fight, owner, place):
            uses = power.uses - fight.get(owner, owner.first_counter + place)
            if not power.uses:
                uses = pool_left(fight, owner, power.pool) // max(1, power.points)
            levels = max(0, power.tags.get("cast_at", 0) - power.level)
            total += uses * _most_from(owner, power, levels, target)
    for slot in range(i64(MAX_SLOT_LEVEL + 1)):
        total += slots_left(fight, owner, slot) * by_slot[slot]
    return total


def _most_from(owner: Sheet, power: Power, levels: i64, target: Sheet) -> i64:
    """Of one use. What lasts, gains a bonus or may be massive damage is taken to be enough."""
    most: i64 = 0
    for outcome in within(power.outcomes):
        aided = owner.trait("sneak_attack") or has_bit(owner.modified, DAMAGE_ROLL)
        if isinstance(outcome, Lasting) or (aided and outcome.arms()):
            return _ENOUGH
        most += _highest(outcome.damage(), levels)
        for weapon in outcome.arms():
            most += _highest(weapon.damage, levels) * weapon.critical_multiplier
    most += most // 2 if target.vulnerabilities else 0
    return _ENOUGH if most >= MASSIVE else most * (power.count + power.count_per_level * levels)


def _highest(amounts: list[Amount], levels: i64) -> i64:
    total: i64 = 0
    for amount in amounts:
        dice = amount.upcast(levels).dice
        total += dice.count * dice.sides + dice.bonus
    return total


def rounds_out(fight: Fight, creature: Sheet) -> i64:
    """Of its turns, how many until it is conscious."""
    rate = _REGENERATION.of(creature)
    return (max(0, fight.get(creature, NONLETHAL) - fight.get(creature, HP)) + rate - 1) // rate


_REGENERATION: Final = BOOK.feature(
    Regeneration(BOOK.rule("regeneration", "Régénération", "feature"), 100)
)
