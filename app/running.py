"""A command's long run: where it is played, where its progress is saved, and how to go on."""

import json
import os
import shlex
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..experiments.running.fingerprints import digest
from ..experiments.running.inputs import Inputs
from ..experiments.running.journal import Journal
from ..experiments.running.runner import Runner
from ..rules import InputError
from ..rules.language import tr
from .output import warn
from .streams import StreamError


@contextmanager
def running(
    inputs: Inputs, jobs: int, cluster: str | None = None, resume: str | None = None
) -> Iterator[Runner]:
    """Without `resume`, progress is saved all the same, until the block ends well.

    So the block should also deliver the results.
    """
    journal = (
        _own_journal(inputs) if resume is None else Journal(Path(resume), inputs.description())
    )
    if journal is not None and journal.has_results:
        warn(tr("Resuming from {path}.", path=journal.path))
        if inputs.runs_own_code:
            warn(
                tr(
                    "Note: the files that your plug-ins or agents read are not checked. "
                    "If one has changed, old and new results are mixed: start without --resume."
                )
            )
    ended = False
    try:
        with Runner(jobs, cluster, inputs, journal) as runner:
            yield runner
        sys.stdout.flush()  # the results are not delivered until then
        ended = True
    except StreamError as error:
        ended = error.is_closed_pipe  # whoever read the results has had enough of them
        raise
    finally:
        if journal is not None:
            journal.close()
            if ended and resume is None:
                with suppress(OSError):
                    journal.path.unlink()
            elif not ended and journal.has_results:
                _warn_saved(journal.path, resume is not None or not inputs.runs_own_code)


def _warn_saved(path: Path, is_found_again: bool) -> None:
    if is_found_again:
        warn(tr("Progress is saved in {path}. To go on, run the same command again.", path=path))
    else:
        warn(
            tr(
                "Progress is saved. To go on, run the same command with --resume {path}",
                path=shlex.quote(str(path)),
            )
        )


def _own_journal(inputs: Inputs) -> Journal | None:
    """Named after all that the results depend on, so that only the same run finds it.

    What the user's own code reads cannot be known, so such a run never takes up another's file.
    """
    description = inputs.description()
    name = f"{inputs.command}-{digest(json.dumps(description, sort_keys=True).encode())[:16]}"
    try:
        state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
        (state / "estoc").mkdir(mode=0o700, parents=True, exist_ok=True)
        if inputs.runs_own_code:
            if earlier := [*(state / "estoc").glob(f"{name}-*.jsonl")]:
                _warn_afresh(max(earlier, key=lambda path: path.stat().st_mtime))
            name += f"-{uuid.uuid4().hex[:8]}"
        return Journal(state / "estoc" / f"{name}.jsonl", description, _warn_unsaved)
    except (InputError, OSError, RuntimeError) as error:
        _warn_unsaved(error)
        return None


def _warn_afresh(earlier: Path) -> None:
    warn(
        tr(
            "Note: starting afresh, since what your plug-ins or agents read may have changed. "
            "If it has not, an earlier run goes on with --resume {path}",
            path=shlex.quote(str(earlier)),
        )
    )


def _warn_unsaved(error: Exception) -> None:
    warn(
        tr(
            "Note: this run goes on unsaved; --resume FILE would save it elsewhere ({cause}).",
            cause=error,
        )
    )
