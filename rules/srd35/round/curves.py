"""The ways through the air that are open to a flyer that turns slowly."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.space.paths import Reach
from ...kernel.state.fight import NO_DATA

AVERAGE: Final = 1
POOR: Final = 2
CLUMSY: Final = 3

# Headings go round the compass, by 45 degrees. The odd ones are diagonal.
ANY_HEADING: Final = -1
_ACROSS: Final = vec[i64]([1, 1, 0, -1, -1, -1, 0, 1])
_DOWN: Final = vec[i64]([0, 1, 1, 1, 0, -1, -1, -1])
_STATES: Final = 16  # of a cell: each heading, and whether a clumsy flyer has just turned


def heading_of(across: i64, down: i64) -> i64:
    for heading in range(i64(8)):
        if _ACROSS[heading] == across and _DOWN[heading] == down:
            return heading
    return ANY_HEADING


def turn_between(heading: i64, other: i64) -> i64:
    """In eighths of a circle."""
    turn = (other - heading) & 7
    return i64(0) if heading == ANY_HEADING else min(turn, 8 - turn)


def step_length(heading: i64) -> i64:
    """In half cells."""
    return 2 + (heading & 1)


class Curves:
    """For each cell, the shortest way there that keeps to its turns and is not under `least`.

    Lengths are in half cells. It crosses only the cells that `routes` has reached.
    """

    def __init__(self, routes: Reach, grade: i64, heading: i64, least: i64) -> None:
        self.routes, self.grade, self.heading, self.least = routes, grade, heading, least
        self._ends: dict[int, int] = {}
        self._before: dict[int, int] = {}
        self._search()

    def path(self, cell: i64) -> vec[i64]:
        """Empty if there is none."""
        if int(cell) not in self._ends:
            return NO_DATA
        cells: list[int] = []
        state = self._ends[int(cell)]
        while state >= 0:
            cells.append(state // _STATES)
            state = self._before[state]
        path = vec[i64]()
        for each in reversed(cells):
            path = append(path, i64(each))
        return path

    def _is_open(self, x: i64, y: i64) -> bool:
        routes = self.routes
        if not (0 <= x - routes.left < routes.width and 0 <= y - routes.top < routes.height):
            return False
        return routes.cost(y * routes.grid.width + x) <= routes.survey[3]

    def _has_room(self, x: i64, y: i64, heading: i64) -> bool:
        """It does not stop where it could no longer turn short of the map's edge."""
        grid, size = self.routes.grid, self.routes.survey[2]
        ahead = i64(2) if self.grade == AVERAGE else i64(3) if self.grade == POOR else i64(5)
        x, y = x + ahead * _ACROSS[heading], y + ahead * _DOWN[heading]
        return 0 <= x <= grid.width - size and 0 <= y <= grid.height - size

    def _search(self) -> None:
        survey, width = self.routes.survey, self.routes.grid.width
        # By length: pairs of a state and the one before it.
        waiting: list[list[tuple[int, int]]] = [[] for _ in range(int(2 * survey[3] + 2))]
        self._fan_out(waiting, survey[0], survey[1], self.heading, False, -1, 0)
        for length in range(i64(len(waiting))):
            for state, before in waiting[length]:
                if state not in self._before:
                    self._before[state] = before
                    cell, heading = i64(state // _STATES), i64(state & 7)
                    x, y = cell % width, cell // width
                    if length >= self.least and self._has_room(x, y, heading):
                        self._ends.setdefault(int(cell), state)
                    self._fan_out(waiting, x, y, heading, state & 8 != 0, state, length)

    def _fan_out(
        self,
        waiting: list[list[tuple[int, int]]],
        x: i64,
        y: i64,
        heading: i64,
        has_turned: bool,
        state: int,
        length: i64,
    ) -> None:
        """An average flyer may give up a square to make a right angle."""
        most = i64(0) if has_turned else i64(2) if self.grade == AVERAGE else i64(1)
        for onward in range(i64(8)):
            turn = turn_between(heading, onward)
            total = length + step_length(onward) + (2 if turn == 2 else 0)
            if turn > most or total >= len(waiting):
                continue
            to_x, to_y = x + _ACROSS[onward], y + _DOWN[onward]
            if not self._is_open(to_x, to_y):
                continue
            if onward & 1 == 0 or (self._is_open(to_x, y) and self._is_open(x, to_y)):
                turned = i64(8) if turn > 0 and self.grade == CLUMSY else i64(0)
                following = (to_y * self.routes.grid.width + to_x) * _STATES + turned + onward
                waiting[total].append((int(following), state))
