"""Sentences brought to one spelling that the clauses can match.

That spelling is lower case. The creature itself is `@`, distances are `30 ft`, a saving throw is a
`save`, hit points are `hp`, and `13 (2d6 + 6)` is `2d6+6`.
"""

import re
from collections import Counter

from ....language import Message
from ...prose.sentences import (
    AMOUNT,
    MAX_PROSE,
    MAX_SENTENCE,
    N,
    Sentence,
    mean,
    plain,
    sentences_of,
)
from ..block import StatBlock
from .french import to_english, unglued, with_spells_named
from .shorthand import SHORTHAND

SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
SIZE = rf"(?:{'|'.join(SIZES)})"
ABILITY = r"(?:strength|dexterity|constitution|intelligence|wisdom|charisma)"
TYPE = (
    r"(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant"
    r"|slashing|thunder)"
)
CONDITION = (
    r"(?:blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paralyzed|petrified"
    r"|poisoned|prone|restrained|stunned|unconscious)"
)
KIND = (
    r"(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid"
    r"|monstrosity|ooze|plant|undead|demon|elf)"
)
PART = rf"{AMOUNT} {TYPE} damage"
DAMAGE = rf"{PART}(?:,? (?:plus|and) {PART}){{0,4}}"
TARGET = (
    rf"(?:(?:the|that|an?|each) (?:(?:{CONDITION}|cursed|affected) )?"
    r"(?:target creature|target|creature|victim)|it)"
)
TARGETS = rf"(?:{TARGET}'s|its|their)"
SELF = r"(?:@|it|itself)"
RUN_UP = (
    rf"(?:@|it) move[sd] (?:at least )?(?P<run>{N})\+? ft(?: or more)? (?:straight )?toward "
    r"(?:it|the target)(?: in a straight line)? (?:immediately )?before (?:the|this) (?:hit|attack)"
)

