"""Everything that fixes a run of training."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

CHECKPOINT = "checkpoint.pt"
POLICY = "policy.npz"


@dataclass(frozen=True)
class Plan:
    """Either a `scenario` or `rulesets` to generate from; either `steps` or `minutes`."""

    command: str = ""
    scenario: str | None = None
    rulesets: Sequence[str] = ()
    side: str | None = None
    controls: Sequence[str] = ()
    rulings: dict[str, str] = field(default_factory=dict)
    plugins: Sequence[str] = ()
    teacher: str = "tactician"
    opponents: Sequence[str] = ("tactician",)
    allies: str = "tactician"
    steps: int | None = None
    minutes: float = 10.0
    imitation: float = 0.15  # the share of the budget
    self_play: float = 0.2  # the share of fights
    evaluation_fights: int = 200
    seed: int = 0

    environments: int = 128
    rollout_steps: int = 128  # of each environment
    batch_size: int = 2048
    epochs: int = 2
    imitation_rate: float = 3e-3
    learning_rate: float = 6e-4
    gamma: float = 0.999
    gae_lambda: float = 0.95
    entropy: float = 0.003
    margin: float = 1.0  # the reward for a lead in hit points, beside 1 for a win

    @property
    def has_one_seat(self) -> bool:
        return self.side is not None or bool(self.controls)

    def share_done(self, steps: int, seconds: float) -> float:
        return min(1.0, steps / self.steps if self.steps else seconds / 60 / self.minutes)
