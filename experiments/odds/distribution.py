"""The damage that a roll deals once defences have had their say."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, takewhile
from typing import Protocol

from .rolls import Chances, Roll

CUT = Fraction(1, 10**12)


class Reduction(Protocol):
    """Turns a roll's total into damage: never negative, and never less for a higher total."""

    @property
    def steady_from(self) -> int:
        """From this total up, two more points always add the same damage."""

    def damage(self, total: int) -> int: ...


@dataclass(frozen=True)
class Odds:
    """`pmf` stops once less than `CUT` is left, and `tail` is what is left. `mean` is not cut."""

    mean: Fraction
    p_miss: Fraction
    p_crit: Fraction
    pmf: Chances
    tail: Fraction


def odds_of(roll: Roll, reduction: Reduction) -> Odds:
    """A roll whose first throw goes on is a critical."""
    p_miss = 1 - roll.chance()
    pmf, tail = cut_short(_damages(roll, reduction) if _slope(reduction) else [(0, Fraction(1))])
    return Odds(_mean(roll, reduction), p_miss, roll.chance_to_go_on(), pmf, tail)


def _slope(reduction: Reduction) -> Fraction:
    """Damage for each point of a high total: 0 against an immunity."""
    high = reduction.steady_from
    return Fraction(reduction.damage(high + 2) - reduction.damage(high), 2)


def cut_short(damages: Iterable[tuple[int, Fraction]]) -> tuple[Chances, Fraction]:
    """The `pmf` and `tail` of chances that come from the lowest damage up."""
    pmf: Chances = {}
    left = Fraction(1)
    for damage, chance in damages:
        if chance:
            pmf[damage] = pmf.get(damage, 0) + chance
            left -= chance
        if left < CUT:
            break
    return pmf, left


def _damages(roll: Roll, reduction: Reduction) -> Iterator[tuple[int, Fraction]]:
    yield 0, 1 - roll.chance()
    for damage, totals in groupby(roll.totals(), lambda each: reduction.damage(each[0])):
        yield damage, sum((share for _, share in totals), Fraction(0))


def _mean(roll: Roll, reduction: Reduction) -> Fraction:
    """High totals deal damage along two straight lines, one for even totals and one for odd.

    The mean on those lines has a closed form. The few totals below them are then corrected.
    """
    even = reduction.steady_from + reduction.steady_from % 2
    slope = _slope(reduction)
    offsets = [reduction.damage(total) - slope * total for total in (even, even + 1)]
    odd = roll.chance_of_odd()
    mean = slope * roll.mean() + offsets[0] * (roll.chance() - odd) + offsets[1] * odd
    for total, chance in takewhile(lambda each: each[0] < even, roll.totals()):
        mean += chance * (reduction.damage(total) - slope * total - offsets[total % 2])
    return mean
