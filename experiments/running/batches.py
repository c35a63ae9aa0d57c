"""The seeds of a run, and how many of them a worker plays at a time."""

from collections.abc import Callable
from time import monotonic
from typing import Any, NamedTuple

SEEDS_PER_RUN = 10**9
_GROWTH = 4  # at most, from one batch to the next
_OVERRUN = 2


class Batch(NamedTuple):
    results: list[Any]
    seconds: float

    def next_size(self, wanted_seconds: float) -> int:
        fitting = len(self.results) * wanted_seconds / max(self.seconds, 1e-6)
        return max(1, min(int(fitting), _GROWTH * len(self.results)))


def run_seeds(seed: int, count: int) -> range:
    """Each run owns a block of seeds, so two runs share none and a longer run extends a shorter."""
    if not 0 < count <= SEEDS_PER_RUN:
        raise ValueError(f"a run holds from 1 to {SEEDS_PER_RUN:,} fights, not {count}")
    return range(seed * SEEDS_PER_RUN, seed * SEEDS_PER_RUN + count)


def play_batch(work: Callable[[int], Any], wanted_seconds: float, numbers: range) -> Batch:
    """Stops short if they prove slow, so that the rest is shared out and a kill costs little."""
    started, results = monotonic(), []
    for number in numbers:
        results.append(work(number))
        if monotonic() - started > _OVERRUN * wanted_seconds:
            break
    return Batch(results, monotonic() - started)
