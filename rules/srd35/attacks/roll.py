"""What bears on any attack roll: its distance, pulling the blow, concealment and critical hits."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, armour_class, attack_roll
from ...d20.features import ATTACK_TAGS, Feature, Word
from ...d20.modifiers import BLINDSIGHT, TRUESIGHT
from ...d20.rolls import Roll, Sum
from ...d20.sheet import Sheet
from ...kernel.decisions.options import Preview
from ...kernel.state.fight import Fight
from ..book import BOOK, FINISHING, IN_EARNEST, PULLED, VEILED
from ..conditions import BLURRY, ELSEWHERE, has_vitals
from ..rolls import happens
from .sight import concealment, has_sense_of
from .unarmed import is_untrained

LETHAL_BLOW: Final = BOOK.rule("lethal_blow", "Infliger des dégâts létaux", "attack")
CONFIRMATION: Final = BOOK.rule("confirmation", "Jet de critique", "attack")


class PulledBlow(Feature):
    """In melee, at -4, a weapon deals non-lethal damage, or a non-lethal one strikes in earnest."""

    def attack_styles(self, fight: Fight, attack: Attack) -> i64:
        if not attack.melee or attack.styles & FINISHING:
            return 0
        return IN_EARNEST if attack.weapon.nonlethal else PULLED

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.styles & (PULLED | IN_EARNEST):
            if not attack.weapon.unarmed or is_untrained(attack.attacker, attack.weapon):
                roll.add(self.rule if attack.styles & PULLED else LETHAL_BLOW, -4)

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if attack.styles & (PULLED | IN_EARNEST):
            attack.nonlethal = attack.styles & PULLED != 0


class Reach(Feature):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.melee and attack.distance > 1:
            roll.bonus.note(self.rule)


class HigherGround(Feature):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.melee and _floor(fight, attack.attacker) > _floor(fight, attack.target):
            roll.add(self.rule, 1)


def _floor(fight: Fight, creature: Sheet) -> i64:
    return fight.elevation(creature, fight.cell(creature))


class RangeIncrement(Feature):
    def words(self) -> list[Word]:
        return [Word(ATTACK_TAGS, "thrown, de jet")]

    def equip(self, sheet: Sheet) -> None:
        for weapon in sheet.weapons:
            if weapon.range and weapon.long_range <= weapon.range:
                thrown = weapon.reach > 0 or "thrown" in weapon.tags
                weapon.long_range = weapon.range * (5 if thrown else 10)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if not attack.melee and not attack.weapon.spell:
            roll.add(self.rule, -2 * (max(0, attack.distance - 1) // attack.weapon.range))


def miss_chance(fight: Fight, attack: Attack) -> i64:
    attacker, target = attack.attacker, attack.target
    chance = concealment(fight, attacker, target)
    if fight.has_trait(target, BLURRY | ELSEWHERE):
        if not has_sense_of(fight, attacker, target, BLINDSIGHT):
            if not has_sense_of(fight, attacker, target, TRUESIGHT):
                return max(chance, 50 if fight.has_trait(target, ELSEWHERE) else 20)
    return chance


class Concealment(Feature):
    def foresee_attack(self, fight: Fight, attack: Attack, preview: Preview) -> None:
        share = 1.0 - float(miss_chance(fight, attack)) / 100.0
        preview.chance *= share
        preview.damage *= share

    def confirm(self, fight: Fight, attack: Attack) -> None:
        chance = i64(0) if attack.roll is None else miss_chance(fight, attack)
        if chance and happens(fight, attack.target, self.rule, chance):
            attack.hit = False
            attack.styles |= VEILED


class Threat(Feature):
    """A hit in the weapon's threat range is critical if a second roll hits too."""

    def confirm(self, fight: Fight, attack: Attack) -> None:
        roll = attack.roll
        if attack.hit and roll is not None and roll.natural >= attack.weapon.critical_from:
            if attack.weapon.damage and has_vitals(attack.target):
                fight.log("note", self.rule, attack.attacker, attack.target)
                attack.critical = _critical_roll(fight, attack).meets(fight, attack.armour)


def _critical_roll(fight: Fight, attack: Attack) -> Roll:
    roll = attack_roll(fight, attack)
    roll.rule = CONFIRMATION
    for feature in attack.attacker.on.shape_confirmation.now(fight, attack.attacker):
        feature.shape_confirmation(fight, attack, roll)
    return roll


def critical_chance(fight: Fight, attack: Attack, hits: float) -> float:
    if not has_vitals(attack.target):
        return 0.0
    threats = min(hits, float(21 - attack.weapon.critical_from) / 20.0)
    return threats * _critical_roll(fight, attack).chance(armour_class(fight, attack).bonus.total)


BOOK.feature(PulledBlow(BOOK.rule("pulled_blow", "Coup non létal avec une arme", "attack")))
BOOK.feature(Reach(BOOK.rule("reach", "Allonge", "attack")))
BOOK.feature(HigherGround(BOOK.rule("higher_ground", "Position surélevée", "attack")))
BOOK.feature(RangeIncrement(BOOK.rule("range_increment", "Facteur de portée", "attack")))
BOOK.feature(Concealment(BOOK.rule("concealment", "Camouflage", "attack")))
BOOK.feature(Threat(BOOK.rule("threat", "Critique possible", "attack")))
