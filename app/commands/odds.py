"""`estoc odds`: the exact damage of one attack, or of every weapon side by side."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from ..options import DEFAULT_RULESET, JsonFlag, RulesetOption, RulingOptions, parse_rulings
from ..output import print_json

if TYPE_CHECKING:
    from ...experiments.odds.cardenveil_defence import Defender, Rulings

_COMPARED_ADVANTAGES = [-1, 0, 1, 2]


def odds(
    ruleset: RulesetOption = DEFAULT_RULESET,
    weapon: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="In English or French. Without it, compare them all."),
    ] = None,
    mod: Annotated[
        int, typer.Option(metavar="M", min=-5, max=10, help="Every score is 10 + 2M.")
    ] = 0,
    bonus: Annotated[
        int, typer.Option(metavar="B", min=-100, max=100, help="The weapon's +X.")
    ] = 0,
    advantage: Annotated[
        int | None,
        typer.Option(
            metavar="A",
            min=-10,
            max=10,
            help="Net advantage; negative for disadvantage. By default 0, or -1 to 2 in the table.",
        ),
    ] = None,
    hold: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=10, help="Advantages held back for a critical's first reroll."
        ),
    ] = 0,
    two_hands: Annotated[
        bool, typer.Option("--two-hands", help="Hold a versatile weapon in both hands.")
    ] = False,
    double_frappe: Annotated[
        bool, typer.Option("--double-frappe", help="Make the twinblade's combined attack.")
    ] = False,
    defender: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="A bundled creature, which parries unless given --parry 0."
        ),
    ] = None,
    armour: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=100, help="The defender's armour.")
    ] = None,
    parry: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=100, help="The value of its Parade.")
    ] = None,
    resistant: Annotated[
        bool, typer.Option("--resistant", help="It takes half damage, unless arcane.")
    ] = False,
    vulnerable: Annotated[
        bool, typer.Option("--vulnerable", help="It takes double damage.")
    ] = False,
    ruling: RulingOptions = None,
    as_json: JsonFlag = False,
) -> None:
    """Work out the exact damage of an attack, or compare all weapons."""
    from ...experiments.odds import cardenveil
    from ...rules.files.library import ruleset_id
    from .. import odds_report as report

    header = {"ruleset": ruleset_id(ruleset), "mod": mod, "bonus": bonus}
    rulings = cardenveil.rulings_in_force(parse_rulings(ruling))
    target = _defender(defender, armour, parry, resistant, vulnerable, rulings)
    attack = cardenveil.Attack(
        weapon=cardenveil.weapon_named("unarmed" if weapon is None else weapon),
        mod=mod,
        bonus=bonus,
        advantage=advantage or 0,
        hold=hold,
        two_hands=two_hands,
        double_frappe=double_frappe,
    )
    if weapon is None:
        levels = _COMPARED_ADVANTAGES if advantage is None else [advantage]
        rows = cardenveil.compare_weapons(attack, levels, target, rulings)
        if as_json:
            print_json(header | report.comparison_json(rows, target))
        else:
            report.print_comparison(rows, attack, target)
        return
    result = cardenveil.attack_odds(attack, target, rulings)
    if as_json:
        print_json(header | report.attack_json(attack, target, result))
    else:
        report.print_attack(attack, target, result)


def _defender(
    name: str | None,
    armour: int | None,
    parry: int | None,
    resistant: bool,
    vulnerable: bool,
    rulings: "Rulings",
) -> "Defender":
    """Flags override the creature's own defences."""
    from ...experiments.odds import cardenveil_defence as defence

    own = defence.Defender()
    if name is not None:
        own = defence.defender_of(defence.bundled_sheet(name), rulings)
    return replace(
        own,
        armour=own.armour if armour is None else armour,
        parry=own.parry if parry is None else parry,
        resistances=defence.EVERY_TYPE if resistant else own.resistances,
        vulnerabilities=defence.EVERY_TYPE if vulnerable else own.vulnerabilities,
    )
