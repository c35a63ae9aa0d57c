"""Plain PPO from scratch, with or without masks, and alike in everything else.

The option scorer of `estoc train` has a row for legal options only, so it cannot be unmasked. These
are Stable-Baselines3's own networks, with one output for each slot.
"""

from __future__ import annotations

from math import ceil
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import DummyVecEnv

from ...agents.encoding.encoder import Encoder
from ...agents.encoding.layout import LAYOUT, NEXT_PAGE, SLOTS
from ...agents.learned.network import OPTION_WIDTH, Floats
from ...envs import CombatEnv
from ...envs.observations import views
from ...rules import Battle, Scenario
from .plan import Training

Layers = list[tuple[Floats, Floats]]  # weights, outputs by inputs, and biases

_OPTION_ROWS = 8  # the others are mostly empty, and would be two thirds of the network
_SEEN = LAYOUT["options"].start + _OPTION_ROWS * OPTION_WIDTH
_ENVIRONMENTS = 32
_BATCH = 256
_ROLLOUT = 2048  # steps between two updates, if there are as many
_GAMMA = 0.995
_SETTINGS: dict[str, Any] = {
    "batch_size": _BATCH,
    "n_epochs": 3,
    "learning_rate": 1e-3,
    "gamma": _GAMMA,
    "gae_lambda": 0.9,
    "ent_coef": 0.01,
    "device": "cpu",
}


def _inputs(observation: Floats, mask: NDArray[np.int8]) -> Floats:
    """With the mask, so that a network without one can still see what is legal."""
    return np.concatenate([observation[:_SEEN], mask], dtype=np.float32)


class Penalised(gymnasium.Wrapper[Any, Any, Any, Any]):
    """An illegal action costs `penalty`, on top of being replaced by the lowest legal one.

    A draw counts as a loss, or a beginner would learn to run until the round limit.
    """

    def __init__(self, env: CombatEnv, penalty: float) -> None:
        super().__init__(env)
        self.observation_space = gymnasium.spaces.Box(-1.0, 1.0, (_SEEN + SLOTS,), np.float32)
        self.action_masks = env.action_masks
        self._penalty = penalty

    def reset(self, **settings: Any) -> tuple[Floats, dict[str, Any]]:
        observation, info = self.env.reset(**settings)
        return _inputs(observation, info["action_mask"]), {}

    def step(self, action: Any) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        observation, reward, over, _, info = self.env.step(action)
        drawn = over and info["winner"] is None
        paid = float(reward) - drawn - self._penalty * info["illegal_action"]
        return _inputs(observation, info["action_mask"]), paid, over, False, {}


def train(training: Training, scenario: Scenario, side: str, opponent: str, seed: int) -> Baseline:
    """Its fights have seeds drawn from 2**53, so a study's own are fresh to it."""

    def environment() -> Penalised:
        settings: dict[str, Any] = {"shaping": 1.0, "gamma": _GAMMA, "stream": seed}
        return Penalised(
            CombatEnv(scenario, side=side, opponent=opponent, **settings), training.penalty
        )

    torch.set_num_threads(1)
    algorithm = MaskablePPO if training.masked else PPO
    fights = DummyVecEnv([environment] * _ENVIRONMENTS)
    optimiser = {"optimizer_kwargs": {"eps": 1e-5, "fused": True}}
    each_plays = min(_ROLLOUT, _BATCH * ceil(training.steps / _BATCH)) // _ENVIRONMENTS
    model = algorithm(
        "MlpPolicy", fights, n_steps=each_plays, seed=seed, policy_kwargs=optimiser, **_SETTINGS
    )
    model.learn(training.steps)
    modules = [*model.policy.mlp_extractor.policy_net, model.policy.action_net]
    layers = [
        (each.weight.detach().numpy(), each.bias.detach().numpy())
        for each in modules
        if isinstance(each, torch.nn.Linear)
    ]
    return Baseline(layers, training.masked)


class Baseline:
    """Takes the network's best slot. An illegal one is counted, and replaced as in training."""

    def __init__(self, layers: Layers, masked: bool) -> None:
        self.layers = layers
        self.masked = masked
        self._actions = self._illegal = 0
        self._encoder = Encoder()
        self._values, self._mask = views(self._encoder)

    def choose(self, battle: Battle) -> int:
        assert battle.decision is not None
        page_turns, slot = 0, NEXT_PAGE
        while slot == NEXT_PAGE:
            self._encoder.encode(battle, battle.decision, page_turns)
            slot = self._slot()
            page_turns += 1
        return int(self._encoder.options[slot])

    def take_illegal_share(self) -> float:
        """Of its actions since the last call."""
        share = self._illegal / max(1, self._actions)
        self._actions = self._illegal = 0
        return share

    def _slot(self) -> int:
        hidden = _inputs(self._values, self._mask)
        for weights, biases in self.layers[:-1]:
            hidden = np.tanh(weights @ hidden + biases)
        weights, biases = self.layers[-1]
        logits = weights @ hidden + biases
        slot = int((np.where(self._mask, logits, -np.inf) if self.masked else logits).argmax())
        self._actions += 1
        if self._mask[slot]:
            return slot
        self._illegal += 1
        return int(self._encoder.first_legal())
