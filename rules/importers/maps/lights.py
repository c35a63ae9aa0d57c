"""The lights of a Universal VTT map, as a scenario's `light` and `terrain`."""

from __future__ import annotations

import re
from math import dist
from typing import Any

from ...kernel.space.grid import MAX_SIDE
from ..results import Data
from .floor_plans import Drawing
from .lattices import Cell, Point

_COLOUR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)  # after any opacity
_DIM, _BRIGHT = 0.3, 0.7  # the least of the ambient colour's strongest channel


def read_lighting(
    environment: Any, lights: list[Data], places: list[Point], drawing: Drawing
) -> Data:
    """A light's range is that of its dim light, in squares, and the inner half is bright."""
    terrain = []
    for light, place in zip(lights, places, strict=True):
        squares, cell = _range(light.get("range")), _floor_near(place, drawing)
        if squares and cell and light.get("intensity") != 0:
            radii = {"bright": squares // 2, "dim": squares}
            glow = {key: f"{5 * radius} ft" for key, radius in radii.items() if radius}
            terrain.append({"at": list(cell), "light": glow})
    lighting = {"light": _ambient(environment), "terrain": terrain}
    return {key: value for key, value in lighting.items() if value}


def _range(value: Any) -> int:
    try:
        squares = float(value)
    except (TypeError, ValueError, OverflowError):
        return 0
    return max(1, round(min(MAX_SIDE, squares))) if squares > 0 else 0


def _floor_near(place: Point, drawing: Drawing) -> Cell | None:
    """A sconce may hang on a cell that has become a wall: it then lights its own side."""
    lattice = drawing.lattice
    own = x, y = lattice.cell_at(place)
    around = [(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
    floor = [(x, y) for x, y in around if lattice.holds((x, y)) and drawing.rows[y][x] == "."]
    if not floor or min(place) < 0:
        return None

    def remoteness(at: Cell) -> tuple[bool, float]:
        is_across = (min(own, at), max(own, at)) in drawing.cut or (at[0] != x and at[1] != y)
        return is_across, dist(place, (lattice.axes[0][at[0]], lattice.axes[1][at[1]]))

    return min(floor, key=remoteness)


def _ambient(environment: Any) -> str:
    """Empty if it is bright, or not given."""
    colour = environment.get("ambient_light") if isinstance(environment, dict) else None
    found = _COLOUR.fullmatch(colour) if isinstance(colour, str) else None
    strength = max(bytes.fromhex(found[1])) / 255 if found else 1.0
    return "" if strength >= _BRIGHT else "dim" if strength >= _DIM else "dark"
