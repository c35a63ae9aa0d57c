"""MaskablePPO on packed observations, which can also imitate a teacher."""

from collections.abc import Generator
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer, MaskableRolloutBufferSamples
from torch import Tensor, from_numpy

from .fights import Fights
from .imitation import Lessons
from .packing import Packed, join, pack
from .policy import OptionPolicy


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
    rollout_buffer: PackedBuffer

    def __init__(self, fights: Fights, **settings: Any) -> None:
        super().__init__(
            OptionPolicy, fights, rollout_buffer_class=PackedBuffer, device="cpu", **settings
        )
        self.fights = fights
        self.lessons = Lessons()

    def train(self) -> None:
        if self.fights.teacher is None:
            super().train()
        else:
            self._imitate()

    def _imitate(self) -> None:
        """The critic learns too, so that the first updates of PPO are not made on noise."""
        buffer, advice = self.rollout_buffer, self.fights.take_advice()
        for step in zip(buffer.steps, advice, buffer.actions, buffer.log_probs, strict=True):
            self.lessons.add(*step)
        self.logger.record("imitation/agreement", np.mean(buffer.actions == advice))
        self._update_learning_rate(self.policy.optimizer)
        for batch in buffer.get(self.batch_size):
            values = self.policy.predict_values(batch.observations)[:, 0]
            self._descend((values - batch.returns).square().mean())
        for _ in range(self.n_steps if self.lessons else 0):
            self._descend(self.lessons.loss(self.policy))

    def _descend(self, loss: Tensor) -> None:
        self.policy.optimizer.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self.policy.parameters(), 1.0)
        self.policy.optimizer.step()
