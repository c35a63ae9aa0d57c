"""Plays a study, writes its rows and sums them up."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ...rules.loading.gaps import not_simulated
from ...rules.referee.harmless.verdicts import harmless
from ..running.runner import Runner
from .fights import Fought, Pieces
from .plan import Study
from .rows import WRITERS, Row, rows_of
from .summary import Tally

_SUMMARY_FORMAT = 1


def run_study(
    study: Study, runner: Runner, path: Path, on_progress: Callable[[int], None]
) -> tuple[dict[str, Any], list[str]]:
    """The summary, and a digest of each cell's rows. The path's suffix gives their format."""
    pieces, tally = Pieces(study), Tally(study)

    def rows() -> Iterator[Row]:
        done = 0
        for number, played in enumerate(runner.map(pieces.play, range(len(pieces)))):
            piece, fights = pieces.piece(number), [Fought(*each) for each in played]
            tally.add(piece, fights)
            yield from rows_of(study, piece, fights)
            done += len(fights)
            on_progress(done)

    WRITERS[path.suffix[1:]](path, rows())
    gaps = {each.name: not_simulated(each.fixed) for each in study.scenarios if each.fixed}
    idle = {each.name: harmless(each.fixed) for each in study.scenarios if each.fixed}
    summary = {
        "format": _SUMMARY_FORMAT,
        "name": study.name,
        "description": study.description,
        "fights": study.total_fights,
        "measures": list(study.measures),
        "cells": tally.cells(),
        "idle_switches": tally.idle_switches(),
        "not_simulated": {name: found for name, found in gaps.items() if found},
        "harmless": {name: found for name, found in idle.items() if found},
    }
    return summary, tally.digests()
