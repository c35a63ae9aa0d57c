"""Resident memory over a long `simulate`."""

from __future__ import annotations

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

from ...rules import InputError
from ..simulate import simulate
from .work import mirror

MOST_MB = 300
MOST_GROWTH_MB = 3
_PARTS = 10


def resident_mb() -> float:
    import psutil

    return float(psutil.Process().memory_info().rss / 1e6)


def memory(fights: int, on_progress: Callable[[int], None] = lambda done: None) -> dict[str, Any]:
    """Growth counts from the end of the first tenth, by which caches have filled."""
    if find_spec("psutil") is None:
        raise InputError("measuring memory needs psutil: run `pip install psutil`")
    peak = 0.0
    tenths: list[float] = []

    def sample(done: int) -> None:
        nonlocal peak
        now = resident_mb()
        peak = max(peak, now)
        tenths.extend([now] * (done * _PARTS // fights - len(tenths)))
        on_progress(done)

    simulate(mirror("duel", "brute"), fights, on_progress=sample)
    growth = tenths[-1] - tenths[0]
    return {
        "fights": fights,
        "tenths_mb": tenths,
        "peak": {"mb": peak, "target": MOST_MB, "met": peak <= MOST_MB},
        "growth": {"mb": growth, "target": MOST_GROWTH_MB, "met": growth <= MOST_GROWTH_MB},
    }
