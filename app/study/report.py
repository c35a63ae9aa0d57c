"""A study's summary as tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...experiments.studies.summary import SHARES
from ...rules.language import Phrase, listed, number, tr
from ..gaps_report import harmless_lines
from ..output import print_table, say

Cell = Mapping[str, Any]

TITLES = {
    "win": Phrase("Won"),
    "loss": Phrase("Lost"),
    "deaths": Phrase("Deaths"),
    "downed": Phrase("Downed"),
    "hp_lost": Phrase("Hit points lost"),
    "rounds": Phrase("Rounds"),
    "illegal": Phrase("Illegal actions"),
}
_AXES = {"scenario": Phrase("Scenario"), "rulings": Phrase("Rulings"), "agents": Phrase("Agents")}
_UNITS = {
    "fight": Phrase("fights"),
    "encounter": Phrase("encounters"),
    "seed": Phrase("training runs"),
}


def print_summary(summary: Mapping[str, Any]) -> None:
    cells, measures = summary["cells"], summary["measures"]
    say(
        tr("{name}: {n:,} fight", "{name}: {n:,} fights", name=summary["name"], n=summary["fights"])
    )
    if summary["description"]:
        say(summary["description"])
    say()
    _print_cells(cells, varied_axes(cells), measures, False)
    say(interval_note(cells))
    if changed := [cell for cell in cells if cell["change"]]:
        say()
        _print_cells(changed, varied_axes(cells), measures, True)
        say(change_note(cells))
    if summary["quick"]:
        say(tr("This was a quick run: its figures mean nothing."))
    for name in summary["idle_switches"]:
        say(
            tr("In {name!r}, `without` changed nothing: no fight offered what it names.", name=name)
        )
    for scenario, gaps in summary["not_simulated"].items():
        names = listed(dict.fromkeys(gap["name"] for gap in gaps))
        say(tr("Not simulated in {scenario}: {names}.", scenario=scenario, names=names))
    for scenario, found in summary["harmless"].items():
        say("\n".join([scenario, *harmless_lines(found)]))
    if summary["repeat"]:
        _print_repeat(summary["repeat"], len(cells))


def varied_axes(cells: Sequence[Cell]) -> list[str]:
    varied = [axis for axis in _AXES if len({cell[axis] for cell in cells}) > 1]
    return varied or ["scenario"]


def interval_note(cells: Sequence[Cell]) -> str:
    units = dict.fromkeys(_UNITS[cell["unit"]]() for cell in cells)
    return tr("Means for a fight, with 95% intervals across {units}.", units=listed(units))


def change_note(cells: Sequence[Cell]) -> str:
    bases = [cells[0][axis] for axis in varied_axes(cells) if axis != "scenario"]
    return tr(
        "Changes from {bases}, on the same seeds. Shares change by points.",
        bases=tr(", or under those rulings from ").join(map(repr, bases)),
    )


def figure(measure: str, value: float, change: bool) -> str:
    if measure in SHARES:
        return number(100 * value, "+z.1f") if change else number(value, ".1%")
    return number(value, "+z.2f" if change else ".2f")


def _print_cells(
    cells: Sequence[Cell], axes: Sequence[str], measures: Sequence[str], change: bool
) -> None:
    rows = [
        [cell[axis] for axis in axes]
        + [_estimate(each, cell["change"] if change else cell, change) for each in measures]
        for cell in cells
    ]
    headers = [_AXES[axis]() for axis in axes] + [TITLES[each]() for each in measures]
    print_table(headers, rows, left=len(axes))


def _estimate(measure: str, holder: Cell, change: bool) -> str:
    estimate = holder["measures"][measure]
    mean = figure(measure, estimate["mean"], change)
    if estimate["interval"] is None:
        return mean
    low, high = (
        figure(measure, each, change).rstrip("% \xa0\u202f") for each in estimate["interval"]
    )
    return tr("{mean} ({low} to {high})", mean=mean, low=low, high=high)


def _print_repeat(repeat: Mapping[str, Any], cells: int) -> None:
    say()
    if repeat["same"]:
        say(tr("Every row came out the same as in the manifest's run."))
    else:
        say(
            tr(
                "The rows differ from the manifest's run, in {n} of {cells}:",
                "The rows differ from the manifest's run, in {n} of {cells}:",
                n=len(repeat["different_cells"]),
                cells=tr("{n} cell", "{n} cells", context="out of", n=cells),
            )
        )
        for names in repeat["different_cells"]:
            say("  " + " / ".join(names.values()))
    if repeat["changed"]:
        names = listed(repeat["changed"])
        say(tr("Changed since: {names}.", names=names))
