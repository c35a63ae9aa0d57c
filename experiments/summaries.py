"""The statistics that reports share."""

from collections import Counter
from math import sqrt
from statistics import NormalDist

_Z95 = NormalDist().inv_cdf(0.975)


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% score interval, which stays honest near 0% and 100%."""
    squared = _Z95**2
    centre = (successes + squared / 2) / (trials + squared)
    margin = _Z95 * sqrt(successes * (trials - successes) / trials + squared / 4)
    margin /= trials + squared
    low = 0.0 if successes == 0 else centre - margin
    high = 1.0 if successes == trials else centre + margin
    return low, high


def percentile(counts: Counter[int], percent: int) -> int:
    """The least value that at least `percent` in a hundred of the counted values do not exceed."""
    total, seen = counts.total(), 0
    for value in sorted(counts):
        seen += counts[value]
        if 100 * seen >= percent * total:
            return value
    raise ValueError("nothing was counted")
