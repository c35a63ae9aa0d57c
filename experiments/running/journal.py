"""A run's results so far, in a file that only grows, so that the run can go on after a kill.

The first line is JSON that describes the run. Each other is `[key, first, results, checksum]`, with
the results from position `first` as JSON, deflated, in Base64. A line that is cut or damaged is
passed over, and its work is done again.
"""

import base64
import errno
import json
import os
import sys
import zlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from time import monotonic
from typing import Any, BinaryIO

from ...rules import InputError
from ...rules.language import listed, tr
from ...rules.loading.data.text import MAX_BYTES
from .pools import holding_ctrl_c

FORMAT = 1
_KIND = "estoc run"
_WRITE_SECONDS = 0.25
_SYNC_SECONDS = 30.0  # what a power cut can cost; a kill spares all that is written
_LONGEST_SHOWN = 80
_compact = json.JSONEncoder(separators=(",", ":")).encode


class Journal:
    """With `on_failure`, a write that fails is told to it, once, and the run goes on unsaved."""

    def __init__(
        self,
        path: Path,
        description: Mapping[str, Any],
        on_failure: Callable[[InputError], None] | None = None,
    ) -> None:
        self.path = path
        self.has_results = False
        self._on_failure: Callable[[InputError], None] | None = None
        self._failed = False
        # The offset and length of each earlier line, by key and position.
        self._lines: dict[str, dict[int, tuple[int, int]]] = {}
        self._key, self._first = "", 0
        self._unwritten: list[str] = []
        self._written = self._synced = monotonic()
        self._file = _locked(path)
        try:
            self._take_up(description)
        except BaseException:
            self._file.close()
            raise
        self._on_failure = on_failure

    def read(self, key: str) -> Iterator[tuple[int, list[Any]]]:
        """What earlier runs saved, in order: a first position, and the results from there."""
        for first, (offset, length) in sorted(self._lines.get(key, {}).items()):
            # Past the file's buffer, which does not know that each write moves to the end.
            os.lseek(self._file.fileno(), offset, os.SEEK_SET)
            packed = json.loads(os.read(self._file.fileno(), length))[2]
            yield first, json.loads(zlib.decompress(base64.b64decode(packed)))

    def add(self, key: str, first: int, results: list[Any], at_once: bool = True) -> list[Any]:
        """Returns them as they will be read back, so that a resumed run sees the same."""
        texts = [*map(_compact, results)]
        if (key, first) != (self._key, self._first + len(self._unwritten)):
            self._flush()
            self._key, self._first = key, first
        self._unwritten += texts
        if at_once or monotonic() - self._written > _WRITE_SECONDS:
            self._flush()
        return [*map(json.loads, texts)]

    def close(self) -> None:
        """A file with no result is not left behind."""
        try:
            self._flush()
        finally:
            self._file.close()
            if not self.has_results:
                self.path.unlink(missing_ok=True)

    def _take_up(self, description: Mapping[str, Any]) -> None:
        header = _line({"kind": _KIND, "format": FORMAT, **description})
        self._file.seek(0)
        line = self._file.readline(MAX_BYTES)
        if header.startswith(line) and line != header:  # new, or killed as it began
            self._write(header[len(line) :])
            return
        _check(self.path, line, description)
        offset = len(line)
        for line in self._file:
            if (place := _place_of(line)) is not None:
                self._lines.setdefault(place[0], {})[place[1]] = offset, len(line)
                self.has_results = True
            offset += len(line)
        if not line.endswith(b"\n"):
            self._write(b"\n")

    def _flush(self) -> None:
        if self._unwritten:
            with holding_ctrl_c():
                text = f"[{','.join(self._unwritten)}]".encode()
                record = [self._key, self._first, base64.b64encode(zlib.compress(text)).decode()]
                self._first += len(self._unwritten)
                self._unwritten = []
                self._write(_line([*record, zlib.crc32(_line(record))]))
                self.has_results |= not self._failed
        self._written = monotonic()

    def _write(self, data: bytes) -> None:
        try:
            while data and not self._failed:
                data = data[os.write(self._file.fileno(), data) :]
            if monotonic() - self._synced > _SYNC_SECONDS and not self._failed:
                os.fsync(self._file.fileno())
                self._synced = monotonic()
        except OSError as error:
            self._failed = True
            if self._on_failure is None:
                raise _unusable(self.path, error.strerror) from None
            self._on_failure(_unusable(self.path, error.strerror))


