"""Limits that are stated away from the ability that they limit."""

import re
from collections.abc import Iterable

from ..prose.limits import OFTEN

# Said of a supply, as in "fuel for one blast".
SUPPLY = (
    r"\b(?:has|have|only|just) enough\b"
    r"|\b(?:single|one|two|three|four|five|six|\d+) (?:shot|use|dose|charge|blast)s?\b"
)
_LIMIT = re.compile(
    rf"\b{OFTEN}|\bdc (?:is )?\d|\bcan only\b|\bcannot\b|\b(?:works?|functions?|usable) only\b"
)
_ANY_LIMIT = re.compile(
    rf"{SUPPLY}|\b(?:once|twice|thrice|again|rest|recharg\w*|minutes?|hours?|days?|daily|life)\b"
)
_LAPSES = (
    r"\b(?:loses|lacks|has no|is without) (?:its |all )?{0}"
    r"|\b{0}\w* (?:(?:works?|functions?|applies|is usable) )?only (?:in|wh|if|at|by|under|during)"
    r"|\bonly {0}|\b{0}\w* (?:fails|stops|ceases|is (?:lost|suppressed)|does not (?:work|function))"
)
_PROVISO = re.compile(
    rf"(?:{OFTEN}$|(?:only|when|while|if|unless|except|but|usable|recharge)\b)"
    r"|(?!single actions).* only$"
)


def is_a_proviso(item: str) -> bool:
    """Of an item in a row: it limits the one before it."""
    return _PROVISO.match(item) is not None


def is_limited_in(lines: Iterable[str], name: str, is_at_will: bool) -> bool:
    """Where it has no limit of its own, the least hint of one counts."""
    mention = re.compile(rf"\b{re.escape(name.lower().removesuffix(' weapon'))}")
    return any(
        mention.search(each) and (_LIMIT.search(each) or (is_at_will and _ANY_LIMIT.search(each)))
        for line in lines
        for each in line.lower().split(". ")
    )


def lapses_in(lines: Iterable[str], name: str) -> bool:
    """As in "it regenerates only in darkness"."""
    lapses = re.compile(_LAPSES.format(re.escape(re.sub("(?<=at)ion$", "", name.lower()))))
    return any(lapses.search(line.lower()) for line in lines)
