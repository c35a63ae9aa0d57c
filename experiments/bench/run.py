"""Takes the measures in turn.

Every measure has a short turn in each of several rounds, so that a machine whose speed drifts
slows a baseline as much as Estoc. Figures are medians over the rounds.
"""

import platform
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from importlib.util import find_spec
from statistics import median
from typing import Any

from ...rules import InputError
from ...rules.loading.data.names import Names
from ..running.build import build_name, version
from .checksums import checksums
from .measures import MEASURES, Measure, Setting, Unavailable

ROUNDS = 5


def heading() -> dict[str, Any]:
    return {
        "version": version(),
        "build": build_name(),
        "python": platform.python_version(),
        "platform": f"{platform.system()} {platform.machine()}",
    }


def chosen(only: Iterable[str]) -> list[Measure]:
    """Those named, each with its baseline; all of them if none is."""
    names = Names("measure", [(measure, [measure.id]) for measure in MEASURES])
    try:
        named = [names.find(name) for name in only] or MEASURES
    except ValueError as error:
        raise InputError("--only: {error}", error=error) from None
    wanted = {name for measure in named for name in (measure.id, measure.baseline)}
    return [measure for measure in MEASURES if measure.id in wanted]


def bench(
    measures: list[Measure],
    seconds: float,
    peer_python: str | None = None,
    on_progress: Callable[[int], None] = lambda done: None,
) -> dict[str, Any]:
    """The report that `estoc bench --json` prints. Timing takes about `seconds` in all."""
    if peer_python is None and find_spec("dnd5e_engine") is not None:
        peer_python = sys.executable
    with ExitStack() as resources:
        setting, meters, skipped = Setting(peer_python, resources), {}, {}
        for measure in measures:
            try:
                meters[measure.id] = measure.prepare(setting)
            except Unavailable as reason:
                skipped[measure.id] = str(reason)
        taken = [measure for measure in measures if measure.id in meters]
        for meter in meters.values():
            meter(0)  # not counted, so that imports and first-use checks count for nobody
        share = seconds / ROUNDS / max(1, sum(measure.shares for measure in taken))
        rounds = []
        for done in range(ROUNDS):
            on_progress(done)
            rounds.append({each.id: meters[each.id](each.shares * share) for each in taken})
        on_progress(ROUNDS)
    return {
        **heading(),
        "packages": setting.versions,
        "seconds": seconds,
        "measures": {measure.id: summary(measure, rounds) for measure in taken},
        "skipped": skipped,
        "checksums": checksums(),
    }


def summary(measure: Measure, rounds: list[dict[str, float]]) -> dict[str, Any]:
    rates = [each[measure.id] for each in rounds]
    ratio = met = None
    if measure.baseline is not None and measure.baseline in rounds[0]:
        ratios = [each[measure.id] / each[measure.baseline] for each in rounds]
        ratio = median([1 / each for each in ratios] if measure.is_cost else ratios)
        if measure.target is not None:
            met = ratio <= measure.target if measure.is_cost else ratio >= measure.target
    return {
        "per_second": median(rates),
        "rounds": rates,
        "baseline": measure.baseline,
        "compares": "cost" if measure.is_cost else "rate",
        "ratio": ratio,
        "target": measure.target,
        "met": met,
    }
