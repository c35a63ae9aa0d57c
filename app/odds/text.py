"""Exact odds, as text and as JSON."""

from collections import defaultdict
from fractions import Fraction
from itertools import accumulate

from ...experiments.odds import d20
from ...experiments.odds.cardenveil import Attack
from ...experiments.odds.cardenveil_defence import EVERY_TYPE, Defender
from ...experiments.odds.distribution import Odds
from ...rules.cardenveil.attacks.damage_types import DAMAGE_TYPES
from ...rules.language import Phrase, language, number, tr
from ..output import print_table, say
from ..wording import labelled

Comparison = list[tuple[Attack, dict[int, Odds]]]

_MAX_ROWS = 24
_BAR = 40
_SHOWN = Fraction(99, 100)  # rarer damage shares the histogram's last row
_LONGEST_FRACTION = 30


def odds_json(odds: Odds) -> dict[str, object]:
    pmf = {str(damage): float(chance) for damage, chance in odds.pmf.items()}
    return _summary_json(odds) | {"pmf": pmf, "tail": float(odds.tail)}


def attack_json(attack: Attack, defender: Defender, odds: Odds) -> dict[str, object]:
    return {
        "weapon": attack.weapon.rule.id,
        "dice": _dice(attack),
        "advantage": attack.advantage,
        "hold": attack.hold,
        "defender": _defender_json(defender),
        **odds_json(odds),
    }


def d20_json(attack: d20.Attack, odds: Odds) -> dict[str, object]:
    return {
        "to_hit": attack.to_hit,
        "damage": "+".join(map(str, attack.damage)),
        "ac": attack.armour_class,
        "advantage": attack.advantage,
        "crit": _critical(attack),
        "confirm": attack.confirm_bonus,
        "reduction": attack.reduction,
        **odds_json(odds),
    }


def comparison_json(rows: Comparison, defender: Defender) -> dict[str, object]:
    weapons = [
        {
            "id": attack.weapon.rule.id,
            "name": attack.weapon.name,
            "french": attack.weapon.rule.french,
            "dice": _dice(attack),
            "advantage": {str(level): _summary_json(odds) for level, odds in levels.items()},
        }
        for attack, levels in rows
    ]
    return {"defender": _defender_json(defender), "weapons": weapons}


def print_odds(odds: Odds) -> None:
    exact = str(odds.mean)
    readable = odds.mean.denominator > 1 and len(exact) <= _LONGEST_FRACTION
    exactly = tr(" (exactly {exact})", exact=exact) if readable else ""
    say(tr("Mean damage  ") + number(float(odds.mean), ".2f") + exactly)
    say(tr("Miss         ") + _percent(odds.p_miss))
    say(tr("Critical     ") + _percent(odds.p_crit))
    say()
    bins = _bins(odds)
    tallest = max(chance for _, chance in bins)
    width = max(len("Damage"), *(len(label) for label, _ in bins))
    say(" " * (width - len("Damage")) + tr("Damage   Chance  At least"))
    left = Fraction(1)
    for label, chance in bins:
        bar = "#" * round(_BAR * chance / tallest)
        say(f"{label:>{width}} {_percent(chance):>8}  {_percent(left):>8}  {bar}".rstrip())
        left -= chance


def print_attack(attack: Attack, defender: Defender, odds: Odds) -> None:
    own, other = _both_names(attack)
    level = _unless_zero(Phrase("advantage {n:+d}"), attack.advantage)
    name = own if own == other else f"{own} ({other})"
    _print_setting([name, _dice(attack), *level], attack, defender)
    print_odds(odds)


def print_d20(attack: d20.Attack, odds: Odds) -> None:
    roll = tr(
        "{bonus:+d} to hit against armour class {armour}",
        bonus=attack.to_hit,
        armour=attack.armour_class,
    )
    parts = [roll, "+".join(map(str, attack.damage))]
    if attack.advantage:
        favoured = attack.advantage > 0
        parts.append(tr("advantage") if favoured else tr("disadvantage"))
    if attack.critical:
        parts.append(tr("critical {range}", range=_critical(attack)))
    if attack.reduction:
        parts.append(tr("damage reduction {n}", n=attack.reduction))
    parts += _unless_zero(Phrase("{n:+d} to confirm"), attack.confirm_bonus)
    say(", ".join(parts))
    say()
    print_odds(odds)


