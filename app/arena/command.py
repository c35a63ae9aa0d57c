"""`estoc arena`: which agent plays better, and by how much."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from ..options import (
    ClusterOption,
    JobsOption,
    JsonFlag,
    PluginOptions,
    ResumeOption,
    RulingOptions,
    parse_rulings,
)
from ..output import print_json, progress, warn_if_interpreted

MAX_SEEDS = 10**6


class Purpose(StrEnum):
    EVALUATION = "evaluation"
    TUNING = "tuning"


class ArenaCommand(TyperCommand):
    """Lets `--agents` take every word up to the next option, which Typer cannot."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelled_out: list[str] = []
        listing = False
        for word in args:
            if word.startswith("-"):
                listing = word.partition("=")[0] == "--agents"
            elif listing and spelled_out[-1] != "--agents":
                spelled_out.append("--agents")
            spelled_out.append(word)
        return super().parse_args(ctx, spelled_out)


def arena(
    scenarios: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SCENARIO]...", help="Bundled scenarios' names, or files."),
    ] = None,
    agents: Annotated[
        list[str] | None,
        typer.Option(
            metavar="A B ...",
            help="Two agents or more (see `estoc list agents`).  [default: tactician brute]",
        ),
    ] = None,
    seeds: Annotated[
        int,
        typer.Option(
            "--seeds",
            "-n",
            metavar="N",
            min=1,
            max=MAX_SEEDS,
            help="Seeds for each scenario or ruleset. Each is played from both sides.",
        ),
    ] = 500,
    generate: Annotated[
        list[str] | None,
        typer.Option(metavar="RULESET", help="Play generated encounters. Can be repeated."),
    ] = None,
    encounters: Annotated[
        int, typer.Option(metavar="K", min=1, help="Generated encounters that share the seeds.")
    ] = 100,
    balanced: Annotated[
        bool,
        typer.Option(
            "--balanced",
            help="Keep only encounters in which each side wins 35-65% if the referee plays both.",
        ),
    ] = False,
    referee: Annotated[str, typer.Option(metavar="AGENT", help="For --balanced.")] = "tactician",
    pilot: Annotated[
        int,
        typer.Option(
            metavar="N", min=2, max=1000, help="Fights that judge an encounter's balance."
        ),
    ] = 60,
    purpose: Annotated[
        Purpose, typer.Option(help="Each purpose has generated encounters of its own.")
    ] = Purpose.EVALUATION,
    seed: Annotated[
        int,
        typer.Option(metavar="S", min=0, max=MAX_SEEDS - 1, help="The same seed, the same fights."),
    ] = 0,
    ruling: RulingOptions = None,
    plugin: PluginOptions = None,
    jobs: JobsOption = 1,
    cluster: ClusterOption = None,
    resume: ResumeOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Play agents against each other from both sides, and rate them."""
    from ...agents import make_agent
    from ...experiments.arena import Arena, Field, Generated
    from ...experiments.encounters import Generator, Sieve, encounter_seeds
    from ...experiments.running.inputs import Inputs
    from ...rules import InputError, load_scenario
    from ...rules.language import tr
    from ...rules.loading.plugins import portable
    from ..running import running
    from .text import print_report

    players = _checked(agents or ["tactician", "brute"])
    if balanced and not generate:
        raise InputError("--balanced needs --generate")
    if not scenarios and not generate:
        raise InputError("name a scenario, before --agents, or give --generate RULESET")
    rulings, plugins = parse_rulings(ruling), portable(plugin or ())
    loaded = [load_scenario(name, rulings=rulings, plugins=plugins) for name in scenarios or ()]
    fields: list[Field] = [*loaded]
    candidates = encounter_seeds(purpose, seed)
    generators = [Generator(ruleset, rulings, plugins) for ruleset in generate or ()]
    # Mistakes are refused before anything is printed.
    rulesets = [generator(candidates[0]).ruleset for generator in generators]
    for ruleset in rulesets:
        if rulesets.count(ruleset) > 1:
            raise InputError(
                "--generate {ruleset} is given twice, and would count the same encounters "
                "twice: raise --encounters instead",
                ruleset=ruleset,
            )
    seated = [*players, *([referee] if balanced else [])]
    for name in seated:
        if ":" in name:
            sys.path.append(str(Path.cwd()))  # where the user's own module most likely is
        make_agent(name)

    warn_if_interpreted()
    count = min(encounters, seeds)
    settings: dict[str, object] = {"seeds": seeds, "seed": seed, "generate": rulesets}
    if generators:
        settings |= {"encounters": count, "purpose": purpose, "rulings": rulings}
        settings |= {"balanced": balanced, "pilot": pilot if balanced else None}
    inputs = Inputs("arena", settings, loaded, seated, plugins)
    with running(inputs, jobs, cluster, resume) as runner:
        for generator in generators:
            if balanced:
                with progress(tr("Even encounters"), count) as advance:
                    kept = Sieve(referee, pilot).keep(generator, candidates, count, runner, advance)
                fields.append(Generated(generator, kept, referee))
            else:
                fields.append(Generated(generator, candidates[:count]))
        contest = Arena(fields, players, seeds, seed=seed)
        with progress(tr("Fights"), contest.fights) as advance:
            report = contest.run(runner, advance)
        if as_json:
            print_json(report)
        else:
            print_report(report, loaded)


def _checked(agents: list[str]) -> list[str]:
    from ...rules import InputError

    if len(agents) < 2:
        raise InputError("name two agents or more, with spaces between them")
    for agent in agents:
        if agents.count(agent) > 1:
            raise InputError(
                "{agent} is named twice: from both sides, it scores 50% against itself. "
                "`estoc simulate` tells which side wins",
                agent=agent,
            )
    return agents
