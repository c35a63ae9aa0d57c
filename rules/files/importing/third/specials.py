"""Special attacks, whose numbers are in the paragraphs under the table."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..results import Data
from .drafts import Draft
from .prose import DICE, LIFELESS, Paragraph, area_in, condition_in, damage_in, save_in
from .tables import SIZES

_KINDS = {"su": "supernatural", "sp": "spell_like"}
_TIMES = {"once": 1, "twice": 2, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_PRESENCE = re.compile(r"gaze|aura|stench|presence|appearance")
_EXCEPTIONS = re.compile(r"immun|\belves\b|or until|\bhd\b|hit dice|\bevil\b|except|only")

# Reads one, and returns what is left out of it: "" for nothing, None for all of it.
Reader = Callable[[Draft, str, Paragraph], str | None]


def read_special(draft: Draft, name: str, paragraph: Paragraph) -> str | None:
    """What is left out of it: "" for nothing, None for all of it."""
    if name in _NAMED:
        return _NAMED[name](draft, name, paragraph)
    for reader in (_rider, _area, _extra_damage):
        if (missing := reader(draft, name, paragraph)) is not None:
            return missing
    return None


def _weapons_in(draft: Draft, text: str) -> list[Data]:
    """Those that the first sentences name."""
    opening = ". ".join(text.split(". ")[:2])
    return [
        weapon
        for weapon in draft.data.get("attacks", [])
        if re.search(rf"\b{re.escape(weapon['name'].lower().split(' (')[0].split()[-1])}", opening)
    ]


def _natural(draft: Draft) -> list[Data]:
    weapons = draft.data.get("attacks", [])
    return [each for each in weapons if each.get("natural") and "range" not in each]


def _improved_grab(draft: Draft, name: str, paragraph: Paragraph) -> str | None:
    text = paragraph.lower
    weapons = _weapons_in(draft, text.split(". ")[0])
    if not weapons and (weapons := _natural(draft)[:1]):
        draft.assumes(f"Improved grab: it follows a hit with {weapons[0]['name']}")
    effect = {"special": "improved_grab"}
    if named := re.search(rf"({'|'.join(SIZES[2:])})(?: size)? or smaller", text):
        effect["largest"] = named[1]
    elif "any size" not in text:
        own = SIZES.index(draft.data.get("size", "medium"))
        larger = 1 if "one size larger" in text else 0 if "own size" in text else -1
        effect["largest"] = SIZES[max(2, min(len(SIZES) - 1, own + larger))]
    for weapon in weapons:
        weapon.setdefault("on_hit", []).append(dict(effect))
    both = re.search(r"with (?:both|two)", text)
    return ("that two attacks must hit: one is enough" if both else "") if weapons else None


def _trip(draft: Draft, name: str, paragraph: Paragraph) -> str | None:
    weapons = _weapons_in(draft, paragraph.lower or "bite")
    for weapon in weapons:
        weapon.setdefault("on_hit", []).append({"special": "trip"})
    return "" if weapons else None


def _rage(draft: Draft, name: str, paragraph: Paragraph) -> str | None:
    if "frenzy" in paragraph.lower or "takes damage" in paragraph.lower:
        return None
    draft.add("powers", "rage")
    return "the fatigue that follows; its extra hit points are temporary ones"


def _energy_drain(draft: Draft, name: str, paragraph: Paragraph) -> str | None:
    levels = 2 if "two negative levels" in paragraph.lower else 1
    weapons = draft.riders.get(name, [])
    for weapon in weapons:
        penalties = dict.fromkeys(("attack", "save", "check"), -levels)
        weapon.setdefault("on_hit", []).extend(
            [
                {"damage": f"{5 * levels} negative", "unless": list(LIFELESS)},
                {"modifiers": [penalties], "unless": list(LIFELESS)},
                {"temporary_hp": 5 * levels, "on_self": True},
            ]
        )
    return "penalties that add up over several hits, lost spells, and death" if weapons else None


def _rock_throwing(draft: Draft, name: str, paragraph: Paragraph) -> str | None:
    return "" if _weapons_in(draft, "rock boulder") else None


def _rider(draft: Draft, name: str, paragraph: Paragraph) -> str | None:
    """A save against a condition, after a hit."""
    text = paragraph.lower
    weapons = draft.riders.get(name, [])
    if not weapons and re.search(r"\bhits?\b|\bstruck\b", text) and not _PRESENCE.search(name):
        weapons = _weapons_in(draft, text) or (_natural(draft) if "melee" in text else [])
    if "secondary damage" in text:  # of a poison, a minute later
        text = text.partition("secondary damage")[0]
    save, (effect, stand_in) = save_in(text), condition_in(text)
    if not (weapons and save and effect):
        return None
    for weapon in weapons:
        weapon.setdefault("on_hit", []).append(save | {"failure": [dict(effect)]})
    for rider in [each for each, holders in draft.riders.items() if holders == weapons]:
        if rider == name or condition_in(rider)[0].get("inflict") == effect["inflict"]:
            del draft.riders[rider]
    later = "its secondary damage" if text != paragraph.lower else ""
    return _joined(stand_in, later, _provisos(text))


def _area(draft: Draft, name: str, paragraph: Paragraph) -> str | None:
    """A breath, a gaze, a stench or a shriek."""
    text = paragraph.lower
    area, save, damage = area_in(text), save_in(text), damage_in(text)
    effect, stand_in = condition_in(text)
    if not (area and save and (damage or effect)) or re.search(r"swallow|grappl|engulf", text):
        return None
    if area.startswith("emanation") and "effect’s center" in text.replace("'", "’"):
        return None
    power: Data = {"name": name.capitalize(), "area": area} | save
    if area.startswith("emanation"):
        power["target"] = "enemy"
    if damage and "half" in text:
        power["half"] = True
    timing = _timing(power, name, text)
    power["tags"] = [_KINDS.get(paragraph.kind, "extraordinary")]
    power["effects"] = [{"damage": damage}] if damage else [effect]
    draft.add("powers", power)
    unread = "all but its damage" if damage and effect else stand_in
    return _joined(timing, unread, _provisos(text))


def _timing(power: Data, name: str, text: str) -> str:
    """Says when a power can be used, and returns how that differs from the book."""
    daily = re.search(rf"({'|'.join(_TIMES)}|\d{{1,2}})(?: times)?(?: per |/| a )day", text)
    if _PRESENCE.search(name) and "standard action" not in text:
        if "24 hours" in text or "presence" in name:
            power |= {"use": "free_action", "uses": 1}
            return "it is tested once, on those in range when it chooses"
        power |= {"use": "automatic", "when": "turn_end"}
        return "it is tested as its own turn ends, and nobody looks away"
    if "free action" in text:
        power |= {"use": "free_action", "once_per_round": True}
    if wait := re.search(rf"every ({DICE}|\d{{1,2}}) rounds", text):
        count, _, sides = wait[1].split("+")[0].split("-")[0].strip().partition("d")
        rounds = int(count) * (int(sides) + 1) / 2 if sides else int(count)
        power["recharge"] = max(2, min(6, round(7 - 6 / max(1, rounds))))
        return f"its wait of {wait[1]} rounds, which is a recharge roll"
    if daily:
        power["uses"] = _TIMES.get(daily[1]) or int(daily[1])
    elif "24 hours" in text:
        power["uses"] = 1
        return "it is used once, since those who save are then immune"
    return ""


def _extra_damage(draft: Draft, name: str, paragraph: Paragraph) -> str | None:
    """A paragraph that explains dice, or a whole attack, which the Attack row already has."""
    text, weapons = paragraph.lower, draft.data.get("attacks", [])
    found = re.search(rf"({DICE}) points of (?:extra )?(\w+) damage", text)
    if any(each["name"].lower() == name and "damage" in each for each in weapons):
        return "all but what its Attack row gives"
    if found and any(f"+ {found[1]} {found[2]}" in each.get("damage", "") for each in weapons):
        return "all but the damage that its hits add" if re.search("grappl|dc |touch", text) else ""
    if any(each.get("damage", "").endswith(f" {name}") for each in weapons):
        return "all but the damage that its hits add"
    return None


def _provisos(text: str) -> str:
    return "who is spared" if _EXCEPTIONS.search(text) else ""


def _joined(*parts: str) -> str:
    return "; ".join(filter(None, parts))


_NAMED: dict[str, Reader] = {
    "improved grab": _improved_grab,
    "trip": _trip,
    "rage": _rage,
    "energy drain": _energy_drain,
    "rock throwing": _rock_throwing,
}
