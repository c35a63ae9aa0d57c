"""The `estoc` command. Bad input or a failed write ends in one message and exit code 2."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from contextvars import copy_context
from typing import Annotated

import typer

from .advise.command import advise
from .arena.command import ArenaCommand, arena
from .bench.command import bench
from .check.command import check
from .compare.command import compare
from .exploit.command import exploit
from .importing.command import importing
from .language_option import in_language, usage_error
from .listing.command import listing
from .odds.command import odds
from .output import say, warn, warn_if_interpreted
from .replay.command import replay
from .simulate.command import SimulateCommand, simulate
from .streams import StreamError, guarded_streams
from .study.command import study
from .table.command import serve
from .train.command import train

CLOSED_PIPE = 1
BAD_INPUT = 2
INTERRUPTED = 130

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command(cls=SimulateCommand)(simulate)
app.command()(serve)
app.command()(advise)
app.command()(odds)
app.command()(replay)
app.command(cls=ArenaCommand)(arena)
app.command(cls=SimulateCommand)(exploit)
app.command(cls=SimulateCommand)(compare)
app.command()(train)
app.command()(study)
app.command()(check)
app.command("import")(importing)
app.command("list")(listing)
app.command()(bench)


def _show_version(asked: bool) -> None:
    if asked:
        from ..experiments.running.build import build_name, version

        say(f"estoc {version()} ({build_name()})")
        warn_if_interpreted()
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["--help", "-h"]})
def _estoc(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version, and whether the engine is compiled.",
        ),
    ] = False,
) -> None:
    """An AI opponent and tactics sandbox for tabletop RPG combat.

    Start with `estoc simulate`: how often do four heroes survive a dragon in its lair?
    """


def main(arguments: Sequence[str] | None = None) -> int:
    with guarded_streams():
        try:
            return copy_context().run(_run, sys.argv[1:] if arguments is None else arguments)
        except KeyboardInterrupt:
            return INTERRUPTED


def _run(arguments: Sequence[str]) -> int:
    status = BAD_INPUT
    try:
        command = in_language(app, arguments)
        code = command(list(arguments) or ["--help"], prog_name="estoc", standalone_mode=False)
        sys.stdout.flush()
        return code or 0
    except StreamError as error:
        from ..rules import InputError
        from ..rules.language import Message

        reason = Message(os.strerror(error.args[1]))
        cause: object = InputError("cannot be written: {cause}", error.args[0], cause=reason)
        status = CLOSED_PIPE if error.is_closed_pipe else status
    except typer.TyperException as error:
        cause = usage_error(error)
    except ValueError as error:
        from ..rules import InputError

        if not isinstance(error, InputError):
            raise
        cause = error
    from ..rules.language import tr

    with suppress(StreamError):
        warn(tr("Error: {cause}", cause=cause))
    return status
