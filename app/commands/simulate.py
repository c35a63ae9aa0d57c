"""`estoc simulate`: who wins, how fast and at what cost; or the log of one fight."""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ..options import JsonFlag, PluginOptions, RulingOptions, parse_rulings, split_setting
from ..output import print_json, progress, say, warn_if_interpreted

MAX_FIGHTS = 10**9


def simulate(
    scenario: Annotated[
        str, typer.Argument(metavar="SCENARIO", help="A bundled scenario's name, or a file.")
    ] = "dragon-lair",
    fights: Annotated[
        int,
        typer.Option("--fights", "-n", metavar="N", min=1, max=MAX_FIGHTS, help="Fights to play."),
    ] = 1000,
    seed: Annotated[
        int, typer.Option(metavar="S", min=0, help="The same seed gives the same fights.")
    ] = 0,
    agent: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[SIDE=]AGENT",
            help="Who plays one side, or both (see `estoc list agents`).  [default: tactician]",
        ),
    ] = None,
    ruling: RulingOptions = None,
    plugin: PluginOptions = None,
    jobs: Annotated[
        int,
        typer.Option("--jobs", "-j", metavar="J", min=1, help="Processes. Results never change."),
    ] = 1,
    log: Annotated[
        int | None,
        typer.Option(
            metavar="FIGHT_SEED", min=0, help="Tell one fight, roll by roll, instead of a batch."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play a scenario many times, and report who wins."""
    from ...experiments import simulate as experiment
    from ...rules import load_scenario
    from ...rules.files.personalities import SKILLS
    from ..fight_log import log_lines
    from ..simulation_report import print_report

    loaded = load_scenario(scenario, rulings=parse_rulings(ruling), plugins=plugin or ())
    agents = _agents_by_side(agent or (), loaded.sides, experiment.DEFAULT_AGENT)
    if any(":" in name for name in agents.values()):
        sys.path.append(str(Path.cwd()))  # where the user's own module most likely is
    matchup = experiment.Matchup(loaded, agents)

    if log is not None:
        battle = matchup.play(log, events=True)
        if as_json:
            print_json(experiment.fight_record(matchup, log, battle))
        else:
            say("\n".join(log_lines(battle, log, agents)))
        return

    matchup.seat(seed)  # an unknown agent is refused before anything is printed
    warn_if_interpreted()
    # Once told who plays the party, it plays that alone.
    graded = not _agents_by_side(agent or (), loaded.sides, "")[experiment.players_side(loaded)]
    with progress("Fights", fights * (len(SKILLS) if graded else 1)) as advance:
        report = experiment.simulate(matchup, fights, seed=seed, jobs=jobs, on_progress=advance)
        if graded:
            report["by_skill"] = experiment.odds_by_skill(matchup, report, jobs, advance)
    if as_json:
        print_json(report)
        return
    command = ["estoc", "simulate", scenario]
    for flag, values in (("--agent", agent), ("--ruling", ruling), ("--plugin", plugin)):
        for value in values or ():
            command += [flag, value]
    print_report(report, loaded, shlex.join(command))


def _agents_by_side(settings: Sequence[str], sides: Sequence[str], default: str) -> dict[str, str]:
    """An agent named for one side wins over one named for both, in whichever order they come."""
    chosen = {}
    for setting in settings:
        if "=" in setting:
            side, name = split_setting(setting, "--agent", "SIDE=AGENT")
            chosen[_side_named(side, sides)] = name
        else:
            default = setting
    return {side: chosen.get(side, default) for side in sides}


def _side_named(name: str, sides: Sequence[str]) -> str:
    for side in sides:
        if side.casefold() == name.casefold():
            return side
    known = " and ".join(repr(side) for side in sides)
    raise typer.BadParameter(f"there is no side {name!r}, only {known}", param_hint="'--agent'")
