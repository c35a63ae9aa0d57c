"""Cover: how much of a creature the walls, obstacles and creatures in between hide."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..state.common import ALTITUDE, X, Y
from ..state.fight import Fight
from ..state.scenario import Creature
from .grid import HIGH_COVER, LOW_COVER, WALL, Grid, magnitude, span
from .memo import UNKNOWN, line_key

NO_COVER: Final = 0
HALF_COVER: Final = 1
THREE_QUARTERS_COVER: Final = 2

_UNIT: Final = 16  # points to a cell; lines start one point inside a corner, so as to graze nothing

Point = tuple[i64, i64]


def cover(
    fight: Fight, x: i64, y: i64, size: i64, target: Creature, bodies: bool, altitude: i64 = 0
) -> i64:
    """The best degree that the target has from a footprint. Total cover is lack of sight.

    With `bodies`, a creature in between gives half cover, unless it is down or hidden. From or at
    an altitude, the line may pass over what is in between.
    """
    grid = fight.grid
    to_x, to_y, to_size = fight.get(target, X), fight.get(target, Y), fight.size_of(target)
    left, top = min(x, to_x), min(y, to_y)
    right, bottom = max(x + size, to_x + to_size) - 1, max(y + size, to_y + to_size) - 1
    start, end = _middle(x, y, size), _middle(to_x, to_y, to_size)
    degree: i64 = NO_COVER
    eye, feet = 2 * altitude + size, 2 * fight.get(target, ALTITUDE)  # in half cells
    level = altitude == 0 and feet == 0
    if grid.walls_within(left, top, right, bottom):
        key = size << 44 | to_size << 40 | line_key(x, y, to_x, to_y)
        degree = grid.wall_covers.recall(key)
        if degree == UNKNOWN:
            degree = _wall_cover(grid, x, y, size, to_x, to_y, to_size)
            grid.wall_covers.keep(key, degree)
    if grid.has_cover:
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                flags = grid.terrain[row * grid.width + column]
                if flags & (LOW_COVER | HIGH_COVER) and _crosses(start, end, column, row, 1):
                    # One shoots over what one stands behind, unless the target is as near to it.
                    own_gap = span(x, y, size, column, row, 1)
                    far_gap = span(to_x, to_y, to_size, column, row, 1)
                    if far_gap > 0 and (own_gap > 1 or own_gap == far_gap):
                        high = flags & HIGH_COVER != 0
                        if level or _height_at(eye, feet, own_gap, far_gap) <= (
                            2.0 if high else 1.0
                        ):
                            degree = max(degree, THREE_QUARTERS_COVER if high else HALF_COVER)
    if degree == NO_COVER and bodies and span(x, y, size, to_x, to_y, to_size) > 1:
        for other in fight.creatures:
            at_x, at_y = fight.get(other, X), fight.get(other, Y)
            if _crosses(start, end, at_x, at_y, fight.size_of(other)) and fight.is_standing(other):
                apart = span(x, y, size, at_x, at_y, fight.size_of(other))
                beyond, bottom = fight.distance(other, target), 2 * fight.get(other, ALTITUDE)
                if apart > 0 and beyond > 0 and fight.is_known(other, -1):
                    if level and bottom == 0:
                        return HALF_COVER
                    beyond = fight.span_from(other, at_x, at_y, target)
                    line = _height_at(eye, feet + to_size, apart, beyond)
                    if bottom >= 0 and 0.0 <= line - float(bottom) <= float(2 * other.size):
                        return HALF_COVER
    return degree


def _height_at(start: i64, end: i64, behind: i64, ahead: i64) -> float:
    """Of a line, where so much of it lies behind and so much ahead."""
    return float(start * ahead + end * behind) / float(behind + ahead)


def _wall_cover(grid: Grid, x: i64, y: i64, size: i64, to_x: i64, to_y: i64, to_size: i64) -> i64:
    """From its best corner, one or two lines blocked are half cover, and more three quarters."""
    fewest: i64 = 4
    for own in range(i64(4)):
        blocked: i64 = 0
        for far in range(i64(4)):
            if _walled(grid, _corner(x, y, size, own), _corner(to_x, to_y, to_size, far)):
                blocked += 1
        fewest = min(fewest, blocked)
        if fewest == 0:
            break
    return (fewest + 1) // 2


def _middle(x: i64, y: i64, size: i64) -> Point:
    return x * _UNIT + size * _UNIT // 2, y * _UNIT + size * _UNIT // 2


def _corner(x: i64, y: i64, size: i64, which: i64) -> Point:
    side = size * _UNIT - 2
    return x * _UNIT + 1 + (which & 1) * side, y * _UNIT + 1 + (which >> 1) * side


def _walled(grid: Grid, start: Point, end: Point) -> bool:
    for row in range(min(start[1], end[1]) // _UNIT, max(start[1], end[1]) // _UNIT + 1):
        for column in range(min(start[0], end[0]) // _UNIT, max(start[0], end[0]) // _UNIT + 1):
            if grid.terrain[row * grid.width + column] & WALL:
                if _crosses(start, end, column, row, 1):
                    return True
    return False


def _crosses(start: Point, end: Point, x: i64, y: i64, size: i64) -> bool:
    """Whether a segment passes through a footprint; touching its edge is not enough."""
    middle_x, middle_y = _middle(x, y, size)
    half = size * _UNIT // 2
    if min(start[0], end[0]) >= middle_x + half or max(start[0], end[0]) <= middle_x - half:
        return False
    if min(start[1], end[1]) >= middle_y + half or max(start[1], end[1]) <= middle_y - half:
        return False
    across, down = end[0] - start[0], end[1] - start[1]
    aside = across * (middle_y - start[1]) - down * (middle_x - start[0])
    across, down = magnitude(across), magnitude(down)
    return magnitude(aside) < half * (across + down) - 2 * min(across, down)  # corners are blunt
