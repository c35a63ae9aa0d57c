"""The outcome that only Chroniques has."""

from __future__ import annotations

from ..d20.outcomes.applying import Casting
from ..d20.outcomes.outcome import Outcome
from ..kernel.outcomes import Wording
from ..kernel.state.fight import Fight
from .book import BOOK
from .hands import disarm


class Disarm(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        disarm(fight, casting.user, casting.target)


BOOK.outcome(Wording("disarm, désarmer", Disarm, special=True))
