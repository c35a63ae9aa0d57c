"""Damage of several types is one hit."""

import pytest

from support.powers import cast, harm, has, knowing, next_turn, power, scene, strike
from support.table import hero

FIRE, ICE, ATTACK = {"damage": "7 fire"}, {"damage": "5 ice"}, {"attack": "weapon"}
WARD = power({"extra_reactions": 1}, name="Ward", concentration=True)


def logged(table, kind, rule=None):
    return [each for each in table.battle.events if each.kind == kind and rule in (None, each.rule)]


@pytest.mark.parametrize(
    ("effects", "dice"),
    [([FIRE, ICE], []), ([ATTACK, FIRE, ICE], [4]), ([FIRE, ATTACK, ICE], [4])],
)
def test_a_player_who_falls_to_it_gains_one_fatigue(effects, dice):
    table = scene({"hp": 2}, knowing(power(*effects)), allies=[hero("Ally", (1, 1))], first="Foe")
    cast(table, *dice, target="Hero")
    assert [each.amount for each in logged(table, "note", "fatigue")] == [1]


def test_a_zone_is_one_hit():
    zone = power({"zone": {"effects": [FIRE, ICE]}, "turns": 3}, area="aura 2 m")
    table = scene({"hp": 2}, knowing(zone), allies=[hero("Ally", (1, 1))], first="Foe")
    cast(table).skip(dice=[1]).until("Foe")  # the die is for waking
    assert [each.amount for each in logged(table, "note", "fatigue")] == [1]


def test_damage_to_its_own_user_is_one_hit():
    burn = power(FIRE | {"on_self": True}, ICE | {"on_self": True})
    table = cast(scene(knowing(burn, hp=2), allies=[hero("Ally", (1, 1))]))
    assert [each.amount for each in logged(table, "note", "fatigue")] == [1]


def test_concentration_is_checked_once_against_half_of_the_total():
    blast = power({"damage": "14 fire"}, {"damage": "16 ice"})
    table = cast(scene(knowing(blast), knowing(WARD), first="Foe"))
    cast(next_turn(table, "Hero"), 15)
    assert [each.against for each in logged(table, "check")] == [15]
    assert has(table, "Foe", "concentration")


@pytest.mark.parametrize(("detail", "damage"), [("accentuate", 7 + 3), ("attenuate", 7 - 3)])
def test_harmonisation_moves_the_total_once(detail, damage):
    blast = power({"damage": "2 fire"}, ICE)
    table = scene({"stats": {"spirit": 16}}, knowing(blast), first="Foe").do("ability")
    assert harm(table.react("harmonisation", detail=detail).settle(), "Hero") == damage


def test_a_save_halves_the_total():
    assert harm(cast(scene(knowing(power(FIRE, ICE, save="acrobatics", half=True))), 20)) == 6


def test_each_type_meets_its_own_resistance_once():
    table = scene(knowing(power(FIRE, ICE, FIRE)), {"resistances": ["fire"]})
    assert harm(cast(table)) == 14 // 2 + 5


def test_its_types_do_not_interact_with_each_other():
    both = power({"damage": "1d6 water"}, {"damage": "1d6 lightning"})
    assert harm(cast(scene(knowing(both)), 2, 3)) == 5


def test_fatigue_lowers_one_roll():
    both = power(FIRE, {"damage": "1d6 radiant"}, {"damage": "1d6 arcane"})
    assert harm(cast(scene(knowing(both, fatigue=2)), 5, 4)) == 7 + 5 + 4 - 2


def test_fatigue_lowers_an_enchanted_attack_once():
    table = cast(
        scene(knowing(power({"enchant": "1d6 fire"}, use="bonus"), fatigue=1)),
        verb="quick_ability",
        payer="bonus_action",
    )
    assert harm(strike(table, 5, 4)) == 5 + 4 - 1


@pytest.mark.parametrize(
    ("effects", "die", "damage"),
    [
        ([ATTACK, FIRE], 3, 3 + 7 - 4),
        ([ATTACK, FIRE], 1, 0),
        ([FIRE, ATTACK], 3, 3 - 1 + 7),
        ([FIRE, ATTACK], 1, 7),
    ],
)
def test_armour_meets_what_follows_the_attack(effects, die, damage):
    assert harm(cast(scene(knowing(power(*effects)), {"armour": 4}), die)) == damage


def test_one_parade_meets_the_whole_hit():
    table = scene(knowing(power(ATTACK, FIRE))).do("ability", dice=[2])
    assert harm(table.react("parry").settle()) == 2 + 7 - 4


def test_its_own_second_type_does_not_wake_a_sleeper():
    table = cast(scene(knowing(power(FIRE, {"inflict": "asleep"}, ICE))))
    assert harm(table) == 12
    assert has(table, "Foe", "asleep")
