"""Anyone may cross the square of a helpless creature, and end a move in it."""

import pytest

from support.d20_table import hero, monster
from support.srd35_table import scene

CORRIDOR = ["." * 8]


def corridor(**between):
    foes = [monster("Between", (3, 0), **between), monster(at=(6, 0))]
    return scene([hero(at=(0, 0))], foes, map=CORRIDOR)


@pytest.mark.parametrize(
    ("between", "farthest"),
    [
        ({}, 2),
        ({"conditions": ["stunned"]}, 2),
        ({"conditions": ["paralysed"]}, 5),
        ({"current_hp": -1, "stable": True}, 5),
    ],
)
def test_move_crosses_and_stops_on_an_enemy_only_if_it_is_helpless(between, farthest):
    cells = [option.cell for option in corridor(**between).stage("move")]
    assert cells == [(x, 0) for x in range(1, farthest + 1)]


def test_charge_is_not_stopped_by_the_helpless():
    table = corridor(conditions=["paralysed"]).act("charge", 2, target="Foe")
    assert table["Hero"].at == (5, 0)


def test_move_puts_one_that_recovers_underfoot_in_the_closest_square():
    troll = monster(at=(1, 0), hp=9, traits=[{"regeneration": 5}])
    table = scene([hero(at=(0, 0))], [troll], map=["..."])
    assert table.strike(15, 8) == 11
    assert table.act("move", cell=(1, 0))["Hero"].at == (1, 0)
    table.until("Foe")
    assert table["Hero"].at == (1, 0)
    assert table["Foe"].at in [(0, 0), (2, 0)]
