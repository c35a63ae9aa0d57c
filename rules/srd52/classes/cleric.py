"""The cleric of the Life Domain."""

from __future__ import annotations

from mypy_extensions import i64

from ...d20.features import Trait
from ...d20.outcomes.applying import Casting
from ...kernel.state.fight import Fight
from ..book import BOOK
from .active import named


class DiscipleOfLife(Trait):
    def shape_healing(self, fight: Fight, casting: Casting, amount: i64) -> i64:
        if not casting.power.slotted:
            return amount
        more = 2 + casting.power.level + casting.levels
        fight.log("note", self.rule, casting.user, casting.target, more)
        return amount + more


BOOK.feature(DiscipleOfLife(named("disciple_of_life", "Disciple de la Vie")))
