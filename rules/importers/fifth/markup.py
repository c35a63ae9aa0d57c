"""The lines of a pasted, Markdown, Homebrewery or HTML stat block, without their markup."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from ..markup import Row, rows_of
from ..prose.sentences import MAX_PROSE, plain

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Rules, the dividers of tables, fences, and Homebrewery's spacers, page breaks and frames.
_FURNITURE = re.compile(r"[\s_:|=*{}#>-]*|\\\w+|\{\{[\w,:#%\- ]*|```\w*")
_LINK_TARGET = re.compile(r"\[[^\[\]]{1,200}\]: ?(?=\S*(?:#|://|\.md\b|\.html?\b))\S+")
_NESTING = re.compile(r"^(?:[ \t>]|[-*+] |\d{1,9}[.)] )++", re.MULTILINE)
_FRAME = re.compile(r"\{\{[\w,:#%-]*|\}\}|::|_|\{[a-z-]{3,20}:[^{}]{1,200}\}")
# The foot of the page in the SRD's own PDFs, which may fall in mid-sentence.
_FOOT = re.compile(
    r"(?:Not for resale\. Permission granted[\w ]{1,80}\. ?)?"
    r"(?:(?:\d{1,3} )?System Reference Document 5\.[\d. ]{1,10})?"
)
_PDF_HYPHEN = "-\u00ad\u2010\u2011"
_SCANNED_DICE = re.compile(r"\b[\dlI][\dlIO]?d(?:[468]|[1lI][02O]|2[0O])\b")
_DIGITS = str.maketrans("lIO", "110")
_ALIAS = re.compile(r"(?:\[ [^\[\]]{1,80} \] ?){1,3}")  # AideDD's, under a name
_NO_BULLET = re.compile(r"\d|[-+] \d+(?:d\d+)?(?:[ ),.]|$)")
_SQUARE = re.compile(r"\[([^\[\]]{1,100})\]")
_LIMIT = re.compile(r"(?i)\d|\b(?:once|twice|day|rest|recharges?|only|hover|fois|jour)\b")
_BULLET = re.compile(r"^(?:• ?|[-*] (?!\d))")
_BREAKS = re.compile(r"</(?:p|div|li|tr|h\d)>|<br\b", re.IGNORECASE)
_MARKDOWN = re.compile(r"^[> ]{0,8}(?:#{1,6} |(?:- )?\*\*)", re.MULTILINE)
_LAID_OUT = re.compile(r"<(?:table|tr|p|h\d|li)\b", re.IGNORECASE)
_FEWEST_BREAKS = 4  # in a page that holds a stat block
_DEEPEST = 100  # the parser skips what is nested deeper, which is then read without its nesting


class Line(NamedTuple):
    number: int  # or 0, in a page of HTML
    text: str
    heading: int  # its level, or 0
    strong: str  # the words in bold that open it
    bullet: bool
    after_blank: bool
    closes: bool  # the frame or the quotation that held the line before has ended


class _Raw(NamedTuple):
    number: int
    row: Row | None  # None where a quotation ends


def lines_of(text: str) -> list[Line]:
    text = text.replace("\xa0", " ").replace(_PDF_HYPHEN, "-")
    is_page = len(list(islice(_BREAKS.finditer(text), _FEWEST_BREAKS))) == _FEWEST_BREAKS
    raws = _page(text, 0) if is_page and not _MARKDOWN.search(text) else _markdown(text, 1, True)
    lines: list[Line] = []
    closed = False
    for number, row in raws:
        bare = row.text.strip() if row else "}}"
        closed = closed or bare == "}}"
        is_unseen = any(each.fullmatch(bare) for each in (_FURNITURE, _LINK_TARGET, _FOOT))
        bare = f"Alias: {bare}" if _ALIAS.fullmatch(bare) else bare
        if row and not is_unseen and (words := _words(_BULLET.sub("", bare))):
            bullet = row.bullet or _BULLET.match(bare) is not None
            blank = not lines or not number or number > lines[-1].number + 1
            lines.append(
                Line(number, words, row.heading, _words(row.strong), bullet, blank, closed)
            )
            closed = False
    return lines


def _words(text: str) -> str:
    """A link that leads nowhere is left in square brackets by Markdown."""
    text = _FRAME.sub(lambda found: "" if found[0] == "_" else " ", text)
    text = " ".join(plain(text[at : at + MAX_PROSE]) for at in range(0, len(text), MAX_PROSE))
    text = _SCANNED_DICE.sub(lambda found: found[0].translate(_DIGITS), text)
    return _SQUARE.sub(lambda found: f"({found[1]})" if _LIMIT.search(found[1]) else found[1], text)


def _page(source: str, number: int) -> Iterator[_Raw]:
    for row in rows_of(source, breaks_in_cells=True):
        yield _Raw(number, row._replace(text=row.text.replace("\t", " | ")))


@cache
def _parser(with_html: bool) -> MarkdownIt:
    """Pasted text is indented, underlined and fenced without meaning what Markdown does."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": with_html, "maxNesting": _DEEPEST})
    return parser.disable(["code", "fence", "backticks", "lheading", "reference", "autolink"])


