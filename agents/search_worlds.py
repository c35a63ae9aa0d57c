"""The futures that a search tries its ideas in, and how many of them it can afford."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from time import perf_counter

from ..rules.kernel.battle import Battle
from ..rules.kernel.common import EFFECT_DIGEST, TURNS_COMPLETED
from ..rules.kernel.dice import seeded
from .rollout import Rollout
from .search_lines import pending
from .search_value import chance
from .tactician import Tactician

MAX_BUDGET = 1_000_000
TURNS_IN_A_ROLLOUT = 8  # a shorter or longer one counts in proportion
FEW = 4  # creatures, with which even a small budget can look a round ahead
AMPLE = 64  # rollouts
_LONGEST_HORIZON = 10  # turns
_CONSOLATION = 0.04  # of two lines that end alike in a few worlds, keeps the one that stood better


class Budget:
    """In rollouts, in milliseconds from now, or in both: then the first to run out counts."""

    def __init__(self, rollouts: int | None, milliseconds: float | None) -> None:
        self.rollouts = rollouts
        self.milliseconds = milliseconds
        self.played = 0.0
        self._start = perf_counter()

    def size(self) -> float:
        """In rollouts, each of which takes about three milliseconds."""
        timed = None if self.milliseconds is None else self.milliseconds / 3
        return min(each for each in (self.rollouts, timed) if each is not None)

    def time_used(self) -> float:
        elapsed = (perf_counter() - self._start) * 1000
        return 0.0 if self.milliseconds is None else elapsed / self.milliseconds

    def used(self) -> float:
        """The share that is gone."""
        return max(self.time_used(), self.played / self.rollouts if self.rollouts else 0.0)


class Worlds:
    """Each is one guess at the other side's secrets, and one run of dice. `root` is one more.

    They depend on the seed and on how many decisions the battle has seen, never on its own dice.
    """

    def __init__(self, battle: Battle, seed: int, purpose: str = "search") -> None:
        self.side = pending(battle).side_index
        self._luck = seeded(seed, f"{purpose} {battle.decisions}")[1]
        self.root = battle.fork(self._luck)
        self.root.recording = False
        self.player = Tactician()  # of both sides
        self.turn_end = int(battle.numbers[TURNS_COMPLETED]) + 1
        self.cycle = sum(map(battle.is_present, battle.creatures))  # turns until it comes round
        self._forks: dict[int, Battle] = {}

    def rollout(self, world: int) -> Rollout:
        if world not in self._forks:
            self._forks[world] = self.root.fork(self._luck + 1 + world)
        return Rollout(self._forks[world], self._luck, world)


class _Tryout:
    def __init__(self, rollout: Rollout, side: int) -> None:
        self.rollout: Rollout | None = rollout  # paused at the end of the turn
        self.glance = self.outlook = chance(rollout, side)
        self.result = self.glance if rollout.decision is None else None
        places = [(rollout.cell(c), rollout.get(c, EFFECT_DIGEST)) for c in rollout.creatures]
        self.position = (self.glance, *places)


class Tryouts:
    """Entrants tried in worlds. `play_turn(entrant, rollout)` plays one to the end of the turn."""

    def __init__(
        self, worlds: Worlds, budget: Budget, play_turn: Callable[[int, Rollout], None]
    ) -> None:
        self._worlds = worlds
        self._budget = budget
        self._play_turn = play_turn
        cycle = min(worlds.cycle, _LONGEST_HORIZON)
        self._horizons = [cycle // 2, cycle]
        if cycle > FEW and budget.size() < AMPLE:  # half a round tells nearly as much as a whole
            self._horizons = [(cycle + 1) // 2]
        self._tried: dict[tuple[int, int], _Tryout] = {}

    def glance(self, entrant: int, world: int) -> float:
        """The side's chance as the turn ends: cheap and steady, but blind to where all stand."""
        return self._tryout(entrant, world).glance

    def outlook(self, entrant: int, world: int) -> float:
        """Its chance some turns later. The mean of two moments is less noisy than either."""
        tryout, worlds = self._tryout(entrant, world), self._worlds
        rollout, tryout.rollout = tryout.rollout, None
        if rollout is not None and tryout.result is None:
            chances = []
            for turns in self._horizons:
                rollout.play_until(worlds.player, [], 0, worlds.turn_end + turns)
                chances.append(chance(rollout, worlds.side))
            tryout.outlook = sum(chances) / len(chances)
            if rollout.decision is None:
                tryout.result = chances[-1]
                tryout.outlook = tryout.result + _CONSOLATION * (tryout.glance - tryout.result)
            played = int(rollout.numbers[TURNS_COMPLETED]) - worlds.turn_end
            self._budget.played += max(0, played) / TURNS_IN_A_ROLLOUT
        return tryout.outlook

    def is_defeat(self, entrant: int, world: int) -> bool:
        """Whether the fight ends within sight, and not with a win."""
        self.outlook(entrant, world)
        return self._tryout(entrant, world).result not in (None, 1.0)

    def footprint(self, entrant: int) -> Hashable:
        """Equal for two entrants that end the turn in the same way, in the first two worlds."""
        return self._tryout(entrant, 0).position, self._tryout(entrant, 1).position

    def _tryout(self, entrant: int, world: int) -> _Tryout:
        if (entrant, world) not in self._tried:
            rollout = self._worlds.rollout(world)
            self._play_turn(entrant, rollout)
            self._budget.played += 1 / TURNS_IN_A_ROLLOUT
            self._tried[entrant, world] = _Tryout(rollout, self._worlds.side)
        return self._tried[entrant, world]
