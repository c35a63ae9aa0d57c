"""Aiding another, first aid, and demoralising a foe."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.strikes import threatens, threatens_with
from ...d20.book import ACTION
from ...d20.conditions import CANNOT_ACT, TIED_TO_SOURCE
from ...d20.features import Feature
from ...d20.lasting import inflict
from ...d20.modifiers import ATTACK_ROLL, MELEE
from ...d20.rolls import Roll, Sum, check
from ...d20.round.actions import Targeted
from ...d20.round.acts import Act
from ...d20.round.chores import Tending
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import CHARISMA, INTELLIGENCE, WISDOM, Sheet, sheets
from ...d20.space.senses import is_foe, is_friend
from ...kernel.decisions.options import (
    DETAIL,
    ROLE_HINDER,
    ROLE_SUPPORT,
    TARGET,
    Menu,
    Preview,
    Question,
    cell_of,
    extra_of,
    target_of,
    with_cell,
    with_extra,
)
from ...kernel.state.common import BENEFICIAL
from ...kernel.state.effects import UNTIL_SOURCE_TURN, has, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..attacks.dying import DYING, stabilise
from ..book import BOOK, NO, YES, Row
from ..conditions import IN_GRAPPLE, SHAKEN, effect_kind, is_helpless, is_unliving
from ..rolls import chance_to_win, wins
from .table import USE_SKILL, openings


class AidRow(Row):
    def column(self, fight: Fight, option: i64) -> i64:
        """Helping with first aid provokes, as first aid does."""
        return YES if extra_of(option) == AIDS_FIRST_AID else NO


AID_ANOTHER: Final = AidRow("aid_another", "Aider quelqu'un", NO)
FIRST_AID: Final = Row("first_aid", "Prodiguer les premiers secours", YES)
AIDED: Final = effect_kind("aided", "Aidé", BENEFICIAL | TIED_TO_SOURCE)

# In the extra of an option that aids another.
AIDS_ATTACK: Final = 3
AIDS_FIRST_AID: Final = 2
AIDS_ARMOUR: Final = 1
_PURPOSES: Final = ["", "armour class", "first aid", "attack"]


def _is_aid(effect: Effect, friend: Sheet, purpose: i64, other: Sheet) -> bool:
    wanted = other.index * 4 + purpose
    return effect.kind is AIDED and effect.holder == friend.index and effect.strength == wanted


def _aid_bonus(fight: Fight, friend: Sheet, purpose: i64, other: Sheet) -> i64:
    """`other` is the enemy, or the patient. Each helper adds its own +2."""
    bonus: i64 = 0
    if has(fight, friend, AIDED):
        for effect in fight.effects:
            if _is_aid(effect, friend, purpose, other):
                bonus += 2
    return bonus


def _spend_aid(fight: Fight, friend: Sheet, purpose: i64, other: Sheet) -> None:
    for effect in fight.effects:
        if _is_aid(effect, friend, purpose, other):
            remove(fight, effect)


class Aided(Feature):
    """An attack spends the aid on both sides, so this is everybody's."""

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        roll.add(self.rule, _aid_bonus(fight, attack.attacker, AIDS_ATTACK, attack.target))

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        armour.add(self.rule, _aid_bonus(fight, attack.target, AIDS_ARMOUR, attack.attacker))

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        _spend_aid(fight, attack.attacker, AIDS_ATTACK, attack.target)
        _spend_aid(fight, attack.target, AIDS_ARMOUR, attack.attacker)


def _can_tend(fight: Fight, healer: Sheet, other: Sheet) -> bool:
    if not has(fight, other, DYING) or not is_friend(fight, healer, other):
        return False
    return healer.scores[INTELLIGENCE] > 2 and fight.within(healer, other, 1)


