"""HTML as the text that a browser would let you copy."""

import html
import re
from collections.abc import Mapping
from typing import NamedTuple

_MARK = re.compile(r"</[a-z][a-z0-9-]{0,30}\s*>|<br\b[^<>]{0,100}>", re.IGNORECASE)
_HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"caption": 6}
_BLOCKS = {"p", "div", "li", "br", "ul", "ol", "dt", "dd", "section", "blockquote", "hr", "pre"}
_BLOCKS |= {"article", "aside", "header", "footer", "main", "nav", "summary", *_HEADINGS}
_UNSEEN = {"script", "style", "title", "template"}
_BOLD = {"b", "strong"}
_ORDINAL = re.compile(r"st|nd|rd|th|er|re|e|ème")
_WIDEST_CELL = 99


class Row(NamedTuple):
    """A line of a page. That of a table has tabs between its cells."""

    text: str
    heading: int  # its level, or 0
    strong: str  # the words in bold that open it
    bullet: bool


class _Page:
    """The target of lxml's parser, which closes every element that it opens."""

    def __init__(self, breaks_in_cells: bool) -> None:
        self._breaks_in_cells = breaks_in_cells
        self._rows: list[Row] = []
        self._open: dict[str, int] = {}
        self._pieces: list[str] = []
        self._strong: list[str] = []
        self._heading, self._bullet, self._is_opening = 0, False, True
        self._cells, self._owed = 0, 0  # in the present row; tabs that its last cell spans

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._open[tag] = self._open.get(tag, 0) + 1
        self._edge(tag)
        if tag in ("td", "th"):
            self._pieces.append("\t" * (self._owed + 1) if self._cells else "")
            span = attributes.get("colspan", "").strip()[:4]
            self._owed = min(int(span), _WIDEST_CELL) - 1 if span.isdecimal() and int(span) else 0
            self._cells += 1
        elif self._breaks_in_cells or not self._cells:
            self._heading = _HEADINGS.get(tag, self._heading)
            self._bullet |= tag == "li"

    def end(self, tag: str) -> None:
        self._open[tag] = self._open.get(tag, 1) - 1
        self._edge(tag)
        self._heading *= tag not in _HEADINGS
        self._bullet &= tag != "li"

    def data(self, text: str) -> None:
        is_footnote = self._open.get("sup") and not _ORDINAL.fullmatch(text)
        if is_footnote or any(map(self._open.get, _UNSEEN)):
            return
        for at, line in enumerate(text.split("\n") if self._open.get("pre") else [text]):
            if at:
                self._end_row()
            self._pieces.append(re.sub(r"\s+", " ", line))
            self._is_opening &= any(map(self._open.get, _BOLD)) or not line.strip()
            if self._is_opening:
                self._strong.append(line)

    def close(self) -> list[Row]:
        self._end_row()
        return self._rows

    def _edge(self, tag: str) -> None:
        if tag in ("tr", "table"):
            self._cells = 0
            self._end_row()
        elif tag in _BLOCKS and self._cells and not self._breaks_in_cells:
            self._pieces.append(" ")
        elif tag in _BLOCKS:
            self._end_row()

    def _end_row(self) -> None:
        text = re.sub(" +", " ", "".join(self._pieces)).strip(" ")
        if text.strip():
            strong = " ".join("".join(self._strong).split())
            self._rows.append(Row(text, self._heading, strong, self._bullet))
            self._bullet = False
        self._pieces, self._strong, self._is_opening = [], [], True


def is_html(text: str) -> bool:
    return _MARK.search(text) is not None


def rows_of(source: str, breaks_in_cells: bool = False) -> list[Row]:
    from lxml import etree

    page = _Page(breaks_in_cells)
    parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True)
    parser.feed(source.encode(errors="replace"))
    parser.close()
    return page.close()


def plain_text(source: str) -> str:
    """A table's row is a line with tabs between its cells, and a heading starts with `# `."""
    if not is_html(source):
        return html.unescape(source)
    return "\n".join("# " * bool(row.heading) + row.text for row in rows_of(source))
