"""A command's long run: where it is played, where its progress is saved, and how to go on."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..experiments.fingerprints import digest
from ..experiments.inputs import Inputs
from ..experiments.journal import Journal
from ..experiments.runner import Runner
from ..rules import InputError
from ..rules.language import tr
from .output import warn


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
        warn(tr("Resuming from {path}.", "Reprise depuis {path}.", path=journal.path))
    ended = False
    try:
        with Runner(jobs, cluster, inputs, journal) as runner:
            yield runner
        ended = True
    except BrokenPipeError:  # whoever read the results has had enough of them
        ended = True
        raise
    finally:
        if journal is not None:
            journal.close()
            if ended and resume is None:
                with suppress(OSError):
                    journal.path.unlink()
            elif not ended and journal.has_results:
                warn(
                    tr(
                        "Progress is saved in {path}. To go on, run the same command again.",
                        "L'avancement est enregistré dans {path}. Pour continuer, relancez la "
                        "même commande.",
                        path=journal.path,
                    )
                )


def _own_journal(inputs: Inputs) -> Journal | None:
    """Named after all that the results depend on, so that only the same run finds it."""
    description = inputs.description()
    name = f"{inputs.command}-{digest(json.dumps(description, sort_keys=True).encode())[:16]}.jsonl"
    try:
        state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
        (state / "estoc").mkdir(mode=0o700, parents=True, exist_ok=True)
        return Journal(state / "estoc" / name, description, _warn_unsaved)
    except (InputError, OSError, RuntimeError) as error:
        _warn_unsaved(error)
        return None


def _warn_unsaved(error: Exception) -> None:
    warn(
        tr(
            "Note: this run goes on unsaved; --resume FILE would save it elsewhere ({cause}).",
            "Note : ce calcul continue sans sauvegarde ; --resume FICHIER l'enregistrerait "
            "ailleurs ({cause}).",
            cause=error,
        )
    )
