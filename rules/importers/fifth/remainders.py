"""Reading a field piece by piece, so that whatever no reader took can be listed."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable

from ..results import Gap

NOT_UNDERSTOOD = "Line not understood"

_TAKEN = "\0"
_BLANK = re.compile(r"(?:[\W_]|\b(?:and|none|aucune?|n/a)\b)*")
_SURE = 0.8  # how like a known word a misspelt one must be
_CLEAR = 0.03  # and by how much more than like any other


class Remainder:
    """Each piece of the text can be taken once."""

    def __init__(self, text: str) -> None:
        self._text = text

    def take(
        self, pattern: str, most: int = 0, wanted: Callable[[re.Match[str]], bool] = bool
    ) -> list[re.Match[str]]:
        taken: list[re.Match[str]] = []

        def note(found: re.Match[str]) -> str:
            if not wanted(found):
                return found[0]
            taken.append(found)
            return _TAKEN

        self._text = re.sub(pattern, note, self._text, count=most)
        return taken

    def left(self) -> list[str]:
        pieces = self._text.split(_TAKEN)
        return [each.strip(" ,;.|") for each in pieces if not is_blank(each)]

    def gaps(self, name: str, printed: str) -> list[Gap]:
        return [Gap(name, printed, "; ".join(left))] if (left := self.left()) else []


def is_blank(text: str) -> bool:
    return _BLANK.fullmatch(text) is not None


def meant(typed: str, known: dict[str, str]) -> str | None:
    """The meaning of a known word, or of the only one that a misspelling is close to."""
    if typed in known or len(typed) < 4:
        return known.get(typed)
    alike = (word for word in known if abs(len(word) - len(typed)) <= 2)
    close = difflib.get_close_matches(typed, alike, 4, _SURE)
    ratios = [difflib.SequenceMatcher(None, word, typed).ratio() for word in close]
    rivals = {known[word] for word, r in zip(close, ratios, strict=True) if r > ratios[0] - _CLEAR}
    return rivals.pop() if len(rivals) == 1 else None
