"""Fits the tactician's weights to a ruleset: `python -m estoc.experiments.tuning RULESET OUT`.

An evolution strategy. Each step plays the same fight twice, with every weight nudged one way and
then the other, against the brute and against the tactician as it stands.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from numpy.typing import NDArray

from ..agents.scripted import Brute
from ..agents.tactician import Tactician
from ..agents.tactics_standing import strength
from ..agents.tactics_weights import FITTED, Weights
from ..rules import Battle, Scenario, generate_scenario
from ..rules.kernel.seats import Player
from .encounters import encounter_seeds

NAMES = [name for name in dir(Weights()) if isinstance(getattr(Weights(), name), float)]
_CEILINGS = {"focus": 1.0, "walking": 1.0, "engaged": 1.0, "spared": 1.2, "desperation": 1.5}
_PULL, _INERTIA = NAMES.index("pull"), NAMES.index("inertia")
_FLOOR = 0.005  # a weight of 0 has no logarithm
_NUDGE = 0.45  # of a weight's logarithm
_PAIRS = 150
_RATE = 0.09
_DRAW = 0.3  # below half, or standing off would be a safe strategy

Logs = NDArray[np.float64]


def fit(
    ruleset: str, steps: int, encounters: int = 300, seed: int = 0
) -> Iterator[tuple[dict[str, float], float]]:
    """After each step: the weights, and the share of its fights against the brute that were won."""
    start = Weights(FITTED.get(ruleset))
    logs = np.log([max(_FLOOR, getattr(start, name)) for name in NAMES])
    ceilings = np.log([_CEILINGS.get(name, 50.0) for name in NAMES])
    seeds = encounter_seeds("tuning", seed)[:encounters]
    scenarios = [generate_scenario(ruleset, seed=each) for each in seeds]
    random = np.random.default_rng(seed)
    for step in range(steps):
        nudges = random.choice([-1.0, 1.0], (_PAIRS, len(NAMES)))
        scores = np.zeros((_PAIRS, 2))
        against_brute = np.arange(_PAIRS) % 6 < 4
        for pair, nudge in enumerate(nudges):
            scenario, fight = scenarios[random.integers(encounters)], int(random.integers(1 << 40))
            opponent = Brute() if against_brute[pair] else _tactician(logs)
            for way, sign in enumerate((1, -1)):
                tried = _tactician(np.minimum(ceilings, logs + sign * _NUDGE * nudge))
                scores[pair, way] = _score(scenario, fight, pair % 2, tried, opponent)
        gains = scores[:, 0] - scores[:, 1]
        rate = _RATE * (1 - 0.7 * step / steps)
        logs = np.minimum(ceilings, logs + rate * gains @ nudges / (np.linalg.norm(gains) + 1e-9))
        # Or it would not take the last step to a door.
        logs[_INERTIA] = min(logs[_INERTIA], logs[_PULL] - np.log(2))
        yield _weights(logs), float(np.mean(scores[against_brute] > 0.5))


def _weights(logs: Logs) -> dict[str, float]:
    return {name: float(f"{value:.3g}") for name, value in zip(NAMES, np.exp(logs), strict=True)}


def _tactician(logs: Logs) -> Tactician:
    tactician = Tactician()
    tactician.weights = Weights(dict(zip(NAMES, np.exp(logs).tolist(), strict=True)))
    return tactician


def _score(scenario: Scenario, seed: int, seat: int, agent: Player, opponent: Player) -> float:
    """Half for the result and half for its margin, which tells more from one fight."""
    battle, sides = Battle(scenario, seed), scenario.sides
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
        out.write_text(json.dumps({ruleset: weights}, indent=1), "utf-8")
        won.append(share)
        if len(won) % 20 == 0:
            print(f"step {len(won)}: won {np.mean(won[-20:]):.1%} against the brute", flush=True)


if __name__ == "__main__":
    typer.run(main)
