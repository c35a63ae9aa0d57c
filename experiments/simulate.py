"""Plays one scenario many times, and sums up what happened."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from ..agents import make_agent
from ..rules import Battle, Scenario
from ..rules.loading.scenario.personalities import SKILLS
from ..rules.referee.harmless.verdicts import caveats
from .running.batches import run_seeds
from .running.runner import Runner
from .statistics.costs import Bill, Costs, Ledger, ledger_of
from .statistics.summaries import percentile, wilson_interval

DEFAULT_AGENT = "tactician"
CAPS = ("depth_cap", "decision_cap")


class Outcome(NamedTuple):
    seed: int
    winner: str | None
    end_reason: str
    rounds: int
    turns: int
    decisions: int
    winner_hp: int
    shares: list[tuple[int, int, int, int]]  # fell, died, damage dealt and taken, by creature


@dataclass(frozen=True)
class Matchup:
    """A scenario and an agent's name for each of its sides. With a seed, it fixes a fight."""

    scenario: Scenario
    agents: Mapping[str, str]

    @property
    def name(self) -> str:
        return self.scenario.name

    @property
    def scenarios(self) -> Sequence[Scenario]:
        """All that it plays: a day has several."""
        return [self.scenario]

    @property
    def ledgers(self) -> list[Ledger]:
        return [ledger_of(self.scenario)]

    def seat(self, seed: int) -> dict[str, Any]:
        """New agents for each fight, so that none depends on the fights played before it."""
        return {
            side: make_agent(self.agents[side], seed=2 * seed + position)
            for position, side in enumerate(self.scenario.sides)
        }

    def play(self, seed: int, *, events: bool = False) -> Battle:
        battle = Battle(self.scenario, seed, events=events)
        battle.play(self.seat(seed))
        return battle

    def outcome(self, seed: int) -> Outcome:
        return outcome_of(seed, self.play(seed))

    def billed(self, seed: int) -> tuple[Outcome, list[Bill]]:
        """With what each of its fights cost."""
        battle = self.play(seed)
        return outcome_of(seed, battle), [ledger_of(self.scenario).bill(battle)]

    def outcomes(self, seeds: range) -> list[Outcome]:
        return [*map(self.outcome, seeds)]


def simulate(
    matchup: Matchup,
    fights: int,
    *,
    seed: int = 0,
    runner: Runner | None = None,
    on_progress: Callable[[int], None] | None = None,
) -> dict[str, Any]:
    """The report that `estoc simulate --json` prints."""
    totals, costs = Totals(matchup.scenario), Costs(matchup.ledgers)
    seeds = run_seeds(seed, fights)
    for outcome, bills in (runner or Runner()).map(matchup.billed, seeds, on_progress):
        totals.add(Outcome(*outcome))
        costs.add(bills)
    return {**settings(matchup), "seed": seed, **totals.report(), "cost": costs.report()}


def odds_by_skill(
    matchup: Matchup,
    report: Mapping[str, Any],
    runner: Runner | None = None,
    on_progress: Callable[[int], None] | None = None,
) -> list[dict[str, Any]]:
    """The players' odds at each level of play. `report`, an expert's, gives the seeds."""
    scenario, fights = matchup.scenario, report["fights"]
    party = players_side(scenario)
    rows: list[dict[str, Any]] = []
    for skill, level in SKILLS.items():
        played, before = report, fights * (len(rows) + 1)
        if level < 1:
            lesser = Matchup(scenario, {**matchup.agents, party: f"{DEFAULT_AGENT}+{skill}"})
            advance = None if on_progress is None else partial(_further, on_progress, before)
            played = simulate(
                lesser, fights, seed=report["seed"], runner=runner, on_progress=advance
            )
        rate, interval = played["win_rate"][party], played["win_interval"][party]
        rows.append(
            {
                "skill": skill,
                "side": party,
                "fights": fights,
                "win_rate": rate,
                "interval": interval,
            }
        )
    return rows


def players_side(scenario: Scenario) -> str:
    return scenario.sides[1 - scenario.gm]


def _further(on_progress: Callable[[int], None], before: int, done: int) -> None:
    on_progress(before + done)


def fight_record(matchup: Matchup, seed: int, battle: Battle) -> dict[str, Any]:
    """What `estoc simulate --log SEED --json` prints."""
    return {
        **settings(matchup),
        "seed": seed,
        "winner": battle.winner,
        "end_reason": battle.end_reason,
        "rounds": battle.round,
        "turns": battle.turns,
        "decisions": battle.decisions,
        "creatures": [creature._asdict() for creature in battle.roster().values()],
        "events": [event._asdict() for event in battle.events],
    }


