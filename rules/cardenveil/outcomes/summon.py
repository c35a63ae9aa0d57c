"""Summoning. The creatures wait off the map."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview, cell_of
from ...kernel.encounter import any_waiting, summon
from ...kernel.outcomes import Wording
from ...kernel.state.common import ABSENT, SUMMON
from ...kernel.state.effects import UNTIL_REMOVED, lay
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK
from ..characters.character import Character, character
from ..conditions.concentration import SUMMONED, leave
from ..round.arrivals import join
from .applying import Casting
from .outcome import ON_GROUND, ONCE, STAYS, SUMMONS, Outcome

if TYPE_CHECKING:
    from ..files.written import Written


_SUMMONED_ROUNDS: Final = 2.5


class Summon(Outcome):
    def __init__(self) -> None:
        super().__init__(ONCE | SUMMONS | ON_GROUND | STAYS)
        self.count: i64 = 1
        self.creatures: list[Creature] = []

    def read(self, written: Written) -> None:
        self.count, pool = written.whole("count", 1, 1, 16), written.whole("pool", 0, 1, 64)
        if 0 < pool < self.count:
            raise written.error(
                "pool", "pool: must be at least the `count`, {count}", count=self.count
            )
        self.creatures = written.spares(pool or self.count * written.owner.uses)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, wanted, near = casting.user, self.count, cell_of(casting.act.option)
        near = near if near >= 0 else fight.cell(user)
        for spare in self.creatures:
            if wanted and summon(fight, spare, near):
                wanted -= 1
                join(fight, character(fight, spare.index))
                if casting.ability.concentration:
                    bond = Effect(SUMMONED, spare.index, user.index, 0)
                    bond.sustained = True
                    lay(fight, bond, UNTIL_REMOVED)

    def preview_once(self, user: Character, preview: Preview) -> None:
        for spare in self.creatures[: self.count]:
            preview.boost += _SUMMONED_ROUNDS * spare.rating.threat() / user.rating.threat()

    def lasts(self, fight: Fight, user: Character) -> bool:
        return any(fight.is_present(spare) for spare in self.creatures)

    def let_go(self, fight: Fight, user: Character, willingly: bool) -> None:
        """A companion waits to be called again, with the wounds that it has."""
        for spare in self.creatures:
            if fight.is_present(spare):
                leave(fight, character(fight, spare.index), ABSENT, SUMMON)

    def would_change(self, fight: Fight, target: Character) -> bool:
        return any_waiting(fight, self.creatures)


BOOK.outcome(
    Wording("summon, invoque", Summon, ["count, nombre", "pool"], shows_as="note", does="brings")
)
