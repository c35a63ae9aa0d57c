"""An arena's results as text."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from .output import print_table, say


def print_report(report: dict[str, Any]) -> None:
    ranked = sorted(report["agents"], key=lambda agent: -report["rating"][agent])
    fields = report["scenarios"]
    say(", ".join(_title(field) for field in fields))
    say(
        f"{report['fights_per_pair']:,} fights for each pair, every seed from both sides. "
        f"A draw counts half ({report['draw_rate']:.1%} of fights)."
    )
    say()
    print_table(["Agent", "Against", "Score", "95% interval"], _scores(report, ranked), left=2)
    say()
    ratings = []
    for agent in ranked:
        low, high = report["rating_interval"][agent]
        ratings.append([agent, f"{report['rating'][agent]:.0f}", f"{low:.0f} to {high:.0f}"])
    print_table(["Agent", "Elo", "95% interval"], ratings)
    if len(fields) > 1:
        say()
        rows = [[_title(field), *row] for field in fields for row in _scores(field, ranked)]
        print_table(["Scenario", "Agent", "Against", "Score", "95% interval"], rows, left=3)
    for field in fields:
        if "self_play" in field:
            say()
            say(_self_play(field))


def _title(field: dict[str, Any]) -> str:
    if "encounters" in field:
        return f"Generated encounters of {field['ruleset']} ({len(field['encounters'])})"
    return str(field["name"])


def _scores(results: dict[str, Any], ranked: Sequence[str]) -> list[list[str]]:
    rates, intervals = results["win_rate"], results["win_interval"]
    return [
        [agent, other, f"{rates[agent][other]:.1%}", _span(intervals[agent][other])]
        for agent, other in combinations(ranked, 2)
    ]


def _span(interval: Sequence[float]) -> str:
    return f"{interval[0]:.1%} to {interval[1]:.1%}"


def _self_play(field: dict[str, Any]) -> str:
    check = field["self_play"]
    seats = ", ".join(
        f"{side} {rate:.1%} ({_span(check['win_interval'][side])})"
        for side, rate in check["win_rate"].items()
    )
    return (
        f"{field['ruleset']}: kept {len(field['encounters'])} of {check['candidates']} encounters. "
        f"Wins of {check['agent']} against itself, on fresh seeds: {seats}."
    )
