"""What became of each feature, and what its title and name tell."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ..prose.sentences import Sentence
from ..prose.reading import Reading
from ..results import Data
from .block import LAIR, LEGENDARY, TRAIT, Feature
from .prose.wording import Voice

_TERMS = (
    (r"recharges? (\d)(?: ?- ?6)?", "recharge"),
    (r"(\d\d?) ?/ ?(?:day|(?:short |long )?rest)(?: each)?", "uses"),
    (r"recharges? after a (?:short or |short|long)[\w ]*rest()", "uses"),
    (r"(?:costs )?(\d) actions?", "points"),
    (r"1 ?/ ?(?:turn|round)()", "once_per_round"),
)
_FORMS = re.compile(r"([\w ]{1,60}) forms? only")


@dataclass
class Account:
    """`parts` names its attacks, powers and spells, or the engine's word for it."""

    feature: Feature
    sentences: list[Sentence]
    parts: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    later: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # why it is left out whole
    unread: list[str] = field(default_factory=list)

    def note(self, reading: Reading) -> None:
        self.missing += reading.missing
        self.later += reading.later
        self.doubts += reading.doubts
        self.unread += reading.unread

    @property
    def text(self) -> str:
        return ". ".join(sentence.text for sentence in self.sentences)

    @property
    def is_multiattack(self) -> bool:
        named = re.match(
            r"multi-?atta|attaques? multiples?|extra attack", self.feature.name.lower()
        )
        return named is not None and self.feature.section != TRAIT


def limits_of(account: Account, voice: Voice) -> Data:
    """The keys of a power for "(Recharge 5-6)", "(3/Day)" and "(Costs 2 Actions)"."""
    limits: Data = {}
    for note in re.findall(r"\(([^()]{1,100})\)", account.feature.title):
        for term in re.split(r"; |, (?!or )", voice.spelt(note)):
            term = re.sub(r", or .* in lair$", "", term)
            for pattern, key in _TERMS:
                if found := re.fullmatch(pattern, term):
                    limits[key] = int(found[1] or 1)
                    break
            else:
                known = _FORMS.fullmatch(term) or re.fullmatch(r"\w+ in \w+ form", term)
                if not known and f"({note})" not in account.missing:
                    account.missing.append(f"({note})")
    if "recharge" in limits:
        limits.pop("uses", None)
        limits["recharge"] = f"{limits['recharge']}-6" if limits["recharge"] < 6 else 6
    if limits.pop("once_per_round", 0):
        limits["once_per_round"] = True
    if account.feature.section != LEGENDARY:
        limits.pop("points", None)
    return limits


def forms_of(feature: Feature) -> list[str]:
    """Those of "(Wolf or Hybrid Form Only)"; empty if it has the feature in every form."""
    found = _FORMS.search(feature.title[:200].lower().replace(",", " "))
    return [word for word in found[1].split() if word not in ("or", "and")] if found else []


def ways_to_name(features: list[Feature], voice: Voice) -> dict[str, str]:
    """A feature goes by its name, singular or plural, or by a word of it that no other has."""
    usable = [each for each in features if each.section not in (LEGENDARY, LAIR)]
    usable.sort(key=lambda each: each.section == TRAIT)
    spelt = [(voice.spelt(each.name), each.name) for each in usable]
    words: dict[str, set[str]] = {}
    for (text, name), feature in zip(spelt, usable, strict=True):
        for word in text.split()[-1:] + text.split()[:1] if feature.section != TRAIT else []:
            words.setdefault(word, set()).add(name)
    unshared = [(word, min(names)) for word, names in words.items() if len(names) == 1]
    ways: dict[str, str] = {}
    for text, name in spelt:
        ways.setdefault(text, name)
    for text, name in spelt + unshared:
        stem = text.removesuffix("s")
        each_word = " ".join(f"{word.removesuffix('s')}s" for word in text.split())
        for way in (text, stem, f"{stem}s", f"{text}es", re.sub("f$", "ves", text), each_word):
            ways.setdefault(way, name)
    ignored = ("", "s", "es", "attack", "attacks", "melee", "ranged", "multiattack", "weapon")
    return {way: name for way, name in ways.items() if way not in ignored}
