"""Exact odds against arithmetic done on paper."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from estoc.experiments.odds.cardenveil import Attack, attack_odds, rulings_in_force, weapon_named
from estoc.experiments.odds.cardenveil_defence import (
    EVERY_TYPE,
    Defender,
    bundled_sheet,
    defender_of,
)
from estoc.experiments.odds.distribution import CUT
from estoc.rules.cardenveil.attacks.armoury import WEAPONS
from estoc.rules.cardenveil.attacks.damage_types import PIERCING, SLASHING

UNDEFENDED = Defender()
RESISTANT = Defender(resistances=EVERY_TYPE)


def odds(weapon, mod=3, against=UNDEFENDED, rulings=(), **choices):
    attack = Attack(weapon_named(weapon), mod, **choices)
    return attack_odds(attack, against, rulings_in_force(dict(rulings)))


def quarters(*damages):
    return {damage: Fraction(damages.count(damage), 4) for damage in damages}


@pytest.mark.parametrize(
    ("weapon", "mean"),
    [
        ("dague", Fraction(19, 3)),
        ("rapière", Fraction(113, 14)),
        ("espadon", Fraction(322, 33)),
        ("grande hache", Fraction(683, 66)),
    ],
)
def test_known_answers(weapon, mean):
    assert odds(weapon).mean == mean


def test_brute_never_crits():
    club = odds("club", bonus=1)
    assert club.pmf == quarters(0, 6, 7, 8)
    assert (club.p_miss, club.p_crit, club.tail) == (Fraction(1, 4), 0, 0)


def test_an_advantage_keeps_the_best_of_three_and_a_disadvantage_the_worst():
    assert odds("club", advantage=1).pmf == {
        0: Fraction(1, 64),
        5: Fraction(7, 64),
        6: Fraction(19, 64),
        7: Fraction(37, 64),
    }
    assert odds("club", advantage=-1).pmf == {
        0: Fraction(37, 64),
        5: Fraction(19, 64),
        6: Fraction(7, 64),
        7: Fraction(1, 64),
    }


def test_a_critical_explodes_and_its_reroll_never_misses():
    pmf = odds("quarterstaff", mod=0).pmf
    assert [pmf.get(damage, 0) for damage in (5, 6, 7, 12, 13)] == [
        Fraction(1, 6),
        0,
        Fraction(1, 36),
        0,
        Fraction(1, 216),
    ]


def test_without_explosion_a_critical_adds_one_die():
    dagger = odds("dagger", rulings={"critical_explodes": "off"})
    assert dagger.pmf == quarters(0, 5, 6) | dict.fromkeys(range(11, 15), Fraction(1, 16))


def test_finesse_adds_agility_for_each_net_advantage():
    plain = odds("rapier", advantage=2, rulings={"finesse_advantage_bonus": False})
    assert odds("rapier", advantage=2).mean - plain.mean == 6 * (1 - Fraction(1, 8**5))
    assert odds("rapier", advantage=-1).pmf[5] == Fraction(7**3 - 6**3, 8**3)


def test_brutality_adds_two_dice_and_goes_on_only_on_a_pair():
    pmf = odds("handaxe", mod=0).pmf
    assert 8 not in pmf  # 6, then the pair 1-1, which goes on
    assert pmf[9] == Fraction(1, 6) * Fraction(2, 36)  # 6, then 1-2
    assert pmf[11] == Fraction(1, 6) * (
        Fraction(4, 36) + Fraction(1, 36) * Fraction(2, 36)
    )  # 1-4 or 2-3; or 1-1 and 1-2


def test_a_versatile_weapon_rolls_a_d10_in_two_hands():
    # Faces 2 to 10 with their modifier, and one time in ten an exploding d10 worth 55/9.
    assert odds("longsword", two_hands=True).mean == Fraction(54 + 27, 10) + Fraction(55, 90)


def test_twin_strike():
    strike = odds("twinblade", twin_strike=True)
    assert (strike.p_miss, strike.p_crit) == (Fraction(1, 64), Fraction(7, 64))
    # 2d8 + 6, less the 8 of a double 1, and an exploding d8 worth 36/7 on the other pairs.
    assert strike.mean == 15 - Fraction(8, 64) + Fraction(7, 64) * Fraction(36, 7)
    assert odds("twinblade", twin_strike=True, advantage=1).p_miss == Fraction(1, 8**4)


def test_a_held_advantage_goes_to_the_first_reroll_alone():
    held = odds("quarterstaff", mod=0, advantage=1, hold=1)
    assert (held.p_miss, held.p_crit) == (Fraction(1, 6), Fraction(1, 6))
    assert held.pmf[7] == Fraction(1, 6) * Fraction(1, 216)
    assert held.pmf[13] == Fraction(1, 6) * Fraction(91, 216) * Fraction(1, 6)


def test_low_agility_raises_the_miss_threshold_and_a_miss_beats_a_critical():
    assert odds("longsword", mod=-2).p_miss == Fraction(3, 8)
    hopeless = odds("dagger", mod=-3)
    assert (hopeless.pmf, hopeless.mean, hopeless.p_crit) == ({0: 1}, 0, 0)


def test_a_hit_never_deals_negative_damage_and_is_no_miss():
    feeble = odds("club", mod=0, bonus=-3)
    assert (feeble.pmf, feeble.mean, feeble.p_miss) == (
        quarters(0, 0, 0, 1),
        Fraction(1, 4),
        Fraction(1, 4),
    )


@pytest.mark.parametrize(
    ("defender", "damages"),
    [
        (Defender(armour=3), (3, 3, 4)),
        (Defender(parry=6), (0, 0, 1)),
        (Defender(parry=2, armour=9), (2, 2, 3)),
        (RESISTANT, (2, 3, 3)),
        (Defender(1, 1, EVERY_TYPE, EVERY_TYPE), (2, 4, 4)),
        (Defender(immunities=EVERY_TYPE), (0, 0, 0)),
    ],
)
def test_defences_apply_in_order_to_hits_of_5_6_and_7(defender, damages):
    result = odds("fist weapons", against=defender)
    assert (result.pmf, result.mean) == (quarters(0, *damages), Fraction(sum(damages), 4))


@pytest.mark.parametrize("weapon", ["club", "hand crossbow"])
def test_impact_and_perforant_ignore_armour_and_halve_parade(weapon):
    assert odds(weapon, against=Defender(armour=3, parry=5)).pmf == quarters(0, 3, 4, 5)


def test_nothing_resists_arcane_damage():
    assert odds("focus", against=RESISTANT).pmf == quarters(0, 5, 6, 7)


@pytest.mark.parametrize("resisted", [SLASHING, PIERCING])
def test_garde_picks_the_better_damage_type(resisted):
    assert odds("dagger", against=Defender(resistances=frozenset([resisted]))).mean == Fraction(
        19, 3
    )


def test_the_mean_past_a_resistance_is_exact():
    # Rounding down loses a half on odd totals: 3 or 5, or a 6 and then an odd roll (3 in 5).
    assert (
        odds("quarterstaff", 0, RESISTANT).mean
        == (Fraction(121, 30) - Fraction(1, 3) - Fraction(1, 10)) / 2
    )


def test_a_creature_parries_by_the_rulings():
    skeleton = bundled_sheet("Skeleton")  # Force and Agilité 12, with a d6 sword that has Garde

    def parry(**rulings):
        return defender_of(skeleton, rulings_in_force(rulings)).parry

    assert (parry(), parry(parry_divisor=3), parry(parry_divisor=1)) == (4, 4, 7)
    assert parry(garde_sums_modifiers=True) == 5


TYPES = st.sampled_from([frozenset(), EVERY_TYPE])


@settings(derandomize=True, deadline=None, max_examples=120)
@given(
    st.builds(
        Attack,
        weapon=st.sampled_from(list(WEAPONS.values())),
        mod=st.integers(-5, 10),
        bonus=st.integers(-20, 20),
        advantage=st.integers(-3, 4),
        hold=st.integers(0, 3),
        two_hands=st.booleans(),
        twin_strike=st.booleans(),
    ),
    st.builds(Defender, st.integers(0, 20), st.integers(0, 20), TYPES, TYPES),
    st.booleans(),
)
def test_the_closed_form_mean_is_that_of_the_listed_damage(attack, defender, explodes):
    rulings = rulings_in_force({"critical_explodes": explodes})
    result = attack_odds(attack.within_its_means(), defender, rulings)
    assert 0 <= result.tail < CUT
    assert list(result.pmf) == sorted(result.pmf)
    assert min(result.pmf) >= 0
    beyond = result.mean - sum(damage * chance for damage, chance in result.pmf.items())
    last = max(result.pmf)
    assert result.tail * last <= beyond <= result.tail * (last + 200)
