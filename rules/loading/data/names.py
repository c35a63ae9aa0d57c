"""Matching names as people type them, and suggesting the nearest when none matches."""

from __future__ import annotations

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, TypeVar

from ...kernel.state.catalog import Rule
from ...language import Message
from ..errors import BadValue, shown

T = TypeVar("T")

_LONGEST = 200
_LISTED = 16
_PLAIN = str.maketrans({"œ": "oe", "’": "'", "ʼ": "'", "\N{FRACTION SLASH}": "/"})


def fold(name: str) -> str:
    """The same for every spelling that differs by case, accents, spaces or punctuation."""
    return _fold(name[:_LONGEST])


@lru_cache(maxsize=8192)
def _fold(name: str) -> str:
    return "".join(filter(str.isalnum, unaccented(name))) or name.strip()


def unaccented(text: str) -> str:
    """Lower case, with spaces and punctuation kept."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def spellings(rule: Rule) -> tuple[str, ...]:
    return rule.id, rule.french, rule.name


class Names(Generic[T]):
    """Things of one kind, each under one or more names. The first to claim a name keeps it."""

    def __init__(self, what: str, things: Iterable[tuple[T, Iterable[str]]] = ()) -> None:
        self.what = Message(what)
        self._things: dict[str, tuple[T, str]] = {}
        self._first_names: list[str] = []
        self.barred: set[str] = set()  # folded names that exist, but cannot be used here
        for thing, names in things:
            self.add(thing, *names)

    @staticmethod
    def of(what: str, things: dict[str, T]) -> Names[T]:
        """From keys that list their names, as in "ally, allié"."""
        return Names(what, [(thing, names.split(", ")) for names, thing in things.items()])

    def add(self, thing: T, *names: str) -> None:
        if names[0] not in self:
            self._first_names.append(names[0])
        for name in names:
            self._things.setdefault(fold(name), (thing, name))

    def listed(self) -> list[str]:
        return self._first_names.copy()

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and fold(name) in self._things

    def get(self, name: str) -> T | None:
        found = self._things.get(fold(name))
        return None if found is None else found[0]

    def find(self, name: object) -> T:
        if isinstance(name, bool) or not isinstance(name, str | int):
            raise BadValue(
                "expected the name of one {what}, not {name}", what=self.what, name=shown(name)
            )
        found = self._things.get(fold(str(name)))
        if found is None and fold(str(name)) in self.barred:
            template = "{name} comes about in play, and cannot be given as a {what}"
            raise BadValue(template, name=shown(name), what=self.what)
        if found is None:
            template = "unknown {what} {name}{hint}"
            raise BadValue(template, what=self.what, name=shown(name), hint=self.hint(str(name)))
        return found[0]

    def hint(self, name: str) -> str:
        """The end of a message about a name that matched nothing."""
        typed = fold(name)
        close = difflib.get_close_matches(typed, self._things, 1, 0.65)
        close = close or [known for known in self._things if len(typed) > 2 and typed in known]
        if close:
            return Message("; did you mean {name!r}?", name=self._things[close[0]][1])
        if not self._first_names:
            return ""
        if len(self._first_names) <= _LISTED:
            return Message("; choose from {first_names}", first_names=", ".join(self._first_names))
        nearest = difflib.get_close_matches(typed, self._things, 1, 0)[0]
        return Message("; the nearest is {name!r}", name=self._things[nearest][1])
