"""Successive halving against an incumbent, with every entrant tried in the same worlds."""

from collections.abc import Callable, Sequence
from math import ceil, log2, sqrt

from ..deadlines import OutOfTime
from .worlds import Budget

TRIFLE = 0.002  # a gain in the chance of winning that is not worth looking into
_PAIR = 2  # worlds are tried two at a time, since the dice of a pair offset each other
_HOPE = 0.5  # standard errors by which a rival may trail and still be tried further
_DOUBT = 0.7  # and by which it must lead to replace the incumbent
_PROOF = 3.0  # and to end the race, after at least this many worlds:
_PROVING_WORLDS = 4


class Rival:
    """What it gained over the incumbent in each world so far."""

    def __init__(self, entrant: int) -> None:
        self.entrant = entrant
        self.gains: list[float] = []

    def gain(self, errors: float = 0.0) -> float:
        """The mean, plus that many standard errors."""
        count = len(self.gains)
        if count < _PAIR:
            return 0.0
        mean = sum(self.gains) / count
        return mean + errors * sqrt(sum((x - mean) ** 2 for x in self.gains) / (count - 1) / count)


def race(
    entrants: Sequence[int],
    outcome: Callable[[int, int], float],
    budget: Budget,
    share: float = 1.0,
    finalists: int = 0,
) -> list[int]:
    """The entrants, best first, once up to `share` of the budget is gone. The first is incumbent.

    `outcome(entrant, world)` draws on the budget. That many `finalists` stay in, however they do.
    """
    incumbent, *others = entrants
    rivals, beaten, world = [Rival(entrant) for entrant in others], list[Rival](), 0
    heats = 1 + ceil(log2(max(1.0, len(rivals) / max(1, finalists))))
    each, opening = 0.0, budget.used()
    while rivals and (before := budget.used()) + each * (len(rivals) + 1) < share:
        pair, world = range(world, world + _PAIR), world + _PAIR
        try:
            pars = [outcome(incumbent, one) for one in pair]
            for rival in rivals:
                if budget.used() < share:
                    rival.gains += [outcome(rival.entrant, one) - pars[one % _PAIR] for one in pair]
        except OutOfTime:
            break
        each = (budget.used() - before) / (len(rivals) + 1)
        heat = int(heats * (budget.used() - opening) / (share - opening))
        rivals.sort(key=lambda rival: -rival.gain())
        kept = [rival for rival in rivals if rival.gain(_HOPE) > TRIFLE]
        kept = kept[: ceil(len(others) / 2**heat)]
        kept += [rival for rival in rivals if rival not in kept][: max(0, finalists - len(kept))]
        beaten[:0] = [rival for rival in rivals if rival not in kept]
        rivals = kept
        if world >= _PROVING_WORLDS and _is_settled(rivals, finalists):
            break
    rivals.sort(key=lambda rival: -rival.gain(-_DOUBT))
    better = [rival for rival in rivals if rival.gain(-_DOUBT) > TRIFLE]
    worse = [rival for rival in rivals + beaten if rival not in better]
    return [*(rival.entrant for rival in better), incumbent, *(rival.entrant for rival in worse)]


def _is_settled(rivals: list[Rival], finalists: int) -> bool:
    if finalists or not rivals:
        return False
    return rivals[0].gain(-_PROOF) >= max([TRIFLE, *(rival.gain() for rival in rivals[1:])])
