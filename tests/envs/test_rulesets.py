"""Every ruleset behind the same environments."""

import warnings
from functools import partial

import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from estoc.envs import aec_env
from estoc.rules import generate_scenario
from estoc.rules.loading.library import RULESETS, bundled_scenarios
from support.episodes import combat

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)


def generated(ruleset, seed):
    return generate_scenario(ruleset, seed=seed)


def test_gymnasium_accepts_it_with_the_same_spaces(ruleset):
    bundled = [each["id"] for each in bundled_scenarios(ruleset)]
    assert len(bundled) >= 3
    usual = combat()
    for scenario in (bundled, partial(generated, ruleset)):
        env = combat(scenario=scenario, render_mode="ansi")
        assert env.observation_space == usual.observation_space
        assert env.action_space == usual.action_space
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(env.unwrapped)


@pytest.mark.filterwarnings("ignore:We recommend agents to be named")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
def test_pettingzoo_accepts_it(ruleset):
    scenario = generated(ruleset, 1)
    api_test(aec_env(scenario=scenario), num_cycles=60)
    seed_test(lambda: aec_env(scenario=scenario), num_cycles=15)
