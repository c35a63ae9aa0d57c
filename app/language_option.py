"""`--lang`, which every command takes, before or after its name."""

from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_command


def with_language_option(app: typer.Typer) -> Callable[..., Any]:
    holder = typer.Typer(add_completion=False, rich_markup_mode=None)
    holder.command()(_declare)
    group = get_command(app)
    assert isinstance(group, TyperGroup)
    for command in (group, *group.commands.values()):
        command.params.extend(get_command(holder).params)
    return group


def _choose(tag: str | None) -> None:
    if tag is not None:
        from ..rules.language import language_named, speak

        chosen = language_named(tag)
        if chosen is None:
            raise typer.BadParameter(f"{tag!r} is not one of 'en', 'fr'.")
        speak(chosen)


def _declare(
    lang: Annotated[
        str | None,
        typer.Option(
            metavar="en|fr",
            callback=_choose,
            is_eager=True,
            expose_value=False,
            help="English, ou français.  [default: the locale's]",
        ),
    ] = None,
) -> None:
    pass
