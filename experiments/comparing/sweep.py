"""One number swept over a range, and the value at which a side wins as often as is wanted."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any

from ...rules import InputError
from ..days import matchup_for
from ..running.batches import run_seeds
from ..running.runner import Runner
from ..simulate import Outcome, players_side, settings
from ..statistics.costs import Costs
from ..statistics.summaries import wilson_interval
from .search import Point, Search
from .settings import Setting

Watcher = Callable[[int], AbstractContextManager[Callable[[int], None] | None]]


@dataclass
class Sweep:
    """Every value is played on the same seeds, and the answer is checked on others.

    While a value is played, `watching(value)` gives what to call with the count of fights done.
    """

    setting: Setting
    agents: Mapping[str, str]
    side: str
    fights: int
    seed: int = 0
    runner: Runner = field(default_factory=Runner)
    watching: Watcher = lambda value: nullcontext()

    def run(
        self, values: Sequence[int], target: float | None, widens: bool = False
    ) -> dict[str, Any]:
        """The report that `estoc compare --sweep --json` prints.

        If it `widens`, it goes beyond the `values` for as long as they do not reach the target.
        """
        seeds = run_seeds(self.seed, 2 * self.fights)
        same, fresh = seeds[: self.fights], seeds[self.fights :]
        for value in values:  # one that is refused must not waste the fights before it
            self.setting.changed(value)
        whole = matchup_for(self.setting.whole, self.agents)
        search = Search(
            lambda value: self._point(value, same),
            self.refusal,
            self.fights,
            self.side == players_side(whole.scenario),
        )
        search.play(values)
        best = None if target is None else search.find(target, widens)
        return {
            **settings(whole),
            "fights": self.fights,
            "seed": self.seed,
            "setting": self.setting.path,
            "present": self.setting.present(),
            "side": self.side,
            "points": search.points,
            "target": target,
            "answer": None if best is None else self._point(best, fresh),
            "between": search.between,
            "limits": search.limits if best is None else [],
        }

    def refusal(self, value: int) -> InputError | None:
        try:
            self.setting.changed(value)
        except InputError as error:
            return error
        return None

    def _point(self, value: int, seeds: range) -> Point:
        matchup = matchup_for(self.setting.changed(value), self.agents)
        wins, rounds, costs = 0, 0, Costs(matchup.ledgers)
        with self.watching(value) as advance:
            for played, bills in self.runner.map(matchup.billed, seeds, advance):
                outcome = Outcome(*played)
                wins += outcome.winner == self.side
                rounds += outcome.rounds
                costs.add(bills)
        return {
            "value": value,
            "win_rate": wins / len(seeds),
            "interval": wilson_interval(wins, len(seeds)),
            "rounds": rounds / len(seeds),
            "cost": costs.report(),
        }


def spread(low: int, high: int, steps: int) -> list[int]:
    return sorted({round(low + (high - low) * step / (steps - 1)) for step in range(steps)})
