"""A run of training: imitation, then PPO, with checkpoints from which it resumes."""

from __future__ import annotations

import io
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import numpy as np
import torch
from stable_baselines3.common.logger import configure

from ...agents import make_agent
from ...agents.deadlines import OutOfTime, check_time, now
from ...agents.encoding.layout import ENCODING_VERSION
from ...agents.learned.agent import Learned
from ...agents.learned.network import Network
from ...agents.learned.weights import Policy, check_versions, not_from_training, write_policy
from ...rules.loading.data.text import write_bytes
from ..running.build import version
from ..running.inputs import Inputs
from ..running.journal import check_unchanged
from .curriculum import Curriculum
from .evaluation import evaluate
from .fights import Fights
from .learner import Learner
from .plan import CHECKPOINT, POLICY, TrainingRun

_FORMAT = 1
_PARTS = {"plan", "progress", "policy", "optimizer", "selves"}
_EVALUATIONS = 5  # after the one that closes imitation
_SELVES = 20  # copies that join the pool, over a run
_SECONDS_BETWEEN_CHECKPOINTS = 20
_OVERTIME = 0.05  # of a budget in minutes, in which the last batch of steps may end
_EVALUATING = 0.1  # and the most that one evaluation may take
_LAST_RATE = 0.05  # of the first, in each phase


@dataclass
class Progress:
    steps: int = 0
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    generated: int = 0
    evaluations: list[dict[str, Any]] = field(default_factory=list)


