"""Cells as points, and the steps between neighbours that a line cuts."""

from bisect import bisect_left
from collections.abc import Iterator
from math import ceil

from ...loading.errors import BadValue

Point = tuple[float, float]
Segment = tuple[Point, Point]
Cell = tuple[int, int]
Step = tuple[Cell, Cell]  # to the right, or down

MAX_CROSSINGS = 500_000


def cells_in(length: float) -> int:
    return ceil(length - 0.01)


def line_of(step: Step) -> tuple[int, int]:
    """The axis along which it goes, and where it starts on that axis."""
    axis = int(step[0][0] == step[1][0])
    return axis, step[0][axis]


class Lattice:
    """Each column and row has the coordinate of its centres. An added one repeats the last."""

    def __init__(self, width: float, height: float) -> None:
        # Slightly off, so that no wall drawn on a half square runs through a centre.
        self.axes = [
            [min(at + middle, length - 0.005) for at in range(cells_in(length))]
            for length, middle in ((width, 0.5013), (height, 0.5007))
        ]
        self._crossings = 0

    @property
    def size(self) -> tuple[int, int]:
        return len(self.axes[0]), len(self.axes[1])

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.axes[0]) and 0 <= cell[1] < len(self.axes[1])

    def cell_at(self, point: Point) -> Cell:
        x, y = (bisect_left(axis, at - 0.5) for axis, at in zip(self.axes, point, strict=True))
        return (x, y) if min(point) >= 0 else (-1, -1)

    def is_added(self, step: Step) -> bool:
        """Whether it starts from a row or a column that was added for its wall."""
        axis, index = line_of(step)
        return index > 0 and self.axes[axis][index] == self.axes[axis][index - 1]

    def double(self, axis: int, index: int) -> None:
        self.axes[axis].insert(index, self.axes[axis][index])
        self._crossings = 0

    def cut_by(self, segment: Segment) -> Iterator[Step]:
        start, end = segment
        for along, across in ((0, 1), (1, 0)):
            low, high = sorted((start[across], end[across]))
            lines = range(bisect_left(self.axes[across], low), bisect_left(self.axes[across], high))
            self._crossings += len(lines)
            if self._crossings > MAX_CROSSINGS:
                raise BadValue(
                    "the walls are over the limit of {limit:,} cells in all", limit=MAX_CROSSINGS
                )
            for line in lines:
                share = (self.axes[across][line] - start[across]) / (end[across] - start[across])
                yield from self._step(
                    along, start[along] + share * (end[along] - start[along]), line
                )

    def nearest_across(self, segment: Segment) -> list[Step]:
        """For a line too short to cut any step, the one through its middle."""
        (x, y), (to_x, to_y) = segment
        middle = (x + to_x) / 2, (y + to_y) / 2
        along = int(abs(to_x - x) > abs(to_y - y))
        return self._step(along, middle[along], self.cell_at(middle)[1 - along])

    def _step(self, along: int, position: float, line: int) -> list[Step]:
        after = bisect_left(self.axes[along], position)
        step = ((line, after - 1), (line, after)) if along else ((after - 1, line), (after, line))
        return [step] if all(map(self.holds, step)) else []
