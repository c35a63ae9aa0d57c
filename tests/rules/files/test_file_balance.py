import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, generate_scenario
from estoc.rules.loading.generating.balance import even_share, strength
from estoc.rules.loading.library import RULESETS


def test_a_side_twice_as_strong_keeps_an_eighth_of_its_hit_points():
    assert (even_share(200, 100, 6), even_share(100, 100, 6)) == (12, 100)


def test_a_latecomer_counts_for_less():
    assert strength([{}, {"arrives": 2}], lambda creature: 10) == 1000 + 770


@pytest.mark.parametrize("ruleset", RULESETS)
def test_generated_encounters_are_roughly_even_between_brutes(ruleset):
    """With 50 encounters, the bounds are over three standard errors from a half."""
    points = []
    for seed in range(50):
        scenario = generate_scenario(ruleset, seed=seed)
        for fight in range(3):
            battle = Battle(scenario, fight)
            battle.play(dict.fromkeys(scenario.sides, make_agent("brute", fight)))
            points.append({"party": 1, "foes": 0, None: 0.5}[battle.winner])
    assert 0.32 < sum(points) / len(points) < 0.68
