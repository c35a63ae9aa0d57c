"""`estoc/Combat-v0`: one side of a fight, or some of its creatures, against an agent."""

from collections.abc import Iterable
from typing import Any, SupportsIndex

import gymnasium
from gymnasium.error import ResetNeeded

from ..agents import Agent, make_agent
from ..agents.encoding.episode import IllegalSlot
from ..agents.encoding.layout import SLOTS
from ..rules import InputError, Scenario
from ..rules.kernel.decisions.seats import Seats
from ..rules.kernel.state.scenario import Creature
from .host import RENDER_MODES, Host
from .observations import Observation, observation_box
from .seating import Seat
from .sources import Scenarios


class CombatEnv(Host, gymnasium.Env[Observation, SupportsIndex]):
    """The reward is 1 for a win, -1 for a loss and 0 for a draw.

    `side` defaults to that of `controls`, or else to the one that the game master does not run.
    With `controls`, the rest of the side is played by `allies`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        scenario: Scenarios = "dragon-lair",
        *,
        side: str | None = None,
        controls: str | Iterable[str] | None = None,
        opponent: str | Agent = "brute",
        allies: str | Agent = "brute",
        **settings: Any,
    ) -> None:
        super().__init__(scenario, **settings)
        self.observation_space = observation_box()
        self.action_space = gymnasium.spaces.Discrete(SLOTS)
        self._side = side
        self._controls = [controls] if isinstance(controls, str) else list(controls or [])
        if controls is not None and not self._controls:
            raise InputError("`controls` names no creature: leave it out to play the whole side")
        self._wanted = [opponent, allies]
        self._agents = self._hire([0, 0])
        for known in self._source.known:
            self._seat(known)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        info = self._start(seed)
        info["action_mask"] = self._mask.copy()
        return self._values.copy(), info

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        if episode is None or not episode.live:
            raise ResetNeeded("no fight is in progress: call reset() first")
        try:
            reward, over, replaced = episode.step(action)
        except IllegalSlot:
            raise self._refusal(action) from None
        # NumPy's `__copy__` skips the casting machinery that `copy` goes through.
        info = {"action_mask": self._mask.__copy__(), "illegal_action": replaced}
        if over:
            info.update(self._outcome())
        return self._values.__copy__(), reward, over, False, info

    def render(self) -> Any:
        """The fight as the learner's side knows it."""
        return self._draw(self._current().side)

    def _start(self, seed: int | None) -> dict[str, Any]:
        if seed is not None or self._np_random is None:
            super().reset(seed=seed)
            self._np_random = self._generator(seed)
            self._agents = self._hire(self._np_random.integers(1 << 53, size=2).tolist())
        return self._begin(self.np_random)

    def _outcome(self) -> dict[str, Any]:
        battle, side = self.battle, self._current().side
        return {**super()._outcome(), "is_success": battle.winner == battle.scenario.sides[side]}

    def _hire(self, seeds: list[int]) -> list[Agent]:
        """An agent given as an object keeps its own state, and is never seeded."""
        return [
            make_agent(agent, seed) if isinstance(agent, str) else agent
            for agent, seed in zip(self._wanted, seeds, strict=True)
        ]

    def _seat(self, scenario: Scenario) -> tuple[Seats, Creature]:
        seat = Seat(scenario, self._side, self._controls)
        return seat.among(*self._agents), seat.observer
