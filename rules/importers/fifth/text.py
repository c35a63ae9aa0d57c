"""Stat blocks as pasted text or Markdown, in the layouts of 2014 and 2024."""

import re
from functools import partial

from ...language import Message
from ..documents import Document
from ..formats import Format
from ..results import Creature, Imported
from .block import StatBlock
from .creature import convert, refuse_a_crowd
from .entries import opens_entry, read_entries, section_of
from .header import is_french_label, label_of, read_header
from .markup import Line, lines_of

MAX_CHARACTERS = 8_000_000

_KIND = re.compile(
    r"(?:tiny|small|medium|large|huge|gargantuan)(?: or \w+)? [^.:]{3,100}\.?"
    r"|[^.:]{3,50} de (?:(?:très )?\w+ )?taille[ ,][^.:]{1,80}\.?"
    r"|[^.:,]{3,50} \(?(?-i:TP|P|M|G|TG|Gig)\)?, [^.:]{3,50}",
    re.IGNORECASE,
)
_THIRD_EDITION = re.compile(r"flat-footed\W{1,4}\d", re.IGNORECASE)
_ARMOUR = re.compile(
    r"(?im)(?:^\W{0,12}|>\s{0,12})(?:armou?r\sclass|ac|classe\sd.armure|ca)"
    r"(?:<[^<>]{1,100}>|\W){1,40}+\d"
)
# Any one marks a block, so that a broken one fails by name rather than joining the one above.
_OPENING_FIELDS = {"ac", "hp", "speed", "scores"}
_LATE_FIELD = re.compile(r"(?:ac|hp|speed|scores) .*|challenge \D+[\d/]+(?: \(.*)?")
_ALIGNMENT = re.compile(
    r"(?i)(?:\b(?:any|typically|lawful|chaotic|neutral|good|evil|unaligned|alignment|loyale?"
    r"|chaotique|neutre|bon(?:ne)?|mauvaise?|alignement)\b ?){1,4}"
)
_NUMBERED = re.compile(r"(?:[^\W\d]+[ ':]{1,2}){1,3}\d")
_LONGEST_HEADER = 60  # lines
_NEAR = 4  # lines between a block's size and its first number


def _recognises(document: Document) -> bool:
    if document.fault or _THIRD_EDITION.search(document.text):
        return False
    return bool(_ARMOUR.search(document.text) or _starts(lines_of(document.text[:50_000])))


def _field(line: Line) -> str:
    if re.match(r"(?i)\W*(?:str|for)\W+dex\W+con\b", line.text):
        return "scores"
    labelled = label_of(
        line.text, may_be_misspelt=len(line.text) < 60 and _NUMBERED.match(line.text) is not None
    )
    return labelled[0] if labelled and re.match(r"[+-]?\d|$", labelled[1]) else ""


def _upright(lines: list[Line]) -> list[Line]:
    """A row of labels over a row of values becomes one line for each."""
    upright: list[Line] = []
    for line in lines:
        labels = upright[-1].text.strip("| ").split("|") if upright else []
        values = line.text.strip("| ").split("|")
        fields = (label_of(each.strip()) for each in labels)
        if len(labels) == len(values) > 1 and all(each and not each[1] for each in fields):
            pairs = zip(labels, values, strict=True)
            upright[-1:] = [line._replace(text=f"{a.strip()} {b.strip()}") for a, b in pairs]
        else:
            upright.append(line)
    return upright


def _starts(lines: list[Line]) -> list[int]:
    """The place of each block's line of size and type or, failing that, of its armour class."""
    starts: list[int] = []
    fields = [_field(line) for line in lines]
    for at, line in enumerate(lines):
        following = fields[at + 1 : at + 1 + _NEAR]
        if starts and at - starts[-1] <= _NEAR:
            continue
        sized = _OPENING_FIELDS & set(following) and _KIND.fullmatch(line.text)
        # A name such as "Large Crab" looks like the line that follows it.
        if sized and not (following[0] == "" and _KIND.fullmatch(lines[at + 1].text)):
            starts.append(at)
        elif fields[at] == "ac" and {"hp", "speed"} & set(following):
            starts.append(at)
    return starts


