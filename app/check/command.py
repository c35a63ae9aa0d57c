"""`estoc check`: read a scenario, and show how it was understood."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..options import JsonFlag, PluginOptions, RulingOptions, parse_rulings
from ..output import print_json, print_table, say

if TYPE_CHECKING:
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
    from ...rules import load_scenario
    from ...rules.language import tr
    from ...rules.naming import local_side, names_of
    from ...rules.referee.harmless.verdicts import caveats
    from ..gaps_report import warning_lines
    from ..wording import rulings_line
    from .sheets import sheet_lines, sheets_of

    scenario = load_scenario(file, rulings=parse_rulings(ruling), plugins=plugin or ())
    grid = scenario.grid
    creatures = [
        {
            "name": creature.name,
            "side": scenario.sides[creature.side],
            "hp": creature.starting_hp,
            "at": [creature.x, creature.y],
            "size": creature.size,
            "arrives": _arrival(creature.arrives).english.format(round=creature.arrives),
        }
        for creature in scenario.creatures
    ]
    if as_json:
        print_json(
            {
                "scenario": scenario.name,
                "ruleset": scenario.ruleset,
                "width": grid.width,
                "height": grid.height,
                "rulings": scenario.rules.rulings,
                **caveats(scenario),
                "creatures": creatures,
                "sheets": sheets_of(scenario),
            }
        )
        return
    say(
        tr(
            "{file} is valid: {ruleset}, {grid.width} x {grid.height} cells, {n} creatures.",
            file=file,
            ruleset=scenario.ruleset,
            grid=grid,
            n=len(creatures),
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
    for line in sheet_lines(scenario):
        say(line)
    if warning := warning_lines(scenario):
        say("\n".join(["", *warning]))


def _arrival(round: int) -> "Phrase":
    from ...rules.language import Phrase

    if round > 0:
        return Phrase("round {round}")
    return Phrase("if summoned") if round else Phrase("at once")
