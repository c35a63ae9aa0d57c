"""The statistics that reports share."""

from collections import Counter

from ..agents.intervals import score_interval as score_interval


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% score interval, which stays honest near 0% and 100%."""
    return score_interval(successes / trials, trials)


def percentile(counts: Counter[int], percent: int) -> int:
    """The least value that at least `percent` in a hundred of the counted values do not exceed."""
    total, seen = counts.total(), 0
    for value in sorted(counts):
        seen += counts[value]
        if 100 * seen >= percent * total:
            return value
    raise ValueError("nothing was counted")
