"""Random choices for generators, on the kernel's generator: Python's own may change."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from ...kernel.dice import below, seeded

T = TypeVar("T")


class Chance:
    def __init__(self, seed: int) -> None:
        self._generator = seeded(seed, "scenario")

    def between(self, low: int, high: int) -> int:
        return low + below(self._generator, high - low + 1)

    def percent(self, odds: int) -> bool:
        return self.between(1, 100) <= odds

    def pick(self, things: Sequence[T]) -> T:
        return things[self.between(0, len(things) - 1)]

    def some(self, things: Iterable[T], count: int) -> list[T]:
        """Up to `count` of them, none twice."""
        left = list(things)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(min(count, len(left)))]
