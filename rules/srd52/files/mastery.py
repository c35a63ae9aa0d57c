"""Weapon Mastery: which of a sheet's weapons have their `mastery` put to use."""

from __future__ import annotations

from typing import Any

from ...d20.sheet import MAX_WEAPONS, Sheet
from ...loading.data.values import flag, whole
from ..book import BOOK
from ..classes.active import Active
from .vocabulary import MASTERIES


def master_weapons(sheet: Sheet, entry: Any) -> None:
    """Those that name a mastery outright come first, and then the rest as they are listed."""
    carried = [(weapon, weapon.tags.pop("mastery", 0)) for weapon in sheet.weapons]
    chosen = [weapon for weapon in sheet.weapons if not weapon.tags.keys().isdisjoint(MASTERIES)]
    kinds = {weapon.name for weapon in chosen}
    most = _kinds_mastered(sheet, entry)
    for weapon, place in carried:
        if place and weapon not in chosen and len(kinds) < most:
            kinds.add(weapon.name)
            weapon.tags[MASTERIES[place - 1]] = 1


def _kinds_mastered(sheet: Sheet, entry: Any) -> int:
    if entry.weapon_mastery:
        return int(entry.weapon_mastery.read(_count, "weapon_mastery"))
    # A stat block has a type and no level.
    is_character = sheet.is_player and (entry.gives("level") or not entry.type)
    casts = entry.spellcasting or any(power.spell for power in sheet.powers)
    own = [each for each in BOOK.features if isinstance(each, Active) and each.belongs_to(sheet)]
    usual = 2 if is_character and not casts else 0
    return max([usual, *(each.masteries(sheet.level, bool(is_character)) for each in own)])


def _count(value: Any) -> int:
    if isinstance(value, bool) or not str(value).strip().isdigit():
        return MAX_WEAPONS if flag(value) else 0
    return int(whole(0, MAX_WEAPONS)(value))
