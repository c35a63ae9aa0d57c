"""Finding stat tables in text, and parting the creatures that stand side by side in one."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from difflib import get_close_matches

from ...names import Names
from ..wrapping import is_cut, unwrapped

LABELS = Names.of(
    "row",
    {
        "Hit Dice": "Hit Dice",
        "Initiative, Init": "Initiative",
        "Speed": "Speed",
        "Armor Class, Armour Class, AC": "Armor Class",
        "Base Attack/Grapple, Base Atk/Grapple, BAB/Grapple": "Base Attack/Grapple",
        "Attack, Attacks": "Attack",
        "Full Attack, Full Attacks": "Full Attack",
        "Space/Reach, Face/Reach": "Space/Reach",
        "Special Attacks, Special Attack": "Special Attacks",
        "Special Qualities, Special Quality": "Special Qualities",
        "Saves, Saving Throws": "Saves",
        "Abilities, Ability Scores": "Abilities",
        "Skills": "Skills",
        "Feats": "Feats",
        "Environment, Climate/Terrain": "Environment",
        "Organization, Organisation": "Organization",
        "Challenge Rating, CR": "Challenge Rating",
        "Treasure": "Treasure",
        "Alignment": "Alignment",
        "Advancement": "Advancement",
        "Level Adjustment": "Level Adjustment",
    },
)
SIZES = ("fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal")
HIT_POINTS = re.compile(r"\( ?(\d[\d,]{0,8}) ?hp ?\)", re.IGNORECASE)

_KINDS = "aberration|animal|construct|dragon|elemental|fey|giant|humanoid|magical|monstrous|ooze"
_KINDS += "|outsider|plant|undead|vermin"
_TYPE = re.compile(
    rf"\s*(?:size/type:?\s*)?(?:{'|'.join(SIZES)})(?:-size)? (?:{_KINDS})",
    re.IGNORECASE,
)
_NAME_AND_TYPE = re.compile(rf"(.{{1,60}}) ({_TYPE.pattern}[^.]{{0,80}})", re.IGNORECASE)
_SIGNS = str.maketrans({"–": "-", "−": "-", "‑": "-", "×": "x", "⁄": "/", "*": "", "\u00ad": ""})
_DICE = re.compile(r"\s*[\d/ ]{1,7}d\d", re.IGNORECASE)
_SIGNS |= dict.fromkeys((0xF0B4, 0xF0D7), "x")  # the Symbol font's signs for times
_RULE = re.compile(r"[\s|:=_-]*")
_WORD = re.compile(r"[^\s:]+")
_CELL = re.compile(r"\S+(?: \S+)*")
_LONG = ("Special Attacks", "Special Qualities", "Base Attack/Grapple", "Space/Reach")
_NEEDED = ("Attack", "Full Attack", "Armor Class", "Saves", "Abilities", "Speed")
_LONGEST_LINE = 6000
_MOST_WRAPS = 12  # lines that one row may run on for
_MOST_COLUMNS = 12


@dataclass
class Table:
    """`rows` holds each row's lines. `above` and `below` are the text between it and the next."""

    line: int
    above: list[str]
    rows: dict[str, list[str]] = field(default_factory=dict)
    below: list[str] = field(default_factory=list)

    def width(self) -> int:
        return min(_MOST_COLUMNS, len(HIT_POINTS.findall(" ".join(self.rows["Hit Dice"]))) or 1)

    def column(self, index: int) -> dict[str, str]:
        """One creature's rows, with its size and type under "Type"."""
        width = self.width()
        if width > 1 and len(_cells(self.rows["Hit Dice"], width)) != width:
            raise ValueError("the columns of its table have run together; part them with tabs")
        column = {}
        for label, lines in (self.rows | {"Type": self._head()[1]}).items():
            cells = _cells(lines, width)
            if len(cells) not in (1, width) and (label in _NEEDED or "Special" in label):
                raise ValueError(f"its row {label} has {len(cells)} cells for {width} creatures")
            column[label] = cells[index] if len(cells) == width else " ".join(cells)
        return column

    def names(self) -> list[str]:
        width, (before, _) = self.width(), self._head()
        for lines in (before[-1:], before[-width:]):
            if width > 1 and len(cells := _cells(lines, width)) == width:
                return [_titled(cell) for cell in cells]
        titles = (line for line in reversed(before) if is_heading(line))
        title = next((each for each in titles if _titled(each) != "Combat"), "Creature")
        return [_titled(title)] * width

    def _head(self) -> tuple[list[str], list[str]]:
        """The lines before those that give the size and type, and those lines."""
        first = max(0, len(self.above) - self.width() - 2)
        typed = [at for at in range(first, len(self.above)) if _TYPE.match(self.above[at])]
        if not typed:  # it may follow the name, in the same cell
            cells = [
                _NAME_AND_TYPE.fullmatch(each) for each in _cells(self.above[-1:], self.width())
            ]
            names, types = ("\t".join(cell[part] for cell in cells if cell) for part in (1, 2))
            return ([names], [types]) if all(cells) else (self.above, [])
        start = typed[-self.width() :][0]  # a name such as "Large Air Elemental" is no type
        if len(_cells(self.above[typed[-1] :], self.width())) == self.width():
            start = typed[-1]
        lines = [re.sub(r"(?i)size/type:?", "", line) for line in self.above[start:]]
        return [line for line in self.above[:start] if "size/type" not in line.lower()], lines


