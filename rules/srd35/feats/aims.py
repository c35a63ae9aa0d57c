"""Point Blank Shot, Rapid Shot and Combat Casting."""

from __future__ import annotations

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.features import Trait
from ...d20.parts import AS_FULL_ACTION, Routine, Swing
from ...d20.rolls import Roll, Sum
from ...d20.sheet import Sheet
from ...kernel.state.fight import Fight
from ..book import BOOK, is_crossbow
from ..conditions import IN_GRAPPLE
from ..magic.casting import CASTING_DEFENSIVELY, DISTRACTION


class PointBlankShot(Trait):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if not attack.melee and attack.distance <= 6:
            roll.add(self.rule, 1)

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if not attack.melee and attack.distance <= 6:
            bonus.add(self.rule, 1)


class RapidShot(Trait):
    """A full attack with a bow has one more shot, and all are at -2. It replaces the plain one."""

    def equip(self, sheet: Sheet) -> None:
        for index, weapon in enumerate(sheet.weapons):
            if (
                weapon.reach
                or not weapon.is_held()
                or is_crossbow(weapon)
                or "thrown" in weapon.tags
            ):
                continue
            bonuses: list[int] = [0]
            for routine in sheet.routines.copy():
                if all(swing.weapons == [index] for swing in routine.swings):
                    bonuses = [swing.bonus for swing in routine.swings]
                    sheet.routines.remove(routine)
            swings = [Swing([index], [], bonus - 2) for bonus in [bonuses[0], *bonuses]]
            for swing in swings:
                swing.tags[self.key] = 1
            sheet.routines.append(Routine(AS_FULL_ACTION, swings))

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.swing is not None and self.key in attack.swing.tags:
            roll.bonus.note(self.rule)


class CombatCasting(Trait):
    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        wrestling = roll.rule is DISTRACTION and fight.has_trait(roll.roller, IN_GRAPPLE)
        if wrestling or roll.rule is CASTING_DEFENSIVELY:
            roll.add(self.rule, 4)


BOOK.feature(PointBlankShot(BOOK.rule("point_blank_shot", "Tir à bout portant", "feature")))
BOOK.feature(RapidShot(BOOK.rule("rapid_shot", "Tir rapide", "feature")))
BOOK.feature(CombatCasting(BOOK.rule("combat_casting", "Magie de guerre", "feature")))
