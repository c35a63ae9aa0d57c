"""Spellcasting: lists of spells, and the bundled spell that each name stands for."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from ...content import bundled_definitions
from ...names import fold
from ...nodes import to_python
from ..prose.sentences import N
from ..results import Data
from .prose.french import spells_in_french
from .prose.wording import ABILITY

# They take a minute or more to cast, or change nothing that a fight here depends on.
_PEACEFUL = {
    fold(name)
    for name in [
        "alarm",
        " animal messenger",
        " animate dead",
        " arcane eye",
        " arcane lock",
        " augury",
        "\n    clairvoyance",
        " commune",
        " commune with nature",
        " comprehend languages",
        " contact other plane",
        "\n    control weather",
        " create food and water",
        " create undead",
        " creation",
        " dancing lights",
        " darkvision",
        "\n    detect evil and good",
        " detect magic",
        " detect poison and disease",
        " detect thoughts",
        " disguise self",
        "\n    divination",
        " dream",
        " druidcraft",
        " elementalism",
        " feather fall",
        " find familiar",
        " find traps",
        " geas",
        "\n    gentle repose",
        " goodberry",
        " hallucinatory terrain",
        " heroes' feast",
        " identify",
        " illusory script",
        "\n    knock",
        " legend lore",
        " light",
        " locate animals or plants",
        " locate creature",
        " locate object",
        " mage hand",
        "\n    magic mouth",
        " mending",
        " message",
        " minor illusion",
        " nondetection",
        " prayer of healing",
        "\n    prestidigitation",
        " purify food and drink",
        " raise dead",
        " reincarnate",
        " remove curse",
        " resurrection",
        "\n    scrying",
        " sending",
        " speak with animals",
        " speak with dead",
        " speak with plants",
        " thaumaturgy",
        " tongues",
        "\n    water breathing",
        " wind walk",
        " zone of truth",
    ]
}
_ALSO_CALLED = {
    "blindnessdeafness": "blindness",
    "melfsacidarrow": "acid-arrow",
    "evardsblacktentacles": "black-tentacles",
}
# A spell with a choice is bundled as one entry for each.
_CHOICES = {
    "blindness": ["deafness"],
    "command": [f"command-{word}" for word in ("approach", "drop", "flee", "grovel")],
}

_HEADING = re.compile(
    r"(?:- |• )?(?:(?P<will>cantrips(?: \(at will\))?|at[ -]will)"
    r"|(?P<uses>\d)e? ?/ ?(?:day|(?:short |long )?rest)(?P<each> each)?"
    r"|(?:\d\w\w ?- ?)?(?:level )?(?P<level>[1-9])(?:\w\w[ -]level)? \("
    r"(?P<slots>\d{1,2}) [^()]{0,20}slots?\)):"
)


class Listed(NamedTuple):
    name: str
    level: int  # that it is cast at, if the list says
    payment: Data  # empty for a slot


class SpellList(NamedTuple):
    spells: list[Listed]
    slots: dict[int, int]
    pools: dict[str, int]


@cache
def _bundled() -> dict[str, Data]:
    nodes = bundled_definitions("srd52", "spells") | bundled_definitions("srd52", "powers")
    tables = {key: to_python(node) for key, node in nodes.items()}
    whole = {key: tables.get(each.get("from"), {}) | each for key, each in tables.items()}
    return {key: each | {"from": key} for key, each in whole.items() if "level" in each}


def spell_key(name: str) -> str:
    folded = fold(name)
    return fold(_ALSO_CALLED.get(folded) or spells_in_french().get(folded) or folded)


def bundled_spell(name: str) -> Data | None:
    """Its whole definition, which must not be changed."""
    wanted = spell_key(name)
    return next((spell for key, spell in _bundled().items() if fold(key) == wanted), None)


def ways_to_cast(spell: Data) -> list[Data]:
    return [spell, *(_bundled()[key] for key in _CHOICES.get(spell["from"], ()))]


def is_peaceful(name: str) -> bool:
    return spell_key(name) in _PEACEFUL


def spell_entry(spell: Data, level: int, payment: Data) -> Data:
    entry = {"from": spell["from"]} | payment
    if level > spell["level"] and payment:
        entry["tags"] = dict.fromkeys(spell.get("tags", ()), True) | {"cast_at": level}
    if not spell["level"] or "uses" in entry or "pool" in entry:
        entry.pop("slotted", None)
    return entry


def casting_numbers(text: str) -> Data:
    """What a `spellcasting` holds, as far as the text gives it."""
    patterns = {
        "ability": rf"ability is ({ABILITY})|using ({ABILITY}) as",
        "level": r"(\d\d?)\w\w-level spellcaster|level (\d\d?) spellcaster",
        "dc": rf"spell save dc ({N})",
        "to_hit": rf"([+-]{N}) to hit with spell",
    }
    numbers: Data = {}
    for key, pattern in patterns.items():
        if found := re.search(pattern, text):
            value = found[found.lastindex or 1]
            numbers[key] = value[:3] if key == "ability" else int(value)
    return numbers


def split_off_list(text: str) -> tuple[str, str]:
    found = _HEADING.search(text)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def read_list(text: str) -> SpellList:
    opening, text = split_off_list(text)
    listed = SpellList([], {}, {})
    if at_will := re.search(r"can (?:innately )?cast ([\w, ']{1,120}) at will", opening):
        names = re.split(r",? and |, ", at_will[1])
        listed.spells.extend(Listed(name, 0, {"slotted": False}) for name in names)
    headings = list(_HEADING.finditer(text))
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        body = re.split(r"@|\. ", text[heading.end() : following.start() if following else None])[0]
        items = re.findall(r"([^,()]{2,60})(\([^()]*\))?", body)
        payment: Data = {"slotted": False}
        if heading["slots"]:
            listed.slots[int(heading["level"])], payment = int(heading["slots"]), {}
        elif heading["uses"] and (heading["each"] or len(items) == 1):
            payment = {"uses": int(heading["uses"])}
        elif heading["uses"]:
            payment = {"pool": f"spells {heading['uses']} a day"}
            listed.pools[payment["pool"]] = int(heading["uses"])
        for name, note in items:
            level = re.search(r"level (\d)|(\d)\w\w[ -]level", note)
            aim = {"target": "self"} if "self only" in note else {}
            if name := name.strip(" .-•_"):
                upcast = int(level[1] or level[2]) if level else 0
                listed.spells.append(Listed(name, upcast, payment | aim))
    return listed
