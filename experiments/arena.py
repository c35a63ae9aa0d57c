"""A round robin between agents, in which every seed is played from both sides."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np

from ..rules import Scenario
from ..rules.referee.harmless.verdicts import caveats
from .encounters import ENCOUNTERS_PER_RUN, Generator
from .running.batches import run_seeds
from .running.runner import Runner
from .simulate import Matchup
from .statistics.standings import Table, clustered_rate, rating_intervals, ratings


@dataclass(frozen=True)
class Generated:
    """Encounters among which the seeds are dealt. A `referee` also plays itself on each seed."""

    generator: Generator
    encounters: Sequence[int]
    referee: str | None = None


Field = Scenario | Generated


class Tally(NamedTuple):
    """Of one field, with a row for each cluster: a generated encounter, or else a seed."""

    seeds: Table
    points: Table  # of each agent against each other
    referee_wins: Table  # from each seat


class Arena:
    def __init__(
        self, fields: Sequence[Field], agents: Sequence[str], seeds: int, *, seed: int = 0
    ) -> None:
        """Each pair of agents plays `seeds` seeds, twice, on each field."""
        self.fields, self.agents, self.seeds, self.seed = fields, agents, seeds, seed
        self._pairs = [*permutations(range(len(agents)), 2)]
        self._clusters = [
            min(seeds, len(field.encounters)) if isinstance(field, Generated) else seeds
            for field in fields
        ]
        self._generated: dict[tuple[int, int], Scenario] = {}  # the latest

    @property
    def fights(self) -> int:
        return len(self.fields) * self.seeds * len(self._pairs)

    def run(
        self, runner: Runner | None = None, on_progress: Callable[[int], None] | None = None
    ) -> dict[str, Any]:
        """The report that `estoc arena --json` prints."""
        size, draws = len(self.agents), 0
        tallies = [
            Tally(np.zeros(rows), np.zeros((rows, size, size)), np.zeros((rows, 2)))
            for rows in self._clusters
        ]
        positions = range(len(self.fields) * self.seeds)
        advance = on_progress and (lambda done: on_progress(len(self._pairs) * done))
        results = (runner or Runner()).map(self._play, positions, advance)
        for position, (winners, refereed) in enumerate(results):
            place, row, _ = self._locate(position)
            tally = tallies[place]
            tally.seeds[row] += 1
            for (first, second), winner in zip(self._pairs, winners, strict=True):
                score = 0.5 if winner is None else 1 - winner
                tally.points[row, first, second] += score
                tally.points[row, second, first] += 1 - score
            draws += winners.count(None)
            if refereed is not None:
                tally.referee_wins[row, refereed] += 1
        return self._report(tallies, draws)

    def _locate(self, position: int) -> tuple[int, int, int]:
        """A field, a cluster and a seed. Seeds are dealt in turn, but played cluster by cluster."""
        place, rank = divmod(position, self.seeds)
        rows = self._clusters[place]
        each, larger = divmod(self.seeds, rows)
        if rank < larger * (each + 1):
            row, deal = divmod(rank, each + 1)
        else:
            row, deal = divmod(rank - larger, each)
        seeds = run_seeds(self.seed, self.seeds * len(self.fields))[place :: len(self.fields)]
        return place, row, seeds[deal * rows + row]

    def _play(self, position: int) -> tuple[list[int | None], int | None]:
        """The seat that wins one seed: for each pair of agents, and for the referee."""
        place, row, seed = self._locate(position)
        field, referee = self.fields[place], None
        if isinstance(field, Generated):
            if (place, row) not in self._generated:
                self._generated = {(place, row): field.generator(field.encounters[row])}
            scenario, referee = self._generated[place, row], field.referee
        else:
            scenario = field

        def winner(*seated: str) -> int | None:
            matchup = Matchup(scenario, dict(zip(scenario.sides, seated, strict=True)))
            side = matchup.play(seed).winner
            return None if side is None else scenario.sides.index(side)

        winners = [winner(self.agents[first], self.agents[second]) for first, second in self._pairs]
        return winners, None if referee is None else winner(referee, referee)

    def _report(self, tallies: list[Tally], draws: int) -> dict[str, Any]:
        tables = [(tally.points, 2 * tally.seeds) for tally in tallies]
        fields = [
            _describe(field, tally.referee_wins, tally.seeds) | self._rates([table])
            for field, tally, table in zip(self.fields, tallies, tables, strict=True)
        ]
        fights_a_pair = 2 * self.seeds * len(self.fields)
        points = np.sum([tally.points.sum(axis=0) for tally in tallies], axis=0)
        rated, intervals = ratings(points, fights_a_pair), rating_intervals(tables)
        return {
            "agents": list(self.agents),
            "seed": self.seed,
            "seeds": self.seeds,
            "fights": self.fights,
            "fights_per_pair": fights_a_pair,
            "draw_rate": draws / self.fights,
            **self._rates(tables),
            "rating": dict(zip(self.agents, rated.round(1).tolist(), strict=True)),
            "rating_interval": dict(zip(self.agents, intervals.round(1).tolist(), strict=True)),
            "scenarios": fields,
        }

    def _rates(self, tables: Sequence[tuple[Table, Table]]) -> dict[str, Any]:
        rates: dict[str, Any] = {agent: {} for agent in self.agents}
        intervals: dict[str, Any] = {agent: {} for agent in self.agents}
        for row, agent in enumerate(self.agents):
            for column, other in enumerate(self.agents):
                if row != column:
                    scores = [(points[:, row, column], fights) for points, fights in tables]
                    rates[agent][other], intervals[agent][other] = clustered_rate(scores)
        return {"win_rate": rates, "win_interval": intervals}


def _describe(field: Field, referee_wins: Table, seeds: Table) -> dict[str, Any]:
    if not isinstance(field, Generated):
        return {"name": field.name, "ruleset": field.ruleset, **caveats(field)}
    sample = field.generator(field.encounters[0])
    described: dict[str, Any] = {
        "name": None,
        "ruleset": sample.ruleset,
        "encounters": list(field.encounters[: len(seeds)]),
    }
    if field.referee is not None:
        seats = {
            side: clustered_rate([(referee_wins[:, seat], seeds)])
            for seat, side in enumerate(sample.sides)
        }
        described["self_play"] = {
            "agent": field.referee,
            "candidates": described["encounters"][-1] % ENCOUNTERS_PER_RUN + 1,
            "win_rate": {side: rate for side, (rate, _) in seats.items()},
            "win_interval": {side: interval for side, (_, interval) in seats.items()},
        }
    return described
