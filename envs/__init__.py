"""Fights as Gymnasium and PettingZoo environments. Importing this registers `estoc/Combat-v0`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium

from ..agents.encoding_layout import ENCODING_VERSION, LAYOUT
from .actions import IllegalActionError
from .combat import CombatEnv
from .observations import unpack

if TYPE_CHECKING:
    from .aec import CombatAECEnv

__all__ = ["ENCODING_VERSION", "LAYOUT", "CombatEnv", "IllegalActionError", "aec_env", "unpack"]

# The environment checks the order of calls itself, and a wrapper would slow every step.
gymnasium.register(
    "estoc/Combat-v0",
    entry_point=f"{__name__}:CombatEnv",
    order_enforce=False,
    disable_env_checker=True,
)


def aec_env(scenario: Any = "dragon-lair", **settings: Any) -> CombatAECEnv:
    """A PettingZoo environment in which every creature is an agent."""
    from .aec import CombatAECEnv

    return CombatAECEnv(scenario, **settings)
