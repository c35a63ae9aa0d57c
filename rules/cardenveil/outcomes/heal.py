"""Healing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.rating import RAISING
from ...kernel.state.common import HP
from ...kernel.state.fight import Fight
from ..attacks.wounds import heal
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
        amount = roll_amount(fight, user, casting.ability, self, target, not casting.healed, times)
        if not casting.healed:
            amount += max(0, casting.act.harmony)
        casting.healed = True
        heal(fight, user, target, amount)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        missing = float(outlook.target.max_hp - fight.get(outlook.target, HP))
        amount = float(outlook.times) * mean_amount(outlook.user, outlook.ability, self)
        preview.healing += min(missing, amount)
        preview.boost += 0.0 if fight.is_standing(outlook.target) else RAISING

    def would_change(self, fight: Fight, target: Character) -> bool:
        return fight.get(target, HP) < target.max_hp


BOOK.outcome(Wording("heal, soin", Heal, [ON_SELF, PER], shows_as="heal", does="help"))
