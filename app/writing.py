"""Writing a user's file: whole or not at all, and never over another unless told to."""

import os
from pathlib import Path

from ..rules import InputError
from ..rules.language import tr
from ..rules.loading.data.text import write_bytes
from .output import warn


def check_writable(path: str | os.PathLike[str], force: bool = False) -> None:
    """To call before long work, so that it is not done in vain."""
    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            cause = tr("it is not an ordinary file")
        elif not target.absolute().parent.is_dir():
            cause = tr("its folder does not exist")
        elif os.path.lexists(target) and not force:
            cause = tr("it already exists; choose another name, or give --force to replace it")
        else:
            return
    except OSError as error:
        cause = str(error.strerror)
    raise InputError("{path}: cannot be written: {cause}", path=path, cause=cause)


def write_file(path: str | os.PathLike[str], text: str, force: bool = False) -> None:
    check_writable(path, force)
    write_bytes(path, text.encode(errors="replace"))


def write_report(path: str, page: str, force: bool) -> None:
    write_file(path, page, force)
    warn(tr("Wrote the report to {path}.", path=path))
