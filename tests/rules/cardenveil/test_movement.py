"""Movement, Ruée and standing up [1-2, 5, 23]."""

import pytest

from support.duels import farthest_move, hero_turn, lasting


def runner(**keys):
    """Hero at the west edge, with Foe out of the way."""
    return hero_turn(at=(0, 0), foe={"at": (23, 15)}, **keys)


@pytest.mark.parametrize(("agility", "cells"), [(0, 5), (10, 10), (13, 12), (14, 12), (20, 15)])
def test_move_covers_five_plus_half_agility_rounded_up(agility, cells):
    assert farthest_move(runner(stats={"agility": agility})) == cells


def test_move_counts_a_diagonal_as_one_cell():
    table = runner().do("move", cell=(7, 7))
    assert table.field("Hero", "moved") == 7


def test_move_splits_into_two_uses_of_one_distance():
    table = runner().do("move", cell=(4, 0))
    assert farthest_move(table) == 10 - 4
    assert farthest_move(table.do("move", cell=(5, 0))) == 0
    assert farthest_move(table.next_round("Hero")) == 10


def test_boots_add_to_speed():
    assert farthest_move(runner(gear={"boots": {"speed": 2}})) == 10 + 2


@pytest.mark.parametrize(("agility", "cells"), [(10, 10 + 5), (12, 11 + 5)])
def test_dash_adds_half_the_distance(agility, cells):
    assert farthest_move(runner(stats={"agility": agility}).bonus("dash")) == cells


def test_dash_gives_a_third_use_and_no_fourth():
    table = runner().do("move", cell=(4, 0)).do("move", cell=(10, 0)).bonus("dash")
    assert farthest_move(table) == 5
    assert farthest_move(table.do("move", cell=(11, 0))) == 0


def test_dash_lasts_one_round_and_is_taken_once():
    table = runner().bonus("dash")
    assert not table.offers("dash")
    assert farthest_move(table.next_round("Hero")) == 10


def test_dash_is_not_offered_to_a_creature_that_cannot_move():
    assert not runner(conditions=lasting("immobilised")).offers("dash")


def test_stand_up_costs_the_bonus_action_and_half_the_movement():
    table = runner(conditions=["prone"])
    assert farthest_move(table) == 0
    table.bonus("stand_up")
    assert table["Hero"].effects == ()
    assert table.field("Hero", "bonus_actions") == 0
    assert farthest_move(table) == 5


def test_stand_up_leaves_both_uses_of_movement():
    table = runner(conditions=["prone"]).bonus("stand_up").do("move", cell=(2, 0))
    assert farthest_move(table) == 5 - 2


@pytest.mark.parametrize("conditions", [[], ["prone", *lasting("immobilised")]], ids=["up", "held"])
def test_stand_up_is_not_offered(conditions):
    assert not runner(conditions=conditions).offers("stand_up")
