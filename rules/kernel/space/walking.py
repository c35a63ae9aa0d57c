"""Following a path one cell at a time, so that a walk can be interrupted and taken up again."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ..encounter import log_move, place
from ..state.catalog import Rule
from ..state.common import X, Y
from ..state.fight import NO_DATA, Fight, Task
from ..state.scenario import Creature
from ..state.secrets import reveal
from .paths import OPEN_SPACE, SHARED_SPACE, SHUT_SPACE, blocks

# A walk's manner is a set. Its other bits are the ruleset's.
SAFE_START: Final = 1 << 2  # its first step provokes nobody, or has already done so


class Walker:
    """The walk of every ruleset. A subclass says what a step costs and what it sets off.

    A walk's data is its manner, its starting cell, any numbers of the ruleset's own up to the
    length of `header`, and then the path.
    """

    def __init__(self, header: i64) -> None:
        self.header = header

    def follow(
        self, fight: Fight, task: Task, rule: Rule, forced: bool, guards: list[Creature]
    ) -> None:
        """Until the path ends or something happens; the rest of it then waits its turn.

        `guards` is only handed on, for the ruleset to keep those who may strike the mover.
        """
        mover, data = fight.actors[task.actor], task.data
        manner, start = data[0], fight.cell(mover)
        position = self.header if start == data[1] else i64(len(data))  # moved: the path is void
        came_from = start
        trail = vec[i64]()
        waits = False
        while position < len(data) and not waits:
            cell = data[position]
            if not fight.is_present(mover):
                break
            if not forced and not self.can_step(fight, mover, manner, cell):
                break
            if _bumps(fight, mover, cell, forced or position == len(data) - 1):
                break
            if not manner & SAFE_START and self.provokes(fight, mover, data, guards, cell):
                manner |= SAFE_START
                waits = True
                break
            manner = self.pay(fight, mover, manner & ~SAFE_START, cell)
            came_from = fight.cell(mover)
            place(fight, mover, cell)
            trail = append(trail, cell)
            position += 1
            if fight.recording and self.falls(fight, mover, manner, came_from):
                log_move(fight, rule, mover, trail)
                trail = vec[i64]()
            waits = (
                self.enter(fight, mover, manner, guards, came_from) or fight.scheduled is not None
            )

        log_move(fight, rule, mover, trail)
        rest = NO_DATA
        if waits:
            rest = data[position - self.header :]
            for index in range(2, self.header):
                rest[index] = data[index]
            rest[0] = manner
            rest[1] = fight.cell(mover)
        elif fight.is_present(mover) and is_crowded(fight, mover):
            self.make_room(fight, mover)
        self.stop(fight, mover, guards, start, came_from, rest)
        if waits:
            fight.schedule(task.step, mover.index, rest)

    def can_step(self, fight: Fight, mover: Creature, manner: i64, cell: i64) -> bool:
        """Whether it is still able to, of its own accord. Other creatures are not in question."""
        return True

    def provokes(
        self, fight: Fight, mover: Creature, data: vec[i64], guards: list[Creature], cell: i64
    ) -> bool:
        """Whether the step must wait for the opportunity attacks that it draws."""
        return False

    def pay(self, fight: Fight, mover: Creature, manner: i64, cell: i64) -> i64:
        """Take the step's cost from its movement, and return the manner of what follows."""
        return manner

    def falls(self, fight: Fight, mover: Creature, manner: i64, came_from: i64) -> bool:
        """Whether the step just taken is a fall, which the log tells after the move."""
        return False

    def enter(
        self, fight: Fight, mover: Creature, manner: i64, guards: list[Creature], came_from: i64
    ) -> bool:
        """It has taken a step. The walk waits on True, or if anything is now scheduled."""
        return False

    def make_room(self, fight: Fight, mover: Creature) -> None:
        """Its walk was cut short in another's space."""

    def stop(
        self,
        fight: Fight,
        mover: Creature,
        guards: list[Creature],
        start: i64,
        came_from: i64,
        rest: vec[i64],
    ) -> None:
        """It goes no farther in this beat. `rest` is the walk that waits, or empty if none does."""


def _bumps(fight: Fight, mover: Creature, cell: i64, needs_room: bool) -> bool:
    """Whether someone is in the way. A hidden enemy is then found out."""
    x, y = cell % fight.grid.width, cell // fight.grid.width
    for other in fight.creatures:
        if other is not mover and fight.is_present(other) and fight.overlaps(mover, x, y, other):
            passage = _passage(fight, mover, other)
            if passage != SHARED_SPACE and (needs_room or passage == SHUT_SPACE):
                if not fight.are_allies(mover, other):
                    reveal(fight, other)
                return True
    return False


def is_crowded(fight: Fight, mover: Creature) -> bool:
    x, y = fight.get(mover, X), fight.get(mover, Y)
    for other in fight.creatures:
        if other is not mover and fight.is_present(other) and fight.overlaps(mover, x, y, other):
            if _passage(fight, mover, other) != SHARED_SPACE:
                return True
    return False


def _passage(fight: Fight, mover: Creature, other: Creature) -> i64:
    if fight.rules.gait(fight, mover):
        return fight.rules.passage(fight, mover, other)
    return i64(SHUT_SPACE) if blocks(fight, other, mover) else i64(OPEN_SPACE)
