"""A policy's score, as it would play once saved, on fights that training never sees."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

import numpy as np

from ...agents import Agent, make_agent
from ...agents.deadlines import OutOfTime, Watched, check_time
from ...envs.seating import Seat
from ...rules import Battle, Scenario
from ..encounters import encounter_seeds
from ..running.batches import run_seeds
from ..statistics.standings import clustered_rate
from .curriculum import Curriculum, seats_of


def evaluate(agent: Agent, curriculum: Curriculum, deadline: float) -> dict[str, Any] | None:
    """Against the first opponent, from each seat that is trained for. A draw counts half.

    Only the fights that end by the `deadline` count, and with none there is no score.
    """
    plan, agent = curriculum.plan, Watched(agent, partial(check_time, deadline))
    points, fights = [], []
    seeds = run_seeds(plan.seed, plan.evaluation_fights)
    with suppress(OutOfTime):
        for seed, scenario in zip(seeds, _scenarios(curriculum), strict=False):
            seats = seats_of(plan, scenario)
            points.append(sum(_score(agent, curriculum, scenario, seat, seed) for seat in seats))
            fights.append(len(seats))
            if sum(fights) >= plan.evaluation_fights:
                break
    if not fights:
        return None
    rate, interval = clustered_rate([(np.array(points), np.array(fights, float))])
    return {
        "against": plan.opponents[0],
        "fights": sum(fights),
        "score": rate,
        "interval": interval,
    }


def _scenarios(curriculum: Curriculum) -> Iterator[Scenario]:
    seeds, generators = encounter_seeds("tuning", curriculum.plan.seed), curriculum.generators
    for turn in count():
        yield curriculum.scenario or generators[turn % len(generators)](seeds[turn])


def _score(
    agent: Agent, curriculum: Curriculum, scenario: Scenario, seat: Seat, seed: int
) -> float:
    plan = curriculum.plan
    others = seat.among(make_agent(plan.opponents[0], seed), make_agent(plan.allies, seed + 1))
    battle = Battle(scenario, seed)
    battle.play_seated(others)
    while battle.decision is not None:
        battle.answer(int(agent.choose(battle)), others)
    return 0.5 if battle.winner is None else float(battle.winner == scenario.sides[seat.side])
