"""The user enters another phase, which opens and closes some of its abilities."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..book import BOOK, PHASE
from ..characters.character import Character
from .applying import Casting
from .outcome import ONCE, Outcome

if TYPE_CHECKING:
    from ..files.written import Written


BOSS_PHASE: Final = BOOK.rule("boss_phase", "Phase", "ability")
MAX_PHASE: Final = 9


class Phase(Outcome):
    def __init__(self) -> None:
        super().__init__(ONCE)
        self.number: i64 = 1

    def read(self, written: Written) -> None:
        self.number = written.whole(written.verb, 1, 1, MAX_PHASE)

    def apply(self, fight: Fight, casting: Casting) -> None:
        if fight.is_present(casting.user):
            fight.set(casting.user, PHASE, self.number)
            fight.log("note", BOSS_PHASE, casting.user, None, self.number)

    def has_happened(self, fight: Fight, user: Character) -> None:
        fight.set(user, PHASE, self.number)


BOOK.outcome(Wording("phase", Phase, shows_as="note", does="brings"))
