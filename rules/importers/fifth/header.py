"""The labelled lines and the table of scores at the top of a printed stat block."""

from __future__ import annotations

import re
from functools import lru_cache

from ...d20.files.vocabulary import ABILITY_NAMES
from ...language import Message
from ...loading.data.names import fold
from ...loading.data.values import DICE
from ...srd52.files.vocabulary import SKILL_NAMES
from ..prose.sentences import MAX_PROSE, mean
from ..results import Gap
from ..wrapping import is_cut, unwrapped
from .block import ABILITIES, StatBlock
from .numbers import read_armour
from .prose.french import header_in_english
from .prose.wording import CONDITION, TYPE
from .remainders import NOT_UNDERSTOOD, Remainder, meant

SKILLS = {
    name.replace("_", " "): names.split(", ")[0]
    for names in SKILL_NAMES
    for name in names.split(", ")
} | {"perspicacité": "insight", "supercherie": "deception", "duperie": "deception"}
_ABILITY = {name: names.split(", ")[1] for names in ABILITY_NAMES for name in names.split(", ")}
# Each field's labels, in English and in French.
_LABELS = {
    "ac": ("armor class, armour class, ac", "classe d'armure, ca"),
    "hp": ("hit points, hp", "points de vie, pv"),
    "speed": ("speed", "vitesse"),
    "initiative": ("initiative", "init"),
    "saves": ("saving throws, saves", "jets de sauvegarde, sauvegardes, jds"),
    "skills": ("skills", "compétences"),
    "resistances": (
        "resistances, damage resistances",
        "résistances aux dégâts, résistances contre les dégâts",
    ),
    "vulnerabilities": (
        "vulnerabilities, vulnerability, damage vulnerabilities, damage vulnerability",
        "vulnérabilités, vulnérabilités aux dégâts, vulnérabilités contre les dégâts",
    ),
    "immunities": (
        (
            "immunities, immunity, damage immunities, damage immunity, condition immunities, "
            "condition immunity"
        ),
        (
            "immunités, immunités aux dégâts, immunités contre les dégâts, immunités aux états, "
            "immunités contre les états, immunités contre l'état, immunités à l'état, "
            "immunités aux conditions, immunités à l'état spécial, immunités aux états spéciaux"
        ),
    ),
    "senses": ("senses", "sens"),
    "languages": ("languages", "langues"),
    "ignored": ("gear, habitat, treasure, source, environment", "équipement, terrain, alias"),
    "challenge": (
        "challenge, challenge rating, cr",
        "facteur de puissance, puissance, dangerosité, fp",
    ),
    "proficiency": ("proficiency bonus, pb", "bonus de maîtrise, bm"),
}


def _stem(words: str) -> str:
    return "".join(fold(word).removesuffix("s") for word in words.split())


_ALL = [(label, key) for key, both in _LABELS.items() for label in ", ".join(both).split(", ")]
_FIELDS = {_stem(label): key for label, key in _ALL}
_OPENING = re.compile(r"[^\W\d]+(?:'[^\W\d]+)?(?: [^\W\d]+(?:'[^\W\d]+)?){0,3}")
_INLINE = re.compile(
    r"(?<=[\d).,;|] )(?=(?:initiative|hit points|hp|points de vie|pv|speed|vitesse"
    r"|proficiency bonus|bonus de ma[îi]trise)\b)",
    re.IGNORECASE,
)
_TOKEN = re.compile(r"\( ?[+-]?\d{1,2} ?\)|[+-]?\d{1,3}\b|[^\W\d]+")
_DEFENCES = ("resistances", "vulnerabilities", "immunities")
_TABLE_WORDS = {"mod", "save", "stat", "score", "ability", "js", "jds", "sauv", "modifier"}
_BONUSES = {fold(name) for name in (*_ABILITY, *SKILLS)}
_BONUS = (
    r"\b([^\W\d][^\d+,;()-]{1,30})([+-]) ?(\d{1,2})\b(?! ?(?:while|when|if|against|in|contre)\b)"
)
_NAMES = {"hp": "Hit points"}
_XP = r"\b(?:xp|px):? ?\d[\d ,.]*|\d[\d ,.]{0,12}(?:xp|px)\b"
# The words with which a wrapped field may go on.
_FIELD_WORDS = re.compile(
    rf"(?:{TYPE}|{CONDITION}|exhaustion|and|from|non-?magical|attacks|weapons|that|made|with|not"
    r"|aren't|silvered|adamantine|passive|perception|\w+sight|darkvision|tremorsense|fly|swim|climb"
    r"|burrow|hover|ft|xp|px|pb|bm|handling|of|hand)\b"
)
_TONGUES = re.compile(
    r"(?:[\W\d]|\b(?:abyssal|aquan|auran|celestial|common|deep|speech|draconic|druidic|dwarvish"
    r"|elvish|giant|gnomish|goblin|halfling|ignan|infernal|orc|primordial|sylvan|terran|cant|all"
    r"|undercommon|thieves|telepathy|ft|understands?|but|can't|doesn't|speak|and|or|plus|one|two"
    r"|three|other|any|the|languages?|it|its|knew|in|life|of|creator|them|commun|draconique|elfique"
    r"|nain|géant|gobelin|profond|sylvestre|télépathie|m|comprend|mais|ne|peut|parler?|pas|et|le"
    r"|les|la|langues?)\b)*"
)


