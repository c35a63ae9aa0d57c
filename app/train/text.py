"""A run of training, as text."""

import shlex
from pathlib import Path
from typing import Any

from ...rules.language import tr


def evaluation_line(evaluation: dict[str, Any]) -> str:
    low, high = evaluation["interval"]
    return tr(
        "After {steps:,} steps: {score:.0%} against {against} ({low:.0%} to {high:.0%}, "
        "{n:,} fight)",
        "After {steps:,} steps: {score:.0%} against {against} ({low:.0%} to {high:.0%}, "
        "{n:,} fights)",
        steps=evaluation["steps"],
        score=evaluation["score"],
        against=evaluation["against"],
        n=evaluation["fights"],
        low=low,
        high=high,
    )


def closing_lines(record: dict[str, Any], policy: Path) -> list[str]:
    return [
        tr(
            "Trained on {steps:,} steps in {minutes:.1f} minutes of processor time.",
            steps=record["steps"],
            minutes=record["cpu_minutes"],
        ),
        *map(evaluation_line, record["evaluations"][-1:]),
        tr(
            "Play it with: --agent {policy}\nIts curves: tensorboard --logdir {folder}",
            policy=shlex.quote(str(policy)),
            folder=shlex.quote(str(policy.parent)),
        ),
    ]
