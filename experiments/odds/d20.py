"""One attack in a d20 system, from each book. Of the engine, this uses only its notation."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from ...rules import InputError
from ...rules.kernel.dice import Dice
from ...rules.loading.systems import AttackRoll, system
from .distribution import Odds, cut_short

MAX_SPREAD = 8000  # between the least and the most that the dice can show
MAX_DICE = 400
_FACES = range(1, 21)


@dataclass(frozen=True)
class Attack:
    """`damage` is a sum whose first term holds the modifier; the later ones are bonus dice."""

    to_hit: int
    damage: tuple[Dice, ...]
    armour_class: int
    advantage: int = 0
    critical: tuple[int, int] | None = None  # the least face that threatens, and the multiplier
    confirm_bonus: int = 0
    reduction: int = 0  # damage reduction that it does not overcome, taken once off a hit

    def reaches(self, face: int, bonus: int = 0) -> bool:
        return face + self.to_hit + bonus >= self.armour_class


@dataclass(frozen=True)
class _Total:
    """A sum of dice: `ways[n]` counts the throws that give `least + n`."""

    least: int
    ways: list[int]

    def plus(self, dice: Dice, throws: int = 1) -> _Total:
        """Without their modifier. A running sum adds each die in one pass."""
        ways, padding = self.ways, [0] * dice.sides
        for _ in range(dice.count * throws):
            sums = list(accumulate(padding + ways + padding[1:]))
            ways = [high - low for low, high in zip(sums, sums[dice.sides :], strict=False)]
        return _Total(self.least + dice.count * throws, ways)

    def at_least(self, floor: int) -> _Total:
        below = max(0, floor - self.least) + 1
        return _Total(max(floor, self.least), [sum(self.ways[:below]), *self.ways[below:]])


def _damage(attack: Attack, floor: int, dice: int = 1, modifier: int = 1, extra: int = 1) -> _Total:
    """Each of the three parts is counted that many times.

    A penalty cannot take the weapon's part below `floor`, so it never eats into the bonus dice.
    """
    first, *others = attack.damage
    total = _Total(first.bonus * modifier, [1]).plus(first, dice).at_least(floor)
    for bonus_dice in others:
        total = total.plus(bonus_dice, extra)
    return _Total(total.least - attack.reduction, total.ways).at_least(0)


def _mixed(p_hit: Fraction, hit: _Total, p_crit: Fraction, crit: _Total) -> Odds:
    """`p_hit` includes the criticals."""
    pmf = {0: 1 - p_hit}
    for share, total in ((p_hit - p_crit, hit), (p_crit, crit)):
        each = share / sum(total.ways)
        for damage, ways in enumerate(total.ways, total.least):
            pmf[damage] = pmf.get(damage, 0) + each * ways
    mean = sum((damage * chance for damage, chance in pmf.items()), Fraction(0))
    return Odds(mean, 1 - p_hit, p_crit, *cut_short(sorted(pmf.items())))


def _chance(counts: Callable[[int], bool], advantage: int = 0) -> Fraction:
    """Of two d20 the higher counts, or the lower. Several advantages are no better than one."""
    keep = max if advantage > 0 else min
    kept = [keep(one, two) if advantage else one for one in _FACES for two in _FACES]
    return Fraction(sum(map(counts, kept)), len(kept))


def _odds(roll: AttackRoll, attack: Attack) -> Odds:
    least, times = attack.critical or (20, 2)

    def hits(d20: int, bonus: int = 0) -> bool:
        return d20 == 20 if roll.naturals and d20 in (1, 20) else attack.reaches(d20, bonus)

    p_hit, hit = _chance(hits, attack.advantage), _damage(attack, roll.least_damage)
    if roll.critical == "double_dice":  # it always hits
        p_hit = _chance(lambda d20: d20 >= least or hits(d20), attack.advantage)
        p_crit = _chance(lambda d20: d20 >= least, attack.advantage)
        return _mixed(p_hit, hit, p_crit, _damage(attack, roll.least_damage, dice=2, extra=2))
    if roll.critical == "confirmed":  # a threat must hit, then hit again; bonus dice count once
        p_threat = _chance(lambda d20: d20 >= least and hits(d20), attack.advantage)
        p_crit = p_threat * _chance(lambda d20: hits(d20, attack.confirm_bonus), attack.advantage)
        return _mixed(p_hit, hit, p_crit, _damage(attack, roll.least_damage, times, times))
    return _mixed(p_hit, hit, Fraction(0), hit)


def attack_odds(ruleset: str, attack: Attack) -> Odds:
    times = attack.critical[1] if attack.critical else 2
    spread = sum(dice.count * (dice.sides - 1) for dice in attack.damage)
    if times * sum(dice.count for dice in attack.damage) > MAX_DICE or times * spread > MAX_SPREAD:
        raise InputError(
            "too many dice for exact odds: a critical may roll {limit}, whose totals span "
            "up to {most:,}",
            limit=MAX_DICE,
            most=MAX_SPREAD,
        )
    roll = system(ruleset).odds
    if roll is None:
        raise system(ruleset).lacks("odds")
    if attack.advantage and not roll.advantage:
        raise InputError("{id} has no advantage; change the bonus to hit", id=ruleset)
    if roll.critical is None and (attack.critical or attack.confirm_bonus):
        raise InputError("{id} has no criticals", id=ruleset)
    if roll.critical == "double_dice" and times != 2:
        raise InputError(
            "{id} has no critical multiplier: a critical rolls the dice twice", id=ruleset
        )
    if roll.critical == "double_dice" and attack.confirm_bonus:
        raise InputError("{id} does not confirm criticals", id=ruleset)
    return _odds(roll, attack)
