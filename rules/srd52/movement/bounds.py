"""Moves that a power grants on terms of its own: a leap, and a charge at an enemy."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.conditions import Condition
from ...d20.features import While
from ...d20.lasting import inflict
from ...d20.sheet import Sheet
from ...d20.space.movement import offer_walk
from ...kernel.space.paths import AMPHIBIOUS, FLIES
from ...kernel.state.effects import detach
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions.afflictions import APPROACHING
from ..conditions.kinds import state

LEAP: Final = state("leap", "Bond", 0)
CHARGE: Final = BOOK.rule("charge", "Charge", "movement")


def leap(fight: Fight, jumper: Sheet, cells: i64) -> None:
    """Over difficult ground and water, as a flyer would go."""
    _walk_as(fight, jumper, LEAP, jumper, cells)


def charge(fight: Fight, runner: Sheet, enemy: Sheet, cells: i64) -> None:
    fight.log("note", CHARGE, runner, enemy)
    _walk_as(fight, runner, APPROACHING, enemy, cells)


def _walk_as(fight: Fight, mover: Sheet, manner: Condition, source: Sheet, cells: i64) -> None:
    """The path is settled at once, so the state is needed no longer than the choice."""
    inflict(fight, manner, source, mover)
    offer_walk(fight, mover, cells, True)
    detach(fight, mover, manner)


class Leaping(While):
    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return (gait | FLIES) & ~AMPHIBIOUS


BOOK.feature(Leaping(LEAP))
