"""A batch of fights, told for the terminal. The page shares its wording and its rows."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Any, NamedTuple

from ...rules import Scenario
from ...rules.language import Phrase, number, tr
from ...rules.naming import local_side, names_of
from ..costs import cost_headers, cost_lines, cost_rows
from ..gaps_report import warning_lines
from ..output import print_table, say
from ..wording import ending, interval, labelled, result, rulings_line, seating

Report = Mapping[str, Any]

CHANCE = Phrase("Chance")
INTERVAL = Phrase("95% interval")
CREATURE_COLUMNS = (
    Phrase("Creature"),
    Phrase("Side"),
    Phrase("Falls"),
    Phrase("Dies"),
    Phrase("Damage dealt"),
    Phrase("Damage taken"),
)
_SKILLS = {"novice": Phrase("Novice"), "average": Phrase("Average"), "expert": Phrase("Expert")}
_NOTABLE_WINS = {
    "typical": Phrase("Typical win for {side}"),
    "narrowest": Phrase("Narrowest win for {side}"),
    "rout": Phrase("Rout by {side}"),
    "capped": Phrase("Capped win for {side}"),
}
_NOTABLE_DRAWS = {"typical": Phrase("Typical draw"), "capped": Phrase("Capped draw")}
_BAR_WIDTH = 30
_MOST_BARS = 12


class Share(NamedTuple):
    """A share of the fights, with its interval. `side` is the one that wins them."""

    label: str
    rate: float
    bounds: tuple[float, float]
    side: str | None


def print_report(report: Report, scenario: Scenario, command: str) -> None:
    """`command` replays any of the batch's fights once it is given a seed."""
    names = names_of(scenario)
    say(labelled(names.prose(scenario.name), batch_line(report)))
    if scenario.description:
        say(names.prose(scenario.description).strip())
    say(seating(report["agents"]))
    if line := rulings_line(scenario):
        say(line)
    say()
    _print_shares(tr("Result"), results(report))
    say(endings_line(report))
    if shares := results_by_skill(report):
        say()
        say(skill_line(report))
        _print_shares(tr("Players' skill"), shares)
    if warning := warning_lines(scenario):
        say("\n".join(["", *warning]))
    say()
    print_table(cost_headers(), cost_rows(report["cost"], scenario), left=2)
    say("\n".join([*cost_lines(report["cost"]), ""]))
    say(rounds_line(report))
    bars = dict(rounds_histogram(report, _MOST_BARS))
    for label, share in bars.items():
        bar = "#" * ceil(_BAR_WIDTH * (share / max(bars.values())))
        say(f"{label:>7} {number(share, '.1%'):>7} {bar}".rstrip())
    say()
    _print_creatures(report, scenario)
    say()
    print_table(
        (tr("Worth reading"), "Rounds", tr("Fight seed")),
        [(notable_title(fight), fight["rounds"], fight["seed"]) for fight in report["notable"]],
    )
    reading = f"{command} --log {report['notable'][0]['seed']}"
    say(labelled(tr("Read one with"), reading))


def batch_line(report: Report) -> str:
    return tr(
        "{n:,} fight, seed {seed}",
        "{n:,} fights, seed {seed}",
        n=report["fights"],
        seed=report["seed"],
    )


def results(report: Report) -> list[Share]:
    wins = [
        Share(result(side), rate, report["win_interval"][side], side)
        for side, rate in report["win_rate"].items()
    ]
    return [*wins, Share(result(None), report["draw_rate"], report["draw_interval"], None)]


def results_by_skill(report: Report) -> list[Share]:
    return [
        Share(_SKILLS[row["skill"]](), row["win_rate"], row["interval"], row["side"])
        for row in report.get("by_skill", ())
    ]


def skill_line(report: Report) -> str:
    return tr(
        "{result}, by how well it is played ({n:,} fight each). The other figures are an expert's.",
        "{result}, by how well it is played ({n:,} fights each). The other figures are an "
        "expert's.",
        result=result(report["by_skill"][0]["side"]),
        n=report["by_skill"][0]["fights"],
    )


def endings_line(report: Report) -> str:
    causes = [f"{ending(reason)} ({number(n)})" for reason, n in report["end_reasons"].items()]
    return tr("Ended because {causes}.", causes=tr("; ").join(causes))


def rounds_line(report: Report) -> str:
    return tr(
        "Rounds: mean {mean:.1f}, median {median}, 10th to 90th percentile {p10} to {p90}",
        **report["rounds"],
    )


def rounds_histogram(report: Report, most_bars: int) -> Iterator[tuple[str, float]]:
    """The share of the fights in each of some equal spans of rounds."""
    rounds = report["rounds"]
    step = ceil((rounds["max"] - rounds["min"] + 1) / most_bars)
    for first in range(rounds["min"], rounds["max"] + 1, step):
        last = min(first + step - 1, rounds["max"])
        count = sum(rounds["histogram"].get(str(each), 0) for each in range(first, last + 1))
        yield str(first) if first == last else f"{first}-{last}", count / report["fights"]


def notable_title(fight: Report) -> str:
    if fight["winner"] is None:
        return _NOTABLE_DRAWS[fight["kind"]]()
    return _NOTABLE_WINS[fight["kind"]](side=local_side(fight["winner"]))


def _print_shares(heading: str, shares: list[Share]) -> None:
    rows = [(share.label, number(share.rate, ".1%"), interval(share.bounds)) for share in shares]
    print_table((heading, CHANCE(), INTERVAL()), rows)


def _print_creatures(report: Report, scenario: Scenario) -> None:
    print_table(
        [column() for column in CREATURE_COLUMNS],
        [
            (
                names_of(scenario).creature(each["name"]),
                local_side(each["side"]),
                number(each["fall_rate"], ".1%"),
                number(each["death_rate"], ".1%"),
                number(each["damage_dealt"], ".1f"),
                number(each["damage_taken"], ".1f"),
            )
            for each in report["creatures"]
        ],
        left=2,
    )
