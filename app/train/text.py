"""A run of training, as text."""

import shlex
from pathlib import Path
from typing import Any

from ...rules.language import tr


def evaluation_line(evaluation: dict[str, Any]) -> str:
    low, high = evaluation["interval"]
    return tr(
        "After {steps:,} steps: {score:.0%} against {against} ({low:.0%} to {high:.0%}, "
        "{fights:,} {fights:fight|fights})",
        "Après {steps:,} pas : {score:.0%} contre {against} ({low:.0%} à {high:.0%}, "
        "{fights:,} {fights:combat|combats})",
        steps=evaluation["steps"],
        score=evaluation["score"],
        against=evaluation["against"],
        fights=evaluation["fights"],
        low=low,
        high=high,
    )


def closing_lines(record: dict[str, Any], policy: Path) -> list[str]:
    return [
        tr(
            "Trained on {steps:,} steps in {minutes:.1f} minutes of processor time.",
            "Entraîné sur {steps:,} pas en {minutes:.1f} minutes de processeur.",
            steps=record["steps"],
            minutes=record["cpu_minutes"],
        ),
        *map(evaluation_line, record["evaluations"][-1:]),
        tr(
            "Play it with: --agent {policy}\nIts curves: tensorboard --logdir {folder}",
            "Pour le faire jouer : --agent {policy}\nSes courbes : tensorboard --logdir {folder}",
            policy=shlex.quote(str(policy)),
            folder=shlex.quote(str(policy.parent)),
        ),
    ]
