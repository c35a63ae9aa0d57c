"""Walls that lie between cells, made into walls that fill cells.

Wherever a line parts two neighbours, one of them becomes the wall: on the side with more room, and
never where that would block a way. If neither can, the map gains a row or a column there.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...kernel.space.grid import MAX_SIDE
from .lattices import Cell, Lattice, Point, Segment, Step, line_of

_MOST_WIDENINGS = 8


class Door(NamedTuple):
    ends: Segment
    is_closed: bool


class FloorPlan(NamedTuple):
    """Measured in cells, from the top left corner."""

    width: float
    height: float
    walls: list[Segment]
    doors: list[Door]
    pillars: list[Point]


class Drawing(NamedTuple):
    rows: list[str]
    doors: int  # these two count those that found a place
    pillars: int
    blocked: list[list[int]]  # cells walled up although they may have been a way through
    lattice: Lattice
    cut: set[Step]  # the steps that a wall or a door crosses


def draw(plan: FloorPlan) -> Drawing:
    lattice = Lattice(plan.width, plan.height)
    masonry = _Masonry(plan, lattice)
    for _ in range(_MOST_WIDENINGS):
        lines = {line_of(step) for step in masonry.stuck if not lattice.is_added(step)}
        lines = {(axis, at) for axis, at in lines if lattice.size[axis] + len(lines) <= MAX_SIDE}
        if not lines:
            break
        for axis, index in sorted(lines, reverse=True):
            lattice.double(axis, index)
        masonry = _Masonry(plan, lattice)
    return masonry.finish()


class _Masonry:
    """One attempt. `stuck` holds the steps that it could not wall without blocking a way."""

    def __init__(self, plan: FloorPlan, lattice: Lattice) -> None:
        self._lattice = lattice
        width, height = lattice.size
        self._signs = {(x, y): "." for y in range(height) for x in range(width)}
        doors = [
            (door, list(lattice.cut_by(door.ends)) or lattice.nearest_across(door.ends))
            for door in plan.doors
        ]
        doorways = {step for _, steps in doors for step in steps}
        self._cut = {step for wall in plan.walls for step in lattice.cut_by(wall)} | doorways
        self._rooms = self._label()
        self._areas = Counter(self._rooms.values())
        self._rock = self._sealed_rooms(doorways)
        self._kept: set[Cell] = set()  # on either side of a door
        self._sides = self._choose_sides()
        self.stuck: list[Step] = []
        self._hung: dict[Cell, Door] = {}
        walls = sorted(self._cut - doorways)
        added = Counter(step[0] for step in doorways if lattice.is_added(step))
        corners = [cell for cell, count in added.items() if count > 1]
        for cell in corners + [step[0] for step in walls if lattice.is_added(step)]:
            self._signs[cell] = "#"
        hangings = [(step, door) for door, steps in doors for step in steps]
        hangings.sort(key=lambda each: not lattice.is_added(each[0]))
        self._doors = len({door for step, door in hangings if self._hang(step, door)})
        for sides, detour in ((1, 1), (2, 1), (2, 3)):
            for step in walls:
                self._build(step, sides, detour)
        self.stuck += filter(self._leaks, walls)
        cells = map(lattice.cell_at, plan.pillars)
        self._pillars = sum(self._signs.get(cell) == "#" or self._fill(cell, 1) for cell in cells)

    def finish(self) -> Drawing:
        """Walls are tight at any cost. Scraps of rock that they cut off are filled in."""
        blocked = []
        for step in filter(self._leaks, self.stuck):
            cell = max(step, key=lambda each: (self._signs[each] == ".", each not in self._kept))
            self._signs[cell] = "#"
            blocked.append(list(cell))
        pieces = self._label()
        areas = Counter(pieces.values())
        for cell, piece in pieces.items():
            if self._rooms[cell] in self._rock and areas[piece] < 4:
                self._signs[cell] = "#"
        width, height = self._lattice.size
        rows = ["".join(self._signs[x, y] for x in range(width)) for y in range(height)]
        return Drawing(rows, self._doors, self._pillars, blocked, self._lattice, self._cut)

    def _beside(self, cell: Cell) -> Iterator[Cell]:
        """What is one step away, with no line between."""
        x, y = cell
        for other in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            step = (cell, other) if cell < other else (other, cell)
            if other in self._signs and step not in self._cut:
                yield other

    def _joined(self, cell: Cell) -> Iterator[Cell]:
        return (other for other in self._beside(cell) if self._signs[other] == ".")

    def _label(self) -> dict[Cell, Cell]:
        """Each cell of floor, with the first cell of its room."""
        rooms: dict[Cell, Cell] = {}
        for first, sign in self._signs.items():
            if sign == "." and first not in rooms:
                rooms |= dict.fromkeys(_flood(first, self._joined), first)
        return rooms

    def _sealed_rooms(self, doorways: set[Step]) -> set[Cell]:
        """What nobody fights in: the outside of a dungeon, the inside of a thick wall."""
        width, height = self._lattice.size
        entered = {self._rooms[cell] for step in doorways for cell in step}
        edge = [(x, y) for x, y in self._rooms if x in (0, width - 1) or y in (0, height - 1)]
        outside = {self._rooms[cell] for cell in edge} - entered
        worth = {room: area * (1 if room in outside else 20) for room, area in self._areas.items()}
        most = max(worth.values())
        return {room for room in worth if room not in entered and 4 * worth[room] < most}

    def _choose_sides(self) -> dict[Step, int]:
        """For each step, which of its cells to try first. A straight wall keeps to one side."""
        runs: dict[Step, list[Step]] = {}
        for a, b in sorted(self._cut):
            across, down = b[1] - a[1], b[0] - a[0]
            before = (a[0] - across, a[1] - down), (b[0] - across, b[1] - down)
            goes_on = before in runs and all(
                self._rooms[old] == self._rooms[new]
                for old, new in zip(before, (a, b), strict=True)
            )
            runs[a, b] = runs[before] if goes_on else []
            runs[a, b].append((a, b))
        sides: dict[Step, int] = {}
        for step, run in runs.items():
            if step not in sides:
                sides |= dict.fromkeys(run, int(self._ease(run, 1) >= self._ease(run, 0)))
        return sides

    def _ease(self, run: list[Step], side: int) -> tuple[bool, int, int]:
        room = self._rooms[run[0][side]]
        depth = 0
        for step in run:
            cell, other = step[side], step[1 - side]
            for _ in range(2):
                cell, other = _beyond(other, cell), cell
                if cell not in self._joined(other):
                    break
                depth += 1
        return room in self._rock, depth, self._areas[room]

    def _hang(self, step: Step, door: Door) -> bool:
        if any(self._signs[cell] == "#" or self._hung.get(cell) == door for cell in step):
            return False  # another step of the same door serves
        is_added = self._lattice.is_added(step)
        first = 0 if is_added else self._sides[step]
        for cell, front in ((step[first], step[1 - first]), (step[1 - first], step[first])):
            back = _beyond(front, cell)
            is_free = self._signs[cell] == self._signs[front] == "." and back in self._joined(cell)
            if is_added or (is_free and self._can_spare(cell, 3)):
                self._signs[cell], self._hung[cell] = "+" if door.is_closed else "/", door
                self._kept |= {front, back}
                return True
        self.stuck.append(step)
        return False

    def _leaks(self, step: Step) -> bool:
        return all(self._signs[cell] != "#" for cell in step)

    def _build(self, step: Step, sides: int, detour: int) -> None:
        first = self._sides[step]
        for cell in (step[first], step[1 - first])[:sides]:
            if self._leaks(step):
                self._fill(cell, detour)

    def _fill(self, cell: Cell, detour: int) -> bool:
        if self._signs.get(cell) == "." and self._can_spare(cell, detour):
            self._signs[cell] = "#"
            return True
        return False

    def _can_spare(self, cell: Cell, detour: int) -> bool:
        """Whether its neighbours still meet within `detour` cells, and no dead end shrinks away."""
        room = self._rooms[cell]
        if cell in self._kept or room in self._rock:
            return cell not in self._kept

        def onward(of: Cell) -> Iterator[Cell]:
            for x, y in self._joined(of):
                if 0 < max(abs(x - cell[0]), abs(y - cell[1])) <= detour:
                    yield x, y

        neighbours = list(self._joined(cell))
        if not neighbours or not set(neighbours) <= set(_flood(neighbours[0], onward)):
            return False
        return all(
            any(self._signs[near] == "." and near != cell for near in self._around(lost))
            for lost in self._around(cell)
            if self._signs[lost] == "#"
        )

    def _around(self, cell: Cell) -> set[Cell]:
        """Those of its eight neighbours that no line parts from it."""
        near = set(self._beside(cell))
        corners = {far for each in near for far in self._beside(each)}
        return near | {(x, y) for x, y in corners if x != cell[0] and y != cell[1]}


def _beyond(start: Cell, cell: Cell) -> Cell:
    return 2 * cell[0] - start[0], 2 * cell[1] - start[1]


def _flood(start: Cell, neighbours: Callable[[Cell], Iterable[Cell]]) -> list[Cell]:
    found, seen = [start], {start}
    for cell in found:
        for other in neighbours(cell):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found
