"""The fifth edition's clauses, put together."""

import re

from ....language import Message
from ...prose.limits import LIMITS
from ...prose.reader import Grammar, read_prose
from ...prose.reading import Clauses, Reading, Surroundings
from ...prose.sentences import Sentence
from .aims import read_scenery
from .asides import ASIDES
from .attacks import read_damage, read_opening
from .deeds import DEEDS
from .gifts import GIFTS
from .harms import HARMS
from .holds import HOLDS
from .repeats import REPEATS
from .requirements import REQUIREMENTS
from .saves import SAVES
from .spans import SPANS
from .triggers import TRIGGERS

# What one clause leaves on the power for another.
_SCRATCH = ("curse", "curse_span", "holds")


def _attack_line(reading: Reading, place: int, text: str, around: Surroundings) -> str:
    if place == 0 and (rest := read_opening(reading, text, around)) is not None:
        text = rest
        if re.search(r"^[^:]{0,40}\b(?:one|1) ", text) and not re.match(r"\d+(?:d| )", text):
            reading.doubt(attack_too=True)  # its targets are among what was not understood
    if reading.attack is not None and place <= 1 and "damage" not in reading.attack:
        text = read_damage(reading, reading.attack, text)
    return text


_CLAUSES = Clauses(
    ASIDES, LIMITS, GIFTS, TRIGGERS, HOLDS, SAVES, REPEATS, REQUIREMENTS, SPANS, HARMS, DEEDS
)
_GRAMMAR = Grammar(_CLAUSES, read_scenery, _attack_line)


def read_feature(sentences: list[Sentence], around: Surroundings) -> Reading:
    reading = read_prose(sentences, around, _GRAMMAR)
    if "curse" in reading.power and not (reading.lasting or reading.later):
        reading.missing.append(Message("(Its curse.)"))
    for key in _SCRATCH:
        reading.power.pop(key, None)
    if (burning := reading.power.pop("ablaze", "")) and burning not in reading.missing:
        reading.missing.append(burning)
    return reading
