import numpy as np
import pytest
import torch

from estoc.agents.learned.network import Network
from estoc.envs import CombatEnv
from estoc.experiments.training.packing import join, pack
from estoc.experiments.training.policy import OptionPolicy, Rows


@pytest.fixture(scope="module")
def played():
    """A policy with no weight at zero, and the observations and masks of random play."""
    torch.set_num_threads(1)
    torch.manual_seed(0)
    env = CombatEnv(["dragon-lair", "srd52-ogres"])
    policy = OptionPolicy(env.observation_space, env.action_space, lambda _: 0.0)
    for weights in policy.parameters():
        torch.nn.init.normal_(weights, std=0.2)
    env.action_space.seed(0)
    seen = []
    for seed in range(3):
        observation, info = env.reset(seed=seed)
        over = False
        while not over and len(seen) < 40 * (seed + 1):
            seen.append((observation, info["action_mask"] > 0))
            observation, _, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
    return policy, *map(np.stack, zip(*seen, strict=True))


def test_numpy_and_torch_agree(played):
    policy, observations, masks = played
    network = Network(policy.arrays())
    logits = policy.logits(Rows(pack(observations))).detach().numpy()
    for observation, count, expected in zip(observations, masks.sum(1), logits, strict=True):
        assert network.scores(observation, count) == pytest.approx(expected[:count], abs=1e-3)
    assert logits[:, 0].std() > 0.1


def test_the_distribution_covers_the_mask_and_nothing_else(played):
    policy, observations, masks = played
    logits = policy.get_distribution(torch.from_numpy(observations)).distribution.logits
    assert np.array_equal(logits.detach().numpy() > -1e6, masks)
    actions, _ = policy.predict(observations, deterministic=True)
    assert np.array_equal(actions, policy(torch.from_numpy(observations), deterministic=True)[0])


def test_actions_are_drawn_with_their_chances(played):
    policy, observations, _ = played
    chances = policy.get_distribution(torch.from_numpy(observations)).distribution.probs.detach()
    open_choice = chances.max(1).values.argmin()
    actions, _, _ = policy(torch.from_numpy(np.tile(observations[open_choice], (3000, 1))))
    shares = np.bincount(actions, minlength=256) / 3000
    assert shares == pytest.approx(chances[open_choice].numpy(), abs=0.03)


def test_packed_steps_are_evaluated_as_they_were_played(played):
    policy, observations, _ = played
    with torch.no_grad():
        actions, values, chances = policy(torch.from_numpy(observations))
        packed = join([pack(observations[:7]), pack(observations[7:])])
        again_values, again_chances, _ = policy.evaluate_actions(packed, actions)
    assert torch.allclose(values, again_values, atol=1e-4)
    assert torch.allclose(chances, again_chances, atol=1e-4)
    assert sum(part.nbytes for part in packed) < observations.nbytes / 4
