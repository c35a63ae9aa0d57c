"""Plays generated fights, most of them at random, to find crashes, loops and rules that never fire.

Run it with `python -m estoc.experiments.soak`.
"""

from __future__ import annotations

import random
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

import typer

from ..rules import Battle, InputError, generate_scenario
from ..rules.kernel.state.catalog import RulingValue
from ..rules.loading.library import RULESETS, catalog_of, ruleset_id
from .running.batches import SEEDS_PER_RUN, run_seeds
from .running.runner import Runner
from .simulate import CAPS, Matchup
from .soaking.guests import guest
from .soaking.variations import CYCLE, varied

FIGHTS_PER_SCENARIO = 5  # building a scenario costs more than playing it
_BATCH = 4 * FIGHTS_PER_SCENARIO
_SHOWN = 10
_PROGRESS_STEP = 5000


@dataclass
class Findings:
    """Each dictionary but `fired` is keyed by the fight's seed."""

    ruleset: str = RULESETS[0]
    fights: int = 0
    decisions: int = 0
    fired: Counter[str] = field(default_factory=Counter)  # fights, by rule
    exceptions: dict[int, str] = field(default_factory=dict)
    default_caps: dict[int, str] = field(default_factory=dict)
    other_caps: dict[int, str] = field(default_factory=dict)

    def merge(self, other: Findings) -> None:
        self.fights += other.fights
        self.decisions += other.decisions
        self.fired.update(other.fired)
        self.exceptions |= other.exceptions
        self.default_caps |= other.default_caps
        self.other_caps |= other.other_caps

    def never_fired(self) -> list[str]:
        return [rule for rule in catalog_of(self.ruleset).rules if rule not in self.fired]

    def passed(self) -> bool:
        return not (self.exceptions or self.default_caps or self.never_fired())


def rulings_for(scenario_seed: int, ruleset: str) -> dict[str, RulingValue]:
    """None for an even seed; for an odd one, a random value for each."""
    if scenario_seed % 2 == 0:
        return {}
    chooser = random.Random(scenario_seed)
    rulings = catalog_of(ruleset).rulings
    return {name: chooser.choice(ruling.values) for name, ruling in rulings.items()}


def matchup_for(scenario_seed: int, ruleset: str = RULESETS[0]) -> Matchup:
    rulings = rulings_for(scenario_seed, ruleset)
    scenario = guest(scenario_seed) if ruleset == "srd52" else None
    scenario = scenario or varied(
        generate_scenario(ruleset, seed=scenario_seed, rulings=rulings), scenario_seed
    )
    # Chance seldom lands several blows in a row, and never asks for a preview.
    is_skilled = scenario_seed // CYCLE % 3 == 2
    return Matchup(scenario, dict.fromkeys(scenario.sides, "tactician" if is_skilled else "random"))


def fired_rules(battle: Battle) -> set[str]:
    fired = set()
    for event in battle.events:
        fired.add(event.rule)
        fired.update(name for name, _ in event.modifiers + event.advantage)
    return fired - {""}


def examine(ruleset: str, events_every: int, seeds: range) -> Findings:
    findings = Findings(ruleset, fights=len(seeds))
    matchups: dict[int, Matchup] = {}
    for seed in seeds:
        scenario_seed = seed // FIGHTS_PER_SCENARIO
        try:
            if scenario_seed not in matchups:
                matchups[scenario_seed] = matchup_for(scenario_seed, ruleset)
            battle = matchups[scenario_seed].play(seed, events=seed % events_every == 0)
        except Exception:
            findings.exceptions[seed] = traceback.format_exc()
            continue
        findings.decisions += battle.decisions
        findings.fired.update(fired_rules(battle))
        if battle.end_reason in CAPS:
            changed = rulings_for(scenario_seed, ruleset)
            caps = findings.other_caps if changed else findings.default_caps
            caps[seed] = battle.end_reason
    return findings


def _examine_from(ruleset: str, events_every: int, seeds: range, start: int) -> Findings:
    return examine(ruleset, events_every, seeds[start : start + _BATCH])


def soak(
    seeds: range,
    jobs: int = 1,
    on_progress: Callable[[int], None] | None = None,
    ruleset: str = RULESETS[0],
    events_every: int = 1,
) -> Findings:
    findings = Findings(ruleset)
    with Runner(jobs) as runner:
        work = partial(_examine_from, ruleset, events_every, seeds)
        for batch in runner.map(work, range(0, len(seeds), _BATCH)):
            findings.merge(batch)
            if on_progress is not None:
                on_progress(findings.fights)
    return findings


def report(findings: Findings) -> str:
    lines = [f"{findings.fights:,} fights, {findings.decisions:,} decisions"]
    lines.append(f"Exceptions: {len(findings.exceptions)}")
    causes: dict[str, int] = {}
    for seed, trace in findings.exceptions.items():
        causes.setdefault(trace, seed)
    lines += [f"--fight {seed}\n{trace}" for trace, seed in list(causes.items())[:_SHOWN]]
    for label, caps in (("default", findings.default_caps), ("random", findings.other_caps)):
        lines.append(f"Caps reached under {label} rulings: {len(caps)}")
        lines += [f"  --fight {seed}: {cap}" for seed, cap in list(caps.items())[:_SHOWN]]
    rarest = findings.fired.most_common()[: -_SHOWN - 1 : -1]
    lines.append(f"Rarest rules: {', '.join(f'{rule} ({count})' for rule, count in rarest)}")
    lines.append(f"Rules that never fired: {', '.join(findings.never_fired()) or 'none'}")
    lines.append("Passed" if findings.passed() else "Failed")
    return "\n".join(lines)


def _known(ruleset: str) -> str:
    try:
        return ruleset_id(ruleset)
    except InputError as error:
        raise typer.BadParameter(str(error)) from None


def main(
    ruleset: Annotated[str, typer.Option(parser=_known, metavar="ID")] = RULESETS[0],
    fights: Annotated[int, typer.Option("--fights", "-n", min=1, max=SEEDS_PER_RUN)] = 100_000,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    jobs: Annotated[int, typer.Option("--jobs", "-j", min=1)] = 1,
    events_every: Annotated[
        int, typer.Option(min=1, help="Look for fired rules in one fight of so many: it is faster.")
    ] = 1,
    fight: Annotated[
        int | None, typer.Option(min=0, help="Print the events of the fight with this seed.")
    ] = None,
) -> None:
    """Exits with 1 on an exception, a cap under default rulings, or a rule that never fired."""
    if fight is not None:
        _retell(fight, ruleset)
        return
    findings = soak(run_seeds(seed, fights), jobs, _show_progress, ruleset, events_every)
    print(report(findings))
    raise typer.Exit(0 if findings.passed() else 1)


def _retell(seed: int, ruleset: str) -> None:
    matchup = matchup_for(seed // FIGHTS_PER_SCENARIO, ruleset)
    battle = Battle(matchup.scenario, seed, events=True)
    try:
        battle.play(matchup.seat(seed))
    finally:
        print(*battle.events, sep="\n")


def _show_progress(done: int) -> None:
    if done % _PROGRESS_STEP == 0:
        print(f"{done:,} fights played", file=sys.stderr)


if __name__ == "__main__":
    command = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    command.command()(main)
    command()
