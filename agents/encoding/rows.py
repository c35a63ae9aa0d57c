"""Writing features into an observation.

mypyc has no 32-bit float, and converting a whole observation would cost a tenth of a step. So a
feature is cut to a multiple of 1/1024 and stored as its float32's bits, which NumPy only copies.
"""

from __future__ import annotations

import struct
from typing import Final
from zlib import crc32

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from ...rules.kernel.state.blocks import clear_block, copy_block
from ...rules.kernel.state.catalog import Catalog
from .layout import LAYOUT, NAMES, OBSERVATION_SIZE, SLOTS

WHOLE: Final = 1024
HALF: Final = WHOLE // 2
QUARTER: Final = WHOLE // 4
EIGHTH: Final = WHOLE // 8

_FARTHEST: Final = 256  # more than the side of any map


def _bits(parts: int) -> int:
    bits: int = struct.unpack("i", struct.pack("f", parts / WHOLE))[0]
    return bits


_ONE: Final = 0x3F800000
_FRACTIONS: Final = vec[i32]([_bits(parts) for parts in range(-WHOLE, WHOLE + 1)])
_OFFSETS: Final = vec[i32](
    [_bits(int(WHOLE * cells / (abs(cells) + 8))) for cells in range(-_FARTHEST, _FARTHEST + 1)]
)


class Rows:
    """Writes one block's features, in the order of their names, each within -1 and 1."""

    def __init__(self, values: vec[i32], start: i64, width: i64) -> None:
        self.values = values
        self.start = start
        self.width = width
        self.at: i64 = 0

    def begin(self, row: i64) -> None:
        self.at = self.start + row * self.width

    def clear(self, row: i64) -> None:
        self.clear_between(row, row + 1)

    def clear_between(self, first: i64, beyond: i64) -> None:
        if first < beyond:
            clear_block(self.values, self.start + first * self.width, (beyond - first) * self.width)

    def copy(self, other: Rows, row: i64) -> None:
        copy_block(self.values, self.at, other.values, other.start + row * other.width, other.width)
        self.at += other.width

    def flag(self, value: bool) -> None:
        self._write(i32(_ONE) if value else i32(0))

    def count(self, value: i64, unit: i64) -> None:
        """`unit` is what one counts for, out of WHOLE."""
        place = max(-WHOLE, min(WHOLE, value * unit)) + WHOLE
        self._write(_FRACTIONS[place])

    def share(self, part: i64, whole: i64) -> None:
        self.count(part * WHOLE // whole, 1)

    def put(self, value: float) -> None:
        self.count(i64(value * 1024.0), 1)

    def amount(self, value: float, half: float) -> None:
        """For what has no ceiling: `half` gives 0.5, and larger values still differ."""
        if value > 0.0:
            self.put(value / (value + half))
        else:
            self._write(0)

    def number(self, value: i64, half: i64) -> None:
        """An `amount` that is a whole number."""
        if value > 0:
            self.share(value, value + half)
        else:
            self._write(0)

    def offset(self, cells: i64) -> None:
        """A signed distance, finest nearby: 8 cells give 0.5."""
        place = min(cells, _FARTHEST) + _FARTHEST
        self._write(_OFFSETS[place])

    def one_of(self, position: i64, count: i64) -> None:
        """One flag among `count`, or none if `position` is beyond them. The row must be clear."""
        if position < count:
            self.values[self.at + position] = _ONE
        self.at += count

    def _write(self, bits: i32) -> None:
        at = self.at
        self.values[at] = bits
        self.at = at + 1


class Names:
    """Tells names apart without a list of them, which each ruleset would have to keep."""

    def __init__(self) -> None:
        self._checksums: dict[str, int] = {}
        self._catalog: Catalog | None = None
        self._verbs = vec[i64]()

    def checksum(self, name: str) -> i64:
        checksum = self._checksums.get(name)
        if checksum is None:
            checksum = crc32(name.encode())
            self._checksums[name] = checksum
        return checksum

    def of(self, name: str) -> i64:
        return 1 + self.checksum(name) % (NAMES - 1) if name else i64(0)

    def of_verb(self, catalog: Catalog, verb: i64) -> i64:
        if catalog is not self._catalog:
            self._catalog, self._verbs = catalog, vec[i64]([0] * len(catalog.verbs))
        if self._verbs[verb] == 0:
            self._verbs[verb] = self.of(catalog.verbs[verb].rule.id)
        return self._verbs[verb]


class Canvas:
    """Room for the observations and masks of `lanes` fights, end to end."""

    def __init__(self, lanes: i64 = 1) -> None:
        self.values = vec[i32]([0] * (lanes * OBSERVATION_SIZE))
        self.masks = vec[u8]([0] * (lanes * SLOTS))

    def rows(self, lane: i64, name: str) -> Rows:
        block = LAYOUT[name]
        return Rows(self.values, lane * OBSERVATION_SIZE + block.start, len(block.features))
