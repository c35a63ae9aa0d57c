"""Areas of effect: which cells a shape covers."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from .catalog import Rule
from .grid import Grid, magnitude, span

AROUND: Final = 0  # centred on its origin
CIRCLE: Final = 1  # centred on the aimed cell
CONE: Final = 2  # a quarter turn, towards the aimed cell
LINE: Final = 3  # one cell wide, through the aimed cell


class Shape:
    """`extent` is the radius or the length, in cells."""

    def __init__(self, rule: Rule, form: i64, extent: i64) -> None:
        self.rule = rule
        self.form = form
        self.extent = extent


@mypyc_attr(acyclic=True)
class Area:
    """A shape laid on the map from a footprint. Walls shelter what lies behind them."""

    def __init__(self, grid: Grid, shape: Shape, x: i64, y: i64, size: i64, aim: i64) -> None:
        self.grid = grid
        self.form = shape.form
        self.extent = shape.extent
        aim_x, aim_y = aim % grid.width, aim // grid.width
        self.x = aim_x if shape.form == CIRCLE else x
        self.y = aim_y if shape.form == CIRCLE else y
        self.size = i64(1) if shape.form == CIRCLE else size
        # Directions are in half cells, since an even footprint is centred between cells.
        self._aim_x = 2 * (aim_x - x) - size + 1
        self._aim_y = 2 * (aim_y - y) - size + 1

    def covers(self, x: i64, y: i64) -> bool:
        distance = span(self.x, self.y, self.size, x, y, 1)
        if distance > self.extent:
            return False
        if self.form >= CONE and (distance == 0 or not self._in_direction(x, y)):
            return False
        return not self.grid.is_wall(x, y) and self.grid.footprints_in_sight(
            self.x, self.y, self.size, x, y, 1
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
        grid, far = self.grid, self.size + self.extent
        cells = vec[i64]()
        for y in range(max(0, self.y - self.extent), min(grid.height, self.y + far)):
            for x in range(max(0, self.x - self.extent), min(grid.width, self.x + far)):
                if self.covers(x, y):
                    cells = append(cells, y * grid.width + x)
        return cells

    def _in_direction(self, x: i64, y: i64) -> bool:
        across, down = 2 * (x - self.x) - self.size + 1, 2 * (y - self.y) - self.size + 1
        along = across * self._aim_x + down * self._aim_y
        aside = self._aim_x * down - self._aim_y * across
        if along <= 0:
            return False
        if self.form == CONE:
            return magnitude(aside) <= along
        half_width = max(magnitude(self._aim_x), magnitude(self._aim_y))
        return aside > -half_width and aside <= half_width
