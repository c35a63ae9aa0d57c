"""Areas of effect: which cells a shape covers."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ..state.catalog import Rule
from ..state.common import X, Y
from ..state.fight import NO_DATA, Fight
from ..state.scenario import Creature
from .grid import Grid, long_span, magnitude, span

AROUND: Final = 0  # centred on its origin
CIRCLE: Final = 1  # centred on the aimed cell
SQUARE: Final = 2  # `extent` wide around the aimed cell; an even one spills right and down
CONE: Final = 3  # a quarter turn, towards the aimed cell
NARROW_CONE: Final = 4  # as wide as it is long
LINE: Final = 5  # `width` cells wide, through the aimed cell

# Walls, centred on the aimed cell. Whoever lays one gives the area its `pattern`.
STRAIGHT: Final = -1
RING: Final = -2  # `extent` across

AS_IT_IS_WIDE: Final = -1


class Shape:
    """`extent` is the radius or the length, in cells."""

    def __init__(self, rule: Rule, form: i64, extent: i64) -> None:
        self.rule = rule
        self.form = form
        self.extent = extent
        self.width: i64 = 1
        self.height: i64 = AS_IT_IS_WIDE  # or that of a cylinder; 0 if it lies on the ground
        self.long_diagonals = False  # every second diagonal counts double, which rounds it off

    def is_placed(self) -> bool:
        """Whether it lies around the aimed cell, rather than starting from its user."""
        return self.form == CIRCLE or self.form == SQUARE or self.form < 0

    def is_wall(self) -> bool:
        return self.form < 0


@mypyc_attr(acyclic=True)
class Area:
    """A shape laid on the map from a footprint. Walls shelter what lies behind them."""

    def __init__(self, grid: Grid, shape: Shape, x: i64, y: i64, size: i64, aim: i64) -> None:
        self.grid = grid
        self.form = shape.form
        self.extent = shape.extent
        aim_x, aim_y = aim % grid.width, aim // grid.width
        placed = shape.is_placed()
        self.x = aim_x if placed else x
        self.y = aim_y if placed else y
        self.size = i64(1) if placed else size
        self.pattern = NO_DATA
        self._width = shape.width
        self._rounded = shape.long_diagonals
        self._before = (shape.extent - 1) // 2  # a square's cells above and left of its centre
        if shape.form == SQUARE:
            self.extent = shape.extent // 2
        # Directions are in half cells, since an even footprint is centred between cells.
        self._aim_x = 2 * (aim_x - x) - size + 1
        self._aim_y = 2 * (aim_y - y) - size + 1

    def covers(self, x: i64, y: i64) -> bool:
        distance = span(self.x, self.y, self.size, x, y, 1)
        if distance > self.extent:
            return False
        if self.form < 0:
            return y * self.grid.width + x in self.pattern
        if self.form == SQUARE:
            if x < self.x - self._before or y < self.y - self._before:
                return False
        elif self._rounded and long_span(self.x, self.y, self.size, x, y, 1) > self.extent:
            return False
        if self.form >= CONE and (distance == 0 or not self._in_direction(x, y)):
            return False
        return not self.grid.is_wall(x, y) and self.grid.footprints_in_sight(
            self.x, self.y, self.size, x, y, 1
        )

    def holds(self, fight: Fight, creature: Creature) -> bool:
        return fight.is_present(creature) and self.catches(
            fight.get(creature, X), fight.get(creature, Y), fight.size_of(creature)
        )

    def catches(self, x: i64, y: i64, size: i64) -> bool:
        if span(self.x, self.y, self.size, x, y, size) > self.extent:
            return False
        for down in range(size):
            for across in range(size):
                if self.covers(x + across, y + down):
                    return True
        return False

    def cells(self) -> vec[i64]:
        if self.form < 0:
            return self.pattern
        width = self.grid.width
        cells = vec[i64]()
        for cell in self.grid.cells_around(self.x, self.y, self.size, self.extent):
            if self.covers(cell % width, cell // width):
                cells = append(cells, cell)
        return cells

    def _in_direction(self, x: i64, y: i64) -> bool:
        across, down = 2 * (x - self.x) - self.size + 1, 2 * (y - self.y) - self.size + 1
        along = across * self._aim_x + down * self._aim_y
        aside = self._aim_x * down - self._aim_y * across
        if along <= 0:
            return False
        if self.form == CONE:
            return magnitude(aside) <= along
        if self.form == NARROW_CONE:
            return 2 * magnitude(aside) <= along
        half_width = self._width * max(magnitude(self._aim_x), magnitude(self._aim_y))
        return aside > -half_width and aside <= half_width
