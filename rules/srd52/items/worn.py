"""Armour, cloaks, rings and the like, each a trait."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, cover_against
from ...d20.attacks.wounds import Harm, Wound
from ...d20.conditions import condition
from ...d20.context import context
from ...d20.features import Feature, Trait
from ...d20.lasting import inflict
from ...d20.modifiers import DARKVISION, SIGHT, TRUESIGHT, Modifier
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import DURATION
from ...d20.outcomes.save import Save
from ...d20.parts import Weapon
from ...d20.rolls import Roll, Sum, roll_dice
from ...d20.ruleset import INITIATIVE_RULE
from ...d20.sheet import Sheet, sheets
from ...d20.space.light import sense
from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.outcomes import Wording
from ...kernel.space.cover import HALF_COVER
from ...kernel.state.common import BENEFICIAL
from ...kernel.state.effects import UNTIL_SOURCE_TURN, has
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK, unlisted
from ..specials import Afflict

_COLD: Final = 2
_WARMTH: Final = Dice(2, 8)
_NIGHT_RANGE: Final = 12
_WARNING_RANGE: Final = 6
_DISRUPTED: Final = condition(
    BOOK, "displacement_disrupted", "Déplacement suspendu", 0, None, "effect"
)
_SPEEDING: Final = condition(
    BOOK, "boots_of_speed", "Bottes de rapidité", BENEFICIAL, None, "effect"
)
_FLEETNESS: Final = 0.3  # of a round


class BearsOnOthers(Trait):
    """A trait that changes what others roll, so its handlers are everyone's once anyone has it."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(self.of(sheet) for sheet in everyone)

    def belongs_to(self, creature: Creature) -> bool:
        return True


class AdamantineArmour(BearsOnOthers):
    def rank(self, hook: str) -> int:
        return 1

    def confirm(self, fight: Fight, attack: Attack) -> None:
        if attack.critical and self.of(attack.target):
            attack.critical = False
            fight.log("note", self.rule, attack.target)


class Displacement(BearsOnOthers):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        target = attack.target
        if self.of(target) and not has(fight, target, _DISRUPTED):
            sees_true = sense(fight, attack.attacker, TRUESIGHT) >= max(1, attack.distance)
            if not sees_true and context(fight).speed(fight, target) > 0:
                roll.favour(self.rule, -1)

    def wounded(self, fight: Fight, wound: Wound) -> None:
        target = wound.target
        if self.of(target) and not has(fight, target, _DISRUPTED):
            inflict(fight, _DISRUPTED, target, target, UNTIL_SOURCE_TURN)


class Forewarned(BearsOnOthers):
    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        for other in sheets(fight) if roll.rule is INITIATIVE_RULE else []:
            if self.of(other) and fight.is_present(other) and fight.are_allies(other, roll.roller):
                if fight.distance(other, roll.roller) <= _WARNING_RANGE:
                    roll.favour(self.rule, 1)
                    return


class WarMage(BearsOnOthers):
    def rank(self, hook: str) -> int:
        return 1

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if attack.weapon.spell and self.of(attack.attacker):
            bodies = context(fight).creature_cover
            if cover_against(fight, attack.attacker, attack.target, bodies) == HALF_COVER:
                if "ignores_cover" not in attack.weapon.tags:
                    armour.add(self.rule, -2)


class BootsOfSpeed(Feature):
    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(self.rule.id in sheet.tags for sheet in everyone)

    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        return 2 * cells if has(fight, mover, _SPEEDING) else cells

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.opportunity and has(fight, attack.target, _SPEEDING):
            roll.favour(self.rule, -1)


class ClickHeels(Afflict):
    def __init__(self) -> None:
        super().__init__(_SPEEDING)
        self.nature = 0

    def implies(self) -> list[str]:
        return [_SPEEDING.rule.id]

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return not has(fight, target, _SPEEDING)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.boost += chance * _FLEETNESS


class DragonScales(Trait):
    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if casting is not None and casting.user.trait("dragon"):
            if "breath" in casting.power.name.lower():
                roll.favour(self.rule, 1)


class FeatherFalling(Trait):
    def rank(self, hook: str) -> int:
        return 1

    def shape_fall(self, fight: Fight, creature: Sheet, fallers: list[Sheet]) -> None:
        if creature in fallers:
            fallers.remove(creature)
            fight.log("note", self.rule, creature)


class GogglesOfNight(Trait):
    def equip(self, sheet: Sheet) -> None:
        cells = sheet.trait("darkvision") + _NIGHT_RANGE
        sheet.modifiers = [*sheet.modifiers, Modifier(SIGHT, cells, which=DARKVISION)]


class Warmth(Trait):
    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        if harm.damage_type == _COLD and harm.amount() > 0:
            spared = roll_dice(fight, wound.target, self.rule, _WARMTH)
            harm.become(self.rule, harm.amount() - spared)


class WoundClosure(Trait):
    def shape_plain_roll(self, fight: Fight, roll: Roll, weapon: Weapon | None) -> None:
        if weapon is None:
            roll.lowest_face = 10
            roll.bonus.note(self.rule)


class SpellTurning(Trait):
    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if casting is not None and casting.power.spell:
            roll.favour(self.rule, 1)

    def shape_halves(
        self, fight: Fight, target: Sheet, save: Save, saved: bool, halves: i64
    ) -> i64:
        power = context(fight).owners[save.serial]
        return i64(0) if saved and power.spell and power.level <= 7 else halves


BOOK.feature(AdamantineArmour(BOOK.rule("adamantine_armour", "Armure en adamantium", "trait")))
BOOK.feature(Displacement(BOOK.rule("displacement", "Déplacement illusoire", "trait")))
BOOK.feature(Forewarned(BOOK.rule("forewarned", "Prévenu", "trait")))
BOOK.feature(WarMage(BOOK.rule("war_mage", "Mage de guerre", "trait")))
BOOK.feature(BootsOfSpeed(_SPEEDING.rule))
BOOK.outcome(Wording("boots_of_speed, bottes de rapidité", ClickHeels, DURATION, special=True))
BOOK.feature(DragonScales(BOOK.rule("dragon_scales", "Écailles de dragon", "trait")))
BOOK.feature(FeatherFalling(BOOK.rule("feather_falling", "Chute de plume", "trait")))
BOOK.feature(GogglesOfNight(unlisted("goggles_of_night", "lunettes de nuit")))
BOOK.feature(Warmth(BOOK.rule("warmth", "Chaleur constante", "trait")))
BOOK.feature(WoundClosure(BOOK.rule("wound_closure", "Cicatrisation", "trait")))
BOOK.feature(SpellTurning(BOOK.rule("spell_turning", "Renvoi des sorts", "trait")))
