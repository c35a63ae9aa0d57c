"""Recent answers to a question about the map."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

UNKNOWN: Final = -1
_PLACES: Final = 1 << 11


def line_key(x: i64, y: i64, to_x: i64, to_y: i64) -> i64:
    """40 bits. A cell just off the map still has a key of its own."""
    return (x & 0x3FF) << 30 | (y & 0x3FF) << 20 | (to_x & 0x3FF) << 10 | to_y & 0x3FF


class Memo:
    """Answers from 0 to 3, by keys of up to 48 bits. A new one may take an old one's place."""

    def __init__(self) -> None:
        self._entries = vec[i64]([UNKNOWN] * _PLACES)

    def recall(self, key: i64) -> i64:
        place = _place(key)
        entry = self._entries[place]
        return entry & 3 if entry >> 2 == key else i64(UNKNOWN)

    def keep(self, key: i64, answer: i64) -> None:
        place = _place(key)
        self._entries[place] = key << 2 | answer


def _place(key: i64) -> i64:
    return (key * 1097 + (key >> 10) * 463 + (key >> 20) * 29 + (key >> 30)) & (_PLACES - 1)
