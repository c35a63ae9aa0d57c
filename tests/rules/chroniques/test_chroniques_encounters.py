"""What Chroniques keeps of the shared rules: powers, hazards and objectives."""

from functools import partial

import pytest

from support.d20_table import D20Table, hero, monster

Table = partial(D20Table, ruleset="chroniques")
ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]


def using(power, *foes):
    return Table([hero(powers=[power])], list(foes) or [monster()])


def test_power_is_a_main_action_by_default():
    table = using({"name": "Bolt", "effects": {"damage": "1d6 magique"}})
    assert table.strike(4, verb="power") == 4
    assert not table.offers("attack")


@pytest.mark.parametrize("save", [f"{ability}_save" for ability in ABILITIES])
def test_each_save_adds_its_own_characteristic(save):
    ability = save.removesuffix("_save")
    power = {"name": "Hex", "save": ability, "dc": 15, "effects": {"damage": "3 magical"}}
    for die, dealt in ((11, 0), (10, 3)):
        assert using(power, monster(stats={ability: 18})).strike(die, verb="power") == dealt


def test_saved_against_a_bomb_halves_it():
    table = using("fire bomb", monster(at=(9, 5)))
    assert table.strike(12, 4, 3, verb="power", cell=(9, 5)) == 3


@pytest.mark.parametrize(
    ("area", "cell"), [("sphere", (8, 5)), ("cone", (6, 5)), ("emanation", None)]
)
def test_each_area_reaches_as_far_as_its_size(area, cell):
    power = {"name": "Blast", "area": f"{area} 3 m", "effects": {"damage": "3 elemental"}}
    power |= {"range": "9 m"} if area == "sphere" else {}
    table = using(power, monster(at=(7, 5)), monster("Far", (11, 5)))
    table.do("power", **({"cell": cell} if area == "sphere" else {}))
    assert (table["Foe"].hp, table["Far"].hp, table["Hero"].hp) == (197, 200, 50)


def test_boon_of_a_shouted_order_helps_one_attack():
    table = using("shouted order").do("power", target="Hero")
    assert table["Hero"].effects == ("boon",)
    assert table.strike(3, 1) == 4  # 3 + 5 + 2 against 10
    assert table["Hero"].effects == ()


def test_bane_lowers_armour_class():
    power = {"name": "Hex", "use": "bonus", "target": "enemy", "effects": {"modifiers": {"ac": -2}}}
    table = using(power).do("power")
    assert table["Foe"].effects == ("bane",)
    assert table.strike(3, 1) == 4


def test_forced_movement_provokes_nobody():
    table = using({"name": "Shove", "target": "enemy", "effects": {"push": "3 m"}}).do("power")
    assert (table.declined(), table["Foe"].at) == (set(), (8, 5))


@pytest.mark.parametrize(("die", "back"), [(4, False), (5, True)])
def test_recharge_is_rolled_as_the_turn_starts(die, back):
    table = using({"name": "Bolt", "recharge": 5, "effects": {"damage": "1 magical"}}).do("power")
    assert bool(table.next_round("Hero", dice=[die]).offers("power")) == back


def test_hazard_strikes_as_its_round_starts():
    trap = {"name": "Pit", "at": [5, 5], "at_round": 2, "effects": {"damage": "4 piercing"}}
    table = Table([hero()], [monster()], hazards=[trap])
    assert table["Hero"].hp == 50
    assert table.next_round("Hero")["Hero"].hp == 46


def test_reinforcement_rolls_initiative_with_the_others():
    late = monster("Late", (9, 9), arrives=2, fixed_initiative=None, initiative=15)
    table = Table([hero()], [monster(), late]).skip().skip(dice=[6])
    assert (table.battle.round, table.decision.actor) == (2, "Late")


def test_surrender_ends_the_fight():
    table = Table([hero()], [monster(surrenders_at=196)])
    table.strike(15, 1)
    assert (table.skip()["Foe"].status, table.battle.winner) == ("surrendered", "party")


def test_survive():
    table = Table([hero()], [monster()], objectives=[{"survive": 1}])
    assert table.skip().skip().battle.winner == "party"


def test_reach_place():
    table = Table([hero()], [monster(at=(9, 9))], objectives=[{"reach": [2, 5]}])
    assert table.do("move", cell=(2, 5)).battle.winner == "party"


def test_protect():
    table = Table([hero(hp=4), hero("B", (0, 0))], [monster()], objectives=[{"protect": "Hero"}])
    table.until("Foe").strike(15, 1)
    assert table.battle.winner == "foes"


def test_fell():
    foes = [monster(hp=4), monster("B", (9, 9), count=2)]
    table = Table([hero()], foes, objectives=[{"fell": "Foe"}])
    table.strike(15, 1)
    assert table.battle.winner == "party"
