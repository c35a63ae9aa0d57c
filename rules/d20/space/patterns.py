"""The cells of walls and rings, and of what lies beside them."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.space.grid import Grid, magnitude, span
from ...kernel.state.fight import Fight, joined
from ...kernel.state.scenario import Creature

# The ways in which a straight wall can run.
HEADING_X: Final = vec[i64]([1, 0, 1, 1])
HEADING_Y: Final = vec[i64]([0, 1, 1, -1])


def wall_cells(grid: Grid, middle: i64, length: i64, width: i64, heading: i64) -> vec[i64]:
    """From end to end. A slanting wall is a staircase, so that no diagonal step slips through."""
    back = _run(grid, middle, (length - 1) // 2, heading, -1)
    cells = vec[i64]([back[at] for at in range(i64(len(back)) - 1, -1, -1)])
    cells = joined(append(cells, middle), _run(grid, middle, length // 2, heading, 1))
    return cells if width <= 1 else joined(cells, flank(grid, cells, width - 1, 1))


def _run(grid: Grid, start: i64, length: i64, heading: i64, sense: i64) -> vec[i64]:
    cells, x, y = vec[i64](), start % grid.width, start // grid.width
    for step in range(length):
        across = heading == 0 or (heading > 1 and (step & 1 == 0) == (sense > 0))
        x += sense * HEADING_X[heading] if across else 0
        y += 0 if across else sense * HEADING_Y[heading]
        if not grid.contains(x, y) or grid.is_wall(x, y):
            break
        cells = append(cells, y * grid.width + x)
    return cells


def ring_cells(grid: Grid, middle: i64, across: i64) -> vec[i64]:
    """In order around it. Opposite sides are `across` cells apart."""
    x, y = middle % grid.width - across // 2, middle // grid.width - across // 2
    cells = vec[i64]()
    for step in range(4 * across):
        if grid.contains(x, y) and not grid.is_wall(x, y):
            cells = append(cells, y * grid.width + x)
        side = step // across
        x += 1 if side == 0 else -1 if side == 2 else 0
        y += 1 if side == 1 else -1 if side == 3 else 0
    return cells


def is_within_ring(grid: Grid, middle: i64, across: i64, cell: i64) -> bool:
    x = cell % grid.width - middle % grid.width + across // 2
    y = cell // grid.width - middle // grid.width + across // 2
    return 0 < x < across and 0 < y < across


def squarely_facing(grid: Grid, middle: i64, cell: i64) -> i64:
    """The heading of the wall through `middle` that best faces that cell."""
    x, y = cell % grid.width - middle % grid.width, cell // grid.width - middle // grid.width
    if magnitude(y) > 2 * magnitude(x):
        return 0
    if magnitude(x) >= 2 * magnitude(y):
        return 1
    return 3 if x * y > 0 else 2


def flank(grid: Grid, wall: vec[i64], depth: i64, side: i64) -> vec[i64]:
    """The cells within `depth` of one face of a straight wall: `side` is 1 or -1."""
    width, first, last = grid.width, wall[0], wall[len(wall) - 1]
    along_x, along_y = last % width - first % width, last // width - first // width
    out_x = -side if along_y > 0 else side if along_y < 0 else i64(0)
    out_y = side if along_x > 0 else -side if along_x < 0 else i64(0)
    cells = vec[i64]()
    for cell in wall:
        for step in range(1, depth + 1):
            x, y = cell % width + out_x * step, cell // width + out_y * step
            if not grid.contains(x, y) or grid.is_wall(x, y):
                break
            if y * width + x not in cells and y * width + x not in wall:
                cells = append(cells, y * width + x)
    return cells


def margin(grid: Grid, cells: vec[i64], depth: i64) -> vec[i64]:
    """The other cells that are within `depth` of one of these, and in sight of it."""
    width, found, seen = grid.width, vec[i64](), set(cells)
    for cell in cells:
        x, y = cell % width, cell // width
        for near in grid.cells_around(x, y, 1, depth):
            if near not in seen and not grid.is_wall(near % width, near // width):
                if grid.in_sight(x, y, near % width, near // width):
                    seen.add(near)
                    found = append(found, near)
    return found


def block(grid: Grid, corner: i64, side: i64) -> vec[i64]:
    return grid.cells_around(corner % grid.width, corner // grid.width, side, 0)


def square_around(grid: Grid, middle: i64, side: i64) -> vec[i64]:
    """An even one spills right and down."""
    x, y = middle % grid.width - (side - 1) // 2, middle // grid.width - (side - 1) // 2
    return grid.cells_around(x, y, side, 0)


def line_between(grid: Grid, start: i64, end: i64) -> vec[i64]:
    """The cells after `start`, up to `end`."""
    x, y = start % grid.width, start // grid.width
    across, down = end % grid.width - x, end // grid.width - y
    steps, cells = cells_apart(grid, start, end), vec[i64]()
    for step in range(1, steps + 1):
        on_x = (2 * (x * steps + across * step) + steps) // (2 * steps)
        on_y = (2 * (y * steps + down * step) + steps) // (2 * steps)
        cells = append(cells, on_y * grid.width + on_x)
    return cells


def crosses(grid: Grid, start: i64, end: i64, cells: vec[i64]) -> bool:
    """Whether one of `cells` lies strictly between the two. The same in both directions."""
    for cell in line_between(grid, min(start, end), max(start, end)):
        if cell != start and cell != end and cell in cells:
            return True
    return False


def cells_apart(grid: Grid, cell: i64, other: i64) -> i64:
    width = grid.width
    return span(cell % width, cell // width, 1, other % width, other // width, 1)


def middle_of(fight: Fight, creature: Creature) -> i64:
    """The cell in its middle, or just above and left of that."""
    return fight.cell(creature) + (fight.size_of(creature) - 1) // 2 * (fight.grid.width + 1)
