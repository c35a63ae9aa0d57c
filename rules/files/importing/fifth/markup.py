"""The lines of a pasted, Markdown or Homebrewery stat block, without their markup."""

from __future__ import annotations

import html
import re
from typing import NamedTuple

from ..prose.sentences import plain

_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,200}>")
_LINK = re.compile(r"!?\[([^\[\]]{0,200})\]\([^()]{0,300}\)")
_FURNITURE = re.compile(r"[\s_:|=*{}-]*|\\\w+|\{\{[\w,:#%\- ]*|```\w*")
_STRONG = re.compile(r"([*_]{2,3})(?=\S)([^*_]{1,120}?)[*_]{2,3}")
# A line may be cut before the sign in "(2d6 + 3)".
_BULLET = re.compile(r"(?:[-+](?! \d+(?:d\d+)?(?:[ ),.]|$))|[•*]) ?")


class Line(NamedTuple):
    number: int
    text: str
    heading: int  # its level, or 0
    strong: str  # the words in bold that open it
    bullet: bool
    after_blank: bool
    closes: bool  # the frame or the quotation that held the line before has ended


def lines_of(text: str) -> list[Line]:
    lines: list[Line] = []
    blank = closed = quoted = False
    for number, raw in enumerate(text.split("\n"), 1):
        bare = _LINK.sub(r"\1", html.unescape(_TAG.sub(" ", raw[:20_000])))
        bare = " ".join(bare.split())
        was_quoted, quoted = quoted, bare.startswith(">") if bare else quoted
        closed = closed or bare == "}}" or (was_quoted and not quoted and blank)
        bare = bare.lstrip("> \t")
        if _FURNITURE.fullmatch(bare):
            blank = True
            continue
        heading = len(bare) - len(bare.lstrip("#"))
        bare = bare.strip("# ")
        bullet = _BULLET.match(bare) if bare[1:2] == " " or bare[:1] == "•" else None
        bare = bare[bullet.end() :] if bullet else bare
        strong = _STRONG.match(bare)
        words = plain(bare.replace("_", "").replace("::", " "))
        opening = plain(strong[2]) if strong else ""
        if words:
            lines.append(Line(number, words, heading, opening, bool(bullet), blank, closed))
            blank = closed = False
    return lines
