"""Plays a day many times: how far the party gets, and in what state."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ..rules import Battle, Carryover, Day, Scenario
from ..rules.loading.days.carrying import state_at_start, steward_of
from ..rules.loading.days.day import Stage
from .running.batches import run_seeds
from .running.runner import Runner
from .simulate import Matchup, Outcome, Totals, fight_record, outcome_of, players_side, settings
from .statistics.costs import Bill, Costs, Ledger, ledger_of
from .statistics.summaries import wilson_interval


class Arrival(NamedTuple):
    """What a report keeps of a `Carryover`. Like an `Outcome`, it can be journalled as JSON."""

    status: str
    hp: int
    spent: dict[str, int]
    tallies: dict[str, int]
    effects: list[str]


@dataclass(frozen=True)
class DayMatchup(Matchup):
    """Its `scenario` is the day's first fight, whose names for the sides stand for all."""

    day: Day

    @property
    def name(self) -> str:
        return self.day.name

    @property
    def scenarios(self) -> Sequence[Scenario]:
        return self.day.fights

    @property
    def ledgers(self) -> list[Ledger]:
        return [ledger_of(fight, self.day.party) for fight in self.day.fights]

    @cached_property
    def matchups(self) -> list[Matchup]:
        return [
            Matchup(fight, {side: self.agents[self.side_for(fight, side)] for side in fight.sides})
            for fight in self.day.fights
        ]

    def side_for(self, fight: Scenario, side: str) -> str:
        first = self.scenario
        return players_side(first) if side == players_side(fight) else first.sides[first.gm]

    def play_day(self, seed: int, *, events: bool = False) -> Iterator[Stage]:
        for stage in self.day.stages(seed, events=events):
            stage.battle.play(self.matchups[stage.place].seat(self.day.seed_of(seed, stage.place)))
            yield stage

    def winner_of(self, last: Battle) -> str | None:
        """The day goes to whoever wins the last fight that is played."""
        return None if last.winner is None else self.side_for(last.scenario, last.winner)

    def bill_of(self, stage: Stage) -> Bill:
        ledger = ledger_of(self.day.fights[stage.place], self.day.party)
        return ledger.bill(stage.battle, stage.arrival)

    def outcome(self, seed: int) -> Outcome:
        return self.billed(seed)[0]

    def billed(self, seed: int) -> tuple[Outcome, list[Bill]]:
        """The outcome is that of the last fight, with the day's winner and all of its rounds."""
        stages = [*self.play_day(seed)]
        rounds, last = sum(stage.battle.round for stage in stages), stages[-1].battle
        outcome = outcome_of(seed, last)._replace(winner=self.winner_of(last), rounds=rounds)
        return outcome, [*map(self.bill_of, stages)]

    def stage_outcomes(self, seed: int) -> list[tuple[Outcome, list[Arrival], Bill]]:
        return [
            (outcome_of(seed, it.battle), [*map(_arrival, it.arrival.values())], self.bill_of(it))
            for it in self.play_day(seed)
        ]


def matchup_for(played: Scenario | Day, agents: Mapping[str, str]) -> Matchup:
    if isinstance(played, Day):
        return DayMatchup(played.fights[0], agents, played)
    return Matchup(played, agents)


def first_fight(played: Scenario | Day) -> Scenario:
    return played.fights[0] if isinstance(played, Day) else played


def simulate_day(
    matchup: DayMatchup,
    days: int,
    *,
    seed: int = 0,
    runner: Runner | None = None,
    on_progress: Callable[[int], None] | None = None,
) -> dict[str, Any]:
    """The report that `estoc simulate --json` prints for a day."""
    day, first = matchup.day, matchup.scenario
    stages = [_StageTotals(day, place) for place in range(len(day.fights))]
    winners, deadly, examples = Counter[str | None](), 0, dict[tuple[int, str | None], int]()
    morning = [*map(_arrival, state_at_start(first, day.party).values())]
    seeds = run_seeds(seed, days)
    played = (runner or Runner()).map(matchup.stage_outcomes, seeds, on_progress)
    for each, fought in zip(seeds, played, strict=True):
        for totals, (outcome, arrivals, bill) in zip(stages, fought, strict=False):
            totals.add(Outcome(*outcome), [Arrival(*it) for it in arrivals] or morning, Bill(*bill))
        last, end = day.fights[len(fought) - 1], Outcome(*fought[-1][0])
        winner = None if end.winner is None else matchup.side_for(last, end.winner)
        winners[winner] += 1
        deadly += Bill(*fought[-1][2]).is_bereft
        examples.setdefault((len(fought), winner), each)
    return {
        **settings(matchup),
        "seed": seed,
        "fights": days,
        "win_rate": {side: winners[side] / days for side in first.sides},
        "win_interval": {side: wilson_interval(winners[side], days) for side in first.sides},
        "draw_rate": winners[None] / days,
        "draw_interval": wilson_interval(winners[None], days),
        "death_rate": deadly / days,
        "death_interval": wilson_interval(deadly, days),
        "day": [totals.report(days) for totals in stages],
        "notable": [
            {"seed": each, "winner": winner, "last_fight": last}
            for (last, winner), each in sorted(examples.items(), key=lambda it: it[1])
        ],
    }


