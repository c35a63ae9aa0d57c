"""Spell-like abilities and lists of spells. The bundled ones are cast, the rest listed."""

from __future__ import annotations

import re

from ...content import bundled_definitions
from ...names import Names
from ..results import Data
from .drafts import Draft, items_of
from .prose import Paragraph

_GROUP = re.compile(
    r"(at will|\d{1,2} ?/ ?day|\b\d(?:st|nd|rd|th)?(?: \([^()]{0,20}\))?) ?(?:—|--?|:) ?(?=[a-z])"
)
_LIST = re.compile(r"spells (?:prepared|known)", re.IGNORECASE)
_OWN = ("summon_worg", "limited_wish")  # bundled in a form that is not the book's
_ALSO = {"mage_armour": "mage armor", "blindness": "blindness/deafness"}


def add_spells(draft: Draft, is_spell_like: bool) -> tuple[str, str | None]:
    """The text, and what is left out of it: "" for nothing, None for all of it."""
    if is_spell_like:
        paragraph = draft.paragraph("spell-like abilities")
    else:
        lists = (each for each in draft.prose.paragraphs if _LIST.search(each.name))
        paragraph = next(lists, Paragraph("", "", "", ""))
    text = paragraph.lower
    level = re.search(
        r"caster level (\d{1,2})|(\d{1,2})\w\w-level", text + draft.paragraph("spells").lower
    )
    base_dc = re.search(r"save dc (\d{1,2}) ?\+", text)
    known, left, cast = _bundled(), [], 0
    _, *pieces = _GROUP.split(text)
    for group, listed in zip(pieces[::2], pieces[1::2], strict=True):
        for item in items_of(listed.split(". ")[0].rstrip(". ")):
            name, _, note = (part.strip() for part in item.partition("("))
            if name not in known or (note and not re.fullmatch(r"dc \d+\)|\d\)|self only\)", note)):
                left.append(item)
                continue
            spell = _spell(known.find(name), group, note, is_spell_like)
            if base_dc and group[0].isdigit():
                spell["dc"] = int(base_dc[1]) + int(group[0])
            if all(each["from"] != spell["from"] for each in draft.data.get("spells", [])):
                draft.add("spells", spell)
                cast += 1
    if not cast:
        return paragraph.text or draft.paragraph("spells").text, None
    caster = int(level[1] or level[2]) if level else draft.data.get("level", 1)
    if not level:
        draft.assumes(f"its caster level, not given, is {caster}")
    ability = "wis" if re.search("cleric|druid|ranger|wisdom", text) else "cha"
    draft.data.setdefault("spellcasting", {"ability": ability, "level": max(1, min(40, caster))})
    return paragraph.text, ", ".join(left)


def _bundled() -> Names[str]:
    keys = [key for key in bundled_definitions("srd35", "spells") if key not in _OWN]
    return Names("spell", [(key, [key, _ALSO.get(key, key)]) for key in keys])


def _spell(key: str, group: str, note: str, is_spell_like: bool) -> Data:
    spell: Data = {"from": key}
    if group == "at will":
        spell["slotted"] = False
    elif "day" in group:
        spell["uses"] = int(group.partition("/")[0])
    else:
        spell["uses"] = int(note[0]) if note[:1].isdigit() else 1
    if note.startswith("dc"):
        spell["dc"] = int(note[3:-1])
    if note.startswith("self"):
        spell["target"] = "self"
    return spell | ({"tags": ["spell_like"]} if is_spell_like else {})
