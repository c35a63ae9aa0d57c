"""A comparison or a sweep in words and tables."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...experiments.comparing.pairs import Versions
from ...experiments.comparing.search import holds, nearest
from ...experiments.comparing.sweep import Sweep
from ...rules import Scenario
from ...rules.language import number, rendered, tr
from ...rules.naming import local_side, names_of
from ..costs import HERO_DIES, PARTY_HP_LOST, changed_cost_rows, cost_headers, cost_rows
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
    print_table(cost_headers(), hero_rows(report, versions.after.scenario), left=2)
    say()
    if moved := [each for each in report["options"] if each["clear"]]:
        rows = [option_row(each, versions.after.scenario) for each in moved]
        print_table(shift_headers(tr("Uses in a fight")), rows)
    say(options_line(report))


def print_sweep(report: Report, plan: Sweep) -> None:
    scenario = plan.setting.scenario
    say(names_of(scenario).prose(report["scenario"]))
    say("\n".join([*sweep_facts(report, scenario), *warning_lines(scenario), ""]))
    print_table(sweep_headers(report), sweep_rows(report), left=0)
    if lines := answer_lines(report, plan):
        say("\n".join(["", *lines]))
    if answer := report["answer"]:
        say()
        print_table(cost_headers(), cost_rows(answer["cost"], scenario), left=2)
        say("\n".join(answer_costs(report)))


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
    yield [HERO_DIES(), *_figures(report["cost"]["death_rate"], ".1%")]
    yield [PARTY_HP_LOST(), *_figures(report["cost"]["hp_lost"], ".1%")]


def hero_rows(report: Report, scenario: Scenario) -> Iterator[Sequence[str]]:
    return changed_cost_rows(report["cost"]["before"], report["cost"]["after"], scenario)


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
    bounds = shift_headers("")[-1]
    costs = [HERO_DIES(), bounds, PARTY_HP_LOST()]
    return [report["setting"], result(report["side"]), bounds, "Rounds", *costs]


def sweep_rows(report: Report) -> Iterator[Row]:
    for point in report["points"]:
        rate, rounds = number(point["win_rate"], ".1%"), number(point["rounds"], ".1f")
        cost = point["cost"]
        deaths = [number(cost["death_rate"], ".1%"), interval(cost["death_interval"])]
        lost = number(cost["hp_lost"], ".0%")
        yield [str(point["value"]), rate, interval(point["interval"]), rounds, *deaths, lost]


def answer_lines(report: Report, plan: Sweep) -> list[str]:
    target, answer = report["target"], report["answer"]
    if target is None:
        return []
    if answer is None:
        return [*_out_of_reach(report, plan)]
    values = {"target": target, "setting": report["setting"], "value": str(answer["value"])}
    ends = [each for each in report["points"] if each["value"] in (report["between"] or ())]
    if ends and not any(holds(each, target) for each in (*ends, answer)):
        advice = tr(
            "The rate jumps past {target:.0%}, from {before:.1%} at {low} to {after:.1%} at "
            "{high}. The nearest is {setting} = {value}.",
            low=str(ends[0]["value"]),
            high=str(ends[1]["value"]),
            before=ends[0]["win_rate"],
            after=ends[1]["win_rate"],
            **values,
        )
    else:
        advice = tr("For {target:.0%}, set {setting} to {value}.", **values)
    check = tr(
        "On fresh seeds that gave {rate:.1%} ({bounds}).",
        rate=answer["win_rate"],
        bounds=interval(answer["interval"]),
    )
    return [f"{advice} {check}"]


def answer_costs(report: Report) -> list[str]:
    cost = report["answer"]["cost"]
    deaths = f"{number(cost['death_rate'], '.1%')} ({interval(cost['death_interval'])})"
    lost = number(cost["hp_lost"], ".0%")
    return [f"{labelled(HERO_DIES(), deaths)}. {labelled(PARTY_HP_LOST(), lost)}."]


def _out_of_reach(report: Report, plan: Sweep) -> Iterator[str]:
    points, best = report["points"], nearest(report["points"], report["target"])
    yield tr(
        "No value tried from {low} to {high} gives {target:.0%}. The nearest is {value}, with "
        "{rate:.1%} ({bounds}).",
        low=str(points[0]["value"]),
        high=str(points[-1]["value"]),
        target=report["target"],
        value=str(best["value"]),
        rate=best["win_rate"],
        bounds=interval(best["interval"]),
    )
    for limit in report["limits"]:
        if limit["refused"] is None:
            yield tr(
                "The search stops at {value}: give a range to go on.", value=str(limit["value"])
            )
        else:
            yield labelled(tr("It can go no further"), rendered(plan.refusal(limit["refused"])))
    if not report["limits"] and plan.setting.ruling_values() is None:
        yield tr("Without a range, the sweep looks further by itself.")


def _figures(shift: Report, form: str) -> Row:
    before, after = number(shift["before"], form), number(shift["after"], form)
    signed = f"+{form}"
    return [before, after, number(shift["change"], signed), interval(shift["interval"], signed)]
