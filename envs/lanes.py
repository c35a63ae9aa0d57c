"""What the two vector environments share: several fights that one compiled call steps."""

import copy
import operator
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from ..agents.encoding.batch import Batch
from ..agents.encoding.episode import IllegalSlot
from ..agents.encoding.layout import OBSERVATION_SIZE, SLOTS
from ..agents.encoding.rows import Canvas
from ..rules import InputError
from .actions import IllegalActionError
from .combat import CombatEnv


class Lanes:
    """One `CombatEnv` for each lane, all writing into the same arrays: copy those out."""

    _batch: Batch | None  # None until all are reset

    def __init__(self, count: int, settings: dict[str, Any]) -> None:
        if isinstance(count, bool) or not hasattr(count, "__index__") or count < 1:
            raise InputError(
                "num_envs is a whole number of 1 or more, not {count}", count=repr(count)
            )
        if "max_episode_steps" in settings:
            raise InputError(
                "a batch truncates no fight, so it takes no `max_episode_steps`: lower the "
                'scenario\'s `round_limit`, or use `make_vec` with vectorization_mode="sync"'
            )
        first = CombatEnv(**settings)
        # Shallow copies share the scenarios, which are read once.
        self.envs = [first, *(copy.copy(first) for _ in range(operator.index(count) - 1))]
        self._allocate(False)

    def reset(self, lane: int, seed: int | None = None) -> dict[str, Any]:
        """Begin a fight in one lane, and give its `info`."""
        batch, self._batch = self._batch, None  # it stays so if an agent or a scenario fails
        info = self.envs[lane]._start(seed)
        if batch is not None:
            batch.seat(lane, self.envs[lane]._current())
        self._batch = batch
        return info

    def reset_all(self, seeds: list[int | None]) -> list[dict[str, Any]]:
        self._batch = None
        infos = [self.reset(lane, seed) for lane, seed in enumerate(seeds)]
        self._gather()
        return infos

    def step(self, actions: ArrayLike) -> list[int]:
        """Play each fight that is in progress, and list the lanes of those that end."""
        batch = self._batch
        if batch is None:
            raise ResetNeeded("no fights are in progress: call reset() first")
        given = np.asarray(actions)
        if given.shape != self.over.shape or given.dtype.kind not in "iu":
            raise ValueError(
                f"{len(self.envs)} fights take as many whole numbers, "
                f"not {given.dtype} of shape {given.shape}"
            )
        try:
            batch.accept(given.tolist())
        except IllegalSlot as refused:
            lane = refused.args[0]
            why = self.envs[lane]._refusal(int(given[lane]))
            raise IllegalActionError(f"in environment {lane}, {why}") from None
        self._batch = None  # it stays so if a seated agent fails
        ended = batch.step()
        self._batch = batch
        return ended

    def attribute(self, lane: int, name: str) -> Any:
        """A fight that was reset or stepped alone would no longer be the one that is played."""
        if name in ("reset", "step"):
            raise InputError(
                "the fights of a batch move together: call the batch's own `{name}`", name=name
            )
        return getattr(self.envs[lane], name)

    def legal(self) -> NDArray[np.bool_]:
        if self._batch is None:
            raise ResetNeeded("there are no fights yet: call reset() first")
        return self.masks.view(np.bool_).copy()

    def _allocate(self, begun: bool) -> None:
        canvas: Any = Canvas(len(self.envs))
        for lane, env in enumerate(self.envs):
            env._move_to(canvas, lane)
        self.observations = np.frombuffer(canvas.values, np.float32).reshape(-1, OBSERVATION_SIZE)
        self.masks = np.frombuffer(canvas.masks, np.int8).reshape(-1, SLOTS)
        self._batch = None
        if begun:
            self._gather()

    def _gather(self) -> None:
        self._batch = Batch([env._current() for env in self.envs])
        batch: Any = self._batch
        self.rewards = np.frombuffer(batch.rewards, np.float64)
        self.over = np.frombuffer(batch.over, np.bool_)
        self.replaced = np.frombuffer(batch.replaced, np.bool_)

    def __getstate__(self) -> tuple[list[CombatEnv], bool]:
        return self.envs, self._batch is not None

    def __setstate__(self, state: tuple[list[CombatEnv], bool]) -> None:
        self.envs, begun = state
        self._allocate(begun)
