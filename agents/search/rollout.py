"""One imagined future of a battle, on dice that stay the same whatever is tried in it."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import with_extra
from ...rules.kernel.decisions.seats import Player, Seats
from ...rules.kernel.state.catalog import Rule
from ...rules.kernel.state.common import ACTIVE, ROLL, ROUND, ROUNDS_ENDED, TURNS_COMPLETED
from ...rules.kernel.state.scenario import Creature

STRATA: Final = 8  # worlds in a batch
FOR_EVER: Final = 1 << 30
_STRATA_BITS: Final = 3
_WORD: Final = 0xFFFFFFFF
_FINE_BITS: Final = 27


def _mixed(state: i64, number: i64) -> i64:
    """A 32-bit hash. The factors are small enough for an i64 not to overflow."""
    state = (state ^ number & _WORD) * 0x21F0AAAD + 0x9E3779B9 & _WORD
    state = (state ^ state >> 15) * 0x735A2D97 & _WORD
    return state ^ state >> 15


class Rollout(Battle):
    """Plays on from a fork, which it leaves unchanged, in world number `world` of a `luck`.

    A die depends on the round, whose turn it is, who rolls and how many like it that creature has
    rolled in the turn, not on what else was rolled. So two plans tried in one world meet the same
    luck. Over a batch of `STRATA` worlds, each die falls once in each eighth of its range;
    over the first two or four, once in each half or quarter.
    """

    def __init__(self, start: Battle, luck: i64, world: i64) -> None:
        super().__init__(start.scenario, _blank=True)
        self.manual_dice = start.manual_dice
        self.generator = start.generator[:]
        self.tape = start.tape.copy()
        self.snapshot = start.snapshot
        self.decision = start.decision
        self._batch = _mixed(_mixed(1, luck), world >> _STRATA_BITS)
        self._world = world & (STRATA - 1)
        self._turn: i64 = -1
        self._counts = vec[i64]([0] * (2 * len(self.actors) + 1))

    def roll(self, roller: Creature, sides: i64, rule: Rule) -> i64:
        if self.tape.has_next():
            return super().roll(roller, sides, rule)
        face = self._below(2 * roller.index + (1 if sides == 20 else 2), sides) + 1
        self.tape.write(with_extra(ROLL.index, face) if self.manual_dice else face)
        return face

    def draw(self, bound: i64) -> i64:
        tape = self.tape
        return tape.next() if tape.has_next() else tape.write(self._below(0, bound))

    def _below(self, stream: i64, bound: i64) -> i64:
        numbers, counts = self.numbers, self._counts
        active = numbers[ACTIVE]
        turn = numbers[ROUND] * 1024 + active + 1
        if active < 0:  # between turns, each interval has dice of its own
            turn += numbers[TURNS_COMPLETED] + 1 << 20
        if turn != self._turn:
            self._turn = turn
            for each in range(len(counts)):
                counts[each] = 0
        counts[stream] += 1
        die = _mixed(_mixed(self._batch, turn), stream << 16 | counts[stream])
        shuffled = ((self._world ^ die >> 8) * (die | 1) + (die >> 16)) & (STRATA - 1)
        stratum = (shuffled & 1) << 2 | shuffled & 2 | shuffled >> 2  # halves, then quarters
        fine = _mixed(die, self._world) >> 32 - _FINE_BITS
        return (stratum << _FINE_BITS | fine) * bound >> _FINE_BITS + _STRATA_BITS

    def play_until(self, player: Player, plan: list[int], rounds: i64, turns: i64) -> None:
        """Take the options of `plan` while they are offered, then let `player` answer for all.

        It stops at the first decision once that many rounds have ended and turns been completed.
        """
        self.resume(_Horizon(self, _Follower(plan, player), rounds, turns))


class _Follower(Player):
    def __init__(self, plan: list[int], player: Player) -> None:
        self.left = plan[::-1]
        self.player = player

    def pick(self, battle: Battle, decision: Decision) -> i64:
        if self.left:
            wanted: i64 = self.left.pop()
            for index in range(len(decision.codes)):
                if decision.codes[index] == wanted:
                    return index
            self.left.clear()
        return self.player.pick(battle, decision)


class _Horizon(Seats):
    def __init__(self, battle: Battle, follower: _Follower, rounds: i64, turns: i64) -> None:
        super().__init__([None, None])
        self.battle = battle
        self.follower = follower
        self.rounds = rounds
        self.turns = turns

    def agent_for(self, decision: Decision) -> Player | None:
        numbers = self.battle.numbers
        if numbers[ROUNDS_ENDED] >= self.rounds and numbers[TURNS_COMPLETED] >= self.turns:
            return self.follower if self.follower.left else None
        return self.follower
