"""What a file cannot ask of SRD 3.5."""

import pytest

from estoc.rules import InputError
from support.d20_table import monster
from support.srd35_table import scene


def test_halving_resistances_are_refused():
    with pytest.raises(InputError, match="use a `damage_taken` modifier"):
        scene(foes=[monster(resistances=["fire"])])


@pytest.mark.parametrize(("kind", "dealt"), [("piercing", 2), ("slashing", 7)])
def test_a_zombie_has_damage_reduction_5_against_all_but_blades(kind, dealt):
    own = {"name": "Weapon", "to_hit": 5, "damage": f"7 {kind}"}
    table = scene([monster("Hero", (5, 5), attacks=[own])], [monster(base="zombie")])
    assert table.strike(15) == dealt


@pytest.mark.parametrize(
    "sheet",
    [
        {"legendary_actions": 2},
        {"powers": [{"name": "Parry", "when": "hit", "effects": {"modifiers": {"ac": 2}}}]},
        {"powers": [{"name": "Undo", "effects": {"dispel": 3}}]},
        {"powers": [{"name": "Box", "area": "cube 10 ft", "effects": {"damage": 3}}]},
    ],
)
def test_what_would_be_ignored_is_refused(sheet):
    with pytest.raises(InputError, match="is not simulated in SRD"):
        scene(foes=[monster(**sheet)])
