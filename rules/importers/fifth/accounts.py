"""What became of each feature, and the names that others call it by."""

import re
from dataclasses import dataclass, field

from ..prose.reading import Reading
from ..prose.sentences import Sentence
from ..results import Data
from .block import LAIR, LEGENDARY, TRAIT, Feature
from .prose.wording import Voice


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
    is_bare_attack: bool = False  # a doubt has cost it all that follows a hit
    limits: Data = field(default_factory=dict)  # from its title

    def note(self, reading: Reading) -> None:
        self.missing += reading.missing
        self.later += reading.later
        self.doubts += reading.doubts
        self.is_bare_attack = bool(reading.attack and reading.gave_up)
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
