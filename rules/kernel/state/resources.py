"""What a creature has to spend, and the marks of what it has done since it was renewed."""

from __future__ import annotations

from mypy_extensions import i64

from .common import ACTIONS, BONUS_ACTIONS, DONE, LEGENDARY_POOL, MOVED, REACTIONS
from .fight import Fight
from .scenario import Creature


def renew(fight: Fight, creature: Creature) -> None:
    """The usual allowance. A ruleset says when it comes, and adjusts it afterwards."""
    fight.set(creature, ACTIONS, 1)
    fight.set(creature, BONUS_ACTIONS, 1)
    fight.set(creature, REACTIONS, 1)
    fight.set(creature, LEGENDARY_POOL, creature.legendary_actions)
    fight.set(creature, MOVED, 0)
    fight.set(creature, DONE, 0)


def is_marked(fight: Fight, creature: Creature, marks: i64) -> bool:
    return fight.get(creature, DONE) & marks != 0


def mark(fight: Fight, creature: Creature, marks: i64) -> None:
    fight.set(creature, DONE, fight.get(creature, DONE) | marks)


def unmark(fight: Fight, creature: Creature, marks: i64) -> None:
    fight.set(creature, DONE, fight.get(creature, DONE) & ~marks)
