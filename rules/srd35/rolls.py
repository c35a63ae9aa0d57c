"""Percentile rolls and opposed checks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.rolls import Roll, roll_dice
from ..d20.sheet import Sheet
from ..kernel.dice import Dice
from ..kernel.state.catalog import Rule
from ..kernel.state.fight import Fight

PERCENTILE: Final = Dice(1, 100)


def happens(fight: Fight, roller: Sheet, rule: Rule, percent: i64) -> bool:
    return roll_dice(fight, roller, rule, PERCENTILE) <= percent


def wins(fight: Fight, own: Roll, opposed: Roll) -> bool:
    """An opposed check that has to be beaten."""
    return own.roll(fight) > opposed.roll(fight)


def chance_to_win(edge: i64) -> float:
    """That a d20 plus `edge` beats another."""
    faces: i64 = 0
    for face in range(i64(1), i64(21)):
        faces += max(0, min(20, face + edge - 1))
    return float(faces) / 400.0