def settings(matchup: Matchup) -> dict[str, Any]:
    scenario = matchup.scenario
    return {
        "scenario": matchup.name,
        "ruleset": scenario.ruleset,
        "rulings": dict(scenario.rules.rulings),
        "agents": {side: matchup.agents[side] for side in scenario.sides},
        **_caveats(matchup.scenarios),
    }


def _caveats(scenarios: Sequence[Scenario]) -> dict[str, Any]:
    """Those of the first, and what any other adds."""
    merged: dict[str, Any] = dict(caveats(scenarios[0]))
    for later in map(caveats, scenarios[1:]):
        for key, items in later.items():
            earlier = merged.get(key, [])
            merged[key] = earlier + [item for item in items if item not in earlier]
    return merged


def outcome_of(seed: int, battle: Battle) -> Outcome:
    creatures = battle.roster().values()
    winner = battle.winner
    return Outcome(
        seed,
        winner,
        str(battle.end_reason),
        battle.round,
        battle.turns,
        battle.decisions,
        sum(each.hp for each in creatures if each.side == winner and each.status == "standing"),
        [
            (each.falls > 0, each.status == "dead", each.damage_dealt, each.damage_taken)
            for each in creatures
        ],
    )


class Totals:
    """Running sums, whose size does not grow with the number of fights."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.fights = self.turns = self.decisions = 0
        self.rounds: dict[str | None, Counter[int]] = {
            winner: Counter() for winner in (*scenario.sides, None)
        }
        self.end_reasons: Counter[str] = Counter()
        self.shares = [[0, 0, 0, 0] for _ in scenario.creatures]
        self.first_seed: dict[tuple[str | None, int], int] = {}  # by winner and rounds
        self.narrowest: dict[str, Outcome] = {}
        self.routs: dict[str, Outcome] = {}
        self.capped: dict[str, Outcome] = {}

    def add(self, outcome: Outcome) -> None:
        winner = outcome.winner
        self.fights += 1
        self.turns += outcome.turns
        self.decisions += outcome.decisions
        self.rounds[winner][outcome.rounds] += 1
        self.end_reasons[outcome.end_reason] += 1
        for sums, share in zip(self.shares, outcome.shares, strict=True):
            for column, amount in enumerate(share):
                sums[column] += amount
        self.first_seed.setdefault((winner, outcome.rounds), outcome.seed)
        if outcome.end_reason in CAPS:
            self.capped.setdefault(outcome.end_reason, outcome)
        if winner is not None:
            if outcome.winner_hp < self.narrowest.setdefault(winner, outcome).winner_hp:
                self.narrowest[winner] = outcome
            if outcome.winner_hp > self.routs.setdefault(winner, outcome).winner_hp:
                self.routs[winner] = outcome

    def report(self) -> dict[str, Any]:
        fights = self.fights
        wins = {side: self.rounds[side].total() for side in self.scenario.sides}
        draws = self.rounds[None].total()
        return {
            "fights": fights,
            "decisions": self.decisions,
            "turns": self.turns,
            "win_rate": {side: count / fights for side, count in wins.items()},
            "win_interval": {side: wilson_interval(count, fights) for side, count in wins.items()},
            "draw_rate": draws / fights,
            "draw_interval": wilson_interval(draws, fights),
            "rounds": self._spread_of_rounds(),
            "end_reasons": dict(self.end_reasons.most_common()),
            "creatures": [
                {
                    "name": creature.name,
                    "side": self.scenario.sides[creature.side],
                    "fall_rate": fell / fights,
                    "death_rate": died / fights,
                    "damage_dealt": dealt / fights,
                    "damage_taken": taken / fights,
                }
                for creature, (fell, died, dealt, taken) in zip(
                    self.scenario.creatures, self.shares, strict=True
                )
            ],
            "notable": self._notable(),
        }

    def _spread_of_rounds(self) -> dict[str, Any]:
        counts = sum(self.rounds.values(), Counter[int]())
        return {
            "mean": sum(rounds * count for rounds, count in counts.items()) / self.fights,
            "min": min(counts),
            "p10": percentile(counts, 10),
            "median": percentile(counts, 50),
            "p90": percentile(counts, 90),
            "max": max(counts),
            "histogram": {str(rounds): counts[rounds] for rounds in sorted(counts)},
        }

    def _notable(self) -> list[dict[str, Any]]:
        """Of median length for each result; won with the fewest or most hit points; capped."""
        picks: list[tuple[str, int, str | None, int]] = []
        for winner, counts in self.rounds.items():
            if counts:
                median = percentile(counts, 50)
                picks.append(("typical", self.first_seed[winner, median], winner, median))
        extremes = {"narrowest": self.narrowest, "rout": self.routs, "capped": self.capped}
        for kind, outcomes in extremes.items():
            picks += [(kind, each.seed, each.winner, each.rounds) for each in outcomes.values()]
        return [
            dict(zip(("kind", "seed", "winner", "rounds"), pick, strict=True)) for pick in picks
        ]
