"""Words that the end of a printed line has cut in two."""

import re

_FIRST_HALF = re.compile(r"\b(?:foot|non|half|shape|strength|\d\w\w)-$", re.IGNORECASE)
_SECOND_HALF = re.compile(r"(?:like|based|handed|footed|affecting)\b|light vision", re.IGNORECASE)


def is_cut(text: str, following: str) -> bool:
    return re.search(r"[^\W\d]-$", text[-2:]) is not None and following[:1].isalpha()


def unwrapped(text: str, following: str) -> str:
    """The two lines as one. A compound keeps its hyphen."""
    if not is_cut(text, following):
        return f"{text} {following}".strip()
    is_compound = _FIRST_HALF.search(text[-12:]) or _SECOND_HALF.match(following)
    return (text if is_compound else text[:-1]) + following
