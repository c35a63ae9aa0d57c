"""`estoc compare`: what a change of the rules moves; or one number, swept."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..options import (
    ClusterOption,
    ForceFlag,
    JobsOption,
    JsonFlag,
    ResumeOption,
    ScenarioArgument,
    SeedOption,
    parse_rulings,
    split_setting,
)
from ..output import print_json, progress, warn_if_interpreted
from ..simulate.command import matchup_of, side_named

if TYPE_CHECKING:
    from ...experiments.comparing.pairs import Versions
    from ...experiments.comparing.sweep import Sweep
    from ...experiments.running.runner import Runner

MAX_FIGHTS = 100_000
_RANGE = re.compile(r"\s*(-?\d{1,9})\s*(?:\.\.|:)\s*(-?\d{1,9})\s*")
_LIST = re.compile(r"\s*-?\d{1,9}(\s*,\s*-?\d{1,9}){1,49}\s*")


def _repeated(flag: str, metavar: str, help: str) -> object:
    return typer.Option(flag, metavar=metavar, help=f"{help} Can be repeated.")


def compare(
    scenario: ScenarioArgument = "dragon-lair",
    other: Annotated[
        str | None,
        typer.Argument(metavar="[CHANGED]", help="The changed version, if it is another file."),
    ] = None,
    ruling: Annotated[
        list[str] | None, _repeated("--ruling", "NAME=VALUE", "A ruling of the changed version.")
    ] = None,
    plugin: Annotated[
        list[str] | None, _repeated("--plugin", "FILE", "A plug-in of the changed version.")
    ] = None,
    changes: Annotated[
        list[str] | None,
        _repeated("--set", "NAME.KEY=VALUE", "A value of the changed version: Dragon.hp=300."),
    ] = None,
    base_ruling: Annotated[
        list[str] | None, _repeated("--base-ruling", "NAME=VALUE", "A ruling of both versions.")
    ] = None,
    base_plugin: Annotated[
        list[str] | None, _repeated("--base-plugin", "FILE", "A plug-in of both versions.")
    ] = None,
    sweep: Annotated[
        str | None,
        typer.Option(
            metavar="NAME.KEY[=LOW..HIGH]",
            help="Instead, sweep one number, count or ruling.  "
            "[default range: half to double, and as far as --target needs]",
        ),
    ] = None,
    target: Annotated[
        str | None,
        typer.Option(metavar="RATE", help="With --sweep, the win rate wanted: 70% or 0.7."),
    ] = None,
    side: Annotated[
        str | None, typer.Option(help="With --sweep, whose win rate.  [default: the players']")
    ] = None,
    steps: Annotated[int, typer.Option(min=2, max=50, help="With --sweep, values to try.")] = 6,
    fights: Annotated[
        int,
        typer.Option(
            "--fights", "-n", metavar="N", min=1, max=MAX_FIGHTS, help="For each version or value."
        ),
    ] = 500,
    seed: SeedOption = 0,
    agent: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[SIDE=]AGENT", help="Who plays a side, or both.  [default: tactician]"
        ),
    ] = None,
    jobs: JobsOption = 1,
    cluster: ClusterOption = None,
    resume: ResumeOption = None,
    page: Annotated[
        str | None,
        typer.Option(
            "--report",
            metavar="[FILE.html]",
            help="Also write a page with charts.  [default: SCENARIO-comparison.html]",
        ),
    ] = None,
    force: ForceFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Play two versions of the rules on the same seeds, or sweep one number."""
    from ...experiments.comparing.day_settings import setting_of
    from ...experiments.comparing.pairs import Versions
    from ...experiments.comparing.sweep import Sweep
    from ...experiments.running.inputs import Inputs
    from ...experiments.simulate import players_side
    from ...rules.loading.systems import adopt
    from ...rules.scenarios import load_fight_or_day
    from ..running import running
    from ..writing import check_writable, write_report

    rulings, plugins = parse_rulings(base_ruling), base_plugin or []
    adopt(plugin or ())  # a rule system is that of both versions
    before = load_fight_or_day(scenario, rulings=rulings, plugins=plugins)
    rulings |= parse_rulings(ruling)
    after = load_fight_or_day(other or scenario, rulings=rulings, plugins=plugins + (plugin or []))
    for change in changes or ():
        path, value = split_setting(change, "--set", "NAME.KEY=VALUE")
        after = setting_of(after, path).changed(value)
    differences = [*filter(None, [other]), *(ruling or ()), *(plugin or ()), *(changes or ())]
    _check_usage(sweep, bool(differences), bool(target or side), other)
    if page is not None:
        page = page or f"{Path(scenario).stem}-comparison.html"
        check_writable(page, force)
    matchup = matchup_of(after, agent or ())
    matchup.seat(seed)  # an unknown agent is refused before anything is printed

    settings: dict[str, object] = {"fights": fights, "seed": seed}
    if sweep is not None:
        path, _, bounds = sweep.partition("=")
        whose = (
            side_named(side, matchup.scenario.sides, "--side")
            if side
            else players_side(matchup.scenario)
        )
        plan = Sweep(setting_of(after, path.strip()), matchup.agents, whose, fights, seed)
        values, rate = _values(plan, bounds, steps), _rate(target)
        widens = not bounds and plan.setting.ruling_values() is None
        settings |= {"sweep": plan.setting.path, "values": values, "target": rate, "side": whose}
        settings["widens"] = widens
    earlier = matchup_of(before, agent or ())
    inputs = Inputs(
        "compare", settings, [*earlier.scenarios, *matchup.scenarios], [*matchup.agents.values()]
    )
    with running(inputs, jobs, cluster, resume) as runner:
        if sweep is None:
            versions = Versions(earlier, matchup)
            draw = _compare(versions, ", ".join(differences), fights, seed, runner, as_json)
        else:
            plan.runner = runner
            draw = _sweep(plan, values, rate, widens, as_json)
        if page is not None:
            write_report(page, draw(), force)


