"""Attacks as the engine loaded them, against the printed text. No code is the reader's."""

import re

from ....rules.d20.parts import Weapon
from ....rules.d20.sheet import Sheet

OPENING = re.compile(r"Attack(?: Roll)?:\W{0,3}([+−-]\d+)")
_PART = re.compile(r"(\d+)(?: \((\d+)d(\d+)[^)]*\))? (\w+)(?: or \w+)? damage", re.IGNORECASE)
_ALTERNATIVE = re.compile(r"(?: in melee)?[,—]? ?(?:or )?\d+ \([^)]*\) \w+ damage [^,.—]*[,—]?")
_PLUS = re.compile(r",? ?plus ")

Part = tuple[int, int, int, str]  # its printed average, its dice, their sides and its type


def printed_parts(text: str) -> list[Part]:
    """What every hit deals: the damage that opens it, and each "plus" without an "if"."""
    hit = re.search(r"Hit: |(?:ft|feet)\.? (?=\d)", text)
    parts: list[Part] = []
    at = hit.end() if hit else len(text)
    while found := _PART.match(text, at):
        if text[found.end() :].startswith(" if"):
            break
        parts.append((int(found[1]), int(found[2] or 0), int(found[3] or 0), found[4].lower()))
        other = _ALTERNATIVE.match(text, found.end())
        plus = _PLUS.match(text, other.end() if other else found.end())
        if plus is None:
            break
        at = plus.end()
    return parts


def loaded_parts(sheet: Sheet, weapon: Weapon) -> list[Part]:
    return [
        (
            int(each.dice.mean()),
            each.dice.count,
            each.dice.sides if each.dice.count else 0,
            sheet.type_names[each.damage_type],
        )
        for each in weapon.damage
    ]


def fault_in(sheet: Sheet, name: str, text: str) -> str:
    """Empty if the attack has the printed bonus, dice, averages and types."""
    opening = OPENING.search(text)
    weapon = next((each for each in sheet.weapons if each.name == name), None)
    if weapon is None or opening is None:
        return "not imported"
    printed = int(opening[1].replace("−", "-")), printed_parts(text)
    loaded = weapon.to_hit, loaded_parts(sheet, weapon)
    return "" if loaded == printed else f"printed {printed}, loaded {loaded}"
