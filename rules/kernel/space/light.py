"""Light on the map: how bright each cell is, and the fixed sources whose light walls stop."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from .grid import Grid, long_span, span

MAGICAL_DARKNESS: Final = 0
DARK: Final = 1
DIM: Final = 2
BRIGHT: Final = 3
SUNLIGHT: Final = 4
LIGHT_NAMES: Final = ("magical_darkness", "dark", "dim", "bright", "sunlight")

BEST_EDGE: Final = 1.3  # the most that `Ruleset.sight_edge` gives
MAX_LAMPS: Final = 1000
_FARTHEST_STRETCH: Final = 2


class Glow:
    """The radii of a source's light, in cells. 0 is for none."""

    def __init__(self, bright: i64, dim: i64, sunlight: i64 = 0) -> None:
        self.sunlight = sunlight
        self.bright = max(bright, sunlight)
        self.dim = max(dim, self.bright)

    def at(self, distance: i64, stretch: i64 = 1) -> i64:
        """`stretch` multiplies the radii, for eyes that need less light."""
        if distance > self.dim * stretch or self.dim == 0:
            return DARK
        if distance > self.bright * stretch or self.bright == 0:
            return DIM
        return SUNLIGHT if 0 < self.sunlight >= distance else BRIGHT


class Lamp:
    def __init__(self, x: i64, y: i64, glow: Glow) -> None:
        self.x = x
        self.y = y
        self.glow = glow


class Lighting:
    """What a scenario says of light. `levels` has one for each cell, or none if all are `usual`."""

    def __init__(self, usual: i64, levels: list[int], lamps: list[Lamp]) -> None:
        self.usual = usual
        self.levels = vec[i64](levels)
        self.lamps = lamps
        # A ruleset raises these three if its creatures can bring darkness or sunlight.
        self.has_shadows = min(levels or [usual]) < BRIGHT
        self.has_magical_darkness = min(levels or [usual]) == MAGICAL_DARKNESS
        self.has_sunlight = max(levels or [usual]) == SUNLIGHT or any(
            lamp.glow.sunlight > 0 for lamp in lamps
        )
        self.long_diagonals = False
        self._near: dict[int, list[Lamp]] = {}

    def matters(self) -> bool:
        return self.has_shadows or self.has_sunlight

    def ambient(self, cell: i64) -> i64:
        return self.levels[cell] if len(self.levels) > 0 else self.usual

    def apart(self, x: i64, y: i64, size: i64, to_x: i64, to_y: i64) -> i64:
        if self.long_diagonals:
            return long_span(x, y, size, to_x, to_y, 1)
        return span(x, y, size, to_x, to_y, 1)

    def lamplight(self, grid: Grid, x: i64, y: i64, above: i64, stretch: i64) -> i64:
        """At a point `above` a cell's floor. The grid says which doors are closed."""
        level: i64 = DARK
        if self.lamps:
            for lamp in self._lamps_near(x, y, y * grid.width + x):
                shed = lamp.glow.at(max(above, self.apart(lamp.x, lamp.y, 1, x, y)), stretch)
                if shed > level and grid.in_sight(lamp.x, lamp.y, x, y):
                    level = shed
        return level

    def _lamps_near(self, x: i64, y: i64, cell: i64) -> list[Lamp]:
        near = self._near.get(cell)
        if near is None:
            near = self._near[cell] = [
                lamp
                for lamp in self.lamps
                if span(lamp.x, lamp.y, 1, x, y, 1) <= _FARTHEST_STRETCH * lamp.glow.dim
            ]
        return near
