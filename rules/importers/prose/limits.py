"""Clauses about how often a feature can be used, which every edition words alike."""

from .reading import Clauses, Match, Reading, Surroundings
from .sentences import COUNT, count_of

LIMITS = Clauses()
# No fight lasts as long as any of these, so each is a number of uses in one.
_LONG_WAIT = (
    rf"(?:(?:{COUNT}|24|\d?d\d\d?) (?:hours?|days?|weeks?)|[1-9]\d minutes|ten minutes|hour|day"
    r"|night|week|month|year|encounter|combat|fight|battle"
    r"|(?:(?:short|long|short or long|short or a long) )?rest)"
)
OFTEN = (
    rf"(?:only |up to )?(?P<times>once|twice|thrice|{COUNT} times?|\d\d? ?[x×]?)"
    rf"(?: (?:per|an?|each|every|in) | ?/ ?)(?:{_LONG_WAIT}|(?P<round>turn|round))"
)
_THIS = r"(?:this(?: \w+)?|it|its [\w ]{1,30}?|the \w+)"


def uses_in(found: Match) -> int:
    word = found["times"].split()[0].rstrip("x×")
    return {"once": 1, "twice": 2, "thrice": 3}.get(word) or count_of(word)


@LIMITS(
    rf"(?:(?:@|it) can (?:only )?(?:use {_THIS}|do so|do this|breathe) "
    rf"|(?:{_THIS} (?:can (?:only )?be used|is usable)|usable) )?{OFTEN}"
)
def _so_often(reading: Reading, found: Match, around: Surroundings) -> bool:
    if reading.attack is not None and found.string.startswith(", the ", found.end()):
        return False  # it limits what follows, and not the attack
    if not found["round"]:
        reading.power["uses"] = min(uses_in(found), reading.power.get("uses", 100))
    elif uses_in(found) == 1:
        reading.power["once_per_round"] = True
    return not found["round"] or uses_in(found) == 1


@LIMITS(
    rf"(?:(?:once|after) (?:used|(?:@|it) (?:uses|has used) {_THIS}|using {_THIS}), )?"
    rf"(?:@|it|{_THIS}) can't (?:use {_THIS}|do so|be used) again (?:for {_LONG_WAIT}"
    r"|until (?:@|it) (?:finishes|completes) an? (?:short|long|short or long) rest"
    r"|until the next (?:dawn|dusk|day))"
)
def _once(reading: Reading, found: Match, around: Surroundings) -> None:
    reading.power["uses"] = 1
