"""Taking an ability's numbers out of its paragraph, and judging the words that are left."""

from __future__ import annotations

import re
from collections.abc import Callable

from ....loading.data.names import fold
from ...prose.limits import OFTEN
from ...results import Data
from ..drafts import Draft, names_of, quoted
from ..paragraphs import Paragraph
from ..prose.wording import ENERGIES
from ..tables import SIZES

DICE = r"\d{1,3}d\d{1,3}(?:[+-]\d{1,3})?"
AMOUNT = rf"(?:{DICE}|\d{{1,3}})"
ENERGY = rf"(?:{'|'.join(ENERGIES)})"
SIZE = rf"(?:{'|'.join(SIZES[2:])})"
ABILITY = (
    r"(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?"
    r"|cha(?:risma)?)\b"
)
_GRADE = rf"(?:{'|'.join(SIZES)}|greater|elder)"
_CELLS = rf"(?: (?:{DICE}|[\d,]{{1,7}}(?: (?:ft|lb)\.?)?|{ABILITY})){{1,8}}"
_BASED = re.compile(
    rf"(?:the|these|this|its) (?:\w+ ){{0,2}}dcs? (?:is|are) {ABILITY}[- ]?based"
    r"(?:,? and (?:the \w+ check dc )?includes? [\w@'+ -]{1,40}(?:bonus|adjustment|feat))?"
)
# Whatever could make a rule of a sentence, or a proviso.
_LIMIT = re.compile(rf"\b(?:{OFTEN}|only|unless|except|while|until|recharg\w*|usable)\b")
_MARK = re.compile(
    r"\d|\b(?:can|can't|may|must|not|no|never|if|when|whenever|instead|also|both|two|three|half|"
    r"double|twice|additional|extra|each|every|dc|saves?|checks?|bonus|penalty|damage|attacks?|"
    r"actions?|rounds?|hp|ac|speed|dies|die|prone|pin|stings?|"
    r"(?:immun|automatic|resist|paraly|stun|daze|blind|deaf|sicken|nause|unconscious|helpless|"
    r"drain|heal|grappl|swallow|drag|suffocat|drown|destroy|dissolv|kill|slay|poison)\w*)\b"
)

Reader = Callable[["Facts"], bool]
READERS: list[tuple[re.Pattern[str], Reader, frozenset[str]]] = []


def reads(name: str, vocabulary: str = "") -> Callable[[Reader], Reader]:
    """`vocabulary` holds the rule-like words with which its paragraph may restate the book.

    The reader changes the creature only once `facts.is_sure()`, and says whether it did.
    """

    def register(reader: Reader) -> Reader:
        READERS.append((re.compile(name), reader, frozenset(vocabulary.split())))
        return reader

    return register


class Facts:
    """`note` is what the table adds to the ability's name, as in "constrict 2d8+6"."""

    def __init__(
        self, draft: Draft, paragraph: Paragraph, note: str, words: frozenset[str]
    ) -> None:
        self.draft, self.name, self.paragraph = draft, paragraph.name.lower(), paragraph
        self.note = draft.voice.spelt(note)
        said = draft.voice.sentences(f"{paragraph.note}. {paragraph.body}")
        self._printed = [each.printed for each in said]
        self._left = [_BASED.sub("", each.text) for each in said]
        self._words = words | set(self.name.split())

    def take(self, pattern: str) -> re.Match[str] | None:
        """The first match in what is still unread, which it no longer is."""
        for at, text in enumerate(self._left):
            if found := re.search(pattern, text):
                self._left[at] = f"{text[: found.start()]} {text[found.end() :]}"
                return found
        return None

    def skip(self, *patterns: str) -> None:
        """Each only restates the book."""
        for pattern in patterns:
            self._left = [re.sub(pattern, " ", text) for text in self._left]

    def take_note(self, pattern: str) -> re.Match[str] | None:
        found = re.fullmatch(pattern, self.note)
        self.note = "" if found else self.note
        return found

    def arms(self) -> list[Data]:
        """The attacks that its row gives it to, or else those that its paragraph names."""
        if self.name in self.draft.riders:
            return self.draft.riders[self.name]
        words = set(re.findall("[a-z]+", self.paragraph.body.lower()))
        words |= {word.removesuffix("s") for word in words}
        melee = [each for each in self.draft.weapons(["melee"]) if not is_reserved(each)]
        named = [each for each in melee if names_of(each) - {"melee"} & words]
        return named or (melee if len(melee) == 1 else [])

    def follow_hits(self, weapons: list[Data], *effects: Data) -> bool:
        for weapon in weapons:
            weapon.setdefault("on_hit", []).extend(dict(each) for each in effects)
        self.draft.riders.pop(self.name, None)
        return bool(weapons)

    def is_its_own(self) -> bool:
        """A paragraph that a table's creatures share has the numbers of the first to have it."""
        draft, key = self.draft, fold(self.paragraph.name)
        having = (rows for rows in draft.peers if key in fold(" ".join(rows.values())))
        return key in draft.text.own.paragraphs or next(having, draft.rows) is draft.rows

    def size_row(self, column: str) -> str | None:
        """Its line in the table by size that has this column, less any height and weight."""
        table = re.compile(
            rf"(?:[\w ]{{0,40}} sizes )?(?:elemental|size) [a-z ]{{0,40}}{column}[a-z ]{{0,40}}? "
            rf"(?:{_GRADE}{_CELLS} ?){{2,}}"
        )
        found, text = self.take(table.pattern), " ".join(self.draft.loose)
        if not found and (found := table.search(text.lower())):
            rest = f"{text[: found.start()]} {text[found.end() :]}"
            self.draft.loose = [each for each in re.split(r"(?<=\.) +", rest.strip()) if each]
        grades = re.findall(_GRADE, f"{self.draft.creature.name} {self.draft.row('Type')}".lower())
        row = found and grades and re.search(rf"\b{grades[0]}({_CELLS})", found[0])
        return re.sub(r"[\d,]+ (?:ft|lb)\.?", "", row[1]).strip() if row else None

    def _unread(self) -> list[tuple[str, str]]:
        words = (re.findall(r"[\w'/]+", text) for text in self._left)
        kept = (" ".join(w for w in each if w not in self._words) for each in words)
        return list(zip(self._printed, kept, strict=True))

    def is_sure(self) -> bool:
        """Nothing unread could limit it."""
        return not self.note and not any(_LIMIT.search(text) for _, text in self._unread())

    def missing(self) -> str:
        """The sentences that add something. The others are kept with the creature's lore."""
        self.draft.idle += [
            each for each, text in self._unread() if text and not _MARK.search(text)
        ]
        return quoted(*(printed for printed, text in self._unread() if _MARK.search(text)))


def is_reserved(weapon: Data) -> bool:
    """It belongs to a special attack."""
    names = (next(iter(tag)) if isinstance(tag, dict) else tag for tag in weapon.get("tags", ()))
    return not {"constrict", "rake", "trample", "powerful_charge", "retaliation"}.isdisjoint(names)
