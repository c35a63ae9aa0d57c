"""An arena's results as text."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from ...rules import Scenario
from ...rules.language import Phrase, number, tr
from ...rules.naming import local, local_side
from ..gaps_report import warning_lines
from ..output import print_table, say
from ..wording import interval

_INTERVAL = Phrase("95% interval")


def print_report(report: dict[str, Any], scenarios: Sequence[Scenario]) -> None:
    ranked = sorted(report["agents"], key=lambda agent: -report["rating"][agent])
    fields = report["scenarios"]
    say(", ".join(_title(field) for field in fields))
    say(
        tr(
            "{fights:,} fights for each pair, every seed from both sides. "
            "A draw counts half ({draws:.1%} of fights).",
            fights=report["fights_per_pair"],
            draws=report["draw_rate"],
        )
    )
    say()
    headers = ["Agent", tr("Against"), "Score", _INTERVAL()]
    print_table(headers, _scores(report, ranked), left=2)
    say()
    ratings = [
        [agent, f"{report['rating'][agent]:.0f}", interval(report["rating_interval"][agent], ".0f")]
        for agent in ranked
    ]
    print_table(["Agent", "Elo", _INTERVAL()], ratings)
    if len(fields) > 1:
        say()
        rows = [[_title(field), *row] for field in fields for row in _scores(field, ranked)]
        print_table([tr("Scenario"), *headers], rows, left=3)
    for field in fields:
        if "self_play" in field:
            say()
            say(_self_play(field))
    for scenario in scenarios:
        if lines := warning_lines(scenario):
            say("\n".join(["", local(scenario.name), *lines]))


def _title(field: dict[str, Any]) -> str:
    if "encounters" not in field:
        return local(field["name"])
    return tr(
        "{n:,} generated encounter of {ruleset}",
        "{n:,} generated encounters of {ruleset}",
        n=len(field["encounters"]),
        ruleset=field["ruleset"],
    )


def _scores(results: dict[str, Any], ranked: Sequence[str]) -> list[list[str]]:
    rates, intervals = results["win_rate"], results["win_interval"]
    return [
        [agent, other, number(rates[agent][other], ".1%"), interval(intervals[agent][other])]
        for agent, other in combinations(ranked, 2)
    ]


def _self_play(field: dict[str, Any]) -> str:
    check = field["self_play"]
    return tr(
        "{ruleset}: kept {n:,} of {candidates:,} encounters. Wins of {agent} against "
        "itself, on fresh seeds: {seats}.",
        "{ruleset}: kept {n:,} of {candidates:,} encounters. Wins of {agent} against "
        "itself, on fresh seeds: {seats}.",
        ruleset=field["ruleset"],
        n=len(field["encounters"]),
        candidates=check["candidates"],
        agent=check["agent"],
        seats=", ".join(
            f"{local_side(side)} {number(rate, '.1%')} ({interval(check['win_interval'][side])})"
            for side, rate in check["win_rate"].items()
        ),
    )
