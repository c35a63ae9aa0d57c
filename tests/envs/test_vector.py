"""The batched environments, against the libraries' own loops over single environments."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
import torch
from gymnasium.error import ResetNeeded
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from sb3_contrib.common.maskable.utils import get_action_masks, is_masking_supported
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor

from estoc.envs import CombatEnv, IllegalActionError, vec_env
from estoc.rules import InputError
from support.arenas import arena, fighter
from support.episodes import random_action

QUICK = arena([fighter("Alix", (0, 0), hp=12)], [fighter("Ogre", (1, 0), hp=12)])
MIXED = {"scenario": [QUICK, QUICK, QUICK, "srd52-ogres"], "opponent": "random", "shaping": 0.5}


def batched(count=3, **settings):
    return gymnasium.make_vec("estoc.envs:estoc/Combat-v0", count, **settings)


def mostly_legal(masks, random):
    return np.array(
        [random_action(mask, random) if random.random() < 0.9 else 191 for mask in masks]
    )


def test_gymnasiums_batch_plays_the_fights_of_its_plain_loop():
    ours = batched(**MIXED)
    theirs = gymnasium.make_vec("estoc/Combat-v0", 3, "sync", **MIXED)
    assert type(ours) is not type(theirs)
    got, expected = ours.reset(seed=4), theirs.reset(seed=4)
    random, endings, replaced = np.random.default_rng(0), 0, 0
    for _ in range(400):
        np.testing.assert_equal(got, expected)
        assert np.array_equal(ours.action_masks(), got[-1]["action_mask"])
        actions = mostly_legal(got[-1]["action_mask"], random)
        got, expected = ours.step(actions), theirs.step(actions)
        endings, replaced = endings + got[2].sum(), replaced + got[-1]["illegal_action"].sum()
    assert endings > 3
    assert replaced > 3
    assert got[0] in ours.observation_space


def test_the_baselines_batch_plays_the_fights_of_its_plain_loop():
    ours, theirs = vec_env(3, **MIXED), DummyVecEnv([lambda: CombatEnv(**MIXED)] * 3)
    ours.seed(4), theirs.seed(4)
    assert np.array_equal(ours.reset(), theirs.reset())
    random, endings = np.random.default_rng(0), 0
    for _ in range(400):
        masks = get_action_masks(ours)
        assert np.array_equal(masks, get_action_masks(theirs))
        actions = mostly_legal(masks, random)
        got, expected = ours.step(actions), theirs.step(actions)
        for info in expected[3]:
            del info["action_mask"]
        np.testing.assert_equal(got, expected)
        endings += got[2].sum()
    assert endings > 3


def test_maskable_ppo_trains_and_is_evaluated_on_the_batch():
    torch.set_num_threads(1)
    envs = VecMonitor(vec_env(4, scenario=QUICK, illegal="raise"))
    assert is_masking_supported(envs)
    model = MaskablePPO("MlpPolicy", envs, n_steps=32, n_epochs=1, seed=0).learn(256)
    assert {episode["r"] for episode in model.ep_info_buffer} <= {-1, 0, 1}
    rewards, _ = evaluate_policy(model, envs, 4, deterministic=False, return_episode_rewards=True)
    assert len(rewards) == 4


def test_what_a_step_returned_is_left_alone_by_later_steps():
    envs, random = batched(scenario="skirmish"), np.random.default_rng(0)
    _, info = envs.reset(seed=0)
    first = envs.step(mostly_legal(info["action_mask"], random))
    kept = copy.deepcopy(first)
    for _ in range(20):
        envs.step(mostly_legal(envs.action_masks(), random))
    np.testing.assert_equal(first, kept)


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([0, 191, 0], IllegalActionError, "in environment 1, action 191 is masked"),
        ([0, 0, 256], ValueError, "there is no action 256"),
        ([0, 0], ValueError, r"3 fights take as many whole numbers, not int64 of shape \(2,\)"),
        ([0.0, 0.5, 0.0], ValueError, "not float64"),
    ],
)
def test_a_refused_step_plays_no_fight(actions, error, message):
    envs = batched(scenario="skirmish", illegal="raise")
    envs.reset(seed=0)
    before = [battle.decisions for battle in envs.call("battle")]
    with pytest.raises(error, match=message):
        envs.step(actions)
    assert [battle.decisions for battle in envs.call("battle")] == before
    envs.step([0, 0, 0])
    assert all(np.greater([battle.decisions for battle in envs.call("battle")], before))


def test_a_batch_whose_opponent_failed_asks_for_a_reset():
    class Fickle:
        broken = False

        def choose(self, battle):
            if self.broken:
                raise KeyError("out of ideas")
            return 0

    fickle = Fickle()
    envs = vec_env(2, scenario="duel", opponent=fickle)
    envs.reset()
    fickle.broken = True
    with pytest.raises(KeyError):
        [envs.step(np.zeros(2, int)) for _ in range(20)]
    fickle.broken = False
    with pytest.raises(ResetNeeded):
        envs.step(np.zeros(2, int))
    envs.reset()
    assert len(envs.step(np.zeros(2, int))[0]) == 2


def test_a_batch_is_copied_in_mid_fight():
    envs, random = batched(scenario=QUICK), np.random.default_rng(0)
    envs.reset(seed=1)
    for _ in range(12):
        twin = pickle.loads(pickle.dumps(envs))
        for _ in range(5):
            actions = mostly_legal(envs.action_masks(), random)
            np.testing.assert_equal(twin.step(actions), envs.step(actions))


@pytest.mark.parametrize(("method", "arguments"), [("reset", ()), ("step", (0,))])
def test_no_fight_is_moved_behind_the_batchs_back(method, arguments):
    ours, baselines = batched(scenario=QUICK), vec_env(3, scenario=QUICK)
    for envs, call in ((ours, ours.call), (baselines, baselines.env_method)):
        envs.reset()
        before = [(battle, battle.decisions) for battle in envs.get_attr("battle")]
        with pytest.raises(InputError, match=f"the batch's own `{method}`"):
            call(method, *arguments)
        assert [(battle, battle.decisions) for battle in envs.get_attr("battle")] == before


def test_a_step_limit_is_refused_by_a_batch_and_kept_by_the_plain_loop():
    with pytest.raises(InputError, match='vectorization_mode="sync"'):
        batched(max_episode_steps=1)
    envs = batched(scenario="skirmish", max_episode_steps=1, vectorization_mode="sync")
    envs.reset(seed=0)
    assert envs.step([0, 0, 0])[3].all()


def test_bad_settings_are_named():
    with pytest.raises(InputError, match="num_envs is a whole number of 1 or more, not 0"):
        vec_env(0)
    with pytest.raises(InputError, match="3 fights take one seed or as many, not 2"):
        batched(scenario=QUICK).reset(seed=[1, 2])
    with pytest.raises(ResetNeeded):
        batched(scenario=QUICK).step([0, 0, 0])
