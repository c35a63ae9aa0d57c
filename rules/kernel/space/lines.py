"""Moving in a straight line: a push, a pull, a run or a charge."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64

from ..state.common import ALTITUDE, X, Y
from ..state.fight import Fight
from ..state.scenario import Creature
from .grid import magnitude
from .paths import FLIES


def centre(fight: Fight, creature: Creature) -> tuple[i64, i64]:
    """In half cells, since an even footprint is centred between cells."""
    offset = fight.size_of(creature) - 1
    return 2 * fight.get(creature, X) + offset, 2 * fight.get(creature, Y) + offset


def centre_of_cell(fight: Fight, cell: i64) -> tuple[i64, i64]:
    return 2 * (cell % fight.grid.width), 2 * (cell // fight.grid.width)


def cells_between(start: tuple[i64, i64], end: tuple[i64, i64]) -> i64:
    return max(magnitude(start[0] - end[0]), magnitude(start[1] - end[1])) // 2


def forced_path(fight: Fight, moved: Creature, origin: tuple[i64, i64], length: i64) -> vec[i64]:
    """Straight away from `origin`, a centre; with a negative length, towards it and no farther."""
    x, y = centre(fight, moved)
    across, down = x - origin[0], y - origin[1]
    if length >= 0:
        return _line(fight, moved, across, down, length, True)
    length = min(-length, cells_between((x, y), origin))
    return _line(fight, moved, -across, -down, length, True)


def straight_path(fight: Fight, moved: Creature, across: i64, down: i64, length: i64) -> vec[i64]:
    """Up to `length` cells in one direction, as far as it can go without climbing."""
    return _line(fight, moved, across, down, length, fight.rules.gait(fight, moved) & FLIES != 0)


def _line(
    fight: Fight, moved: Creature, across: i64, down: i64, length: i64, over_drops: bool
) -> vec[i64]:
    """It stops at a wall, at a steep rise, and at a place narrower than the one that it is in."""
    path = vec[i64]()
    longest = max(magnitude(across), magnitude(down))
    if longest == 0:
        return path
    grid, footing = fight.grid, fight.grid.footing(moved.size)
    start_x, start_y = fight.get(moved, X), fight.get(moved, Y)
    x, y = start_x, start_y
    for step in range(1, length + 1):
        to_x = start_x + _rounded(across * step, longest)
        to_y = start_y + _rounded(down * step, longest)
        size, to = moved.size, to_y * grid.width + to_x
        if not grid.can_step(x, y, to_x, to_y, size):
            break
        if grid.size_at(to_x, to_y, size) < grid.size_at(x, y, size):
            break
        cell = y * grid.width + x
        if fight.get(moved, ALTITUDE) > 0:
            if footing.heights[to] > fight.elevation(moved, cell) + 1:
                break
        elif footing.climb(cell, to) if over_drops else footing.cliff(cell, to):
            break
        path = append(path, to)
        x, y = to_x, to_y
    return path


def _rounded(numerator: i64, denominator: i64) -> i64:
    """To the nearest, halves away from zero, so that no direction is favoured."""
    if numerator < 0:
        return -_rounded(-numerator, denominator)
    return (2 * numerator + denominator) // (2 * denominator)
