"""Two versions of a fight, played on the same seeds."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ...agents.scripted.steering import Labels, Log, Steered
from ...rules import Battle, InputError
from ...rules.kernel.decisions.seats import as_player
from ..days import DayMatchup
from ..exploits.lab import labels_for, uses_in
from ..running.batches import run_seeds
from ..running.runner import Runner
from ..simulate import Matchup, settings
from ..statistics.summaries import student_reach, wilson_interval

_ERROR = 0.05

Pairs = Counter[tuple[int, int]]  # seeds, by a number before and after


class Fought(NamedTuple):
    winner: str | None
    rounds: int
    uses: list[tuple[int, str, int]]  # a side, an option and a count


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
    first_flip = None
    played = (runner or Runner()).map(versions.play, seeds, on_progress)
    for each, pair in zip(seeds, played, strict=True):
        before, after = (Fought(*fought) for fought in pair)
        winners[before.winner, after.winner] += 1
        rounds[before.rounds, after.rounds] += 1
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
        "changed_results": sum(count for (was, now), count in winners.items() if was != now),
        "first_changed_seed": first_flip,
    }


def _play(matchup: Matchup, labels: Sequence[Labels], seed: int) -> Fought:
    """A day counts as one long fight."""
    if not isinstance(matchup, DayMatchup):
        return _fight(matchup, Battle(matchup.scenario, seed), labels[0], seed)
    rounds, uses, sides = 0, Counter[tuple[int, str]](), matchup.scenario.sides
    for place, _, battle in matchup.day.stages(seed):
        own_seed, fight = matchup.day.seed_of(seed, place), battle.scenario
        for side, name, count in _fight(
            matchup.matchups[place], battle, labels[place], own_seed
        ).uses:
            uses[sides.index(matchup.side_for(fight, fight.sides[side])), name] += count
        rounds += battle.round
    return Fought(matchup.winner_of(battle), rounds, [(*key, n) for key, n in uses.items()])


def _fight(matchup: Matchup, battle: Battle, labels: Labels, seed: int) -> Fought:
    log = Log(labels)
    battle.play(
        {
            side: Steered(as_player(agent), log, (), (), 1, 1, False)
            for side, agent in matchup.seat(seed).items()
        }
    )
    uses = [(*key, count) for key, count in uses_in(log, matchup.scenario).items()]
    return Fought(battle.winner, battle.round, uses)


def _rate(winners: Counter[tuple[str | None, str | None]], winner: str | None) -> dict[str, Any]:
    wins: Pairs = Counter()
    for (was, now), count in winners.items():
        wins[int(was == winner), int(now == winner)] += count
    before, after = (wilson_interval(total, wins.total()) for total in _totals(wins))
    shift = _shift(wins, _ERROR)
    shift["interval"] = [max(-1.0, min(1.0, bound)) for bound in shift["interval"]]
    return shift | {"before_interval": before, "after_interval": after}


def _totals(values: Pairs) -> list[int]:
    return [sum(pair[column] * count for pair, count in values.items()) for column in (0, 1)]


def _shift(values: Pairs, error: float) -> dict[str, Any]:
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
