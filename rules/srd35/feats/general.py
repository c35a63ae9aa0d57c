"""Feats and class features that call for no choice."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.book import REACTION
from ...d20.features import ATTACK_TAGS, TRAITS, Feature, Trait, Word
from ...d20.parts import Amount
from ...d20.rolls import Roll, Sum
from ...d20.round.economy import usual_payers
from ...d20.saves import Evasion
from ...d20.sheet import DEXTERITY, Sheet
from ...kernel.dice import Dice
from ...kernel.state.catalog import Rule
from ...kernel.state.common import REACTIONS
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..attacks.armour import is_denied_dexterity, lapses_against
from ..attacks.flanking import INTO_MELEE, is_flanking, is_into_melee
from ..attacks.roll import miss_chance
from ..book import BOOK, HAS_REACTED, PULLED, REFLEX
from ..conditions import ALERTED, UNPREPARED, has_vitals


class CombatReflexes(Trait):
    def refresh(self, fight: Fight, creature: Sheet) -> None:
        fight.add(creature, REACTIONS, max(0, creature.modifier(DEXTERITY)))

    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        """Even while it is flat-footed."""
        return usual_payers(fight, actor, cost) if cost == REACTION else payers

    def paying(self, fight: Fight, actor: Sheet, payer: i64) -> None:
        if payer == REACTION:
            if is_marked(fight, actor, HAS_REACTED):
                fight.log("note", self.rule, actor)
            mark(fight, actor, HAS_REACTED)


class ConfirmBonus(Feature):
    """Of the creature, of one weapon, or of both."""

    def words(self) -> list[Word]:
        return [Word(among, self.rule.id, 1000, -1000) for among in (TRAITS, ATTACK_TAGS)]

    def belongs_to(self, creature: Creature) -> bool:
        sheet = cast(Sheet, creature)
        return self.rule.id in sheet.traits or self.rule.id in sheet.tags

    def shape_confirmation(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        roll.add(self.rule, attack.attacker.trait(self.rule.id))
        roll.add(self.rule, attack.weapon.tags.get(self.rule.id, 0))


class PreciseShot(Trait):
    def waives(self) -> Rule | None:
        return INTO_MELEE

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if fight.recording and not attack.melee and is_into_melee(fight, attack):
            roll.bonus.note(self.rule)


class SneakAttack(Trait):
    def equip(self, sheet: Sheet) -> None:
        sheet.extra_d6 += self.of(sheet)

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if attack.styles & PULLED or attack.distance > 6 or not has_vitals(attack.target):
            return
        exposed = is_denied_dexterity(fight, attack) or is_flanking(fight, attack)
        if exposed and not miss_chance(fight, attack):
            amount = Amount(Dice(self.of(attack.attacker), 6))
            amount.extra = True
            attack.add(self.rule, amount)


class UncannyDodge(Trait):
    def shape_lapses(self, fight: Fight, attack: Attack, lapses: i64) -> i64:
        return ALERTED if lapses == UNPREPARED else lapses

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if fight.recording and lapses_against(fight, attack) == ALERTED:
            armour.bonus.note(self.rule)


BOOK.feature(CombatReflexes(BOOK.rule("combat_reflexes", "Attaques réflexes", "feature")))
BOOK.feature(ConfirmBonus(BOOK.rule("confirm_bonus", "Bonus au jet de critique", "feature")))
BOOK.feature(Evasion(BOOK.rule("evasion", "Esquive totale", "feature"), REFLEX, False))
BOOK.feature(PreciseShot(BOOK.rule("precise_shot", "Tir de précision", "feature")))
BOOK.feature(SneakAttack(BOOK.rule("sneak_attack", "Attaque sournoise", "feature"), 100))
BOOK.feature(UncannyDodge(BOOK.rule("uncanny_dodge", "Esquive instinctive", "feature")))
