"""Stopping in mid-fight: with hundreds of creatures, one fight can outlast a whole time budget."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any

from ..rules.kernel.decisions.battle import Battle
from ..rules.kernel.decisions.decision import Decision


class OutOfTime(BaseException):
    """Not an `Exception`, so that nothing takes it for a failure."""


def now() -> float:
    """In seconds, on the clock of every time budget."""
    return monotonic()


def check_time(deadline: float) -> None:
    if monotonic() > deadline:
        raise OutOfTime


class Watched:
    """An agent that first calls `check`, which may raise `OutOfTime`, each time it is asked."""

    def __init__(self, agent: Any, check: Callable[[], None]) -> None:
        self._agent, self._check = agent, check

    def choose(self, battle: Battle) -> int:
        self._check()
        return int(self._agent.choose(battle))

    def scores(self, battle: Battle, decision: Decision) -> Sequence[float]:
        self._check()
        scores: Sequence[float] = self._agent.scores(battle, decision)
        return scores
