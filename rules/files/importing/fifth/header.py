"""The labelled lines and the table of scores at the top of a printed stat block."""

from __future__ import annotations

import re

from ...d20.vocabulary import ABILITY_NAMES
from ...names import fold
from ...srd52.vocabulary import SKILL_NAMES
from ..prose.sentences import mean
from ..results import Gap
from ..wrapping import is_cut, unwrapped
from .block import ABILITIES, StatBlock

SKILLS = {
    name.replace("_", " "): names.split(", ")[0]
    for names in SKILL_NAMES
    for name in names.split(", ")
}
_ABILITY = {name: names.split(", ")[1] for names in ABILITY_NAMES for name in names.split(", ")}
# Each field's labels, in English and in French.
_LABELS = {
    "ac": (r"armou?r class|ac", r"classe d'armure|ca"),
    "hp": (r"hit points|hp", r"points de vie|pv"),
    "speed": (r"speed", r"vitesse"),
    "initiative": (r"initiative", r"initiative"),
    "saves": (r"saving throws|saves", r"jets? de sauvegardes?|sauvegardes|jds"),
    "skills": (r"skills", r"comp[ée]tences?"),
    "resistances": (
        r"(?:damage )?resistances?",
        r"r[ée]sistances?(?: (?:aux|contre les) d[ée]g[âa]ts)?",
    ),
    "vulnerabilities": (
        r"(?:damage )?vulnerabilit(?:y|ies)",
        r"vuln[ée]rabilit[ée]s?(?: aux d[ée]g[âa]ts)?",
    ),
    "immunities": (
        r"(?:damage |condition )?immunit(?:y|ies)",
        r"immunit[ée]s?(?: (?:aux|contre les|contre l') ?(?:d[ée]g[âa]ts|[ée]tats?|conditions))?",
    ),
    "senses": (r"senses", r"sens"),
    "ignored": (r"languages?|gear|habitat|treasure|source", r"langues?|[ée]quipement"),
    "challenge": (r"challenge(?: rating)?|cr", r"facteur de puissance|puissance|dangerosit[ée]|fp"),
    "proficiency": (r"proficiency bonus|pb", r"bonus de ma[îi]trise|bm"),
}
_LABEL = re.compile(
    "(?:"
    + "|".join(f"(?P<{key}>{'|'.join(labels)})" for key, labels in _LABELS.items())
    + r")(?![\w'])[ :.|]*",
    re.IGNORECASE,
)
_INLINE = re.compile(
    r"(?<=[\d).,;|] )(?=(?:initiative|hit points|hp|points de vie|pv|speed|vitesse"
    r"|proficiency bonus|bonus de ma[îi]trise)\b)",
    re.IGNORECASE,
)
_TOKEN = re.compile(r"\([^()]*\)|[+-]?\d{1,3}\b|[^\W\d]+")
_DEFENCES = ("resistances", "vulnerabilities", "immunities")
_TABLE_WORDS = {"mod", "save", "stat", "score", "ability", "js", "jds", "sauv", "modifier"}


def label_of(text: str) -> tuple[str, str] | None:
    """The field that a line opens, and its value."""
    found = _LABEL.match(text.lstrip("| "))
    return (found.lastgroup or "", found.string[found.end() :]) if found else None


def is_french_label(text: str) -> bool:
    return re.match(rf"(?i)\W*(?:{_LABELS['ac'][1]}|{_LABELS['hp'][1]})\b", text) is not None


def _tokens(text: str) -> list[str]:
    text = re.sub(r"\b([sdciw]) (tr|ex|on|nt|is|ha)\b", r"\1\2", text.lower())  # small capitals
    return _TOKEN.findall(re.sub(r"(?<=[+-]) ", "", text))


def is_of_scores(text: str) -> bool:
    words = [token for token in _tokens(text) if token.isalpha()]
    return all(word in _ABILITY or word in _TABLE_WORDS for word in words)


def read_header(block: StatBlock, lines: list[str]) -> None:
    fields: dict[str, str] = {}
    table, key = list[str](), ""
    for text in [part for line in lines for part in _INLINE.split(line)]:
        if key and is_cut(fields[key], text):
            fields[key] = unwrapped(fields[key], text)
        elif labelled := label_of(text):
            key = labelled[0]
            fields[key] = f"{fields[key]}; {labelled[1]}" if key in fields else labelled[1]
        elif is_of_scores(text) and not _awaits(key, fields.get(key, ""), text, table):
            table += _tokens(text)
            key = ""
        elif key and not (key in _DEFENCES and re.search(r"\d", text)):
            fields[key] = f"{fields[key]} {text}".strip()
        else:
            block.warnings.append(f"this line was not understood: {text[:80]}")
    _read_scores(block, table)
    for name in ("ac", "hp", "initiative", "proficiency"):
        found = re.match(r"([+-]?) ?(\d{1,3}(?:[, ]\d{3})\b|\d{1,6})", fields.get(name, ""))
        setattr(block, name, found and int(found[1] + re.sub(r"\D", "", found[2])))
    _read_hit_dice(block, fields.get("hp", ""))
    block.armour = fields.get("ac", "")
    if re.search(r"^\d+\b.*[(,;] ?(?:or |ou )?\d\d\b", block.armour):
        block.gaps.append(Gap("Other armour class", block.armour, "all but the first"))
    for name in ("speed", *_DEFENCES, "senses"):
        setattr(block, name, fields.get(name, "").strip(" |"))
    block.challenge = re.split(r"[ (]", fields.get("challenge", ""))[0]
    block.saves |= _bonuses(block, fields.get("saves", ""), _ABILITY)
    block.skills = _bonuses(block, fields.get("skills", ""), SKILLS)


def _read_hit_dice(block: StatBlock, text: str) -> None:
    """Where the dice come first, or alone."""
    found = re.match(r"(\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4})?)(?: ?[(=] ?(\d{1,6})\b)?", text.lower())
    if found and found[2]:
        block.hp = int(found[2])
    elif found:
        block.hp = int(mean(found[1].replace(" ", "")))
        block.warnings.append(f"its hit points are the average of {found[1]}")


def _awaits(key: str, value: str, text: str, table: list[str]) -> bool:
    """Whether a line of numbers is the wrapped end of a field, rather than part of the table."""
    if not key or not value:
        return bool(key)
    if sum(map(str.isdigit, table)) >= len(ABILITIES):
        return True
    tokens = _tokens(text)
    is_row = any(map(str.isalpha, tokens)) or sum(map(str.isdigit, tokens)) >= len(ABILITIES)
    return key == "saves" or not (table or is_row)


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


def _bonuses(block: StatBlock, text: str, known: dict[str, str]) -> dict[str, int]:
    names = {fold(name): key for name, key in known.items()}
    bonuses = {}
    for name, sign, number in re.findall(r"([^\W\d][^\d+,;()-]{1,30})([+-]) ?(\d{1,2})", text):
        if fold(name) in names:
            bonuses[names[fold(name)]] = int(sign + number)
        else:
            block.warnings.append(f"{name.strip()} is no save and no skill, and is left out")
    return bonuses
