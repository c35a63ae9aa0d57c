"""Arrivals, departures, and the ways in which a fight ends."""

import pytest

from support.powers import (
    apart,
    cast,
    destinations,
    harm,
    has,
    knowing,
    next_turn,
    power,
    scene,
    strike,
    verbs,
)
from support.table import hero, npc

EXIT = [{"at": [12, 5], "exit": True}]
OTHERS = [npc("Other", (20, 12))]
WOLF = {"name": "Wolf", "hp": 9, "initiative": 5, "weapons": ["flail"]}


def verdict(table):
    return table.battle.winner, table.battle.end_reason


def pass_to_the_end(table):
    while table.decision is not None:
        table.skip()
    return table


def test_reinforcement_arrives_and_plays_in_its_round():
    table = scene(others=[npc("Late", (12, 5), arrives=3)])
    assert next_turn(table, "Hero")["Late"].status == "absent"
    assert (next_turn(table, "Late").battle.round, table["Late"].at) == (3, (12, 5))


def test_reinforcement_takes_the_nearest_free_cell():
    table = scene(others=[npc("Late", (5, 9), arrives=2)]).do("move", cell=(5, 9)).settle()
    assert apart(next_turn(table, "Late")["Late"].at, (5, 9)) == 1


def test_reinforcement_keeps_its_side_in_the_fight():
    table = strike(scene(foe={"hp": 2}, others=[npc("Late", (12, 5), arrives=2)]), 4)
    assert verdict(next_turn(table, "Late")) == (None, None)


def test_summon():
    table = cast(scene(knowing(power({"summon": WOLF}, range=6))), cell=(7, 5))
    assert (table["Wolf 1"].side, table["Wolf 1"].at) == ("party", (7, 5))
    assert harm(strike(next_turn(table, "Wolf 1"), 6)) == 6
    assert "ability" not in verbs(next_turn(table, "Hero"))  # no other wolf to call


def test_summon_that_was_never_called_does_not_keep_its_side_in_the_fight():
    table = scene(foe=knowing(power({"summon": WOLF}, range=6), hp=2))
    assert verdict(strike(table, 4)) == ("party", "defeat")


def sustained_wolf(**wolf):
    call = power({"summon": WOLF | wolf}, range=6, concentration=True)
    foe = knowing(power({"inflict": "disoriented"}), initiative=1)
    return cast(scene(knowing(call), foe), cell=(7, 5))


def test_summoned_leaves_with_its_summoners_concentration():
    table = next_turn(sustained_wolf(), "Foe")
    assert table["Wolf 1"].status == "standing"
    assert cast(table, target="Hero")["Wolf 1"].status == "fled"


def test_summon_that_is_dismissed_lets_go():
    table = sustained_wolf(abilities=[power({"inflict": "grappled", "turns": 3})])
    next_turn(cast(next_turn(table, "Wolf 1")), "Foe")
    assert not has(cast(table, target="Hero"), "Foe", "grappled")


def test_flight():
    table = next_turn(strike(scene(foe={"flees_at": 195}, terrain=EXIT), 5), "Foe")
    assert not verbs(table) & {"attack", "pass"}
    assert max(apart(cell, (12, 5)) for cell in destinations(table)) == 5
    table.do("move", cell=(12, 5)).settle().do("flight").settle()
    assert (table["Foe"].status, *verdict(table)) == ("fled", "party", "defeat")


def test_flight_waits_for_the_threshold():
    table = strike(scene(foe={"flees_at": 195}, terrain=EXIT), 4)
    assert "attack" in verbs(next_turn(table, "Foe"))


def test_surrender():
    table = next_turn(strike(scene(foe={"surrenders_at": 194}), 4), "Hero")
    assert table["Foe"].status == "standing"
    strike(table, 2).skip()
    assert (table["Foe"].status, *verdict(table)) == ("surrendered", "party", "defeat")


def test_survive():
    table = pass_to_the_end(scene(objectives=[{"survive": 3}]))
    assert (*verdict(table), table.battle.round, table.battle.turns) == ("party", "objective", 3, 6)


def test_reach_place():
    table = scene(allies=[hero("Ally", (5, 9))], objectives=[{"reach": [5, 12], "by": "Ally"}])
    table.do("move", cell=(5, 12)).settle().do("move", cell=(6, 13)).settle()
    assert verdict(table) == (None, None)
    next_turn(table, "Ally").do("move", cell=(5, 12))
    assert verdict(table) == ("party", "objective")


def test_protect():
    ward = hero("Ward", (7, 5), current_hp=3)
    table = scene(allies=[ward], objectives=[{"protect": "Ward"}], first="Foe")
    assert verdict(strike(table, 2, target="Ward")) == (None, None)
    assert verdict(strike(next_turn(table, "Foe"), 2, target="Ward")) == ("foes", "objective")


def test_fell():
    table = scene(foe={"hp": 4}, others=OTHERS, objectives=[{"fell": "Foe"}])
    assert verdict(strike(table, 4)) == ("party", "objective")


def test_fell_needs_every_creature_named():
    table = scene(foe={"hp": 4}, others=OTHERS, objectives=[{"fell": ["Foe", "Other"]}])
    assert verdict(strike(table, 4)) == (None, None)


def test_side_with_nobody_standing_loses():
    assert verdict(strike(scene({"current_hp": 4}, first="Foe"), 4)) == ("foes", "defeat")


@pytest.mark.parametrize(("limit", "rounds"), [({}, 50), ({"round_limit": 4}, 4)])
def test_round_limit_is_a_draw(limit, rounds):
    table = pass_to_the_end(scene(**limit))
    assert (*verdict(table), table.battle.turns) == (None, "round_limit", 2 * rounds)
