"""What a creature has to spend, and the marks of what it has done since it was renewed."""

from __future__ import annotations

from mypy_extensions import i64

from .common import DONE
from .fight import Fight
from .scenario import Creature


def is_marked(fight: Fight, creature: Creature, marks: i64) -> bool:
    return fight.get(creature, DONE) & marks != 0


def mark(fight: Fight, creature: Creature, marks: i64) -> None:
    fight.set(creature, DONE, fight.get(creature, DONE) | marks)


def unmark(fight: Fight, creature: Creature, marks: i64) -> None:
    fight.set(creature, DONE, fight.get(creature, DONE) & ~marks)
