"""A fight as a PettingZoo environment, in which every creature is an agent."""

from __future__ import annotations

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import AECEnv

from ..agents.encoding.encoder import Encoder
from ..agents.encoding.episode import IllegalSlot
from ..agents.encoding.layout import SLOTS
from ..rules import Scenario
from ..rules.kernel.decisions.seats import Seats
from ..rules.kernel.state.common import CONTROLLED
from ..rules.kernel.state.scenario import Creature
from .host import RENDER_MODES, Host
from .observations import observation_box, views
from .sources import Scenarios


class CombatAECEnv(Host, AECEnv):  # type: ignore[misc]
    """Creatures share their side's reward, and stay agents until the fight ends, even dead."""

    metadata = {  # noqa: RUF012
        "name": "estoc_combat_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 4,
        "is_parallelizable": False,
    }

    def __init__(self, scenario: Scenarios, **settings: Any) -> None:
        super().__init__(scenario, **settings)
        self.possible_agents: list[str] = []
        self.agents: list[str] = []
        self.observation_spaces: dict[str, spaces.Dict] = {}
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {}
        self._random: np.random.Generator | None = None
        self._cast: dict[str, int] = {}
        for known in self._source.known:
            self._admit(known)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None or self._random is None:
            self._random = self._generator(seed)
        info = self._begin(self._random)
        scenario = self.battle.scenario
        self._admit(scenario)
        self._cast = {creature.name: creature.index for creature in scenario.creatures}
        self.agents = list(self._cast)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: dict(info) for agent in self.agents}
        self.agent_selection = self._decider().name

    def step(self, action: SupportsIndex | None) -> None:
        episode = self._current()
        if self.agents and self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if not episode.live:
            raise ResetNeeded("no fight is in progress: call reset() first")
        agent = self.agent_selection
        if action is None:
            raise ValueError(f"{agent} must take an action: None is for when the fight is over")
        try:
            reward, over, replaced = episode.step(action)
        except IllegalSlot:
            raise self._refusal(action) from None
        self._cumulative_rewards[agent] = 0.0
        self.rewards = {
            creature.name: reward if creature.side == episode.side else 0.0 - reward
            for creature in episode.battle.creatures
        }
        self._accumulate_rewards()
        self.infos[agent] = {"illegal_action": replaced}
        if over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {name: info | self._outcome() for name, info in self.infos.items()}
        self.agent_selection = self._decider().name

    def observe(self, agent: str) -> dict[str, Any]:
        battle = self.battle
        values, mask = self._values, self._mask
        if battle.decision is None or agent != self.agent_selection:
            creature = battle.creatures[self._cast[agent]]
            bystander = Encoder()
            bystander.encode_idle(battle, creature, creature.side)
            values, mask = views(bystander)
        return {"observation": values.copy(), "action_mask": mask.copy()}

    def render(self) -> Any:
        """The whole fight, hidden creatures included."""
        return self._draw(None)

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, scenario: Scenario) -> tuple[Seats, Creature]:
        return Seats([None, None]), scenario.creatures[0]

    def _admit(self, scenario: Scenario) -> None:
        for creature in scenario.creatures:
            if creature.name not in self.action_spaces:
                self.possible_agents.append(creature.name)
                self.action_spaces[creature.name] = spaces.Discrete(SLOTS)
                mask = spaces.Box(0, 1, (SLOTS,), np.int8)
                self.observation_spaces[creature.name] = spaces.Dict(
                    {"observation": observation_box(), "action_mask": mask}
                )

    def _decider(self) -> Creature:
        """Always of the deciding side: a creature under control is played by its master."""
        battle = self.battle
        decision = battle.decision
        if decision is None:
            return battle.creatures[0]
        actor, side = decision.creature, decision.side_index
        if actor.side == side and actor.index < len(battle.creatures):
            return actor
        masters = [
            battle.actors[effect.source]
            for effect in battle.effects
            if effect.holder == actor.index and effect.kind.traits & CONTROLLED
        ]
        team = [creature for creature in battle.creatures if creature.side == side]
        return next((master for master in reversed(masters) if master in team), team[0])
