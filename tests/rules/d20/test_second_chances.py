"""Changing a d20 test once it has been seen. The sword hits armour class 10 on a 5."""

import pytest

from estoc.agents import make_agent
from estoc.rules import InputError
from support.d20_table import D20Table, hero, monster

HEX = {"name": "Hex", "range": 60, "save": "wis", "dc": 15, "effects": {"inflict": "paralyzed"}}


def luck(effects, when="failing", **more):
    return {"name": "Luck", "when": when, "cost": {"uses": 1}, "effects": effects} | more


def lucky(effects, **sheet):
    return D20Table([hero(powers=[luck(effects)], **sheet)], [monster(powers=[HEX])])


@pytest.mark.parametrize(
    ("effects", "first", "then", "damage"),
    [
        ({"sway": "1d4"}, 2, [3, 6], 9),
        ({"sway": "1d4"}, 2, [2], 0),
        ({"reroll": True}, 2, [5, 6], 9),
        ({"reroll": "advantage"}, 2, [1, 5, 6], 9),
        ({"face": 20}, 1, [6, 6], 15),
        ("overturn", 1, [6], 9),
    ],
)
def test_a_miss_is_changed(effects, first, then, damage):
    table = lucky(effects).do("attack", dice=[first])
    assert table.decision.trigger == "tested"
    table.do("power", dice=then).settle()
    assert table["Foe"].damage_taken == damage


@pytest.mark.parametrize(
    ("effects", "face"),
    [({"sway": 2}, 2), ({"sway": "2d6"}, 1), ({"sway": "1d4", "rolls": "save"}, 4)],
)
def test_nobody_is_asked_about_what_cannot_turn(effects, face):
    assert lucky(effects).do("attack", dice=[face]).declined() == set()


def test_one_die_of_two_is_rerolled():
    hindered = {"modifiers": {"attack": "disadvantage"}}
    assert lucky({"reroll": "die"}, **hindered).do("attack", dice=[2, 3]).declined() == set()
    table = lucky({"reroll": "die"}, **hindered).do("attack", dice=[2, 9])
    table.do("power", dice=[20, 1]).settle()
    assert (table.last("attack").kept, table["Foe"].damage_taken) == (9, 4)


def test_a_refund_keeps_the_use_unless_the_result_turns():
    table = lucky({"sway": "1d4", "refund": True}).do("attack", dice=[2]).do("power", dice=[1])
    assert table.field("Hero", "used:Luck") == 0
    assert table.decision.kind == "turn"


def test_a_save_is_changed_even_by_one_that_cannot_act():
    table = lucky({"sway": "1d6"}, conditions=["stunned"]).until("Foe")
    table.do("power", item="Hex", dice=[10]).do("power", item="Luck", dice=[5])
    assert table.last("check").success
    assert "paralyzed" not in table["Hero"].effects


def test_a_death_save_is_changed():
    party = [hero(powers=[luck({"sway": "1d6", "rolls": "save"})], current_hp=0), hero("B", (1, 1))]
    table = D20Table(party, [monster()], dice=[8]).do("power", dice=[2])
    assert table.last("check", "death_save").success


@pytest.mark.parametrize(("at", "asked"), [((7, 5), True), ((9, 5), False)])
def test_a_success_is_spoiled_within_range_and_may_be_saved_again(at, asked):
    jinx = luck({"sway": "1d6"}, "enemy_succeeds", range="10 ft", name="Jinx")
    foes = [monster(), monster("Hag", at, powers=[jinx])]
    table = D20Table([hero(powers=[luck({"sway": "1d4"})])], foes).do(
        "attack", dice=[6, 1][: 2 - asked]
    )
    assert (table.decision.actor == "Hag") == asked
    if asked:
        table.do("power", dice=[3]).do("power", item="Luck", dice=[2, 1])
        assert dict(table.last("attack").modifiers) == {"base_bonus": 5, "Jinx": -3, "Luck": 2}
    assert table["Foe"].damage_taken == 4


def test_an_ally_helps_and_the_tactician_sees_the_point():
    friend = hero("B", (4, 5), fixed_initiative=1, powers=[luck({"sway": "2d4"}, "ally_fails")])
    table = D20Table([hero(), friend], [monster()]).do("attack", dice=[2])
    assert table.decision.actor == "B"
    assert make_agent("tactician").choose(table.battle) == 1


def test_a_change_needs_its_moment():
    with pytest.raises(InputError, match="a roll is changed by choice"):
        D20Table([hero(powers=[luck({"sway": 1}, "hit")])], [monster()])
