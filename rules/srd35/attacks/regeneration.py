"""Regeneration: all damage is non-lethal but that of a few kinds, and heals each round."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.finishing import FINISHED, any_finishes, has_arms_against
from ...d20.attacks.wounds import Harm, Wound
from ...d20.book import NONLETHAL
from ...d20.context import context
from ...d20.features import TRAITS, Trait, Word
from ...d20.modifiers import QUALITIES
from ...d20.parts import Weapon
from ...d20.powers.using import is_supplied
from ...d20.sheet import Sheet, sheet_at
from ...kernel.encounter import is_expected
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.common import HP
from ...kernel.state.fight import Fight
from ..book import ACID, BOOK, DAMAGE_TYPES, FIRE
from .dying import BELOW_ZERO, is_normal, settle

STOPPED_BY: Final = "regeneration_stopped_by_"
_HOLY_SILVER: Final = QUALITIES["silvered"] | QUALITIES["good"]
_OUT_FOR_LONG: Final = 10  # rounds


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
        """It is out for a minute or more, and no enemy has anything left that could kill it."""
        if rounds_out(fight, creature) < _OUT_FOR_LONG:
            return False
        rules = context(fight)
        for index in range(i64(len(fight.creatures))):
            other = sheet_at(fight, index)
            if other.side != creature.side and (
                fight.is_standing(other) or is_expected(fight, other)
            ):
                if has_arms_against(rules, other, creature):
                    return False
                for place in range(i64(len(other.powers))):
                    if is_supplied(fight, other, place):
                        if any_finishes(rules, creature, other.powers[place].outcomes):
                            return False
        return True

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


def rounds_out(fight: Fight, creature: Sheet) -> i64:
    """Of its turns, how many until it is conscious."""
    rate = _REGENERATION.of(creature)
    return (max(0, fight.get(creature, NONLETHAL) - fight.get(creature, HP)) + rate - 1) // rate


_REGENERATION: Final = BOOK.feature(
    Regeneration(BOOK.rule("regeneration", "Régénération", "feature"), 100)
)
