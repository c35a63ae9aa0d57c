"""SRD 3.5's clauses, put together."""

import re

from ...prose.limits import LIMITS
from ...prose.reader import Grammar
from ...prose.reading import Clauses, Reading, Surroundings
from ...prose.sentences import NUMBERS
from .aims import AIMS, SUBJECTS, has_a_loose_limit
from .harms import HARMS
from .timing import ASIDES, TIMING

SPECIAL_ATTACK = Clauses(ASIDES, TIMING, LIMITS, AIMS, HARMS, SUBJECTS)
_CIRCUMSTANCE = re.compile(
    r"\d|\b(?:at|in|on|under\w*|within|against|near|solely)\b(?! combat)"
    rf"|\b(?:{'|'.join(NUMBERS)}|single|few|enough|first|last)\b|^an? \w+(?:ed|ing|y) "
)


def _describes(reading: Reading, text: str) -> bool:
    """Only the first sentence may be colour. It is listed with the creature's other text."""
    if reading.power or _CIRCUMSTANCE.search(text):
        return False
    reading.power["colour"] = reading.printed
    return True


def _after_a_sentence(reading: Reading, place: int, text: str, around: Surroundings) -> str:
    if has_a_loose_limit(reading):
        reading.doubt()
    return text


def grammar_of(clauses: Clauses) -> Grammar:
    """An ability that the book defines has no colour: any other sentence may be a proviso."""
    if clauses is SPECIAL_ATTACK:
        return Grammar(clauses, _describes, _after_a_sentence)
    return Grammar(clauses, lambda reading, text: False)
