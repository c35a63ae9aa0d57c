import copy

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from pettingzoo.test import api_test, seed_test

from estoc.envs import IllegalActionError, aec_env, unpack
from support.arenas import arena, fighter
from support.episodes import random_action

# Agents keep their creatures' names, and observations are dicts so that they hold the mask.
pytestmark = pytest.mark.filterwarnings("ignore:We recommend agents to be named")

BRAWL = arena(
    [fighter("Alix", (0, 0), hp=15), fighter("Bran", (0, 1), hp=15)],
    [fighter("Imp", (1, 0), hp=1), fighter("Ogre", (1, 1), hp=15)],
)


@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize("scenario", ["dragon-lair", BRAWL, ["duel", BRAWL]], ids=str)
def test_pettingzoo_accepts_it(scenario):
    api_test(aec_env(scenario=scenario, shaping=0.5), num_cycles=150)
    seed_test(lambda: aec_env(scenario=scenario), num_cycles=30)


def test_creatures_stay_to_the_end_and_share_their_sides_reward():
    env, random, deaths = aec_env(BRAWL, illegal="raise"), np.random.default_rng(0), 0
    for seed in range(5):
        env.reset(seed=seed)
        final = {}
        for agent in env.agent_iter():
            observation, reward, over, _, info = env.last()
            if over:
                final[agent] = reward
                assert info["winner"] == env.battle.winner
            else:
                assert (agent, reward) == (env.battle.decision.actor, 0)
                assert env.agents == ["Alix", "Bran", "Imp", "Ogre"]
                deaths += env.battle.roster()["Imp"].status == "dead"
            env.step(None if over else random_action(observation["action_mask"], random))
        party = {"party": 1, "foes": -1, None: 0}[env.battle.winner]
        assert final == {"Alix": party, "Bran": party, "Imp": -party, "Ogre": -party}
    assert deaths > 0


def test_a_bystander_sees_no_option_of_the_other_side():
    env = aec_env(BRAWL)
    env.reset(seed=0)
    assert env.agent_selection in ("Imp", "Ogre")
    seen = env.observe("Alix")
    blocks = unpack(seen["observation"])
    assert np.flatnonzero(seen["action_mask"]).tolist() == [0]
    assert not blocks["trigger"].any()
    assert not blocks["options"][1:].any()
    assert blocks["enemies"][:, 0].sum() == 2


def test_a_dominated_creature_is_played_by_its_master():
    thrall = fighter("Alix", (0, 0), conditions=[{"condition": "dominated", "source": "Witch"}])
    foes = [fighter("Imp", (9, 9)), fighter("Witch", (5, 5))]
    env = aec_env(arena([thrall, fighter("Bran", (0, 1))], foes))
    env.reset(seed=0)
    while (env.battle.decision.actor, env.battle.decision.kind) != ("Alix", "turn"):
        env.step(int(env.action_masks().argmax()))
    assert (env.agent_selection, env.battle.decision.side) == ("Witch", "foes")


def test_bad_steps_are_refused():
    env = aec_env(BRAWL, illegal="raise")
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    twin = copy.deepcopy(env)
    with pytest.raises(IllegalActionError, match="action 127 is masked"):
        env.step(127)
    with pytest.raises(ValueError, match="must take an action"):
        env.step(None)
    env.step(0)
    twin.step(0)
    assert np.array_equal(env.last()[0]["observation"], twin.last()[0]["observation"])
