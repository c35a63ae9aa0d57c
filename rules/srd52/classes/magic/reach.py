"""Lengthening a cantrip's range for good."""

from __future__ import annotations

from mypy_extensions import i64

from ....d20.outcomes.outcome import within
from ....d20.parts import Power


def lengthen(power: Power, cells: i64) -> None:
    """If it has one of 10 feet or more."""
    if power.range >= 2:
        power.range += cells
        for outcome in within(power.outcomes):
            for weapon in outcome.arms():
                if weapon.spell and weapon.range:
                    weapon.range = weapon.long_range = power.range
