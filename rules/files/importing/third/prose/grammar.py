"""SRD 3.5's clauses, put together."""

from __future__ import annotations

import re

from ...prose.limits import LIMITS
from ...prose.reader import Grammar
from ...prose.reading import Clauses, Reading
from .aims import AIMS, SUBJECTS
from .harms import HARMS
from .timing import ASIDES, TIMING

SPECIAL_ATTACK = Clauses(ASIDES, TIMING, LIMITS, AIMS, HARMS, SUBJECTS)
_CIRCUMSTANCE = re.compile(r"\d|\b(?:at|in|on|under\w*|within|against|near|solely)\b(?! combat)")


def _describes(reading: Reading, text: str) -> bool:
    """Only the first sentence may be colour. It is listed with the creature's other text."""
    if reading.power or _CIRCUMSTANCE.search(text):
        return False
    reading.power["colour"] = reading.printed
    return True


def grammar_of(clauses: Clauses) -> Grammar:
    """An ability that the book defines has no colour: any other sentence may be a proviso."""
    return Grammar(clauses, _describes if clauses is SPECIAL_ATTACK else lambda *_: False)
