"""Searches run in other processes: compiled code would hold the interpreter's lock."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.pool import Pool
from threading import BoundedSemaphore
from typing import Any, TypeVar

from ...rules.language import tr
from .errors import Refusal

MAX_SEARCHES = 3
MAX_SECONDS = 60.0
Result = TypeVar("Result")


class Thinkers:
    """A process is started when one is needed, and kept. It ends if the server is killed."""

    def __init__(self) -> None:
        self._room = BoundedSemaphore(MAX_SEARCHES)
        self._idle: list[Pool] = []

    def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        if not self._room.acquire(blocking=False):
            raise Refusal(429, "busy", tr("Too many searches are running. Try again in a moment."))
        try:
            return self._run_in(self._process(), work, arguments)
        finally:
            self._room.release()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().terminate()

    def _process(self) -> Pool:
        with suppress(IndexError):
            return self._idle.pop()
        context = multiprocessing.get_context("spawn")
        return context.Pool(1, signal.signal, (signal.SIGINT, signal.SIG_IGN))

    def _run_in(self, pool: Pool, work: Callable[..., Result], arguments: Any) -> Result:
        pending = pool.apply_async(work, arguments)
        pending.wait(MAX_SECONDS)
        if not pending.ready():
            pool.terminate()
            message = tr(
                "The search was stopped after {n:.0f} seconds. Give it a smaller budget.",
                n=MAX_SECONDS,
            )
            raise Refusal(503, "too_slow", message)
        self._idle.append(pool)
        return pending.get()
