"""Fits the tactician's weights to a ruleset: `python -m estoc.experiments.tuning RULESET OUT`.

An evolution strategy. Each step plays even encounters twice on the same dice, with every weight
nudged one way and then the other, against the brute and against the tactician as it stands.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from numpy.typing import NDArray

from ..agents.scripted.simple import Brute
from ..agents.tactician.agent import Tactician
from ..agents.tactician.standing import strength
from ..agents.tactician.trial import Trial
from ..agents.tactician.weights import NAMES, Weights, weights_of
from ..rules import Battle, Scenario
from ..rules.kernel.decisions.seats import Player
from .encounters import Generator, Sieve, encounter_seeds

_CEILINGS = {
    "spared": 1.2,
    "desperation": 1.5,
    "mercy": 0.9,
    "pending": 0.9,
    "approach": 2.0,
} | dict.fromkeys(("focus", "walking", "engaged", "frailest", "topping", "rivalry"), 1.0)
_PULL, _INERTIA = NAMES.index("pull"), NAMES.index("inertia")
_FLOOR = 0.005  # a weight of 0 has no logarithm
_NUDGE = 0.55  # of a weight's logarithm
_PILOT_FIGHTS = 16
_PAIRS = 150
_RATE = 0.03  # any faster, and the weights that matter little drift far
_DRAW = 0.3  # below half, or standing off would be a safe strategy

Logs = NDArray[np.float64]


def fit(
    ruleset: str, steps: int, encounters: int = 150, seed: int = 0
) -> Iterator[tuple[dict[str, float], float]]:
    """After each step: the weights, and the share of its fights against the brute that were won."""
    generator = Generator(ruleset)
    sieve = Sieve("tactician", _PILOT_FIGHTS)
    even = sieve.keep(generator, encounter_seeds("tuning", seed), encounters)
    return improve(weights_of(ruleset), [generator(each) for each in even], steps, seed)


def improve(
    start: Weights, scenarios: Sequence[Scenario], steps: int, seed: int
) -> Iterator[tuple[dict[str, float], float]]:
    """Each result is the mean of the latest third of the steps, which evens out their noise."""
    logs = np.log([max(_FLOOR, getattr(start, name)) for name in NAMES])
    ceilings = np.log([_CEILINGS.get(name, 50.0) for name in NAMES])
    random = np.random.default_rng(seed)
    path = []
    for step in range(steps):
        nudges = random.choice([-1.0, 1.0], (_PAIRS, len(NAMES)))
        scores = np.zeros((_PAIRS, 2))
        against_brute = np.arange(_PAIRS) % 10 < 8
        for pair, nudge in enumerate(nudges):
            scenario = scenarios[int(random.integers(len(scenarios)))]
            fight = int(random.integers(1 << 40))
            opponent = Brute() if against_brute[pair] else _tactician(logs)
            for way, sign in enumerate((1, -1)):
                tried = _tactician(np.minimum(ceilings, logs + sign * _NUDGE * nudge))
                scores[pair, way] = _score(Trial(scenario, fight), pair % 2, tried, opponent)
        gains = scores[:, 0] - scores[:, 1]
        rate = _RATE * (1 - 0.5 * step / steps)
        logs = np.minimum(ceilings, logs + rate * gains @ nudges / (np.linalg.norm(gains) + 1e-9))
        # Or it would not take the last step to a door.
        logs[_INERTIA] = min(logs[_INERTIA], logs[_PULL] - np.log(2))
        path.append(logs)
        settled = np.mean(path[2 * step // 3 :], axis=0)
        yield _weights(settled), float(np.mean(scores[against_brute] > 0.5))


def _weights(logs: Logs) -> dict[str, float]:
    return {name: float(f"{value:.3g}") for name, value in zip(NAMES, np.exp(logs), strict=True)}


def _tactician(logs: Logs) -> Tactician:
    tactician = Tactician()
    tactician.weights = Weights(dict(zip(NAMES, np.exp(logs).tolist(), strict=True)))
    return tactician


def _score(battle: Battle, seat: int, agent: Player, opponent: Player) -> float:
    """Half for the result and half for its margin, which tells more from one fight."""
    sides = battle.scenario.sides
    at_first = [strength(battle, side) for side in range(2)]
    battle.play({sides[seat]: agent, sides[1 - seat]: opponent})
    if battle.winner is None:
        return _DRAW
    winner = sides.index(battle.winner)
    margin = 0.25 + 0.25 * min(1.0, strength(battle, winner) / max(1.0, at_first[winner]))
    return 0.5 + margin if winner == seat else 0.5 - margin


def main(
    ruleset: str,
    out: Annotated[Path, typer.Argument(help="A JSON file, rewritten after each step.")],
    steps: int = 100,
    seed: int = 0,
) -> None:
    won = []
    for weights, share in fit(ruleset, steps, seed=seed):
        out.write_text(json.dumps(weights, indent=1), "utf-8")
        won.append(share)
        if len(won) % 20 == 0:
            print(f"step {len(won)}: won {np.mean(won[-20:]):.1%} against the brute", flush=True)


if __name__ == "__main__":
    typer.run(main)
