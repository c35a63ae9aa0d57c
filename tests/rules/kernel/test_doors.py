import pickle

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, InputError, load_scenario
from estoc.rules.loading.library import RULESETS
from support.d20_table import D20Table, hero, monster
from support.doors import DOOR, is_closed, rooms

FIGHTERS = {
    "cardenveil": "bandit",
    "srd52": "berserker",
    "srd35": "orc",
    "chroniques": "zealot",
}


def across(drawing=None, **scenario):
    return D20Table([hero(at=(2, 1))], [monster(at=(4, 1))], map=drawing or rooms(), **scenario)


@pytest.mark.parametrize("agent", ["brute", "tactician"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_agents_open_the_door_between_them_and_fight(ruleset, agent):
    fighter = {"from": FIGHTERS[ruleset]}
    sides = {
        "party": [fighter | {"name": "West", "at": [0, 0]}],
        "foes": [fighter | {"name": "East", "at": [6, 2]}],
    }
    battle = Battle(
        load_scenario({"ruleset": ruleset, "map": rooms(), "sides": sides}), events=True
    )
    battle.play(dict.fromkeys(sides, make_agent(agent, 1)))
    assert [event.detail for event in battle.events if event.kind == "door"] == ["open"]
    assert battle.end_reason == "defeat"


def test_a_closed_door_blocks_movement_and_sight():
    table = across()
    assert not table.offers("attack")
    assert max(option.cell[0] for option in table.stage("move")) == 2
    table.do("open_door")
    assert DOOR in {option.cell for option in table.stage("move")}
    assert table.battle.in_sight(*table.battle.creatures)


def test_copies_of_a_battle_keep_their_own_doors():
    table = across()
    before = table.battle.clone()
    table.do("open_door")
    copies = [table.battle.clone(), table.battle.fork(1), pickle.loads(pickle.dumps(table.battle))]
    assert [is_closed(copy) for copy in copies] == [False] * 3
    assert is_closed(before)
    assert is_closed(Battle(table.battle.scenario))


def test_door_cells_that_touch_are_one_door():
    table = across("...+...\n...+...\n...#...\n...+...").do("open_door")
    assert set(table.last("door").cells) == {(3, 0), (3, 1)}
    assert [is_closed(table.battle, (3, y)) for y in (0, 1, 3)] == [False, False, True]


def test_a_door_does_not_close_on_a_creature():
    table = D20Table([hero(at=(2, 1))], [monster(at=DOOR)], map=rooms("/"))
    assert not table.offers("close_door")


def test_a_reinforcement_whose_doorway_has_been_closed_arrives_beside_it():
    foes = [monster(at=(6, 1)), monster("Late", at=DOOR, arrives=2)]
    table = D20Table([hero(at=(2, 1))], foes, map=rooms("/")).do("close_door").next_round("Hero")
    assert table["Late"].at == (4, 1)


def test_bad_doors_are_refused():
    with pytest.raises(InputError, match="inside a closed door"):
        D20Table([hero(at=DOOR)], [monster(at=(4, 1))], map=rooms())
    with pytest.raises(InputError, match="there is no door here"):
        across(terrain=[{"at": [0, 0], "stuck": True}])
    with pytest.raises(InputError, match="limit of 1,000 doors"):
        across("\n".join(["." * 100] * 3 + ["+/" * 50, "." * 100] * 11))
