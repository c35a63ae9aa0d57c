"""A scenario's `to_come`: the fights and rests after it, which the players keep something for."""

from __future__ import annotations

from typing import Any

from ...kernel.state.scenario import Scenario
from ..data.names import fold
from ..scenario.schema import ScenarioEntry
from .carrying import party_of, steward_of
from .renewing import Rest, rest_of
from .steward import later_needs

FIGHT = "fight"


def look_ahead(scenario: Scenario, entry: ScenarioEntry) -> None:
    steps = [node.read(_step, "to_come") for node in entry.to_come]
    needs = later_needs(steps, entry.thrift / 100)
    for creature in party_of(scenario) if any(needs) else ():
        steward_of(scenario).keep_back(creature, needs)


def _step(value: Any) -> Rest | None:
    return None if fold(str(value)) in (FIGHT, "combat") else rest_of(value)
