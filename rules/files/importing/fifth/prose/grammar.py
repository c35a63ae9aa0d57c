"""The fifth edition's clauses, put together."""

from __future__ import annotations

from ...prose.limits import LIMITS
from ...prose.reader import Grammar, read_prose
from ...prose.reading import Clauses, Reading, Surroundings
from ...prose.sentences import Sentence
from .aims import read_scenery
from .asides import ASIDES
from .attacks import read_damage, read_opening
from .deeds import DEEDS
from .harms import HARMS
from .holds import HOLDS
from .saves import SAVES
from .spans import SPANS
from .triggers import TRIGGERS


def _attack_line(reading: Reading, place: int, text: str, around: Surroundings) -> str:
    if place == 0 and (rest := read_opening(reading, text, around)) is not None:
        text = rest
    if reading.attack is not None and place <= 1 and "damage" not in reading.attack:
        text = read_damage(reading, reading.attack, text)
    return text


_CLAUSES = Clauses(ASIDES, LIMITS, HOLDS, SAVES, HARMS, SPANS, DEEDS, TRIGGERS)
_GRAMMAR = Grammar(_CLAUSES, read_scenery, _attack_line)


def read_feature(sentences: list[Sentence], around: Surroundings) -> Reading:
    reading = read_prose(sentences, around, _GRAMMAR)
    for key in ("curse", "curse_span", "holds"):
        reading.power.pop(key, None)
    return reading
