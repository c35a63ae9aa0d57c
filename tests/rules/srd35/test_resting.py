"""What outlives an SRD 3.5 fight, and what a night restores."""

import pytest

from estoc.rules import Battle, LastingEffect, next_battle, state_after
from support.resting import camp, rested, won, worn

HERO = {"hp": 30, "level": 4}
DYING = (LastingEffect("dying", None, "A"),)


def test_a_night_gives_a_hit_point_a_level_and_all_spells_and_an_hour_neither():
    cleric = {"spellcasting": {"slots": [2]}, "traits": {"turns_undead": 4}}
    scenario = camp("srd35", HERO | cleric | {"powers": ["wand_of_magic_missile", "rage"]})
    wand, rage = (power.name for power in scenario.creatures[0].powers)
    state = worn(scenario, hp=20, spent={"slots_1": 2, "turn_undead": 1, wand: 3, rage: 1})
    assert rested(scenario, "short", state)["A"] == state
    assert rested(scenario, "long", state)["A"] == worn(scenario, hp=24, spent={wand: 3})


def test_nonlethal_damage_heals_by_the_hour():
    scenario = camp("srd35", HERO)
    state = worn(scenario, tallies={"nonlethal_damage": 11})
    left = [rested(scenario, rest, state)["A"].tallies for rest in ((), "short", "2 hours", "long")]
    assert [each.get("nonlethal_damage", 0) for each in left] == [11, 7, 3, 0]


@pytest.mark.parametrize(
    ("dice", "below", "rest", "status", "hp", "left"),
    [
        ([15], 3, (), "down", 0, 3),
        ([14, 50, 15], 3, (), "down", 0, 4),
        ([14, 50], 9, (), "dead", 0, 10),
        ([15], 3, "long", "standing", 1, 0),
    ],
)
def test_the_dying_get_first_aid_against_15(dice, below, rest, status, hp, left):
    scenario = camp("srd35", HERO, HERO)
    state = worn(scenario, hp=0, status="down", effects=DYING, tallies={"hp_below_zero": below})
    after = rested(scenario, rest, state, dice=dice)["A"]
    assert (after.status, after.hp, after.tallies.get("hp_below_zero", 0)) == (status, hp, left)
    assert next_battle(scenario, {"A": after}).roster()["A"].status == status


def test_poison_strikes_again_after_the_fight_and_a_night_mends_one_point():
    poison = {"special": "poison", "dc": 50, "secondary": {"ability_damage": "3 str"}}
    battle = Battle(camp("srd35", HERO | {"opening": [poison]}), dice=[10, 10])

    def strength_lost(rest):
        (damage,) = state_after(won(battle), rest, dice=[2])["A"].effects
        return -damage.strength // 8

    assert [strength_lost(rest) for rest in ("short", "long", ["long", "long"])] == [3, 2, 1]
