"""Damage that needs no attack roll: one blow, of one or several types."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.bits import has_bit
from ...kernel.state.fight import Fight
from ..attacks.attack import Attack, mean_amount
from ..attacks.defences import Estimate
from ..attacks.finishing import chance_to_outlast, worth_of_amounts
from ..attacks.wounds import Wound, heal, suffer
from ..book import SHARED
from ..context import context
from ..modifiers import DAMAGE_TAKEN
from ..parts import WHEN_HITTING, Amount
from .applying import Casting
from .outcome import DIVISIBLE, HOSTILE
from .rolled import Rolled

if TYPE_CHECKING:
    from ..files.written import Written

SAVED: Final = SHARED.rule("saved", "Sauvegarde réussie", "damage", 0, "Successful save")


class Damage(Rolled):
    def __init__(self) -> None:
        super().__init__(HOSTILE | DIVISIBLE)
        self.nonlethal = False
        self.drains = False  # the user regains half of the damage dealt

    def read(self, written: Written) -> None:
        super().read(written)
        self.nonlethal, self.drains = written.flag("nonlethal"), written.flag("drains")

    def apply(self, fight: Fight, casting: Casting) -> None:
        attack, halves = casting.answered(), i64(int(2.0 * casting.share))
        if attack is not None and casting.power.trigger == WHEN_HITTING:
            for amount in self.amounts:
                extra = amount.upcast(casting.levels)
                extra.damage_type = casting.type_of(amount)
                attack.add(casting.power.rule, extra)
            return
        wound = Wound(casting.user, casting.target)
        wound.nonlethal, wound.circumstances = self.nonlethal, casting.circumstances()
        for part in range(i64(len(self.amounts))):
            wound.add(fight, casting.type_of(self.amounts[part]), self.rolled(fight, casting, part))
        wound.scale(SAVED, halves)
        suffer(fight, wound)
        if self.drains:
            heal(fight, casting.user, casting.user, wound.taken // 2)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if casting.is_in_play(fight, self):
            user, target = casting.user, casting.target
            mean, attack = self.mean(fight, casting), casting.answered()
            if attack is not None and casting.power.trigger == WHEN_HITTING:
                mean *= self._as_part_of(fight, attack)
            preview.damage += casting.share * mean
            if target.rallies:
                worth = worth_of_amounts(fight, user, target, self.amounts, casting.levels)
                preview.control += min(1.0, casting.share) * worth

    def _as_part_of(self, fight: Fight, attack: Attack) -> float:
        """A critical hit rolls it again, and a blow that kills by itself has no use for it."""
        times = context(fight).critical_times(attack, self.amounts[0].upcast(0))[0]
        return float(times if attack.critical else i64(1)) * chance_to_outlast(fight, attack)

    def mean(self, fight: Fight, casting: Casting) -> float:
        if not has_bit(context(fight).modified, DAMAGE_TAKEN):
            return super().mean(fight, casting)
        estimate = Estimate(casting.user, casting.user, casting.target, casting.circumstances())
        for amount in self.amounts:
            mean, dice = self.mean_of(fight, casting, amount), amount.dice
            estimate.add(fight, casting.type_of(amount), mean, dice.count, dice.sides)
        return estimate.total(fight)

    def worth(self, armour: float) -> float:
        return sum([mean_amount(amount, 0) for amount in self.amounts], 0.0)

    def damage(self) -> list[Amount]:
        return self.amounts


SHARED.outcome(
    Wording(
        "damage, dégâts",
        Damage,
        ["per_level", "nonlethal", "drains"],
        shows_as="damage",
        does="harm",
    )
)
