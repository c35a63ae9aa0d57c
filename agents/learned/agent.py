"""An agent that plays a trained network's best option. It needs NumPy alone."""

from collections.abc import Sequence
from functools import cache
from math import inf
from pathlib import Path
from typing import Any

import numpy as np

from ...rules import Battle, Decision
from ..encoding.encoder import Encoder
from ..encoding.layout import NEXT_PAGE
from ..scripted.simple import RandomAgent
from .weights import Policy, read_policy

SHIPPED = Path(__file__).with_name("policies")


@cache
def shipped_policies() -> tuple[Policy, ...]:
    return tuple(map(read_policy, sorted(SHIPPED.glob("*.npz"))))


class Learned:
    """Of several policies, it plays the first that was trained on the battle's ruleset."""

    def __init__(self, policies: Sequence[Policy], seed: int = 0) -> None:
        self.policies = policies
        self.dice = RandomAgent(seed)
        self._encoder = Encoder()
        values: Any = self._encoder.values
        mask: Any = self._encoder.mask
        self._observation = np.frombuffer(values, np.float32)
        self._legal = np.frombuffer(mask, np.bool_)

    def __reduce__(self) -> tuple[Any, ...]:
        return Learned, (self.policies,), {"dice": self.dice}

    def choose(self, battle: Battle) -> int:
        decision = battle.decision
        if decision is None or decision.kind == "roll":
            return self.dice.choose(battle)
        scores = self.scores(battle, decision)
        return scores.index(max(scores))

    def scores(self, battle: Battle, decision: Decision) -> list[float]:
        """A logit for each option; -inf for one that the shortlist leaves out."""
        ruleset, encoder = battle.scenario.ruleset, self._encoder
        policy = next(
            (each for each in self.policies if ruleset in each.rulesets), self.policies[0]
        )
        scores = [-inf] * len(decision.codes)
        page = 0
        while page == 0 or page < encoder.pages:
            encoder.encode(battle, decision, page)
            slots, options = self._legal[:NEXT_PAGE].nonzero()[0].tolist(), encoder.options
            logits = policy.network.scores(self._observation, len(slots)).tolist()
            for slot, logit in zip(slots, logits, strict=True):
                scores[options[slot]] = logit
            page += 1
        return scores
