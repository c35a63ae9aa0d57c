"""The workers of a Dask cluster, as a pool. Tasks go only to those that have been checked."""

from __future__ import annotations

import logging
import pickle
import re
import uuid
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from time import monotonic, sleep
from typing import Any, NamedTuple

from ...rules import InputError
from ...rules.language import language, tr
from .checks import build_fault, build_probe, python_fault
from .inputs import Inputs
from .player import dumps, loads
from .pools import Then, holding_ctrl_c

SCHEDULER_PATIENCE = 10  # seconds, to connect
_SILENCE = 60  # seconds of a scheduler that has answered before, and may be busy
WORKER_PATIENCE = 15  # seconds with no worker: enough for one to restart
_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[\da-fA-F:.]+\]):(?P<port>\d{1,5})/?")
_TASKS_A_THREAD = 2  # one waits at the worker while the other runs
_POLL_SECONDS = 0.005
_COUNT_SECONDS = 1.0


@dataclass
class _Stored:
    """Data kept as a task's result, which unlike scattered data outlives the worker that has it."""

    data: bytes
    future: Any = None
    founders: frozenset[str] = frozenset()  # of the pool, when it was sent


class _Task(NamedTuple):
    packed: _Stored
    request: bytes
    then: Then


class Cluster:
    batch_seconds = 0.5

    def __init__(self, address: str, inputs: Inputs) -> None:
        self._needs = parcel = inputs.parcel()
        self._parcel = _Stored(pickle.dumps(tuple(parcel)))
        self._address = address
        self._names = [*parcel.places]
        self._client = _connect(address)
        from distributed import as_completed

        self._ended: Any = as_completed(  # type: ignore[no-untyped-call]
            loop=self._client.loop, with_results=True, raise_errors=False
        )
        self._waiting: dict[Any, _Task] = {}  # by future
        self._checked: frozenset[str] = frozenset()
        self._founders: frozenset[str] = frozenset()  # every task under way may run on these
        self._staffed = self._counted = monotonic()
        self.size = 1
        try:
            if fault := python_fault(self._ask("versions")):
                raise self._failure(tr("its scheduler: {cause}", cause=fault))
            self._count_workers()
            while not self._checked:
                sleep(_COUNT_SECONDS / 10)
                self._count_workers()
        except BaseException:
            self.close()
            raise

    @property
    def busy(self) -> int:
        return len(self._waiting)

    def pack(self, work: Callable[[Any], Any]) -> Any:
        return _Stored(dumps(work, self._names))

    def start(self, packed: Any, argument: object, then: Then) -> None:
        self._send(_Task(packed, dumps(argument, self._names), then))

    def collect(self, timeout: float) -> None:
        deadline = monotonic() + timeout
        while not self._ended.has_ready() and monotonic() < deadline:
            sleep(_POLL_SECONDS)
        with holding_ctrl_c():
            for future, reply in self._ended.next_batch(block=False):
                if task := self._waiting.pop(future, None):
                    task.then(self._result(future, reply))
        if monotonic() - self._counted > _COUNT_SECONDS:
            self._count_workers()

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=SCHEDULER_PATIENCE)

    def _send(self, task: _Task) -> None:
        def relay(*arguments: Any) -> Any:
            """Nested, so that it is sent whole: the scheduler needs no Estoc to read it."""
            from distributed import get_worker

            from .relay import relay

            return get_worker().address, *relay(*arguments)

        with holding_ctrl_c():
            stored = map(self._future_of, (self._parcel, task.packed))
            future = self._submit(relay, *stored, task.request, language())
            self._waiting[future] = task
            self._ended.add(future)

    def _future_of(self, stored: _Stored) -> Any:
        if stored.founders != self._founders:
            stored.future, stored.founders = self._submit(bytes, stored.data), self._founders
        return stored.future

    def _submit(self, *call: Any) -> Any:
        if self._client.status != "running":
            raise self._lost()
        return self._client.submit(*call, key=f"estoc-{uuid.uuid4().hex}", workers=[*self._checked])

    def _result(self, future: Any, reply: Any) -> Any:
        if future.status == "cancelled" or isinstance(reply, BaseException):
            raise self._lost()
        if future.status == "error":
            raise self._failure(f"{reply[0].__name__}: {reply[1]}")
        worker, succeeded, answer = reply
        if succeeded:
            return loads(answer, self._names)
        raise self._refused(worker, answer)

    def _ask(self, question: str, **arguments: Any) -> Any:
        """One of the scheduler's own, which is put and answered in plain data."""
        with self._asking() as client:
            call = getattr(client.scheduler, question)
            return client.sync(call, callback_timeout=_SILENCE, **arguments)

    @contextmanager
    def _asking(self) -> Iterator[Any]:
        if self._client.status != "running":
            raise self._lost()
        try:
            yield self._client
        except (OSError, AttributeError):
            raise self._lost() from None

    def _vetted(self, workers: list[str]) -> list[str]:
        """Those that answer. The others are asked again at the next count."""
        pythons = self._ask("broadcast", msg={"op": "versions"}, workers=workers, on_error="ignore")
        for worker, versions in pythons.items():
            if fault := python_fault(versions):
                raise self._refused(worker, fault)
        with self._asking() as client:
            builds = client.run(
                build_probe(), workers=[*pythons], on_error="ignore", callback_timeout=_SILENCE
            )
        for worker, probed in builds.items():
            if fault := build_fault(self._needs, probed):
                raise self._refused(worker, fault)
        return [*builds]

    def _admit(self, workers: frozenset[str]) -> None:
        newcomers = sorted(workers - self._checked)
        admitted = (workers & self._checked).union(newcomers and self._vetted(newcomers))
        self._checked = admitted or self._checked  # Dask reads none as any
        if self._founders.isdisjoint(self._checked):
            self._founders, stranded, self._waiting = self._checked, self._waiting, {}
            for future, task in stranded.items():
                future.cancel()
                self._send(task)

    def _count_workers(self) -> None:
        """Workers may come and go."""
        workers = self._ask("ncores")
        self._admit(frozenset(workers))
        threads = sum(count for worker, count in workers.items() if worker in self._checked)
        self.size, self._counted = max(1, _TASKS_A_THREAD * threads), monotonic()
        if threads:
            self._staffed = self._counted
        elif self._counted - self._staffed > WORKER_PATIENCE:
            raise self._failure(
                tr(
                    "it has had no worker for {seconds} s; start one with `dask worker {address}`",
                    seconds=WORKER_PATIENCE,
                    address=self._address,
                )
            )

    def _refused(self, worker: str, cause: str) -> InputError:
        return self._failure(tr("worker {name}: {cause}", name=worker, cause=cause))

    def _lost(self) -> InputError:
        return self._failure(tr("its scheduler no longer answers"))

    def _failure(self, cause: str) -> InputError:
        return _failure(self._address, cause)


