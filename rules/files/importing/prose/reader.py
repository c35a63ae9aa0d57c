"""Reading one feature. Each sentence is understood, or is listed and may cost the whole feature."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from typing import NamedTuple

from .doubts import is_a_further_consequence, is_plain_description, may_limit_an_attack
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
            if _describes(reading, rest, grammar):
                described.append(printed)
            else:
                _leave(reading, rest, reading.has_effects() and is_a_further_consequence(rest))
    settle(reading)
    if not reading.has_effects() and not reading.doubts:
        reading.missing += described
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


def _describes(reading: Reading, text: str, grammar: Grammar) -> bool:
    """Whether it comes before any rule, and gives at most an area and a range."""
    opening = not reading.has_effects()
    return opening and is_plain_description(text) and grammar.describes(reading, text)


def _leave(reading: Reading, text: str, separable: bool) -> None:
    reading.unread.append(text)
    if separable:
        reading.fall_short()
    else:
        reading.doubt(attack_too=may_limit_an_attack(text))
