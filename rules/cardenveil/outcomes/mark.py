"""A mark, whose outcomes go to the one who set it if the creature falls."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import has, remove
from ...kernel.state.fight import Fight
from ..book import BOOK, LINGERING
from ..characters.character import Character
from ..conditions.afflictions import inflict, on_creature
from ..conditions.kinds import Lasting
from .applying import Casting, Lingering
from .outcome import AS_REWARD, RESISTED, TURNS, Outlook

if TYPE_CHECKING:
    from ..files.written import Written


class Mark(Lingering):
    def __init__(self) -> None:
        super().__init__(RESISTED)

    def read(self, written: Written) -> None:
        what = "a mark's reward"
        self.outcomes, self.turns = written.effects("mark", AS_REWARD, what), written.turns()
        if not self.outcomes:
            raise written.error("mark", "a mark needs the effects that it pays out")

    def apply(self, fight: Fight, casting: Casting) -> None:
        if not casting.saved(fight):
            mark = casting.effect(_MARKED, self, casting.dc)
            duration = on_creature(self.turns, _MARKED, mark.sustained)
            inflict(fight, casting.user, casting.target, mark, duration)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if outlook.harms and not has(fight, outlook.target, _MARKED):
            preview.control += 0.2 * outlook.fails

    def hostile(self) -> bool:
        return True


class Marked(Lasting):
    def falls(self, fight: Fight, creature: Character) -> None:
        for mark in fight.effects:
            if mark.kind is self.kind and mark.holder == creature.index:
                remove(fight, mark)
                payout = vec[i64]([mark.value, mark.source, mark.strength, fight.cell(creature)])
                fight.schedule(LINGERING, mark.source, payout)


_MARKED: Final = Marked("marked", "Marqué", 0, HARMFUL).kind
BOOK.outcome(Wording("mark, marque", Mark, [TURNS], shows_as="effect"))
