"""Random maps, for any ruleset's generator."""

from __future__ import annotations

from typing import Any

from ..scenario.board import EXIT_SIGN
from .chance import Chance

CAMP = 5  # columns at each end that no wall enters: room for a side, and for its largest creature


class Landscape:
    """Walls stand apart from each other and from the edge, so all the floor is connected."""

    def __init__(self, chance: Chance, widest: int = 22, tallest: int = 14) -> None:
        self._chance = chance
        self.width, self.height = chance.between(14, widest), chance.between(9, tallest)
        self._signs = [["."] * self.width for _ in range(self.height)]
        for sign in chance.some("~~**", chance.between(0, 4)):
            self._paint(self.patch(), sign)
        for _ in range(chance.between(0, 2)):
            self._raise_hill()
        for _ in range(chance.between(0, 5)):
            self._build_wall()
        if chance.percent(15):
            self._build_gate()

    def rows(self) -> str:
        return "".join("".join(row) + "\n" for row in self._signs)

    def patch(self) -> dict[str, Any]:
        """A rectangle that is too large to be all wall."""
        across, down = self._chance.between(2, 4), self._chance.between(2, 4)
        x = self._chance.between(0, self.width - 1 - across)
        y = self._chance.between(0, self.height - 1 - down)
        return {"from": [x, y], "to": [x + across, y + down]}

    def open_exit(self) -> None:
        """On the far edge, behind the second side."""
        y = self._chance.between(0, self.height - 2)
        self._paint({"from": [self.width - 1, y], "to": [self.width - 1, y + 1]}, EXIT_SIGN)

    def camp(self, side: int) -> list[list[int]]:
        """Cells for creatures of size 1 or 2, in a random order."""
        left = 0 if side == 0 else self.width - CAMP + 1
        cells = [[x, y] for x in (left, left + 2) for y in range(0, self.height - 1, 2)]
        return self._chance.some(cells, len(cells))

    def front(self) -> list[list[int]]:
        """The cells that face the second side's camp, in a random order."""
        cells = [[self.width - CAMP, y] for y in range(self.height)]
        return self._chance.some(cells, len(cells))

    def _paint(self, patch: dict[str, Any], sign: str) -> None:
        (left, top), (right, bottom) = patch["from"], patch["to"]
        for y in range(top, bottom + 1):
            self._signs[y][left : right + 1] = sign * (right - left + 1)

    def _raise_hill(self) -> None:
        peak = self._chance.pick([1, 2, 3, 5, 6])
        middle_x = self._chance.between(0, self.width - 1)
        middle_y = self._chance.between(0, self.height - 1)
        for y, row in enumerate(self._signs):
            for x in range(self.width):
                height = peak - 2 * max(0, abs(x - middle_x) - 1, abs(y - middle_y) - 1)
                if height > 0:
                    row[x] = str(height)

    def _build_wall(self) -> None:
        across, down = self._chance.pick([(0, 0), (1, 0), (0, 1), (0, 2), (1, 1), (2, 0)])
        x = self._chance.between(CAMP, self.width - CAMP - 1 - across)
        y = self._chance.between(1, self.height - 2 - down)
        around = self._signs[y - 1 : y + down + 2]
        if not any("#" in row[x - 1 : x + across + 2] for row in around):
            self._paint({"from": [x, y], "to": [x + across, y + down]}, "#")

    def _build_gate(self) -> None:
        """A short wall with a door in it, where it touches no other."""
        x = self._chance.between(CAMP, self.width - CAMP - 1)
        y = self._chance.between(2, self.height - 3)
        if not any("#" in row[x - 1 : x + 2] for row in self._signs[y - 2 : y + 3]):
            self._signs[y - 1][x] = self._signs[y + 1][x] = "#"
            self._signs[y][x] = self._chance.pick("++/")
