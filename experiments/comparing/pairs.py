"""Two versions of a fight, played on the same seeds."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from ...agents.scripted.steering import Labels, Log, Steered
from ...rules import Battle, InputError
from ...rules.kernel.decisions.seats import as_player
from ..days import DayMatchup
from ..exploits.lab import labels_for, uses_in
from ..running.batches import run_seeds
from ..running.runner import Runner
from ..simulate import Matchup, settings
from ..statistics.costs import Bill, Costs
from ..statistics.summaries import student_reach, wilson_interval

_ERROR = 0.05

Pairs = Counter[tuple[int, int]]  # seeds, by a number before and after
Number = TypeVar("Number", int, float)


class Fought(NamedTuple):
    winner: str | None
    rounds: int
    uses: list[tuple[int, str, int]]  # a side, an option and a count
    bills: list[Bill]


@dataclass(frozen=True)
class Versions:
    before: Matchup
    after: Matchup

    def __post_init__(self) -> None:
        sides = [each.scenario.sides for each in (self.before, self.after)]
        if sides[0] != sides[1]:
            template = "the two versions must have the same sides, in the same order: {a} and {b}"
            raise InputError(template, a=" / ".join(sides[0]), b=" / ".join(sides[1]))

    def play(self, seed: int) -> tuple[Fought, Fought]:
        return _play(self.before, self._labels[0], seed), _play(self.after, self._labels[1], seed)

    @cached_property
    def _labels(self) -> list[list[Labels]]:
        return [[*map(labels_for, each.scenarios)] for each in (self.before, self.after)]


def compare(
    versions: Versions,
    fights: int,
    *,
    seed: int = 0,
    runner: Runner | None = None,
    on_progress: Callable[[int], None] = lambda done: None,
) -> dict[str, Any]:
    """The report that `estoc compare --json` prints."""
    seeds, scenario = run_seeds(seed, fights), versions.before.scenario
    winners: Counter[tuple[str | None, str | None]] = Counter()
    rounds: Pairs = Counter()
    uses: defaultdict[tuple[int, str], Pairs] = defaultdict(Counter)
    costs = Costs(versions.before.ledgers), Costs(versions.after.ledgers)
    deaths: Pairs = Counter()
    wounds: Counter[tuple[float, float]] = Counter()
    first_flip = None
    played = (runner or Runner()).map(versions.play, seeds, on_progress)
    for each, pair in zip(seeds, played, strict=True):
        before, after = (Fought(*fought) for fought in pair)
        winners[before.winner, after.winner] += 1
        rounds[before.rounds, after.rounds] += 1
        deaths[costs[0].add(before.bills), costs[1].add(after.bills)] += 1
        wounds[costs[0].party_share(before.bills), costs[1].party_share(after.bills)] += 1
        was, now = ({(side, name): n for side, name, n in one.uses} for one in (before, after))
        for key in was | now:
            uses[key][was.get(key, 0), now.get(key, 0)] += 1
        if first_flip is None and before.winner != after.winner:
            first_flip = each
    return {
        "fights": fights,
        "seed": seed,
        "before": settings(versions.before),
        "after": settings(versions.after),
        "win_rate": {side: _rate(winners, side) for side in scenario.sides},
        "draw_rate": _rate(winners, None),
        "rounds": _shift(rounds, _ERROR) | {"histogram": _histogram(rounds)},
        "options": _options(uses, fights, scenario.sides),
        "cost": {
            "before": costs[0].report(),
            "after": costs[1].report(),
            "death_rate": _chance(deaths),
            "hp_lost": _shift(wounds, _ERROR),
        },
        "changed_results": sum(count for (was, now), count in winners.items() if was != now),
        "first_changed_seed": first_flip,
    }


def _play(matchup: Matchup, labels: Sequence[Labels], seed: int) -> Fought:
    """A day counts as one long fight."""
    if not isinstance(matchup, DayMatchup):
        battle = Battle(matchup.scenario, seed)
        used = [(*key, n) for key, n in _fight(matchup, battle, labels[0], seed).items()]
        return Fought(battle.winner, battle.round, used, [matchup.ledgers[0].bill(battle)])
    rounds, uses, sides, bills = 0, Counter[tuple[int, str]](), matchup.scenario.sides, []
    for stage in matchup.day.stages(seed):
        place, _, battle = stage
        own_seed, fight = matchup.day.seed_of(seed, place), battle.scenario
        own_uses = _fight(matchup.matchups[place], battle, labels[place], own_seed)
        for (side, name), count in own_uses.items():
            uses[sides.index(matchup.side_for(fight, fight.sides[side])), name] += count
        rounds += battle.round
        bills.append(matchup.bill_of(stage))
    return Fought(matchup.winner_of(battle), rounds, [(*key, n) for key, n in uses.items()], bills)


def _fight(
    matchup: Matchup, battle: Battle, labels: Labels, seed: int
) -> Mapping[tuple[int, str], int]:
    """Plays it, and counts the uses of each side's options."""
    log = Log(labels)
    battle.play(
        {
            side: Steered(as_player(agent), log, (), (), 1, 1, False)
            for side, agent in matchup.seat(seed).items()
        }
    )
    return uses_in(log, matchup.scenario)


def _rate(winners: Counter[tuple[str | None, str | None]], winner: str | None) -> dict[str, Any]:
    wins: Pairs = Counter()
    for (was, now), count in winners.items():
        wins[int(was == winner), int(now == winner)] += count
    return _chance(wins)


def _chance(wins: Pairs) -> dict[str, Any]:
    """Of what happened, or not, in each version."""
    before, after = (wilson_interval(total, wins.total()) for total in _totals(wins))
    shift = _shift(wins, _ERROR)
    shift["interval"] = [max(-1.0, min(1.0, bound)) for bound in shift["interval"]]
    return shift | {"before_interval": before, "after_interval": after}


def _totals(values: Counter[tuple[Number, Number]]) -> list[Number]:
    return [sum(pair[column] * count for pair, count in values.items()) for column in (0, 1)]


def _shift(values: Counter[tuple[Number, Number]], error: float) -> dict[str, Any]:
    """The mean paired difference. One imaginary step each way keeps a few fights from looking sure.

    `clear` says whether it differs from 0 at that `error`.
    """
    (before, after), count = _totals(values), values.total()
    mean = (after - before) / count
    squares = math.fsum((now - was - mean) ** 2 * times for (was, now), times in values.items())
    reach, needed = (student_reach(squares + 2, count, each) for each in (_ERROR, error))
    return {
        "before": before / count,
        "after": after / count,
        "change": mean,
        "interval": [mean - reach, mean + reach],
        "clear": abs(mean) > needed,
    }


def _histogram(rounds: Pairs) -> dict[str, list[int]]:
    before, after = (Counter(pair[column] for pair in rounds.elements()) for column in (0, 1))
    return {str(length): [before[length], after[length]] for length in sorted(before | after)}


def _options(
    uses: Mapping[tuple[int, str], Pairs], fights: int, sides: Sequence[str]
) -> list[dict[str, Any]]:
    """Uses in a fight. Among so many, a change is `clear` only after Bonferroni's correction."""
    rows = [
        {"side": sides[side], "option": option}
        | _shift(used + Counter({(0, 0): fights - used.total()}), _ERROR / len(uses))
        for (side, option), used in sorted(uses.items())
    ]
    return sorted(rows, key=_prominence)


def _prominence(row: dict[str, Any]) -> tuple[bool, float]:
    return not row["clear"], -abs(row["change"])
