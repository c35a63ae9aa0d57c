"""Spellcasting: lists of spells, and the bundled spell that each name stands for."""

import re
from functools import cache
from typing import NamedTuple

from ...loading.content import bundled_definitions
from ...loading.data.names import fold
from ...loading.data.nodes import to_python
from ...srd52.files.characters.spellbook import outside_combat, variants
from ..prose.sentences import N
from ..results import Data
from .prose.french import spells_in_french
from .prose.wording import ABILITY

_ALSO_CALLED = {
    "blindnessdeafness": "blindness",
    "melfsacidarrow": "acid-arrow",
    "evardsblacktentacles": "black-tentacles",
}

_HEADING = re.compile(
    r"(?:- |• )?(?:(?P<will>cantrips(?: \(at will\))?|at[ -]will)"
    r"|(?P<uses>\d)(?P<e>e)?x?(?: ?/ ?| per )(?:day|week|(?:short |long )?rest)(?P<each>,? "
    r"\(?ea(?:ch)?\)?)?"
    r"|(?:\d\w\w ?- ?)?(?:level )?(?P<level>[1-9])(?:\w\w[ -]level)? \("
    r"(?P<slots>\d{1,2}) [^()]{0,20}slots?\)):"
)


_OPENING_WORDS = set(
    """@ @'s a an the it its is has and or of to as with following one spell spells spellcasting
    spellcaster level innate innately ability can cast casts knows prepared using uses use same
    requiring requires needs no not without only any material verbal somatic component components
    save dc hit attack attacks bonus strength dexterity constitution intelligence wisdom charisma
    artificer bard cleric druid paladin ranger sorcerer warlock wizard psionic that from list
    regains expended slots when finishes short long rest for which at will le la les l' de du des d'
    un sort sorts innée innés connaît sorcier occultiste magicien clerc druide barde ensorceleur
    rôdeur int wis cha casting""".split()  # noqa: SIM905
)
AT_WILL = re.compile(r"can (?:innately )?cast ([\w, ']{1,120}) at will")
_ITEM = re.compile(r"([^,()]{2,60})(?:\(([^()]*)\))?")
_LEVEL = re.compile(
    r"(?:cast )?(?:as |at )?(?:an? )?(?:level (\d)|(\d)\w\w[ -]level)(?: version| spell| slot)?"
)
_REMARK = re.compile(r"included in (?:its )?ac|cast before combat|already cast|see (?:\w+ )?\w+|")


class Listed(NamedTuple):
    name: str
    level: int  # that it is cast at, if the list says
    payment: Data  # empty for a slot


class SpellList(NamedTuple):
    spells: list[Listed]
    slots: dict[int, int]
    pools: dict[str, int]
    unread: list[str]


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
    return [
        spell,
        *(_bundled()[key] for key in variants(spell["from"])[1:] if _is_a_choice(key, spell)),
    ]


def _is_a_choice(key: str, spell: Data) -> bool:
    """As opposed to a form that takes a higher slot."""
    return key in _bundled() and _bundled()[key]["level"] == spell["level"]


def is_peaceful(name: str) -> bool:
    return spell_key(name) in map(fold, outside_combat())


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
        "ability": rf"ability is ({ABILITY})|using ({ABILITY})\b|\b(int|wis|cha)\w* \(dc",
        "level": r"(\d\d?)\w\w-level spellcaster|level (\d\d?) spellcaster",
        "dc": rf"(?:spell save dc|(?:save |casting |\()dc(?= {N}[,;)])) ({N})",
        "to_hit": rf"([+-]{N}) to hit(?: with spell|\))|spell attack(?: bonus)?:? ([+-]{N})",
    }
    numbers: Data = {}
    for key, pattern in patterns.items():
        if found := re.search(pattern, text):
            value = found[found.lastindex or 1]
            numbers[key] = value[:3] if key == "ability" else int(value)
    return numbers


def is_usual_opening(text: str, own_words: set[str]) -> bool:
    """Whether a sentence above a list says only what such sentences do."""
    return all(
        word in _OPENING_WORDS or word in own_words or word[0].isdigit()
        for word in re.findall(r"[\w@']+", text)
    )


def split_off_list(text: str) -> tuple[str, str]:
    found = _HEADING.search(text)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def read_list(text: str) -> SpellList:
    opening, text = split_off_list(text)
    listed = SpellList([], {}, {}, [])
    if at_will := AT_WILL.search(opening):
        names = re.split(r",? and |, ", at_will[1])
        listed.spells.extend(Listed(name, 0, {"slotted": False}) for name in names)
    headings = list(_HEADING.finditer(text))
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        body = text[heading.end() : following.start() if following else None]
        # A colon ends a heading that is not understood, and what follows it is not paid for here.
        end = re.search(r"@(?![^()]{0,200}\))|\. |(?:\d[^,:]{0,40}|\b\w{1,30}):", body)
        if end and body[end.start() :].strip(" ."):
            listed.unread.append(body[end.start() :].strip(" ."))
        items = _ITEM.findall(body[: end.start()] if end else body)
        payment: Data = {"slotted": False}
        if heading["slots"]:
            listed.slots[int(heading["level"])], payment = int(heading["slots"]), {}
        elif heading["uses"] and (heading["each"] or heading["e"] or len(items) == 1):
            payment = {"uses": int(heading["uses"])}
        elif heading["uses"]:
            payment = {"pool": f"spells {heading['uses']} a day"}
            listed.pools[payment["pool"]] = int(heading["uses"])
        for name, note in items:
            _add(listed, name.strip(" .-•_"), note, payment)
    return listed


def _add(listed: SpellList, name: str, note: str, payment: Data) -> None:
    level = _LEVEL.fullmatch(note)
    if name and (level or note == "self only" or _REMARK.fullmatch(note) or is_peaceful(name)):
        aim = {"target": "self"} if note == "self only" else {}
        listed.spells.append(Listed(name, int(level[1] or level[2]) if level else 0, payment | aim))
    elif name or note:
        listed.unread.append(f"{name} ({note})".strip())
