import numpy as np
import pytest

from estoc.agents import make_agent
from estoc.envs import CombatEnv
from estoc.experiments.studies.baselines import Baseline, Penalised
from estoc.rules import Battle, load_scenario

NEVER_LEGAL = 191


def test_an_illegal_action_is_replaced_and_costs_the_penalty():
    fair, foul = (Penalised(CombatEnv("duel"), 0.25) for _ in range(2))
    inputs, _ = fair.reset(seed=1)
    foul.reset(seed=1)
    assert (inputs[-256:] == fair.action_masks()).all()
    after, reward, *_ = fair.step(int(inputs[-256:].argmax()))
    replaced, penalised, *_ = foul.step(NEVER_LEGAL)
    assert (after == replaced).all()
    assert (reward, penalised) == (0, -0.25)


@pytest.mark.parametrize(("masked", "share"), [(True, 0), (False, 1)])
def test_only_a_network_without_a_mask_can_choose_what_is_illegal(masked, share):
    width = Penalised(CombatEnv("duel"), 0).observation_space.shape[0]
    agent = Baseline([(np.zeros((256, width)), np.arange(256) == NEVER_LEGAL)], masked)
    battle = Battle(load_scenario("duel"), seed=1)
    battle.play({"party": agent, "foes": make_agent("brute")})
    assert battle.winner == "foes"
    assert agent.take_illegal_share() == share
