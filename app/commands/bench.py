"""`estoc bench`: how fast this install runs, beside a C++ board game."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from ..options import JsonFlag
from ..output import print_json, print_table, progress, say, warn, warn_if_interpreted

_MOST_SECONDS = 3600


def bench(
    seconds: Annotated[
        float, typer.Option(metavar="S", help="Time to spend measuring, in all.")
    ] = 20.0,
    as_json: JsonFlag = False,
) -> None:
    """Measure the engine's speed beside OpenSpiel's chess."""
    if not 0 < seconds <= _MOST_SECONDS:
        raise typer.BadParameter(
            f"{seconds:g} is not above 0 and at most {_MOST_SECONDS}", param_hint="'--seconds'"
        )
    from ...experiments import bench as experiment

    warn_if_interpreted()
    with progress("Rounds", experiment.ROUNDS) as advance:
        advance(0)
        report = experiment.bench(seconds, advance)
    if experiment.BASELINE not in report["measures"]:
        warn("Raw rates only: the baseline needs OpenSpiel. Run `pip install open-spiel` for it.")
    if as_json:
        print_json(report)
        return
    say("Estoc {version} ({build}), Python {python}, {platform}".format_map(report))
    say()
    print_table(
        ("Measure", "Per second", "µs each", "x baseline", "Target"),
        [_cells(measure) for measure in report["measures"].values()],
    )
    say()
    say(f"Medians of {experiment.ROUNDS} rounds. Checksum of fixed fights: {report['checksum']}")


def _cells(measure: Mapping[str, Any]) -> tuple[str, ...]:
    rate, ratio, target = measure["per_second"], measure["ratio"], measure["target"]
    verdict = ""
    if target is not None and ratio is not None:
        verdict = f"{target:g} {'met' if ratio >= target else 'missed'}"
    shown_ratio = "" if ratio is None else f"{ratio:.3g}"
    return measure["name"], f"{rate:,.0f}", f"{1e6 / rate:,.1f}", shown_ratio, verdict
