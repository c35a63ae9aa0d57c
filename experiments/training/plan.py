"""Everything that fixes a run of training."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

from ...rules import InputError
from ...rules.language import tr

CHECKPOINT = "checkpoint.pt"
POLICY = "policy.npz"
_USUAL_MINUTES = 10


@dataclass(frozen=True)
class TrainingRun:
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
    minutes: float | None = None
    imitation: float = 0.15  # the share of the budget
    self_play: float = 0.2  # the share of fights
    evaluation_fights: int = 200
    seed: int = 0

    environments: int = 128
    rollout_steps: int = 128  # of each environment
    batch_size: int = 1024
    epochs: int = 2
    imitation_rate: float = 3e-3
    learning_rate: float = 6e-4
    gamma: float = 0.999
    gae_lambda: float = 0.92
    entropy: float = 0.003
    margin: float = 1.0  # the reward for a lead in hit points, beside 1 for a win

    def __post_init__(self) -> None:
        if fault := self._fault():
            raise InputError(fault)

    def _fault(self) -> str:
        if (self.scenario is None) == (not self.rulesets):
            return tr("name a scenario or give --generate RULESET, but not both")
        if self.controls and self.rulesets:
            return tr(
                "--controls needs a scenario: generated encounters have other creatures each time"
            )
        if self.minutes is not None and self.steps is not None:
            return tr("give --minutes or --steps, not both")
        if self.minutes is not None and not 0 < self.minutes < inf:
            return tr("--minutes must be a number above 0")
        for flag, share in (("--imitation", self.imitation), ("--self-play", self.self_play)):
            if not 0 <= share <= 1:
                return tr("{flag} is a share, from 0 to 1", flag=flag)
        return ""

    @property
    def has_one_seat(self) -> bool:
        return self.side is not None or bool(self.controls)

    @property
    def seconds(self) -> float:
        return inf if self.steps else 60 * (self.minutes or _USUAL_MINUTES)

    def share_done(self, steps: int, seconds: float) -> float:
        return min(1.0, steps / self.steps if self.steps else seconds / self.seconds)
