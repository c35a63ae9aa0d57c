"""Spreads numbered work over processes, with results that do not depend on how many."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import parent_process
from typing import Any, TypeVar

Result = TypeVar("Result")

SEEDS_PER_RUN = 10**9
_QUEUED_PER_WORKER = 4

_work: Callable[[range], Any]  # in a worker: sent once, so that its scenario keeps its caches


def run_seeds(seed: int, count: int) -> range:
    """Each run owns a block of seeds, so two runs share none and a longer run extends a shorter."""
    if not 0 < count <= SEEDS_PER_RUN:
        raise ValueError(f"a run holds from 1 to {SEEDS_PER_RUN:,} fights, not {count}")
    return range(seed * SEEDS_PER_RUN, seed * SEEDS_PER_RUN + count)


def in_batches(
    work: Callable[[range], Result], seeds: range, size: int, jobs: int
) -> Iterator[Result]:
    """`work` on each `size` seeds, in order."""
    starts = range(0, len(seeds), size)
    batches = (seeds[start : start + size] for start in starts)
    workers = min(jobs, len(starts), usable_cores())
    if workers <= 1:
        yield from map(work, batches)
        return
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(work,))
    pending: deque[Future[Result]] = deque()
    try:
        for batch in batches:
            with holding_ctrl_c():
                pending.append(pool.submit(_run_batch, batch))
            if len(pending) >= _QUEUED_PER_WORKER * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def holding_ctrl_c() -> Iterator[None]:
    """A worker that is starting cannot ignore Ctrl-C yet, but it inherits this delay."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(work: Callable[[range], Any]) -> None:
    global _work  # noqa: PLW0603
    _work = work
    serve_the_parent()


def usable_cores() -> int:
    return os.cpu_count() or 1


def serve_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _run_batch(batch: range) -> Any:
    return _work(batch)
