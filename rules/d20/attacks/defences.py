"""What a creature's modifiers take off damage, for real wounds and for forecasts alike."""

from __future__ import annotations

from math import sqrt
from typing import Final

from mypy_extensions import i64

from ...kernel.state.bits import has_bit
from ...kernel.state.common import ALLEGIANCE, DISCOVERED, IMMUNITIES, RESISTANCES, VULNERABILITIES
from ...kernel.state.fight import Fight
from ...kernel.state.secrets import known_types
from ..context import context
from ..modifiers import DAMAGE_TAKEN, IMMUNITY, RESISTANCE, VULNERABILITY
from ..parts import NO_TYPE
from ..rolls import Sum, may_modify, types_of
from ..sheet import Sheet

DEFENCES: Final = 1 << DAMAGE_TAKEN | 1 << RESISTANCE | 1 << IMMUNITY | 1 << VULNERABILITY


def adjustment(fight: Fight, source: Sheet, target: Sheet, kind: i64, circumstances: i64) -> i64:
    """What its `damage_taken` modifiers add to damage of one type."""
    if not may_modify(fight, target, DAMAGE_TAKEN):
        return 0
    found = Sum(fight)
    found.gather(fight, target, DAMAGE_TAKEN, circumstances, source.index, kind)
    if context(fight).reductions_stack:
        return found.bonus.total
    return found.bonus.total - found.penalties + found.lowest


def is_reduced_together(fight: Fight, kind: i64) -> bool:
    return kind != NO_TYPE and has_bit(context(fight).reduced_together, kind)


def overcomes(source: Sheet, kind: i64) -> bool:
    """Whether its damage of this type ignores resistance."""
    for feature in source.on.overcomes_resistance.always:
        if feature.overcomes_resistance(kind):
            return True
    return False


def _is_tried(fight: Fight, judge: Sheet, target: Sheet, kind: i64) -> bool:
    """A side knows its own defences, and an enemy's against the types that have struck it."""
    if kind == NO_TYPE or target.side == fight.get(judge, ALLEGIANCE):
        return True
    return has_bit(fight.get(target, DISCOVERED), kind)


def expected_share(
    fight: Fight, judge: Sheet, target: Sheet, kind: i64, circumstances: i64 = 0
) -> float:
    """How much damage of a type gets through, as far as the side of `judge` knows."""
    if kind == NO_TYPE:
        return 1.0
    rules, viewer = context(fight), fight.get(judge, ALLEGIANCE)
    immune = known_types(fight, target, IMMUNITIES, viewer)
    resists = known_types(fight, target, RESISTANCES, viewer)
    weak = known_types(fight, target, VULNERABILITIES, viewer)
    if rules.modified & DEFENCES and _is_tried(fight, judge, target, kind):
        immune |= types_of(fight, target, IMMUNITY, circumstances)
        resists |= types_of(fight, target, RESISTANCE, circumstances)
        weak |= types_of(fight, target, VULNERABILITY, circumstances)
    if has_bit(immune, kind):
        return 0.0
    share = 0.5 if has_bit(resists, kind) and not overcomes(judge, kind) else 1.0
    return share * float(rules.vulnerable_halves) / 2.0 if has_bit(weak, kind) else share


class Estimate:
    """The mean of a wound's parts once `damage_taken` has applied, as far as `judge` knows."""

    def __init__(self, judge: Sheet, source: Sheet, target: Sheet, circumstances: i64) -> None:
        self.judge = judge
        self.source = source
        self.target = target
        self.circumstances = circumstances
        self.kinds: list[int] = []
        self.means: list[float] = []
        self.variances: list[float] = []

    def add(self, fight: Fight, kind: i64, mean: float, count: i64, sides: i64) -> None:
        """A part of that mean, which rolls `count` dice."""
        variance = abs(float(count)) * float(sides * sides - 1) / 12.0
        for place in range(len(self.kinds)):
            other: i64 = self.kinds[place]
            together = is_reduced_together(fight, kind) and is_reduced_together(fight, other)
            if other == kind or together:
                self.means[place] += mean
                self.variances[place] += variance
                return
        self.kinds.append(kind)
        self.means.append(mean)
        self.variances.append(variance)

    def total(self, fight: Fight) -> float:
        total, target = 0.0, self.target
        for place in range(len(self.kinds)):
            kind: i64 = self.kinds[place]
            mean = self.means[place]
            if _is_tried(fight, self.judge, target, kind):
                change = adjustment(fight, self.source, target, kind, self.circumstances)
                if change:
                    mean = _mean_above_zero(mean + float(change), self.variances[place])
            total += mean * expected_share(fight, self.judge, target, kind, self.circumstances)
        return max(0.0, total)


def _mean_above_zero(mean: float, variance: float) -> float:
    """A high roll gets past a reduction that stops the mean. The dice count as evenly spread."""
    spread = sqrt(3.0 * variance)
    if abs(mean) >= spread:
        return max(0.0, mean)
    return (mean + spread) * (mean + spread) / (4.0 * spread)
