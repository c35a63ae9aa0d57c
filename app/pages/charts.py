"""Charts for a page that has `report.css`. Each also gives its figures as text."""

from collections.abc import Iterable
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
