"""Hands out a run's work, with results that depend neither on where it ran nor on interruptions."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from time import monotonic
from typing import Any, Self

from .batches import Batch, play_batch
from .inputs import Inputs
from .journal import Journal
from .pools import Pool, Processes, usable_cores

_BATCHES_AHEAD = 8  # for each worker, of the first that is awaited: this bounds the memory
_PARTING_SECONDS = 2.0
_PROGRESS_SECONDS = 0.05


class Runner:
    """Works in this process or, within a `with`, in `jobs` processes or on a Dask `cluster`.

    A cluster is sent the files of `inputs`. What is in the `journal` is not played again.
    """

    def __init__(
        self,
        jobs: int = 1,
        cluster: str | None = None,
        inputs: Inputs | None = None,
        journal: Journal | None = None,
    ) -> None:
        self._jobs, self._cluster, self._inputs = min(jobs, usable_cores()), cluster, inputs
        self.journal = journal
        self.pool: Pool | None = None
        self._maps = count(1)

    def __enter__(self) -> Self:
        if self._cluster is not None:
            from .cluster import Cluster

            self.pool = Cluster(self._cluster, self._inputs or Inputs(""))
        elif self._jobs > 1:
            self.pool = Processes(self._jobs)
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.dismiss(patiently=kind is KeyboardInterrupt)

    def dismiss(self, patiently: bool = False) -> None:
        """Lets the workers go. `patiently`, what they are about to finish is awaited, and saved."""
        pool, self.pool = self.pool, None
        if pool is not None:
            deadline = monotonic() + _PARTING_SECONDS
            try:
                while patiently and pool.busy and monotonic() < deadline:
                    pool.collect(deadline - monotonic())
            finally:
                pool.close()

    def map(
        self,
        work: Callable[[int], Any],
        numbers: range,
        on_progress: Callable[[int], None] | None = None,
    ) -> Iterator[Any]:
        """`work` on each number, in order.

        A journal takes results that are JSON data, and turns their tuples into lists. It knows a
        call by its rank, so a resumed run must make the same calls.
        """
        results = self._results(f"map {next(self._maps)}", work, numbers)
        return results if on_progress is None else _counted(results, len(numbers), on_progress)

    def _results(self, key: str, work: Callable[[int], Any], numbers: range) -> Iterator[Any]:
        done = 0
        for first, saved in () if self.journal is None else self.journal.read(key):
            yield from self._played(key, work, numbers[:first], done)
            yield from saved[max(0, done - first) :]  # two files joined end to end overlap
            done = max(done, first + len(saved))
        yield from self._played(key, work, numbers, done)

    def _played(
        self, key: str, work: Callable[[int], Any], numbers: range, first: int
    ) -> Iterator[Any]:
        if self.pool is None:
            for position in range(first, len(numbers)):
                yield from self._kept(key, position, [work(numbers[position])], at_once=False)
        elif first < len(numbers):
            yield from _shared_out(self.pool, work, numbers, first, partial(self._kept, key))

    def _kept(self, key: str, first: int, results: list[Any], at_once: bool = True) -> list[Any]:
        return results if self.journal is None else self.journal.add(key, first, results, at_once)


def _shared_out(
    pool: Pool,
    work: Callable[[int], Any],
    numbers: range,
    done: int,
    keep: Callable[[int, list[Any]], list[Any]],
) -> Iterator[Any]:
    """Batches grow until they last what suits the pool, then shrink so that all end together."""
    packed = pool.pack(partial(play_batch, work, pool.batch_seconds))
    unsent = [(done, len(numbers))]  # a heap of stretches of positions
    ready: dict[int, list[Any]] = {}
    size = 1

    def arrive(start: int, stop: int, batch: Batch) -> None:
        nonlocal size
        ready[start], size = keep(start, batch.results), batch.next_size(pool.batch_seconds)
        if start + len(batch.results) < stop:
            heapq.heappush(unsent, (start + len(batch.results), stop))

    while done < len(numbers):
        while unsent and pool.busy < pool.size:
            if unsent[0][0] > done and len(ready) >= _BATCHES_AHEAD * pool.size:
                break
            start, end = heapq.heappop(unsent)
            share = max(1, (len(numbers) - start) // (2 * pool.size))
            stop = min(end, start + min(size, share))
            if stop < end:
                heapq.heappush(unsent, (stop, end))
            pool.start(packed, numbers[start:stop], partial(arrive, start, stop))
        if done in ready:
            results = ready.pop(done)
            done += len(results)
            yield from results
        else:
            pool.collect(1.0)


def _counted(
    results: Iterator[Any], total: int, on_progress: Callable[[int], None]
) -> Iterator[Any]:
    due = 0.0
    for done, result in enumerate(results, 1):
        if done == total or monotonic() > due:
            on_progress(done)
            due = monotonic() + _PROGRESS_SECONDS
        yield result
