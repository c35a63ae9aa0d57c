"""A study's summary as SVG: a line for each cell, a panel for each measure, dots and whiskers."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import ceil, floor, log10
from typing import Any

from ...experiments.studies.summary import SHARES
from ...rules.language import number
from ..pages.frame import render
from .report import TITLES, Cell, change_note, interval_note, varied_axes

_LINE, _LETTER, _PANEL, _GAP, _TOP = 17, 6.8, 150, 34, 56  # pixels
_LONGEST_LABEL = 60
_COLOURS = ("#0b5cad", "#b3560a", "#1d7a46", "#8a3ea8", "#5c5c5c")


def plots(summary: Mapping[str, Any]) -> dict[str, str]:
    """By file name."""
    cells = summary["cells"]
    drawn = {"summary.svg": _plot(summary, cells, interval_note(cells), False)}
    if changed := [
        cell | {"measures": cell["change"]["measures"]} for cell in cells if cell["change"]
    ]:
        drawn["changes.svg"] = _plot(summary, changed, change_note(cells), True)
    return drawn


def _plot(summary: Mapping[str, Any], cells: Sequence[Cell], note: str, change: bool) -> str:
    agents = dict.fromkeys(cell["agents"] for cell in summary["cells"])
    colours = dict(zip(agents, cycle(_COLOURS)))
    labels, placed = _lines(cells, varied_axes(summary["cells"]), colours)
    left = 30 + round(_LETTER * max(len(label["text"]) for label in labels))
    panels = [
        _panel(measure, placed, left + place * (_PANEL + _GAP), change)
        for place, measure in enumerate(summary["measures"])
    ]
    widest_text = round(_LETTER * max(1.2 * len(summary["name"]), len(note)))
    return render(
        "study.svg.html",
        title=summary["name"],
        note=note,
        labels=labels,
        panels=panels,
        width=max(left + len(panels) * (_PANEL + _GAP), 20 + widest_text),
        top=_TOP,
        bottom=labels[-1]["y"] + _LINE // 2,
    )


def _lines(
    cells: Sequence[Cell], axes: Sequence[str], colours: Mapping[str, str]
) -> tuple[list[dict[str, Any]], list[tuple[Cell, int, str]]]:
    """The labels, and each cell's height and colour. Scenarios head their cells, if several."""
    inner = [axis for axis in axes if axis != "scenario"]
    labels: list[dict[str, Any]] = []
    placed: list[tuple[Cell, int, str]] = []

    def add(text: str, heading: bool) -> int:
        y = _TOP + _LINE // 2 + _LINE * len(labels)
        text = text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"
        labels.append({"text": text, "y": y, "heading": heading})
        return y

    for cell in cells:
        if inner and not (placed and placed[-1][0]["scenario"] == cell["scenario"]):
            add(cell["scenario"], True)
        y = add(" / ".join(cell[axis] for axis in inner or axes), False)
        placed.append((cell, y, colours[cell["agents"]]))
    return labels, placed


def _panel(
    measure: str, placed: Sequence[tuple[Cell, int, str]], left: int, change: bool
) -> dict[str, Any]:
    estimates = [cell["measures"][measure] for cell, _, _ in placed]
    spans = [[each["mean"], *(each["interval"] or [each["mean"]] * 2)] for each in estimates]
    ticks = _ticks(min(0, *map(min, spans)), max(0.01, *map(max, spans)))

    def x(value: float) -> float:
        return round(left + _PANEL * (value - ticks[0]) / (ticks[-1] - ticks[0]), 1)

    def text(tick: float) -> str:
        is_share = measure in SHARES
        sign = "+" if change and tick else ""
        return number(tick * 100 if is_share else tick, f"{sign}g") + "%" * (
            is_share and not change
        )

    return {
        "title": TITLES[measure](),
        "left": left,
        "ticks": [(x(tick), text(tick), tick == 0) for tick in ticks],
        "marks": [
            (*map(x, span), y, colour) for span, (_, y, colour) in zip(spans, placed, strict=True)
        ],
    }


def _ticks(low: float, high: float) -> list[float]:
    """Up to five round numbers that span the two."""
    power = 10.0 ** floor(log10((high - low) / 4))
    steps = (power * factor for factor in (1, 2, 2.5, 5, 10, 20))
    step = next(each for each in steps if ceil(high / each) - floor(low / each) <= 4)
    return [step * count for count in range(floor(low / step), ceil(high / step) + 1)]
