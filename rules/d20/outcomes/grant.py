"""One more action of some kind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..book import SHARED
from ..parts import AS_ACTION, AS_MOVE_ACTION
from ..round.economy import field_of
from .applying import GRANTED, Casting
from .outcome import Outcome

if TYPE_CHECKING:
    from ..files.written import Written


class Grant(Outcome):
    def __init__(self) -> None:
        super().__init__(0)
        self.use: i64 = AS_ACTION

    def read(self, written: Written) -> None:
        self.use = written.use()
        if not AS_ACTION <= self.use <= AS_MOVE_ACTION:
            raise written.error("grant", "grant an action, bonus_action, reaction or move_action")

    def apply(self, fight: Fight, casting: Casting) -> None:
        fight.add(casting.target, field_of(self.use), 1)
        fight.log("note", GRANTED, casting.target, None, 1, fight.rules.catalog.payers[self.use].id)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.boost += chance * (0.8 if self.use == AS_ACTION else 0.2)


SHARED.outcome(Wording("grant", Grant, shows_as="note", does="help"))
