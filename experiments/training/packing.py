"""Observations without their unused rows, which are about nine tenths of each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...agents.learned import network
from ...agents.learned.network import Floats


class Packed(NamedTuple):
    scenes: Floats
    triggers: NDArray[np.intp]
    causes: NDArray[np.intp]
    present: NDArray[np.bool_]  # observations by rows of creatures
    creatures: Floats  # those present, one observation after another
    counts: NDArray[np.intp]  # of legal options
    options: Floats


def pack(observations: Floats) -> Packed:
    count = len(observations)
    creatures = observations[:, network.CREATURES].reshape(count, -1, network.CREATURE_WIDTH)
    options = observations[:, network.OPTIONS].reshape(count, -1, network.OPTION_WIDTH)
    present, legal = creatures[:, :, 0] > 0, options[:, :, 0] > 0
    return Packed(
        observations[:, network.SCENE],
        *network.trigger_names(observations),
        present,
        creatures[present],
        legal.sum(axis=1),
        options[legal],
    )


def join(batches: Sequence[Packed]) -> Packed:
    return Packed(*map(np.concatenate, zip(*batches, strict=True)))


def select(batch: Packed, kept: NDArray[np.bool_]) -> Packed:
    return Packed(
        batch.scenes[kept],
        batch.triggers[kept],
        batch.causes[kept],
        batch.present[kept],
        batch.creatures[np.repeat(kept, batch.present.sum(axis=1))],
        batch.counts[kept],
        batch.options[np.repeat(kept, batch.counts)],
    )
