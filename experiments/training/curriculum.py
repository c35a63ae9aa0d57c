"""What the learner plays next: which encounter, from which seat, against whom."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ...agents import Agent, make_agent
from ...agents.learned.agent import Learned
from ...agents.learned.weights import Policy
from ...envs.seating import Seat
from ...rules import Scenario, load_scenario
from ...rules.kernel.decisions.seats import Seats
from ..encounters import Generator, encounter_seeds
from .plan import TrainingRun

SELVES = "earlier selves"
_POOL = 8  # earlier selves
_OPEN_ENCOUNTERS = 96  # of each ruleset
_MOST_FIGHTS = 48  # of one encounter
_LOPSIDED = 6  # a lead in wins that is at least half of an encounter's fights
_SPARRING = 8  # with one seat, one environment in so many trains the other side


@dataclass
class Encounter:
    scenario: Scenario
    fights: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])

    def is_spent(self) -> bool:
        """Little is learnt where one side wins whoever plays it."""
        lead = abs(self.wins[0] - self.wins[1])
        return self.fights >= _MOST_FIGHTS or lead >= max(_LOPSIDED, self.fights / 2)


class Pairing(NamedTuple):
    encounter: Encounter
    seed: int
    seat: Seat
    others: Seats
    opponent: str


def seats_of(plan: TrainingRun, scenario: Scenario) -> list[Seat]:
    """Those that the learner is trained for."""
    if plan.has_one_seat:
        return [Seat(scenario, plan.side, plan.controls)]
    return [Seat(scenario, side) for side in scenario.sides]


class Curriculum:
    """`generated` counts the encounters drawn so far; `steps` keeps a resumed run's fights new."""

    def __init__(self, plan: TrainingRun, generated: int = 0, steps: int = 0) -> None:
        self.plan, self.generated = plan, generated
        self.selves: deque[Policy] = deque(maxlen=_POOL)
        self.generators = [Generator(each, plan.rulings, plan.plugins) for each in plan.rulesets]
        self._seeds = encounter_seeds("training", plan.seed)
        self._random = np.random.default_rng([plan.seed, steps])
        self._open: dict[tuple[int, int], Encounter] = {}
        self.scenario: Scenario | None = None
        if plan.scenario is not None:
            self.scenario = load_scenario(plan.scenario, rulings=plan.rulings, plugins=plan.plugins)

    def samples(self) -> list[Scenario]:
        """One of each kind that will be played."""
        if self.scenario is not None:
            return [self.scenario]
        return [generator(self._seeds[0]) for generator in self.generators]

    def next_for(self, environment: int) -> Pairing:
        plan, random = self.plan, self._random
        encounter = self._encounter(environment)
        scenario = encounter.scenario
        seats = seats_of(plan, scenario)
        seat = seats[random.integers(len(seats))]
        # Beyond the seeds that `simulate` and `arena` use.
        seed = int(random.integers(1 << 56, 1 << 60))
        opponent: Agent
        if self.selves and random.random() < plan.self_play:
            name = SELVES
            opponent = Learned([self.selves[random.integers(len(self.selves))]], seed)
        else:
            name = plan.opponents[int(random.integers(len(plan.opponents)))]
            opponent = make_agent(name, seed)
        if plan.has_one_seat and plan.self_play and environment % _SPARRING == 1:
            seat, name = Seat(scenario, scenario.sides[1 - seat.side]), ""
        allies = make_agent(plan.allies, seed + 1) if plan.controls else opponent
        return Pairing(encounter, seed, seat, seat.among(opponent, allies), name)

    def _encounter(self, environment: int) -> Encounter:
        """An environment keeps to one ruleset, so that long fights do not crowd out short ones."""
        if self.scenario is not None:
            return Encounter(self.scenario)
        ruleset = environment % len(self.generators)
        place = ruleset, int(self._random.integers(_OPEN_ENCOUNTERS))
        if place not in self._open or self._open[place].is_spent():
            seed = self._seeds[self.generated % len(self._seeds)]
            self._open[place] = Encounter(self.generators[ruleset](seed))
            self.generated += 1
        return self._open[place]


def check(plan: TrainingRun) -> None:
    """Refuse a plan that names what does not exist, before anything is loaded or written."""
    for scenario in Curriculum(plan).samples():
        seats_of(plan, scenario)
    for name in (plan.teacher, plan.allies, *plan.opponents):
        make_agent(name)