def is_heading(line: str) -> bool:
    text = line.strip()
    return text.startswith("#") or (len(text) < 60 and text[-1:] not in ".,;:" and ":" not in text)


def find_tables(text: str) -> list[Table]:
    numbered = _lines(text)
    lines = [line for _, line in numbered]
    tables: list[Table] = []
    between: list[str] = []
    at = 0
    while at < len(lines):
        if _opens_table(lines[at : at + 6]):
            tables.append(Table(numbered[at][0], between))
            at = _read_rows(tables[-1], lines, at)
            tables[-1].rows.setdefault("Hit Dice", [])
            between = tables[-1].below
        else:
            between.append(lines[at])
            at += 1
    return tables


def _lines(text: str) -> list[tuple[int, str]]:
    """With their numbers. Outside columns, a word cut by the end of a line is made whole."""
    lines: list[tuple[int, str]] = []
    for number, raw in enumerate(text.split("\n"), 1):
        if _RULE.fullmatch(raw) and raw.strip() != "-":
            continue
        line, last = _tidy(raw), lines[-1][1] if lines else ""
        is_plain = "\t" not in line and "  " not in line and len(last) < _LONGEST_LINE
        if is_cut(last, line) and is_plain and not _label(line)[0]:
            lines[-1] = lines[-1][0], unwrapped(last, line)
        else:
            lines.append((number, line))
    return lines


def _opens_table(ahead: list[str]) -> bool:
    """One whose Hit Dice are wrong or missing is known by its Armor Class, and fails by name."""
    label, rest = _label(ahead[0])
    if label == "Hit Dice" and _DICE.match(rest.strip() or "".join(ahead[1:2])):
        return True
    return label in ("Hit Dice", "Initiative") and any(
        name == "Armor Class" and re.match(r"\s*\d.*touch", value, re.IGNORECASE)
        for name, value in map(_label, ahead[1:])
    )


def _tidy(line: str) -> str:
    """Markdown's marks go, and its table's bars become tabs."""
    line = unicodedata.normalize("NFKC", line[:_LONGEST_LINE].replace("½", "1/2")).translate(_SIGNS)
    line = re.sub(r"^(?:> ?)+|^ {0,3}[-•] (?=[A-Za-z])|__", "", line).rstrip()
    return line.strip().strip("|").replace("|", "\t") if line.lstrip().startswith("|") else line


def _label(line: str) -> tuple[str, str]:
    """The row that a line starts, if any, and the line with blanks in place of its label."""
    for word in reversed(list(_WORD.finditer(line[:40]))[:4]):
        name, rest = line[: word.end()].strip(), line[word.end() :]
        is_marked = rest.lstrip(" ")[:1] in ":\t" or name[0].isupper()  # unlike "attack +2d6"
        if is_marked and name[0].isalpha() and name[-1].isalpha() and name in LABELS:
            return LABELS.find(name), rest.removeprefix(" :").removeprefix(":").rjust(len(line))
    name, colon, rest = line.partition(":")
    if colon and 10 < len(name) < 25 and (slip := get_close_matches(name.title(), _LONG, 1, 0.88)):
        return slip[0], rest.rjust(len(line))
    return "", line


def _read_rows(table: Table, lines: list[str], at: int) -> int:
    """Returns the line after the table."""
    row: list[str] = []
    while at < len(lines):
        label, rest = _label(lines[at])
        if label and label not in table.rows:
            row = table.rows[label] = [rest]
        elif label == "Hit Dice" or not _runs_on(table, row, lines[at : at + _MOST_WRAPS]):
            break
        else:
            row.append(lines[at])
        at += 1
    return at


def _runs_on(table: Table, row: list[str], ahead: list[str]) -> bool:
    if ahead[0].startswith("#") or len(row) > 2 * _MOST_WRAPS:
        return False
    if not row[-1].strip() or row[-1].endswith((",", " and", " or")):
        return True
    following = next((label for label, _ in map(_label, ahead[1:]) if label), "")
    return bool(following) and following not in table.rows and "Level Adjustment" not in table.rows


def _cells(lines: list[str], width: int) -> list[str]:
    """Parted by tabs, by lines, or by runs of spaces under one another."""
    lines = [line for line in lines if line.strip()]
    if width == 1 or not lines:
        parts = [" ".join(lines)]
    elif any("\t" in line.strip() for line in lines):
        parts = " ".join(line.strip() for line in lines).split("\t")
        if len(parts) > width:
            rows = [line.split("\t")[-width:] for line in lines]
            parts = [" ".join(row[at] for row in rows if at < len(row)) for at in range(width)]
    elif len(starts := [cell.start() for cell in _CELL.finditer(lines[0])]) == width:
        parts = [""] * width
        for cell in (cell for line in lines for cell in _CELL.finditer(line)):
            parts[min(range(width), key=lambda at: abs(starts[at] - cell.start()))] += f" {cell[0]}"
    else:
        parts = lines if len(lines) == width else [" ".join(lines)]
    return [" ".join(part.split()) for part in parts]


def _titled(name: str) -> str:
    name = " ".join(name.strip().lstrip("#").split())
    if name.isupper() or name.islower():
        return re.sub(r"\b[a-z]", lambda letter: letter[0].upper(), name.lower())
    return name
