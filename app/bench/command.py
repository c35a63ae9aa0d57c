"""`estoc bench`: how fast this install runs, and how much memory it takes."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from ..options import JsonFlag
from ..output import print_json, print_table, progress, say, warn, warn_if_interpreted

_USUAL_SECONDS = 30.0
_MOST_SECONDS = 3600
_VERDICTS = {True: "met", False: "missed", None: ""}


def bench(
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="MEASURE", help="Take this one and its baseline. Can be repeated."),
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(
            metavar="S", help="Time to spend measuring, in all.", show_default=f"{_USUAL_SECONDS:g}"
        ),
    ] = None,
    peer_python: Annotated[
        str | None,
        typer.Option(
            metavar="PYTHON", help="An interpreter that has dnd5e-engine, to compare with."
        ),
    ] = None,
    memory: Annotated[
        int | None,
        typer.Option(
            metavar="FIGHTS",
            min=1,
            max=10**9,
            help="Measure memory over so many fights, instead of speed.",
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure the engine's speed beside baselines, or its memory."""
    from ...rules.language import tr

    if memory is None:
        _speed(only or [], _USUAL_SECONDS if seconds is None else seconds, peer_python, as_json)
    elif only or seconds is not None or peer_python is not None:
        raise typer.BadParameter(
            tr("it measures no speed, so it takes no --only, --seconds or --peer-python"),
            param_hint="'--memory'",
        )
    else:
        _memory(memory, as_json)


def _speed(only: list[str], seconds: float, peer_python: str | None, as_json: bool) -> None:
    from ...rules.language import tr

    if not 0 < seconds <= _MOST_SECONDS:
        raise typer.BadParameter(
            tr(
                "{seconds:g} is not above 0 and at most {most}", seconds=seconds, most=_MOST_SECONDS
            ),
            param_hint="'--seconds'",
        )
    from ...experiments.bench import run

    measures = run.chosen(only)
    warn_if_interpreted()
    with progress("Rounds", run.ROUNDS) as advance:
        report = run.bench(measures, seconds, peer_python, advance)
    for reason in dict.fromkeys(report["skipped"].values()):
        names = [name for name, why in report["skipped"].items() if why == reason]
        warn(f"Skipped {', '.join(names)}: {reason}.")
    if as_json:
        print_json(report)
        return
    _print_heading(report)
    print_table(
        ("Measure", "Baseline", "Per second", "Ratio", "Target", ""),
        [_cells(name, measure) for name, measure in report["measures"].items()],
        left=2,
    )
    say()
    say(f"Medians of {run.ROUNDS} rounds. A ratio is of rates, unless it says `cost`.")
    for name, checksum in report["checksums"].items():
        say(f"Checksum of {name}: {checksum}")


def _memory(fights: int, as_json: bool) -> None:
    from ...experiments.bench.memory import memory
    from ...experiments.bench.run import heading

    warn_if_interpreted()
    with progress("Fights", fights) as advance:
        report = {**heading(), "memory": memory(fights, advance)}
    if as_json:
        print_json(report)
        return
    _print_heading(report)
    rows = []
    for key, name in (("peak", "Peak"), ("growth", "Growth after the first tenth")):
        each = report["memory"][key]
        rows.append((name, f"{each['mb']:.1f}", f"<= {each['target']}", _VERDICTS[each["met"]]))
    print_table((f"Resident memory over {fights:,} fights", "MB", "Target", ""), rows)


def _print_heading(report: Mapping[str, Any]) -> None:
    say("Estoc {version} ({build}), Python {python}, {platform}".format_map(report))
    say()


def _cells(name: str, measure: Mapping[str, Any]) -> tuple[str, ...]:
    rate, ratio, target = measure["per_second"], measure["ratio"], measure["target"]
    shown_rate = f"{rate:,.0f}" if rate >= 100 else f"{rate:.3g}"
    if ratio is None:
        return name, "", shown_rate
    is_cost = measure["compares"] == "cost"
    return (
        name,
        measure["baseline"],
        shown_rate,
        f"{'cost ' if is_cost else ''}{ratio:.3g}",
        "" if target is None else f"{'<=' if is_cost else '>='} {target:g}",
        _VERDICTS[measure["met"]],
    )