_STRAY_STOP = re.compile(r"(?<=hit)\.(?= point)|(?<=\bvs)\.|(?<=[Aa]ttack)\.(?=[*_]{0,3} [+-]\d)")
_AVERAGE = re.compile(rf"\b({N}) ?\( ?({AMOUNT}) ?\)")
_SUBJECT = re.compile(
    r"(?:^|(?<=[.,] )|(?<=, and ))the ((?:[\w'-]{1,30} ){1,3}?)(?:makes|casts|exhales|can use|uses"
    r"|teleports|moves up"
    r"|beats|breathes|spits|can take|regains|has advantage on saving)\b"
)
_FRENCH_SUBJECT = re.compile(
    r"(?:le |la |l'|une? )((?:[\w-]{1,30} ){1,3}?)"
    r"(?:effectue|peut utiliser|ajoute|se téléporte|(?:fait|porte) \w+ attaques?)\b"
)
_OTHERS = re.compile(
    r"\b(?:target|creature|area|attacker|victim|weapon|spell|effect|attack|save|it|and|or"
    r"|of|to|can|cible|créature)\b"
)
_ANOTHER = re.compile(
    rf"\b(?:target|creature|attacker|victim|enem|foe|opponent|all[iy]|hit:|to hit|attack roll"
    rf"|{KIND})"
)
_SUFFERS = re.compile(r"(?:^|(?<=, ))it(?= (?:then |also )?(?:takes \d|must |is |falls |becomes ))")
_RESPELLINGS = [
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"(?<=\d) ?([+-]) ?(?=\d)", r"\1"),
        (r"(?<=\d)- (?=foot|ft)|(?<=reach|range)(?=\d)", " "),
        (r"(?<=[ :])([+-]) (?=\d)", r"\1"),
        (r"(?<=\d[05])'(?!s)|(?<=\b5)'(?!s)", " ft"),
        (r"(?<=\d)[ -]?(?:feet|foot|ft\b\.?)[ -]?(?=long|wide|radius|high|tall)", " ft "),
        (r"(?<=[\d+])[ -]?(?:feet|foot|ft)\b\.?", " ft"),
        (r"^in addition, ", ""),
        (r" ?(?:—|--) ?", ", "),
        (r" ?, ?(?:, ?)?", ", "),
        (r" :", ":"),
        (r"(?<!to )\bhit (?=\d)", "hit: "),
        (rf"(?<=[a-z:] )\(({AMOUNT})\)(?= {TYPE} damage)", r"\1"),
        (r"^(?=[+-]\d+ to hit, range)", "ranged attack: "),
        (r"^(?=[+-]\d+ to hit\b)", "melee attack: "),
        (r"(?<=\d\)) magical(?= \w+ damage)", ""),
        (r"saving (?:throw|roll)", "save"),
        (r"\bdc:? ?(?=\d)", "dc "),
        *(
            (rf"\b{each[:3]}(?= save| check| \(| half| negates)", each)
            for each in ABILITY[3:-1].split("|")
        ),
        (rf"\b({ABILITY}) save(?: \((dc \d+)\)|,? (dc \d+))", r"\2\3 \1 save"),
        (rf"\b({ABILITY}) (dc \d+) save", r"\2 \1 save"),
        (r"\b(?:has|have|needs?) to (?=make|succeed)", "must "),
        (r"\b(?:make a successful|succeed (?:at|in) an?|pass an?) dc", "succeed on a dc"),
        (r"\bdmg\b", "damage"),
        (rf"\bpoints of (?={TYPE} damage)", ""),
        (r"(?<=@)s(?= choice| next turn| turns?\b)", "'s"),
        (r"\bthe (target|creature)s(?= hp| speed| next turn)", r"the \1's"),
        (r"\btowards\b", "toward"),
        (r"\bdoes not\b", "doesn't"),
        (r"\bis not\b", "isn't"),
        (r"\bon a fail\b", "on a failure"),
        (r"^if target\b", "if the target"),
        (r"\bhit[a-z]{2,6}(?= burning)", ""),
        (r"hit points?", "hp"),
        (r"\barmou?r class", "ac"),
        (r"\bcannot\b|\bcan not\b", "can't"),
        (r"paralysed", "paralyzed"),
        (r"\bmagically |,? against this magic", ""),
        (r"\b(?:she|he|him)\b|\bher\b(?=$|,| must| and)", "it"),
        (r"\b(?:her|his)\b", "its"),
        (r"\b(?:her|him)self\b", "itself"),
        (r"(?<=\w) {2,}", " "),
        (r" ?\(as if concentrating on a spell\)", ""),
        (
            rf"((?:\dd\d\d?(?:[+-]\d+)?\)?|\d\)) {TYPE})(?=$| \+| plus | and | if | or \d| \()",
            r"\1 damage",
        ),
        *SHORTHAND,
    )
]


def damage_of(text: str) -> str:
    """Every part named in the text, as a file writes them."""
    return " + ".join(map(" ".join, re.findall(rf"({AMOUNT}) ({TYPE})\b", text)))


