"""A round robin between agents, in which every seed is played from both sides."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from ..rules import Scenario, not_simulated
from ..rules.files.gaps import assumed
from .batches import in_batches, run_seeds
from .encounters import ENCOUNTERS_PER_RUN, Generator
from .simulate import Matchup
from .standings import Table, clustered_rate, rating_intervals, ratings

_SEEDS_A_BATCH = 10


@dataclass(frozen=True)
class Generated:
    """Encounters among which the seeds are dealt. A `referee` also plays itself on each seed."""

    generator: Generator
    encounters: Sequence[int]
    referee: str | None = None


Field = Scenario | Generated


class Cluster(NamedTuple):
    field: int
    encounter: int | None
    seeds: range


class Tally(NamedTuple):
    points: Table  # of each agent against each other
    draws: int
    referee_wins: list[int]  # from each seat


class Arena:
    def __init__(
        self, fields: Sequence[Field], agents: Sequence[str], seeds: int, *, seed: int = 0
    ) -> None:
        """Each pair of agents plays `seeds` seeds, twice, on each field."""
        self.fields, self.agents, self.seeds, self.seed = fields, agents, seeds, seed
        self.clusters: list[Cluster] = []
        for place, field in enumerate(fields):
            own = run_seeds(seed, seeds * len(fields))[place :: len(fields)]
            if isinstance(field, Generated):
                count = len(field.encounters)
                for turn, encounter in enumerate(field.encounters[:seeds]):
                    self.clusters.append(Cluster(place, encounter, own[turn::count]))
            else:
                self.clusters += [Cluster(place, None, own[n : n + 1]) for n in range(seeds)]

    @property
    def fights(self) -> int:
        return len(self.fields) * self.seeds * len(self.agents) * (len(self.agents) - 1)

    def run(
        self, jobs: int = 1, on_progress: Callable[[int], None] | None = None
    ) -> dict[str, Any]:
        """The report that `estoc arena --json` prints."""
        tallies: list[Tally] = []
        played = 0
        size = max(1, _SEEDS_A_BATCH // max(len(cluster.seeds) for cluster in self.clusters))
        for batch in in_batches(self._play, range(len(self.clusters)), size, jobs):
            tallies += batch
            played += sum(round(tally.points.sum()) for tally in batch)
            if on_progress is not None:
                on_progress(played)
        return self._report(tallies)

    def _play(self, positions: range) -> list[Tally]:
        return [self._tally(self.clusters[position]) for position in positions]

    def _tally(self, cluster: Cluster) -> Tally:
        field, referee = self.fields[cluster.field], None
        if isinstance(field, Generated):
            assert cluster.encounter is not None
            scenario, referee = field.generator(cluster.encounter), field.referee
        else:
            scenario = field

        def winners(*seated: str) -> list[str | None]:
            matchup = Matchup(scenario, dict(zip(scenario.sides, seated, strict=True)))
            return [matchup.play(seed).winner for seed in cluster.seeds]

        points, draws = np.zeros((len(self.agents), len(self.agents))), 0
        for pair in combinations(range(len(self.agents)), 2):
            for first, second in (pair, pair[::-1]):
                results = winners(self.agents[first], self.agents[second])
                drawn = results.count(None)
                points[first, second] += results.count(scenario.sides[0]) + drawn / 2
                points[second, first] += results.count(scenario.sides[1]) + drawn / 2
                draws += drawn
        results = [] if referee is None else winners(referee, referee)
        return Tally(points, draws, [results.count(side) for side in scenario.sides])

    def _report(self, tallies: list[Tally]) -> dict[str, Any]:
        tables, fields = [], []
        for place, field in enumerate(self.fields):
            rows = [n for n, cluster in enumerate(self.clusters) if cluster.field == place]
            seeds = np.array([len(self.clusters[n].seeds) for n in rows], float)
            tables.append((np.array([tallies[n].points for n in rows]), 2 * seeds))
            referee_wins = np.array([tallies[n].referee_wins for n in rows], float)
            fields.append(_describe(field, referee_wins, seeds) | self._rates(tables[-1:]))
        fights_a_pair = 2 * self.seeds * len(self.fields)
        rated = ratings(np.sum([tally.points for tally in tallies], axis=0), fights_a_pair)
        intervals = rating_intervals(tables)
        return {
            "agents": list(self.agents),
            "seed": self.seed,
            "seeds": self.seeds,
            "fights": self.fights,
            "fights_per_pair": fights_a_pair,
            "draw_rate": sum(tally.draws for tally in tallies) / self.fights,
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
        gaps = {"not_simulated": not_simulated(field), "assumed": assumed(field)}
        return {"name": field.name, "ruleset": field.ruleset, **gaps}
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
