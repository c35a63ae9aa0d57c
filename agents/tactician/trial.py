"""Fights in which two sets of weights meet nearly the same luck, so that few tell them apart."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.dice import seeded
from ...rules.kernel.state.catalog import Rule
from ...rules.kernel.state.common import ACTIVE, ROUND
from ...rules.kernel.state.scenario import Creature, Scenario


class Trial(Battle):
    """Each creature has dice of its own for each round, which one changed choice does not shift.

    It is only for playing straight through: a copy or a save is an ordinary battle.
    """

    def __init__(self, scenario: Scenario, seed: int) -> None:
        self._seed = seed
        self._streams: dict[int, vec[i64]] = {}
        super().__init__(scenario, seed)

    def roll(self, roller: Creature, sides: i64, rule: Rule) -> i64:
        key: int = (self.numbers[ROUND] * 1024 + roller.index) * 1024 + sides
        key = -key if self.numbers[ACTIVE] == roller.index else key
        if key not in self._streams:
            self._streams[key] = seeded(self._seed, str(key))
        self.generator = self._streams[key]
        return super().roll(roller, sides, rule)
