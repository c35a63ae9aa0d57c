"""A comparison or a sweep as a page."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from ...experiments.comparing.pairs import Versions
from ...experiments.comparing.sweep import Sweep
from ...rules import Scenario
from ...rules.language import Phrase, number, tr
from ...rules.naming import names_of
from ..costs import cost_rows
from ..gaps_report import warning_lines
from ..log.telling import fight_seed
from ..pages.charts import Bar, bar_chart, column_chart, curve_chart
from ..pages.frame import render
from ..pages.report import FightLink, Section, cost_section, fight_links, report_page
from ..replay.record import record_of
from ..wording import interval, result
from . import text as told
from .text import Report, Row

_VERSIONS = {"before": Phrase("Before"), "after": Phrase("After")}
_MOST_COLUMNS = 10
_MOST_CHARTED = 6


def comparison_page(report: Report, versions: Versions) -> str:
    """It replays, in both versions, the first seed whose result differs, unless of a day."""
    before, seed = versions.before.scenario, report["first_changed_seed"]
    matchups = {"before": versions.before, "after": versions.after}
    if seed is None or any(len(each.scenarios) > 1 for each in matchups.values()):
        matchups = {}
    battles = {key: matchup.play(seed, events=True) for key, matchup in matchups.items()}
    sections = [*_sections(report, versions.after.scenario)]
    if battles:
        links = [
            FightLink(key, _VERSIONS[key](), f"{result(battle.winner)} · {fight_seed(seed)}")
            for key, battle in battles.items()
        ]
        sections.insert(2, Section(tr("One seed, two results"), fight_links(links), wide=True))
    return report_page(
        names_of(before).prose(versions.before.name),
        sections,
        description=told.verdict(report),
        facts=told.comparison_facts(report, before),
        warnings=told.comparison_warnings(versions),
        replays={key: record_of(each, seed, matchups[key].agents) for key, each in battles.items()},
    )


def sweep_page(report: Report, plan: Sweep) -> str:
    scenario = plan.setting.scenario
    points = [
        (point["value"], Bar(str(point["value"]), point["win_rate"], "", point["interval"]))
        for point in report["points"]
    ]
    chart = curve_chart(points, report["setting"], report["target"])
    table = _table(told.sweep_headers(report), told.sweep_rows(report))
    sections = [Section(result(report["side"]), chart), Section(tr("Figures"), table, wide=True)]
    if answer := report["answer"]:
        sections.append(
            cost_section(cost_rows(answer["cost"], scenario), told.answer_costs(report))
        )
    return report_page(
        names_of(scenario).prose(report["scenario"]),
        sections,
        description=" ".join(told.answer_lines(report, plan)),
        facts=told.sweep_facts(report, scenario),
        warnings=warning_lines(scenario),
    )


def _sections(report: Report, scenario: Scenario) -> Iterator[Section]:
    bars = [
        Bar(
            f"{result(side)} · {label().lower()}",
            shift[key],
            number(shift[key], ".1%"),
            shift[f"{key}_interval"],
            interval(shift[f"{key}_interval"]),
            position,
        )
        for position, (side, shift) in enumerate(report["win_rate"].items())
        for key, label in _VERSIONS.items()
    ]
    yield Section(tr("Who wins"), bar_chart(bars))
    table = _table(told.shift_headers(""), told.result_rows(report))
    yield Section(tr("What moved"), table)
    yield Section(tr("How long it lasts"), _lengths(report))
    yield cost_section(told.hero_rows(report, scenario))
    uses = tr("Uses in a fight")
    if moved := [each for each in report["options"] if each["clear"]][:_MOST_CHARTED]:
        bars = [
            Bar(
                f"{told.option_row(each, scenario)[0]} · {label().lower()}",
                each[key],
                number(each[key], ".2f"),
                side=scenario.sides.index(each["side"]),
            )
            for each in moved
            for key, label in _VERSIONS.items()
        ]
        yield Section(uses, bar_chart(bars, max(bar.value for bar in bars)))
    rows = (told.option_row(each, scenario) for each in report["options"])
    title = tr("Every option")
    yield Section(title, _table(told.shift_headers(uses), rows), told.options_line(report), True)


def _lengths(report: Report) -> Markup:
    """A histogram for each version, over the same columns."""
    counts = {int(length): pair for length, pair in report["rounds"]["histogram"].items()}
    width = (max(counts) - min(counts)) // _MOST_COLUMNS + 1
    charts = []
    for place, label in enumerate(_VERSIONS.values()):
        columns = []
        for start in range(min(counts), max(counts) + 1, width):
            held = sum(counts.get(each, (0, 0))[place] for each in range(start, start + width))
            share = held / report["fights"]
            span = f"{start}–{start + width - 1}" if width > 1 else str(start)
            columns.append(Bar(span, share, number(share, ".0%") if held else ""))
        charts.append(column_chart(columns, f"{label()} (rounds)"))
    return Markup("").join(charts)


def _table(headers: Row, rows: Iterable[Row]) -> Markup:
    return render("table.html", headers=headers, rows=[*rows])
