"""`--lang`, which every command takes, before or after its name; and the commands in French."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer
import typer.core
from typer.main import get_command


def in_language(app: typer.Typer, arguments: Sequence[str]) -> Callable[..., Any]:
    """`--lang` is read first, since help and errors that come before it need it."""
    _import_language_alone()
    from ..rules.language import language, language_named, speak, tr

    for flag, tag in pairwise(part for word in arguments for part in word.split("=", 1)):
        if flag == "--lang" and (chosen := language_named(tag)):
            speak(chosen)
    group = with_language_option(app)
    vars(typer.core)["_"] = tr  # Typer's hook for gettext
    if language() == "fr":
        for each in with_help(group):
            each.help = tr(each.help, context="help")
            each.format_usage = partial(_usage, each, tr("Usage: "))
    return group


def with_language_option(app: typer.Typer) -> typer.core.TyperGroup:
    holder = typer.Typer(add_completion=False, rich_markup_mode=None)
    holder.command()(_declare)
    group = get_command(app)
    assert isinstance(group, typer.core.TyperGroup)
    for command in (group, *group.commands.values()):
        command.params.extend(get_command(holder).params)
    return group


def with_help(group: typer.core.TyperGroup) -> Iterator[Any]:
    """Every command, argument and option that has a help text."""
    for command in (group, *group.commands.values()):
        params = command.get_params(typer.Context(command, **group.context_settings))
        yield from (each for each in (command, *params) if getattr(each, "help", None))


def usage_error(error: Any) -> str:
    """Typer's errors are English alone, so the French is made from their fields."""
    from ..rules.language import Message, language, tr
    from ..rules.loading.schema_errors import schema_error

    english, kind = " ".join(error.format_message().split()), type(error).__name__
    if language() == "en":
        return english
    if isinstance(error, typer.BadParameter):
        name = error.param_hint or (error.param.get_error_hint() if error.param else "")
        if kind == "MissingParameter":
            return tr("Missing {name}.", name=name)
        problems: list[Any] = getattr(error.__cause__, "errors", list)()
        cause: str = schema_error(problems[0]) if problems else Message(error.message)
        if " is not one of " in english:  # a choice has no field
            value, _, choices = error.message.rpartition(" is not one of ")
            cause = tr("{value} is not one of {choices}", value=value, choices=choices)
        return tr("Invalid value for {name}: {cause}", name=name, cause=cause)
    if kind == "NoSuchOption":
        close = ", ".join(sorted(error.possibilities or ()))
        hint = tr(" (Possible options: {close})", close=close) if close else ""
        return tr("No such option: {name}", name=error.option_name) + hint
    if kind == "BadOptionUsage":
        if "requires" in english:
            return tr("Option {name!r} requires an argument.", name=error.option_name)
        return tr("Option {name!r} does not take a value.", name=error.option_name)
    # These two have no field.
    if english.startswith("Got unexpected"):
        return tr("Unexpected arguments: {words}", words=english.partition(" (")[2][:-1])
    return english.replace("Did you mean", tr("Did you mean"))


def _usage(command: Any, prefix: str, context: typer.Context, formatter: Any) -> None:
    pieces = " ".join(command.collect_usage_pieces(context))
    formatter.write_usage(context.command_path, pieces, prefix)


def _import_language_alone() -> None:
    """Its package imports the whole engine, which `--help` should not wait for."""
    path = Path(__file__).parents[1] / "rules" / "language.py"
    spec = spec_from_file_location("estoc.rules.language", path)
    assert spec
    assert spec.loader
    if spec.name not in sys.modules:
        sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[spec.name])


def _choose(tag: str | None) -> None:
    if tag is not None:
        from ..rules.language import language_named, speak, tr

        chosen = language_named(tag)
        if chosen is None:
            raise typer.BadParameter(tr("{tag!r} is not one of 'en', 'fr'.", tag=tag))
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
