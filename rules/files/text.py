"""From a file's bytes to its text, however an editor saved it."""

from __future__ import annotations

import codecs
import os
import re
import uuid
from pathlib import Path

from .errors import InputError

MAX_BYTES = 64 << 20

# The UTF-32 marks come first because one begins with a UTF-16 mark.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def read_text(path: str | os.PathLike[str]) -> str:
    return decode(read_bytes(path), str(path))


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file") from None
    except (OSError, ValueError) as error:
        cause = (
            "it is a folder"
            if isinstance(error, IsADirectoryError)
            else getattr(error, "strerror", error)
        )
        raise InputError(f"{path}: cannot be read: {cause}") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"{path}: the file is over the limit of {MAX_BYTES >> 20} MB")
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
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def decode(data: bytes, file: str) -> str:
    """Text with plain line ends, no byte order mark and no control characters."""
    encoding = _declared_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding not in (None, "utf-8"):
            raise InputError(f"{file}: the file is cut short or is not text") from None
        text = "\n".join(_decode_line(line) for line in data.splitlines())
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x00\x1a")
    control = _CONTROL.search(text)
    if control:
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(
            f"{file}, line {line}: this is not plain text "
            f"(it holds the control character U+{ord(control.group()):04X})"
        )
    return text


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero beside each Latin letter.
    head = data[:200]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 4 and min(even, odd) == 0:
        return "utf-16-le" if odd else "utf-16-be"
    return None


def _decode_line(line: bytes) -> str:
    """Line by line, since a file that two editors have touched can mix both encodings."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
