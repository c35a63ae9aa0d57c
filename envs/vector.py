"""Many `estoc/Combat-v0` as one Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ..rules import InputError
from .combat import CombatEnv
from .lanes import Lanes
from .observations import Observation

Flags = NDArray[np.bool_]


class CombatVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """It plays the same fights as a `SyncVectorEnv`, and like it resets on the next step."""

    metadata = {**CombatEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, num_envs: int = 1, **settings: Any) -> None:
        self._lanes = Lanes(num_envs, settings)
        self._ended: list[int] = []
        first = self._lanes.envs[0]
        self.num_envs = len(self._lanes.envs)
        self.render_mode = first.render_mode
        self.single_observation_space = first.observation_space
        self.single_action_space = first.action_space
        self.observation_space = batch_space(first.observation_space, self.num_envs)
        self.action_space = batch_space(first.action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise InputError("`reset_mask` is not supported: a fight that ends is reset by itself")
        self._ended, infos = [], dict[str, Any]()
        for lane, info in enumerate(self._lanes.reset_all(self._seeds(seed))):
            self._add_info(infos, info, lane)
        return self._lanes.observations.copy(), self._with_masks(infos)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        lanes = self._lanes
        waiting, self._ended = self._ended, lanes.step(actions)
        played = np.ones(self.num_envs, np.bool_)
        infos = {"illegal_action": lanes.replaced.copy(), "_illegal_action": played}
        for lane in waiting:
            played[lane] = False
            self._add_info(infos, lanes.reset(lane), lane)
        for lane in self._ended:
            self._add_info(infos, lanes.envs[lane]._outcome(), lane)
        observations, truncated = lanes.observations.copy(), np.zeros(self.num_envs, np.bool_)
        rewards, over = lanes.rewards.copy(), lanes.over.copy()
        return observations, rewards, over, truncated, self._with_masks(infos)

    def action_masks(self) -> Flags:
        """Which actions are legal now, a row for each fight."""
        return self._lanes.legal()

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """That attribute of each single environment or, for a method, its result."""
        found = [self._lanes.attribute(lane, name) for lane in range(self.num_envs)]
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None or isinstance(seed, int | np.integer):
            return [None if seed is None else int(seed) + lane for lane in range(self.num_envs)]
        if len(seed) != self.num_envs:
            template = "{num_envs} fights take one seed or as many, not {count}"
            raise InputError(template, num_envs=self.num_envs, count=len(seed))
        return list(seed)

    def _with_masks(self, infos: dict[str, Any]) -> dict[str, Any]:
        infos["action_mask"] = self._lanes.masks.copy()
        infos["_action_mask"] = np.ones(self.num_envs, np.bool_)
        return infos
