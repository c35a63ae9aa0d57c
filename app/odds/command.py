"""`estoc odds`: the exact damage of one attack, or of every weapon side by side."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from ..options import (
    DEFAULT_RULESET,
    JsonFlag,
    RulesetOption,
    RulingOptions,
    SystemOptions,
    parse_rulings,
)
from ..output import print_json

if TYPE_CHECKING:
    from ...experiments.odds.cardenveil_defence import Defender, Rulings

_COMPARED_ADVANTAGES = [-1, 0, 1, 2]
_COMMON_FLAGS = ("ruleset", "advantage", "plugin", "as_json")
_D20_FLAGS = ("to_hit", "damage", "ac", "crit", "confirm", "reduction")


def odds(
    context: typer.Context,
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
    twin_strike: Annotated[
        bool, typer.Option("--twin-strike", help="Make the twinblade's combined attack.")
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
    to_hit: Annotated[
        int, typer.Option(metavar="T", min=-100, max=100, help="d20 systems: the attack's bonus.")
    ] = 0,
    damage: Annotated[
        str | None,
        typer.Option(
            metavar="DICE", help="d20 systems: such as 1d8+3, or 1d8+3+2d6 with bonus dice."
        ),
    ] = None,
    ac: Annotated[
        int, typer.Option(metavar="C", min=-100, max=200, help="d20 systems: the armour class.")
    ] = 10,
    crit: Annotated[
        str | None,
        typer.Option(metavar="RANGE", help="srd52 and srd35: such as 19-20, x3 or 19-20/x2."),
    ] = None,
    confirm: Annotated[
        int,
        typer.Option(metavar="B", min=-100, max=100, help="srd35: a bonus to confirm a threat."),
    ] = 0,
    reduction: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=1000, help="d20 systems: taken off each hit's damage."
        ),
    ] = 0,
    ruling: RulingOptions = None,
    plugin: SystemOptions = None,
    as_json: JsonFlag = False,
) -> None:
    """Work out the exact damage of an attack, or compare all weapons."""
    from ...experiments.odds import cardenveil
    from ...rules.loading.library import ruleset_id
    from ...rules.loading.systems import adopt_systems
    from . import text as report

    adopt_systems(plugin or ())
    ruleset = ruleset_id(ruleset)
    _refuse_foreign_flags(context, ruleset)
    if ruleset != "cardenveil":
        _d20_odds(ruleset, to_hit, damage, ac, advantage or 0, crit, confirm, reduction, as_json)
        return
    header = {"ruleset": ruleset, "mod": mod, "bonus": bonus}
    rulings = cardenveil.rulings_in_force(parse_rulings(ruling))
    target = _defender(defender, armour, parry, resistant, vulnerable, rulings)
    attack = cardenveil.Attack(
        weapon=cardenveil.weapon_named("unarmed" if weapon is None else weapon),
        mod=mod,
        bonus=bonus,
        advantage=advantage or 0,
        hold=hold,
        two_hands=two_hands,
        twin_strike=twin_strike,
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


def _refuse_foreign_flags(context: typer.Context, ruleset: str) -> None:
    from ...rules import InputError
    from ...rules.language import tr

    is_d20 = ruleset != "cardenveil"
    advice = (
        tr("describe the attack with --to-hit, --damage and --ac")
        if is_d20
        else tr("name a --weapon, or another --ruleset")
    )
    for name in context.params:
        source = context.get_parameter_source(name)
        given = source is not None and source.name == "COMMANDLINE"
        if given and name not in _COMMON_FLAGS and (name in _D20_FLAGS) != is_d20:
            template = "--{name} has no meaning in {ruleset}: {advice}"
            raise InputError(template, name=name.replace("_", "-"), ruleset=ruleset, advice=advice)


def _d20_odds(
    ruleset: str,
    to_hit: int,
    damage: str | None,
    ac: int,
    advantage: int,
    crit: str | None,
    confirm: int,
    reduction: int,
    as_json: bool,
) -> None:
    from ...experiments.odds import d20
    from ...rules import InputError
    from ...rules.d20.files.measures import critical, dice_sum
    from ...rules.loading.data.nodes import Node
    from . import text as report

    if damage is None:
        raise InputError(
            "the odds in {ruleset} need --damage, such as --damage 1d8+3", ruleset=ruleset
        )
    dice = tuple(Node(damage, "--damage").read(dice_sum))
    threat = None if crit is None else Node(crit, "--crit").read(critical)
    attack = d20.Attack(to_hit, dice, ac, advantage, threat, confirm, reduction)
    result = d20.attack_odds(ruleset, attack)
    if as_json:
        print_json({"ruleset": ruleset} | report.d20_json(attack, result))
    else:
        report.print_d20(attack, result)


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
