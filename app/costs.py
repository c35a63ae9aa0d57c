"""What a fight costs, in the words and rows that every report shares."""

import re
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from ..rules import Scenario
from ..rules.language import Phrase, number, tr
from ..rules.naming import capitalised, names_of
from .replay.words import RESOURCES
from .wording import interval

Report = Mapping[str, Any]
Row = Sequence[str]

TITLE = Phrase("What it costs")
HERO_DIES = Phrase("A hero dies")
PARTY_HP_LOST = Phrase("Party's HP lost")
NOTE = Phrase("Means of what is gone at the end, after any healing.")
SLIGHT = 0.05  # a mean below this would be printed as 0.0
_UNLIMITED = 1000  # the `most` of a counter that has none
_WORDS = RESOURCES | {
    "hit point dice": Phrase("Hit Point Dice"),
    "hp_below_zero": Phrase("Hit points below 0"),
    "relentless_rages": Phrase("Relentless Rage"),
}


def cost_lines(cost: Report) -> list[str]:
    return [
        tr("The party loses {share:.0%} of its hit points.", share=cost["hp_lost"]),
        tr(
            "At least one hero falls in {falls:.1%} of the fights, and dies in {rate:.1%} "
            "({bounds}).",
            falls=cost["fall_rate"],
            rate=cost["death_rate"],
            bounds=interval(cost["death_interval"]),
        ),
    ]


def cost_headers() -> Row:
    return TITLE(), tr("Spent, on average"), tr("HP lost")


def cost_rows(cost: Report, scenario: Scenario, heroes_only: bool = False) -> Iterator[Row]:
    """Each hero has a row. Numbered copies of anyone else share one, with their mean."""
    groups: dict[tuple[str, str, bool], list[Report]] = {}
    for each in sorted(cost["creatures"], key=lambda each: not each["hero"]):
        if each["hero"] or not heroes_only:
            stem = each["name"] if each["hero"] else re.sub(r" \d+$", "", each["name"])
            groups.setdefault((stem, each["side"], each["hero"]), []).append(each)
    for (_, _, is_hero), group in groups.items():
        name = names_of(scenario).creature(group[0]["name"])
        if len(group) > 1:
            name = re.sub(r" \d+$", "", name) + f" ×{len(group)}"
        lost, spent = fmean(each["hp_lost"] for each in group), [*_spent(group, scenario)]
        if is_hero or lost or spent:
            yield name, ", ".join(spent) or "-", number(lost, ".0%")


def changed_cost_rows(before: Report, after: Report, scenario: Scenario) -> Iterator[Row]:
    """The heroes of either version, with each figure before and after."""
    heroes = [
        {it["name"]: it for it in cost["creatures"] if it["hero"]} for cost in (before, after)
    ]
    for name in heroes[0] | heroes[1]:
        both = [version.get(name) for version in heroes]
        was, now = (
            {it["name"]: it["mean"] for it in hero["spent"]} if hero else {} for hero in both
        )
        spent = [
            f"{resource_name(key, scenario)} ({' → '.join(number(it, '.1f') for it in means)})"
            for key in was | now
            if max(map(abs, means := (was.get(key, 0), now.get(key, 0)))) >= SLIGHT
        ]
        lost = " → ".join(number(hero["hp_lost"], ".0%") if hero else "-" for hero in both)
        yield names_of(scenario).creature(name), ", ".join(spent) or "-", lost


def resource_name(name: str, scenario: Scenario) -> str:
    names = names_of(scenario)
    if name in _WORDS:
        return _WORDS[name]()
    if name.startswith("slots_"):
        return capitalised(names.payer(name, 2))
    if name.startswith("tokens:"):
        return names.rule(f"{name.removeprefix('tokens:')}_token")
    return capitalised(names.rule(name))


def _spent(group: Sequence[Report], scenario: Scenario) -> Iterator[str]:
    spent = [it for each in group for it in each["spent"]]
    for name, most in {it["name"]: it["most"] for it in spent}.items():
        mean = fmean(it["mean"] for it in spent if it["name"] == name)
        if abs(mean) >= SLIGHT:
            out_of = f"/{most}" if most < _UNLIMITED else ""
            yield f"{resource_name(name, scenario)} ({number(mean, '.1f')}{out_of})"
