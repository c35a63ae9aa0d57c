"""Planque [5], and what each side knows."""

import pytest

from support.powers import (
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
from support.table import npc

# Hero starts in the fog.
FOG = [{"from": [2, 2], "to": [7, 8], "obscured": True}]
AWAY = {"at": (12, 5)}


def hidden(own=None, foe=None, **scenario):
    table = scene(own, AWAY | (foe or {}), terrain=FOG, **scenario)
    return table.do("hide", payer="bonus_action", dice=[11, 10]).settle()


def test_hide_needs_cover():
    assert "hide" not in verbs(scene(foe=AWAY))
    assert "hide" in verbs(scene(foe=AWAY, terrain=FOG))
    assert "hide" in verbs(scene(foe=AWAY, map="\n".join(["........#......."] * 8)))


@pytest.mark.parametrize(("face", "unseen"), [(10, True), (9, False)])
def test_hide_is_stealth_against_perception_which_wins_a_tie(face, unseen):
    own = {"stats": {"agility": 14}, "skills": ["stealth"]}
    table = scene(own, AWAY | {"stats": {"spirit": 16}}, terrain=FOG).do("hide", dice=[face, 10])
    assert has(table, "Hero", "hidden") is unseen  # face + 4 against 10 + 3


@pytest.mark.parametrize(("face", "unseen"), [(11, True), (10, False)])
def test_hidden_rolls_again_each_round(face, unseen):
    assert has(next_turn(hidden(), "Foe", face, 10), "Hero", "hidden") is unseen


@pytest.mark.parametrize(("face", "unseen"), [(11, True), (10, False)])
def test_hidden_rolls_again_on_entering_a_line_of_sight(face, unseen):
    table = hidden().do("move", cell=(9, 5), dice=[face, 10]).settle()
    assert has(table, "Hero", "hidden") is unseen


def test_hidden_moves_under_cover_without_a_roll():
    assert has(hidden().do("move", cell=(3, 3)).settle(), "Hero", "hidden")


@pytest.mark.parametrize(("face", "unseen"), [(11, True), (10, False)])
def test_hidden_rolls_again_for_a_peaceful_action(face, unseen):
    assert has(hidden().do("dodge", dice=[face, 10]).settle(), "Hero", "hidden") is unseen


@pytest.mark.parametrize("verb", ["attack", "ability"])
def test_hidden_is_revealed_by_a_hostile_action(verb):
    own = knowing(power({"damage": "raw fire"}, range=18), weapons=["longbow"])
    table = cast(hidden(own), 4, verb=verb)
    assert (harm(table), has(table, "Hero", "hidden")) == (4, False)


def test_hidden_cannot_be_targeted():
    foe = knowing(power({"damage": "5 fire"}, range=18), weapons=["longbow"])
    assert {"attack", "ability", "taunt"} <= verbs(next_turn(hidden(foe=foe), "Foe", 1, 20))
    assert not {"attack", "ability", "taunt"} & verbs(next_turn(hidden(foe=foe), "Foe", 20, 1))


def test_hidden_is_caught_by_an_area():
    table = hidden(foe=knowing(power({"damage": "5 slashing"}, area="circle")))
    assert harm(cast(next_turn(table, "Foe", 20, 1), cell=(4, 4)), "Hero") == 5


def test_hidden_stops_whoever_walks_into_it():
    table = next_turn(hidden(), "Foe", 20, 1)
    assert (5, 5) in destinations(table)
    table.do("move", cell=(3, 5)).settle()
    assert (table["Foe"].at, has(table, "Hero", "hidden")) == ((6, 5), False)


def test_hidden_place_does_not_show_in_the_enemys_options_or_forks():
    foe = knowing(power({"damage": "5 slashing"}, area="circle"))
    tables = [
        next_turn(hidden(foe=foe).do("move", cell=cell).settle(), "Foe", 20, 1)
        for cell in [(3, 3), (7, 7)]
    ]
    assert tables[0].decision.options == tables[1].decision.options
    assert destinations(tables[0]) == destinations(tables[1])
    guesses = [[t.battle.fork(seed).roster()["Hero"].at for seed in range(20)] for t in tables]
    assert guesses[0] == guesses[1]
    assert len(set(guesses[0])) > 5
    assert all(2 <= x <= 7 and 2 <= y <= 8 for x, y in guesses[0])


def test_hidden_place_is_known_to_its_own_side():
    table = hidden().do("move", cell=(3, 3)).settle()
    assert {table.battle.fork(seed).roster()["Hero"].at for seed in range(10)} == {(3, 3)}


def forked(table, name, field):
    address = table.battle.scenario.field_names.index((name, field))
    return [table.battle.fork(seed).numbers[address] for seed in range(30)]


def test_cards_are_secret_from_the_other_side():
    spell = power({"damage": "5 fire"}, cost="1 hearts")
    tables = [
        scene(knowing(spell, cards=cards), first="Foe")
        for cards in (["king of hearts", "2 of clubs"], ["ace of spades", "9 of diamonds"])
    ]
    guesses = [forked(table, "Hero", "hand") for table in tables]
    assert guesses[0] == guesses[1]
    assert {hand.bit_count() for hand in guesses[0]} == {2}
    assert len(set(guesses[0])) > 20


def test_cards_are_known_to_their_own_side():
    table = scene(knowing(power({"damage": "5 fire"}, cost="1 hearts")))
    assert set(forked(table, "Hero", "hand")) == {table.field("Hero", "hand")}


def test_resistance_is_secret_until_it_has_been_struck():
    others = [npc("Other", (20, 5))]
    plain, tough = scene(others=others), scene(foe={"resistances": ["piercing"]}, others=others)
    assert forked(plain, "Foe", "resistances") == forked(tough, "Foe", "resistances")
    piercing = tough.field("Foe", "resistances")
    assert all(guess & piercing for guess in forked(strike(tough, 6), "Foe", "resistances"))
    assert not any(guess & piercing for guess in forked(strike(plain, 6), "Foe", "resistances"))
