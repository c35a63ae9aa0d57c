"""Reading one feature. Each sentence is understood, or is listed and may cost the whole feature."""

from collections.abc import Callable
from copy import deepcopy
from typing import NamedTuple

from .doubts import (
    is_a_flourish,
    is_a_further_consequence,
    is_plain_description,
    may_limit_an_attack,
)
from .reading import Clauses, Reading, Surroundings
from .sentences import MAX_SENTENCE, Sentence
from .settling import settle

MAX_SENTENCES = 40


class Grammar(NamedTuple):
    """How one edition words its rules."""

    clauses: Clauses
    # Takes the area and the range out of a description; False if other numbers remain in it.
    describes: Callable[[Reading, str], bool]
    # Reads what only a feature's first sentences hold, such as an attack line; returns the rest.
    opens: Callable[[Reading, int, str, Surroundings], str] = lambda reading, place, text, _: text


def read_prose(sentences: list[Sentence], around: Surroundings, grammar: Grammar) -> Reading:
    """The reading has nothing to play unless its limit, targets, save and duration are known."""
    reading, described = Reading(), []
    for place, (printed, text) in enumerate(sentences):
        reading.begin(printed)
        if reading.postponed:
            reading.later.append(printed)
        elif place >= MAX_SENTENCES or len(printed) > MAX_SENTENCE:
            _leave(reading, text, separable=False)
        elif rest := _read(reading, grammar.opens(reading, place, text, around), around, grammar):
            if _describes(reading, place, rest, grammar):
                described.append(printed)
            else:
                adds = reading.has_effects() and is_a_further_consequence(
                    rest, bool(reading.lasting)
                )
                _leave(reading, rest, separable=adds)
        elif reading.added and reading.is_in_success() and not reading.branched:
            reading.doubt()  # it may be meant for a failure, or for both
    settle(reading)
    if not reading.has_effects() and not reading.doubts:
        reading.missing += [each for each in described if each not in reading.missing]
    return reading


def _read(reading: Reading, text: str, around: Surroundings, grammar: Grammar) -> str:
    """What is not understood of a sentence."""
    if not reading.unread:
        return grammar.clauses.read(reading, text, around)
    # A new effect may belong to what was not understood before it.
    before = deepcopy(reading.__dict__)
    rest = grammar.clauses.read(reading, text, around)
    if not reading.added:
        return rest
    reading.__dict__ = before
    return text


def _describes(reading: Reading, place: int, text: str, grammar: Grammar) -> bool:
    """Whether it comes before any rule, and gives at most an area and a range."""
    if reading.has_effects() or not is_plain_description(text):
        return False
    before = dict(reading.power)
    if not grammar.describes(reading, text):
        return False
    if reading.power != before or (place == 0 and is_a_flourish(text)):
        return True
    reading.fall_short()
    return text.startswith(("@", "the ", "a ", "an "))


def _leave(reading: Reading, text: str, separable: bool) -> None:
    # "While attached…" only goes on about what is already left out.
    goes_on = bool(reading.unread) and text.startswith(("while ", "until "))
    reading.unread.append(text)
    if separable:
        reading.fall_short()
    else:
        reading.doubt(attack_too=not goes_on and may_limit_an_attack(text))
