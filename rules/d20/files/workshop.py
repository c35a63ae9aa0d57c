"""The d20 systems' sheets, for those who take them apart."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

from ...loading.content import bundled_definitions
from ...loading.data.values import DICE_PARTS
from ...loading.workshop import Data, Profile, Workshop, numbers_in, split_by_type
from .schema import CastingEntry, ScoresEntry

# Tags and keys that only ever hamper a weapon. Any other tag keeps two weapons from comparing.
_BURDENS = frozenset({"two_handed", "heavy", "loading", "nonlethal"})
_EXTRAS = ("bonus", "on_hit", "critical")
_MOST_DAMAGE = 13  # the mean of an ordinary blow: 2d6 + 6
_MOST_TO_HIT = 14
_LONGEST_REACH = 4  # cells
_TIED_TO_ATTACKS = ("routines", "held", "dropped")


class D20Workshop(Workshop):
    weapon_slot = "attacks"
    ability_slots = ("powers", "spells")
    duration_key = "rounds"
    mappings = MappingProxyType({"stats": ScoresEntry, "spellcasting": CastingEntry})

    def __init__(self, ruleset: str) -> None:
        self.ruleset = ruleset

    def bundled(self) -> dict[str, list[str]]:
        slots = (self.weapon_slot, *self.ability_slots)
        return {slot: [*bundled_definitions(self.ruleset, slot)] for slot in slots}

    def mannequin(self) -> Data:
        casting = {"ability": "int", "slots": [4] * 9}
        return {"level": 5, "hp": 40, "stats": [16] * 6, "spellcasting": casting}

    def dummy(self) -> Data:
        return {"hp": 40, "ac": 14}

    def as_player(self, sheet: Data) -> Data:
        return sheet | {"player": True}

    def weapon_profile(self, weapon: Data) -> Profile:
        parts = [numbers_in(part) for part in _parts(weapon)]
        amounts = {"damage": sum(sum(numbers) for _, numbers in parts) + _number(weapon, "bonus")}
        amounts |= {"bonus": _number(weapon, "bonus")} | _ranges(weapon) | _mixed_damage(weapon)
        amounts["to_hit"] = _number(weapon, "to_hit") + amounts["bonus"]
        # Left out, reach is one cell, or none for a weapon that has a range.
        amounts["reach"] = _cells(weapon["reach"]) if "reach" in weapon else "range" not in weapon
        critical = str(weapon.get("critical", ""))
        threat, times = re.match(r"\s*(\d+)", critical), re.search(r"[x×]\s*(\d+)", critical)
        amounts["critical"] = -int(threat[1]) if threat else -20
        amounts["multiplier"] = int(times[1]) if times else 2
        tags = _tags(weapon)
        versatile = {tag for tag in tags if tag.startswith("versatile ")}
        tags -= versatile
        amounts["damage#in two hands"] = amounts["damage"] + _gain_in_two_hands(weapon, versatile)
        tags |= {key for key in ("nonlethal", "natural", "unarmed", "spell") if weapon.get(key)}
        riders = _several(weapon.get("on_hit"))
        mixed = {_text(rider) for rider in riders if "on_self" in rider}
        assets = {word for words, _ in parts for word in words.split()} - {"or", "extra"}
        assets |= {"on_hit " + _text(rider) for rider in riders}
        nature = {f"{key} {weapon.get(key)}" for key in ("ability", "least_reach")}
        nature.add(f"to_hit {'to_hit' in weapon} {numbers_in(weapon.get('to_hit', ''))[0]}")
        burdens = frozenset(tags & _BURDENS)
        return Profile(
            amounts, frozenset(assets), burdens, frozenset(nature | mixed | tags - burdens)
        )

    def is_ranged(self, weapon: Data) -> bool:
        return "range" in weapon and "reach" not in weapon

    def is_portable(self, weapon: Data) -> bool:
        total = "to_hit" in weapon and not numbers_in(weapon["to_hit"])[0]
        return not total and not weapon.get("natural")

    def ordinary(self, weapon: Data) -> Data:
        plain = {key: value for key, value in weapon.items() if key not in _EXTRAS}
        parts = _parts(weapon)
        if sum(sum(numbers_in(part)[1]) for part in parts) > _MOST_DAMAGE:
            plain["damage"] = f"2d6 {numbers_in(parts[0])[0].split()[-1]}"
            plain.pop("per_level", None)
        if _number(weapon, "to_hit") > _MOST_TO_HIT:
            plain["to_hit"] = _MOST_TO_HIT // 2
        if "reach" in weapon and _cells(weapon["reach"]) > _LONGEST_REACH:
            del plain["reach"]
        return plain

    def lower_guard(self, sheet: Data) -> None:
        sheet["ac"] = 0
        sheet["modifiers"] = [*_several(sheet.get("modifiers")), {"save": -20}]

    def refit(self, sheet: Data, kit: Sequence[tuple[str, Data]]) -> Data | None:
        slots = (self.weapon_slot, *self.ability_slots)
        fitted = sheet | {slot: [entry for place, entry in kit if place == slot] for slot in slots}
        if any(int(spell.get("level", 0)) > _highest_slot(sheet) for spell in fitted["spells"]):
            return None
        if not fitted[self.weapon_slot]:
            return fitted | {self.weapon_slot: sheet.get(self.weapon_slot, [])}
        if isinstance(sheet.get("multiattack"), list):
            fitted["multiattack"] = len(sheet["multiattack"])
        return {key: value for key, value in fitted.items() if key not in _TIED_TO_ATTACKS}


def _highest_slot(sheet: Data) -> int:
    if "spellcasting" not in sheet:
        return -1
    slots = sheet["spellcasting"].get("slots") or []
    return max(map(int, slots)) if isinstance(slots, dict) else len(_several(slots))


def _several(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def _parts(weapon: Data) -> list[str]:
    """`13 (2d8+4) cold` counts once."""
    return [re.sub(r"\d+\s*\((\d+d[^)]*)\)", r"\1", str(p)) for p in _several(weapon.get("damage"))]


def _tags(weapon: Data) -> set[str]:
    """A flag by its name, and any other with its value. The last word on each counts."""
    values: Data = {}
    for tag in _several(weapon.get("tags")):
        values |= tag if isinstance(tag, dict) else dict.fromkeys(re.split(r"\s*[,;]\s*", tag), 1)
    words = {name: str(value).lower() for name, value in values.items()}
    return {
        name if word in ("1", "true", "yes") else f"{name} {word}"
        for name, word in words.items()
        if word not in ("0", "false", "no")
    }


def _gain_in_two_hands(weapon: Data, versatile: set[str]) -> float:
    dice = DICE_PARTS.search(" ".join(_parts(weapon)))
    if dice is None or not versatile:
        return 0
    return int(dice[1] or 1) * (sum(numbers_in(min(versatile))[1]) - int(dice[2])) / 2


def _number(weapon: Data, key: str) -> float:
    return sum(numbers_in(weapon.get(key, ""))[1])


def _ranges(weapon: Data) -> dict[str, float]:
    """In cells. `80/320 ft` holds both."""
    unit = numbers_in(weapon.get("range", ""))[0]
    near, _, far = str(weapon.get("range", 0)).partition("/")
    near = near if numbers_in(near)[0] else f"{near} {unit}"
    longest = _cells(weapon.get("long_range") or far or near)
    return {"range": _cells(near), "range#long": longest}


def _mixed_damage(weapon: Data) -> dict[str, float]:
    """Each type of a blow that has several: more cold does not make up for less fire."""
    parts = [each for part in _parts(weapon) for each in split_by_type(part)]
    amounts: dict[str, float] = {}
    for words, numbers in map(numbers_in, parts):
        for word in set(words.split()) - {"or", "extra"}:
            amounts[f"damage#{word}"] = amounts.get(f"damage#{word}", 0) + sum(numbers)
    return amounts if len(parts) > 1 else {}


def _cells(distance: object) -> float:
    unit, numbers = numbers_in(str(distance).replace(",", "."))
    length = sum(numbers)
    in_feet = unit in ("ft", "feet") or (not unit and length % 5 == 0)
    return length if unit.startswith("c") else length / (5 if in_feet else 1.5)


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, sort_keys=True)
