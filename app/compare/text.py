"""A comparison or a sweep in words and tables."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...experiments.comparing.pairs import Versions
from ...rules import Scenario
from ...rules.language import number, tr
from ...rules.naming import local_side, names_of
from ..exploit.summaries import subject_name
from ..gaps_report import warning_lines
from ..output import print_table, say
from ..wording import interval, labelled, result, rulings_line, seating

Report = Mapping[str, Any]
Row = list[str]


def print_comparison(report: Report, versions: Versions) -> None:
    before = versions.before.scenario
    say(names_of(before).prose(versions.before.name))
    say("\n".join([*comparison_facts(report, before), *comparison_warnings(versions), ""]))
    print_table(shift_headers(""), result_rows(report))
    say(f"\n{verdict(report)}\n")
    if moved := [each for each in report["options"] if each["clear"]]:
        rows = [option_row(each, versions.after.scenario) for each in moved]
        print_table(shift_headers(tr("Uses in a fight")), rows)
    say(options_line(report))


def print_sweep(report: Report, scenario: Scenario) -> None:
    say(names_of(scenario).prose(report["scenario"]))
    say("\n".join([*sweep_facts(report, scenario), *warning_lines(scenario), ""]))
    print_table(sweep_headers(report), sweep_rows(report), left=0)
    if answer := answer_line(report):
        say(f"\n{answer}")


def comparison_facts(report: Report, before: Scenario) -> list[str]:
    seeds = tr("{n:,} seed for both", "{n:,} seeds for both", n=report["fights"])
    change = labelled(tr("Change"), report["change"])
    return [
        *filter(None, [change, seeds, seating(report["before"]["agents"]), rulings_line(before)])
    ]


def comparison_warnings(versions: Versions) -> list[str]:
    both = (*versions.before.scenarios, *versions.after.scenarios)
    return [*dict.fromkeys(line for scenario in both for line in warning_lines(scenario))]


def shift_headers(first: str) -> Row:
    headers = [tr("Before"), tr("After"), tr("Change", context="column")]
    return [first, *headers, tr("95% interval")]


def result_rows(report: Report) -> Iterator[Row]:
    for winner, shift in [*report["win_rate"].items(), (None, report["draw_rate"])]:
        if winner is not None or shift["before"] or shift["after"]:
            yield [result(winner), *_figures(shift, ".1%")]
    yield ["Rounds", *_figures(report["rounds"], ".2f")]


def option_row(shift: Report, scenario: Scenario) -> Row:
    option = subject_name(names_of(scenario), shift["option"])
    return [f"{option} ({local_side(shift['side'])})", *_figures(shift, ".2f")]


def verdict(report: Report) -> str:
    changed = tr("The result differs on {n:,} of the seeds.", n=report["changed_results"])
    clear = {side: each["change"] for side, each in report["win_rate"].items() if each["clear"]}
    if not clear:
        slight = tr("No win rate moved by more than chance would move it.")
        return f"{slight} {changed}"
    side = max(clear, key=lambda each: clear[each])
    moved = tr(
        "The win rate of the side {side} moves by {points:+.1f} points.",
        side=local_side(side),
        points=100 * clear[side],
    )
    return f"{moved} {changed}"


def options_line(report: Report) -> str:
    return tr(
        "Of {options} options used, {n} clearly moved, allowing for how many were compared.",
        "Of {options} options used, {n} clearly moved, allowing for how many were compared.",
        options=len(report["options"]),
        n=sum(each["clear"] for each in report["options"]),
    )


def sweep_facts(report: Report, scenario: Scenario) -> list[str]:
    seeds = tr("{n:,} fights for each value", n=report["fights"])
    present = "" if report["present"] is None else f"{report['setting']} = {report['present']}"
    now = present and labelled(tr("As written"), present)
    return [*filter(None, [now, seeds, seating(report["agents"]), rulings_line(scenario)])]


def sweep_headers(report: Report) -> Row:
    return [report["setting"], result(report["side"]), shift_headers("")[-1], "Rounds"]


def sweep_rows(report: Report) -> Iterator[Row]:
    for point in report["points"]:
        rate, rounds = number(point["win_rate"], ".1%"), number(point["rounds"], ".1f")
        yield [str(point["value"]), rate, interval(point["interval"]), rounds]


def answer_line(report: Report) -> str:
    if report["target"] is None:
        return ""
    if report["answer"] is None:
        return tr("No value in this range gives {target:.0%}: widen it.", target=report["target"])
    return tr(
        "For {target:.0%}, set {setting} to {value}. On fresh seeds that gave "
        "{rate:.1%} ({bounds}).",
        target=report["target"],
        setting=report["setting"],
        value=str(report["answer"]["value"]),
        rate=report["answer"]["win_rate"],
        bounds=interval(report["answer"]["interval"]),
    )


def _figures(shift: Report, form: str) -> Row:
    before, after = number(shift["before"], form), number(shift["after"], form)
    signed = f"+{form}"
    return [before, after, number(shift["change"], signed), interval(shift["interval"], signed)]
