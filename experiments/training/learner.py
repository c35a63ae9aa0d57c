"""MaskablePPO on packed observations, which can also imitate a teacher."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer, MaskableRolloutBufferSamples
from torch import Tensor, from_numpy

from .fights import NO_ADVICE, Fights
from .packing import Packed, join, pack
from .policy import OptionPolicy, Rows

_IMITATION_BATCH = 512
_IMITATION_EPOCHS = 2
_DOUBT = 0.02  # spread over all legal options, so that what the teacher never does is still tried


class PackedBuffer(MaskableRolloutBuffer):
    """Keeps no unused row and no mask. A minibatch is a few whole steps, drawn at random."""

    def reset(self) -> None:
        shape = self.buffer_size, self.n_envs
        self.steps: list[Packed] = []
        self.actions = np.zeros(shape, np.int64)
        for name in ("rewards", "episode_starts", "values", "log_probs", "advantages"):
            setattr(self, name, np.zeros(shape, np.float32))
        self.pos, self.full = 0, False

    def add(self, *step: Any, action_masks: Any = None) -> None:  # type: ignore[override]
        observations, actions, rewards, starts, values, log_probs = step
        self.steps.append(pack(observations))
        at = self.pos
        self.actions[at], self.rewards[at], self.episode_starts[at] = actions[:, 0], rewards, starts
        self.values[at], self.log_probs[at] = values.numpy()[:, 0], log_probs.numpy()
        self.pos, self.full = at + 1, at + 1 == self.buffer_size

    def get(  # type: ignore[override]
        self, batch_size: int | None = None
    ) -> Generator[MaskableRolloutBufferSamples]:
        tables = self.actions, self.values, self.log_probs, self.advantages, self.returns
        batches = self.buffer_size * self.n_envs // batch_size if batch_size else 1
        for steps in np.array_split(np.random.permutation(self.buffer_size), max(1, batches)):
            observations: Any = join([self.steps[step] for step in steps])
            columns = [from_numpy(table[steps].ravel()) for table in tables]
            yield MaskableRolloutBufferSamples._make([observations, *columns, torch.empty(0)])


class Learner(MaskablePPO):
    """While its fights have a teacher, an update fits the teacher's advice instead of rewards."""

    policy: OptionPolicy

    def __init__(self, fights: Fights, **settings: Any) -> None:
        super().__init__(
            OptionPolicy, fights, rollout_buffer_class=PackedBuffer, device="cpu", **settings
        )
        self.fights = fights

    def train(self) -> None:
        if self.fights.teacher is None:
            super().train()
        else:
            self._imitate()

    def _imitate(self) -> None:
        """The critic learns too, so that the first updates of PPO are not made on noise."""
        self.rollout_buffer.actions = self.fights.take_advice()
        self._update_learning_rate(self.policy.optimizer)
        for epoch in range(_IMITATION_EPOCHS):
            agreements = []
            for batch in self.rollout_buffer.get(_IMITATION_BATCH):
                observations: Any = batch.observations
                rows = Rows(observations)
                loss, agreement = _mimicry(self.policy.logits(rows), rows.slots, batch.actions)
                loss += (
                    self.vf_coef * (self.policy.values(rows)[:, 0] - batch.returns).square().mean()
                )
                self.policy.optimizer.zero_grad()
                torch.autograd.backward(loss)
                torch.nn.utils.clip_grad_norm_(self.policy.parameters(), 1.0)
                self.policy.optimizer.step()
                agreements.append(agreement)
            if epoch == 0:
                self.logger.record("imitation/agreement", np.mean(agreements))


def _mimicry(logits: Tensor, slots: Tensor, advice: Tensor) -> tuple[Tensor, float]:
    """Cross-entropy with the advised slots, and the share of them that the policy would take."""
    legal, advised = (slots >= 0).float(), (slots == advice[:, None]).float()
    wanted = (1 - _DOUBT) * advised + _DOUBT * legal / legal.sum(1, keepdim=True)
    wanted *= (advice != NO_ADVICE)[:, None]
    agreement = advised.gather(1, logits.argmax(1, keepdim=True)).mean()
    return -(wanted * logits.log_softmax(1)).sum(1).mean(), float(agreement)
