"""Traits that turn spells aside, or that bear on the creatures around their owner."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import Harm, Wound
from ...d20.conditions import CANNOT_ACT
from ...d20.features import DISTANCE, Trait
from ...d20.outcomes.applying import Casting, apply_all, strike
from ...d20.parts import Power
from ...d20.rolls import Roll, roll_dice
from ...d20.round.acts import Act
from ...d20.ruleset import INITIATIVE_RULE
from ...d20.sheet import WISDOM, Sheet, sheets
from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.state.common import REACTIONS, ROUND
from ...kernel.state.fight import Fight
from ..book import BOOK, PIERCING
from ..classes.martial.common import Widespread
from .asking import is_under
from .common import trait

_D6: Final = Dice(1, 6)
_TO_NOTICE: Final = 15


class AuraOfAuthority(Widespread):
    def _inspire(self, fight: Fight, roll: Roll) -> None:
        for leader in sheets(fight):
            reach = self.of(leader)
            if reach and fight.is_standing(leader) and not fight.has_trait(leader, CANNOT_ACT):
                if fight.are_allies(leader, roll.roller) and fight.within(
                    leader, roll.roller, reach
                ):
                    roll.favour(self.rule, 1)
                    return

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        self._inspire(fight, roll)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        self._inspire(fight, roll)


class BlessedBane(Trait):
    """It is vulnerable to Piercing weapons in the hands of the blessed."""

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        attack = wound.attack
        if harm.damage_type == PIERCING and attack is not None and attack.weapon.is_held():
            if is_under(fight, wound.source, "Bless"):
                harm.become(self.rule, 2 * harm.amount())


class GreaterMagicResistance(Widespread):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.weapon.spell and self.of(attack.target):
            roll.doom(self.rule)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if casting is not None and self.of(roll.roller):
            if casting.power.spell or "magical" in casting.power.tags:
                roll.assured, roll.doomed = True, False
                roll.bonus.note(self.rule)


class Reactive(Widespread):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        for other in sheets(fight):
            if self.of(other) and fight.is_standing(other) and fight.get(other, REACTIONS) == 0:
                fight.set(other, REACTIONS, 1)
                fight.log("note", self.rule, other)


class ReflectiveCarapace(Widespread):
    """Rays and darts do nothing to it, and on a 6 come back at their caster."""

    def _turns(self, attack: Attack) -> bool:
        return attack.weapon.spell and not attack.melee and self.of(attack.target) != 0

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if self._turns(attack):
            roll.doom(self.rule)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        caster = attack.attacker
        if self._turns(attack) and caster is not attack.target:
            if roll_dice(fight, attack.target, self.rule, _D6) == 6:
                back = Attack(fight, caster, caster, attack.weapon)
                back.levels = attack.levels
                strike(fight, back)

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        if "darts" not in casting.power.tags or not self.of(casting.target):
            return True
        if roll_dice(fight, casting.target, self.rule, _D6) == 6:
            apply_all(fight, casting.on(casting.user), casting.power.outcomes)
        return False

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        if "darts" in power.tags and preview.affected.count == 1:
            if self.of(sheets(fight)[preview.affected.options[0]]):
                preview.damage = 0.0


class Transparent(Widespread):
    """An enemy whose passive Perception does not notice it is surprised."""

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        watcher = roll.roller
        if roll.rule is not INITIATIVE_RULE or fight.numbers[ROUND] > 0:
            return
        if 10 + watcher.skill("perception", WISDOM) < _TO_NOTICE:
            foes = [
                each
                for each in sheets(fight)
                if fight.is_present(each) and not fight.are_allies(watcher, each)
            ]
            if foes and all(self.of(each) != 0 for each in foes):
                roll.favour(self.rule, -1)


BOOK.feature(AuraOfAuthority(trait("aura_of_authority", "Aura d'autorité"), DISTANCE))
BOOK.feature(BlessedBane(trait("blessed_bane", "Faiblesse face aux armes bénies")))
BOOK.feature(
    GreaterMagicResistance(trait("greater_magic_resistance", "Résistance supérieure à la magie"))
)
BOOK.feature(Reactive(trait("reactive", "Réactif")))
BOOK.feature(ReflectiveCarapace(trait("reflective_carapace", "Carapace réfléchissante")))
BOOK.feature(Transparent(trait("transparent", "Transparent")))
