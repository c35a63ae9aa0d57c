"""The interval around a win rate."""

from math import sqrt
from statistics import NormalDist

_Z95 = NormalDist().inv_cdf(0.975)


def score_interval(rate: float, trials: float, errors: float = _Z95) -> tuple[float, float]:
    """Wilson's interval, `errors` standard errors wide. `trials` may be an effective number.

    SciPy's takes only whole counts, and importing it would use up the second that advice has.
    """
    squared = errors**2
    centre = (rate * trials + squared / 2) / (trials + squared)
    margin = errors * sqrt(trials * rate * (1 - rate) + squared / 4) / (trials + squared)
    return 0.0 if rate == 0 else centre - margin, 1.0 if rate == 1 else centre + margin
