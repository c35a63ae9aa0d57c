"""What a runner asks of its workers, and the workers that are processes of this machine."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, Protocol

from ...rules import InputError

Then = Callable[[Any], None]


class Pool(Protocol):
    size: int  # the tasks that it should be given at once
    batch_seconds: float  # long enough to hide the cost of a task

    @property
    def busy(self) -> int: ...

    def pack(self, work: Callable[[Any], Any]) -> Any:
        """A worker unpacks it once, so that its scenarios keep their caches."""

    def start(self, packed: Any, argument: object, then: Then) -> None: ...

    def collect(self, timeout: float) -> None:
        """Waits for tasks to end, and gives each result to its `then`."""

    def close(self) -> None: ...


@dataclass
class _Worker:
    process: multiprocessing.Process
    packed: bytes = b""
    then: Then | None = None


class Processes:
    batch_seconds = 0.25

    def __init__(self, size: int) -> None:
        self.size = size
        self._workers: dict[Connection, _Worker] = {}

    @property
    def busy(self) -> int:
        return sum(worker.then is not None for worker in self._workers.values())

    def pack(self, work: Callable[[Any], Any]) -> bytes:
        import cloudpickle

        return bytes(cloudpickle.dumps(work))

    def start(self, packed: bytes, argument: object, then: Then) -> None:
        with holding_ctrl_c():
            idle = (pipe for pipe, worker in self._workers.items() if worker.then is None)
            pipe = next(idle, None) or self._hire()
            worker = self._workers[pipe]
            with suppress(ConnectionError):  # `collect` tells of its death
                pipe.send((None if packed is worker.packed else packed, argument))
            worker.packed, worker.then = packed, then

    def collect(self, timeout: float) -> None:
        busy = [pipe for pipe, worker in self._workers.items() if worker.then is not None]
        ended = wait(busy, timeout)
        for pipe in (pipe for pipe in busy if pipe in ended):
            with holding_ctrl_c():
                worker = self._workers[pipe]
                then, worker.then = worker.then, None
                assert then is not None
                then(_result(pipe, worker.process))

    def close(self) -> None:
        with holding_ctrl_c():
            for worker in self._workers.values():
                worker.process.kill()
            for pipe, worker in self._workers.items():
                worker.process.join()
                pipe.close()

    def _hire(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.Process(target=_serve, args=(theirs,))
        process.start()
        theirs.close()
        self._workers[ours] = _Worker(process)
        return ours


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def holding_ctrl_c() -> Iterator[None]:
    """Puts it off, so that no message or record is cut in two. A new process inherits the delay."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    mask = getattr(signal, "pthread_sigmask", None)
    before = mask and mask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        if mask:
            mask(signal.SIG_SETMASK, before)
        signal.signal(signal.SIGINT, handler)
        if pressed:
            signal.raise_signal(signal.SIGINT)


def _result(pipe: Connection, process: multiprocessing.Process) -> Any:
    try:
        result, error = pipe.recv()
    except (EOFError, ConnectionError):
        process.join()
        template = "a worker process was killed, or ran out of memory (exit code {code})"
        raise InputError(template, code=process.exitcode) from None
    if error is not None:
        raise error
    return result


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    work: Any = None
    with suppress(EOFError, ConnectionError):
        while True:
            packed, argument = pipe.recv()
            try:
                work = work if packed is None else pickle.loads(packed)
                result = work(argument)
                sys.stdout.flush()  # what an agent printed: this process ends by being killed
                pipe.send((result, None))
            except Exception as error:
                pipe.send((None, _portable(error)))


def _portable(error: Exception) -> Exception:
    """With its traceback as a note, and as another class if its own cannot make the trip."""
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(f"{type(error).__name__}: {error}")
    copy.add_note("In a worker: " + "".join(traceback.format_exception(error)))
    return copy


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
