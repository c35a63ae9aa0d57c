"""Summoning. The creatures wait off the map, and then play on their summoner's initiative."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ....kernel.decisions.options import Preview, cell_of
from ....kernel.encounter import summon
from ....kernel.outcomes import Wording
from ....kernel.state.common import (
    ABSENT,
    DAMAGE_DEALT,
    DAMAGE_TAKEN,
    FALLS,
    INITIATIVE,
    STATUS,
    TURNS_BEGUN,
    TURNS_ENDED,
)
from ....kernel.state.effects import lay
from ....kernel.state.fight import Fight
from ....kernel.state.scenario import Creature
from ...book import SHARED
from ...conditions import SUMMONED
from ...lasting import effect_of
from ...powers.aiming import aimed_cell
from ...powers.placing import gap_to_enemy
from ...round.arrivals import join
from ...sheet import Sheet, sheet_at
from ..applying import Casting
from ..lasting import DURATION, Lasting
from ..outcome import ON_GROUND, ONCE, ROAMS, SCALES, UNTOLD

if TYPE_CHECKING:
    from ...files.written import Written

_SUMMONED_ROUNDS: Final = 2.5
_PER_CELL: Final = 0.002  # of a round
_KEPT: Final = (DAMAGE_DEALT, DAMAGE_TAKEN, FALLS, TURNS_BEGUN, TURNS_ENDED)


class Summon(Lasting):
    def __init__(self) -> None:
        super().__init__(ONCE | ON_GROUND | ROAMS | UNTOLD)
        self.count: i64 = 1
        self.count_per_level: i64 = 0
        self.creatures: list[Creature] = []
        self.upcast: dict[int, list[Creature]] = {}  # by levels, if the slot changes them
        self.returns = False  # one that has gone can be summoned again
        self.own_initiative = False

    def read(self, written: Written) -> None:
        super().read(written)
        self.count, pool = written.whole("count", 1, 0, 1000), written.whole("pool", 0, 1, 64)
        if not 1 <= self.count <= (pool or self.count):
            raise written.error("count", "count: must be at least 1, and at most the `pool`")
        self.count_per_level, levels = written.whole("count_per_level", 0, 0, 8), written.levels
        self.returns, self.own_initiative = written.flag("returns"), written.flag("own_initiative")
        most = self.count + self.count_per_level * max(levels)
        spares = pool or most * (1 if self.returns else written.uses)
        self.creatures = written.spares(spares, levels[0])
        for more in levels[1:] if written.names_slot() else []:
            self.upcast[more] = written.spares(spares, more)
        weapons = cast(Sheet, self.creatures[0]).weapons
        if (
            self.count_per_level
            or self.upcast
            or any(arm.damage[0].per_level for arm in weapons if arm.damage)
        ):
            self.nature |= SCALES

    def waiting(self, fight: Fight, levels: i64) -> list[Creature]:
        """Those that it could bring now."""
        found: list[Creature] = []
        for spare in self.upcast.get(levels, self.creatures):
            if fight.get(spare, STATUS) == ABSENT or (self.returns and not fight.is_present(spare)):
                found.append(spare)
        return found[: self.count + self.count_per_level * levels]

    def apply(self, fight: Fight, casting: Casting) -> None:
        for spare in self.waiting(fight, casting.levels):
            self.bring(fight, casting, spare)

    def bring(self, fight: Fight, casting: Casting, spare: Creature) -> None:
        user = casting.user
        _renew(fight, spare)
        if summon(fight, spare, aimed_cell(fight, casting.act)):
            join(fight, sheet_at(fight, spare.index), self.own_initiative)
            if not self.own_initiative:
                fight.set(spare, INITIATIVE, fight.get(user, INITIATIVE))
            bond = effect_of(SUMMONED, user, spare.index, self, casting.levels)
            bond.sustained = casting.power.concentration
            lay(fight, bond, self.lasts(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """What a higher slot adds; and, all else equal, the nearer to an enemy the better."""
        user, cell = casting.user, cell_of(casting.act.option)
        if casting.target is user:
            for spare in self.waiting(fight, casting.levels):
                preview.boost += _worth(user, spare)
            for spare in self.creatures[: self.count]:
                preview.boost -= _worth(user, spare)
            if cell >= 0:
                preview.boost -= _PER_CELL * float(min(50, gap_to_enemy(fight, user, cell)))

    def preview_once(self, user: Sheet, preview: Preview) -> None:
        for spare in self.creatures[: self.count]:
            preview.boost += _worth(user, spare)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        if not self.upcast:
            return len(self.waiting(fight, 0)) > 0
        everyone = self.creatures + [spare for pool in self.upcast.values() for spare in pool]
        return not any(fight.is_present(spare) for spare in everyone)


def _worth(user: Sheet, spare: Creature) -> float:
    return _SUMMONED_ROUNDS * spare.rating.threat() / user.rating.threat()


def _renew(fight: Fight, spare: Creature) -> None:
    """One that has been and gone comes back whole. Its totals and its clock run on."""
    if fight.get(spare, STATUS) != ABSENT:
        for field in range(spare.row_length):
            if field not in _KEPT:
                fight.set(spare, field, fight.scenario.opening_numbers[spare.row + field])


SHARED.outcome(
    Wording(
        "summon, invoque",
        Summon,
        [
            *DURATION,
            "count, nombre",
            "pool",
            "count_per_level",
            "returns, revient",
            "own_initiative, initiative propre",
        ],
        shows_as="note",
        does="brings",
    )
)
