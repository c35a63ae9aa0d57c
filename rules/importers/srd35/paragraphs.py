"""The text between stat tables, and which creature each part of it is about."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ...loading.data.names import fold
from .armoury import singular
from .tables import SIZES, Table, is_heading

_OPENING = re.compile(
    r"([a-z][\w'’ /-]{1,50}?) ?"
    r"(?:\((ex|su|sp)(?:\) ?[:.]?|[,;] ?(?=[^()]{1,40}\)))|(\([^:]{0,80}\))?:)",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^— ?(?=[\w ]{1,50}\((?:ex|su|sp)\))", re.IGNORECASE)
_GOES_ON = {"combat", "tactics", "specialabilities", "description", "ecology"}
_DETAILS = {"note", "limit", "limits", "uses", "usage", "frequency", "recharge", "cooldown", "cost"}
_DETAILS |= {"duration", "range", "area", "targets", "save", "trigger", "requirement", "special"}
_LONGEST_FAMILY = 30_000  # characters, which each of its members reads again
_MOST_IN_A_RUN = 4
_RECENT = 20  # sections, among which a family's is looked for


class Paragraph(NamedTuple):
    name: str
    kind: str = ""  # "ex", "su", "sp" or ""
    body: str = ""
    text: str = ""  # with its name
    note: str = ""  # what else is in brackets after its name

    def then(self, other: Paragraph) -> Paragraph:
        body, text = f"{self.body.rstrip('. ')}. {other.body}", f"{self.text} {other.text}"
        return Paragraph(other.name, other.kind or self.kind, body, text, self.note + other.note)


@dataclass
class Section:
    heading: str = ""
    is_marked: bool = False  # as a heading; otherwise it is only a short line
    has_combat: bool = False
    paragraphs: dict[str, Paragraph] = field(default_factory=dict)  # by folded name
    loose: list[str] = field(default_factory=list)  # the lines that are in none
    asides: set[str] = field(default_factory=set)  # those of them under a variant's heading

    def text(self) -> str:
        return " ".join([*self.loose, *(each.text for each in self.paragraphs.values())])

    def is_named_in(self, text: str) -> bool:
        word = re.escape(singular(self.heading.lower()))
        return bool(word) and re.search(rf"\b{word}", text.lower()) is not None


def sections_of(lines: list[str]) -> list[Section]:
    """The first has no heading."""
    sections = [Section()]
    blocks: list[tuple[Section, re.Match[str], list[str]]] = []
    is_open, ended = False, True
    for line in (_BULLET.sub("", " ".join(each.split())) for each in lines):
        opening, title = _OPENING.match(line), line.lstrip("# ")
        if line.startswith("#") or (ended and not opening and _may_head(line)):
            is_open = False
            sections[-1].has_combat |= fold(title) == "combat"
            if fold(title) not in _GOES_ON:
                sections.append(Section(title, line.startswith("#")))
        elif opening and (ended or opening[2]) and not (is_open and _is_a_detail(opening)):
            blocks.append((sections[-1], opening, [line]))
            is_open = True
        else:
            (blocks[-1][2] if is_open else sections[-1].loose).append(line)
        ended = not is_open or line.endswith((".", ".)", "!"))
    alike: dict[tuple[int, str], list[str]] = {}
    for section, opening, block in blocks:
        alike.setdefault((id(section), fold(opening[1])), []).extend(block)
    for section, opening, _ in blocks:
        if fold(opening[1]) not in section.paragraphs:
            text = " ".join(alike[id(section), fold(opening[1])])
            kind, body = (opening[2] or "").lower(), text[opening.end() :].strip()
            body = re.sub(r"^\(?([^():]{1,40})\):", r"\1.", body)  # "(Su) (1/day):", "(Su, 1/day):"
            paragraph = Paragraph(opening[1], kind, body, text, opening[3] or "")
            section.paragraphs[fold(opening[1])] = paragraph
    return sections


def runs_of(tables: list[Table]) -> list[list[Table]]:
    """A table too wide for its page goes on in the next, and the text under that is for both."""
    runs: list[list[Table]] = []
    for table in tables:
        if runs and len(runs[-1]) < _MOST_IN_A_RUN and _goes_on(runs[-1][-1], table):
            runs[-1].append(table)
        else:
            runs.append([table])
    return runs


def _goes_on(first: Table, second: Table) -> bool:
    if first.below or any(each.ages or each.has_run_together() for each in (first, second)):
        return False
    titles = (each.title.lower() for each in (first, second))
    ours, theirs = ({singular(word) for word in re.findall("[a-z]{4,}", each)} for each in titles)
    return bool(ours & theirs - {*SIZES, "level"})


class Text(NamedTuple):
    """All that is said of one creature."""

    family: Section  # as "Mephit" is to "Air Mephit"
    shared: Section  # with the other creatures of its table
    own: Section


class Page:
    """Hands out a file's sections, table after table."""

    def __init__(self, preamble: list[str], names: list[str]) -> None:
        """`names` are those of its creatures, and of the kinds that they summon."""
        self.unread: list[str] = []  # the headings of those that go with no creature
        self._family, self._is_unbroken = Section(), False
        self._words = {singular(word) for name in names for word in _words(name)}
        self._names = {fold(name) for name in ("", *names)}
        has_contents = any("contents" in line.lower() for line in preamble)
        for section in sections_of(preamble):
            if not (has_contents and _is_empty(section)):
                self._set_aside(section)

    def texts(self, names: list[str], rows: str, below: list[str]) -> list[Text]:
        shared, *others = sections_of(below)
        family = self._family_of(" ".join(names), rows, " ".join(below))
        own = [Section() for _ in names]
        owners, has_fought = [shared], shared.has_combat
        for section in others:
            named = [own[at] for at in _titled(section.heading, names)]
            if named and not _is_empty(section):
                owners = named
            elif not named and (not owners or self._is_foreign(section, names, has_fought)):
                owners = []
                self._set_aside(section)
            has_fought |= section.has_combat
            for owner in owners:
                _annex(owner, section, is_titled=bool(named))
        return [Text(family, shared, each) for each in own]

    def _family_of(self, names: str, rows: str, below: str) -> Section:
        family = self._family
        is_named = family.is_named_in(names) or f"summon {family.heading.lower()}" in rows.lower()
        abilities = (each.name.lower() for each in family.paragraphs.values() if each.kind)
        is_alike = family.is_named_in(below) or sum(each in rows.lower() for each in abilities) > 2
        self._is_unbroken = is_named or (self._is_unbroken and is_alike)
        if self._is_unbroken and family.heading in self.unread[-_RECENT:]:
            self.unread.pop(-1 - self.unread[::-1].index(family.heading))
        return family if self._is_unbroken else Section()

    def _is_foreign(self, section: Section, names: list[str], has_fought: bool) -> bool:
        """`has_fought`: the table above has had its "Combat" heading."""
        own = {singular(word) for name in names for word in _words(name)}
        heading = {singular(word) for word in _words(section.heading)}
        if _is_empty(section):
            return fold(section.heading) in self._names or section.is_marked
        if re.search(r"(?i)\bcharacters$|^(?:training|creating)\b|^construction$", section.heading):
            return True
        if section.has_combat and section.is_marked:
            return True
        is_a_kind = bool(heading and section.paragraphs) and heading <= self._words
        if not heading & own and (is_a_kind or (section.has_combat and has_fought)):
            return True
        return section.is_marked and not own & set(map(singular, _words(section.text())))

    def _set_aside(self, section: Section) -> None:
        if self._is_unbroken and fold(section.heading) == f"{fold(self._family.heading)}abilities":
            _annex(self._family, section, is_titled=True)
            return
        is_short = len(section.text()) < _LONGEST_FAMILY
        if section.heading and is_short and (section.paragraphs or section.has_combat):
            if section.has_combat or singular(section.heading.lower()) in self._words:
                self._family, self._is_unbroken = section, True
        if not _is_empty(section) or fold(section.heading) not in self._names:
            self.unread.append(section.heading or section.text()[:60])


def _is_a_detail(opening: re.Match[str]) -> bool:
    """Of the paragraph above, as "Recharge: 1d4 rounds" is."""
    return not opening[2] and fold(opening[1]) in _DETAILS


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]{3,}", text.lower())


def _is_empty(section: Section) -> bool:
    return not section.loose and not section.paragraphs


def _may_head(line: str) -> bool:
    return is_heading(line) and not re.search(r"\d|—", line)


def _titled(heading: str, names: list[str]) -> list[int]:
    """Which creatures of a table it heads: "Ogre Barbarian" is "Ogre, 4th-Level Barbarian"."""
    places, words = range(len(names)), set(_words(heading))
    same = [at for at in places if fold(names[at]) == fold(heading)]
    alike = [at for at in places if words and words <= set(_words(names[at]))]
    return same or (alike if len(alike) < len(names) else [])


def _annex(owner: Section, section: Section, is_titled: bool) -> None:
    owner.loose += [section.heading] * (not is_titled) + section.loose
    owner.asides.update(() if is_titled else section.loose)
    for key, paragraph in section.paragraphs.items():
        if key in owner.paragraphs:
            owner.loose.append(paragraph.text)
        else:
            owner.paragraphs[key] = paragraph
