"""What outlives a Cardenveil fight, and what its rests restore."""

import pytest

from estoc.rules import next_battle, state_after
from support.resting import camp, rested, won, worn

BOOST = {"target": "self", "effects": [{"heal": 1}], "uses": 1}
HERO = {
    "stats": {"strength": 14},
    "hp": 100,
    "tokens": {"strength": 3},
    "abilities": [
        BOOST | {"name": "Trick"},
        BOOST | {"name": "Luck", "renews": "short_rest"},
        BOOST | {"name": "Vow", "renews": "long_rest"},
        BOOST | {"name": "Flask", "use": "consumable"},
    ],
}
SPENT = {"Trick": 1, "Luck": 1, "Vow": 1, "Flask": 1, "tokens:strength": 2}


def after(rest, **rulings):
    scenario = camp("cardenveil", HERO, rulings=rulings)
    state = worn(scenario, hp=19, tallies={"fatigue": 3}, spent=SPENT)
    return rested(scenario, rest, state)["A"]


@pytest.mark.parametrize(
    ("rest", "hp", "fatigue", "spent"),
    [
        ((), 19, 3, {"Luck": 1, "Vow": 1, "Flask": 1, "tokens:strength": 2}),
        ("short", 19 + 41, 2, {"Vow": 1, "Flask": 1}),
        ("long", 100, 0, {"Flask": 1}),
    ],
)
def test_what_each_rest_restores(rest, hp, fatigue, spent):
    state = after(rest)
    assert (state.hp, state.tallies.get("fatigue", 0), state.spent) == (hp, fatigue, spent)


def test_short_rest_hp_is_a_share_of_what_is_missing():
    assert [after("short", short_rest_hp=share).hp for share in (0, 100)] == [19, 100]


def test_short_rest_fatigue_counts_levels():
    assert after("short", short_rest_fatigue=2).tallies == {"fatigue": 1}


def test_the_downed_are_helped_up_and_the_dead_stay_dead():
    scenario = camp("cardenveil", HERO, HERO, HERO)
    fallen = worn(scenario, "A", 0, "down", tallies={"fatigue": 1}), worn(scenario, "B", 0, "dead")
    state = rested(scenario, (), *fallen)
    assert state["A"] == worn(scenario, hp=1, tallies={"fatigue": 1})
    assert rested(scenario, "long", *fallen)["B"].status == "dead"


def test_the_next_fight_opens_with_the_fatigue_and_the_tokens_that_are_left():
    scenario = camp("cardenveil", HERO | {"fatigue": 1})
    state = worn(scenario, tallies={"fatigue": 2}, spent={"tokens:strength": 2})
    battle = won(next_battle(scenario, {"A": state}))
    ended = state_after(battle)["A"]
    assert (ended.tallies, ended.spent) == (state.tallies, state.spent)
