"""A creature while its stat block is being read. Whatever no reader takes is listed at the end."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from ...language import Message, joined
from ...loading.data.names import fold
from ..prose.reader import read_prose
from ..prose.reading import Clauses, Reading, Surroundings
from ..prose.sentences import MAX_PROSE
from ..results import Creature, Data, Gap
from .armoury import singular
from .paragraphs import Paragraph, Text
from .prose.grammar import grammar_of
from .prose.wording import Voice
from .provisos import is_limited_in, lapses_in

ALL = Message("all of it")
OTHER_TEXT = "Other text"
REMARKS = "Remarks"
MAX_BONUS = 100
_RISES_LATER = re.compile(r"[\w ]{1,60} (?:are|is) transformed into [\w ]{1,30} \d+ hours later\.?")


@dataclass
class Draft:
    creature: Creature
    rows: dict[str, str]
    text: Text
    voice: Voice
    peers: list[dict[str, str]]  # the rows of every creature in its table
    riders: dict[str, list[Data]] = field(default_factory=dict)  # "plus poison": who has it
    routines: list[list[tuple[str, int]]] = field(default_factory=list)  # attacks, with bonuses

    def __post_init__(self) -> None:
        self.data = self.creature.data
        self.unread = {label: self.row(label) for label in self.rows}
        self.loose = [line for section in self.text for line in section.loose]
        self.paragraphs = self.text.shared.paragraphs | self.text.own.paragraphs
        for key, general in self.text.family.paragraphs.items():
            own = self.paragraphs.get(key)
            self.paragraphs[key] = general.then(own) if own else general
        self.taken: set[str] = set()
        self.idle: list[str] = []  # what cannot matter in a fight
        self.remarks: list[str] = []  # sentences that state no rule, and are not plain lore either
        self._gaps: dict[str, int] = {}

    def row(self, label: str) -> str:
        """Lower case, and "" where the table has a dash."""
        text = self.rows.get(label, "").lower()
        return "" if text.strip("—-. ") in ("", "none") else text

    def take(self, label: str, pattern: str) -> re.Match[str] | None:
        """The first match in what is still unread of a row, which it no longer is."""
        text = self.unread.get(label, "")
        if found := re.search(pattern, text):
            self.unread[label] = f"{text[: found.start()]},{text[found.end() :]}"
        return found

    def take_row(self, label: str) -> str:
        """Whoever takes it answers for every part of it."""
        return self.unread.pop(label, "")

    def paragraph(self, ability: str) -> Paragraph:
        """Its name may be a slip, in the table or in the text."""
        key = fold(ability)
        close = (
            [key] if key in self.paragraphs else get_close_matches(key, self.paragraphs, 1, 0.88)
        )
        return self.paragraphs[close[0]] if close else Paragraph(ability)

    def take_paragraph(self, ability: str) -> Paragraph:
        paragraph = self.paragraph(ability)
        self.taken.add(fold(paragraph.name))
        return paragraph

    def read(self, paragraph: Paragraph, clauses: Clauses, note: str = "") -> Reading:
        """`note` is what its table adds to its name, as in "rage 2/day"."""
        said = (note, paragraph.note, paragraph.body)
        sentences = [each for part in said for each in self.voice.sentences(part)]
        names = {name: name for weapon in self.weapons() for name in names_of(weapon)}
        reading = read_prose(sentences, Surroundings({}, names), grammar_of(clauses))
        if len(paragraph.body) > MAX_PROSE or self.is_limited_elsewhere(paragraph, reading):
            reading.doubt()
        reading.missing += reading.later
        self.idle += [each for each in reading.missing if _RISES_LATER.fullmatch(each)]
        reading.missing = [each for each in reading.missing if not _RISES_LATER.fullmatch(each)]
        return reading

    def is_limited_elsewhere(self, paragraph: Paragraph, reading: Reading) -> bool:
        others = [each for each in self.paragraphs.values() if each.name != paragraph.name]
        own = [line for each in self.text for line in each.loose if line not in each.asides]
        if lapses_in([*own, *(each.body for each in others)], paragraph.name):
            return True
        lines = [*self.loose, *(each.body for each in others if each.name.lower() == "skills")]
        is_at_will = "is_used" in reading.power and not reading.power.keys() & {"uses", "wait"}
        return bool(paragraph.body) and is_limited_in(lines, paragraph.name, is_at_will)

    def caster_level(self) -> int:
        """Where its text gives none: that in "Ogre, 7th-Level Cleric", or else its Hit Dice."""
        named = re.search(
            r"(\d\d?)\w\w-level (?:cleric|druid|wizard|sorcerer|bard)", self.creature.name.lower()
        )
        return int(named[1] if named else self.data["level"])

    def weapons(self, names: list[str] | None = None) -> list[Data]:
        weapons: list[Data] = self.data.get("attacks", [])
        return [each for each in weapons if names is None or names_of(each) & set(names)]

    def lacks(self, name: str, text: str, missing: str = ALL) -> None:
        """Each name is listed once."""
        gaps = self.creature.gaps
        at = self._gaps.setdefault(_key(name), len(gaps))
        if at == len(gaps):
            gaps.append(Gap(name.capitalize(), text, missing))
        else:
            old = gaps[at]
            gaps[at] = Gap(old.name, _joined(old.text, text), _joined(old.missing, missing))

    def unlist(self, name: str) -> None:
        """It has been understood after all."""
        if (at := self._gaps.pop(_key(name), None)) is not None:
            del self.creature.gaps[at]
            self._gaps = {key: place - (place > at) for key, place in self._gaps.items()}

    def lists(self, name: str) -> bool:
        return _key(name) in self._gaps

    def assumes(self, text: str) -> None:
        self.creature.warnings.append(text)

    def contradicts(self, name: str, row: str, text: str) -> None:
        template = "{name}: its table gives {row} and its text {text}, which is used"
        self.assumes(Message(template, name=name.capitalize(), row=row, text=text))

    def capped(self, what: str, value: int, most: int) -> int:
        """An epic figure would otherwise cost the whole creature or attack."""
        if value > most:
            self.assumes(
                Message("{what} of {value} counts as {most}", what=what, value=value, most=most)
            )
        return min(value, most)

    def add(self, key: str, *items: Any) -> None:
        listed = self.data.setdefault(key, [])
        listed += [item for item in items if item not in listed]

    def trait(self, name: str, value: int | bool = True) -> bool:
        """True, for a reader to say that it has understood."""
        self.data.setdefault("traits", {})[name] = value
        return True


def _key(name: str) -> str:
    """A table's "Cha drain" is the text's "Charisma Drain", and "incorporeal" its traits."""
    name = re.sub(r"(?<=.) traits$| \([^()]*\bdc \d+\)$", "", name.lower())
    name = re.sub(r"^(str|dex|con|int|wis|cha)[a-z]* (?=drain|damage)", r"\1", name)
    return fold(singular(name))


def _joined(first: str, second: str) -> str:
    return (
        first if second in first else second if first in second else joined("; ", (first, second))
    )


def quoted(*sentences: str) -> str:
    return " ".join(f"« {each} »" for each in sentences)


def names_of(weapon: Data) -> set[str]:
    """A "+1 spiked chain" is also a spiked chain and a chain; a tail slap is also a tail."""
    words = singular(weapon["name"].lower().split(" (")[0]).split()
    names = {" ".join(words[at:]) for at in range(len(words))} | set(words[:1])
    return names | {"ranged" if "range" in weapon else "melee"}


def items_of(text: str) -> list[str]:
    """A list's items, parted by the commas and semicolons that are not in brackets."""
    items, depth = [""], 0
    for piece in re.split(r"([(),;])", text):
        depth = max(0, depth + (piece == "(") - (piece == ")"))
        if piece in (",", ";") and not depth:
            items.append("")
        else:
            items[-1] += piece
    return [item.strip() for item in items if item.strip()]
