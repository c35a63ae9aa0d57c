"""A side's chance of winning, guessed from the state alone."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import i64

from ...rules.kernel.encounter import is_expected
from ...rules.kernel.state.common import (
    ALLEGIANCE,
    DOWN,
    ENDING,
    HP,
    NOBODY,
    ONGOING,
    STATUS,
    WINNER,
)
from ...rules.kernel.state.fight import Fight

_SHARPNESS: Final = 5.0


def standing(fight: Fight, side: i64) -> float:
    """From 0 to 1, a draw counting half. It ignores positions, conditions and objectives."""
    if fight.numbers[ENDING] != ONGOING:
        winner = fight.numbers[WINNER]
        return 0.5 if winner == NOBODY else 1.0 if winner == side else 0.0
    ratio = (strength(fight, 1 - side) + 0.1) / (strength(fight, side) + 0.1)
    return 1.0 / (1.0 + math.pow(ratio, _SHARPNESS))


def strength(fight: Fight, side: i64) -> float:
    total = 0.0
    for creature in fight.creatures:
        if fight.get(creature, ALLEGIANCE) != side:
            continue
        rating = creature.rating
        if fight.is_standing(creature) or is_expected(fight, creature):
            total += rating.strength(max(1, fight.get(creature, HP)))
        elif fight.get(creature, STATUS) == DOWN:
            total += math.sqrt(rating.threat())
    return total
