"""Exact odds against damage reduction."""

from fractions import Fraction

from estoc.experiments.odds.d20 import Attack, attack_odds
from estoc.rules.kernel.dice import Dice


def test_damage_reduction_comes_once_off_a_hit_even_a_critical_one():
    odds = attack_odds("srd35", Attack(30, (Dice(1, 8, 3),), 10, reduction=10))
    critical, faces = Fraction(1, 20) * Fraction(19, 20), range(1, 9)
    doubled = Fraction(sum(max(0, a + b + 6 - 10) for a in faces for b in faces), 64)
    assert odds.mean == (Fraction(19, 20) - critical) / 8 + critical * doubled
