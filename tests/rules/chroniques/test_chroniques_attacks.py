"""The attack roll, damage types, non-lethal damage and defeat."""

from functools import partial

import pytest

from support.d20_table import D20Table, hero, monster

Table = partial(D20Table, ruleset="chroniques")
STATS = {"FOR": 16, "DEX": 14, "INT": 18}
SAP = {"name": "Sap", "to_hit": 5, "damage": "1d8 non létal"}
MEND = {"name": "Mend", "target": "ally", "effects": {"heal": 3}}


def wielding(damage, foe=None, **weapon):
    attack = {"name": "Weapon", "damage": damage} | weapon
    return Table([hero(stats=STATS, attacks=[attack])], [monster(**foe or {})])


@pytest.mark.parametrize(("dice", "dealt"), [((12, 4), 7), ((11,), 0)])
def test_armour_class_is_hit_by_a_total_that_equals_it(dice, dealt):
    assert wielding("1d8 tranchant", {"ac": 15}).strike(*dice) == dealt


@pytest.mark.parametrize(
    ("weapon", "modifier"),
    [({}, 3), ({"range": "9 m"}, 2), ({"ability": "DEX"}, 2), ({"ability": "INT"}, 4)],
)
def test_base_bonus_is_the_weapon_s_characteristic_on_both_rolls(weapon, modifier):
    table = wielding("1d8 tranchant", **weapon)
    assert table.strike(10, 5) == 5 + modifier
    assert table.last("attack").amount == 10 + modifier


def test_attack_has_no_critical_and_no_automatic_hit_or_miss():
    assert wielding("1d8 tranchant").strike(20, 8) == 11
    assert wielding("1d8 tranchant", {"ac": 24}).strike(20) == 0
    assert wielding("1d8 tranchant", {"ac": 4}).strike(1, 1) == 4


@pytest.mark.parametrize(
    "kind", ["bludgeoning", "slashing", "piercing", "nonlethal", "magical", "elemental"]
)
def test_each_damage_type_meets_only_its_own_defence(kind):
    table = wielding(f"1d8 {kind}", {"resistances": [kind]})
    assert table.strike(15, 5) == 4
    assert table.last("damage").rule == kind
    other = "magical" if kind == "elemental" else "elemental"
    assert wielding(f"1d8 {kind}", {"resistances": [other]}).strike(15, 5) == 8


@pytest.mark.parametrize(("die", "dealt"), [(4, 3), (5, 4)])
def test_resistance_halves_rounding_down(die, dealt):
    assert wielding("1d8 perçant", {"resistances": ["perçant"]}).strike(15, die) == dealt


def test_immunity_stops_all_damage_of_its_type():
    table = wielding("1d8 tranchant + 1d4 magique", {"immunities": ["tranchant"]})
    assert table.strike(15, 8, 2) == 2


@pytest.mark.parametrize(("choice", "dealt"), [(0, 4), (1, 8)])
def test_damage_choice_is_the_attacker_s_before_the_roll(choice, dealt):
    table = wielding("1d8 tranchant ou perçant", {"resistances": ["tranchant"]})
    table.battle.choose(table.decision.options.index(table.offers("attack")[0]))
    assert (table.decision.actor, len(table.decision.options)) == ("Hero", 2)
    for answer in (choice, 14, 4):  # then a 15 and a 5
        table.battle.choose(answer)
    assert table["Foe"].hp == 200 - dealt
    assert ("damage_choice", 0) in table.last("damage").modifiers


@pytest.mark.parametrize(
    "weapon", [{"damage": "1d8 non létaux"}, {"damage": "1d8 contondant", "nonlethal": True}]
)
def test_nonlethal_fills_a_gauge_and_takes_no_hit_points(weapon):
    table = wielding(**weapon)
    table.strike(15, 4)
    assert (table["Foe"].hp, table.field("Foe", "nonlethal_damage")) == (200, 7)


def test_nonlethal_and_lethal_parts_of_one_blow_stay_apart():
    table = wielding("1d8 non létal + 1d4 élémentaire")
    table.strike(15, 4, 2)
    assert (table["Foe"].hp, table.field("Foe", "nonlethal_damage")) == (198, 7)


def brawl(attacks=(SAP,), **scenario):
    """Three foes, so that one can fall without a test of morale."""
    foes = [monster(hp=20, current_hp=8), monster("B", (20, 1)), monster("C", (20, 2))]
    return Table([hero(attacks=list(attacks))], foes, **scenario)


@pytest.mark.parametrize(("dice", "status"), [((15, 7), "standing"), ((15, 8, 3), "down")])
def test_unconscious_once_the_gauge_reaches_the_current_hit_points(dice, status):
    table = brawl()
    table.strike(*dice)
    assert (table["Foe"].status, table["Foe"].hp) == (status, 8)


def test_unconscious_when_a_wound_brings_the_hit_points_down_to_the_gauge():
    table = brawl([SAP, {"name": "Claw", "to_hit": 5, "damage": "1d8 slashing", "natural": True}])
    table.strike(15, 5, item="Sap")
    table.next_round("Hero").strike(15, 3, 1, item="Claw")
    assert table.last("status").rule == "unconscious"


def round_of_waking(minutes, **scenario):
    table = brawl(**scenario)
    table.strike(15, 8, minutes)
    table.until("Foe")
    assert (table["Foe"].effects, table.field("Foe", "nonlethal_damage")) == (("prone",), 0)
    return table.last("status", "waking").round


def test_waking_comes_after_1d6_minutes():
    assert round_of_waking(2) == 1 + 2 * 10


def test_rounds_per_minute_sets_how_long_that_is():
    assert round_of_waking(2, rulings={"rounds_per_minute": 3}) == 1 + 2 * 3


def test_unconscious_side_loses():
    table = Table([hero(attacks=[SAP])], [monster(hp=8)])
    table.strike(15, 8, 1)
    assert table.battle.winner == "party"


def test_defeated_at_zero_hit_points():
    table = Table([hero()], [monster(hp=7)])
    table.strike(15, 4)
    assert (table.last("status").rule, table.battle.winner) == ("defeated", "party")


def rescue(attack, *dice):
    party = [hero(hp=8, fixed_initiative=1), hero("Healer", (4, 5), powers=[MEND])]
    table = Table(party, [monster(attacks=[attack], fixed_initiative=30)])
    table.strike(*dice)
    return table


def test_defeated_character_is_no_target_and_healing_brings_it_back():
    table = rescue(SAP | {"damage": "1d8 slashing"}, 15, 8).next_round("Foe")
    assert table["Hero"].status == "down"
    assert not table.offers("attack")
    table.until("Healer").do("power", target="Hero")
    assert (table["Hero"].status, table["Hero"].hp) == ("standing", 3)


def test_healing_lowers_the_gauge_but_wakes_nobody_early():
    table = rescue(SAP, 15, 8, 1).until("Healer").do("power", target="Hero")
    assert (table["Hero"].status, table.field("Hero", "nonlethal_damage")) == ("down", 5)
