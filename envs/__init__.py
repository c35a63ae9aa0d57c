"""Fights as Gymnasium and PettingZoo environments. Importing this registers `estoc/Combat-v0`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium

from ..agents.encoding.layout import ENCODING_VERSION, LAYOUT
from .actions import IllegalActionError
from .combat import CombatEnv
from .observations import unpack

if TYPE_CHECKING:
    from stable_baselines3.common.vec_env import VecEnv

    from .aec import CombatAECEnv

__all__ = [
    "ENCODING_VERSION",
    "LAYOUT",
    "CombatEnv",
    "IllegalActionError",
    "aec_env",
    "unpack",
    "vec_env",
]

# The environment checks the order of calls itself, and a wrapper would slow every step.
gymnasium.register(
    "estoc/Combat-v0",
    entry_point=f"{__name__}:CombatEnv",
    vector_entry_point=f"{__name__}.vector:CombatVectorEnv",
    order_enforce=False,
    disable_env_checker=True,
)


def aec_env(scenario: Any = "dragon-lair", **settings: Any) -> CombatAECEnv:
    """A PettingZoo environment in which every creature is an agent."""
    from .aec import CombatAECEnv

    return CombatAECEnv(scenario, **settings)


def vec_env(num_envs: int = 8, **settings: Any) -> VecEnv:
    """A `VecEnv` for Stable-Baselines3 that steps all its fights in one call."""
    from .baselines import CombatVecEnv

    return CombatVecEnv(num_envs, settings)