def _check_usage(sweep: str | None, differs: bool, aims: bool, other: str | None) -> None:
    from ...rules import InputError

    if sweep is None and aims:
        raise InputError("--target and --side need --sweep")
    if sweep is None and not differs:
        raise InputError(
            "nothing to compare: give a second scenario, --ruling, --plugin, --set or --sweep"
        )
    if sweep is not None and other:
        raise InputError("--sweep takes one scenario")


def _compare(
    versions: "Versions", change: str, fights: int, seed: int, runner: "Runner", raw: bool
) -> Callable[[], str]:
    """Prints the comparison, and returns what draws its page."""
    from ...experiments.comparing import pairs as experiment
    from ...rules.language import tr
    from .page import comparison_page
    from .text import print_comparison

    warn_if_interpreted()
    with progress(tr("Seeds"), fights) as advance:
        report = experiment.compare(versions, fights, seed=seed, runner=runner, on_progress=advance)
    report["change"] = change
    if raw:
        print_json(report)
    else:
        print_comparison(report, versions)
    return lambda: comparison_page(report, versions)


def _sweep(
    plan: "Sweep", values: list[int], target: float | None, widens: bool, raw: bool
) -> Callable[[], str]:
    """Prints the sweep, and returns what draws its page."""
    from .page import sweep_page
    from .text import print_sweep

    warn_if_interpreted()
    plan.watching = lambda value: progress(f"{plan.setting.path}={value}", plan.fights)
    report = plan.run(values, target, widens)
    if raw:
        print_json(report)
    else:
        print_sweep(report, plan)
    return lambda: sweep_page(report, plan)


def _values(plan: "Sweep", bounds: str, steps: int) -> list[int]:
    from ...experiments.comparing.sweep import spread
    from ...rules.language import tr

    setting = plan.setting
    present = setting.present()
    if (ends := _RANGE.fullmatch(bounds)) and ends[1] != ends[2]:
        return spread(int(ends[1]), int(ends[2]), steps)
    if _LIST.fullmatch(bounds):
        return sorted({int(value) for value in bounds.split(",")})
    if not bounds and (allowed := setting.ruling_values()):
        return [allowed[place] for place in spread(0, len(allowed) - 1, steps)]
    if not bounds and present is not None:
        low, high = (max(1, present // 2), 2 * present) if present > 0 else (present, present + 5)
        tried = spread(low, max(high, 4) if setting.is_count else high, steps)
        return [value for value in tried if plan.refusal(value) is None] or [present]
    advice = tr(
        "give whole numbers to try, as in {path}=10..40 or {path}=10,15,30", path=setting.path
    )
    raise typer.BadParameter(advice, param_hint="'--sweep'")


def _rate(text: str | None) -> float | None:
    from ...rules.language import tr

    if text is None:
        return None
    found = re.fullmatch(r"\s*(\d*[.,]?\d+)\s*(%?)\s*", text)
    value = float(found[1].replace(",", ".")) if found else 0.0
    rate = value / 100 if found and (found[2] or value > 1) else value
    if not 0 < rate < 1:
        raise typer.BadParameter(tr("give a rate between 0 and 100%"), param_hint="'--target'")
    return rate
