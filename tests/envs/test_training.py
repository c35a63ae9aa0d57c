import re
import warnings
from pathlib import Path

import numpy as np
import pytest
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable import evaluation
from sb3_contrib.common.maskable.callbacks import MaskableEvalCallback
from sb3_contrib.common.maskable.utils import get_action_masks, is_masking_supported
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import DummyVecEnv, SubprocVecEnv

from support.arenas import arena, fighter
from support.episodes import combat, random_action

README = Path(__file__).parents[2] / "README.md"
QUICK = arena([fighter("Alix", (0, 0), hp=12)], [fighter("Ogre", (1, 0), hp=12)])


@pytest.fixture(autouse=True)
def _one_thread():
    torch.set_num_threads(1)


def vector(kind=DummyVecEnv):
    settings = {"scenario": QUICK, "illegal": "raise", "render_mode": None}
    return make_vec_env("estoc.envs:estoc/Combat-v0", 2, 0, env_kwargs=settings, vec_env_cls=kind)


def test_stable_baselines_accepts_it_without_a_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(combat())


@pytest.mark.parametrize("kind", [DummyVecEnv, SubprocVecEnv])
def test_masks_come_through_monitors_and_vector_environments(kind):
    envs, random, episodes = vector(kind), np.random.default_rng(0), []
    try:
        assert is_masking_supported(envs)
        envs.reset()
        for _ in range(150):
            actions = [random_action(mask, random) for mask in get_action_masks(envs)]
            episodes += [info for info in envs.step(np.array(actions))[3] if "episode" in info]
    finally:
        envs.close()
    assert len(episodes) > 2
    assert all((info["episode"]["r"] == 1) == info["is_success"] for info in episodes)


def test_masked_training_and_evaluation_take_only_legal_actions():
    judge = MaskableEvalCallback(vector(), eval_freq=32, n_eval_episodes=2, verbose=0)
    model = MaskablePPO("MlpPolicy", vector(), n_steps=32, n_epochs=1, seed=0)
    model.learn(64, callback=judge)
    assert -1 <= judge.last_mean_reward <= 1


def test_the_readme_example_trains(monkeypatch, capsys):
    blocks = re.findall(r"```python\n(.*?)```", README.read_text("utf-8"), re.DOTALL)
    (example,) = [block for block in blocks if "MaskablePPO" in block]
    evaluate, changes = evaluation.evaluate_policy, []

    class Brief(MaskablePPO):
        def __init__(self, *arguments, **settings):
            super().__init__(*arguments, **settings | {"n_steps": 128})

        def learn(self, total_timesteps):
            before = self.policy.parameters_to_vector()
            super().learn(total_timesteps=256)
            changes.append(np.abs(self.policy.parameters_to_vector() - before).max())
            return self

    def evaluate_once(model, env, **settings):
        return evaluate(model, env, **settings | {"n_eval_episodes": 1})

    monkeypatch.setattr("sb3_contrib.MaskablePPO", Brief)
    monkeypatch.setattr(evaluation, "evaluate_policy", evaluate_once)
    exec(example, {})
    assert len(changes) == 1
    assert changes[0] > 0
    assert capsys.readouterr().out
