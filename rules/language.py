"""French and English. A message is written once, in English, and translated in `locales`.

    tr("{n} fight, {share:.0%} won", "{n} fights, {share:.0%} won", n=n, share=share)

A second text is the plural, which `n` chooses. `context="..."` tells apart two meanings of one
English text. In French, `{n:,}`, `{x:.1f}` and `{p:.0%}` give 1 200, 2,5 and 40 %, and `{name:de}`
gives de Brune or d'Alix. Values are never read as templates, so a user's text is safe in one.
"""

from __future__ import annotations

import json
import locale
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from numbers import Real
from pathlib import Path
from string import Formatter
from typing import Any, Literal, NamedTuple

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")
CATALOGUE = Path(__file__).with_name("locales") / "fr" / "LC_MESSAGES" / "estoc.po"

_PO_FIELD = re.compile(r'^(msg\S+) (".*")$', re.MULTILINE)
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


def tr(english: str, plural: str = "", /, **values: Any) -> str:
    """In the language in force. A text without values is no template: its braces stay."""
    if language() == "fr":
        forms = catalogue().get((values.get("context", ""), english), [plural or english])
        text = forms[-1] if plural and abs(values["n"]) >= 2 else forms[0]
        return _FRENCH.vformat(text, (), values) if values else text
    return _in_english(english, plural, values)


class Phrase(NamedTuple):
    """For a constant: the values are given, and the language chosen, when it is called."""

    english: str
    plural: str = ""
    context: str = ""

    def __call__(self, /, **values: object) -> str:
        named = {"context": self.context} if self.context else {}
        return tr(self.english, self.plural, **named, **values)


class Message(str):
    """Text to be shown later, such as an error: English for programs, `rendered` for people."""

    phrase: tuple[str, str]
    values: dict[str, object]

    def __new__(cls, english: object, plural: str = "", /, **values: Any) -> Message:
        """An error gives its own message."""
        if isinstance(text := _plain(english), Message):
            return text
        english = str(text)
        values = {name: _plain(value) for name, value in values.items()}
        self = super().__new__(cls, _in_english(english, plural, values))
        self.phrase, self.values = (english, plural), values
        return self

    @classmethod
    def saying(cls, english: str, phrase: Phrase, values: dict[str, Any]) -> Message:
        """For a library's own English, which `phrase` stands for in the catalogue."""
        self = cls(english)
        self.phrase, self.values = phrase[:2], {key: _plain(values[key]) for key in values}
        return self


def joined(separator: str, parts: Iterable[str]) -> Message:
    """`separator.join`, for parts that may be messages."""
    values = {f"part{at}": part for at, part in enumerate(parts)}
    return Message(
        "{between}".join(f"{{{name}}}" for name in values), between=Message(separator), **values
    )


def rendered(text: object) -> str:
    """A message, or an error that carries one, in the language in force. Other text stays."""
    text = _plain(text)
    if isinstance(text, Message) and language() == "fr":
        return tr(*text.phrase, **text.values)
    return str(text)


@cache
def catalogue() -> dict[tuple[str, str], list[str]]:
    """The French forms, by context and English. Babel's own reader is ten times as slow."""
    entries: dict[tuple[str, str], list[str]] = {}
    context, forms = "", list[str]()
    for field, quoted in _PO_FIELD.findall(CATALOGUE.read_text("utf-8").replace('"\n"', "")):
        text = json.loads(quoted) if "\\" in quoted else quoted[1:-1]
        if field == "msgctxt":
            context = text
        elif field == "msgid":
            entries[context, text] = forms = []
            context = ""
        elif field.startswith("msgstr") and text:
            forms.append(text)
    return {key: forms for key, forms in entries.items() if forms and key[1]}


def number(value: float, spec: str = ",") -> str:
    """`format`, with the language's separators and percent sign."""
    return _FRENCH.format_field(value, spec) if language() == "fr" else format(value, spec)


def listed(items: Iterable[str]) -> str:
    """Such as `a, b and c`."""
    *first, last = [*items] or [""]
    return tr("{first} and {last}", first=", ".join(first), last=last) if first else last


def _of_the_locale() -> Language:
    for variable in ("ESTOC_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if tag := os.environ.get(variable):
            return language_named(tag) or "en"
    try:
        return language_named(locale.getlocale()[0] or "") or "en"  # Windows sets no variable
    except ValueError:
        return "en"


def _plain(value: object) -> object:
    """What pickles, and holds no traceback."""
    if isinstance(value, Exception) and value.args and isinstance(value.args[0], Message):
        return value.args[0]
    return value if isinstance(value, str | int | Real) else str(value)


def _in_english(english: str, plural: str, values: dict[str, Any]) -> str:
    text = plural if plural and abs(values["n"]) != 1 else english
    return text.format_map(values) if values else text


class _French(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message | Exception):
            value = rendered(value)
        if format_spec == "de":
            elides = _VOWEL.match(unicodedata.normalize("NFD", str(value)).lower())
            return f"d'{value}" if elides else f"de {value}"
        text = format(value, format_spec)
        return text.translate(_FRENCH_SIGNS) if isinstance(value, Real) else text


_FRENCH = _French()
