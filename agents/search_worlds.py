"""The futures that a search tries its ideas in, and how many of them it can afford."""

from __future__ import annotations

from collections.abc import Sequence
from time import perf_counter

from ..rules.kernel.battle import Battle
from ..rules.kernel.dice import seeded
from ..rules.kernel.common import TURNS_COMPLETED
from ..rules.kernel.seats import Player
from .search_value import chance
from .rollout import Rollout
from .search_lines import pending

MAX_BUDGET = 1_000_000
_LONGEST_HORIZON = 12  # turns


class Worlds:
    """Each is one guess at the other side's secrets, and one run of dice. `root` is one more.

    They depend on the seed and on how many decisions the battle has seen, never on its own dice.
    """

    def __init__(self, battle: Battle, seed: int, purpose: str = "search") -> None:
        self.side = pending(battle).side_index
        self._luck = seeded(seed, f"{purpose} {battle.decisions}")[1]
        self.root = battle.fork(self._luck)
        self.root.recording = False
        self.turn_end = int(battle.numbers[TURNS_COMPLETED]) + 1
        present = sum(map(battle.is_present, battle.creatures))
        self.horizon = self.turn_end + min(present, _LONGEST_HORIZON)
        self._forks: dict[int, Battle] = {}

    def rollout(self, world: int) -> Rollout:
        if world not in self._forks:
            self._forks[world] = self.root.fork(self._luck + 1 + world)
        return Rollout(self._forks[world], self._luck, world)

    def outlook(self, rollout: Rollout, player: Player, plan: Sequence[int] = ()) -> float:
        """The deciding side's chance, once the turn is over and everyone has had another."""
        rollout.play_until(player, [*plan], 0, self.horizon)
        return chance(rollout, self.side)


class Budget:
    """In rollouts, in milliseconds from now, or in both: then the first to run out counts."""

    def __init__(self, rollouts: int | None, milliseconds: float | None) -> None:
        self.rollouts = rollouts
        self.milliseconds = milliseconds
        self.played = 0
        self._start = perf_counter()

    def is_late(self, share: float) -> bool:
        """Whether that share of the time is gone."""
        elapsed = (perf_counter() - self._start) * 1000
        return self.milliseconds is not None and elapsed > share * self.milliseconds

    def used(self, more: int = 0) -> float:
        """The share that is gone, or would be after `more` rollouts."""
        shares = []
        if self.rollouts is not None:
            shares.append((self.played + more) / self.rollouts)
        if self.milliseconds is not None:
            share = (perf_counter() - self._start) * 1000 / self.milliseconds
            shares.append(share * (1 + more / self.played) if self.played else share)
        return max(shares)
