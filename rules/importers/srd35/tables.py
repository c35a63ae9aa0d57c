"""Finding stat tables in text, and parting the creatures that stand side by side in one."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache

from ...loading.data.names import Names
from ...loading.errors import BadValue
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
        "Epic Feats": "Epic Feats",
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

KINDS = "aberration|animal|construct|dragon|elemental|fey|giant|humanoid|magical beast|ooze"
KINDS += "|monstrous humanoid|outsider|plant|undead|vermin"

_TYPE = re.compile(
    rf"\s*(?:size/type:?\s*)?(?:{'|'.join(SIZES)})(?:-size)? (?:{KINDS})", re.IGNORECASE
)
_NAME_AND_TYPE = re.compile(rf"(.{{1,60}}) ({_TYPE.pattern}[^.]{{0,80}})", re.IGNORECASE)
_SIGNS = str.maketrans({"–": "-", "−": "-", "‑": "-", "×": "x", "⁄": "/", "*": "", "\u00ad": ""})
_DICE = re.compile(r"\s*[\d/ ]{1,7}d\d", re.IGNORECASE)
_SIGNS |= dict.fromkeys((0xF0B4, 0xF0D7), "x")  # the Symbol font's signs for times
_RULE = re.compile(r"[\s|:=_-]*")
_WORD = re.compile(r"[^\s:]+")
_CELL = re.compile(r"\S+(?: \S+)*")
_SPELLINGS = [each for each in LABELS.listed() if len(each) > 4]
_STRAY = re.compile(r"\s*[^\W\d][\w /'-]{0,30}:")
_BY_AGE = re.compile(r"\s*age\s*(?:\t|  )", re.IGNORECASE)
# Armor class, special abilities, caster level and SR, whose cells the book itself misplaces.
_BY_SHAPE = re.compile(r"(.{1,80}flat-footed \d+)(.{0,300}) (\d\d?[a-z]{2}|[—-]) (\d\d?|[—-])")
_CAPTION = re.compile(r"[# ]*(.{1,60}? dragon)(?:s| abilities)? by age\s*", re.IGNORECASE)
_DRAGON = re.compile(r"\s*dragon(?: \([\w, ]{1,40}\))?\s*", re.IGNORECASE)
_SAME = re.compile(r"\(?same as ([\w ]{1,30})\)?", re.IGNORECASE)
_LONGEST_LINE = 6000
_MOST_WRAPS = 12  # lines that one row may run on for
_MOST_COLUMNS = 12
_MOST_AGES = 24


@dataclass
class Table:
    """`rows` holds each row's lines. `above` and `below` are the text between it and the next."""

    line: int
    above: list[str]
    rows: dict[str, list[str]] = field(default_factory=dict)
    below: list[str] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)  # the lines in it that belong to no row
    ages: dict[str, dict[str, str]] = field(default_factory=dict)  # a true dragon's, by heading
    title: str = ""  # likewise

    def width(self) -> int:
        lines = [line for line in self.rows.get("Hit Dice", []) if line.strip()]
        tabbed = len(lines[0].strip().split("\t")) if lines else 1
        return min(_MOST_COLUMNS, max(tabbed, len(HIT_POINTS.findall(" ".join(lines)))))

    def kind(self) -> str:
        """A true dragon's type and subtypes."""
        return self.rows.get("Type", ["Dragon"])[0].strip()

    def has_run_together(self) -> bool:
        return self.width() > 1 and len(_cells(self.rows["Hit Dice"], self.width())) != self.width()

    def columns(self) -> list[dict[str, str]]:
        """Each one's rows. A row whose cells cannot be told apart is under a label of its own."""
        if self.has_run_together():
            raise BadValue("the columns of its table have run together; part them with tabs")
        columns: list[dict[str, str]] = [{} for _ in range(self.width())]
        for label, lines in self.rows.items():
            cells = _cells(lines, len(columns))
            is_shared = len(cells) == 1 and not any("\t" in line.strip() for line in lines)
            for index, column in enumerate(columns):
                if len(cells) == len(columns) or is_shared:
                    cell = cells[index % len(cells)]
                    same = _SAME.fullmatch(cell)
                    is_same = same and same[1].lower() in self.names()[0].lower()
                    column[label] = cells[0] if is_same else cell
                else:
                    column[f"{label} row"] = " | ".join(cells)
        return columns

    def names(self) -> list[str]:
        return self.title.split("\t")

    def take_head(self) -> None:
        """Its names, sizes and types, from the end of the text above it."""
        width, above = self.width(), self.above
        first = max(0, len(above) - width - 2)
        typed = [at for at in range(first, len(above)) if _TYPE.match(above[at])]
        types: list[str] = []
        if typed:
            start = typed[-width:][0]  # a name such as "Large Air Elemental" is no type
            if len(_cells(above[typed[-1] : typed[-1] + 1], width)) == width:
                start = typed[-1]
            types = [re.sub(r"(?i)size/type:?", "", line) for line in above[start:]]
            del above[start:]
            while len(types) > 1 and not types[-1].endswith(")") and not _TYPE.match(types[-1]):
                self.strays.append(types.pop())
            if above and re.fullmatch(r"(?i)\s*size/type:?\s*", above[-1]):
                above.pop()
        elif above:  # it may follow the name, in the same cell
            cells = [_NAME_AND_TYPE.fullmatch(each) for each in _cells(above[-1:], width)]
            if all(cells):
                above[-1], line = ("\t".join(c[part] for c in cells if c) for part in (1, 2))
                types = [line]
        self.rows["Type"] = types
        self.title = "\t".join(map(_titled, self._take_names()))

    def _take_names(self) -> list[str]:
        width, above = self.width(), self.above
        for back in (1, 2) if width > 1 else ():  # a stray line may follow them
            if "\t" in "".join(above[-back:][:1]).strip():
                if len(cells := _cells(above[-back:][:1], width)) == width:
                    self.strays += above[-back:][1:]
                    del above[-back:]
                    return cells
        for count in (1, width) if width > 1 else ():
            if len(cells := _cells(above[-count:], width)) == width:
                del above[-count:]
                return cells
        titles = (at for at in reversed(range(len(above))) if is_heading(above[at]))
        at = next((at for at in titles if _titled(above[at]) != "Combat"), -1)
        if at < 0:
            return ["Creature"] * width
        title, self.below[:0] = above[at], [*above[at + 1 :], "# Combat"]
        del above[at:]
        return [title] * width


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
            tables[-1].take_head()
            between = tables[-1].below
        elif _BY_AGE.match(lines[at]) and "hit dice" in lines[at].lower():
            tables.append(Table(numbered[at][0], between))
            _take_dragon_head(tables[-1])
            at, between = _read_ages(tables[-1], lines, at), tables[-1].below
        elif _BY_AGE.match(lines[at]) and "speed" in lines[at].lower() and _is_aging(tables):
            if between and _CAPTION.fullmatch(between[-1]):
                between.pop()
            at = _read_ages(tables[-1], lines, at)
        else:
            between.append(lines[at])
            at += 1
    return tables


