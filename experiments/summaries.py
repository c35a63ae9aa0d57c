"""The statistics that reports share."""

from collections import Counter
from math import sqrt
from statistics import NormalDist

_Z95 = NormalDist().inv_cdf(0.975)


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% score interval, which stays honest near 0% and 100%."""
    return score_interval(successes / trials, trials)


def score_interval(rate: float, trials: float, errors: float = _Z95) -> tuple[float, float]:
    """Wilson's interval, `errors` standard errors wide. `trials` may be an effective number."""
    squared = errors**2
    centre = (rate * trials + squared / 2) / (trials + squared)
    margin = errors * sqrt(trials * rate * (1 - rate) + squared / 4) / (trials + squared)
    return 0.0 if rate == 0 else centre - margin, 1.0 if rate == 1 else centre + margin


def percentile(counts: Counter[int], percent: int) -> int:
    """The least value that at least `percent` in a hundred of the counted values do not exceed."""
    total, seen = counts.total(), 0
    for value in sorted(counts):
        seen += counts[value]
        if 100 * seen >= percent * total:
            return value
    raise ValueError("nothing was counted")
