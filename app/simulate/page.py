"""A batch of fights as a page, with the replays of those that are worth watching."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from ...experiments.simulate import Matchup
from ...rules import Scenario
from ...rules.language import number, tr
from ...rules.naming import capitalised, local_side, names_of
from ..costs import cost_lines, cost_rows
from ..gaps_report import warning_lines
from ..log.telling import fight_seed
from ..pages.charts import Bar, bar_chart, column_chart, meter
from ..pages.frame import render
from ..pages.report import FightLink, Section, cost_section, fight_links, report_page
from ..replay.record import record_of
from ..wording import interval, rulings_line, seating
from . import text as told
from .text import Report, Share

_MOST_COLUMNS = 10


def simulation_page(report: Report, matchup: Matchup) -> str:
    """The notable fights are played again from their seeds, with events."""
    scenario, names = matchup.scenario, names_of(matchup.scenario)
    seeds = dict.fromkeys(fight["seed"] for fight in report["notable"])
    return report_page(
        names.prose(scenario.name),
        list(_sections(report, scenario)),
        description=names.prose(scenario.description),
        facts=[
            scenario.ruleset,
            told.batch_line(report),
            seating(report["agents"]),
            rulings_line(scenario),
        ],
        warnings=warning_lines(scenario),
        replays={
            _anchor(seed): record_of(matchup.play(seed, events=True), seed, matchup.agents)
            for seed in seeds
        },
    )


def _sections(report: Report, scenario: Scenario) -> Iterator[Section]:
    whiskers = tr("Whiskers show 95% intervals.")
    yield Section(
        tr("Who wins"),
        _shares(told.results(report), scenario),
        f"{whiskers} {told.endings_line(report)}",
    )
    if by_skill := told.results_by_skill(report):
        yield Section(
            tr("By the players' skill"), _shares(by_skill, scenario), told.skill_line(report)
        )
    columns = [
        Bar(label, share, _share_of_fights(share))
        for label, share in told.rounds_histogram(report, _MOST_COLUMNS)
    ]
    yield Section(
        tr("How long it lasts"), column_chart(columns, "Rounds"), told.rounds_line(report)
    )
    yield Section(tr("Fights to watch"), _fights(report, scenario))
    yield cost_section(cost_rows(report["cost"], scenario), cost_lines(report["cost"]))
    yield Section(
        tr("The creatures"),
        _creatures(report, scenario),
        tr("Shares of the fights, then means per fight."),
        wide=True,
    )


def _shares(shares: Sequence[Share], scenario: Scenario) -> Markup:
    return bar_chart(
        Bar(label, rate, number(rate, ".1%"), bounds, interval(bounds), _position(side, scenario))
        for label, rate, bounds, side in shares
    )


def _share_of_fights(share: float) -> str:
    if 0 < share < 0.01:
        return f"<{number(0.01, '.0%')}"
    return number(share, ".0%") if share else ""


def _fights(report: Report, scenario: Scenario) -> Markup:
    """The likeliest result comes first."""
    rates = {**report["win_rate"], None: report["draw_rate"]}
    order = sorted(rates, key=lambda winner: -rates[winner])
    links = []
    for fight in sorted(report["notable"], key=lambda fight: order.index(fight["winner"])):
        rounds = tr("{n} round", "{n} rounds", n=fight["rounds"])
        facts = f"{rounds} · {fight_seed(fight['seed'])}"
        side = _position(fight["winner"], scenario)
        links.append(FightLink(_anchor(fight["seed"]), told.notable_title(fight), facts, side))
    return fight_links(links)


def _creatures(report: Report, scenario: Scenario) -> Markup:
    most = max(
        each[key] for each in report["creatures"] for key in ("damage_dealt", "damage_taken")
    )
    figures = {"fall_rate": (".1%", 1), "death_rate": (".1%", 1)}
    figures |= {"damage_dealt": (".1f", most), "damage_taken": (".1f", most)}
    rows = []
    for each in report["creatures"]:
        side = _position(each["side"], scenario)
        cells = [
            (number(each[key], form), meter(Bar("", each[key], "", side=side), scale))
            for key, (form, scale) in figures.items()
        ]
        name = names_of(scenario).creature(each["name"])
        side_name = capitalised(local_side(each["side"]))
        rows.append({"name": name, "side": side, "side_name": side_name, "cells": cells})
    return render("creatures.html", columns=[each() for each in told.CREATURE_COLUMNS], rows=rows)


def _position(side: str | None, scenario: Scenario) -> int | None:
    return None if side is None else scenario.sides.index(side)


def _anchor(seed: int) -> str:
    return f"fight-{seed}"
