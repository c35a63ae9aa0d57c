"""A study's folder of results. Nothing in it changes until every fight has been played."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...experiments.studies.sources import MANIFEST
from ...rules import InputError
from ..writing import check_writable

_DRAFT = ".study-draft-"
_RESULTS = (MANIFEST, "fights.csv", "fights.parquet", "summary.json", "summary.svg", "changes.svg")


def _check_free(folder: Path, force: bool) -> None:
    for name in _RESULTS:
        if os.path.lexists(folder / name):
            check_writable(folder / name, force)


@contextmanager
def drafting(folder: Path, force: bool) -> Iterator[Path]:
    """Yields a folder to write in, whose files then take the place of any earlier results."""
    _check_free(folder, force)
    draft, is_new = folder / f"{_DRAFT}{uuid.uuid4().hex}", not os.path.lexists(folder)
    try:
        draft.mkdir(parents=True)
        yield draft
        _check_free(folder, force)  # another run may have ended meanwhile
        for name in _RESULTS:
            (folder / name).unlink(missing_ok=True)
        # The manifest comes last: a folder that has one is whole.
        for path in sorted(draft.rglob("*.*"), key=lambda path: path.name == MANIFEST):
            target = folder / path.relative_to(draft)
            target.parent.mkdir(exist_ok=True)
            path.replace(target)
        for left in folder.glob(f"{_DRAFT}*"):  # by runs that were killed
            shutil.rmtree(left, ignore_errors=True)
    except OSError as error:
        raise InputError(
            "{path}: cannot be written: {cause}", path=folder, cause=error.strerror or error
        ) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        if is_new:
            with suppress(OSError):
                folder.rmdir()  # if it is empty