def _line(data: object) -> bytes:
    return json.dumps(data).encode() + b"\n"


def _place_of(line: bytes) -> tuple[str, int] | None:
    try:
        key, first, packed, checksum = json.loads(line)
    except (ValueError, TypeError, RecursionError):
        return None
    return (key, first) if checksum == zlib.crc32(_line([key, first, packed])) else None


def _locked(path: Path) -> BinaryIO:
    """The system lifts the lock when this process ends, however it does."""
    try:
        if path.exists() and not path.is_file():
            raise _unusable(path, tr("it is not an ordinary file"))
        file = path.open("a+b")
    except OSError as error:
        raise _unusable(path, error.strerror) from None
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(0)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)  # which workers do not inherit
    except OSError as error:
        file.close()
        taken = error.errno in (errno.EACCES, errno.EAGAIN)
        raise _unusable(path, tr("another run is using it") if taken else error.strerror) from None
    return file


def _unusable(path: Path, cause: str | None) -> InputError:
    return InputError("{path}: progress cannot be saved there: {cause}", path=path, cause=cause)


def _check(path: Path, line: bytes, description: Mapping[str, Any]) -> None:
    try:
        saved = json.loads(line)
    except (ValueError, RecursionError):
        saved = None
    is_ours = isinstance(saved, dict) and saved.get("kind") == _KIND
    if is_ours and saved.get("format") != FORMAT:
        cause = tr(
            "it is in format {found}, and this Estoc reads format {known}; upgrade Estoc",
            found=saved.get("format"),
            known=FORMAT,
        )
    elif not is_ours or any(
        type(saved.get(key)) is not type(description[key]) for key in description
    ):
        cause = tr("it is not a saved run, or its first line is damaged")
    elif differences := _differences(saved, description):
        cause = tr(
            "it holds another run: {differences}. Put that back, or name another file",
            differences=listed(differences),
        )
    else:
        return
    raise _not_resumable(path, cause)


def check_unchanged(path: Path, saved: Mapping[str, str], now: Mapping[str, str]) -> None:
    """For a run that keeps its progress, with these digests, in a file of its own kind."""
    if changed := _differing(saved, now):
        raise _not_resumable(path, listed([*map(_changed, changed)]))


def _not_resumable(path: Path, cause: str) -> InputError:
    return InputError(
        "{path}: cannot be resumed, and is left as it is: {cause}", path=path, cause=cause
    )


def _differences(saved: Mapping[str, Any], now: Mapping[str, Any]) -> list[str]:
    if saved["command"] != now["command"]:
        return [_change("command", saved["command"], now["command"])]
    before, after = ({"version": run["version"], **run["settings"]} for run in (saved, now))
    changes = [_change(key, before.get(key), after.get(key)) for key in _differing(before, after)]
    return changes + [_changed(key) for key in _differing(saved["digests"], now["digests"])]


def _differing(first: Mapping[str, object], second: Mapping[str, object]) -> list[str]:
    return [key for key in {**first, **second} if first.get(key) != second.get(key)]


def _change(name: str, before: object, after: object) -> str:
    was, now = (json.dumps(each, ensure_ascii=False) for each in (before, after))
    if max(len(was), len(now)) > _LONGEST_SHOWN:
        return _changed(name)
    return tr("{name} was {was} (now {now})", name=name, was=was, now=now)


def _changed(name: str) -> str:
    return tr("{name} has changed", name=name)