def _read(document: Document, ruleset: str) -> Imported:
    if len(document.text) > MAX_CHARACTERS:
        raise document.error(
            "the text is over the limit of {limit:,} characters", limit=MAX_CHARACTERS
        )
    lines, imported = _upright(lines_of(document.text)), Imported()
    starts = _starts(lines)
    refuse_a_crowd(document, len(starts))
    tops = [_top(lines, start) for start in starts]
    if starts and not all(line.heading for line in lines[: tops[0]]):
        above = " ".join(line.text for line in lines[: tops[0]])
        imported.warnings.append(
            Message("the text above the first stat block is not read: {above}", above=above[:200])
        )
    for number, (top, start) in enumerate(zip(tops, starts, strict=True), 1):
        name = _name(lines[top].text) if top < start else f"Creature {number}"
        end = max(start + 1, tops[number]) if number < len(tops) else len(lines)
        level = lines[top].heading if top < start else 0
        read = partial(_creature, name, lines[top + 1 : start], lines[start:end], level)
        imported.attempt(name, read, lines[top].number)
    if not starts:
        raise document.error("no stat block has both its armour class and its hit points")
    return imported


def _top(lines: list[Line], start: int) -> int:
    """The place of the name, which a source or a sentence may part from the size."""
    if _field(lines[start]) and start > 1 and "," in lines[start - 1].text:
        return start - 2  # over a line of size and type in words that are not known
    for at in range(start - 1, max(-1, start - 1 - _NEAR), -1):
        line = lines[at]
        if section_of(line, ""):
            break
        if line.heading or (len(line.text) <= 80 and not re.search(r":|\.$", line.text)):
            return at - _is_subtitle(lines, at, start)
    return start - 1 if start and len(lines[start - 1].text) <= 80 else start


def _is_subtitle(lines: list[Line], at: int, start: int) -> bool:
    """Whether the block speaks of its creature by the heading above this line, and not by it."""
    if not at or lines[at].heading or not lines[at - 1].heading:
        return False
    prose = " ".join(line.text for line in lines[start : start + _LONGEST_HEADER]).lower()
    called = set(re.findall(r"\b(?:the |l[ea] |l')(\w+)", prose))
    above, own = (set(re.findall(r"\w+", each.text.lower())) for each in lines[at - 1 : at + 1])
    return bool(called & above and not called & own)


def _name(text: str) -> str:
    return text.title() if text.isupper() else text


def _creature(name: str, above: list[Line], lines: list[Line], level: int) -> Creature:
    block = StatBlock(name, french=any(is_french_label(line.text) for line in lines[:8]))
    if _field(lines[0]):  # it starts at its armour class
        kind, above = above[-1:], above[:-1]
    else:
        is_wrapped = lines[0].text.endswith(",") or any(
            _ALIGNMENT.fullmatch(each.text) for each in lines[1:2]
        )
        count = 2 if is_wrapped and not any(map(_field, lines[1:2])) else 1
        kind, lines = lines[:count], lines[count:]
    block.kind = " ".join(line.text for line in kind).rstrip(".")
    end = _end_of_header(lines)
    read_entries(block, lines[end:], level)
    read_header(block, [line.text for line in above + lines[:end]])
    return convert(block)


def _end_of_header(lines: list[Line]) -> int:
    """At the first section, or the first trait after which no field is still to come."""
    end, seen = None, set[str]()
    for at, line in enumerate(lines[:_LONGEST_HEADER]):
        if section_of(line, "." if "challenge" in seen else ""):
            return at if end is None else end
        title, field = opens_entry(line), _field(line)
        # "Résistance à la magie." is a trait, though it starts like a label.
        is_trait = title and (not label_of(line.text) or len(line.text) > len(title) + 2)
        if field not in seen and _LATE_FIELD.fullmatch(f"{field} {line.text}"):
            end = None
        elif end is None and is_trait and not re.search(r"\b(?:ft|m)$", title):
            end = at
        seen.add(field)
    return min(len(lines), _LONGEST_HEADER) if end is None else end


FORMAT = Format("fifth", Message("fifth-edition stat blocks"), ("srd52",), _recognises, _read)
