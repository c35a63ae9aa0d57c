"""Trees, which on a map are the cells of high cover, and a dryad's way between them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import ROAMS, Outcome
from ...d20.outcomes.places.move import ARRIVAL
from ...d20.sheet import Sheet, sheets
from ...d20.space.movement import is_vacant, relocate
from ...d20.space.senses import cells_to
from ...kernel.decisions.options import DESTINATION, Pick, Preview, cell_of, with_cell
from ...kernel.space.grid import HIGH_COVER
from ...kernel.state.common import X, Y
from ...kernel.state.fight import Fight
from ..book import BOOK
from .common import special

if TYPE_CHECKING:
    from ...d20.files.written import Written

TREE_STRIDE: Final = BOOK.rule("tree_stride", "Passage par les arbres", "movement")

_ESCAPE: Final = 0.4  # of a round, for getting away from an enemy


def trees_near(fight: Fight, creature: Sheet, distance: i64) -> list[int]:
    """The nearest first."""
    x, y, grid = fight.get(creature, X), fight.get(creature, Y), fight.grid
    found: list[tuple[int, int]] = []
    for cell in grid.cells_around(x, y, creature.size, distance):
        if grid.terrain[cell] & HIGH_COVER:
            found.append((cells_to(fight, creature, cell), cell))
    return [cell for _, cell in sorted(found)]


class TreeStride(Outcome):
    def __init__(self) -> None:
        super().__init__(ROAMS)
        self.distance: i64 = 0

    def read(self, written: Written) -> None:
        self.distance = written.cells("distance")

    def _arrivals(self, fight: Fight, user: Sheet) -> list[int]:
        grid, first = fight.grid, trees_near(fight, user, 1)
        cells: set[int] = set()
        for tree in trees_near(fight, user, self.distance + 1) if first else []:
            for cell in grid.cells_around(tree % grid.width, tree // grid.width, 1, 1):
                if tree not in first and grid.admits(
                    cell % grid.width, cell // grid.width, user.size
                ):
                    if is_vacant(fight, user, cell) and cell != fight.cell(user):
                        cells.add(cell)
        return sorted(cells)

    def apply(self, fight: Fight, casting: Casting) -> None:
        question = Pick(DESTINATION, TREE_STRIDE.id)
        for cell in self._arrivals(fight, casting.user):
            question.offered.add(with_cell(ARRIVAL.index, cell))
        if question.offered.count > 0:
            relocate(fight, casting.user, cell_of(fight.ask(casting.user, question)), TREE_STRIDE)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return len(self._arrivals(fight, user)) > 0

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        user = casting.user
        for other in sheets(fight):
            if fight.is_standing(other) and not fight.are_allies(user, other):
                if fight.knows(user, other) and fight.within(other, user, other.longest_reach):
                    preview.boost += chance * _ESCAPE


special(TREE_STRIDE, TreeStride)
