"""Surprise, initiative and the budgets of a turn."""

from functools import partial

import pytest

from support.d20_table import D20Table, hero, monster

Table = partial(D20Table, ruleset="chroniques")
ROLLED = {"fixed_initiative": None}


def turns(table):
    return [event.actor for event in table.events("turn")]


def verbs(table):
    return {option.verb for option in table.decision.options}


def test_surprise_round_comes_before_any_initiative_and_only_one_side_acts():
    table = Table([hero(**ROLLED, initiative=9)], [monster(**ROLLED)], surprised="party")
    assert table.decision.actor == "Foe"
    assert table.events("note", "surprise_round")
    assert not table.events("check")
    table.skip(dice=[1, 6])
    assert (table.battle.round, table.decision.actor) == (2, "Hero")


def test_surprise_round_is_ordered_by_initiative_score():
    foes = [monster("Slow", **ROLLED), monster("Quick", (6, 6), **ROLLED, initiative=2)]
    assert Table([hero()], foes, surprised="party").decision.actor == "Quick"


@pytest.mark.parametrize("how", [{"surprised": True}, {"conditions": ["surpris"]}])
def test_surprised_loses_five_armour_class_until_the_round_ends(how):
    table = Table([hero()], [monster(ac=16, **how)])
    assert table.strike(6, 1) == 4  # 6 + 5 against 11
    table.next_round("Hero")
    assert table["Foe"].effects == ()
    assert table.strike(10) == 0  # 15 against 16


def test_surprised_makes_no_opportunity_attack():
    table = Table([hero()], [monster(surprised=True)])
    assert table.do("move", cell=(2, 5)).declined() == set()


def test_initiative_is_the_score_plus_a_d6_rolled_again_each_round():
    table = Table([hero(**ROLLED, initiative=3)], [monster(**ROLLED, initiative=5)], dice=[6, 3])
    rolls = table.events("check", "initiative")
    assert [(roll.sides, roll.amount) for roll in rolls] == [(6, 9), (6, 8)]
    table.skip().skip(dice=[2, 1]).skip()
    assert turns(table) == ["Hero", "Foe", "Foe", "Hero"]


@pytest.mark.parametrize(("by_team", "order"), [(False, "BCAD"), (True, "CABD")])
def test_team_turns_puts_every_player_before_any_enemy(by_team, order):
    party = [hero("A", (0, 0), **ROLLED), hero("C", (0, 1), **ROLLED)]
    foes = [monster("B", **ROLLED), monster("D", (9, 9), **ROLLED)]
    table = Table(party, foes, rulings={"team_turns": by_team}, dice=[3, 4, 6, 1])
    table.skip().skip().skip()
    assert "".join(turns(table)) == order


def armed_for_anything():
    shout = {"name": "Shout", "use": "action bonus", "effects": {"modifiers": {"ac": 1}}}
    ritual = {"name": "Ritual", "use": "limitée", "effects": {"modifiers": {"attack": 1}}}
    bow = {"name": "Bow", "to_hit": 0, "damage": "1d6 piercing", "range": "30 m"}
    return Table([hero(attacks=[bow], powers=[shout, ritual])], [monster(at=(20, 5))])


def only_the_shout_is_left(table):
    return [option.item or option.verb for option in table.decision.options] == ["pass", "Shout"]


def test_two_moves_leave_only_the_secondary_action():
    table = armed_for_anything().do("move", cell=(11, 5)).do("move", cell=(17, 5))
    assert table["Hero"].at == (17, 5)
    assert only_the_shout_is_left(table)
    assert table.events("note", "two_moves")


@pytest.mark.parametrize("moves_first", [True, False])
def test_action_and_move_come_in_either_order(moves_first):
    table = armed_for_anything()
    steps = [lambda: table.strike(1), lambda: table.do("move", cell=(6, 5))]
    steps[moves_first]()
    assert not table.offers("power", item="Ritual")
    steps[not moves_first]()
    assert only_the_shout_is_left(table)
    assert table.events("note", "action_and_move")


def test_limited_action_takes_both_the_action_and_the_move():
    table = armed_for_anything().do("power", item="Ritual")
    assert only_the_shout_is_left(table)
    assert table.events("note", "limited_action")


def test_secondary_action_is_taken_once_and_costs_nothing_else():
    table = armed_for_anything().do("power", item="Shout")
    assert not table.offers("power", item="Shout")
    assert table.offers("power", item="Ritual")
    assert table.events("note", "secondary_action")


def test_resources_allow_one_attack_a_turn_and_come_back_with_the_next():
    table = armed_for_anything()
    table.strike(1)
    assert table.last("pay", "resources").detail == "action"
    assert "attack" not in verbs(table)
    assert "attack" in verbs(table.next_round("Hero"))


def test_move_goes_as_far_as_the_speed_and_what_is_left_is_lost():
    table = Table([hero(speed="6 m")], [monster(at=(20, 5))])
    assert max(option.cell[0] for option in table.stage("move")) == 9
    table.do("move", cell=(6, 5))
    assert max(option.cell[0] for option in table.stage("move")) == 10


def test_stand_up_is_a_move_action():
    table = Table([hero(conditions=["à terre"])], [monster(at=(20, 5))]).do("stand_up")
    assert table["Hero"].effects == ()
    assert table.payers("move") == {"action"}


def test_prone_crawls_at_half_speed():
    table = Table([hero(conditions=["prone"])], [monster(at=(20, 5))])
    assert max(option.cell[0] for option in table.stage("move")) == 8