def day_record(matchup: DayMatchup, seed: int, stages: Sequence[Stage]) -> dict[str, Any]:
    """What `estoc simulate --log SEED --json` prints for a day."""
    return {
        **settings(matchup),
        "seed": seed,
        "winner": matchup.winner_of(stages[-1].battle),
        "day": [
            fight_record(matchup.matchups[stage.place], seed, stage.battle)
            | {"arrival": arrival_rows(stage.battle.scenario, stage.arrival)}
            for stage in stages
        ],
    }


def arrival_rows(scenario: Scenario, state: Mapping[str, Carryover]) -> list[dict[str, Any]]:
    """One party's state, in the form of a report's means."""
    sums = _ArrivalTotals(scenario, list(state))
    sums.add([*map(_arrival, state.values())])
    return sums.report()


def _arrival(state: Carryover) -> Arrival:
    effects = [effect.power or effect.kind for effect in state.effects]
    levels = {"exhaustion": count} if (count := effects.count("exhaustion")) else {}
    names = [name for name in dict.fromkeys(effects) if name not in levels]
    return Arrival(state.status, state.hp, {**state.spent}, {**state.tallies, **levels}, names)


class _ArrivalTotals:
    def __init__(self, scenario: Scenario, party: Sequence[str]) -> None:
        named = {creature.name: creature for creature in scenario.creatures}
        self._party, self._steward = [named[name] for name in party], steward_of(scenario)
        self._count = 0
        self._sums = [Counter[tuple[str, str]]() for _ in party]

    def add(self, arrivals: Sequence[Arrival]) -> None:
        self._count += 1
        for sums, each in zip(self._sums, arrivals, strict=True):
            sums["hp", ""] += each.hp
            sums["status", each.status] += 1
            sums.update({("spent", name): count for name, count in each.spent.items()})
            sums.update({("tallies", name): count for name, count in each.tallies.items()})
            sums.update(("effects", name) for name in each.effects)

    def report(self) -> list[dict[str, Any]]:
        rows, count = [], self._count
        for creature, sums in zip(self._party, self._sums, strict=True) if count else ():
            means = {key: total / count for key, total in sorted(sums.items())}
            rows.append(
                {
                    "name": creature.name,
                    "hp": means["hp", ""],
                    "max_hp": creature.max_hp,
                    "down_rate": means.get(("status", "down"), 0.0),
                    "death_rate": means.get(("status", "dead"), 0.0),
                    "resources": [
                        {
                            "name": name,
                            "left": it.most - means.get(("spent", name), 0),
                            "most": it.most,
                        }
                        for name, it in self._steward.resources(creature).items()
                        if it.most
                    ],
                }
                | {
                    part: {name: mean for (of, name), mean in means.items() if of == part}
                    for part in ("tallies", "effects")
                }
            )
        return rows


class _StageTotals:
    def __init__(self, day: Day, place: int) -> None:
        self._fight, self._rests = day.fights[place], day.rests[place]
        self._totals, self._arrivals = Totals(self._fight), _ArrivalTotals(self._fight, day.party)
        self._costs, self._won = Costs([ledger_of(self._fight, day.party)]), 0

    def add(self, outcome: Outcome, arrivals: Sequence[Arrival], bill: Bill) -> None:
        self._costs.add([bill])
        self._totals.add(outcome)
        self._arrivals.add(arrivals)
        self._won += outcome.winner == players_side(self._fight)

    def report(self, days: int) -> dict[str, Any]:
        """`fight` is the report of a single fight, over the days that reach this one."""
        reached = self._totals.fights
        return {
            "name": self._fight.name,
            "rests_before": [str(rest) for rest in self._rests],
            "reach_rate": reached / days,
            "reach_interval": wilson_interval(reached, days),
            "win_rate": self._won / days,
            "win_interval": wilson_interval(self._won, days),
            "win_rate_if_reached": self._won / reached if reached else None,
            "win_interval_if_reached": wilson_interval(self._won, reached) if reached else None,
            "arrival": self._arrivals.report(),
            "fight": self._totals.report() | {"cost": self._costs.report()} if reached else None,
        }
