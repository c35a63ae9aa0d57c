"""Phrases that several reports share."""

from collections.abc import Mapping, Sequence

from ..rules import Scenario
from ..rules.kernel.state.catalog import RulingValue
from ..rules.language import Phrase, number, tr
from ..rules.naming import local_side

ENDINGS = {
    "defeat": Phrase("a side had nobody left standing"),
    "objective": Phrase("an objective settled it"),
    "agreement": Phrase("the sides agreed to stop"),
    "stalemate": Phrase("a side was kept down, but could not be killed"),
    "out_of_reach": Phrase("the sides stayed out of each other's reach"),
    "round_limit": Phrase("the round limit was reached"),
    "depth_cap": Phrase("reactions nested past the cap"),
    "decision_cap": Phrase("a round went past the cap on decisions"),
}
STATUSES = {
    "standing": Phrase("standing"),
    "down": Phrase("down"),
    "dead": Phrase("dead"),
    "fled": Phrase("fled"),
    "surrendered": Phrase("surrendered"),
    "absent": Phrase("absent"),
}
_MOST_LISTED = 3


def ending(reason: str) -> str:
    return ENDINGS[reason]() if reason in ENDINGS else reason


def result(winner: str | None) -> str:
    """Such as `Won by party`."""
    if winner is None:
        return tr("Drawn")
    if local_side(winner) != winner:
        return tr("Won by {side}", context="a bundled side", side=local_side(winner))
    return tr("Won by {side}", side=winner)


def seating(agents: Mapping[str, str]) -> str:
    """The table's records list who shared a side, a person being one of them."""
    seats = []
    for side, names in agents.items():
        players = [tr("a person") if name == "person" else name for name in names.split(", ")]
        who = " / ".join(players)
        seats.append(tr("{who} plays {side}", who=who, side=local_side(side)))
    return labelled("Agents", ", ".join(seats))


def labelled(label: str, text: str) -> str:
    return tr("{label}: {text}", label=label, text=text)


def interval(bounds: Sequence[float], form: str = ".1%") -> str:
    return tr("{low} to {high}", low=number(bounds[0], form), high=number(bounds[1], form))


def spelled(value: RulingValue) -> str:
    """As a scenario file or `--ruling` would write it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def spelled_choices(values: Sequence[RulingValue]) -> str:
    first = values[0]
    if isinstance(first, int) and len(values) > _MOST_LISTED:
        if list(values) == list(range(first, first + len(values))):
            return tr("{low} to {high}", low=str(first), high=str(values[-1]))
    return ", ".join(spelled(value) for value in values)


def changed_rulings(scenario: Scenario) -> dict[str, RulingValue]:
    known = scenario.rules.catalog.rulings
    in_force = scenario.rules.rulings
    return {name: value for name, value in in_force.items() if value != known[name].default}


def rulings_text(rulings: Mapping[str, RulingValue]) -> str:
    """Of the `changed_rulings`: empty when there is none."""
    changed = ", ".join(f"{name}={spelled(value)}" for name, value in rulings.items())
    return labelled(tr("Rulings"), changed) if changed else ""


def rulings_line(scenario: Scenario) -> str:
    return rulings_text(changed_rulings(scenario))


def span(cells: int) -> str:
    """A height in a d20 system."""
    return tr("{feet} ft", feet=5 * cells)
