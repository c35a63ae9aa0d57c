"""Healing, and temporary hit points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.rating import RAISING
from ...kernel.state.common import HP
from ...kernel.state.fight import Fight
from ..attacks.wounds import grant_temporary, heal, heals_fully
from ..book import NONLETHAL, SHARED, TEMPORARY
from ..powers.throws import TO_HEAL, highest
from ..sheet import Sheet
from .applying import Casting
from .rolled import Rolled

if TYPE_CHECKING:
    from ..files.written import Written


def _lost(fight: Fight, creature: Sheet) -> i64:
    return fight.rules.most_hp(fight, creature) - fight.get(creature, HP)


class Heal(Rolled):
    def __init__(self) -> None:
        super().__init__()
        self.shared = False  # one amount for all its targets, each taking what it needs

    def read(self, written: Written) -> None:
        super().read(written)
        self.shared = written.flag("shared")

    def purpose(self) -> i64:
        return TO_HEAL

    def apply(self, fight: Fight, casting: Casting) -> None:
        if heals_fully(fight, casting.target):
            amount = i64(int(sum([highest(each, casting.levels) for each in self.amounts], 0.0)))
        else:
            amount = self.total(fight, casting)
        if self.shared:
            amount = min(amount - casting.act.note, _lost(fight, casting.target))
            casting.act.note += amount
        for feature in casting.user.on.shape_healing.now(fight, casting.user):
            amount = feature.shape_healing(fight, casting, amount)
        heal(fight, casting.user, casting.target, amount)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        target = casting.target
        lost = float(_lost(fight, target))
        preview.healing += chance * min(self.mean(fight, casting), lost)
        preview.boost += 0.0 if fight.is_standing(target) else chance * RAISING

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return _lost(fight, target) > 0 or fight.get(target, NONLETHAL) > 0


class TemporaryHp(Rolled):
    def apply(self, fight: Fight, casting: Casting) -> None:
        grant_temporary(fight, casting.user, casting.target, self.total(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        held = float(fight.get(casting.target, TEMPORARY))
        preview.healing += chance * max(0.0, self.mean(fight, casting) - held)


SHARED.outcome(
    Wording("heal, soin", Heal, ["per_level", "shared, partagé"], shows_as="heal", does="help")
)
SHARED.outcome(
    Wording(
        "temporary_hp, temp_hp, pv temporaires",
        TemporaryHp,
        ["per_level"],
        shows_as="note",
        does="help",
    )
)
