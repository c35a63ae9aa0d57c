"""A sheet's fields, which players type: numbers as text, blanks, "X" for none, HTML.

Reading a field takes it. Whatever nobody took is what the sheet lists as not simulated.
"""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Iterator
from typing import Any

from ...loading.data.names import fold
from ...loading.data.values import quantity
from ..markup import plain_text

_LONGEST = 5000
_NONE = ("x", "-", "/", "—", "–", "aucun", "aucune", "non")
_MOST_ITEMS = 200
_YES = ("true", "1", "oui", "yes", "vrai", "x")
_NO = ("false", "0", "non", "no", "faux", "none", "")
_UNITS = ("", "m", "metre", "metres", "case", "cases", "pv", "pvs")


class Fields:
    """One mapping of a sheet. Its keys are found whatever their case and accents."""

    def __init__(self, data: Any) -> None:
        self._left = {str(k): v for k, v in data.items()} if isinstance(data, dict) else {}
        self._values = dict(self._left)
        self._keys = {fold(key): key for key in reversed(self._left)}
        self._parts: dict[str, Fields] = {}
        self.keys = sorted(self._left)

    def _key(self, key: str) -> str:
        return key if key in self._values else self._keys.get(fold(key), key)

    def has(self, key: str) -> bool:
        return self._key(key) in self._values

    def take(self, *keys: str) -> None:
        """These are accounted for, or have no bearing on a fight."""
        for key in keys:
            self._left.pop(self._key(key), None)

    def part(self, key: str) -> Fields:
        key = self._key(key)
        if key not in self._parts:
            self._parts[key] = Fields(self._values.get(key))
            if isinstance(self._values.get(key), dict):
                self.take(key)
        return self._parts[key]

    def items(self, key: str) -> list[Any]:
        """The caller accounts for each. Those past the limit stay untaken."""
        value = self._values.get(self._key(key))
        items = value if isinstance(value, list) else [value] if value else []
        self._left[self._key(key)] = items[_MOST_ITEMS:]
        return items[:_MOST_ITEMS]

    def rows(self, key: str) -> list[Fields]:
        """The caller accounts for each. An entry that is no mapping stays untaken."""
        items = self.items(key)
        self._left[self._key(key)] += [each for each in items if not isinstance(each, dict)]
        return [Fields(each) for each in items if isinstance(each, dict)]

    def peek(self, key: str) -> str:
        """Its text, without taking it."""
        text = as_text(self._values.get(self._key(key)))
        return "" if text.lower() in _NONE else text

    def text(self, *keys: str) -> str:
        """The first of them that is filled in."""
        for key in keys:
            if text := self.peek(key):
                self.take(key)
                return text
        return ""

    def number(self, key: str, low: int = -100, high: int = 100) -> int | None:
        """0 if it says that there is none. None if blank, or if odd: it then stays untaken."""
        text = as_text(self._values.get(self._key(key)))
        try:
            number, unit = (0, "") if text.lower() in _NONE else quantity(text)
        except ValueError:
            return None
        if fold(unit) not in _UNITS or not low <= number <= high:
            return None
        self.take(key)
        return int(number)

    def expect(self, key: str, *usual: int) -> None:
        """Take a field that only repeats what the engine works out."""
        if self.peek(key).removeprefix("+") in map(str, usual):
            self.take(key)

    def is_set(self, key: str) -> bool:
        value = self._values.get(self._key(key))
        word = "?" if isinstance(value, list | dict) else fold(str(value))
        if word in _YES + _NO:
            self.take(key)
        return word in _YES

    def untaken(self, *spared: str) -> Iterator[tuple[str, str]]:
        """The path and the text of each that is filled in. They are then taken."""
        kept = {self._key(key) for key in spared}
        for key in sorted(self._left.keys() - kept):
            if text := quoted(self._left.pop(key)):
                yield key, text
        for name, part in sorted(self._parts.items()):
            for key, text in part.untaken():
                yield f"{name}.{key}", text

    def rest(self, *spared: str) -> str:
        """All that is untaken, as a gap quotes it."""
        return "; ".join(f"{key}: {text}" for key, text in self.untaken(*spared))


def quoted(value: Any) -> str:
    """Any value as text, or "" if nothing in it is filled in."""
    if isinstance(value, dict):
        texts = ((key, quoted(each)) for key, each in value.items())
        return "; ".join(f"{key}: {text}" for key, text in texts if text)
    if isinstance(value, list):
        return "; ".join(filter(None, map(quoted, value)))
    text = json.dumps(value) if value is True else as_text(value)
    return "" if text.lower() in ("0", "+0", *_NONE) else text


def as_text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = plain_text(str(value)[: 20 * _LONGEST].replace("**", ""))
    # No reader understands the mark, so a text that was cut never passes for whole.
    is_cut = len(text) > _LONGEST or len(str(value)) > 20 * _LONGEST
    lines = (text[:_LONGEST] + " [¶]" * is_cut).splitlines()
    lines = [" ".join(line.removeprefix("# ").split()) for line in lines if line.strip()]
    return unicodedata.normalize("NFC", "\n".join(lines))