@lru_cache(maxsize=4096)
def _label(opening: str, may_be_misspelt: bool) -> tuple[str, int]:
    """The field, and the length of its label. The longest label counts."""
    words = opening.split()
    for count in range(len(words), 0, -1):
        label = " ".join(words[:count])
        stem = _stem(label)
        if key := _FIELDS.get(stem):
            return key if label.lower() != "save" else "", len(label)  # a column of the scores
        # A label and the first word of its value may look like a longer label, misspelt.
        if may_be_misspelt and _stem(" ".join(words[: count - 1])) not in _FIELDS:
            as_long = {fold(each): key for each, key in _ALL if each.count(" ") == count - 1}
            key = meant(fold(label), as_long)
            if key and key != "ignored" and "invuln" not in stem:
                return key, len(label)
    return "", 0


def label_of(text: str, may_be_misspelt: bool = False) -> tuple[str, str] | None:
    """The field that a line opens, and its value."""
    text = text.lstrip("| ")
    opening = _OPENING.match(text[:60])
    key, length = _label(opening[0], may_be_misspelt) if opening else ("", 0)
    return (key, text[length:].lstrip(" :.|")) if key else None


def is_french_label(text: str) -> bool:
    return re.match(r"(?i)\W*(?:classe d.armure|ca|points de vie|pv|vitesse)\b", text) is not None


def _tokens(text: str) -> list[str]:
    text = re.sub(r"\b([sdciw]) (tr|ex|on|nt|is|ha)\b", r"\1\2", text.lower())  # small capitals
    return _TOKEN.findall(re.sub(r"(?<=[+-]) ", "", text))


def is_of_scores(text: str) -> bool:
    """One name among several may be misspelt."""
    words = [token for token in _tokens(text) if token.isalpha() and token not in _TABLE_WORDS]
    odd = [word for word in words if word not in _ABILITY]
    return not odd or (len(odd) == 1 and len(odd[0]) <= 4 and len(words) in (3, 6))


def read_header(block: StatBlock, lines: list[str]) -> None:
    """Each line goes to one field, to the table of scores, or to the list of what is left out."""
    fields: dict[str, str] = {}
    table: list[str] = []
    key, scores = "", 0
    for text in [part for line in lines for part in _INLINE.split(line)]:
        if key and is_cut(fields[key], text):
            fields[key] = unwrapped(fields[key], text)
        elif labelled := label_of(text, may_be_misspelt=True):
            key = labelled[0]
            fields[key] = f"{fields[key]}; {labelled[1]}" if key in fields else labelled[1]
        elif is_of_scores(text) and not _awaits(key, fields.get(key, ""), text, scores):
            table.append(text)
            key, scores = "", scores + sum(map(str.isdigit, _tokens(text)))
        elif key and _goes_on(key, fields[key], text):
            fields[key] = f"{fields[key]} {text}".strip()
        else:
            block.gaps.append(Gap(NOT_UNDERSTOOD, text))
    if scores > len(ABILITIES) and len(table) < len(ABILITIES):  # a page's number
        block.gaps += [Gap(NOT_UNDERSTOOD, text) for text in table if text.isdigit()]
        table = [text for text in table if not text.isdigit()]
    _read_scores(block, [token for text in table for token in _tokens(text)])
    for name in ("speed", *_DEFENCES, "senses"):
        setattr(block, name, fields.get(name, "").strip(" |"))
    read_armour(block, fields.get("ac", "").strip(" |"))
    for name, read in _READERS.items():
        field = Remainder(fields.get(name, "").lower())
        read(block, field)
        block.gaps += field.gaps(_NAMES.get(name, name.capitalize()), fields.get(name, ""))


