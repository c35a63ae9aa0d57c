"""A leap: first of all, the user lands on the chosen cell."""

from __future__ import annotations

from typing import Final

from ...kernel.decisions.options import cell_of
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..round.movement import arrive, relocate
from .applying import Casting
from .outcome import LEAPS, ONCE, Outcome

LEAPING: Final = BOOK.rule("leap", "Bond", "ability")


class Leap(Outcome):
    def __init__(self) -> None:
        super().__init__(ONCE | LEAPS)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, start = casting.user, fight.cell(casting.user)
        if fight.is_standing(user):
            relocate(fight, user, cell_of(casting.act.option), LEAPING, False)
            arrive(fight, user, start)


BOOK.outcome(Wording("leap, bond", Leap, shows_as="move"))
