"""A cheap estimate of which side is the stronger, and of the hit points that would even them.

A side's strength is the sum of its creatures' worths. The worths and the percentages here were
fitted by logistic regression on generated fights between two brutes. Everything is a whole number,
which no platform rounds differently.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import isqrt
from typing import Any

Entries = Sequence[Mapping[str, Any]]

# What a creature keeps of its worth when it has one of these keys, in percent.
_HINDRANCES = {"arrives": 77, "flees_at": 92, "surrenders_at": 92, "conditions": 90}
_HINDRANCES |= {"hours_waited": 30}  # a guess: it has 1 hit point at best


def strength(side: Entries, worth: Callable[[Mapping[str, Any]], int]) -> int:
    """In hundredths of a worth."""
    total = 0
    for creature in side:
        own = 100 * worth(creature)
        for key, percent in _HINDRANCES.items():
            own = own * percent // 100 if key in creature else own
        total += own
    return total


def edge(objectives: Entries, percents: Mapping[str, int]) -> int:
    """What the objectives make of the party's strength, in percent."""
    return next((percents[key] for each in objectives for key in each if key in percents), 100)


def even_share(own: int, other: int, steepness: int) -> int:
    """The percentage of its hit points at which a side is a match for the other.

    It is the ratio of their strengths to the power of half `steepness`: a wounded creature hits
    as hard as ever.
    """
    return isqrt(100**2 * other**steepness // own**steepness)
