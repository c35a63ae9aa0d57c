"""From a file's bytes to its text, however an editor saved it."""

from __future__ import annotations

import math
import os
import re
import uuid
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from ...language import Message
from ..errors import InputError

MAX_BYTES = 64 << 20

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_PADDING = "\x00\x1a"
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufffe\uffff]")


def read_text(path: str | os.PathLike[str]) -> str:
    return decode(read_bytes(path), str(path))


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError("there is no such file", file=path) from None
    except (OSError, ValueError) as error:
        cause = (
            Message("it is a folder")
            if isinstance(error, IsADirectoryError)
            else Message(getattr(error, "strerror", error))
        )
        raise InputError("cannot be read: {cause}", file=path, cause=cause) from None
    if len(data) > MAX_BYTES:
        raise InputError(
            "the file is over the limit of {limit} MB", file=path, limit=MAX_BYTES >> 20
        )
    return data


def write_bytes(path: str | os.PathLike[str], data: bytes) -> None:
    """An earlier file is replaced only once the new one is whole."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            "cannot be written: {cause}", file=path, cause=Message(error.strerror)
        ) from None


def decode(data: bytes, file: str) -> str:
    """Text with plain line ends, no byte order mark and none of the controls of binary data."""
    readings = from_bytes(
        data,
        cp_isolation=[*_UNICODE, "cp1252", "mac_roman"],
        chunk_size=1 << 15,  # five of them: most files are read whole, and a lone accent is seen
        threshold=math.inf,  # a map or a table is noise to it, and no reason to drop a reading
        language_threshold=1,  # letter counts mislead it on names among English keys
        preemptive_behaviour=False,  # a page saved again keeps a `charset` that is no longer true
    )
    reading = max(readings, key=_is_utf8)  # else the first, which is the best
    text = str(reading).replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    text = text.rstrip(_PADDING)
    if "\0" in text:
        raise InputError("this is not plain text, or the file is cut short", file=file)
    control = _CONTROL.search(text)
    if control:
        line = text.count("\n", 0, control.start()) + 1
        template = "this is not plain text (it holds the control character U+{code:04X})"
        raise InputError(template, file=file, line=line, code=ord(control.group()))
    return text


def _is_utf8(reading: CharsetMatch) -> bool:
    """The library ranks by looks, and would take the UTF-8 of `2×d6` for cp1252."""
    return "utf_8" in reading.could_be_from_charset and "\0" not in str(reading).rstrip(_PADDING)
