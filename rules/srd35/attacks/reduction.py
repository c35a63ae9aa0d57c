"""Damage reduction: what counts as magic or aligned, besides a weapon's own tags."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import ADJUSTMENT
from ...d20.features import Feature
from ...d20.modifiers import DAMAGE_TAKEN, ENCHANTED, EVERY_QUALITY, QUALITIES, qualities_in
from ...d20.sheet import Sheet
from ..book import BOOK

PHYSICAL: Final = 0b111  # bludgeoning, piercing and slashing
_EPIC: Final = QUALITIES["epic"]
_EPIC_FROM: Final = 6  # an enhancement bonus


class DamageReduction(Feature):
    def equip(self, sheet: Sheet) -> None:
        """An alignment passes to all its weapons; reduction by magic, to its natural ones."""
        aligned, innate = qualities_in(sheet.traits), i64(0)
        for modifier in sheet.modifiers:
            if modifier.stat == DAMAGE_TAKEN and modifier.amount < 0:
                for needed in modifier.unless:
                    innate |= needed & (ENCHANTED | _EPIC)
        for weapon in sheet.weapons:
            weapon.qualities |= aligned | (innate if weapon.natural else i64(0))
            if (
                weapon.enhancement >= _EPIC_FROM
                or "epic" in weapon.tags
                or weapon.qualities & _EPIC
            ):
                weapon.qualities |= _EPIC | ENCHANTED
        for power in sheet.powers:
            if "spell_like" in power.tags or "supernatural" in power.tags:
                power.qualities = EVERY_QUALITY


BOOK.feature(DamageReduction(ADJUSTMENT))
