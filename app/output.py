"""Results go to stdout and everything else to stderr. Names from users' files stay plain text."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic

# With those that reverse the direction of the text after them.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_UNWRAPPED = 1000  # columns, when the output is not a terminal
_REDRAW_SECONDS = 0.1


def plain(text: str) -> str:
    """Leave nothing that a terminal would obey."""
    return _CONTROL_CHARACTERS.sub("?", text)


def say(text: str = "") -> None:
    print(plain(text))


def warn(text: str) -> None:
    print(plain(text), file=sys.stderr)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2, allow_nan=False))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> None:
    """The first `left` columns hold text; the others hold numbers and are aligned right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for position, header in enumerate(headers):
        table.add_column(
            plain(header), justify="left" if position < left else "right", overflow="fold"
        )
    for row in rows:
        table.add_row(*(plain(str(cell)) for cell in row))
    width = None if sys.stdout.isatty() else _UNWRAPPED
    console = Console(markup=False, emoji=False, highlight=False, width=width)
    with console.capture() as captured:
        console.print(table)
    for line in captured.get().splitlines():
        print(line.rstrip())


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the count done so far. Off a terminal, one closing line."""
    from rich.console import Console
    from rich.progress import (
        BarColumn,
        MofNCompleteColumn,
        Progress,
        TextColumn,
        TimeRemainingColumn,
    )

    console = Console(stderr=True)
    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
        console=console,
        auto_refresh=False,  # its thread would make forking workers unsafe
        redirect_stdout=False,
    )
    task = bar.add_task(plain(label), total=total)
    drawn = monotonic()

    def advance(done: int) -> None:
        nonlocal drawn
        bar.start()  # not before, so that a refusal is the only thing printed
        bar.update(task, completed=done)
        if monotonic() - drawn > _REDRAW_SECONDS:
            bar.refresh()
            drawn = monotonic()

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()


def warn_if_interpreted() -> None:
    from ..experiments.running.build import is_compiled
    from ..rules.language import tr

    if not is_compiled():
        warn(
            tr(
                "Note: this build of Estoc is interpreted, so it is much slower. "
                "Reinstall it with a C compiler and Python's headers to compile it."
            )
        )
