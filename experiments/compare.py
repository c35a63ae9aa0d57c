"""Two versions of a fight, played on the same seeds."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import Any, NamedTuple

from ..agents.steering import Log, Steered
from ..rules import Battle, InputError
from ..rules.files.gaps import assumed, not_simulated
from ..rules.kernel.seats import as_player
from ..rules.language import tr
from .batches import in_batches, run_seeds
from .exploits.lab import labels_for, uses_in
from .simulate import Matchup
from .summaries import wilson_interval

_BATCH = 25
_ERROR = 0.05


class Fought(NamedTuple):
    winner: str | None
    rounds: int
    uses: Counter[tuple[int, str]]  # by side and option


@dataclass(frozen=True)
class Versions:
    before: Matchup
    after: Matchup

    def __post_init__(self) -> None:
        sides = [each.scenario.sides for each in (self.before, self.after)]
        if sides[0] != sides[1]:
            raise InputError(
                tr(
                    "the two versions must have the same sides, in the same order: {a} and {b}",
                    "les deux versions doivent avoir les mêmes camps, dans le même ordre : "
                    "{a} et {b}",
                    a=" / ".join(sides[0]),
                    b=" / ".join(sides[1]),
                )
            )

    def play(self, seeds: range) -> list[tuple[Fought, Fought]]:
        return [*zip(_fights(self.before, seeds), _fights(self.after, seeds), strict=True)]


def compare(
    versions: Versions,
    fights: int,
    *,
    seed: int = 0,
    jobs: int = 1,
    on_progress: Callable[[int], None] = lambda done: None,
) -> dict[str, Any]:
    """The report that `estoc compare --json` prints."""
    seeds, scenario = run_seeds(seed, fights), versions.before.scenario
    pairs: list[tuple[Fought, Fought]] = []
    for batch in in_batches(versions.play, seeds, _BATCH, jobs):
        pairs += batch
        on_progress(len(pairs))
    flips = [each for each, (a, b) in zip(seeds, pairs, strict=True) if a.winner != b.winner]
    rounds = [(before.rounds, after.rounds) for before, after in pairs]
    return {
        "fights": fights,
        "seed": seed,
        "before": settings(versions.before),
        "after": settings(versions.after),
        "win_rate": {side: _rate(pairs, side) for side in scenario.sides},
        "draw_rate": _rate(pairs, None),
        "rounds": _shift(rounds, _ERROR) | {"histogram": _histogram(rounds)},
        "options": _options(pairs, scenario.sides),
        "changed_results": len(flips),
        "first_changed_seed": flips[0] if flips else None,
    }


def settings(matchup: Matchup) -> dict[str, Any]:
    scenario = matchup.scenario
    return {
        "scenario": scenario.name,
        "ruleset": scenario.ruleset,
        "rulings": dict(scenario.rules.rulings),
        "agents": dict(matchup.agents),
        "not_simulated": not_simulated(scenario),
        "assumed": assumed(scenario),
    }


def _fights(matchup: Matchup, seeds: range) -> list[Fought]:
    labels, fought = labels_for(matchup.scenario), []
    for seed in seeds:
        battle, log = Battle(matchup.scenario, seed), Log(labels)
        battle.play(
            {
                side: Steered(as_player(agent), log, (), (), 1, 1, False)
                for side, agent in matchup.seat(seed).items()
            }
        )
        fought.append(Fought(battle.winner, battle.round, uses_in(log, matchup.scenario)))
    return fought


def _rate(pairs: Sequence[tuple[Fought, Fought]], winner: str | None) -> dict[str, Any]:
    wins = [(int(before.winner == winner), int(after.winner == winner)) for before, after in pairs]
    before, after = (wilson_interval(sum(column), len(wins)) for column in zip(*wins, strict=True))
    return _shift(wins, _ERROR) | {"before_interval": before, "after_interval": after}


def _shift(values: Sequence[tuple[int, int]], error: float) -> dict[str, Any]:
    """The mean paired difference. One imaginary step each way keeps a few fights from looking sure.

    `clear` says whether it differs from 0 at that `error`.
    """
    changes = [after - before for before, after in values]
    mean, count = fmean(changes), len(changes)
    standard_error = math.sqrt(sum((change - mean) ** 2 for change in changes) + 2) / count
    reach, needed = (NormalDist().inv_cdf(1 - e / 2) * standard_error for e in (_ERROR, error))
    return {
        "before": fmean(before for before, _ in values),
        "after": fmean(after for _, after in values),
        "change": mean,
        "interval": [mean - reach, mean + reach],
        "clear": abs(mean) > needed,
    }


def _histogram(rounds: Sequence[tuple[int, int]]) -> dict[str, list[int]]:
    before, after = (Counter(column) for column in zip(*rounds, strict=True))
    return {str(length): [before[length], after[length]] for length in sorted(before | after)}


def _options(pairs: Sequence[tuple[Fought, Fought]], sides: Sequence[str]) -> list[dict[str, Any]]:
    """Uses in a fight. Among so many, a change is `clear` only after Bonferroni's correction."""
    keys = sorted({key for pair in pairs for fought in pair for key in fought.uses})
    rows = [
        {"side": sides[key[0]], "option": key[1]}
        | _shift([(a.uses[key], b.uses[key]) for a, b in pairs], _ERROR / len(keys))
        for key in keys
    ]
    return sorted(rows, key=_prominence)


def _prominence(row: dict[str, Any]) -> tuple[bool, float]:
    return not row["clear"], -abs(row["change"])