class Voice:
    """How one stat block speaks of its creature."""

    def __init__(self, block: StatBlock) -> None:
        self._french = block.french
        self.warnings = block.warnings
        names = sorted(_self_names(block), key=lambda name: (-len(name), name))
        article = r"(?:l[ea] |l'|du |au )" if block.french else "(?:the|this) "
        either = "|".join(map(re.escape, names))
        first = re.sub(r"^(?:the |l[ea] |l')", "", plain(block.name).lower()).split(",")[0]
        proper = re.escape(first.split(" ")[0] or "@")
        self._self = re.compile(
            rf"\b{article}(?:{either})(?:\b(?! damage)|(?=s (?:choice|next turn|turns?)\b))"
            rf"|^(?:{either}|{proper})(?= (?:makes|can|casts"
            rf"|is|has|uses|regains|exhales|attacks)\b)|(?<=^if )(?:{proper})(?= fails| takes)"
            rf"|(?:(?<= and )|(?<=, )|^)(?:{either})(?= (?:can't|doesn't|isn't|has \w+ \w+s) )"
            rf"|(?<=grappled by )(?:{either})$"
            rf"|^an? (?:{either})(?= can | has | deals )"
            + (_french_self(either, proper) if block.french else "")
        )

    def spelt(self, printed: str, longest: int = MAX_SENTENCE) -> str:
        text = plain(printed).lower()[:longest]
        text = with_spells_named(unglued(text)) if self._french else text
        text = self._self.sub(lambda found: _self_sign(found[0]), text)
        if self._french:
            text = to_english(text)
        for pattern, spelling in _RESPELLINGS:
            text = pattern.sub(spelling, text)
        return _AVERAGE.sub(self._dice, text).strip(" .,")

    def spelt_whole(self, prose: str) -> str:
        """However long its sentences, as in a list of spells."""
        parts = plain(prose).split(". ") if self._french else [prose]  # its phrases open sentences
        return ". ".join(self.spelt(each, MAX_PROSE) for each in parts)

    def sentences(self, prose: str) -> list[Sentence]:
        """Until another creature is spoken of, the "it" that suffers is the creature itself."""
        sentences = sentences_of(_STRAY_STOP.sub("", prose), self.spelt)
        for place, (printed, text) in enumerate(sentences):
            other = _ANOTHER.search(text)
            at = other.start() if other else len(text)
            sentences[place] = Sentence(printed, _SUFFERS.sub("@", text[:at]) + text[at:])
            if other:
                break
        return sentences

    def _dice(self, found: re.Match[str]) -> str:
        warning = Message(
            "{found}: the dice do not give that average; the dice are used", found=found[0]
        )
        if abs(int(found[1]) - mean(found[2])) > 1 and warning not in self.warnings:
            self.warnings.append(warning)
        return found[2]


def _french_self(names: str, proper: str) -> str:
    """Some books write "un troll attaque" for "le troll attaque". A target may be "un géant"."""
    verb = (
        r"(?= (?:ne |se )?(?:peut|fait|porte|effectue|utilise|crache|souffle|récupère|lance|vise"
        r"|cible|émet|déplace|est avantagée?)\b)"
    )
    return (
        rf"|^(?:une?|ce|cette) (?:{names})(?:{verb}|(?= est une? lanceu))"
        rf"|(?:(?<=^)|(?<=, )|(?<= et )){proper}{verb}"
        rf"|(?:(?<=incantation )|(?<=innée )|(?<=tour )|(?<=tours )|(?<=autour )|(?<=arme ))"
        rf"(?:d'une? (?:{names})|(?:de |d'){proper})\b"
    )


def _self_sign(words: str) -> str:
    words = re.sub(r"^(?:de |d')", "du ", words)
    return "de @" if words.startswith("du ") else "à @" if words.startswith("au ") else "@"


def _self_names(block: StatBlock) -> set[str]:
    """The end of its name, its type, and whatever its prose makes the subject."""
    prose = ". ".join(plain(feature.text) for feature in block.features).lower()
    words = re.findall(r"[\w'-]+", re.split(r"[,(]", plain(block.name).lower())[0])[:8]
    names = {" ".join(words[at:]) for at in range(len(words))}
    names |= {part for word in words[-1:] for part in word.split("-")}
    # "The horse" is a warhorse.
    said = set(re.findall(r"\bthe ([a-z]{4,20}) (?:moved|has|makes|can|is)\b", prose))
    names |= {each for each in said for word in words[-1:] if word.endswith(each)}
    # "The goblin" is a goblin warrior, but "the chain" is not a chain devil.
    if block.french or not any(f"the {name}" in prose for name in names):
        names |= {" ".join(words[:at]) for at in range(len(words))} | set(words)
    names |= {
        word
        for word in words
        if re.search(rf"\bof the {re.escape(word)} (?:takes|must|makes)", prose)
    }
    names |= set(re.findall(r"(?<=, )[\w -]+", plain(block.name).lower())[:1])  # "Bear, Brown"
    names |= set(re.findall(rf"\b(?:{KIND}|swarm|devil)\b", block.kind.lower())) | {"monster"}
    subjects = Counter(subject.strip() for subject in _SUBJECT.findall(prose))
    if block.french:
        found = (_FRENCH_SUBJECT.match(each.text.lower()) for each in block.features)
        subjects.update(each[1].strip() for each in found if each)
    names |= {each for each, _ in subjects.most_common(6) if not _OTHERS.search(each)}
    return {name for name in names if name and not _OTHERS.fullmatch(name.split()[-1])}
