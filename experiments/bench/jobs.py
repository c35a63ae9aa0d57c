"""`simulate` with one job or several, by the clock on the wall."""

from time import perf_counter

from ..running.runner import Runner
from ..simulate import simulate
from .work import Meter, mirror

_FEWEST_FIGHTS = 50


def simulations(jobs: int) -> Meter:
    """Each turn is one whole run, the start of its workers included, sized by the turn before."""
    matchup, rate = mirror("skirmish", "brute"), 0.0

    def meter(seconds: float) -> float:
        nonlocal rate
        fights = max(_FEWEST_FIGHTS, round(seconds * rate))
        start = perf_counter()
        with Runner(jobs) as runner:
            simulate(matchup, fights, runner=runner)
        rate = fights / (perf_counter() - start)
        return rate

    return meter
