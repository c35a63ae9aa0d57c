"""MaskablePPO learning on `skirmish`, and on an environment that does nothing.

The learning rate is 0. That costs as much as any other, and keeps the policy close to random
play, which is what the idle environment's recordings show.
"""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.utils import get_action_masks
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.vec_env import DummyVecEnv, VecEnv, VecEnvWrapper

from ..training.curriculum import Curriculum
from ..training.fights import Fights
from ..training.learner import PackedBuffer
from ..training.plan import TrainingRun
from ..training.policy import OptionPolicy
from .work import Work, party_env

_RECORDED = 512  # observations
_SPREAD = 150  # steps, about a fight's, after which fights that began together are out of step
# Shorter rollouts than in training, so that a turn is short. The work for each step is the same.
_MLP_ROLLOUT = 128
_PLAN = TrainingRun(
    scenario="skirmish", side="party", opponents=("brute",), self_play=0, rollout_steps=8
)


class Idle(VecEnvWrapper):
    """Shows, over and over, observations and masks recorded from random play in `venv`."""

    def __init__(self, venv: VecEnv) -> None:
        super().__init__(venv)
        self._frames: list[tuple[Any, Any]] = []
        self._now = 0
        venv.seed(0)
        venv.reset()
        for step in range(_SPREAD + _RECORDED // self.num_envs):
            observations = _step_at_random(venv, step)
            if step >= _SPREAD:
                self._frames.append((observations.copy(), get_action_masks(venv)))

    def reset(self) -> Any:
        return self._frames[self._now][0]

    def step_async(self, actions: Any) -> None:
        self._now = (self._now + 1) % len(self._frames)

    def step_wait(self) -> Any:
        count = self.num_envs
        return self.reset(), np.zeros(count, np.float32), np.zeros(count, np.bool_), [{}] * count

    def env_method(self, method_name: str, *_: Any, **__: Any) -> Any:
        """MaskablePPO asks for nothing but the masks."""
        return self._frames[self._now][1]


def _step_at_random(venv: VecEnv, seed: int) -> Any:
    masks = get_action_masks(venv)
    return venv.step((np.random.default_rng(seed).random(masks.shape) * masks).argmax(1))[0]


def stock_learning(*, idle: bool) -> Work:
    """The README's example: `MlpPolicy`, one environment and sb3-contrib's defaults."""
    return _learning(
        "MlpPolicy", DummyVecEnv([lambda: party_env("skirmish")]), idle, n_steps=_MLP_ROLLOUT
    )


def estoc_learning(*, idle: bool) -> Work:
    """The policy, the environments and the settings of `estoc train`."""
    return _learning(
        OptionPolicy,
        Fights(Curriculum(_PLAN)),
        idle,
        rollout_buffer_class=PackedBuffer,
        n_steps=_PLAN.rollout_steps,
        batch_size=_PLAN.batch_size,
        n_epochs=_PLAN.epochs,
    )


def _learning(policy: Any, venv: VecEnv, idle: bool, **settings: Any) -> Work:
    torch.set_num_threads(1)
    env = Idle(venv) if idle else venv
    model = MaskablePPO(policy, env, learning_rate=0, seed=0, device="cpu", **settings)
    model.set_logger(Logger(None, []))
    rollout = model.n_steps * model.n_envs

    def work() -> int:
        model.learn(rollout, log_interval=1 << 62, reset_num_timesteps=False)
        return rollout

    if not idle:
        model.learn(0)  # which resets the fights
        for step in range(_SPREAD):
            model._last_obs = _step_at_random(venv, step)
    return work
