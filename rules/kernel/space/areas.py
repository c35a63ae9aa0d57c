"""Areas of effect: which cells a shape covers."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ..state.catalog import Rule
from ..state.common import ALTITUDE, X, Y
from ..state.fight import NO_DATA, Fight
from ..state.scenario import Creature
from .grid import OPEN_SKY, Grid, gap, long_span, magnitude, span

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

    def spans(self, base: i64, size: i64, level: i64, tall: i64) -> bool:
        """Whether, from an origin at the level `base`, it reaches something so high and so tall."""
        if self.height > 0:
            return gap(base, self.height, level, tall) == 0
        if self.form == SQUARE or self.form < 0:
            return gap(base, self.extent if self.form == SQUARE else OPEN_SKY, level, tall) == 0
        return gap(base, size, level, tall) <= self.extent


@mypyc_attr(acyclic=True)
class Area:
    """A shape laid on the map from a footprint. Walls shelter what lies behind them."""

    def __init__(self, grid: Grid, shape: Shape, x: i64, y: i64, size: i64, aim: i64) -> None:
        self.grid = grid
        self.shape = shape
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
        # It reaches every level until it is aimed at one.
        self._solid = False
        self._level: i64 = 0  # of its origin
        self._aimed_level: i64 = 0
        self._aim_z: i64 = 0

    def aim_at(self, feet: i64, level: i64) -> None:
        """Give it a height: its user stands at `feet`, and aims at `level`."""
        self._solid, self._aimed_level = True, level
        self._level = level if self.is_placed() or self.is_flat() else feet
        self._aim_z = self._above(level) if self.form >= CONE else i64(0)

    def is_placed(self) -> bool:
        return self.shape.is_placed()

    def is_flat(self) -> bool:
        """Whether it lies on the floor or rises straight from it, wherever it starts."""
        return self.shape.height == 0 or (self.shape.height > 0 and self.form >= CONE)

    def is_tilted(self) -> bool:
        return self._aim_z != 0

    def overhead(self, tall: i64) -> i64:
        """How far above the feet of something so tall it can be aimed, and just catch it."""
        return tall - 1 + (self.extent if self.form == CIRCLE and self.shape.height < 0 else 0)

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
        if not fight.is_present(creature):
            return False
        if self._solid:
            return self._encloses(fight, creature)
        return self.catches(fight.get(creature, X), fight.get(creature, Y), fight.size_of(creature))

    def _encloses(self, fight: Fight, creature: Creature) -> bool:
        x, y, size = fight.get(creature, X), fight.get(creature, Y), fight.size_of(creature)
        altitude, level = (
            fight.get(creature, ALTITUDE),
            fight.elevation(creature, fight.cell(creature)),
        )
        if altitude < 0 or self.shape.height == 0:
            return altitude == 0 and self.catches(x, y, size)
        if span(self.x, self.y, self.size, x, y, size) > self.extent:
            return False
        for up in range(level, level + creature.size):
            if self.shape.spans(self._level, self.size, up, 1):
                for place in range(size * size):
                    if self._covers_at(x + place % size, y + place // size, up):
                        return True
        return False

    def _covers_at(self, x: i64, y: i64, level: i64) -> bool:
        """Of a level that it spans."""
        if self.shape.height > 0 or self.form == SQUARE or self.form < 0:
            return self.covers(x, y)
        if self._rounded:
            flat, rise = (
                long_span(self.x, self.y, self.size, x, y, 1),
                gap(self._level, self.size, level, 1),
            )
            if max(flat, rise) + (min(flat, rise) >> 1) > self.extent:
                return False
        if self.form < CONE or (self._aim_z == 0 and self._above(level) == 0):
            return self.covers(x, y)
        if span(self.x, self.y, self.size, x, y, 1) > self.extent or self.grid.is_wall(x, y):
            return False
        return self._on_slope(x, y, self._above(level)) and self.grid.footprints_in_sight(
            self.x, self.y, self.size, x, y, 1
        )

    def _above(self, level: i64) -> i64:
        """In half cells from the middle of its origin; 0 for any level that the origin fills."""
        if gap(self._level, self.size, level, 1) == 0:
            return 0
        return 2 * (level - self._level) - self.size + 1

    def _on_slope(self, x: i64, y: i64, up: i64) -> bool:
        """As `_in_direction`, with the squares of lengths."""
        across, down = 2 * (x - self.x) - self.size + 1, 2 * (y - self.y) - self.size + 1
        aim_x, aim_y, aim_z = self._aim_x, self._aim_y, self._aim_z
        along = across * aim_x + down * aim_y + up * aim_z
        length = across * across + down * down + up * up
        aside = length * (aim_x * aim_x + aim_y * aim_y + aim_z * aim_z) - along * along
        if along <= 0 or self.form != LINE:
            return along > 0 and (1 if self.form == CONE else 4) * aside <= along * along
        flat = max(magnitude(aim_x), magnitude(aim_y))
        half_width = self._width * max(flat, magnitude(aim_z))
        return aside <= half_width * half_width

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
            x, y = cell % width, cell // width
            if self._covers_at(x, y, self._aimed_level) if self._aim_z else self.covers(x, y):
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
