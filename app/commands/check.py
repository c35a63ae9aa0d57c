"""`estoc check`: read a scenario, and show how it was understood."""

from typing import Annotated

import typer

from ..options import JsonFlag, PluginOptions, RulingOptions, parse_rulings
from ..output import print_json, print_table, say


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
    from ..gaps_report import warning_lines
    from ..wording import changed_rulings, rulings_line

    scenario = load_scenario(file, rulings=parse_rulings(ruling), plugins=plugin or ())
    grid = scenario.grid
    creatures = [
        {
            "name": creature.name,
            "side": scenario.sides[creature.side],
            "hp": creature.starting_hp,
            "at": [creature.x, creature.y],
            "size": creature.size,
            "arrives": _arrival(creature.arrives),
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
                "rulings": changed_rulings(scenario),
                "creatures": creatures,
            }
        )
        return
    say(
        f"{file} is valid: {scenario.ruleset}, {grid.width} x {grid.height} cells, "
        f"{len(creatures)} creatures."
    )
    if line := rulings_line(scenario):
        say(line)
    say()
    print_table(
        ("Creature", "Side", "HP", "At", "Size", "Arrives"),
        [list(creature.values()) for creature in creatures],
        left=2,
    )
    if warning := warning_lines(scenario):
        say("\n".join(["", *warning]))


def _arrival(round: int) -> str:
    return "at once" if round == 0 else f"round {round}" if round > 0 else "if summoned"
