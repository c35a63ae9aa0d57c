"""Points that come back to one of the user's pools, or a spell slot."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..book import SHARED
from ..parts import Power
from ..round.economy import draw_on, pool_left, slots_left
from ..sheet import MAX_SLOT_LEVEL, Sheet, slot_pool
from .applying import Casting
from .outcome import ONCE, SCALES, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

REGAINED: Final = SHARED.rule("regained", "Ressource récupérée", "power", 0, "Regained")

_A_SLOT_LEVEL: Final = 0.15  # of a round
_A_REFILL: Final = 0.2


class Regain(Outcome):
    """A pool never goes past its size, though slots may."""

    def __init__(self) -> None:
        super().__init__(0)
        self.pool = ""
        self.slot: i64 = 0
        self.points: i64 = 1
        self.per_level: i64 = 0

    def read(self, written: Written) -> None:
        if written.verb == "slot":
            self.slot = written.whole("slot", 1, 1, MAX_SLOT_LEVEL)
            self.pool = slot_pool(self.slot)
        else:
            self.pool, self.points = written.pool(), written.whole("points", 1, 1, 1000)
            self.per_level = written.whole("per_level", 0, 0, 1000)
            self.nature |= SCALES if self.per_level else 0

    def apply(self, fight: Fight, casting: Casting) -> None:
        holder = casting.target
        if self.would_change(fight, casting.user, holder):
            points, spent = (
                self.points + self.per_level * casting.levels,
                holder.pool_fields[self.pool],
            )
            points = points if self.slot else min(points, fight.get(holder, spent))
            fight.add(holder, spent, -points)
            fight.log("note", REGAINED, holder, None, points, self.pool)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        if self.pool not in target.pools:
            return False
        return self.slot > 0 or pool_left(fight, target, self.pool) < target.pools[self.pool]

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """A slot is worth having above those left; points, when they have run out."""
        holder, power = casting.target, casting.power
        best: i64 = 0
        for level in range(1, i64(MAX_SLOT_LEVEL + 1)):
            best = level if slots_left(fight, holder, level) > 0 else best
        if self.slot:
            preview.boost += chance * _A_SLOT_LEVEL * float(max(0, self.slot - best))
        elif pool_left(fight, holder, self.pool) == 0 and _can_spare(casting, power, best):
            preview.boost += chance * _A_REFILL


class Expend(Outcome):
    """A second price: a point of another of the user's pools."""

    def __init__(self) -> None:
        super().__init__(ONCE)
        self.pool = ""

    def read(self, written: Written) -> None:
        self.pool = written.pool()

    def apply(self, fight: Fight, casting: Casting) -> None:
        if pool_left(fight, casting.user, self.pool) > 0:
            draw_on(fight, casting.user, self.pool, 1)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return False


def _can_spare(casting: Casting, power: Power, best: i64) -> bool:
    """A slot goes only if it is well below the best that is left."""
    return not power.slotted or power.level + casting.levels <= max(1, best - 2) < best


SHARED.outcome(Wording("regain, récupère", Regain, ["points", "per_level"], shows_as="note"))
SHARED.outcome(Wording("slot, emplacement", Regain, shows_as="note"))
SHARED.outcome(Wording("expend, dépense", Expend, shows_as="pay"))
