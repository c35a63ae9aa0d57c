"""Healing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.rating import RAISING
from ...kernel.state.common import HP
from ...kernel.state.fight import Fight
from ..attacks.damage_types import ARCANE
from ..attacks.wounds import Harm, heal, suffer
from ..book import BOOK
from ..cards.amounts import mean_amount, roll_amount
from ..characters.character import Character
from .applying import Casting
from .outcome import AS_REWARD, HARMONISED, IN_HAZARD, IN_ZONE, ON_SELF, PER, Outlook, Rolled

if TYPE_CHECKING:
    from ..files.written import Written


class Heal(Rolled):
    def __init__(self) -> None:
        super().__init__(HARMONISED | IN_ZONE | IN_HAZARD | AS_REWARD)

    def read(self, written: Written) -> None:
        self.halves, self.dice, self.damage_type = written.amount(typed=False)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        times = casting.times(fight, self)
        if times == 0:
            return
        amount = roll_amount(
            fight,
            user,
            casting.ability,
            self,
            target,
            not casting.healed,
            times,
            casting.act.supports,
        )
        if not casting.healed:
            amount += max(0, casting.act.harmony)
        casting.healed = True
        for feature in target.on.shape_healing.always:
            before, amount = (
                amount,
                feature.shape_healing(fight, user, target, casting.ability, amount),
            )
            if amount != before:
                fight.log("note", feature.rule, target)
        if amount < 0:
            suffer(fight, user, target, [Harm(fight, ARCANE, -amount)])
        heal(fight, user, target, amount)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        missing = float(outlook.target.max_hp - fight.get(outlook.target, HP))
        amount = float(outlook.times) * mean_amount(outlook.user, outlook.ability, self)
        target = outlook.target
        for feature in target.on.shape_healing.always:
            amount *= (
                float(feature.shape_healing(fight, outlook.user, target, outlook.ability, 2)) / 2.0
            )
            if amount <= 0.0:
                preview.risk -= amount
                return
        preview.healing += min(missing, amount)
        preview.boost += 0.0 if fight.is_standing(outlook.target) else RAISING

    def would_change(self, fight: Fight, target: Character) -> bool:
        return fight.get(target, HP) < target.max_hp


BOOK.outcome(Wording("heal, soin", Heal, [ON_SELF, PER], shows_as="heal", does="help"))
