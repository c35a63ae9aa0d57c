"""Summoning. The creatures wait off the map, and then play on their summoner's initiative."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.encounter import any_waiting, summon
from ...kernel.outcomes import Wording
from ...kernel.state.common import INITIATIVE
from ...kernel.state.effects import lay
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import SHARED
from ..conditions import SUMMONED
from ..lasting import effect_of
from ..powers.aiming import aimed_cell
from ..round.arrivals import join
from ..sheet import Sheet, sheet_at
from .applying import Casting
from .lasting import DURATION, Lasting
from .outcome import ON_GROUND, ONCE, ROAMS, UNTOLD

if TYPE_CHECKING:
    from ..files.written import Written

_SUMMONED_ROUNDS: Final = 2.5


class Summon(Lasting):
    def __init__(self) -> None:
        super().__init__(ONCE | ON_GROUND | ROAMS | UNTOLD)
        self.count: i64 = 1
        self.creatures: list[Creature] = []

    def read(self, written: Written) -> None:
        super().read(written)
        self.count, pool = written.whole("count", 1, 0, 1000), written.whole("pool", 0, 1, 64)
        if not 1 <= self.count <= (pool or self.count):
            raise written.error("count", "count: must be at least 1, and at most the `pool`")
        self.creatures = written.spares(pool or self.count * written.uses)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, wanted, near = casting.user, self.count, aimed_cell(fight, casting.act)
        for spare in self.creatures:
            if wanted and summon(fight, spare, near):
                wanted -= 1
                join(fight, sheet_at(fight, spare.index), False)
                fight.set(spare, INITIATIVE, fight.get(user, INITIATIVE))
                bond = effect_of(SUMMONED, user, spare.index, self)
                bond.sustained = casting.power.concentration
                lay(fight, bond, self.lasts(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """It does nothing to a target."""

    def preview_once(self, user: Sheet, preview: Preview) -> None:
        for spare in self.creatures[: self.count]:
            preview.boost += _SUMMONED_ROUNDS * spare.rating.threat() / user.rating.threat()

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return any_waiting(fight, self.creatures)


SHARED.outcome(
    Wording(
        "summon, invoque",
        Summon,
        [*DURATION, "count, nombre", "pool"],
        shows_as="note",
        does="brings",
    )
)