def print_comparison(rows: Comparison, attack: Attack, defender: Defender) -> None:
    _print_setting([tr("Mean damage by net advantage")], attack, defender)
    headers = [tr("Weapon"), tr("French", context="the other language"), tr("Dice")]
    print_table(
        [*headers, *(f"{level:+d}" for level in rows[0][1])],
        [
            [*_both_names(each), _dice(each)]
            + [number(float(odds.mean), ".2f") for odds in levels.values()]
            for each, levels in rows
        ],
        left=3,
    )


def _print_setting(opening: list[str], attack: Attack, defender: Defender) -> None:
    parts = [*opening, tr("modifier {n:+d}", n=attack.mod)]
    parts += _unless_zero(Phrase("bonus {n:+d}"), attack.bonus)
    parts += _unless_zero(Phrase("holding back {n}"), attack.hold)
    say(", ".join(parts))
    defences = [f"Parade {defender.parry}"] if defender.parry else []
    defences += _unless_zero(Phrase("armour {n}"), defender.armour)
    for word, kinds in (
        (tr("resistant"), defender.resistances),
        (tr("vulnerable"), defender.vulnerabilities),
        (tr("immune"), defender.immunities),
    ):
        if kinds:
            rules = [DAMAGE_TYPES[kind] for kind in sorted(kinds)]
            names = [rule.french.lower() if language() == "fr" else rule.id for rule in rules]
            some = tr(" to {types}", context="resistant", types=", ".join(names))
            defences.append(word if kinds == EVERY_TYPE else word + some)
    if defences:
        say(labelled(tr("Defender"), tr("; ").join(defences)))
    say()


def _unless_zero(phrase: Phrase, amount: int) -> list[str]:
    return [phrase(n=amount)] if amount else []


def _both_names(attack: Attack) -> tuple[str, str]:
    """The one in the language in force comes first."""
    english, french = attack.weapon.name, attack.weapon.rule.french
    return (french, english) if language() == "fr" else (english, french)


def _bins(odds: Odds) -> list[tuple[str, Fraction]]:
    """No damage has a row of its own. The others are equally wide, but for an open last one."""
    reached = zip(odds.pmf, accumulate(odds.pmf.values()), strict=True)
    high = next(damage for damage, so_far in reached if so_far >= _SHOWN)
    low = min((damage for damage in odds.pmf if damage), default=1)
    width = max(0, high - low) // _MAX_ROWS + 1
    starts = range(low, high + 1, width)
    shares: dict[int, Fraction] = defaultdict(Fraction)
    for damage, chance in odds.pmf.items():
        shares[(damage - low) // width if damage else -1] += chance
    bins = [("0", shares[-1])]
    for row, start in enumerate(starts):
        bins.append((f"{start}-{start + width - 1}" if width > 1 else str(start), shares[row]))
    bins.append((f"{low + width * len(starts)}+", Fraction(1) - sum(p for _, p in bins)))
    return [(label, chance) for label, chance in bins if chance]


def _summary_json(odds: Odds) -> dict[str, object]:
    return {
        "mean": float(odds.mean),
        "mean_fraction": str(odds.mean),
        "p_miss": float(odds.p_miss),
        "p_crit": float(odds.p_crit),
    }


def _defender_json(defender: Defender) -> dict[str, object]:
    return {
        "armour": defender.armour,
        "parry": defender.parry,
        "resistances": _ids(defender.resistances),
        "vulnerabilities": _ids(defender.vulnerabilities),
        "immunities": _ids(defender.immunities),
    }


def _ids(kinds: frozenset[int]) -> list[str]:
    return [DAMAGE_TYPES[kind].id for kind in sorted(kinds)]


def _critical(attack: d20.Attack) -> str | None:
    if attack.critical is None:
        return None
    least, multiplier = attack.critical
    return f"{least}{'-20' if least < 20 else ''}/x{multiplier}"


def _dice(attack: Attack) -> str:
    return f"{attack.dice}d{attack.sides}"


def _percent(chance: Fraction) -> str:
    """Only what is impossible reads 0, and only what is certain reads 100."""
    if 0 < chance < Fraction(1, 10_000):
        return "<" + number(0.0001, ".2%")
    if 0 < 1 - chance < Fraction(1, 10_000):
        return ">" + number(0.9999, ".2%")
    return number(float(chance), ".2%")
