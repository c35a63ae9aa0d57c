"""A roll, with enough of its working to check it against the book."""

from collections.abc import Iterable

from ...rules import Event
from ...rules.language import tr
from ...rules.naming import Names
from ..wording import labelled


def roll_text(event: Event, names: Names) -> str:
    """Such as `3d8 [2, 7, 5] {advantage: Feint +1} keeps 7 + 3 Strength`."""
    text = f"{len(event.dice)}d{event.sides} {list(event.dice)}" if event.dice else ""
    if event.advantage:
        levels = ", ".join(f"{names.rule(rule)} {level:+}" for rule, level in event.advantage)
        text += f" {{{labelled(tr('advantage'), levels)}}}"
    if not event.dice:
        text += f" {event.kept}"
    elif event.kept != sum(event.dice):
        text += tr(" keeps {kept}", kept=event.kept)
    return text.lstrip() + terms_text(event.modifiers, names)


def terms_text(modifiers: Iterable[tuple[str, int]], names: Names) -> str:
    """A rule that applied without adding anything is named in angle brackets."""
    terms, named = "", []
    for rule, amount in modifiers:
        if amount:
            terms += f" {'+' if amount > 0 else '-'} {abs(amount)} {names.rule(rule)}"
        else:
            named.append(names.rule(rule))
    return terms + (f" <{', '.join(named)}>" if named else "")


def sum_text(modifiers: Iterable[tuple[str, int]], names: Names) -> str:
    return terms_text(modifiers, names).removeprefix(" + ").strip()
