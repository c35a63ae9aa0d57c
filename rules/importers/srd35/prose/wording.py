"""Sentences brought to one spelling that the clauses can match.

That spelling is lower case. The creature itself is `@` and its kind `@s`, distances are `30 ft`,
a saving throw is a `save`, "points of" is dropped, and brackets are commas.
"""

import re

from ...prose.reading import Match, Reading
from ...prose.sentences import MAX_SENTENCE, N, Sentence, sentences_of
from ..armoury import singular

ROLL = rf"(?:{N}d{N}(?:\+{N})?|{N})"
ENERGIES = ("acid", "cold", "electricity", "fire", "sonic", "force", "negative")
PHYSICAL = ("bludgeoning", "piercing", "slashing")
OVERCOMING = {"magic": "magical", "silver": "silvered", "cold iron": "cold_iron"} | {
    each: each for each in ("silvered", "adamantine", "good", "evil", "lawful", "chaotic", "epic")
}
LIFELESS = ["undead", "construct"]
TYPE = rf"(?:{'|'.join(ENERGIES + PHYSICAL)})"
SAVE = r"(?:fortitude|reflex|will)"
SELF = r"(?:@s?|it)"
WORDS = r"[a-z'@-]+(?:,? [a-z'@-]+){0,7}?"  # as few as will do
ARMS = r"(?P<arms>[a-z@' -]{1,60}?)(?= must| gain| can | induces| to take hold| to use this|,|$)"

_RESPELLINGS = [
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"\bthese creatures\b", "@s"),
        (r"\bthis creature\b", "@"),
        (r" 's\b", "'s"),
        (r"(?<=\d) ?([+-]) ?(?=\d)", r"\1"),
        (r"(?<=\d)[ -]?(?:feet|foot|ft)\b\.?-? ?", " ft "),
        (r"- ?(?=based|affecting|aligned)|(?<=[a-z])(?=aligned)", "-"),
        (r"[()—;]|--", ","),
        (r" ?,[ ,]*", ", "),
        (r"saving throw", "save"),
        (r"\bfort\b", "fortitude"),
        (r"\bref\b", "reflex"),
        (r"\bpoints? of ", ""),
        (r"hit points?", "hp"),
        (r"hit dice", "hd"),
        (r"\barmou?r class", "ac"),
        (r"\bcannot\b|\bcan not\b", "can't"),
        (r"\b(?:once (?:per|a|every) |1 ?/ ?)minute\b", "once every 10 rounds"),
        (r"\bevery other round\b", "every 2 rounds"),
        (r"paralyz", "paralys"),
        (r"\b(?:she|he)\b", "it"),
        (r"\b(?:his or her|her|his)\b", "its"),
        (r"\binstantly |\bimmediately ", ""),
        (r" +", " "),
    )
]
_NO_NAMES = {"of", "the", "level", "fire", "acid", "cold", "frost", "fear", "sleep", "stone"}


class Voice:
    """How the text under a table speaks of its creatures."""

    def __init__(self, names: list[str]) -> None:
        words = {word for name in names for word in re.findall(r"[a-z]+", name.lower()[:80])}
        self.words = words
        stems = sorted({singular(word) for word in words} | words | {"monster"}, key=len)[::-1]
        any_word = rf"(?:{'|'.join(stems)})"
        noun = rf"(?:{'|'.join(each for each in stems if each not in _NO_NAMES)})"
        name = rf"(?:{any_word}[ -]){{0,3}}{noun}"
        article = r"(?:an?|(?:the|that|this)(?: same)?)"
        self._one = re.compile(rf"\b{article} {name}\b(?! (?:attack|damage|spell)\b)")
        self._kind = re.compile(rf"\b(?!(?:demon|devil|archon|dragon)s){name}e?s\b")

    def spelt(self, printed: str) -> str:
        text = self._kind.sub("@s", self._one.sub("@", printed.lower()[:MAX_SENTENCE]))
        for pattern, spelling in _RESPELLINGS:
            text = pattern.sub(spelling, text)
        return text.strip(" .,")

    def sentences(self, prose: str) -> list[Sentence]:
        return sentences_of(prose, self.spelt)


def agree(reading: Reading, **values: object) -> bool:
    """Notes them, unless one contradicts what was read before."""
    if any(reading.power.get(key, value) != value for key, value in values.items()):
        return False
    reading.power |= values
    return True


def follows_hits(reading: Reading, found: Match, known: dict[str, str]) -> bool:
    """Notes the attacks that a clause names. One that the creature lacks is a shortfall."""
    named = [
        singular(
            re.sub(
                r"^(?:(?:an?|its|the|@'s|either|both|one or more) )+| "
                r"(?:attacks?|ability)$",
                "",
                each,
            )
        )
        for each in found["arms"].split(" or ")
    ]
    had = [each for each in named if each in known]
    if not had or any(each.count(" ") > 1 for each in named if each not in had):
        return False
    if had != named:
        reading.fall_short()
    return agree(reading, arms=had)
