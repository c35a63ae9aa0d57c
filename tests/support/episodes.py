"""Playing the Gymnasium environment at random."""

from types import SimpleNamespace

import gymnasium
import numpy as np


def combat(scenario=None, **settings):
    if scenario is not None:
        settings["scenario"] = scenario
    return gymnasium.make("estoc.envs:estoc/Combat-v0", **settings)


def random_action(mask, random):
    return random.choice(np.flatnonzero(mask))


def slot_of(env, words):
    return [env.describe_action(action) for action in range(env.action_space.n)].index(words)


def play_episode(env, seed):
    random, steps, over = np.random.default_rng(seed), [], False
    env.reset(seed=seed)
    while not over:
        decision = env.battle.decision
        step = SimpleNamespace(actor=decision and decision.actor, side=decision and decision.side)
        step.action = random_action(env.action_masks(), random)
        observation, step.reward, over, step.truncated, step.info = env.step(step.action)
        assert observation in env.observation_space
        assert not step.info["illegal_action"]
        steps.append(step)
    return steps
