"""Fitting a policy to a teacher's advice."""

from collections import deque
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, from_numpy

from ...agents.learned.network import Floats
from .fights import NO_ADVICE
from .packing import Packed, join, select
from .policy import OptionPolicy, Rows

_REMEMBERED_STEPS = 3000
_STEPS_A_BATCH = 10
_KNOWN = np.log(0.9)  # advice that the policy follows with this chance teaches it little,
_REVISED = 8  # so one such decision in so many is kept, and counts for them all
_DOUBT = 0.01  # spread over all legal options, so that what the teacher never does is still tried


class Lesson(NamedTuple):
    observations: Packed
    advice: NDArray[np.int64]
    weights: Floats


class Lessons:
    """Recent advice. Going over it again is much cheaper than playing for more."""

    def __init__(self) -> None:
        self._lessons: deque[Lesson] = deque(maxlen=_REMEMBERED_STEPS)

    def add(
        self, step: Packed, advice: NDArray[np.int64], drawn: NDArray[np.int64], log_chances: Floats
    ) -> None:
        known = (drawn == advice) & (log_chances > _KNOWN)
        kept = (advice != NO_ADVICE) & (
            ~known | (np.random.randint(_REVISED, size=len(known)) == 0)
        )
        if kept.any():
            weights = np.where(known, _REVISED, 1).astype(np.float32)
            self._lessons.append(Lesson(select(step, kept), advice[kept], weights[kept]))

    def loss(self, policy: OptionPolicy) -> Tensor:
        """The cross-entropy of a batch drawn at random."""
        places = np.random.randint(len(self._lessons), size=_STEPS_A_BATCH)
        steps, advice, weights = zip(*(self._lessons[place] for place in places), strict=True)
        rows = Rows(join(steps))
        legal = (rows.slots >= 0).float()
        advised = rows.slots == from_numpy(np.concatenate(advice))[:, None]
        wanted = (1 - _DOUBT) * advised + _DOUBT * legal / legal.sum(1, keepdim=True)
        losses = -(wanted * policy.logits(rows).log_softmax(1)).sum(1)
        shares = from_numpy(np.concatenate(weights))
        return torch.dot(losses, shares / shares.sum())

    def __bool__(self) -> bool:
        return bool(self._lessons)