class Run:
    def __init__(
        self, plan: TrainingRun, folder: Path, saved: dict[str, Any] | None = None
    ) -> None:
        torch.set_num_threads(1)  # more only slow so small a network down
        self.plan, self.folder = plan, folder
        self.progress = progress = Progress(**saved["progress"]) if saved else Progress()
        self.curriculum = Curriculum(plan, progress.generated, progress.steps)
        self.rulesets = [scenario.ruleset for scenario in self.curriculum.samples()]
        self.fights = Fights(self.curriculum)
        self.learner = Learner(
            self.fights,
            learning_rate=lambda _: self._rate(),
            n_steps=plan.rollout_steps,
            batch_size=plan.batch_size,
            n_epochs=plan.epochs,
            gamma=plan.gamma,
            gae_lambda=plan.gae_lambda,
            ent_coef=plan.entropy,
            seed=int(np.random.SeedSequence([plan.seed, progress.steps]).generate_state(1)[0]),
        )
        self._digests = _digests_of(plan, self.curriculum)
        if saved:
            check_unchanged(folder, saved.get("digests", self._digests), self._digests)
            self.learner.num_timesteps = progress.steps
            self.learner.policy.load_state_dict(saved["policy"])
            self.learner.policy.optimizer.load_state_dict(saved["optimizer"])
            for tensors in saved["selves"]:
                arrays = {name: tensor.numpy() for name, tensor in tensors.items()}
                self.curriculum.selves.append(Policy(Network(arrays)))

    @classmethod
    def resume(cls, folder: Path) -> Run:
        """Only tensors and plain data are read, but the plan may name plug-ins and agents."""
        path = folder / CHECKPOINT
        try:
            saved = torch.load(path, weights_only=True)
        except (UnpicklingError, RuntimeError, EOFError, OSError, LookupError, ValueError):
            saved = None
        check_versions(path, saved, _FORMAT)
        if not saved.keys() >= _PARTS:
            raise not_from_training(path)
        return cls(TrainingRun(**saved["plan"]), folder, saved)

    @property
    def share_done(self) -> float:
        return self.plan.share_done(self.progress.steps, self.progress.seconds)

    def train(self, on_progress: Callable[[], None] = lambda: None) -> dict[str, Any]:
        """Spend what is left of the budget, and return the policy's record."""
        progress, logger = self.progress, configure(str(self.folder), ["tensorboard"])
        self.learner.set_logger(logger)
        started = now() - progress.seconds
        self.fights.deadline = deadline = started + (1 + _OVERTIME) * self.plan.seconds
        optimizer = self.learner.policy.optimizer
        watch = optimizer.register_step_pre_hook(lambda *_: check_time(deadline))
        cpu_started = time.process_time() - progress.cpu_seconds
        next_checkpoint = 0.0
        try:
            on_progress()
            while self.share_done < 1:
                before = self._mastery()
                with suppress(OutOfTime):
                    self._learn_once()
                progress.seconds = now() - started
                self._pass_milestones(before, self._mastery())
                progress.cpu_seconds = time.process_time() - cpu_started
                logger.record("time/steps_per_cpu_second", progress.steps / progress.cpu_seconds)
                logger.dump(progress.steps)
                if progress.seconds >= next_checkpoint or self.share_done == 1:
                    self.save()
                    next_checkpoint = progress.seconds + _SECONDS_BETWEEN_CHECKPOINTS
                on_progress()
        finally:
            watch.remove()
            logger.close()
        return self.record()

    def record(self) -> dict[str, Any]:
        return {
            "estoc": version(),
            "command": self.plan.command,
            "seed": self.plan.seed,
            "rulesets": self.rulesets,
            "finished": self.share_done == 1,
            "steps": self.progress.steps,
            "cpu_minutes": round(self.progress.cpu_seconds / 60, 1),
            "evaluations": self.progress.evaluations,
        }

    def save(self) -> None:
        """The policy first: a run whose checkpoint says that it is over has its policy."""
        policy = self.learner.policy
        write_policy(self.folder / POLICY, policy.arrays(), self.record())
        self.progress.generated = self.curriculum.generated
        state = {
            "format": _FORMAT,
            "encoding": ENCODING_VERSION,
            "plan": asdict(self.plan),
            "digests": self._digests,
            "progress": asdict(self.progress),
            "policy": policy.state_dict(),
            "optimizer": policy.optimizer.state_dict(),
            "selves": [
                {name: torch.from_numpy(array) for name, array in each.network.arrays.items()}
                for each in self.curriculum.selves
            ],
        }
        content = io.BytesIO()
        torch.save(state, content)
        write_bytes(self.folder / CHECKPOINT, content.getvalue())

    def _mastery(self) -> float:
        """From -1 to 0 through imitation, then to 1 through PPO."""
        done, imitation = self.share_done, self.plan.imitation
        if done < imitation or imitation == 1:
            return done / imitation - 1
        return (done - imitation) / (1 - imitation)

    def _rate(self) -> float:
        mastery = self._mastery()
        if mastery < 0:
            return self.plan.imitation_rate * max(_LAST_RATE, min(1.0, -2 * mastery))
        return self.plan.learning_rate * max(_LAST_RATE, 1 - mastery)

    def _learn_once(self) -> None:
        """As in DAgger, the teacher soon only advises, so that the pupil's mistakes are seen."""
        plan, fights, mastery = self.plan, self.fights, self._mastery()
        fights.teacher = make_agent(plan.teacher, self.progress.steps) if mastery < 0 else None
        fights.obedience = max(0.0, -2 * mastery - 1)
        rollout = plan.environments * plan.rollout_steps
        self.learner.learn(rollout, log_interval=1 << 62, reset_num_timesteps=False)
        self.progress.steps += rollout
        for opponent, scores in fights.scores.items():
            self.learner.logger.record(f"score/against {opponent}", np.mean(scores))
        fights.scores.clear()

    def _pass_milestones(self, before: float, after: float) -> None:
        def passed(parts: int) -> bool:
            return after >= 0 and (before < 0 or int(before * parts) < int(after * parts))

        policy = Policy(Network(self.learner.policy.arrays()))
        if passed(_SELVES):
            self.curriculum.selves.append(policy)
        if passed(_EVALUATIONS) and self.plan.evaluation_fights:
            deadline = min(now(), self.fights.deadline) + _EVALUATING * self.plan.seconds
            if result := evaluate(Learned([policy]), self.curriculum, deadline):
                self.progress.evaluations.append({"steps": self.progress.steps, **result})
                self.learner.logger.record("evaluation/score", result["score"])


def _digests_of(plan: TrainingRun, curriculum: Curriculum) -> dict[str, str]:
    """Of the user's files. A later Estoc may go on with the run."""
    scenarios = [] if curriculum.scenario is None else [curriculum.scenario]
    agents = [plan.teacher, plan.allies, *plan.opponents]
    return Inputs("train", {}, scenarios, agents, plan.plugins).digests()
