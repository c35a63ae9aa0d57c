"""A message about bad input, in the language in force.

Readers raise in English, piece by piece, so the finished message is what is translated.
"""

from __future__ import annotations

import re
from functools import cache

from ..language import language
from .glossary import Templates, sections

_PLACE = re.compile(r"(.*?), line (\d+): (.*)", re.DOTALL)
_LABEL = re.compile(r"(\S+:|`\w+`) (.*)", re.DOTALL)
_QUOTED = re.compile(r"'[^']*'|\"[^\"]*\"|`[^`]*`")
_LONGEST = 1000  # bounds the matching


def error_text(message: str) -> str:
    if language() != "fr" or len(message) > _LONGEST:
        return message
    if place := _PLACE.fullmatch(message):
        return f"{place[1]}, ligne {place[2]} : {_french(place[3])}"
    return _french(message)


def _french(text: str) -> str:
    if _QUOTED.fullmatch(text):
        return text
    endings, messages = _templates()
    french = endings.translate(text, _french)
    label = _LABEL.fullmatch(text)  # the name of a file or of a key
    if french is None and label and messages.fit(label[2]) >= messages.fit(text):
        return f"{re.sub(':$', ' :', label[1])} {_french(label[2])}"
    return french or messages.translate(text, _french) or text


@cache
def _templates() -> tuple[Templates, Templates]:
    """The hints that may end a message, and the messages."""
    endings = {"{}" + end: "{}" + french for end, french in sections("errors")["endings"].items()}
    messages = sections("errors")["messages"]
    longest_first = sorted(messages, key=lambda english: -len(english.replace("{}", "")))
    return Templates(endings), Templates({each: messages[each] for each in longest_first})