def _markdown(text: str, first: int, with_html: bool) -> Iterator[_Raw]:
    heading, marker = 0, ""
    tokens, source = _parser(with_html).parse(text), text.split("\n")
    for token, following in zip(tokens, [*tokens[1:], *tokens[-1:]], strict=True):
        number = first + token.map[0] if token.map else 0
        if token.type in ("heading_open", "heading_close"):
            heading = int(token.tag[1]) * (token.nesting > 0)
        elif token.tag in ("li", "blockquote") and token.map and token.level >= _DEEPEST - 1:
            skipped, marker = "\n".join(source[token.map[0] : token.map[1]]), ""
            yield from _markdown(_NESTING.sub("", skipped), number, with_html)
        elif token.type == "list_item_open":
            marker += f"{token.info}{token.markup} "
        elif token.type == "blockquote_close" and not token.level:
            yield from [] if following.tag == "blockquote" else [_Raw(0, None)]
        elif token.type == "html_block" and _LAID_OUT.search(token.content):
            yield from _page(token.content, number)
        elif token.type == "html_block":  # a wrapper, or a comment, around more Markdown
            inside = "\n".join(row.text for row in rows_of(f"<pre>{token.content}"))
            yield from _markdown(inside, number, False)
        elif token.type == "inline":
            for at, words, strong in _inline(token.children or []):
                # A printed line may be cut before "+ 3)" or "14. On a failure".
                if marker and _NO_BULLET.match(marker + words):
                    words, marker = marker + words, ""
                yield _Raw(number + at, Row(words, heading, strong, bool(marker)))
                marker = ""
        elif token.type == "list_item_close" and marker:
            yield _Raw(0, Row(marker, 0, "", False))
            marker = ""


def _inline(tokens: list[Token]) -> Iterator[tuple[int, str, str]]:
    """Each line of a paragraph, with its place there and the words in bold that open it."""
    at, bold, is_opening = 0, 0, True
    pieces: list[str] = []
    strong: list[str] = []
    for token in tokens:
        tag = re.match(r"<(/?)(\w+)", token.content) if token.type == "html_inline" else None
        name = tag[2].lower() if tag else token.tag
        if name == "br":
            yield at, "".join(pieces), "".join(strong)
            at, pieces, strong, is_opening = at + (tag is None), [], [], True
        elif name in ("strong", "b"):
            bold += (-1 if tag[1] else 1) if tag else token.nesting
        elif token.type == "text":
            pieces.append(token.content)
            is_opening &= bold > 0 or not token.content.strip()
            strong += [token.content] * is_opening
        elif tag:
            pieces.append(" ")
    yield at, "".join(pieces), "".join(strong)
