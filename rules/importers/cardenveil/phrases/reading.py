"""What a description has said so far, and the phrases that add to it."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from ...results import Data

Found = re.Match[str]


@dataclass
class Reading:
    """A set holds every answer that the text gave: more than one is a contradiction."""

    areas: set[str] = field(default_factory=set)
    ranges: set[str] = field(default_factory=set)
    sides: set[str] = field(default_factory=set)  # ally, enemy, anyone or self
    uses: set[str] = field(default_factory=set)
    limits: set[int] = field(default_factory=set)
    triggers: set[str] = field(default_factory=set)
    saves: set[str] = field(default_factory=set)
    kinds: set[str] = field(default_factory=set)  # of damage, or HEALING
    elements: set[str] = field(default_factory=set)  # that its colour suggests
    amounts: list[str] = field(default_factory=list)
    effects: list[Data] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)  # push and pull, if the user picks one
    repeat: int = 1
    turns: int | str = 0  # of an enchantment
    facts: list[str] = field(default_factory=list)  # what else was said, in order
    clause: list[str] = field(default_factory=list)  # the facts of the present sentence
    unread: list[str] = field(default_factory=list)

    def note(self, *facts: str) -> bool:
        self.facts += facts
        self.clause += facts
        return True

    def says(self, *facts: str) -> bool:
        return any(each in self.facts for each in facts)


# A handler that returns False has not understood its phrase, and has changed nothing.
Handler = Callable[[Reading, Found], bool]


class Phrases(list[tuple[re.Pattern[str], Handler]]):
    """They are tried in order."""

    def reads(self, pattern: str) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.append((re.compile(rf"(?:{pattern})(?:(?<=\W)|(?!\w))"), handler))
            return handler

        return register

    def says(self, pattern: str, *facts: str) -> None:
        self.reads(pattern)(lambda reading, _: reading.note(*facts))


def metres(found: Found) -> str:
    return next(each for each in found.groups() if each).replace(",", ".") + " m"
