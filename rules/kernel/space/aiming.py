"""Aiming a power at a cell, and whom its area then catches."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ..decisions.options import Menu, with_cell
from ..encounter import is_in_play
from ..powers import ALLY, BasePower, concerns
from ..state.common import X, Y
from ..state.fight import Fight
from ..state.scenario import Creature
from .areas import AROUND, CIRCLE, CONE, Area, Shape


@mypyc_attr(acyclic=True)
class BaseAim:
    """A power in one user's hands. A ruleset says which cells it may be aimed at."""

    def can_aim_at(self, cell: i64) -> bool:
        return False

    def scan(
        self, fight: Fight, user: Creature, reach: i64, option: i64, menu: Menu | None
    ) -> bool:
        """Add the option to the menu for each legal cell; without a menu, stop at the first."""
        found = False
        x, y = fight.get(user, X), fight.get(user, Y)
        for cell in fight.grid.cells_around(x, y, fight.size_of(user), reach):
            if self.can_aim_at(cell):
                if menu is None:
                    return True
                menu.add(with_cell(option, cell))
                found = True
        return found


def aiming_range(shape: Shape | None, reach: i64) -> i64:
    """A cone or a line is aimed at a cell within its own length."""
    return shape.extent if shape is not None and shape.form >= CONE else reach


def is_caught(fight: Fight, user: Creature, power: BasePower, area: Area, other: Creature) -> bool:
    """An area that starts from its user takes the user in only if it is meant for allies."""
    if other is user and (area.form == AROUND or area.form >= CONE):
        return power.target == ALLY
    return concerns(fight, user, power, other) and area.holds(fight, other)


def someone_is_unseen(fight: Fight, user: Creature) -> bool:
    """Then an area is worth aiming where nobody is known to stand."""
    for other in fight.creatures:
        if fight.is_present(other) and not fight.knows(user, other):
            return True
    return False


def likely_aims(fight: Fight, user: Creature, shape: Shape | None, hostile: bool) -> vec[i64]:
    """Each creature that an area is meant for; for a wide burst, also a cell beyond that one.

    For a fallen regenerator, every aim: those who stand over it may be hard to spare.
    """
    cells, grid = vec[i64](), fight.grid
    wide = shape is not None and shape.form == CIRCLE and shape.extent >= 2
    for other in fight.creatures:
        if is_in_play(fight, other) and fight.are_allies(user, other) != hostile:
            if fight.knows(user, other):
                cells = append(cells, fight.cell(other))
                if shape is not None and not fight.is_standing(other):
                    for cell in _around(fight, other if shape.is_placed() else user, shape.extent):
                        cells = append(cells, cell)
                if shape is not None and wide and hostile:
                    x = _beyond(fight.get(user, X), fight.get(other, X), shape.extent, grid.width)
                    y = _beyond(fight.get(user, Y), fight.get(other, Y), shape.extent, grid.height)
                    cells = append(cells, y * grid.width + x)
    return cells


def _around(fight: Fight, creature: Creature, radius: i64) -> vec[i64]:
    x, y = fight.get(creature, X), fight.get(creature, Y)
    return fight.grid.cells_around(x, y, fight.size_of(creature), radius)


def _beyond(start: i64, through: i64, radius: i64, limit: i64) -> i64:
    step = radius - 1 if through > start else 1 - radius if through < start else i64(0)
    return max(0, min(limit - 1, through + step))
