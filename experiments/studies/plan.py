"""A study once it is read: the axes of its grid, and the fights of each cell."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

from ...rules import Scenario, generate_scenario, load_scenario
from ..encounters import encounter_seeds
from .budgets import Budget, invent_encounter

_QUICK_STEPS = 256
_QUICK_FIGHTS = _QUICK_ENCOUNTERS = _QUICK_SEEDS = 2


class Training(NamedTuple):
    masked: bool
    steps: int
    penalty: float


class Variant(NamedTuple):
    """An entry of `rulings`. Nobody is offered the rules that it is `without`."""

    name: str
    rulings: Mapping[str, object]
    without: tuple[str, ...]


class Lineup(NamedTuple):
    """An entry of `agents`. For each scenario, `players` has one for each of its sides."""

    name: str
    players: Sequence[tuple[str | Training, ...]]

    @property
    def trains(self) -> bool:
        return any(isinstance(player, Training) for player in self.players[0])


class StudyScenario(NamedTuple):
    """An entry of `scenarios`: one that is `fixed`, or `encounters` generated for each seed."""

    name: str
    ruleset: str
    fixed: Scenario | None = None
    encounters: int = 1
    budget: Budget | None = None

    def encounter(self, seed: int, position: int) -> int | None:
        """The generator's seed."""
        return None if self.fixed else encounter_seeds("evaluation", seed)[position]

    def load(
        self, encounter: int | None, rulings: Mapping[str, object], plugins: Sequence[Any]
    ) -> Scenario:
        if encounter is not None and self.budget is None:
            return generate_scenario(self.ruleset, seed=encounter, rulings=rulings, plugins=plugins)
        source: Any = self.fixed
        if encounter is not None and self.budget is not None:
            source = invent_encounter(self.budget, encounter)
        return load_scenario(source, rulings=rulings, plugins=plugins)


class Cell(NamedTuple):
    """Positions on the three axes."""

    scenario: int
    rulings: int
    agents: int


@dataclass(frozen=True)
class Study:
    name: str
    description: str
    scenarios: Sequence[StudyScenario]
    rulings: Sequence[Variant]
    agents: Sequence[Lineup]
    seeds: Sequence[int]
    fights: int  # for each cell, seed and encounter
    measures: Sequence[str]
    plugins: Sequence[Any] = ()

    @property
    def cells(self) -> list[Cell]:
        axes = self.scenarios, self.rulings, self.agents
        return [Cell(*places) for places in product(*(range(len(axis)) for axis in axes))]

    @property
    def total_fights(self) -> int:
        encounters = sum(ground.encounters for ground in self.scenarios) * len(self.seeds)
        return encounters * len(self.rulings) * len(self.agents) * self.fights

    @property
    def trains(self) -> bool:
        return any(lineup.trains for lineup in self.agents)

    @property
    def agent_names(self) -> list[str]:
        seated = [each for lineup in self.agents for pair in lineup.players for each in pair]
        return [*dict.fromkeys(each for each in seated if isinstance(each, str))]

    def names(self, cell: Cell) -> dict[str, str]:
        return {
            "scenario": self.scenarios[cell.scenario].name,
            "rulings": self.rulings[cell.rulings].name,
            "agents": self.agents[cell.agents].name,
        }

    def quick(self) -> Study:
        """Every cell, with just enough fights and training to show that it runs."""

        def brief(player: str | Training) -> str | Training:
            return player if isinstance(player, str) else player._replace(steps=_QUICK_STEPS)

        return replace(
            self,
            scenarios=[
                each._replace(encounters=min(each.encounters, _QUICK_ENCOUNTERS))
                for each in self.scenarios
            ],
            agents=[
                Lineup(each.name, [tuple(map(brief, pair)) for pair in each.players])
                for each in self.agents
            ],
            seeds=self.seeds[:_QUICK_SEEDS],
            fights=min(self.fights, _QUICK_FIGHTS),
        )
