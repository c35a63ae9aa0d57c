"""The futures that a search tries its ideas in, and how many of them it can afford."""

from collections.abc import Callable, Hashable, Iterator

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.decisions.seats import Guest, Player
from ...rules.kernel.dice import seeded
from ...rules.kernel.state.common import EFFECT_DIGEST, TURNS_COMPLETED
from ..deadlines import OutOfTime, Watched, now
from ..tactician.agent import Tactician
from .lines import Guide, Line, pending
from .rollout import Rollout
from .value import chance

MAX_BUDGET = 1_000_000
TURNS_IN_A_ROLLOUT = 8  # a shorter or longer one counts in proportion
FEW = 4  # creatures, with which even a small budget can look a round ahead
AMPLE = 64  # rollouts
_LONGEST_HORIZON = 10  # turns
_MEMORY = 0.95  # of a long step, at each check: a pause of the machine is soon forgotten
_CONSOLATION = 0.04  # of two lines that end alike in a few worlds, keeps the one that stood better


class Budget:
    """In rollouts, in milliseconds from now, or in both: then the first to run out counts."""

    def __init__(self, rollouts: int | None, milliseconds: float | None) -> None:
        self.rollouts = rollouts
        self.milliseconds = milliseconds
        self.played = 0.0
        self._start = self._checked = now()
        self._step = 0.0  # the time between checks: the longest of late

    def size(self) -> float:
        """In rollouts, each of which takes about three milliseconds."""
        timed = None if self.milliseconds is None else self.milliseconds / 3
        return min(each for each in (self.rollouts, timed) if each is not None)

    def time_used(self) -> float:
        elapsed = (now() - self._start) * 1000
        return 0.0 if self.milliseconds is None else elapsed / self.milliseconds

    def check(self) -> None:
        """Raises `OutOfTime` if one more step, such as a rollout's decision, may end too late."""
        if self.milliseconds is not None:
            time = now()
            self._step = max(time - self._checked, _MEMORY * self._step)
            self._checked = time
            if (time + self._step - self._start) * 1000 > self.milliseconds:
                raise OutOfTime

    def in_time(self, ideas: Iterator[Line]) -> Iterator[Line]:
        """Checks before each is worked out."""
        self.check()
        for idea in ideas:
            yield idea
            self.check()

    def used(self) -> float:
        """The share that is gone."""
        return max(self.time_used(), self.played / self.rollouts if self.rollouts else 0.0)


class Worlds:
    """Each is one guess at the other side's secrets, and one run of dice. `root` is one more.

    They depend on the seed and on how many decisions the battle has seen, never on its own dice.
    Their `player` and `guide` raise `OutOfTime` once a `budget` has no time left.
    """

    def __init__(
        self, battle: Battle, seed: int, purpose: str = "search", budget: Budget | None = None
    ) -> None:
        self.side = pending(battle).side_index
        self._luck = seeded(seed, f"{purpose} {battle.decisions}")[1]
        self.root = battle.fork(self._luck)
        self.root.recording = False
        self.tactician = Tactician()
        self.player: Player = self.tactician  # of both sides
        self.guide: Guide = self.tactician
        if budget is not None and budget.milliseconds is not None:
            self.guide = Watched(self.tactician, budget.check)
            self.player = Guest(self.guide)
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
            self._budget.check()
            rollout = self._worlds.rollout(world)
            self._play_turn(entrant, rollout)
            self._budget.played += 1 / TURNS_IN_A_ROLLOUT
            self._tried[entrant, world] = _Tryout(rollout, self._worlds.side)
        return self._tried[entrant, world]
