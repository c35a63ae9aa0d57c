"""A batch of fights, told for the terminal."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

from ..rules import Scenario
from .gaps_report import warning_lines
from .output import print_table, say
from .wording import ending, rulings_line, seating

_BAR_WIDTH = 30
_MOST_BARS = 12


def print_report(report: Mapping[str, Any], scenario: Scenario, command: str) -> None:
    """`command` replays any of the batch's fights once it is given a seed."""
    say(f"{scenario.name}: {report['fights']:,} fights, seed {report['seed']}")
    if scenario.description:
        say(scenario.description.strip())
    say(seating(report["agents"]))
    if line := rulings_line(scenario):
        say(line)
    for print_section in (_print_results, _print_rounds, _print_creatures, _print_notable):
        say()
        print_section(report)
        if print_section is _print_results and (warning := warning_lines(scenario)):
            say("\n".join(["", *warning]))
    say(f"Read one with: {command} --log {report['notable'][0]['seed']}")


def _print_results(report: Mapping[str, Any]) -> None:
    rows = [
        (f"Won by {side}", f"{rate:.1%}", _interval(report["win_interval"][side]))
        for side, rate in report["win_rate"].items()
    ]
    rows.append(("Drawn", f"{report['draw_rate']:.1%}", _interval(report["draw_interval"])))
    print_table(("Result", "Chance", "95% interval"), rows)
    endings = [f"{ending(reason)} ({count:,})" for reason, count in report["end_reasons"].items()]
    say(f"Ended because {'; '.join(endings)}.")


def _print_rounds(report: Mapping[str, Any]) -> None:
    rounds = report["rounds"]
    say(
        f"Rounds: mean {rounds['mean']:.1f}, median {rounds['median']}, "
        f"10th to 90th percentile {rounds['p10']} to {rounds['p90']}"
    )
    step = ceil((rounds["max"] - rounds["min"] + 1) / _MOST_BARS)
    bars = {}
    for first in range(rounds["min"], rounds["max"] + 1, step):
        last = min(first + step - 1, rounds["max"])
        label = str(first) if first == last else f"{first}-{last}"
        bars[label] = sum(rounds["histogram"].get(str(each), 0) for each in range(first, last + 1))
    for label, count in bars.items():
        bar = "#" * ceil(_BAR_WIDTH * count / max(bars.values()))
        say(f"{label:>7} {count / report['fights']:6.1%} {bar}".rstrip())


def _print_creatures(report: Mapping[str, Any]) -> None:
    print_table(
        ("Creature", "Side", "Falls", "Dies", "Damage dealt", "Damage taken"),
        [
            (
                each["name"],
                each["side"],
                f"{each['fall_rate']:.1%}",
                f"{each['death_rate']:.1%}",
                f"{each['damage_dealt']:.1f}",
                f"{each['damage_taken']:.1f}",
            )
            for each in report["creatures"]
        ],
        left=2,
    )


def _print_notable(report: Mapping[str, Any]) -> None:
    rows = []
    for fight in report["notable"]:
        result = "draw" if fight["winner"] is None else f"win for {fight['winner']}"
        rows.append((f"{fight['kind'].capitalize()} {result}", fight["rounds"], fight["seed"]))
    print_table(("Worth reading", "Rounds", "Fight seed"), rows)


def _interval(bounds: Sequence[float]) -> str:
    return f"{bounds[0]:.1%} to {bounds[1]:.1%}"