def _is_aging(tables: list[Table]) -> bool:
    return bool(tables and tables[-1].ages)


def _take_dragon_head(table: Table) -> None:
    """The lines from its name down to its first table are its own."""
    above = table.above
    caption = _CAPTION.fullmatch(above[-1]) if above else None
    if caption:
        above.pop()
    recent = range(len(above) - 1, max(-1, len(above) - 2 * _MOST_WRAPS), -1)
    typed = next((at for at in recent if _DRAGON.fullmatch(above[at])), None)
    title = caption[1] if caption else "Dragon"
    if typed is not None:
        table.rows["Type"] = [above[typed]]
        table.below += [f"{line.rstrip('.')}." for line in above[typed + 1 :]] + ["# Combat"]
        del above[typed:]
        if above and is_heading(above[-1]):
            title = above.pop()
    table.title = _titled(title)


def _read_ages(table: Table, lines: list[str], at: int) -> int:
    """Returns the line after them. A line that is no age's is a stray if another age follows."""

    def cells(line: str) -> list[str]:
        return [" ".join(each.split()) for each in re.split(r"\t" if "\t" in line else "  +", line)]

    labels, end = cells(lines[at].strip())[1:], at + 1
    for place in range(at + 1, min(len(lines), at + 1 + _MOST_AGES)):
        age, *values = cells(lines[place].strip(" "))
        if _BY_AGE.match(lines[place]) or place > end + 1:
            break
        if 2 * len(values) > len(labels):
            if len(labels) == 6 and (parts := _BY_SHAPE.fullmatch(" ".join(values[2:]))):
                values[2:] = [each.strip() for each in parts.groups()]
            row = dict(zip(labels, values, strict=False))
            if len(values) != len(labels):  # only its first cells are surely in their places
                row = dict(list(row.items())[:2]) | {f"{labels[-1]} row": " | ".join(values[2:])}
            table.ages.setdefault(age.capitalize(), {}).update(row)
            table.strays += lines[end:place]
            end = place + 1
    return end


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
    line = line[:_LONGEST_LINE] + " (cut short)" * (len(line) > _LONGEST_LINE)
    line = unicodedata.normalize("NFKC", line.replace("½", "1/2")).translate(_SIGNS)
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
    if colon and 3 < len(name) < 25 and (slip := _meant(name.strip().title())):
        return slip, rest.rjust(len(line))
    return "", line


@lru_cache(maxsize=1024)
def _meant(label: str) -> str:
    return next(iter(get_close_matches(label, _SPELLINGS, 1, 0.87)), "")


def _read_rows(table: Table, lines: list[str], at: int) -> int:
    """Returns the line after the table."""
    row: list[str] = []
    while at < len(lines):
        label, rest = _label(lines[at])
        if label and label not in table.rows:
            row = table.rows[label] = [rest]
        elif label == "Hit Dice" or not _runs_on(table, row, lines[at : at + _MOST_WRAPS]):
            break
        elif _is_stray(row, lines[at]):
            table.strays.append(lines[at])
        else:
            row.append(lines[at])
        at += 1
    return at


def _is_stray(row: list[str], line: str) -> bool:
    """A label that is no row's, or a whole sentence after a row that could have ended."""
    is_open = not row[-1].strip() or row[-1].endswith((",", ";", " and", " or"))
    is_sentence = line[0].isupper() and line.endswith(".") and not re.search(r"\d|\t", line)
    return bool(_STRAY.match(line)) or (is_sentence and not is_open)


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
