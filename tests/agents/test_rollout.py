from collections import Counter

import pytest

from estoc.agents import make_agent
from estoc.agents.search.rollout import FOR_EVER, STRATA, Rollout
from estoc.rules import Battle, load_scenario
from support.scenario_files import ROOM

# It hits on all but a natural 1, for exactly its d8.
CLUB = {"name": "Club", "to_hit": 50, "damage": "1d8 bludgeoning"}


def standoff(**options):
    ogre = {"name": "Ogre", "at": [2, 2], "hp": 500, "attacks": [CLUB]}
    posts = [{"name": name, "at": [3, y], "hp": 500} for name, y in (("Ash", 1), ("Elm", 3))]
    sides = {"foes": [ogre], "party": posts}
    data = {"ruleset": "srd52", "map": ROOM, "sides": sides, "now": {"turn": "Ogre"}}
    return Battle(load_scenario(data), **options)


START = standoff()


def attack_on(battle, target):
    first = [option.verb for option in battle.decision.options].index("attack")
    staged = battle.clone()
    staged.choose(first)
    second = [option.target for option in staged.decision.options].index(target)
    return [battle.decision.codes[first], staged.decision.codes[second]]


def damage(battle, target, luck, world):
    rollout = Rollout(battle, luck, world)
    rollout.play_until(make_agent("brute"), attack_on(battle, target), 0, 1)
    return 500 - rollout.roster()[target].hp


@pytest.mark.parametrize("manual_dice", [False, True])
def test_two_plans_meet_the_same_luck(manual_dice):
    battle = standoff(manual_dice=manual_dice)
    dealt = [[damage(battle, post, 3, world) for world in range(8)] for post in ("Ash", "Elm")]
    assert dealt[0] == dealt[1]
    assert len(set(dealt[0])) > 4
    assert battle.roster() == standoff().roster()


def rolls(luck, world, sides, count):
    rollout = Rollout(START, luck, world)
    ogre = rollout.creatures[0]
    return [rollout.roll(ogre, sides, rollout.rules.damage_types[0]) for _ in range(count)]


@pytest.mark.parametrize("luck", range(5))
def test_a_batch_of_worlds_rolls_each_face_of_a_d8_once(luck):
    for die in zip(*(rolls(luck, world, 8, 6) for world in range(STRATA, 2 * STRATA)), strict=True):
        assert sorted(die) == [1, 2, 3, 4, 5, 6, 7, 8]
        assert sorted((face - 1) // 2 for face in die[:4]) == [0, 1, 2, 3]
        assert sorted((face - 1) // 4 for face in die[:2]) == [0, 1]


def test_the_dice_of_one_world_are_fair_and_independent():
    pairs = Counter(tuple(rolls(luck, 5, 6, 2)) for luck in range(1800))
    chi_square = sum((pairs[a, b] - 50) ** 2 / 50 for a in range(1, 7) for b in range(1, 7))
    assert chi_square < 66.6  # exceeded once in 1,000, with 35 degrees of freedom


def test_it_stops_at_its_horizon_and_can_go_on():
    rollout, brute = Rollout(standoff(), 0, 0), make_agent("brute")
    rollout.play_until(brute, [], 2, 0)
    assert (rollout.round, rollout.decision.actor) == (3, "Ogre")
    rollout.play_until(brute, [], FOR_EVER, 0)
    assert rollout.end_reason == "round_limit"
