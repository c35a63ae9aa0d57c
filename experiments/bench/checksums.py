"""Digests of fixed play: tuning must leave them alone, and both builds must agree on them."""

import hashlib
from collections.abc import Iterable, Iterator
from random import Random

from .work import mirror, party_env

_SCENARIOS = ("skirmish", "dragon-lair")
_FIGHTS = 10  # of each scenario, with each agent
_EPISODES = 3  # of each scenario


def checksums() -> dict[str, str]:
    return {
        "fights": _digest(_outcomes("brute", "random")),
        "tactician": _digest(_outcomes("tactician")),
        "observations": _digest(_episodes()),
    }


def _digest(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return digest.hexdigest()[:16]


def _outcomes(*agents: str) -> Iterator[bytes]:
    for scenario in _SCENARIOS:
        for agent in agents:
            outcomes = mirror(scenario, agent).outcomes(range(_FIGHTS))
            yield repr([tuple(outcome) for outcome in outcomes]).encode()


def _episodes() -> Iterator[bytes]:
    for scenario in _SCENARIOS:
        env, chance = party_env(scenario), Random(0).random
        for seed in range(_EPISODES):
            (observation, info), reward, over = env.reset(seed=seed), 0.0, False
            while True:
                # Adding 0 turns -0.0 into 0.0, which no policy can tell apart.
                yield (observation + 0).astype("<f4").tobytes()
                yield info["action_mask"].tobytes() + repr(reward).encode()
                if over:
                    break
                legal = info["action_mask"].nonzero()[0]
                observation, gain, over, _, info = env.step(legal[int(chance() * len(legal))])
                reward = float(gain)
