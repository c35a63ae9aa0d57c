"""The workers of a Dask cluster, as a pool."""

from __future__ import annotations

import logging
import pickle
import re
import uuid
from collections.abc import Callable
from contextlib import suppress
from time import monotonic, sleep
from typing import Any

from ..rules import InputError
from ..rules.language import language, tr
from .cluster_player import dumps, loads
from .inputs import Inputs
from .pools import Then, holding_ctrl_c

SCHEDULER_PATIENCE = 10  # seconds, to connect
_SILENCE = 60  # seconds of a scheduler that has answered before, and may be busy
WORKER_PATIENCE = 15  # seconds with no worker: enough for one to restart
_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[\da-fA-F:.]+\]):(?P<port>\d{1,5})/?")
_TASKS_A_THREAD = 2  # one waits at the worker while the other runs
_POLL_SECONDS = 0.005
_COUNT_SECONDS = 1.0


class Cluster:
    batch_seconds = 0.5

    def __init__(self, address: str, inputs: Inputs) -> None:
        parcel = inputs.parcel()
        self._address = address
        self._names = [*parcel.places]
        self._client = _connect(address)
        from distributed import as_completed

        self._ended: Any = as_completed(  # type: ignore[no-untyped-call]
            loop=self._client.loop, with_results=True, raise_errors=False
        )
        self._waiting: dict[str, Then] = {}
        self._staffed = self._counted = monotonic()
        self.size = 1
        try:
            self._count_workers()
            self._parcel = self._stored(pickle.dumps(tuple(parcel)))
        except BaseException:
            self.close()
            raise

    @property
    def busy(self) -> int:
        return len(self._waiting)

    def pack(self, work: Callable[[Any], Any]) -> Any:
        return self._stored(dumps(work, self._names))

    def start(self, packed: Any, argument: object, then: Then) -> None:
        def relay(*arguments: Any) -> Any:
            """Nested, so that it is sent whole: the scheduler needs no Estoc to read it."""
            from distributed import get_worker

            try:
                from .cluster_relay import relay
            except ImportError:
                return get_worker().address, False, None
            return get_worker().address, *relay(*arguments)

        request = dumps(argument, self._names)
        with holding_ctrl_c():
            future = self._submit(relay, self._parcel, packed, request, language())
            self._waiting[future.key] = then
            self._ended.add(future)

    def collect(self, timeout: float) -> None:
        deadline = monotonic() + timeout
        while not self._ended.has_ready() and monotonic() < deadline:
            sleep(_POLL_SECONDS)
        with holding_ctrl_c():
            for future, reply in self._ended.next_batch(block=False):
                self._waiting.pop(future.key)(self._result(future, reply))
        if monotonic() - self._counted > _COUNT_SECONDS:
            self._count_workers()

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=SCHEDULER_PATIENCE)

    def _stored(self, data: bytes) -> Any:
        """As a task's result, which unlike scattered data outlives the worker that holds it."""
        return self._submit(bytes, data)

    def _submit(self, *call: Any) -> Any:
        if self._client.status != "running":
            raise self._lost()
        return self._client.submit(*call, key=f"estoc-{uuid.uuid4().hex}")

    def _result(self, future: Any, reply: Any) -> Any:
        if future.status == "cancelled" or isinstance(reply, BaseException):
            raise self._lost()
        if future.status == "error":
            raise self._failure(f"{reply[0].__name__}: {reply[1]}")
        worker, succeeded, answer = reply
        if succeeded:
            return loads(answer, self._names)
        cause = answer or tr(
            "Estoc is not installed there, or is too old",
            "Estoc n'y est pas installé, ou est trop ancien",
        )
        raise self._failure(
            tr("worker {name}: {cause}", "worker {name} : {cause}", name=worker, cause=cause)
        )

    def _count_workers(self) -> None:
        """Workers may come and go."""
        client = self._client
        if client.status != "running":
            raise self._lost()
        try:
            threads = sum(client.nthreads(callback_timeout=_SILENCE).values())
        except (OSError, AttributeError):
            raise self._lost() from None
        self.size, self._counted = max(1, _TASKS_A_THREAD * threads), monotonic()
        if threads:
            self._staffed = self._counted
        elif self._counted - self._staffed > WORKER_PATIENCE:
            raise self._failure(
                tr(
                    "it has had no worker for {seconds} s; start one with `dask worker {address}`",
                    "aucun worker depuis {seconds} s ; lancez-en un par `dask worker {address}`",
                    seconds=WORKER_PATIENCE,
                    address=self._address,
                )
            )

    def _lost(self) -> InputError:
        return self._failure(tr("its scheduler no longer answers", "son scheduler ne répond plus"))

    def _failure(self, cause: str) -> InputError:
        return _failure(self._address, cause)


def _connect(address: str) -> Any:
    """Given no address, Dask would look for one in its settings, or start a cluster."""
    parts = _ADDRESS.fullmatch(address)
    if parts is None or not 0 < int(parts["port"]) < 1 << 16:
        cause = tr(
            "give the address of a Dask scheduler, such as tcp://HOST:8786",
            "donnez l'adresse d'un scheduler Dask, comme tcp://HÔTE:8786",
        )
        raise _failure(repr(address), cause)
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            tr(
                '--cluster needs Dask: from Estoc\'s folder, run pip install ".[cluster]"',
                '--cluster demande Dask : dans le dossier d\'Estoc, pip install ".[cluster]"',
            )
        ) from None
    for name in ("distributed", "distributed.client"):  # failures are told once, by `_failure`
        logging.getLogger(name).setLevel(logging.CRITICAL)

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
            "no Dask scheduler answers there ({error})",
            "aucun scheduler Dask n'y répond ({error})",
            error=str(error) or type(error).__name__,
        )
        raise _failure(address, cause) from None


def _failure(address: str, cause: str) -> InputError:
    return InputError(
        tr(
            "the cluster {address}: {cause}",
            "le cluster {address} : {cause}",
            address=address,
            cause=cause,
        )
    )
