"""A batch of days as a page, with the replays of a day for each way in which one can end."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from ...experiments.days import DayMatchup
from ...rules import Day
from ...rules.language import number, tr
from ...rules.naming import names_of
from ..costs import cost_lines, cost_rows
from ..pages.charts import Bar, bar_chart
from ..pages.frame import render
from ..pages.report import FightLink, Section, cost_section, fight_links, report_page
from ..replay.record import record_of
from ..wording import interval, labelled, result, rulings_line, seating
from . import text as told
from .text import Report, Row

_MOST_REPLAYED = 3  # days


def day_page(report: Report, matchup: DayMatchup) -> str:
    day, links, replays = matchup.day, [], {}
    for seed in [each["seed"] for each in report["notable"][:_MOST_REPLAYED]]:
        for place, _, battle in matchup.play_day(seed, events=True):
            anchor = f"day-{seed}-{place + 1}"
            replays[anchor] = record_of(battle, seed, matchup.matchups[place].agents)
            facts = f"{result(battle.winner)} · {tr('Day seed').lower()} {seed}"
            side = None if battle.winner is None else battle.scenario.sides.index(battle.winner)
            links.append(FightLink(anchor, told.title(day, place), facts, side))
    names = names_of(matchup.scenario)
    return report_page(
        names.prose(day.name),
        [*_sections(report, day), Section(tr("Fights to watch"), fight_links(links), wide=True)],
        description=names.prose(day.description),
        facts=[
            day.ruleset,
            told.batch_line(report),
            seating(report["agents"]),
            rulings_line(matchup.scenario),
        ],
        warnings=told.warnings_of(day),
        replays=replays,
    )


def _sections(report: Report, day: Day) -> Iterator[Section]:
    won, deadly = told.summary_lines(report, day)
    whiskers = tr("Whiskers show 95% intervals.")
    yield Section(tr("Reached"), _chances(report, day, "reach"), f"{whiskers} {deadly}")
    yield Section(tr("Won"), _chances(report, day, "win"), won)
    table = _table(told.progress_headers(), told.progress_rows(report, day))
    yield Section(tr("How far the party gets"), table, wide=True)
    for place, stage in enumerate(report["day"]):
        if stage["fight"] is not None:
            rows = told.arrival_table(stage["arrival"], day.fights[place])
            note = tr("Means over the days that reach this fight.")
            yield Section(
                told.heading(day, place), _table(told.arrival_headers(), rows), note, True
            )
            cost = stage["fight"]["cost"]
            section = cost_section(cost_rows(cost, day.fights[place]), cost_lines(cost))
            yield section._replace(title=labelled(told.title(day, place), section.title.lower()))


def _chances(report: Report, day: Day, of: str) -> Markup:
    bars, side = [], 1 - day.fights[0].gm
    for place, stage in enumerate(report["day"]):
        rate, bounds = stage[f"{of}_rate"], stage[f"{of}_interval"]
        label = told.title(day, place)
        bars.append(Bar(label, rate, number(rate, ".1%"), bounds, interval(bounds), side))
    return bar_chart(bars)


def _table(headers: Row, rows: Iterable[Row]) -> Markup:
    return render("table.html", headers=headers, rows=[*rows])
