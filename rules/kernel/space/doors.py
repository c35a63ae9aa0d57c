"""A map's doors, and the map that each state of them makes."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from .grid import DOOR, WALL, Grid

MAX_DOORS: Final = 1000

CLOSED: Final = 0
OPEN: Final = 1
BROKEN: Final = 2  # open for good
DOOR_STATES: Final = ("closed", "open", "broken")

_CACHED_CELLS: Final = 1 << 18


class Doors:
    """Door cells that share a side, and start alike, are one door.

    Each has two of the fight's numbers, from `first` on: its state and the damage done to it.
    A grid never changes, so a fight swaps its own for another when a door does.
    """

    def __init__(self, grid: Grid, first: i64) -> None:
        self.first = first
        self.cells = door_cells(grid)
        self.count: i64 = len(self.cells)
        self._start = grid
        self._grids: dict[int, Grid] = {}
        self._unbarred = grid
        if any(grid.terrain[cells[0]] & WALL for cells in self.cells):
            self._unbarred = grid.unbarred = self._build(0)

    def field_names(self) -> list[str]:
        return [f"door_{door + 1}{part}" for door in range(self.count) for part in ("", "_damage")]

    def state_field(self, door: i64) -> i64:
        return self.first + 2 * door

    def damage_field(self, door: i64) -> i64:
        return self.first + 2 * door + 1

    def set_up(self, numbers: vec[i64]) -> None:
        for door in range(self.count):
            closed = self._start.terrain[self.cells[door][0]] & WALL
            numbers[self.state_field(door)] = CLOSED if closed else OPEN
        self._grids[self._closed_in(numbers)] = self._start

    def at(self, cell: i64) -> i64:
        """The door that has this cell, or -1."""
        for door in range(self.count):
            if cell in self.cells[door]:
                return door
        return -1

    def grid_for(self, numbers: vec[i64]) -> Grid:
        closed = self._closed_in(numbers)
        if closed == 0:
            return self._unbarred
        grid = self._grids.get(closed)
        if grid is None:
            if len(self._grids) * len(self._start.terrain) > _CACHED_CELLS:
                self._grids.clear()
            grid = self._build(closed)
            grid.unbarred = self._unbarred
            self._grids[closed] = grid
        return grid

    def _closed_in(self, numbers: vec[i64]) -> int:
        """A set, which may not fit in 64 bits."""
        closed: int = 0
        for door in range(self.count):
            closed = 2 * closed + (1 if numbers[self.state_field(door)] == CLOSED else 0)
        return closed

    def _build(self, closed: int) -> Grid:
        start = self._start
        terrain: list[int] = list(start.terrain)
        for cells in reversed(self.cells):
            for cell in cells:
                terrain[cell] = terrain[cell] & ~WALL | (WALL if closed % 2 else 0)
            closed //= 2
        return start.with_doors(terrain)


def door_cells(grid: Grid) -> list[vec[i64]]:
    """The cells of each door, in reading order."""
    doors: list[vec[i64]] = []
    seen: set[int] = set()
    for first in range(i64(len(grid.terrain))):
        kind = grid.terrain[first] & (DOOR | WALL)
        if kind & DOOR and first not in seen:
            seen.add(first)
            cells = vec[i64]([first])
            head: i64 = 0
            while head < len(cells):
                for cell in grid.sides_of(cells[head]):
                    if grid.terrain[cell] & (DOOR | WALL) == kind and cell not in seen:
                        seen.add(cell)
                        cells = append(cells, cell)
                head += 1
            doors.append(cells)
    return doors
