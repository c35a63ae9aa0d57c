"""Phrases that several reports share."""

from collections.abc import Mapping, Sequence

from ..rules import Scenario
from ..rules.kernel.catalog import RulingValue
from ..rules.language import tr

ENDINGS = {
    "defeat": "a side had nobody left standing",
    "objective": "an objective settled it",
    "round_limit": "the round limit was reached",
    "depth_cap": "reactions nested past the cap",
    "decision_cap": "a round went past the cap on decisions",
}
_MOST_LISTED = 3


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def seating(agents: Mapping[str, str]) -> str:
    return ", ".join(
        tr("{agent} plays {side}", "{agent} joue {side}", agent=agent, side=side)
        for side, agent in agents.items()
    )


def spelled(value: RulingValue) -> str:
    """As a scenario file or `--ruling` would write it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def spelled_choices(values: Sequence[RulingValue]) -> str:
    first = values[0]
    if isinstance(first, int) and len(values) > _MOST_LISTED:
        if list(values) == list(range(first, first + len(values))):
            return f"{first} to {values[-1]}"
    return ", ".join(spelled(value) for value in values)


def changed_rulings(scenario: Scenario) -> dict[str, RulingValue]:
    known = scenario.rules.catalog.rulings
    in_force = scenario.rules.rulings
    return {name: value for name, value in in_force.items() if value != known[name].default}


def rulings_line(scenario: Scenario) -> str:
    """Empty when every ruling has its default."""
    changed = [f"{name}={spelled(value)}" for name, value in changed_rulings(scenario).items()]
    return f"Rulings: {', '.join(changed)}" if changed else ""
