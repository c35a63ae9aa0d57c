"""French and English. A sentence is written in both where it is used, so neither can be missing.

    tr("{n} {n:fight|fights}, {share:.0%} won", "{n} {n:combat|combats}, {share:.0%} gagnés", ...)

| Field | English | French |
|---|---|---|
| `{n:,}`, `{x:.1f}`, `{p:.0%}` | 1,200 and 2.5 and 40% | 1 200 and 2,5 and 40 % |
| `{n:one|many}` | `one` for 1 | `one` below 2 |
| `{name:de}` | | de Brune, d'Alix |

Values are never read as templates, so a name from a user's file is safe in one.
"""

from __future__ import annotations

import locale
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from string import Formatter
from typing import Any, Literal, NamedTuple

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")

_NO_BREAK = "\N{NO-BREAK SPACE}"
_FRENCH_SIGNS = str.maketrans({",": _NO_BREAK, ".": ",", "%": f"{_NO_BREAK}%"})
_VOWEL = re.compile("[aeiouœæ]|y[^aeiou]")
_chosen: ContextVar[Language | None] = ContextVar("language", default=None)


def language() -> Language:
    """The one that `speaking` chose, or else the locale's."""
    return _chosen.get() or _of_the_locale()


def chosen_language() -> Language | None:
    """`None` where it is left to the locale."""
    return _chosen.get()


@contextmanager
def speaking(chosen: Language | None) -> Iterator[None]:
    """Holds in this thread or task alone. `None` follows the locale."""
    token = _chosen.set(chosen)
    try:
        yield
    finally:
        _chosen.reset(token)


def speak(chosen: Language | None) -> None:
    """Holds for the rest of this context, such as one command."""
    _chosen.set(chosen)


def language_named(tag: str) -> Language | None:
    """Reads `fr`, `fr_CA.UTF-8`, `French_France` or the start of an Accept-Language header."""
    word = "".join(letter if letter.isalpha() else " " for letter in tag.lower()).split()[:1]
    if word in (["fr"], ["french"], ["français"], ["francais"]):
        return "fr"
    return "en" if word in (["en"], ["english"], ["anglais"]) else None


def tr(english: str, french: str, /, **values: object) -> str:
    if language() == "fr":
        return _FRENCH.vformat(french, (), values)
    return _ENGLISH.vformat(english, (), values)


class Phrase(NamedTuple):
    """For a constant: the language is chosen when it is called."""

    english: str
    french: str

    def __call__(self, /, **values: object) -> str:
        return tr(self.english, self.french, **values)


def number(value: float, spec: str = ",") -> str:
    """`format`, with the language's separators and percent sign."""
    return (_FRENCH if language() == "fr" else _ENGLISH).format_field(value, spec)


def listed(items: Iterable[str]) -> str:
    """Such as `a, b and c`."""
    *first, last = [*items] or [""]
    return f"{', '.join(first)} {tr('and', 'et')} {last}" if first else last


def _of_the_locale() -> Language:
    for variable in ("ESTOC_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if tag := os.environ.get(variable):
            return language_named(tag) or "en"
    try:
        return language_named(locale.getlocale()[0] or "") or "en"  # Windows sets no variable
    except ValueError:
        return "en"


class _English(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return one if abs(value) == 1 else many
        return format(value, format_spec)


class _French(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return one if abs(value) < 2 else many
        if format_spec == "de":
            elides = _VOWEL.match(unicodedata.normalize("NFD", str(value)).lower())
            return f"d'{value}" if elides else f"de {value}"
        text = format(value, format_spec)
        return text.translate(_FRENCH_SIGNS) if isinstance(value, Real) else text


_ENGLISH = _English()
_FRENCH = _French()
