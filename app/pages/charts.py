"""Charts for a page that has `report.css`. Each also gives its figures as text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from .frame import render


class Bar(NamedTuple):
    """`text` is the value as it reads. `side`, 0 or 1, gives it that side's colour and mark."""

    label: str
    value: float
    text: str
    bounds: tuple[float, float] | None = None
    note: str = ""
    side: int | None = None


def bar_chart(bars: Iterable[Bar], most: float = 1.0) -> Markup:
    """One row for each bar, from 0 to `most`, with a whisker over its `bounds`."""
    return render("bars.html", rows=[(bar, meter(bar, most)) for bar in bars])


def meter(bar: Bar, most: float = 1.0) -> Markup:
    """The bar alone, as wide as what holds it."""
    scale = 100 / (most or 1)
    bounds = bar.bounds and [f"{bound * scale:.2f}%" for bound in bar.bounds]
    return render("meter.html", side=bar.side, width=f"{bar.value * scale:.2f}%", bounds=bounds)


def column_chart(bars: Iterable[Bar], caption: str) -> Markup:
    """A histogram, scaled to its tallest column."""
    columns = list(bars)
    tallest = max((bar.value for bar in columns), default=0) or 1
    heights = [round(130 * bar.value / tallest, 1) for bar in columns]
    return render("columns.html", columns=list(zip(columns, heights, strict=True)), caption=caption)


def curve_chart(points: Sequence[tuple[float, Bar]], caption: str, level: float | None) -> Markup:
    """Rates from 0 to 1 against a number, with their whiskers and a dashed line at `level`."""
    low, high = points[0][0], points[-1][0]
    placed, labelled_at = [], -100.0
    for value, bar in points:
        x = round(56 + 404 * (value - low) / (high - low or 1), 1)
        label = bar.label if x - labelled_at > 34 else ""
        labelled_at = x if label else labelled_at
        bounds = [_height(bound) for bound in bar.bounds or (bar.value, bar.value)]
        placed.append({"x": x, "y": _height(bar.value), "bounds": bounds, "label": label})
    ticks = [(_height(quarter / 4), quarter / 4) for quarter in range(5)]
    level = None if level is None else _height(level)
    return render("curve.html", points=placed, ticks=ticks, level=level, caption=caption)


def _height(rate: float) -> float:
    return round(230 - 220 * rate, 1)
