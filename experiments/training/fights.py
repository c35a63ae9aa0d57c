"""Many fights stepped together, as Stable-Baselines3 expects of a vector environment."""

from collections import defaultdict
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from ...agents import Agent
from ...agents.deadlines import check_time
from ...agents.encoding.encoder import Encoder
from ...agents.encoding.episode import Episode, lead
from ...agents.encoding.layout import OBSERVATION_SIZE, SLOTS
from ...envs.observations import Observation, observation_box, views
from ...rules import Battle
from .curriculum import Curriculum, Pairing

NO_ADVICE = -2


class Fights(VecEnv):
    """A win is worth 1 and a loss -1. `margin` also pays each change of the lead in hit points.

    Unlike the environment's shaping, the margin is kept when the fight ends: it tells a near miss
    from a rout. A `teacher` advises on each step, and its advice is played with chance `obedience`.
    """

    def __init__(self, curriculum: Curriculum) -> None:
        self.render_mode = None
        count = curriculum.plan.environments
        super().__init__(count, observation_box(), spaces.Discrete(SLOTS))
        self.curriculum = curriculum
        self.teacher: Agent | None = None
        self.obedience = 0.0
        self.deadline = float("inf")  # past which a step raises `OutOfTime`
        self.scores: defaultdict[str, list[float]] = defaultdict(list)  # by opponent
        self._margin = curriculum.plan.margin
        self._encoders = [Encoder() for _ in range(count)]
        self._values, self._masks = zip(*map(views, self._encoders), strict=True)
        # The learner still holds the last observations while the next are written.
        self._buffers = list(np.zeros((2, count, OBSERVATION_SIZE), np.float32))
        self._pairings: dict[int, Pairing] = {}
        self._episodes: dict[int, Episode] = {}
        self._actions: list[int] = []
        self._advice: list[list[int]] = []

    def reset(self) -> Observation:
        for place in range(self.num_envs):
            self._begin(place)
        return np.stack(self._values)

    def step_async(self, actions: NDArray[np.int64]) -> None:
        if self.teacher is not None:
            advice = np.array([self._advise(self.teacher, place) for place in self._episodes])
            obeyed = (np.random.random(self.num_envs) < self.obedience) & (advice != NO_ADVICE)
            actions = np.where(obeyed, advice, actions)
            self._advice.append(advice.tolist())
        self._actions = actions.tolist()

    def step_wait(self) -> tuple[Observation, Observation, NDArray[np.bool_], list[dict[str, Any]]]:
        self._buffers.reverse()
        observations, values = self._buffers[0], self._values
        rewards, ends = np.zeros(self.num_envs, np.float32), np.zeros(self.num_envs, np.bool_)
        for place, action in enumerate(self._actions):
            check_time(self.deadline)
            rewards[place], over, _ = self._episodes[place].step(action)
            if over:
                ends[place] = True
                rewards[place] += self._finish(place)
                self._begin(place)
            observations[place] = values[place]
        return observations, rewards, ends, [{} for _ in values]

    def take_advice(self) -> NDArray[np.int64]:
        """The slots advised since the last call, steps by environments."""
        advice, self._advice = np.array(self._advice), []
        return advice

    def _begin(self, place: int) -> None:
        check_time(self.deadline)
        pairing = self._pairings[place] = self.curriculum.next_for(place)
        battle = Battle(pairing.encounter.scenario, pairing.seed)
        battle.play_seated(pairing.others)
        encoder, observer = self._encoders[place], pairing.seat.observer
        episode = Episode(battle, pairing.others, encoder, observer, True, self._margin, 1.0)
        self._episodes[place] = episode

    def _finish(self, place: int) -> float:
        """Count the result, and give back the margin that the episode's shaping withdrew."""
        battle, pairing = self._episodes[place].battle, self._pairings[place]
        pairing.encounter.fights += 1
        score = 0.5
        if battle.winner is not None:
            winner = battle.scenario.sides.index(battle.winner)
            pairing.encounter.wins[winner] += 1
            score = float(winner == pairing.seat.side)
        if pairing.opponent:
            self.scores[pairing.opponent].append(score)
        return self._margin * lead(battle, pairing.seat.side)

    def _advise(self, teacher: Agent, place: int) -> int:
        """A teacher that scores options falls back on its best among those shortlisted."""
        check_time(self.deadline)
        battle, options = self._episodes[place].battle, self._encoders[place].options
        if battle.decision is None:
            return NO_ADVICE
        slots = {options[slot]: slot for slot in self._masks[place].nonzero()[0].tolist()}
        choice = int(teacher.choose(battle))
        if choice not in slots and hasattr(teacher, "scores"):
            scores = teacher.scores(battle, battle.decision)
            choice = max((index for index in slots if index >= 0), key=scores.__getitem__)
        return int(slots.get(choice, NO_ADVICE))

    def env_method(self, method_name: str, *_: Any, **__: Any) -> list[Any]:
        if method_name != "action_masks":
            raise AttributeError(method_name)
        return list(self._masks)

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        value = self.env_method if attr_name == "action_masks" else getattr(self, attr_name)
        return [value] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self, attr_name, value)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        self._episodes.clear()
