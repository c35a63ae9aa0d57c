"""Fits the weights by which `search` judges a position, on the tactician's fights with itself.

python -m estoc.experiments.search_fitting
"""

from __future__ import annotations

import json
from typing import Annotated

import numpy as np
import typer
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from ..agents.search.rollout import Rollout
from ..agents.search.value import FEATURES, features, result
from ..agents.tactician.agent import Tactician
from ..rules import Battle, generate_scenario
from ..rules.kernel.state.common import TURNS_COMPLETED
from ..rules.loading.content import weights_file
from ..rules.loading.library import RULESETS
from .encounters import encounter_seeds

ENCOUNTERS = 200
FIGHTS = 8  # of each
_EVERY = 5  # turns between two positions
_RIDGE = 10.0  # about the positions in a fight, which all share its result
# A guess that the fit is drawn towards, and whose signs it keeps: features that go together trade
# weight freely, and a search would chase the wrong one.
_EXPECTED = {
    "strength": 4.0,
    "game_master": 0.0,
    "down": 0.5,
    "disabled": -2.0,
    "exposed": -0.5,
    "hindered": -0.5,
    "helped": 0.5,
    "reserves": 1.0,
    "bursts": 1.0,
    "tempo": 1.5,
    "protect": -2.0,
    "fell": 2.0,
    "survive": 3.0,
    "reach": 2.0,
    "goal_strength": 0.0,
}

Array = NDArray[np.float64]


def positions(ruleset: str, encounters: int) -> tuple[Array, Array, Array]:
    """For each: its features, its encounter's number, and the first side's result."""
    rows, player = [], Tactician()
    for number, seed in enumerate(encounter_seeds("tuning", 0)[:encounters]):
        scenario = generate_scenario(ruleset, seed=seed)
        for fight in range(FIGHTS):
            rollout, seen = Rollout(Battle(scenario, fight), number * FIGHTS + fight, 0), []
            rollout.play_until(player, [], 0, 1 + fight % _EVERY)
            while rollout.decision is not None:
                seen.append(features(rollout))
                rollout.play_until(player, [], 0, rollout.numbers[TURNS_COMPLETED] + _EVERY)
            rows += [[*row, number, result(rollout, 0)] for row in seen]
    table = np.array(rows, float)
    return table[:, :-2], table[:, -2], table[:, -1]


def fit(rows: Array, encounters: Array, results: Array) -> Array:
    """Logistic regression. Each encounter has an offset, so weights tell of play within one."""
    design = np.hstack([rows, encounters[:, None] == np.unique(encounters)])
    prior = np.zeros(design.shape[1])
    prior[: len(FEATURES)] = [_EXPECTED[name] for name in FEATURES]

    def loss(weights: Array) -> tuple[float, Array]:
        odds, strayed = design @ weights, weights - prior
        value = -log_expit(-odds).sum() - results @ odds + _RIDGE * strayed @ strayed / 2
        return value, design.T @ (expit(odds) - results) + _RIDGE * strayed

    weights = minimize(loss, prior, jac=True, method="L-BFGS-B", tol=1e-12).x
    sensible: Array = np.where(weights * prior < 0, 0.0, weights)
    return sensible[: len(FEATURES)]


def main(
    rulesets: Annotated[list[str] | None, typer.Argument(help="By default, all.")] = None,
) -> None:
    """Rewrites the weights of `search` in the installed package."""
    for ruleset in rulesets or RULESETS:
        weights = fit(*positions(ruleset, ENCOUNTERS)).round(2).tolist()
        fitted, path = dict(zip(FEATURES, weights, strict=True)), weights_file(ruleset, "search")
        path.write_text(json.dumps(fitted, indent=2) + "\n", "utf-8")
        print(f"Wrote {path}")


if __name__ == "__main__":
    typer.run(main)
