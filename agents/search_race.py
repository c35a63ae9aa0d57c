"""Successive halving against an incumbent, with every entrant tried in the same worlds."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, log2, sqrt

from .search_worlds import Budget

_FEWEST_WORLDS = 2
_TRIFLE = 0.002  # a gain in the chance of winning that is not worth looking into
_HOPE = 1.0  # standard errors by which a rival may trail and still be tried further
_PROOF = 4.0
_SPREAD = 0.03  # of true gains over the incumbent, before anything is seen
_LEAN = -0.005  # and their mean


class Rival:
    """What it gained over the incumbent in each world so far."""

    def __init__(self, index: int) -> None:
        self.index = index
        self.gains: list[float] = []

    def mean(self) -> float:
        return sum(self.gains) / len(self.gains) if self.gains else 0.0

    def error(self) -> float:
        count, mean = len(self.gains), self.mean()
        if count < _FEWEST_WORLDS:
            return 1.0
        return sqrt(sum((gain - mean) ** 2 for gain in self.gains) / (count - 1) / count)

    def merit(self) -> float:
        """The gain to expect of it: the mean, drawn towards a small loss as far as it is noisy."""
        trust = _SPREAD**2 / (_SPREAD**2 + self.error() ** 2)
        return _LEAN + trust * (self.mean() - _LEAN)


def race(
    count: int,
    outcome: Callable[[int, int], float],
    budget: Budget,
    share: float = 1.0,
    finalists: int = 0,
) -> list[int]:
    """Entrants, best first, after using up to `share` of the budget. Entrant 0 is the incumbent.

    `outcome(entrant, world)` plays one rollout. That many `finalists` stay in, however they do.
    """
    rivals, beaten, world = [Rival(index) for index in range(1, count)], list[Rival](), 0
    heats = 1 + ceil(log2(max(1.0, len(rivals) / max(1, finalists))))
    for heat in range(1, heats + 1):
        while rivals and budget.used(len(rivals) + 1) <= share:
            if world >= _FEWEST_WORLDS and budget.used(len(rivals) + 1) > share * heat / heats:
                break
            par = outcome(0, world)
            for rival in rivals:
                rival.gains.append(outcome(rival.index, world) - par)
            budget.played += len(rivals) + 1
            world += 1
        rivals.sort(key=lambda rival: -rival.merit())
        hopeful = [rival for rival in rivals if rival.mean() + _HOPE * rival.error() > _TRIFLE]
        kept = hopeful[: ceil(len(rivals) / 2)]
        kept += [rival for rival in rivals if rival not in kept][: max(0, finalists - len(kept))]
        beaten[:0] = [rival for rival in rivals if rival not in kept]
        rivals = kept
        if len(rivals) == 1 and rivals[0].mean() > _PROOF * rivals[0].error():
            break
    better = [rival.index for rival in rivals if rival.merit() > 0]
    return [*better, 0, *(rival.index for rival in rivals + beaten if rival.index not in better)]
