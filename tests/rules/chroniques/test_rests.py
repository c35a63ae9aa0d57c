"""What outlives a fight of Chroniques, whose rests are a ruling."""

import pytest

from support.resting import camp, rested, worn

HERO = {"hp": 20, "powers": ["fire_bomb", "tumble"]}
SPENT = {"Fire bomb": 1, "Tumble": 2}


@pytest.mark.parametrize(
    ("rest", "hp", "bruises", "spent"),
    [((), 11, 4, SPENT), ("short", 16, 0, SPENT), ("long", 20, 0, {"Fire bomb": 1})],
)
def test_what_each_rest_restores(rest, hp, bruises, spent):
    scenario = camp("chroniques", HERO)
    state = worn(scenario, hp=11, tallies={"nonlethal_damage": 4}, spent=SPENT)
    after = rested(scenario, rest, state)["A"]
    assert (after.hp, after.tallies.get("nonlethal_damage", 0), after.spent) == (hp, bruises, spent)


@pytest.mark.parametrize(("share", "status", "hp"), [(0, "down", 0), (25, "standing", 5)])
def test_short_rest_hp_is_what_raises_the_defeated(share, status, hp):
    scenario = camp("chroniques", HERO, HERO, rulings={"short_rest_hp": share})
    after = rested(scenario, "short", worn(scenario, hp=0, status="down"))["A"]
    assert (after.status, after.hp) == (status, hp)


def test_a_healer_raises_the_defeated():
    scenario = camp("chroniques", HERO, {"hp": 20, "powers": ["mend"]})
    after = rested(scenario, (), worn(scenario, hp=0, status="down"))
    assert (after["A"].status, after["B"].spent["Mend"] > 0) == ("standing", True)
