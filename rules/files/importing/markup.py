"""HTML as the text that a browser would let you copy."""

from __future__ import annotations

import html
import re

# Bounded, so that a file of unclosed brackets is still read in one pass.
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]{0,15})(?=[\s/>])([^<>]*)>|<[!?][^<>]*>")
_SPAN = re.compile(r"colspan\W{1,4}(\d{1,2})", re.IGNORECASE)
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "caption"}
_BLOCKS = {"p", "div", "li", "br", "ul", "ol", "dt", "dd", "section", "blockquote", "hr", "pre"}
_UNSEEN = {"script", "style", "sup", "title"}


def is_html(text: str) -> bool:
    return any(tag[1] or (tag[2] or "").lower() == "br" for tag in _TAG.finditer(text))


def plain_text(source: str) -> str:
    """A table's row is a line with tabs between its cells, and a heading starts with `# `."""
    if not is_html(source):
        return html.unescape(source)
    pieces, at, unseen = [], 0, ""
    cells, owed = 0, 0  # in the present row; tabs that its last cell spans
    for tag in _TAG.finditer(source):
        if not unseen:
            pieces.append(re.sub(r"\s+", " ", html.unescape(source[at : tag.start()])))
        at, closes, name = tag.end(), bool(tag[1]), (tag[2] or "").lower()
        if name in _UNSEEN:
            unseen = "" if closes and name == unseen else unseen or ("" if closes else name)
        elif name in ("tr", "table"):
            pieces.append("\n")
            cells, unseen = 0, ""
        elif name in ("td", "th") and not closes:
            pieces.append("\t" * (owed + 1) if cells else "")
            span = _SPAN.search(tag[3])
            cells, owed = cells + 1, int(span[1]) - 1 if span else 0
        elif name in _HEADINGS or name in _BLOCKS:
            pieces.append(" " if cells else "\n# " if name in _HEADINGS and not closes else "\n")
    pieces.append(re.sub(r"\s+", " ", html.unescape(source[at:])))
    lines = (re.sub(" +", " ", line).strip(" ") for line in "".join(pieces).split("\n"))
    return "\n".join(line for line in lines if line.strip())
