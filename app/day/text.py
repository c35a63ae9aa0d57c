"""A batch of days, told for the terminal. The page shares its wording and its rows."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...experiments.days import DayMatchup, arrival_rows
from ...rules import Day, Scenario
from ...rules.kernel.state.renewals import LONG_REST, SHORT_REST
from ...rules.language import Phrase, number, tr
from ...rules.loading.days.day import Stage
from ...rules.loading.days.renewing import Rest
from ...rules.naming import names_of
from ..costs import SLIGHT, cost_headers, cost_lines, cost_rows, resource_name
from ..gaps_report import warning_lines
from ..log.telling import log_lines
from ..output import print_table, say
from ..wording import interval, labelled, rulings_line, seating

Report = Mapping[str, Any]
Row = Sequence[str]

_RESTS = {SHORT_REST: Phrase("Short rest"), LONG_REST: Phrase("Long rest")}


def print_day(report: Report, day: Day, command: str) -> None:
    """`command` replays any of the batch's days once it is given a seed."""
    names = names_of(day.fights[0])
    say(labelled(names.prose(day.name), batch_line(report)))
    if day.description:
        say(names.prose(day.description).strip())
    say("\n".join(filter(None, [seating(report["agents"]), rulings_line(day.fights[0])])))
    say()
    print_table(progress_headers(), progress_rows(report, day))
    say("\n".join(["", *summary_lines(report, day)]))
    if warning := warnings_of(day):
        say("\n".join(["", *warning]))
    for place, stage in enumerate(report["day"]):
        if stage["fight"] is not None:
            say(f"\n{heading(day, place)}")
            print_table(arrival_headers(), arrival_table(stage["arrival"], day.fights[place]), 2)
            cost = stage["fight"]["cost"]
            say()
            print_table(cost_headers(), cost_rows(cost, day.fights[place], heroes_only=True), 2)
            say(" ".join(cost_lines(cost)))
    say()
    rows = [(notable_title(each, day), each["seed"]) for each in report["notable"]]
    print_table((tr("Worth reading"), tr("Day seed")), rows)
    say(labelled(tr("Read one with"), f"{command} --log {report['notable'][0]['seed']}"))


def print_day_log(matchup: DayMatchup, seed: int, stages: Sequence[Stage]) -> None:
    day = matchup.day
    for place, arrival, battle in stages:
        if place:
            say(f"\n{heading(day, place)}")
            rows = arrival_table(arrival_rows(battle.scenario, arrival), battle.scenario, ".0f")
            print_table(arrival_headers()[:3], [row[:3] for row in rows], 2)
            say()
        say("\n".join(log_lines(battle, seed, matchup.matchups[place].agents)))


def batch_line(report: Report) -> str:
    return tr(
        "{n:,} day, seed {seed}", "{n:,} days, seed {seed}", n=report["fights"], seed=report["seed"]
    )


def title(day: Day, place: int) -> str:
    fight = day.fights[place]
    if fight.name == f"Fight {place + 1}":
        return tr("Fight {number}", number=place + 1)
    return f"{place + 1}. {names_of(fight).prose(fight.name)}"


def heading(day: Day, place: int) -> str:
    rests = ", ".join(rest_name(rest).lower() for rest in day.rests[place])
    return (
        tr("{fight} (after: {rests})", fight=title(day, place), rests=rests)
        if rests
        else title(day, place)
    )


def rest_name(rest: Rest) -> str:
    if rest.kind in _RESTS:
        return _RESTS[rest.kind]()
    return tr("{n:,} minute", "{n:,} minutes", n=rest.minutes)


def progress_headers() -> Row:
    bounds = tr("95% interval")
    return tr("Fight"), tr("Reached"), bounds, tr("Won"), bounds, tr("Won if reached"), bounds


def progress_rows(report: Report, day: Day) -> Iterator[Row]:
    for place, stage in enumerate(report["day"]):
        yield from ([f"   {rest_name(rest)}", *[""] * 6] for rest in day.rests[place])
        row = [title(day, place)]
        for key in ("reach_{}", "win_{}", "win_{}_if_reached"):
            rate, bounds = stage[key.format("rate")], stage[key.format("interval")]
            row += ["", ""] if rate is None else [number(rate, ".1%"), interval(bounds)]
        yield row


def summary_lines(report: Report, day: Day) -> list[str]:
    last = report["day"][-1]
    return [
        tr(
            "The party wins every fight on {rate:.1%} of the days ({bounds}).",
            rate=last["win_rate"],
            bounds=interval(last["win_interval"]),
        ),
        tr(
            "At least one hero dies on {rate:.1%} of the days ({bounds}).",
            rate=report["death_rate"],
            bounds=interval(report["death_interval"]),
        ),
    ]


def warnings_of(day: Day) -> list[str]:
    """A fight repeats nothing that an earlier one has said, but its headings."""
    lines: list[str] = []
    for fight in day.fights:
        heading = ""
        for line in warning_lines(fight):
            if not line.startswith(" "):
                heading = line
                lines += [line] * (line not in lines)
            elif line not in lines:
                lines.insert(_end_of(lines, heading), line)
    return lines


def _end_of(lines: list[str], heading: str) -> int:
    start = lines.index(heading) + 1 if heading in lines else 0
    return next((at for at in range(start, len(lines)) if lines[at][:1] != " "), len(lines))


def arrival_headers() -> Row:
    return (
        tr("On arrival"),
        tr("Left, and still in force"),
        tr("HP"),
        tr("Down"),
        tr("Dead", context="on arrival"),
    )


def arrival_table(arrival: Sequence[Report], fight: Scenario, form: str = ".1f") -> list[Row]:
    return [
        (
            names_of(fight).creature(each["name"]),
            ", ".join(_burdens(each, fight, form)) or "-",
            f"{number(each['hp'], '.0f')}/{each['max_hp']}",
            number(each["down_rate"], ".1%"),
            number(each["death_rate"], ".1%"),
        )
        for each in arrival
    ]


def _burdens(hero: Report, fight: Scenario, form: str) -> Iterator[str]:
    """What is still whole goes unsaid."""
    for each in hero["resources"]:
        if abs(each["most"] - each["left"]) >= SLIGHT:
            name = resource_name(each["name"], fight)
            yield f"{name} {number(each['left'], form)}/{each['most']}"
    for name, mean in hero["tallies"].items():
        if mean >= SLIGHT:
            yield f"{resource_name(name, fight)} {number(mean, form)}"
    for name, share in hero["effects"].items():
        if share >= SLIGHT:
            yield resource_name(name, fight) + ("" if share == 1 else f" ({number(share, '.0%')})")


def notable_title(notable: Report, day: Day) -> str:
    first, fight = day.fights[0], title(day, notable["last_fight"] - 1)
    if notable["winner"] is None:
        return labelled(tr("Drawn"), fight)
    if notable["winner"] == first.sides[first.gm]:
        return labelled(tr("A day lost"), fight)
    return tr("A day won")