def _connect(address: str) -> Any:
    """Given no address, Dask would look for one in its settings, or start a cluster."""
    parts = _ADDRESS.fullmatch(address)
    if parts is None or not 0 < int(parts["port"]) < 1 << 16:
        cause = tr("give the address of a Dask scheduler, such as tcp://HOST:8786")
        raise _failure(repr(address), cause)
    try:
        from distributed import Client
        from distributed.versions import VersionMismatchWarning
    except ImportError:
        raise InputError(
            '--cluster needs Dask: from Estoc\'s folder, run pip install ".[cluster]"'
        ) from None
    for name in ("distributed", "distributed.client"):  # failures are told once, by `_failure`
        logging.getLogger(name).setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", "(?s).*python", VersionMismatchWarning)  # it is refused

    class Impatient(Client):
        def start(self, **settings: Any) -> None:
            """Dask's own timeout misses a port that accepts the call and says nothing."""
            super().start(callback_timeout=SCHEDULER_PATIENCE, **settings)  # type: ignore[no-untyped-call]

    try:
        return Impatient(  # type: ignore[no-untyped-call]
            address.rstrip("/"), timeout=SCHEDULER_PATIENCE, set_as_default=False
        )
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        cause = tr(
            "no Dask scheduler answers there ({error})", error=str(error) or type(error).__name__
        )
        raise _failure(address, cause) from None


def _failure(address: str, cause: str) -> InputError:
    return InputError("the cluster {address}: {cause}", address=address, cause=cause)
