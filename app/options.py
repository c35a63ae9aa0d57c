"""Options that several commands share."""

from collections.abc import Iterable
from typing import Annotated

import typer

DEFAULT_RULESET = "cardenveil"

ScenarioArgument = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A bundled scenario's name, or a file.")
]
SeedOption = Annotated[
    int, typer.Option(metavar="S", min=0, help="The same seed gives the same fights.")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else, on stdout.")]
ForceFlag = Annotated[bool, typer.Option("--force", help="Replace a file that already exists.")]
RulesetOption = Annotated[str, typer.Option("--ruleset", metavar="ID", help="The rule system.")]
RulingOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--ruling",
        metavar="NAME=VALUE",
        help="Set a ruling (see `estoc list rulings`). Can be repeated.",
    ),
]
PluginOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--plugin",
        metavar="FILE",
        help="Load a Python plug-in, which runs its code. Can be repeated.",
    ),
]
SystemOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--plugin", metavar="FILE", help="Load a rule system, which runs its code. Can be repeated."
    ),
]
JobsOption = Annotated[
    int, typer.Option("--jobs", "-j", metavar="J", min=1, help="Processes. Results never change.")
]
ClusterOption = Annotated[
    str | None,
    typer.Option(
        "--cluster",
        metavar="ADDRESS",
        help="Play on the workers of this Dask scheduler, instead of --jobs. Results never change.",
    ),
]
ResumeOption = Annotated[
    str | None,
    typer.Option(
        "--resume",
        metavar="FILE",
        help="Save progress in this file, and go on from it if it exists.  "
        "[default: a file of Estoc's own, until the run ends]",
    ),
]


def parse_rulings(settings: Iterable[str] | None) -> dict[str, str]:
    """Values stay text: the ruleset knows their types. A later setting wins."""
    return dict(split_setting(setting, "--ruling", "NAME=VALUE") for setting in settings or ())


def split_setting(setting: str, flag: str, form: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in setting.partition("="))
    if not name or not value:
        from ..rules.language import tr

        advice = tr("{setting!r} is not of the form {form}", setting=setting, form=form)
        raise typer.BadParameter(advice, param_hint=f"'{flag}'")
    return name, value
