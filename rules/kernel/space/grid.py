"""The map: walls, height, difficult and obscured ground, distance and sight."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from .memo import UNKNOWN, Memo, line_key
from .narrows import Narrows, largest_squares

MAX_SIDE: Final = 200
MAX_SIZE: Final = 8

WALL: Final = 1
DIFFICULT: Final = 2
OBSCURED: Final = 4
WATER: Final = 8  # deep enough to swim in
LOW_COVER: Final = 16  # these two shelter what is behind them, without blocking sight
HIGH_COVER: Final = 32
DOOR: Final = 64  # also a WALL while it is closed
STUCK: Final = 128  # of a door that takes an effort to open
ROCK: Final = 1 << 15  # nobody burrows in it

OPEN_SKY: Final = 1 << 10  # the ceiling of a cell that has none
MAX_ALTITUDE: Final = 100
UNREACHABLE: Final = 1 << 20
_CACHED_CELLS: Final = 1 << 23

# Straight steps come first, so that paths of equal cost prefer them.
STEP_X: Final = vec[i64]([1, -1, 0, 0, 1, -1, 1, -1])
STEP_Y: Final = vec[i64]([0, 0, 1, -1, 1, -1, -1, 1])
EVERY_WAY: Final = 0xFF


def gap(start: i64, size: i64, other: i64, other_size: i64) -> i64:
    """The distance along one axis between two spans: 0 if they overlap, 1 if they touch."""
    if other >= start + size:
        return other - start - size + 1
    if start >= other + other_size:
        return start - other - other_size + 1
    return 0


def span(x: i64, y: i64, size: i64, other_x: i64, other_y: i64, other_size: i64) -> i64:
    """The distance between two square footprints. A diagonal counts 1."""
    return max(gap(x, size, other_x, other_size), gap(y, size, other_y, other_size))


def long_span(x: i64, y: i64, size: i64, other_x: i64, other_y: i64, other_size: i64) -> i64:
    """The same, when every second diagonal counts 2."""
    across, down = gap(x, size, other_x, other_size), gap(y, size, other_y, other_size)
    return max(across, down) + (min(across, down) >> 1)


def magnitude(value: i64) -> i64:
    return value if value >= 0 else -value


class Going:
    """How a book gets creatures through narrow places and over cliffs."""

    def __init__(self, squeezes_by_half: bool = True, climbing: i64 = 0) -> None:
        self.squeezes_by_half = squeezes_by_half  # or else by one cell
        self.climbing = climbing  # the cost of each unit of a cliff, up or down; 0 if it has none

    def tightest(self, size: i64) -> i64:
        return (size + 1) // 2 if self.squeezes_by_half else max(1, size - 1)


_PLAIN_GOING: Final = Going()


class Grid:
    """An immutable map. A cell is `y * width + x`; a creature stands on its top left cell."""

    def __init__(
        self,
        width: i64,
        height: i64,
        terrain: list[int],
        heights: list[int],
        going: Going = _PLAIN_GOING,
        ceilings: list[int] | None = None,
    ) -> None:
        self.width = width
        self.height = height
        self.terrain = vec[i64](terrain)
        self.heights = vec[i64](heights)
        self.ceilings = vec[i64](ceilings or [])  # measured like heights; empty if it has none
        self.relief: i64 = max(heights) - min(heights)
        self.going = going
        self.has_cliffs = going.climbing > 0 and self.relief > 1
        self.has_cover = any(flags & (LOW_COVER | HIGH_COVER) for flags in terrain)
        self.unbarred: Grid | None = None  # the same map with its doors open, if one is closed
        self._walls_before = _summed_walls(width, height, self.terrain)
        self._footings: list[Footing | None] = [None] * (MAX_SIZE + 1)
        self._narrows: list[Narrows | None] = [None] * (MAX_SIZE + 1)
        self._walked: i64 = 0  # cells in all the walks that the footings keep
        self._sightings = Memo()
        self.wall_covers = Memo()

    def with_doors(self, terrain: list[int], heights: list[int] | None = None) -> Grid:
        """The same map with its doors in other states, or as effects have changed it."""
        grid = Grid(self.width, self.height, terrain, heights or list(self.heights), self.going)
        grid.ceilings = self.ceilings
        grid._narrows = self._narrows
        return grid

    def contains(self, x: i64, y: i64) -> bool:
        return x >= 0 and y >= 0 and x < self.width and y < self.height

    def is_wall(self, x: i64, y: i64) -> bool:
        return self.terrain[y * self.width + x] & WALL != 0

    def ceiling(self, cell: i64) -> i64:
        return self.ceilings[cell] if len(self.ceilings) > 0 else i64(OPEN_SKY)

    def walls_within(self, left: i64, top: i64, right: i64, bottom: i64) -> i64:
        sums, row = self._walls_before, self.width + 1
        above, beneath = top * row, (bottom + 1) * row
        return (
            sums[beneath + right + 1]
            - sums[beneath + left]
            - sums[above + right + 1]
            + sums[above + left]
        )

    def fits(self, x: i64, y: i64, size: i64) -> bool:
        if x < 0 or y < 0 or x + size > self.width or y + size > self.height:
            return False
        return self.walls_within(x, y, x + size - 1, y + size - 1) == 0

    def narrows(self, size: i64) -> Narrows:
        """Doors count as open, so that working one never changes anyone's footprint."""
        narrows = self._narrows[size]
        if narrows is None:
            solid = [flags & (WALL | DOOR) == WALL for flags in self.terrain]
            room = largest_squares(self.width, solid)
            narrows = Narrows(self.width, room, size, self.going.tightest(size))
            self._narrows[size] = narrows
        return narrows

    def size_at(self, x: i64, y: i64, size: i64) -> i64:
        """The side of the square that a creature fills there: less than `size` if it squeezes."""
        if size == 1:
            return 1
        side = self.narrows(size).sides[y * self.width + x]
        return side if side else size

    def admits(self, x: i64, y: i64, size: i64) -> bool:
        """Whether a creature can stand there, squeezing if it must."""
        return self.contains(x, y) and self.fits(x, y, self.size_at(x, y, size))

    def can_step(self, x: i64, y: i64, to_x: i64, to_y: i64, size: i64) -> bool:
        """To a neighbouring cell. A diagonal step may not cut a wall's corner."""
        if not self.admits(to_x, to_y, size):
            return False
        side = min(self.size_at(x, y, size), self.size_at(to_x, to_y, size))
        return self.fits(to_x, y, side) and self.fits(x, to_y, side)

    def footprint(self, x: i64, y: i64, size: i64) -> list[int]:
        return [
            (y + down) * self.width + x + across for down in range(size) for across in range(size)
        ]

    def cells_around(self, x: i64, y: i64, size: i64, reach: i64) -> vec[i64]:
        """A footprint and every cell within `reach` of it, row by row."""
        cells = vec[i64]()
        for row in range(max(0, y - reach), min(self.height, y + size + reach)):
            for column in range(max(0, x - reach), min(self.width, x + size + reach)):
                cells = append(cells, row * self.width + column)
        return cells

    def sides_of(self, cell: i64) -> vec[i64]:
        """The cells that share a side with it."""
        cells = vec[i64]()
        for way in range(i64(4)):
            x, y = cell % self.width + STEP_X[way], cell // self.width + STEP_Y[way]
            if self.contains(x, y):
                cells = append(cells, y * self.width + x)
        return cells

    def overlaps(self, cell: i64, size: i64, cells: vec[i64]) -> bool:
        """Whether a creature that stands at `cell` covers any of `cells`."""
        if size > 1:
            size = self.size_at(cell % self.width, cell // self.width, size)
        for down in range(size):
            for across in range(size):
                if cell + down * self.width + across in cells:
                    return True
        return False

    def foothold(self, cell: i64, size: i64, wanted: i64) -> i64:
        """One cell of a creature at `cell`: that `wanted`, unless it hangs over a cliff."""
        if size > 1 and self.has_cliffs:
            x, y = cell % self.width, cell // self.width
            for covered in self.footprint(x, y, self.size_at(x, y, size)):
                if self.heights[covered] > self.heights[wanted] + 1:
                    wanted = covered
        return wanted

    def footing(self, size: i64) -> Footing:
        footing = self._footings[size]
        if footing is None:
            footing = Footing(self, size)
            self._footings[size] = footing
        return footing

    def in_sight(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Whether no wall lies between two cells' centres. The same in both directions."""
        line = line_key(x, y, to_x, to_y)
        clear = self._sightings.recall(line)
        if clear == UNKNOWN:
            clear = i64(1) if self._is_clear(x, y, to_x, to_y) else i64(0)
            self._sightings.keep(line, clear)
        return clear == 1

    def _is_clear(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        if self.walls_within(min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y)) == 0:
            return True
        across, down = to_x - x, to_y - y
        steps = max(magnitude(across), magnitude(down))
        last_x, last_y = x, y
        for step in range(1, steps + 1):
            # A line that runs exactly between two cells needs only one of them clear.
            twice_x, twice_y = 2 * (x * steps + across * step), 2 * (y * steps + down * step)
            next_x, next_y = (twice_x + steps) // (2 * steps), (twice_y + steps) // (2 * steps)
            if self.is_wall(next_x, next_y):
                next_x = (twice_x + steps - 1) // (2 * steps)
                next_y = (twice_y + steps - 1) // (2 * steps)
                if self.is_wall(next_x, next_y):
                    return False
            if self.is_wall(last_x, next_y) and self.is_wall(next_x, last_y):
                return False
            last_x, last_y = next_x, next_y
        return True

    def footprints_in_sight(
        self, x: i64, y: i64, size: i64, to_x: i64, to_y: i64, to_size: i64
    ) -> bool:
        if size == 1 and to_size == 1:
            return self.in_sight(x, y, to_x, to_y)
        for own in range(size * size):
            for far in range(to_size * to_size):
                if self.in_sight(
                    x + own % size, y + own // size, to_x + far % to_size, to_y + far // to_size
                ):
                    return True
        return False

    def nearest_room(self, x: i64, y: i64, size: i64, taken: set[int], level: bool = False) -> i64:
        """The nearest cell on foot where a footprint avoids walls and `taken` cells, or -1.

        It squeezes only if it starts in a narrow place. With `level`, it crosses no cliff.
        """
        squeezes = self.size_at(x, y, size) < size
        doorway = self.unbarred if self.is_wall(x, y) else None  # it has been closed since
        first_steps = (self if doorway is None else doorway).footing(1).steps
        footing = self.footing(1)
        queue: list[int] = [y * self.width + x]
        seen = set(queue)
        for cell in queue:
            here_x, here_y = cell % self.width, cell // self.width
            side = self.size_at(here_x, here_y, size) if squeezes else size
            if self.fits(here_x, here_y, side) and taken.isdisjoint(
                self.footprint(here_x, here_y, side)
            ):
                return cell
            ways = first_steps[cell] if cell == queue[0] else footing.steps[cell]
            for direction in range(8):
                neighbour: int = cell + STEP_Y[direction] * self.width + STEP_X[direction]
                if ways >> direction & 1 and neighbour not in seen:
                    if not (level and footing.cliff(cell, neighbour)):
                        seen.add(neighbour)
                        queue.append(neighbour)
        return -1

    def steps_to(self, cell: i64, size: i64) -> vec[i64]:
        """From every cell, the steps that a creature of `size` needs to get beside `cell`.

        Doors are no obstacle, since it can open them on its way.
        """
        unbarred = self.unbarred
        if unbarred is not None:
            return unbarred.steps_to(cell, size)
        walk = self.footing(size).walks[cell]
        if walk is None:
            if self._walked > _CACHED_CELLS:
                self._forget_walks()
            self._walked += len(self.terrain)
            walk = Walk(self, cell, size)
            self.footing(size).walks[cell] = walk
        return walk.steps

    def _forget_walks(self) -> None:
        self._walked = 0
        for footing in self._footings:
            if footing is not None:
                footing.walks = [None] * len(self.terrain)


class Footing:
    """The map as a creature of one size feels it: open directions, effort and height."""

    def __init__(self, grid: Grid, size: i64) -> None:
        cells = len(grid.terrain)
        self.steps = vec[i64]([0] * cells)
        self.effort = vec[i64]([1] * cells)
        self.heights = vec[i64]([0] * cells)
        self.narrow = vec[i64]([0] * cells)  # 1 where it squeezes, 2 if on difficult ground too
        self.climbing = grid.going.climbing
        self.wet = vec[i64]([0] * cells)
        self.headroom = vec[i64]([OPEN_SKY] * cells)  # its greatest altitude
        self.open_ground = vec[i64]([0] * cells)
        self.walks: list[Walk | None] = [None] * cells  # to each cell, as they are asked for
        for cell in range(cells):
            x, y = cell % grid.width, cell // grid.width
            if not grid.admits(x, y, size):
                continue
            side = grid.size_at(x, y, size)
            self.heights[cell] = grid.heights[cell]  # which may have sunk below 0
            for covered in grid.footprint(x, y, side):
                self.heights[cell] = max(self.heights[cell], grid.heights[covered])
                if grid.terrain[covered] & DIFFICULT:
                    self.effort[cell] = 2
                if grid.terrain[covered] & WATER:
                    self.wet[cell] = 1
            for covered in grid.footprint(x, y, side) if len(grid.ceilings) > 0 else []:
                if grid.ceilings[covered] < OPEN_SKY:
                    room = max(0, grid.ceilings[covered] - self.heights[cell] - size)
                    self.headroom[cell] = min(self.headroom[cell], room)
            if side < size:
                self.narrow[cell] = self.effort[cell]
                self.effort[cell] = 2
            self.steps[cell] = _open_directions(grid, x, y, size)
        for cell in range(cells):
            self.open_ground[cell] = self._is_open(cell, grid.width)

    def _is_open(self, cell: i64, width: i64) -> i64:
        """1 if every step from the cell can be taken, and none is a climb."""
        if self.steps[cell] != EVERY_WAY:
            return 0
        for way in range(i64(8)):
            if self.climb(cell, cell + STEP_Y[way] * width + STEP_X[way]):
                return 0
        return 1

    def climb(self, cell: i64, to: i64) -> i64:
        """A rise of one unit is a slope; each further unit costs one more cell of movement."""
        return max(0, self.heights[to] - self.heights[cell] - 1)

    def cliff(self, cell: i64, to: i64) -> i64:
        """The units to climb between two neighbouring cells, up or down."""
        return max(0, magnitude(self.heights[to] - self.heights[cell]) - 1)


class Walk:
    """Step counts to one cell around walls, ignoring creatures and effort but for cliffs."""

    def __init__(self, grid: Grid, goal: i64, size: i64) -> None:
        footing = grid.footing(size)
        open_directions = footing.steps
        steps = vec[i64]([UNREACHABLE] * len(grid.terrain))
        strides = vec[i64]([STEP_Y[way] * grid.width + STEP_X[way] for way in range(i64(8))])
        queue = vec[i64](capacity=len(steps))
        goal_x, goal_y = goal % grid.width, goal // grid.width
        for y in range(goal_y - size, goal_y + 2):
            for x in range(goal_x - size, goal_x + 2):
                if grid.admits(x, y, size):
                    cell, side = y * grid.width + x, grid.size_at(x, y, size)
                    apart = span(x, y, side, goal_x, goal_y, 1)
                    if grid.has_cliffs and apart > 0:
                        apart = max(apart, gap(footing.heights[cell], size, grid.heights[goal], 1))
                    if apart <= 1 and grid.footprints_in_sight(x, y, side, goal_x, goal_y, 1):
                        steps[cell] = apart
                        queue = append(queue, cell)
        self.steps = steps
        if grid.has_cliffs:
            self._spread_over_cliffs(footing, strides, queue)
            return
        head: i64 = 0
        while head < len(queue):
            cell = queue[head]
            head += 1
            ways, further = open_directions[cell], steps[cell] + 1
            for direction in range(i64(8)):
                if ways >> direction & 1:
                    neighbour = cell + strides[direction]
                    if steps[neighbour] > further:
                        steps[neighbour] = further
                        queue = append(queue, neighbour)

    def _spread_over_cliffs(self, footing: Footing, strides: vec[i64], queue: vec[i64]) -> None:
        """A cell may be reached again by a cheaper way, but waits in the queue only once."""
        steps, waiting = self.steps, vec[i64]([0] * len(self.steps))
        head: i64 = 0
        while head < len(queue):
            cell = queue[head]
            head += 1
            waiting[cell] = 0
            for direction in range(i64(8)):
                if footing.steps[cell] >> direction & 1:
                    neighbour = cell + strides[direction]
                    further = steps[cell] + 1 + footing.climbing * footing.cliff(cell, neighbour)
                    if steps[neighbour] > further:
                        steps[neighbour] = further
                        if not waiting[neighbour]:
                            waiting[neighbour] = 1
                            queue = append(queue, neighbour)


def _open_directions(grid: Grid, x: i64, y: i64, size: i64) -> i64:
    directions: i64 = 0
    for direction in range(7, -1, -1):
        directions <<= 1
        if grid.can_step(x, y, x + STEP_X[direction], y + STEP_Y[direction], size):
            directions |= 1
    return directions


def _summed_walls(width: i64, height: i64, terrain: vec[i64]) -> vec[i64]:
    row = width + 1
    sums = vec[i64]([0] * (row * (height + 1)))
    for y in range(height):
        for x in range(width):
            here = (y + 1) * row + x + 1
            wall = terrain[y * width + x] & WALL
            sums[here] = wall + sums[here - 1] + sums[here - row] - sums[here - row - 1]
    return sums
