"""One number swept over a range, and the value at which a side wins as often as is wanted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from ..days import matchup_for
from ..running.batches import run_seeds
from ..running.runner import Runner
from ..simulate import Outcome, settings
from ..statistics.summaries import wilson_interval
from .settings import Setting

REFINEMENTS = 2  # values tried between the two that enclose the target

Point = dict[str, Any]


@dataclass
class Sweep:
    """Every value is played on the same seeds, and the answer is checked on others."""

    setting: Setting
    agents: Mapping[str, str]
    side: str
    fights: int
    seed: int = 0
    runner: Runner = field(default_factory=Runner)
    on_progress: Callable[[int], None] = lambda done: None
    _played: int = 0

    def run(self, values: Sequence[int], target: float | None) -> dict[str, Any]:
        """The report that `estoc compare --sweep --json` prints."""
        seeds = run_seeds(self.seed, 2 * self.fights)
        same, fresh = seeds[: self.fights], seeds[self.fights :]
        for value in values:  # one that is refused must not waste the fights before it
            self.setting.changed(value)
        points = {value: self._point(value, same) for value in values}
        answer = None
        for step in range(REFINEMENTS + 1) if target is not None else ():
            guess = crossing([points[value] for value in sorted(points)], target or 0.0)
            if guess is not None and (step == REFINEMENTS or guess in points):
                answer = self._point(guess, fresh)
            if guess is None or answer is not None:
                break
            points[guess] = self._point(guess, same)
        return {
            **settings(matchup_for(self.setting.whole, self.agents)),
            "fights": self.fights,
            "seed": self.seed,
            "setting": self.setting.path,
            "present": self.setting.present(),
            "side": self.side,
            "points": [points[value] for value in sorted(points)],
            "target": target,
            "answer": answer,
        }

    def _point(self, value: int, seeds: range) -> Point:
        matchup = matchup_for(self.setting.changed(value), self.agents)
        wins = rounds = 0
        played = self.runner.map(matchup.outcome, seeds, self._advance)
        for outcome in map(Outcome._make, played):
            wins += outcome.winner == self.side
            rounds += outcome.rounds
        self._played += len(seeds)
        return {
            "value": value,
            "win_rate": wins / len(seeds),
            "interval": wilson_interval(wins, len(seeds)),
            "rounds": rounds / len(seeds),
        }

    def _advance(self, done: int) -> None:
        self.on_progress(self._played + done)


def spread(low: int, high: int, steps: int) -> list[int]:
    return sorted({round(low + (high - low) * step / (steps - 1)) for step in range(steps)})


def crossing(points: Sequence[Point], target: float) -> int | None:
    """Where the line through the points meets the target; of several places, the middle one."""
    found = []
    for left, right in pairwise(points):
        below, above = left["win_rate"] - target, right["win_rate"] - target
        if below * above <= 0:
            share = below / (below - above) if below != above else 0.0
            found.append(round(left["value"] + share * (right["value"] - left["value"])))
    return found[len(found) // 2] if found else None
