"""From a file's bytes to its documents. An archive is read in memory, and never extracted."""

import io
import zipfile
import zlib
from contextlib import suppress
from pathlib import PurePosixPath

from ..language import Message
from ..loading.data.text import MAX_BYTES, decode
from ..loading.errors import InputError
from .documents import Document

MAX_MEMBERS = 2000

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_NOT_TEXT = {
    b"%PDF": Message("a PDF; copy the text out of it into a file"),
    b"\x89PNG": Message("a picture"),
    b"\xff\xd8\xff": Message("a picture"),
    b"GIF8": Message("a picture"),
    b"RIFF": Message("a picture or a sound"),
    b"\x1f\x8b": Message("a gzip archive; unpack it, or use a zip"),
    b"7z\xbc\xaf": Message("a 7z archive; unpack it, or use a zip"),
    b"Rar!": Message("a RAR archive; unpack it, or use a zip"),
}
# Other methods cannot be told to stop at the size that the archive declares.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".avif")
_UTF8_NAME = 0x800
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError)


def is_archive(data: bytes) -> bool:
    return data.startswith(_ZIP)


def document(data: bytes, name: str) -> Document:
    if len(data) > MAX_BYTES:
        raise InputError(
            "{name}: the file is over the limit of {limit} MB", name=name, limit=MAX_BYTES >> 20
        )
    if is_archive(data):
        raise InputError("{name}: this is a zip within a zip; give it by itself", name=name)
    for mark, kind in _NOT_TEXT.items():
        if data.startswith(mark):
            raise InputError("{name}: this is not plain text, but {kind}", name=name, kind=kind)
    return Document(name, decode(data.replace(b"\x0c", b"\n") if b"\0" not in data else data, name))


def members(data: bytes, name: str) -> list[tuple[str, bytes]]:
    """The name and bytes of each file in a zip that may be imported."""
    return [
        (f"{name}/{path}", content)
        for path, content in contents(data, name)
        if not path.lower().endswith(_PICTURES) and not content.startswith(tuple(_NOT_TEXT))
    ]


def contents(data: bytes, name: str) -> list[tuple[str, bytes]]:
    """The path and bytes of each file in a zip, the system's own files apart."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            listed = archive.infolist()
            _check(listed, name)
            return [
                (path, _unpack(archive, member))
                for member in listed
                if _is_wanted(path := _path_of(member))
            ]
    except InputError:
        raise
    except (*_DAMAGED, NotImplementedError, OverflowError):
        raise InputError("{name}: the archive is cut short or damaged", name=name) from None


def _check(listed: list[zipfile.ZipInfo], name: str) -> None:
    if len(listed) > MAX_MEMBERS:
        raise InputError(
            "{name}: the archive is over the limit of {limit:,} files", name=name, limit=MAX_MEMBERS
        )
    if sum(member.file_size for member in listed) > MAX_BYTES:
        template = "{name}: unpacked, the archive is over the limit of {limit} MB"
        raise InputError(template, name=name, limit=MAX_BYTES >> 20)
    for member in listed:
        if member.flag_bits & 1:
            raise InputError("{name}: the archive is encrypted; unpack it first", name=name)
        if member.compress_type not in _METHODS:
            raise InputError(
                "{name}: the archive is not compressed by Deflate; unpack it first", name=name
            )


def _path_of(member: zipfile.ZipInfo) -> str:
    path = member.filename
    if not member.flag_bits & _UTF8_NAME:  # macOS writes UTF-8 without saying so
        with suppress(UnicodeError):
            path = path.encode("cp437").decode("utf-8")
    return path.replace("\\", "/")


def _is_wanted(written: str) -> bool:
    path = PurePosixPath(written)
    return not (
        written.endswith("/")
        or path.name.startswith(".")
        or "__MACOSX" in path.parts
        or path.name.lower() in ("thumbs.db", "desktop.ini")
    )


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
