"""Shadowy illumination, darkness and the senses."""

import pytest

from support.d20_table import hero, monster
from support.srd35_table import scene

BOW = {"name": "Bow", "to_hit": 5, "damage": "1 piercing", "range": "200 ft"}
OWL = {"darkvision": "120 ft"}


def miss_chance(feet, light, foe=None, /, **own):
    """Of a shot that beats the armour class."""
    foes = [monster(at=(5 + feet // 5, 5), traits=OWL, **foe or {})]

    def misses(percentile):
        table = scene([hero(attacks=[BOW], **own)], foes, light=light)
        return not table.do("attack", dice=[15, percentile]).events("damage")

    return 0 if not misses(1) else 50 if misses(50) else 20 if misses(20) and not misses(21) else -1


@pytest.mark.parametrize(
    ("feet", "light", "own", "chance"),
    [
        (30, "bright", {}, 0),
        (30, "dim", {}, 20),
        (30, "dark", {}, 50),
        (30, "dim", {"traits": ["low_light_vision"]}, 0),
        (30, "dark", {"traits": ["low_light_vision"]}, 50),
        (60, "dark", {"traits": {"darkvision": 60}}, 0),
        (65, "dark", {"traits": {"darkvision": 60}}, 50),
        (30, "dark", {"traits": {"blindsight": 30}}, 0),
        (20, "dark", {"light": "torch"}, 0),
        (25, "dark", {"light": "torch"}, 20),
        (45, "dark", {"light": "torch"}, 50),
        (40, "dark", {"light": "torch", "traits": ["low_light_vision"]}, 0),
        (80, "dark", {"light": "torch", "traits": ["low_light_vision"]}, 20),
    ],
)
def test_concealment_follows_the_light(feet, light, own, chance):
    assert miss_chance(feet, light, **own) == chance


@pytest.mark.parametrize("sense", ["blindsight", "see_invisible", "truesight"])
def test_some_senses_show_the_invisible(sense):
    unseen = {"conditions": ["invisible"]}
    assert miss_chance(30, "bright", unseen) == 50
    assert miss_chance(30, "bright", unseen, traits={sense: 30}) == 0


def test_darkness_costs_a_defender_2_and_its_dexterity():
    nimble = {"ac": 13, "stats": {"dex": 16}}
    assert scene([hero(traits=OWL)], [monster(**nimble)], light="dark").armour() == 8
    assert scene([hero(traits=OWL)], [monster(traits=OWL, **nimble)], light="dark").armour() == 13


def test_darkness_halves_speed_and_forbids_running():
    def table(**own):
        return scene([hero(**own)], [monster(at=(15, 5))], light="dark")

    def farthest(each):
        return max(option.cell[0] for option in each.stage("move")) - 5

    assert (farthest(table()), farthest(table(light="torch"))) == (3, 6)
    assert not table().offers("run") + table().offers("charge")
    assert table(traits=OWL).offers("charge")


def test_a_torch_sheds_light_once_it_is_lit():
    torch = {"name": "Torch", "to_hit": 5, "damage": "1 fire", "tags": ["torch"]}
    table = scene([hero(attacks=[torch])], [monster(at=(15, 5))], light="dark")
    assert not table.offers("run")
    assert table.act("light_torch").next_round("Hero").offers("run")


def test_light_sensitivity_dazzles_in_sunlight():
    def penalty(light):
        table = scene([hero(traits=["light_sensitivity"])], light=light)
        table.armour()
        return table.parts().get("light_sensitivity")

    assert (penalty("sunlight"), penalty("bright")) == (-1, None)
