"""Many `estoc/Combat-v0` as one `VecEnv` of Stable-Baselines3."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from .combat import CombatEnv
from .lanes import Lanes
from .observations import Observation


class CombatVecEnv(VecEnv):
    """It plays the same fights as a `DummyVecEnv`, and like it resets in the same step."""

    def __init__(self, num_envs: int, settings: dict[str, Any]) -> None:
        self._lanes = Lanes(num_envs, settings)
        first = self._lanes.envs[0]
        super().__init__(len(self._lanes.envs), first.observation_space, first.action_space)
        self._actions: Any = None

    def reset(self) -> Observation:
        self.reset_infos = self._lanes.reset_all(self._seeds)
        self._reset_seeds()
        self._reset_options()
        return self._lanes.observations.copy()

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        lanes = self._lanes
        ended = lanes.step(self._actions)
        infos: list[dict[str, Any]] = [
            {"illegal_action": replaced, "TimeLimit.truncated": False}
            for replaced in lanes.replaced.tolist()
        ]
        for lane in ended:
            infos[lane] |= lanes.envs[lane]._outcome()
            infos[lane]["terminal_observation"] = lanes.observations[lane].copy()
            self.reset_infos[lane] = lanes.reset(lane)
        return lanes.observations.copy(), lanes.rewards.astype(np.float32), lanes.over.copy(), infos

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        if method_name == "action_masks" and indices is None:
            return list(self._lanes.legal())
        methods = [self._lanes.attribute(lane, method_name) for lane in self._get_indices(indices)]
        return [method(*args, **kwargs) for method in methods]

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(env, attr_name) for env in self._among(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        for env in self._among(indices):
            setattr(env, attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._among(indices)]

    def get_images(self) -> list[Any]:
        return self.env_method("render")

    def close(self) -> None:
        """It holds no process and no file."""

    def _among(self, indices: VecEnvIndices) -> list[CombatEnv]:
        return [self._lanes.envs[lane] for lane in self._get_indices(indices)]
