"""`estoc advise`: what a creature should do now."""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..options import JsonFlag, PluginOptions, RulingOptions, parse_rulings
from ..output import print_json, say, warn, warn_if_interpreted

if TYPE_CHECKING:
    from ...rules import Battle


def advise(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A scenario of a fight in progress, or a saved battle."
        ),
    ],
    creature: Annotated[
        str | None,
        typer.Option(
            "--for", metavar="NAME", help="Advise this creature: those asked before it let it pass."
        ),
    ] = None,
    plans: Annotated[int, typer.Option(metavar="N", min=1, max=10, help="Plans to show.")] = 4,
    seconds: Annotated[
        float | None,
        typer.Option(metavar="S", min=0.001, max=1000, help="Time to think.  [default: 1]"),
    ] = None,
    rollouts: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=10**6, help="Think for N rollouts instead: it is reproducible."
        ),
    ] = None,
    seed: Annotated[
        int,
        typer.Option(metavar="S", min=0, help="For the rollouts, and what the file leaves open."),
    ] = 0,
    ruling: RulingOptions = None,
    plugin: PluginOptions = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank what a creature could do with its turn, or as a reaction."""
    from ...agents import advise as think
    from ...rules.referee.harmless.verdicts import caveats
    from ..gaps_report import warning_lines
    from .text import advice_lines, passed_until

    battle = _opened(file, seed, parse_rulings(ruling), plugin or [])
    if creature is not None:
        battle = passed_until(battle, creature)
    milliseconds = None if seconds is None else 1000 * seconds
    advice = think(battle, rollouts=rollouts, milliseconds=milliseconds, seed=seed, plans=plans)
    warn_if_interpreted()
    scenario = battle.scenario
    if as_json:
        setting = {"scenario": scenario.name, "ruleset": scenario.ruleset, "round": battle.round}
        print_json(setting | advice.as_json() | caveats(scenario))
    else:
        say("\n".join([*advice_lines(battle, advice), *warning_lines(scenario)]))


def _opened(file: str, seed: int, rulings: dict[str, str], plugins: list[str]) -> "Battle":
    from ...rules import Battle, InputError, load_battle, load_scenario
    from ...rules.loading.data.text import read_text

    if not (Path(file).is_file() and '"fingerprint":' in read_text(file)):
        return Battle(load_scenario(file, rulings=rulings, plugins=plugins), seed)
    if rulings:
        raise InputError("a saved battle keeps its rulings; --ruling is for a scenario", file=file)
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always", UserWarning)
        battle = load_battle(file, plugins=plugins)
    for note in notes:
        warn(str(note.message))
    return battle