def _goes_on(key: str, value: str, text: str) -> bool:
    """Whether a line is the wrapped end of the field above it."""
    if not value:
        return True
    if len(value) > MAX_PROSE or key == "ignored" or (key in _DEFENCES and re.search(r"\d", text)):
        return False
    if key == "languages":
        return _TONGUES.fullmatch(text.lower()) is not None
    opening = re.split(r"[ ,;]", text)[0]
    is_known = _FIELD_WORDS.match(header_in_english(text.lower())) or fold(opening) in _BONUSES
    return bool(is_known) or not text[0].isupper() or value.count("(") > value.count(")")


def _read_hit_points(block: StatBlock, field: Remainder) -> None:
    """The dice may come first, or alone."""
    if found := field.take(rf"^({DICE})(?: ?[(=] ?(\d{{1,6}})\b)?", 1):
        dice, total = found[0].groups()
        block.hp = int(total or mean(dice.replace(" ", "")))
        block.warnings += (
            [] if total else [Message("its hit points are the average of {dice}", dice=dice)]
        )
    elif found := field.take(r"^(?:\d{1,3}[, ]\d{3}\b|\d{1,6})", 1):
        block.hp = int(re.sub(r"\D", "", found[0][0]))
        field.take(DICE, 1)


def _signed(field: Remainder, before: str = "^", after: str = "") -> int | None:
    found = field.take(rf"{before}([+-]?) ?(\d{{1,2}})\b{after}", 1)
    return int(found[0][1] + found[0][2]) if found else None


def _read_initiative(block: StatBlock, field: Remainder) -> None:
    block.initiative = _signed(field, after=r"(?: \(\d+\))?")


def _read_proficiency(block: StatBlock, field: Remainder) -> None:
    block.proficiency = _signed(field) or block.proficiency


def _read_challenge(block: StatBlock, field: Remainder) -> None:
    found = field.take(r"^\d{1,2}(?:[/.⁄]\d{1,3})?", 1)
    block.challenge = found[0][0].replace("⁄", "/") if found else ""
    block.proficiency = _signed(field, r"\b(?:pb|bm):? ?")
    field.take(rf"(?:\d+ (?:or|ou) )?(?:{_XP})|(?:or|ou) \d[\d ,]*|in lair|dans son antre")


def _bonuses(field: Remainder, known: dict[str, str]) -> dict[str, int]:
    """One with a proviso after it is left out."""
    names = {fold(name): key for name, key in known.items()}
    bonuses: dict[str, int] = {}

    def is_new(found: re.Match[str]) -> bool:
        key = meant(fold(found[1]), names)
        if key is None or key in bonuses:
            return False
        bonuses[key] = int(found[2] + found[3])
        return True

    field.take(_BONUS, wanted=is_new)
    return bonuses


def _read_saves(block: StatBlock, field: Remainder) -> None:
    block.saves |= _bonuses(field, _ABILITY)


def _read_skills(block: StatBlock, field: Remainder) -> None:
    block.skills = _bonuses(field, SKILLS)


_READERS = {
    "hp": _read_hit_points,
    "initiative": _read_initiative,
    "challenge": _read_challenge,
    "proficiency": _read_proficiency,
    "saves": _read_saves,
    "skills": _read_skills,
}


def _awaits(key: str, value: str, text: str, scores: int) -> bool:
    """Whether a line of numbers is the wrapped end of a field, rather than part of the table."""
    if not key or not value:
        return bool(key)
    if scores >= len(ABILITIES):
        return True
    tokens = _tokens(text)
    is_row = any(map(str.isalpha, tokens)) or sum(map(str.isdigit, tokens)) >= len(ABILITIES)
    return key == "saves" or not (scores or is_row)


def _read_scores(block: StatBlock, tokens: list[str]) -> None:
    """Each score may be followed by its modifier, and in 2024 by its save."""
    order = list(dict.fromkeys(_ABILITY[token] for token in tokens if token in _ABILITY))
    rows: list[list[int]] = []
    for token in tokens:
        if (token.isdigit() and token != "0") or (token == "0" and not rows):
            rows.append([int(token)])
        elif rows and token[-1].isdigit():
            rows[-1].append(int(token))
    if len(rows) > len(ABILITIES):  # a save has lost its sign
        numbers = [number for row in rows for number in row]
        rows = [numbers[at : at + 3] for at in range(0, 18, 3)] if len(numbers) == 18 else rows
    if len(rows) != len(ABILITIES):
        block.scores = [row[0] for row in rows]
        return
    table = dict(zip(order if len(order) == len(rows) else ABILITIES, rows, strict=True))
    block.scores = [table[key][0] for key in ABILITIES]
    block.saves = {key: row[2] for key, row in table.items() if len(row) == 3}
