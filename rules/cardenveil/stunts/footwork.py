"""Moves that end an ability. Like a leap, they spend no movement and provoke no attack."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.outcomes import Wording
from ...kernel.space.grid import span
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..characters.character import Character
from ..outcomes.applying import Casting
from ..outcomes.outcome import NEEDS_AREA, ONCE, RUSHES, Outcome
from ..races.choices import choose_destination
from ..round.movement import arrive, relocate
from .evasion import BRACED

if TYPE_CHECKING:
    from ..files.written import Written

RETREAT: Final = BOOK.rule("retreat", "Repli", "ability")
RUSH: Final = BOOK.rule("rush", "Percée", "ability")


class Retreat(Outcome):
    """Its user may spring to a cell that it could have walked to."""

    def __init__(self) -> None:
        super().__init__(ONCE)
        self.cells: i64 = 1
        self.between = False  # the repeats of its ability, and so not after the last

    def read(self, written: Written) -> None:
        self.cells, self.between = written.cells(), written.flag("between")

    def apply(self, fight: Fight, casting: Casting) -> None:
        if self.between and casting.act.repeats + 1 >= casting.ability.repeat:
            return
        if not has(fight, casting.user, BRACED):
            self.after_area(fight, casting.user)

    def after_area(self, fight: Fight, user: Character) -> None:
        cell = choose_destination(fight, user, RETREAT, self.cells)[1]
        if cell >= 0:
            start = fight.cell(user)
            relocate(fight, user, cell, RETREAT, False)
            arrive(fight, user, start)


class Rush(Outcome):
    """Its user ends at the far end of the area, or as near as there is room."""

    def __init__(self) -> None:
        super().__init__(ONCE | NEEDS_AREA | RUSHES)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, width = casting.user, fight.grid.width
        start = fight.cell(user)
        end = start
        farthest: i64 = 0
        for cell in casting.cells:
            far = span(start % width, start // width, 1, cell % width, cell // width, 1)
            if far > farthest:
                end, farthest = cell, far
        if farthest and fight.is_standing(user):
            relocate(fight, user, end, RUSH, False)
            arrive(fight, user, start)


BOOK.outcome(Wording("retreat, repli", Retreat, ["between, entre"]))
BOOK.outcome(Wording("rush, percée", Rush, shows_as="move"))