class AidAnother(Targeted):
    """The target is the friend, and the cell that of the enemy or the patient."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        """Friends are looked at only if there is someone to help against, or to tend."""
        for other in sheets(fight):
            if fight.are_allies(actor, other):
                near = _can_tend(fight, actor, other)
            else:
                near = threatens(fight, actor, other, CANNOT_ACT)
            if near:
                return super().is_open(fight, actor, moment)
        return False

    def _concerns(self, fight: Fight, helper: Sheet, friend: Sheet, other: Sheet) -> bool:
        if not is_foe(fight, helper, other):
            return _can_tend(fight, helper, other) and _can_tend(fight, friend, other)
        if not fight.is_standing(other) or not threatens(fight, helper, other, CANNOT_ACT):
            return False
        return threatens(fight, other, friend, 0) or threatens(fight, friend, other, 0)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        helper = act.actor
        if other is helper or not fight.are_allies(helper, other) or is_helpless(fight, other):
            return False
        return self._subject(fight, act, other) is not None

    def _subject(self, fight: Fight, act: Act, friend: Sheet) -> Sheet | None:
        cell = cell_of(act.option)
        for each in sheets(fight):
            if cell < 0 or fight.cell(each) == cell:
                if self._concerns(fight, act.actor, friend, each):
                    return each
        return None

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, TARGET)
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        if kind == TARGET:
            super().list_stage(fight, act, kind, menu)
            return
        for other in sheets(fight):
            if self._concerns(fight, act.actor, act.target(fight), other):
                option = with_cell(act.option, fight.cell(other))
                if fight.are_allies(act.actor, other):
                    menu.add(with_extra(option, AIDS_FIRST_AID))
                else:
                    menu.add(with_extra(option, AIDS_ATTACK))
                    menu.add(with_extra(option, AIDS_ARMOUR))

    def _roll(self, fight: Fight, act: Act) -> Roll:
        helper = act.actor
        bonuses = [each.to_hit for each in helper.weapons if threatens_with(fight, helper, each)]
        if extra_of(act.option) == AIDS_FIRST_AID or not bonuses:
            return check(fight, helper, AID_ANOTHER, WISDOM, "heal")
        roll = Roll(fight, helper, AID_ANOTHER, max(bonuses))
        roll.naturals = True
        roll.gather(fight, helper, ATTACK_ROLL, MELEE)
        return roll

    def perform(self, fight: Fight, act: Act) -> None:
        friend = act.target(fight)
        other = self._subject(fight, act, friend)
        if other is not None and self._roll(fight, act).meets(fight, 10):
            purpose = other.index * 4 + extra_of(act.option)
            inflict(fight, AIDED, act.actor, friend, UNTIL_SOURCE_TURN, purpose)

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return _PURPOSES[extra_of(option)] if target_of(option) >= 0 else ""

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.chance = self._roll(fight, act).chance(10)
        preview.provoked = openings(fight, act)


class FirstAid(Tending):
    def is_needed(self, fight: Fight, healer: Sheet, patient: Sheet) -> bool:
        return _can_tend(fight, healer, patient)

    def attempt(self, fight: Fight, act: Act) -> Roll:
        roll = super().attempt(fight, act)
        roll.add(AIDED.rule, _aid_bonus(fight, act.actor, AIDS_FIRST_AID, act.target(fight)))
        return roll

    def succeed(self, fight: Fight, healer: Sheet, patient: Sheet) -> None:
        stabilise(fight, healer, patient)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        super().foresee_on(fight, act, preview)
        preview.provoked = openings(fight, act)


class Demoralise(Targeted):
    """Intimidate against the target's level and Wisdom: it is shaken for a round."""

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return "intimidate" in actor.skills

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        if not is_foe(fight, act.actor, other) or is_helpless(fight, other) or is_unliving(other):
            return False
        return threatens(fight, act.actor, other, CANNOT_ACT)

    def perform(self, fight: Fight, act: Act) -> None:
        actor, target = act.actor, act.target(fight)
        nerve = Roll(fight, target, USE_SKILL, target.level + target.modifier(WISDOM))
        if wins(fight, check(fight, actor, USE_SKILL, CHARISMA, "intimidate"), nerve):
            inflict(fight, SHAKEN, actor, target, UNTIL_SOURCE_TURN)

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return "Intimidate"

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        target = act.target(fight)
        edge = act.actor.skill("intimidate", CHARISMA) - target.level - target.modifier(WISDOM)
        preview.chance = chance_to_win(edge)
        preview.provoked = openings(fight, act)


def _add(action: Targeted) -> None:
    action.blocked_by |= IN_GRAPPLE
    BOOK.verb(action)


BOOK.feature(Aided(AIDED.rule))
_add(AidAnother(AID_ANOTHER, ACTION, [OWN_TURN], ROLE_SUPPORT))
_add(FirstAid(FIRST_AID, "heal", 15))
_add(Demoralise(USE_SKILL, ACTION, [OWN_TURN], ROLE_HINDER))
