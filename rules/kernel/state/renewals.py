"""What gives a spent resource back, and how a creature that comes from another fight is known."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..dice import Dice

# From the soonest to the latest.
UNSTATED: Final = 0
EACH_FIGHT: Final = 1
SHORT_REST: Final = 2
LONG_REST: Final = 3
NOTHING: Final = 4

# The initiative of a creature whose state comes from an earlier fight, until it joins this one.
CARRIED_OVER: Final = -1000


class Renewal:
    """At `when` it regains `dice`, or else everything. Any longer rest gives everything."""

    def __init__(self, when: i64, dice: Dice | None = None) -> None:
        self.when = when
        self.dice = dice
