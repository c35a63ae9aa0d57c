"""Whatever a weapon's attack deals meets the defences against that weapon."""

import pytest

from support.d20_table import SWORD, D20Table, hero, monster

BLOWS = ["bludgeoning", "piercing", "slashing"]
WARD = {"needs": "weapon", "unless": ["magical"]}
RIDER = {"effects": {"damage": "8 bludgeoning"}}


def dealt(ruleset, ward, dice, tags, **weapon):
    own = hero(stats=[18, 10, 10, 10, 10, 10], attacks=[SWORD | {"tags": tags} | weapon])
    table = D20Table([own], [monster(modifiers=[ward | WARD])], ruleset=ruleset)
    return table.strike(*dice)


@pytest.mark.parametrize(
    ("ward", "tags", "damage"),
    [("immunity", [], 0), ("resistance", [], 2), ("immunity", ["magical"], 4)],
)
def test_graze_meets_a_defence_against_nonmagical_weapons(ward, tags, damage):
    assert dealt("srd52", {ward: BLOWS}, [2], ["graze", *tags]) == damage


@pytest.mark.parametrize(("tags", "damage"), [([], 5 + 4), (["magical"], 10 + 8)])
def test_a_rider_meets_it_too(tags, damage):
    assert dealt("srd52", {"resistance": BLOWS}, [15, 7], tags, **RIDER) == damage


@pytest.mark.parametrize(("tags", "damage"), [([], 5 + 3), (["magical"], 10 + 8)])
def test_a_rider_meets_damage_reduction(tags, damage):
    reduction = {"damage_taken": -5, "types": BLOWS}
    assert dealt("srd35", reduction, [15, 7], tags, **RIDER) == damage
