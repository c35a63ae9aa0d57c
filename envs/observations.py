"""Observations as NumPy sees them."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..agents.encoding.encoder import Encoder
from ..agents.encoding.layout import LAYOUT, OBSERVATION_SIZE, SLOTS

Observation = NDArray[np.float32]


def observation_box() -> spaces.Space[Any]:
    return spaces.Box(-1.0, 1.0, (OBSERVATION_SIZE,), np.float32)


def views(encoder: Encoder) -> tuple[Observation, NDArray[np.int8]]:
    """Read-only arrays that follow the encoder's values and mask as it rewrites them."""
    values: Any = encoder.values
    mask: Any = encoder.mask
    return (
        np.frombuffer(values, np.float32).reshape(-1, OBSERVATION_SIZE)[encoder.lane],
        np.frombuffer(mask, np.int8).reshape(-1, SLOTS)[encoder.lane],
    )


def unpack(observation: Observation) -> dict[str, Observation]:
    """Each block of `LAYOUT` as rows by features. Leading axes, as of a batch, are kept."""
    if observation.shape[-1:] != (OBSERVATION_SIZE,):
        raise ValueError(
            f"an observation has {OBSERVATION_SIZE} values, not the shape {observation.shape}"
        )
    blocks = {}
    for name, (start, rows, features) in LAYOUT.items():
        flat = observation[..., start : start + rows * len(features)]
        blocks[name] = flat.reshape(*observation.shape[:-1], rows, len(features))
    return blocks
