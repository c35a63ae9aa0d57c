"""Advice: what a creature could do with its turn, best first, with the odds and the reasons."""

import operator
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from math import sqrt
from typing import Any

from ...rules import Battle, InputError, Option
from ...rules.kernel.decisions.options import DIE
from ...rules.kernel.state.common import ACTIVE, NOBODY, ROUNDS_ENDED
from ...rules.language import LANGUAGES, language_named, speaking
from ...rules.language import language as _language_in_force
from ..deadlines import OutOfTime
from ..intervals import score_interval
from ..search.lines import pending
from ..search.value import result
from ..search.worlds import MAX_BUDGET, Budget, Worlds
from .plans import Course, Planner, spelled_out
from .reasons import Facts, facts_of_the_round, facts_of_the_turn, reason
from .shortlist import Shortlist

DEFAULT_MILLISECONDS = 1000
MAX_PLANS = 10

_MOST_WORLDS = 2000
_UPSET = 3.0  # standard errors by which whole fights must contradict the ranking to change it


@dataclass(frozen=True)
class Plan:
    """`first` is the index, in the pending decision's options, of the choice that begins it."""

    first: int
    options: tuple[Option, ...]
    win_chance: float
    interval: tuple[float, float]
    reason: str

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(option.text for option in self.options)


@dataclass(frozen=True)
class Advice:
    """`fights` is how many whole fights each plan's chance rests on; `rollouts` counts all."""

    actor: str
    side: str
    kind: str
    rollouts: int
    fights: int
    plans: tuple[Plan, ...]

    def as_json(self) -> dict[str, Any]:
        plans = [
            {
                "first": plan.first,
                "steps": [_step_as_json(option) for option in plan.options],
                "win_chance": plan.win_chance,
                "interval": list(plan.interval),
                "reason": plan.reason,
            }
            for plan in self.plans
        ]
        return vars(self) | {"plans": plans}


def advise(
    battle: Battle,
    *,
    rollouts: int | None = None,
    milliseconds: float | None = None,
    seed: int = 0,
    language: str | None = None,
    plans: int = 4,
) -> Advice:
    """Rank up to `plans` ways to play the rest of the turn, or to answer the pending reaction.

    With no budget it thinks for a second. Only a budget in `rollouts` alone is reproducible.
    """
    _check(battle, rollouts, milliseconds, language, plans)
    if rollouts is None and milliseconds is None:
        milliseconds = DEFAULT_MILLISECONDS
    budget, decision = Budget(rollouts, milliseconds), pending(battle)
    planner = Planner(Worlds(battle, operator.index(seed), budget=budget))
    trials = [_Trial(course) for course in Shortlist(planner, budget, plans).best()]
    # What chose the plans would flatter them, so their chances come from other worlds.
    with suppress(OutOfTime):
        _play_out(trials, planner, Worlds(battle, operator.index(seed), "trial"), budget)
    _heed_upsets(trials)
    with speaking(language_named(language or "") or _language_in_force()):
        ranked = tuple(_plans(battle, planner.worlds.root, trials))
    fights = len(trials[0].results)
    return Advice(
        decision.actor, decision.side, decision.kind, round(budget.played), fights, ranked
    )


def _check(
    battle: Battle,
    rollouts: int | None,
    milliseconds: float | None,
    language: str | None,
    plans: int,
) -> None:
    if battle.decision is None:
        raise InputError("the fight is over: there is nothing to advise")
    if battle.decision.question.kind == DIE:
        raise InputError(
            "{name} has a die to roll first, and no choice to make", name=battle.decision.actor
        )
    for name, value, most in (
        ("rollouts", rollouts, MAX_BUDGET),
        ("milliseconds", milliseconds, MAX_BUDGET),
        ("plans", plans, MAX_PLANS),
    ):
        if value is not None and not 1 <= value <= most:
            raise InputError(
                "{name} must be from 1 to {most:,}, not {value}", name=name, most=most, value=value
            )
    if language is not None and language_named(language) is None:
        template = "the language is {languages}, not {language}"
        raise InputError(template, languages=" or ".join(LANGUAGES), language=repr(language))


class _Trial:
    """A plan played to the end of the fight, once in each world."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.results: list[float] = []
        self.facts: list[Facts] = []


def _play_out(trials: list[_Trial], planner: Planner, worlds: Worlds, budget: Budget) -> None:
    each = len(trials) / budget.rollouts if budget.rollouts else 0.0
    while budget.used() + each <= 1 and len(trials[0].results) < _MOST_WORLDS:
        fights = []
        for trial in trials:
            fights.append(_fight(trial.course, planner, worlds, len(trial.results)))
            budget.played += 1
        for trial, (score, facts) in zip(trials, fights, strict=True):
            trial.results.append(score)
            trial.facts.append(facts)


def _fight(course: Course, planner: Planner, worlds: Worlds, world: int) -> tuple[float, Facts]:
    start, side, rollout = worlds.root, worlds.side, worlds.rollout(world)
    planner.follow(course, rollout)
    facts = {} if start.numbers[ACTIVE] == NOBODY else facts_of_the_turn(start, rollout, side)
    rollout.play_until(planner.player, [], 0, worlds.turn_end + worlds.cycle - 1)
    facts |= facts_of_the_round(start, rollout, side)
    while rollout.decision is not None:
        rollout.play_until(planner.player, [], rollout.numbers[ROUNDS_ENDED] + 1, 0)
    return result(rollout, side), facts


def _heed_upsets(trials: list[_Trial]) -> None:
    """The ranking looked only a round or two ahead."""
    for place in range(1, len(trials)):
        for above in range(place):
            gaps = [
                a - b for a, b in zip(trials[place].results, trials[above].results, strict=True)
            ]
            if sum(gaps) > _UPSET * sqrt(sum(gap * gap for gap in gaps)):
                trials.insert(above, trials.pop(place))
                break


def _plans(battle: Battle, start: Battle, trials: list[_Trial]) -> Iterable[Plan]:
    fights, codes = len(trials[0].results), list(pending(battle).codes)
    rates = [sum(trial.results) / fights if fights else 0.5 for trial in trials]
    for place, (trial, rate, chance) in enumerate(zip(trials, rates, pooled(rates), strict=True)):
        low, high = score_interval(rate, fights) if fights else (0.0, 1.0)
        yield Plan(
            codes.index(trial.course[0].line.codes[0]),
            spelled_out(trial.course),
            chance,
            (min(low, chance), max(high, chance)),
            reason(start, [each.facts for each in trials], place),
        )


def pooled(rates: list[float]) -> list[float]:
    """Where luck has put a plan's rate above that of a better plan, the two share their mean."""
    pools: list[list[float]] = []
    for rate in rates:
        pool = [rate]
        while pools and sum(pools[-1]) / len(pools[-1]) < sum(pool) / len(pool):
            pool = pools.pop() + pool
        pools.append(pool)
    return [sum(pool) / len(pool) for pool in pools for _ in pool]


def _step_as_json(option: Option) -> dict[str, Any]:
    return option._asdict() | {"cell": None if option.cell is None else list(option.cell)}
