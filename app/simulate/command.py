"""`estoc simulate`: who wins, how fast and at what cost; or the log of one fight."""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from ..options import (
    ClusterOption,
    ForceFlag,
    JobsOption,
    JsonFlag,
    PluginOptions,
    ResumeOption,
    RulingOptions,
    ScenarioArgument,
    SeedOption,
    parse_rulings,
    split_setting,
)
from ..output import print_json, progress, say, warn, warn_if_interpreted

if TYPE_CHECKING:
    from ...experiments.simulate import Matchup
    from ...rules import Day, Scenario

MAX_FIGHTS = 10**9


class SimulateCommand(TyperCommand):
    """Lets `--report` go without a file's name, which Typer cannot."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelled_out = [
            "--report=" if word == "--report" and not _is_a_page(following) else word
            for word, following in zip(args, [*args[1:], ""], strict=False)
        ]
        return super().parse_args(ctx, spelled_out)


def _is_a_page(name: str) -> bool:
    return name.lower().endswith((".html", ".htm"))


def simulate(
    scenario: ScenarioArgument = "dragon-lair",
    fights: Annotated[
        int,
        typer.Option("--fights", "-n", metavar="N", min=1, max=MAX_FIGHTS, help="Fights to play."),
    ] = 1000,
    seed: SeedOption = 0,
    agent: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[SIDE=]AGENT",
            help="Who plays one side, or both (see `estoc list agents`).  [default: tactician]",
        ),
    ] = None,
    ruling: RulingOptions = None,
    plugin: PluginOptions = None,
    jobs: JobsOption = 1,
    cluster: ClusterOption = None,
    resume: ResumeOption = None,
    log: Annotated[
        int | None,
        typer.Option(
            metavar="FIGHT_SEED", min=0, help="Tell one fight, roll by roll, instead of a batch."
        ),
    ] = None,
    page: Annotated[
        str | None,
        typer.Option(
            "--report",
            metavar="[FILE.html]",
            help="Also write a page with charts and replays.  [default: SCENARIO-report.html]",
        ),
    ] = None,
    force: ForceFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Play a scenario many times, and report who wins."""
    from ...experiments import simulate as experiment
    from ...experiments.days import DayMatchup
    from ...experiments.running.inputs import Inputs
    from ...rules.language import tr
    from ...rules.loading.scenario.personalities import SKILLS
    from ...rules.scenarios import load_fight_or_day
    from ..day import command as days
    from ..log.telling import log_lines
    from ..running import running
    from ..writing import check_writable, write_report
    from .text import print_report

    played = load_fight_or_day(scenario, rulings=parse_rulings(ruling), plugins=plugin or ())
    matchup = matchup_of(played, agent or ())
    loaded = matchup.scenario

    if log is not None:
        if page is not None:
            advice = tr("a report is of a batch; for one fight, use `estoc replay --seed`")
            raise typer.BadParameter(advice, param_hint="'--report'")
        if isinstance(matchup, DayMatchup):
            days.tell(matchup, log, as_json)
            return
        battle = matchup.play(log, events=True)
        if as_json:
            print_json(experiment.fight_record(matchup, log, battle))
        else:
            say("\n".join(log_lines(battle, log, matchup.agents)))
        return

    if page is not None:
        page = page or f"{Path(scenario).stem}-report.html"
        check_writable(page, force)

    matchup.seat(seed)  # an unknown agent is refused before anything is printed
    warn_if_interpreted()
    command = ["estoc", "simulate", scenario]
    for flag, values in (("--agent", agent), ("--ruling", ruling), ("--plugin", plugin)):
        for value in values or ():
            command += [flag, value]
    if isinstance(matchup, DayMatchup):
        batch = Inputs(
            "simulate",
            {"fights": fights, "seed": seed},
            matchup.scenarios,
            [*matchup.agents.values()],
        )
        with running(batch, jobs, cluster, resume) as runner:
            draw = days.report(matchup, fights, seed, runner, shlex.join(command), as_json)
            if page is not None:
                write_report(page, draw(), force)
        return
    # Once told who plays the party, it plays that alone.
    graded = not _agents_by_side(agent or (), loaded.sides, "")[experiment.players_side(loaded)]
    if graded:
        _warn_of_set_skills(loaded, experiment.players_side(loaded))
    settings = {"fights": fights, "seed": seed, "by skill": graded}
    inputs = Inputs("simulate", settings, [loaded], [matchup.agents[side] for side in loaded.sides])
    with running(inputs, jobs, cluster, resume) as runner:
        with progress(tr("Fights"), fights * (len(SKILLS) if graded else 1)) as advance:
            report = experiment.simulate(
                matchup, fights, seed=seed, runner=runner, on_progress=advance
            )
            if graded:
                report["by_skill"] = experiment.odds_by_skill(matchup, report, runner, advance)
        if as_json:
            print_json(report)
        else:
            print_report(report, loaded, shlex.join(command))
        if page is not None:
            from .page import simulation_page

            write_report(page, simulation_page(report, matchup), force)


def matchup_of(played: "Scenario | Day", settings: Sequence[str]) -> "Matchup":
    """From the values of `--agent`."""
    from ...experiments.days import first_fight, matchup_for
    from ...experiments.simulate import DEFAULT_AGENT

    agents = _agents_by_side(settings, first_fight(played).sides, DEFAULT_AGENT)
    if any(":" in name for name in agents.values()):
        sys.path.append(str(Path.cwd()))  # where the user's own module most likely is
    return matchup_for(played, agents)


def _agents_by_side(settings: Sequence[str], sides: Sequence[str], default: str) -> dict[str, str]:
    """An agent named for one side wins over one named for both, in whichever order they come."""
    chosen = {}
    for setting in settings:
        if "=" in setting:
            side, name = split_setting(setting, "--agent", "SIDE=AGENT")
            chosen[side_named(side, sides)] = name
        else:
            default = setting
    return {side: chosen.get(side, default) for side in sides}


def side_named(name: str, sides: Sequence[str], flag: str = "--agent") -> str:
    from ...rules.language import listed, tr
    from ...rules.loading.data.names import fold
    from ...rules.naming import local_side

    for side in sides:
        if side.casefold() == name.casefold():
            return side
    for side in sides:
        if fold(local_side(side)) == fold(name):  # as the reports call it
            return side
    advice = tr(
        "there is no side {name!r}, only {known}", name=name, known=listed(map(repr, sides))
    )
    raise typer.BadParameter(advice, param_hint=f"'{flag}'")


def _warn_of_set_skills(scenario: "Scenario", side: str) -> None:
    from ...rules.language import listed, tr

    names = [
        creature.name
        for creature in scenario.creatures
        if scenario.sides[creature.side] == side and creature.expertise >= 0
    ]
    if names:
        warn(
            tr(
                "Every figure keeps the `plays_as` of {names}, at each level of play.",
                names=listed(names),
            )
        )
