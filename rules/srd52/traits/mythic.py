"""A mythic monster's second phase, which begins the first time that it would drop."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from ...d20.attacks.wounds import Wound, grant_temporary
from ...d20.book import RESISTANCES_USED
from ...d20.features import POWER_TAGS, TRAITS, Trait, Word
from ...d20.parts import Power
from ...d20.sheet import Sheet
from ...kernel.harm import regain_hp
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK
from ..conditions.dying import maximum


class Mythic(Trait):
    """Its number is the hit points that it comes back with."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.begun = BOOK.creature_field("mythic_phase")

    def words(self) -> list[Word]:
        return [
            Word(TRAITS, "mythic, mythique", 1_000_000),
            Word(TRAITS, "mythic_temporary_hp", 1_000_000),
            Word(TRAITS, "mythic_active"),
            Word(TRAITS, "mythic_recharges"),
            Word(TRAITS, "mythic_resistances"),
            Word(POWER_TAGS, "mythic, mythique"),
        ]

    def belongs_to(self, creature: Creature) -> bool:
        return self.of(creature) > 0 or self.rule.id in cast(Sheet, creature).tags

    def equip(self, sheet: Sheet) -> None:
        sheet.rallies = sheet.rallies or self.of(sheet) > 0

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return self.rule.id not in power.tags or self._has_begun(fight, user)

    def spare_hp(self, fight: Fight, creature: Sheet) -> i64:
        points = min(self.of(creature), creature.max_hp)
        return i64(0) if self._has_begun(fight, creature) else points

    def drops(self, fight: Fight, wound: Wound) -> bool:
        creature = wound.target
        points = min(self.spare_hp(fight, creature), maximum(fight, creature))
        if not points or not wound.taken:  # nothing is taken in a game master's correction
            return False
        fight.set(creature, self.begun, 1)
        regain_hp(fight, creature, creature, points, self.rule)
        grant_temporary(fight, creature, creature, creature.trait("mythic_temporary_hp"))
        if creature.trait("mythic_resistances"):
            fight.set(creature, RESISTANCES_USED, 0)
        for index, power in enumerate(creature.powers):
            used = creature.first_counter + index
            if power.recharge and fight.get(creature, used) and creature.trait("mythic_recharges"):
                fight.set(creature, used, 0)
                fight.log("note", self.rule, creature, None, 0, f"{power.name} is back")
        return True

    def _has_begun(self, fight: Fight, creature: Sheet) -> bool:
        return fight.get(creature, self.begun) != 0 or creature.trait("mythic_active") != 0


BOOK.feature(Mythic(BOOK.rule("mythic", "Phase mythique", "trait", 0, "Mythic phase")))
