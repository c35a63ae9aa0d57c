"""A sheet's fields, which players type: numbers as text, blanks, "X" for none, HTML."""

from __future__ import annotations

import re
import unicodedata
from typing import Any

from ...errors import shown
from ...names import fold
from ...values import quantity
from ..markup import plain_text

_LONGEST = 5000
_NONE = ("x", "-", "/", "—", "–", "aucun", "aucune", "non")
_MOST_ITEMS = 200


def unaccented(text: str) -> str:
    """Lower case, with spaces and punctuation kept."""
    letters = unicodedata.normalize("NFKD", text.lower().replace("œ", "oe").replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Fields:
    """One mapping of a sheet. Its keys are found whatever their case and accents."""

    def __init__(self, data: Any, label: str = "") -> None:
        table = data if isinstance(data, dict) else {}
        self.label = label
        self.keys = list(map(str, table))[:_MOST_ITEMS]
        self._values = {fold(str(key)): value for key, value in table.items()}

    def has(self, key: str) -> bool:
        return fold(key) in self._values

    def part(self, key: str) -> Fields:
        return Fields(self._values.get(fold(key)), key)

    def items(self, key: str) -> list[Any]:
        value = self._values.get(fold(key))
        items = value if isinstance(value, list) else [value] if value else []
        if len(items) > _MOST_ITEMS:
            raise ValueError(f"{key}: over the limit of {_MOST_ITEMS} entries")
        return items

    def rows(self, key: str) -> list[Fields]:
        return [Fields(item, key) for item in self.items(key)]

    def text(self, *keys: str) -> str:
        """The first of them that is filled in."""
        texts = (as_text(self._values.get(fold(key))) for key in keys)
        return next((text for text in texts if text.lower() not in ("", *_NONE)), "")

    def number(self, key: str) -> int | None:
        """None if it is blank, so that it is derived; 0 if it says that there is none."""
        text = as_text(self._values.get(fold(key)))
        if not text:
            return None
        if text.lower() in _NONE:
            return 0
        try:
            number, _ = quantity(re.sub(r" ?\(.*", "", text))
        except ValueError:
            place = f"{self.label}.{key}".lstrip(".")
            raise ValueError(f"{place}: expected a number, not {shown(text)}") from None
        return int(number)

    def is_set(self, key: str, default: bool = False) -> bool:
        value = self._values.get(fold(key), default)
        return fold(str(value)) in ("true", "1", "oui", "yes", "vrai", "x")

    def summary(self) -> str:
        """Every field that is filled in, as a gap quotes it."""
        keys = [key for key in self.keys if key != "image" and self.text(key) not in ("", "0")]
        return "; ".join(f"{key}: {self.text(key)}" for key in sorted(keys))


def as_text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    lines = plain_text(str(value)[: 20 * _LONGEST].replace("**", ""))[:_LONGEST].splitlines()
    lines = [" ".join(line.removeprefix("# ").split()) for line in lines if line.strip()]
    return unicodedata.normalize("NFC", "\n".join(lines))
