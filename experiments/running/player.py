"""The process that plays for one thread of a Dask worker, in a folder with the run's files."""

from __future__ import annotations

import io
import os
import pickle
import signal
import sys
from collections.abc import Sequence
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

import cloudpickle

from ...rules import InputError
from ...rules.language import Message, speaking
from .build import version
from .checks import estoc_fault
from .fingerprints import digest_of_files, estoc_digests
from .inputs import Parcel, module_sources


def dumps(data: object, names: Sequence[str]) -> bytes:
    """The `names` of files go as their ranks, for which each end has paths of its own."""
    ranks = {name: rank for rank, name in enumerate(names)}

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def persistent_id(self, value: object) -> int | None:
            return ranks.get(value) if type(value) is str else None

    stream = io.BytesIO()
    (Pickler if ranks else cloudpickle.Pickler)(stream).dump(data)
    return stream.getvalue()


def loads(data: bytes, names: Sequence[str]) -> Any:
    class Unpickler(pickle.Unpickler):
        def persistent_load(self, rank: int) -> str:
            return names[rank]

    return Unpickler(io.BytesIO(data)).load()


def _serve(questions: BinaryIO, answers: BinaryIO, folder: Path) -> None:
    names: list[str] = []
    work: Any = None
    while True:
        language, sent, packed, request = pickle.load(questions)
        try:
            with speaking(language):
                names = names if sent is None else _unpack(Parcel(*pickle.loads(sent)), folder)
                work = work if packed is None else loads(packed, names)
                reply: tuple[bool, bytes | str] = True, dumps(work(loads(request, names)), names)
        except InputError as error:
            reply = False, Message(error)
        except Exception as error:
            reply = False, f"{type(error).__name__}: {error}"
        pickle.dump(reply, answers)
        answers.flush()


def _unpack(parcel: Parcel, folder: Path) -> list[str]:
    """Returns the paths here of the files that have names."""
    _check(parcel)
    for name, data in parcel.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    sys.path.insert(0, str(folder / "modules"))
    return [str(folder / place) for place in parcel.places.values()]


def _check(parcel: Parcel) -> None:
    digests = {
        name: estoc_digests().get(name) or digest_of_files(module_sources(name))
        for name in parcel.digests
    }
    if fault := estoc_fault(parcel, version(), digests):
        raise InputError(fault)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the worker's to handle
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the folder is removed
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # an agent may print
    with (
        TemporaryDirectory(prefix="estoc-") as scratch,
        chdir(scratch),
        suppress(EOFError, BrokenPipeError),
    ):
        _serve(sys.stdin.buffer, replies, Path(scratch).resolve())
