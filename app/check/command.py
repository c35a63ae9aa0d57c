"""`estoc check`: read a scenario, and show how it was understood."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..options import JsonFlag, PluginOptions, RulingOptions, parse_rulings
from ..output import print_json, print_table, say

if TYPE_CHECKING:
    from ...rules import Scenario
    from ...rules.language import Phrase


def check(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A scenario file, or a bundled scenario's name.")
    ],
    ruling: RulingOptions = None,
    plugin: PluginOptions = None,
    as_json: JsonFlag = False,
) -> None:
    """Check a scenario file, and show how it was understood."""
    from ...rules import Day
    from ...rules.language import tr
    from ...rules.scenarios import load_fight_or_day
    from ..day.text import heading

    played = load_fight_or_day(file, rulings=parse_rulings(ruling), plugins=plugin or ())
    if not isinstance(played, Day):
        if as_json:
            print_json(_account(played))
        else:
            _print(played, file)
    elif as_json:
        fights = [
            _account(fight) | {"rests_before": [str(rest) for rest in rests]}
            for fight, rests in zip(played.fights, played.rests, strict=True)
        ]
        print_json({"scenario": played.name, "ruleset": played.ruleset, "day": fights})
    else:
        count = len(played.fights)
        say(
            tr(
                "{file} is valid: a day of {n} fight.",
                "{file} is valid: a day of {n} fights.",
                file=file,
                n=count,
            )
        )
        for place, fight in enumerate(played.fights):
            say(f"\n{heading(played, place)}")
            _print(fight, f"{file}#{place + 1}", with_sheets=place == 0)


def _account(scenario: "Scenario") -> dict[str, object]:
    from ...rules.referee.harmless.verdicts import caveats
    from .sheets import sheets_of

    return {
        "scenario": scenario.name,
        "ruleset": scenario.ruleset,
        "width": scenario.grid.width,
        "height": scenario.grid.height,
        "rulings": scenario.rules.rulings,
        **caveats(scenario),
        "creatures": [
            {
                "name": creature.name,
                "side": scenario.sides[creature.side],
                "hp": creature.starting_hp,
                "at": [creature.x, creature.y],
                "size": creature.size,
                "arrives": _arrival(creature.arrives).english.format(round=creature.arrives),
            }
            for creature in scenario.creatures
        ],
        "sheets": sheets_of(scenario),
    }


def _print(scenario: "Scenario", file: str, with_sheets: bool = True) -> None:
    from ...rules.language import tr
    from ...rules.naming import local_side, names_of
    from ..gaps_report import warning_lines
    from ..wording import rulings_line
    from .sheets import sheet_lines

    say(
        tr(
            "{file} is valid: {ruleset}, {grid.width} x {grid.height} cells, {n} creatures.",
            file=file,
            ruleset=scenario.ruleset,
            grid=scenario.grid,
            n=len(scenario.creatures),
        )
    )
    if line := rulings_line(scenario):
        say(line)
    say()
    print_table(
        tr("Creature Side HP At Size Arrives").split(),
        [
            (
                names_of(scenario).creature(each.name),
                local_side(scenario.sides[each.side]),
                each.starting_hp,
                [each.x, each.y],
                each.size,
                _arrival(each.arrives)(round=each.arrives),
            )
            for each in scenario.creatures
        ],
        left=2,
    )
    for line in sheet_lines(scenario) if with_sheets else ():
        say(line)
    if warning := warning_lines(scenario):
        say("\n".join(["", *warning]))


def _arrival(round: int) -> "Phrase":
    from ...rules.language import Phrase

    if round > 0:
        return Phrase("round {round}")
    return Phrase("if summoned") if round else Phrase("at once")
