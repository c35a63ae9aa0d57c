"""Stdout and stderr, whose failures are told apart from those of any other file."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any, TextIO, cast


class StreamError(Exception):
    """With the stream's name and an `errno`. No `OSError`, which libraries would swallow."""

    @property
    def is_closed_pipe(self) -> bool:
        return bool(self.args[1] == errno.EPIPE)


class _Guarded:
    def __init__(self, stream: TextIO | None, name: str) -> None:
        self._stream, self._name = stream, name
        self._errno = 0 if stream else errno.EBADF  # kept, in case the first failure is swallowed
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal cannot encode

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream or io.StringIO(), name)

    def write(self, text: str) -> int:
        return int(self._call("write", text))

    def flush(self) -> None:
        if self._stream is not None:
            self._call("flush")

    def _call(self, method: str, *arguments: str) -> Any:
        if not self._errno:
            try:
                return getattr(self._stream, method)(*arguments)
            except OSError as error:
                self._errno = error.errno or errno.EIO
            # Python flushes the stream again as it exits, and would complain.
            with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self.fileno())
        raise StreamError(self._name, self._errno)


@contextmanager
def guarded_streams() -> Iterator[None]:
    out, err = _Guarded(sys.stdout, "stdout"), _Guarded(sys.stderr, "stderr")
    with redirect_stdout(cast(TextIO, out)), redirect_stderr(cast(TextIO, err)):
        try:
            yield
        finally:
            with suppress(StreamError):  # the run has already failed for another cause
                out.flush()
