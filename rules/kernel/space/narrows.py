"""Where a large creature squeezes, and the smaller square that it then fills.

It squeezes only where the map pinches, and on the cells that lead from there to open floor: never
merely because it stands against a wall.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ..state.bits import bit, has_bit

_ROW: Final = 8  # a set of places has this many bits to a row


class Narrows:
    """For one size, `sides` holds the side of the square that it fills at each cell; 0 for none.

    `room` is from `largest_squares`, and `least` the side of the tightest square that it can take.
    """

    def __init__(self, width: i64, room: vec[i64], size: i64, least: i64) -> None:
        self._width = width
        self._room = room
        self._size = size
        self._slack = size - least
        self.sides = vec[i64]([size if side >= size else i64(0) for side in room])
        self.exist = False
        homes = vec[i64]([self._homes(cell) for cell in range(i64(len(room)))])
        for cell in range(i64(len(room))):
            if room[cell] >= least and _is_split(homes[cell]):
                self._open(cell, homes[cell])
            if cell % width + 1 < width:
                self._join(homes, cell, cell + 1, 1)
            if cell + width < len(room):
                self._join(homes, cell, cell + width, _ROW)

    def _homes(self, cell: i64) -> i64:
        """The places of the whole footprints that hold the tightest one, counted back from it."""
        homes: i64 = 0
        for up in range(min(self._slack, cell // self._width) + 1):
            for back in range(min(self._slack, cell % self._width) + 1):
                if self._room[cell - up * self._width - back] >= self._size:
                    homes |= bit(up * _ROW + back)
        return homes

    def _join(self, homes: vec[i64], cell: i64, onward: i64, shift: i64) -> None:
        """A step of the tightest footprint is a pinch if no whole one holds both of its ends."""
        if min(self._room[cell], self._room[onward]) >= self._size - self._slack:
            if not homes[cell] << shift & homes[onward]:
                self._open(cell, homes[cell])
                self._open(onward, homes[onward])

    def _open(self, pinch: i64, homes: i64) -> None:
        """Let it stand at a pinch, and on the way there from the nearest of its homes."""
        self._squeeze_at(pinch)
        nearest = homes & ~(homes << 1) & ~(homes << _ROW)
        for place in range(self._slack * (_ROW + 1) + 1):
            if has_bit(nearest, place):
                for up in range(place // _ROW + 1):
                    for back in range(place % _ROW + 1):
                        self._squeeze_at(pinch - up * self._width - back)

    def _squeeze_at(self, cell: i64) -> None:
        if self.sides[cell] == 0:
            self.sides[cell] = self._room[cell]
            self.exist = True


def _is_split(homes: i64) -> bool:
    """Whether there is no home, or a whole footprint cannot slide from one of them to another."""
    reached, before = homes & -homes, i64(0)
    while reached != before:
        before = reached
        reached |= homes & (reached << 1 | reached >> 1 | reached << _ROW | reached >> _ROW)
    return homes == 0 or reached != homes


def largest_squares(width: i64, solid: list[bool]) -> vec[i64]:
    """For each cell, the side of the largest free square that has it as its top left corner."""
    cells: i64 = len(solid)
    room = vec[i64]([0] * cells)
    for cell in range(cells - 1, -1, -1):
        if not solid[cell]:
            room[cell] = 1
            if cell % width + 1 < width and cell + width < cells:
                below = min(room[cell + width], room[cell + width + 1])
                room[cell] += min(room[cell + 1], below)
    return room
