"""The user walks, or teleports, to a cell that it then chooses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import DESTINATION, ROLE_MOVE, Pick, Verb, cell_of, with_cell
from ...kernel.outcomes import Wording
from ...kernel.space.grid import span
from ...kernel.space.paths import occupant
from ...kernel.state.catalog import Rule
from ...kernel.state.common import X, Y
from ...kernel.state.fight import Fight
from ...kernel.state.secrets import is_obscured
from ..book import SHARED
from ..conditions import CANNOT_SEE
from ..context import context
from ..sheet import Sheet
from ..space.movement import offer_walk, relocate
from .applying import Casting
from .outcome import MOVES, ONCE, ROAMS, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

TELEPORTING: Final = SHARED.rule("teleport", "Téléportation", "movement")
_BLINK: Final = SHARED.verb(Verb(Rule("arrival", "Arrivée", "choice", 0, "Teleport"), ROLE_MOVE))


class Stride(Outcome):
    def __init__(self) -> None:
        super().__init__(ONCE | MOVES)
        self.distance: i64 = 0  # 0 for its speed
        self.provokes = True

    def read(self, written: Written) -> None:
        if written.value() != "speed" and written.value() is not True:
            self.distance = written.cells("move")
        self.provokes = written.flag("provokes", True)

    def apply(self, fight: Fight, casting: Casting) -> None:
        budget = self.distance if self.distance else context(fight).speed(fight, casting.user)
        offer_walk(fight, casting.user, budget, self.provokes)


class Teleport(Outcome):
    def __init__(self) -> None:
        super().__init__(ONCE | MOVES | ROAMS)
        self.distance: i64 = 0

    def read(self, written: Written) -> None:
        self.distance = written.cells("teleport")

    def apply(self, fight: Fight, casting: Casting) -> None:
        """To a free cell that it can see."""
        user, grid, question = casting.user, fight.grid, Pick(DESTINATION, TELEPORTING.id)
        x, y = fight.get(user, X), fight.get(user, Y)
        for cell in grid.cells_around(x, y, 1, self.distance):
            to_x, to_y = cell % grid.width, cell // grid.width
            if span(x, y, 1, to_x, to_y, 1) == 0 or not grid.admits(to_x, to_y, user.size):
                continue
            is_free = occupant(fight, user, to_x, to_y, True) is None
            if is_free and not is_obscured(fight, user, cell):
                size = grid.size_at(to_x, to_y, user.size)
                if grid.footprints_in_sight(x, y, fight.size_of(user), to_x, to_y, size):
                    question.offered.add(with_cell(_BLINK.index, cell))
        if question.offered.count > 0 and fight.is_standing(user):
            relocate(fight, user, cell_of(fight.ask(user, question)), TELEPORTING)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return not fight.has_trait(user, CANNOT_SEE)


SHARED.outcome(Wording("move", Stride, ["provokes"], shows_as="move"))
SHARED.outcome(Wording("teleport", Teleport, shows_as="move"))
