"""Rolls that may go on for ever, with exact probabilities."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import count

import icepool  # type: ignore[import-untyped]

Faces = tuple[int, ...]
Chances = dict[int, Fraction]


@cache
def kept_faces(sides: int, kept: int, extra: int) -> dict[Faces, Fraction]:
    """The best `kept` of `kept + extra` dice, in order; the worst if `extra` is negative."""
    pool = icepool.d(sides).pool(kept + abs(extra))
    rolls = (pool.highest(kept) if extra >= 0 else pool.lowest(kept)).expand()
    return {tuple(faces): Fraction(ways, rolls.denominator()) for faces, ways in rolls.items()}


@dataclass(frozen=True)
class Throw:
    """What one throw adds, split by whether another follows. What is left over is a miss."""

    stops: Chances = field(default_factory=dict)
    goes_on: Chances = field(default_factory=dict)

    @staticmethod
    def of(rolls: dict[Faces, Fraction], bonus: int, goes_on: Callable[[Faces], bool]) -> Throw:
        throw = Throw()
        for faces, chance in rolls.items():
            side = throw.goes_on if goes_on(faces) else throw.stops
            total = sum(faces) + bonus
            side[total] = side.get(total, 0) + chance
        return throw


NOTHING = Throw(stops={0: Fraction(1)})


@dataclass(frozen=True)
class Roll:
    """Throws made in order, while each calls for the next. The last one repeats.

    The last throw must add something whenever it goes on, and must be able to stop.
    """

    throws: tuple[Throw, ...]

    def chance(self) -> Fraction:
        """That the roll gives a total at all."""
        return _mass(self.throws[0].stops) + _mass(self.throws[0].goes_on)

    def chance_to_go_on(self) -> Fraction:
        return _mass(self.throws[0].goes_on)

    def mean(self) -> Fraction:
        """A miss counts as 0. The repeated throw is a geometric series."""
        *opening, last = self.throws
        mean = _added(last) / (1 - _mass(last.goes_on))
        for throw in reversed(opening):
            mean = _added(throw) + _mass(throw.goes_on) * mean
        return mean

    def chance_of_odd(self) -> Fraction:
        """From the generating function at -1, which is P(even) - P(odd)."""
        *opening, last = self.throws
        lead = _even_lead(last.stops) / (1 - _even_lead(last.goes_on))
        for throw in reversed(opening):
            lead = _even_lead(throw.stops) + _even_lead(throw.goes_on) * lead
        return (self.chance() - lead) / 2

    def totals(self) -> Iterator[tuple[int, Fraction]]:
        """Every whole number from the lowest total up, without end, and its chance."""
        *opening, last = self.throws
        ended: Chances = defaultdict(Fraction)
        running: Chances = defaultdict(Fraction, {0: Fraction(1)})
        for throw in opening:
            before, running = running, defaultdict(Fraction)
            for total, chance in before.items():
                _spread(total, chance, throw.stops, ended)
                _spread(total, chance, throw.goes_on, running)
        # A total is settled once every running sum that could still stop on it has been thrown.
        least = min(last.stops)
        for total in count(min([*ended, *(each + least for each in running)], default=0)):
            if total - least in running:
                chance = running.pop(total - least)
                _spread(total - least, chance, last.stops, ended)
                _spread(total - least, chance, last.goes_on, running)
            yield total, ended.pop(total, Fraction(0))


def _spread(total: int, chance: Fraction, added: Chances, into: Chances) -> None:
    for amount, share in added.items():
        into[total + amount] += chance * share


def _mass(chances: Chances) -> Fraction:
    return sum(chances.values(), Fraction(0))


def _added(throw: Throw) -> Fraction:
    outcomes = [*throw.stops.items(), *throw.goes_on.items()]
    return sum((amount * chance for amount, chance in outcomes), Fraction(0))


def _even_lead(chances: Chances) -> Fraction:
    return sum((-p if amount % 2 else p for amount, p in chances.items()), Fraction(0))
