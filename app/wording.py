"""Phrases that several reports share."""

from collections.abc import Mapping, Sequence

from ..rules import Scenario
from ..rules.kernel.state.catalog import RulingValue
from ..rules.language import Phrase, tr
from ..rules.naming import local_side

ENDINGS = {
    "defeat": Phrase("a side had nobody left standing", "un camp n'avait plus personne debout"),
    "objective": Phrase("an objective settled it", "un objectif a décidé de l'issue"),
    "agreement": Phrase("the sides agreed to stop", "les deux camps ont convenu d'en rester là"),
    "stalemate": Phrase(
        "a side was kept down, but could not be killed",
        "un camp restait à terre, sans pouvoir être tué",
    ),
    "round_limit": Phrase("the round limit was reached", "la limite de rounds a été atteinte"),
    "depth_cap": Phrase(
        "reactions nested past the cap", "les réactions imbriquées ont dépassé le plafond"
    ),
    "decision_cap": Phrase(
        "a round went past the cap on decisions", "un round a dépassé le plafond de décisions"
    ),
}
STATUSES = {
    "standing": Phrase("standing", "debout"),
    "down": Phrase("down", "hors de combat"),
    "dead": Phrase("dead", "sans vie"),
    "fled": Phrase("fled", "a fui"),
    "surrendered": Phrase("surrendered", "a capitulé"),
    "absent": Phrase("absent", "hors de la scène"),
}
_MOST_LISTED = 3


def ending(reason: str) -> str:
    return ENDINGS[reason]() if reason in ENDINGS else reason


def result(winner: str | None) -> str:
    """Such as `Won by party`."""
    if winner is None:
        return tr("Drawn", "Match nul")
    if local_side(winner) != winner:
        return tr("Won by {side}", "Victoire des {side}", side=local_side(winner))
    return tr("Won by {side}", "Victoire du camp {side}", side=winner)


def seating(agents: Mapping[str, str]) -> str:
    """The table's records list who shared a side, a person being one of them."""
    seats = []
    for side, names in agents.items():
        players = [
            tr("a person", "une personne") if name == "person" else name
            for name in names.split(", ")
        ]
        who = " / ".join(players)
        seats.append(tr("{who} plays {side}", "{who} ({side})", who=who, side=local_side(side)))
    return labelled("Agents", ", ".join(seats))


def labelled(label: str, text: str) -> str:
    return tr("{label}: {text}", "{label} : {text}", label=label, text=text)


def interval(bounds: Sequence[float]) -> str:
    return tr("{low:.1%} to {high:.1%}", "{low:.1%} à {high:.1%}", low=bounds[0], high=bounds[1])


def spelled(value: RulingValue) -> str:
    """As a scenario file or `--ruling` would write it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def spelled_choices(values: Sequence[RulingValue]) -> str:
    first = values[0]
    if isinstance(first, int) and len(values) > _MOST_LISTED:
        if list(values) == list(range(first, first + len(values))):
            return tr("{low} to {high}", "{low} à {high}", low=str(first), high=str(values[-1]))
    return ", ".join(spelled(value) for value in values)


def changed_rulings(scenario: Scenario) -> dict[str, RulingValue]:
    known = scenario.rules.catalog.rulings
    in_force = scenario.rules.rulings
    return {name: value for name, value in in_force.items() if value != known[name].default}


def rulings_text(rulings: Mapping[str, RulingValue]) -> str:
    """Of the `changed_rulings`: empty when there is none."""
    changed = ", ".join(f"{name}={spelled(value)}" for name, value in rulings.items())
    return labelled(tr("Rulings", "Arbitrages"), changed) if changed else ""


def rulings_line(scenario: Scenario) -> str:
    return rulings_text(changed_rulings(scenario))
