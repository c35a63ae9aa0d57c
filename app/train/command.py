"""`estoc train`: teach a policy to imitate a script, then to beat it."""

from __future__ import annotations

import shlex
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..options import JsonFlag, PluginOptions, RulingOptions, parse_rulings
from ..output import print_json, progress, say, warn, warn_if_interpreted

if TYPE_CHECKING:
    from ...experiments.training.plan import TrainingRun
    from ...experiments.training.run import Run

_NOT_RECORDED = ("out", "resume", "as_json")


def train(
    context: typer.Context,
    scenario: Annotated[
        str | None, typer.Argument(metavar="[SCENARIO]", help="A bundled name, or a file.")
    ] = None,
    generate: Annotated[
        list[str] | None,
        typer.Option(metavar="RULESET", help="Train on generated encounters. Can be repeated."),
    ] = None,
    side: Annotated[
        str | None, typer.Option("--side", metavar="SIDE", help="Learn one side.  [default: both]")
    ] = None,
    controls: Annotated[
        list[str] | None,
        typer.Option(metavar="CREATURE", help="Learn this creature alone. Can be repeated."),
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(metavar="M", help="How long to train.  [default: 10]")
    ] = None,
    steps: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="Decisions to train on: unlike a time, reproducible."
        ),
    ] = None,
    teacher: Annotated[str, typer.Option(metavar="AGENT", help="Whom to imitate.")] = "tactician",
    opponent: Annotated[
        list[str] | None,
        typer.Option(metavar="AGENT", help="Whom to beat. Can be repeated.  [default: tactician]"),
    ] = None,
    allies: Annotated[
        str, typer.Option(metavar="AGENT", help="With --controls, the rest of the side.")
    ] = "tactician",
    imitation: Annotated[
        float, typer.Option(metavar="SHARE", help="Of the budget, spent imitating.")
    ] = 0.15,
    self_play: Annotated[
        float, typer.Option(metavar="SHARE", help="Of the fights, against earlier selves.")
    ] = 0.2,
    evaluation_fights: Annotated[
        int, typer.Option(metavar="N", min=0, max=10**5, help="Fights in each evaluation.")
    ] = 200,
    seed: Annotated[int, typer.Option(metavar="S", min=0, max=10**6 - 1)] = 0,
    ruling: RulingOptions = None,
    plugin: PluginOptions = None,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="FOLDER", help="[default: runs/SCENARIO]")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Go on with a run of your own.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Train a policy, which any command then takes as an agent."""
    from ...experiments.training.plan import TrainingRun

    given = _given(context)
    sys.path.append(str(Path.cwd()))  # where the user's own agents most likely are
    if resume is not None:
        run = _resumed(resume, alone=not given and out is None)
    else:
        plan = TrainingRun(
            command=shlex.join(["estoc", "train", *given]),
            scenario=scenario,
            rulesets=list(generate or ()),
            side=side,
            controls=list(controls or ()),
            rulings=parse_rulings(ruling),
            plugins=list(plugin or ()),
            teacher=teacher,
            opponents=list(opponent or ["tactician"]),
            allies=allies,
            steps=steps,
            minutes=minutes,
            imitation=imitation,
            self_play=self_play,
            evaluation_fights=evaluation_fights,
            seed=seed,
        )
        run = _started(plan, out)
    warn_if_interpreted()
    _report(run, _follow(run), as_json)


def _given(context: Any) -> list[str]:
    """The words of the command that shape the policy."""
    words = []
    for parameter in context.command.params:
        value = context.params.get(parameter.name)
        if parameter.name not in _NOT_RECORDED and value not in (None, (), [], parameter.default):
            flag = [name for name in parameter.opts if name.startswith("--")]
            for each in value if isinstance(value, list | tuple) else [value]:
                words += [*flag, str(each)]
    return words


def _started(plan: TrainingRun, out: Path | None) -> Run:
    from ...experiments.training.curriculum import check
    from ...experiments.training.plan import CHECKPOINT, POLICY
    from ...rules import InputError

    check(plan)
    folder = out or Path("runs", Path(plan.scenario or "-".join(plan.rulesets)).stem)
    _require_extra()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        is_taken = (folder / CHECKPOINT).exists() or (folder / POLICY).exists()
    except OSError as error:
        raise _unwritable(folder, error) from None
    if is_taken:
        raise InputError(
            "{folder} already holds a run: go on with `estoc train --resume {folder}`, "
            "or choose another folder with --out",
            folder=folder,
        )
    from ...experiments.training.run import Run

    return Run(plan, folder)


def _resumed(folder: Path, alone: bool) -> Run:
    from ...experiments.training.plan import CHECKPOINT
    from ...rules import InputError

    if not alone:
        raise InputError("--resume goes on with the run's own settings, and takes no others")
    if not (folder / CHECKPOINT).is_file():
        raise InputError("{folder} has no {name}", folder=folder, name=CHECKPOINT)
    _require_extra()
    from ...experiments.training.run import Run

    return Run.resume(folder)


def _require_extra() -> None:
    from ...rules import InputError

    if not all(map(find_spec, ("sb3_contrib", "tensorboard"))):
        raise InputError(
            'training needs the extra `train`: in Estoc\'s folder, pip install ".[train]"'
        )


def _unwritable(folder: Path, error: OSError) -> Exception:
    from ...rules import InputError

    return InputError("cannot write in {folder}: {cause}", folder=folder, cause=error.strerror)


def _follow(run: Run) -> dict[str, Any]:
    from ...rules.language import tr
    from .text import evaluation_line

    told = len(run.progress.evaluations)
    with progress(tr("Training, %"), 100) as advance:

        def show() -> None:
            nonlocal told
            advance(int(100 * run.share_done))
            for evaluation in run.progress.evaluations[told:]:
                warn(evaluation_line(evaluation))
            told = len(run.progress.evaluations)

        try:
            return run.train(show)
        except OSError as error:
            raise _unwritable(run.folder, error) from None


def _report(run: Run, record: dict[str, Any], as_json: bool) -> None:
    from ...experiments.training.plan import POLICY
    from .text import closing_lines

    if as_json:
        print_json({"policy": str(run.folder / POLICY), **record})
    else:
        say("\n".join(closing_lines(record, run.folder / POLICY)))
