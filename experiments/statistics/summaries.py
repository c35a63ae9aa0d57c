"""The statistics that reports share.

SciPy is imported where it is used: that takes half a second, which workers need not pay.
"""

from collections import Counter
from math import sqrt

from ...agents.intervals import score_interval as score_interval


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% score interval, which stays honest near 0% and 100%."""
    return score_interval(successes / trials, trials)


def student_quantile(freedom: int, error: float = 0.05) -> float:
    """Student's t that is exceeded, on either side, with a chance of `error`."""
    from scipy.special import stdtrit

    return -float(stdtrit(freedom, error / 2))


def student_reach(squares: float, count: int, error: float = 0.05) -> float:
    """Half the interval around a mean of `count` values, from their summed squared deviations."""
    freedom = max(1, count - 1)
    return student_quantile(freedom, error) * sqrt(squares / count / freedom)


def percentile(counts: Counter[int], percent: int) -> int:
    """The least value that at least `percent` in a hundred of the counted values do not exceed."""
    total, seen = counts.total(), 0
    for value in sorted(counts):
        seen += counts[value]
        if 100 * seen >= percent * total:
            return value
    raise ValueError("nothing was counted")
