"""Agents, and which of them answers which decision without the battle pausing."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, SupportsIndex

from mypy_extensions import i64

from ..state.scenario import Scenario
from .decision import Decision

if TYPE_CHECKING:
    from .battle import Battle


def checked_index(decision: Decision, index: SupportsIndex) -> i64:
    position = operator.index(index)
    count = int(len(decision.codes))
    if not 0 <= position < count:
        raise ValueError(
            f"option {position} is not offered: {decision.actor} has options 0 to {count - 1}"
        )
    return position


class Player:
    """An agent that the compiled kernel calls directly."""

    def answers_at_once(self) -> bool:
        """True if it neither copies nor pauses the battle, which can then take fewer snapshots."""
        return False

    def choose(self, battle: Battle) -> int:
        """An index into `battle.decision.options`."""
        decision = battle.decision
        if decision is None:
            raise ValueError("the fight is over: there is nothing left to choose")
        return self.pick(battle, decision)

    def pick(self, battle: Battle, decision: Decision) -> i64:
        raise TypeError("this agent cannot choose")


class Guest(Player):
    """Seats any object with a `choose(battle)` method."""

    def __init__(self, agent: Any) -> None:
        if not callable(getattr(agent, "choose", None)):
            raise TypeError(f"an agent needs a choose(battle) method, and {agent!r} has none")
        self.agent = agent

    def pick(self, battle: Battle, decision: Decision) -> i64:
        return checked_index(decision, self.agent.choose(battle))


def as_player(agent: Any) -> Player:
    return agent if isinstance(agent, Player) else Guest(agent)


class Seats:
    """A player or None for each side. `reserved` creatures pause while they obey their own side."""

    def __init__(self, players: list[Player | None], reserved: list[bool] | None = None) -> None:
        first, second = players
        self.first = first
        self.second = second
        self.reserved = reserved
        self.never_pause = reserved is None and _is_prompt(first) and _is_prompt(second)

    def agent_for(self, decision: Decision) -> Player | None:
        creature, reserved = decision.creature, self.reserved
        if reserved is not None and reserved[creature.index]:
            if creature.side == decision.side_index:
                return None
        return self.first if decision.side_index == 0 else self.second


def _is_prompt(player: Player | None) -> bool:
    return player is not None and player.answers_at_once()


def side_index(scenario: Scenario, side: str) -> i64:
    if side not in scenario.sides:
        known = " and ".join([repr(name) for name in scenario.sides])
        raise ValueError(f"{scenario.name} has no side {side!r}: its sides are {known}")
    return scenario.sides.index(side)


def seats_for(scenario: Scenario, agents: Mapping[str, Any]) -> Seats:
    players: list[Player | None] = [None, None]
    for side, agent in agents.items():
        players[side_index(scenario, side)] = as_player(agent)
    return Seats(players)
