"""Attack rolls, critical hits and damage; total defence and the coup de grâce."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import (
    Attack,
    armour_class,
    attack_roll,
    cover_against,
    land,
    mean_damage,
)
from ...d20.attacks.finishing import FINISHED, finishes
from ...d20.attacks.strikes import AttackAction, Opportunity, Strike
from ...d20.attacks.wounds import leave
from ...d20.book import ACTION, FULL_ACTION, REACTION, SWINGS
from ...d20.conditions import CANNOT_SEE, UNSEEN
from ...d20.context import context
from ...d20.lasting import inflict
from ...d20.parts import Amount
from ...d20.rolls import Roll, roll_dice, saving_throw
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.windows import LEAVING, OWN_TURN, PROVOKED
from ...d20.sheet import Sheet
from ...kernel.decisions.options import ROLE_OTHER, Preview, item_of, payer_of, with_item
from ...kernel.dice import Dice
from ...kernel.encounter import will_rise
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ACTIVE, DEAD, HP, TURNS_COMPLETED
from ...kernel.state.effects import UNTIL_SOURCE_TURN, detach, find, has
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark, unmark
from ...kernel.state.scenario import MAX_CREATURES
from ...kernel.state.secrets import is_obscured
from ..book import (
    BELOW_ZERO,
    BOOK,
    CHARGING,
    DEFENSIVELY,
    FINISHING,
    FORTITUDE,
    HAS_ATTACKED,
    IN_EARNEST,
    MAY_BREAK_OFF,
    PASSED_BY,
    PULLED,
    USED_SHIELD_ARM,
)
from ..conditions import (
    AIDED,
    DEFENDING,
    DEFENSIVE,
    FEINTING,
    GRAPPLING,
    IN_GRAPPLE,
    INVISIBLE,
    is_helpless,
    is_unliving,
)
from ..round.aid import AIDS_ARMOUR, AIDS_ATTACK, aid_bonus, spend_aid
from ..round.table import CHARGE, COUP_DE_GRACE, FULL_ATTACK, TOTAL_DEFENCE, openings
from ..round.terrain import SQUEEZING, SQUEEZING_PENALTY, is_squeezed
from .armour import is_denied_dexterity
from .flanking import is_flanking, is_into_melee
from .gear import takes_buckler_arm, unload

FLANKING: Final = BOOK.rule("flanking", "Prise en tenaille", "attack")
REACH: Final = BOOK.rule("reach", "Allonge", "attack")
HIGHER_GROUND: Final = BOOK.rule("higher_ground", "Position surélevée", "attack")
RANGE_INCREMENT: Final = BOOK.rule("range_increment", "Facteur de portée", "attack")
INTO_MELEE: Final = BOOK.rule("shooting_into_melee", "Tir dans le tas", "attack")
PRECISE_SHOT: Final = BOOK.rule("precise_shot", "Tir de précision", "feature")
PULLED_BLOW: Final = BOOK.rule("pulled_blow", "Coup non létal avec une arme", "attack")
LETHAL_BLOW: Final = BOOK.rule("lethal_blow", "Infliger des dégâts létaux", "attack")
TRAINED_FISTS: Final = BOOK.rule(
    "improved_unarmed_strike", "Science du combat à mains nues", "feature"
)
CONCEALMENT: Final = BOOK.rule("concealment", "Camouflage", "attack")
THREAT: Final = BOOK.rule("threat", "Critique possible", "attack")
CONFIRMATION: Final = BOOK.rule("confirmation", "Jet de critique", "attack")
CONFIRM_BONUS: Final = BOOK.rule("confirm_bonus", "Bonus au jet de critique", "feature")
SNEAK_ATTACK: Final = BOOK.rule("sneak_attack", "Attaque sournoise", "feature")
BUCKLER: Final = BOOK.rule("buckler", "Targe", "attack")

PERCENTILE: Final = Dice(1, 100)


def happens(fight: Fight, roller: Sheet, rule: Rule, percent: i64) -> bool:
    return roll_dice(fight, roller, rule, PERCENTILE) <= percent


def attack_styles(fight: Fight, attack: Attack) -> i64:
    attacker = attack.attacker
    if attack.styles & FINISHING:
        return 0
    styles: i64 = 0
    if attack.melee:
        styles = IN_EARNEST if attack.weapon.nonlethal else PULLED
    if fight.numbers[ACTIVE] == attacker.index and not attack.opportunity:
        if not is_marked(fight, attacker, HAS_ATTACKED) and not attack.styles & CHARGING:
            styles |= DEFENSIVELY
    return styles


def shape_attack(fight: Fight, attack: Attack, roll: Roll) -> None:
    attacker, target = attack.attacker, attack.target
    if attack.styles & DEFENSIVELY or has(fight, attacker, DEFENSIVE):
        roll.add(DEFENSIVE.rule, -4)
    if attack.weapon.unarmed and attacker.trait("improved_unarmed_strike"):
        roll.bonus.note(TRAINED_FISTS)
    elif attack.styles & (PULLED | IN_EARNEST):
        roll.add(PULLED_BLOW if attack.styles & PULLED else LETHAL_BLOW, -4)
    if attack.styles & CHARGING:
        roll.add(CHARGE, 2)
    if fight.has_trait(attacker, IN_GRAPPLE):
        roll.add(GRAPPLING.rule, -4)
    if fight.has_trait(attacker, UNSEEN) and not fight.has_trait(target, CANNOT_SEE):
        roll.add(INVISIBLE.rule, 2)
    if is_squeezed(fight, attacker):
        roll.add(SQUEEZING, SQUEEZING_PENALTY)
    roll.add(AIDED.rule, aid_bonus(fight, attacker, AIDS_ATTACK, target))
    if attack.melee:
        _shape_melee(fight, attack, roll)
        return
    if not attack.weapon.spell:
        roll.add(RANGE_INCREMENT, -2 * (max(0, attack.distance - 1) // attack.weapon.range))
    if is_into_melee(fight, attack):
        if attacker.trait("precise_shot"):
            roll.bonus.note(PRECISE_SHOT)
        else:
            roll.add(INTO_MELEE, -4)


def _shape_melee(fight: Fight, attack: Attack, roll: Roll) -> None:
    attacker, target = attack.attacker, attack.target
    if attack.distance > 1:
        roll.bonus.note(REACH)
    if takes_buckler_arm(fight, attacker, attack.weapon):
        roll.add(BUCKLER, -1)
    if is_flanking(fight, attack):
        roll.add(FLANKING, 2)
    own_floor = fight.elevation(attacker, fight.cell(attacker))
    if own_floor > fight.elevation(target, fight.cell(target)):
        roll.add(HIGHER_GROUND, 1)


def miss_chance(fight: Fight, attack: Attack) -> i64:
    if fight.has_trait(attack.attacker, CANNOT_SEE) or fight.has_trait(attack.target, UNSEEN):
        return 50
    return 20 if is_obscured(fight, attack.target, fight.cell(attack.target)) else 0


def _critical_roll(fight: Fight, attack: Attack) -> Roll:
    roll = attack_roll(fight, attack)
    roll.rule = CONFIRMATION
    roll.add(CONFIRM_BONUS, attack.attacker.trait("confirm_bonus"))
    roll.add(CONFIRM_BONUS, attack.weapon.tags.get("confirm_bonus", 0))
    return roll


def confirm(fight: Fight, attack: Attack) -> None:
    roll = attack.roll
    if roll is None or roll.natural < attack.weapon.critical_from:
        return
    if attack.weapon.damage and not is_unliving(attack.target):
        fight.log("note", THREAT, attack.attacker, attack.target)
        attack.critical = _critical_roll(fight, attack).meets(fight, attack.armour)


def critical_chance(fight: Fight, attack: Attack, hits: float) -> float:
    if is_unliving(attack.target):
        return 0.0
    threats = min(hits, float(21 - attack.weapon.critical_from) / 20.0)
    return threats * _critical_roll(fight, attack).chance(armour_class(fight, attack).bonus.total)


def shape_damage(fight: Fight, attack: Attack) -> None:
    if attack.styles & (PULLED | IN_EARNEST):
        attack.nonlethal = attack.styles & PULLED != 0
    dice = attack.attacker.trait("sneak_attack")
    if not dice or is_unliving(attack.target) or attack.distance > 6 or miss_chance(fight, attack):
        return
    if not attack.styles & PULLED and (
        is_denied_dexterity(fight, attack) or is_flanking(fight, attack)
    ):
        amount = Amount(Dice(dice, 6))
        amount.extra = True
        attack.add(SNEAK_ATTACK, amount)


def after_attack(fight: Fight, attack: Attack) -> None:
    attacker, target = attack.attacker, attack.target
    spend_aid(fight, attacker, AIDS_ATTACK, target)
    spend_aid(fight, target, AIDS_ARMOUR, attacker)
    feint = find(fight, attacker, FEINTING)
    if attack.melee and feint is not None and feint.strength == target.index:
        detach(fight, attacker, FEINTING)
    unload(fight, attacker, attack.weapon)
    if takes_buckler_arm(fight, attacker, attack.weapon):
        mark(fight, attacker, USED_SHIELD_ARM)


class WeaponAttack(AttackAction):
    def spend(self, fight: Fight, act: Act) -> None:
        actor = act.actor
        super().spend(fight, act)
        mark(fight, actor, HAS_ATTACKED)
        unmark(fight, actor, MAY_BREAK_OFF)
        if payer_of(act.option) == FULL_ACTION:
            fight.log("note", FULL_ATTACK, actor)
            mark(fight, actor, MAY_BREAK_OFF if fight.get(actor, SWINGS) else 0)
        if act.styles() & DEFENSIVELY:
            inflict(fight, DEFENSIVE, actor, actor, UNTIL_SOURCE_TURN)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Until a weapon is chosen, it provokes as little as it can with a proper one."""
        super().foresee_on(fight, act, preview)
        if item_of(act.option) >= 0:
            preview.provoked = openings(fight, act)
            return
        for index in range(i64(len(act.actor.weapons))):
            if self.allows(fight, act, index, act.target(fight)):
                preview.provoked = openings(fight, Act(act.actor, with_item(act.option, index)))
                return


def _passage(fight: Fight, mover: Sheet) -> i64:
    return (fight.numbers[TURNS_COMPLETED] + 1) * MAX_CREATURES + mover.index


class OpenOpportunity(Opportunity):
    """None is made against cover, and all of a turn's movement is one opportunity."""

    def threat(self, fight: Fight, guard: Sheet, mover: Sheet) -> i64:
        if fight.get(guard, PASSED_BY) == _passage(fight, mover):
            return 0
        return super().threat(fight, guard, mover)

    def perform(self, fight: Fight, act: Act) -> None:
        self.note_passage(fight, act)
        super().perform(fight, act)

    def note_passage(self, fight: Fight, act: Act) -> None:
        if act.answers is not None and act.answers.window == LEAVING:
            fight.set(act.actor, PASSED_BY, _passage(fight, act.target(fight)))

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        """A held spell arms its caster's touch, but not an untrained fist."""
        if act.actor.weapons[index].unarmed and not act.actor.trait("improved_unarmed_strike"):
            return False
        return super().allows(fight, act, index, target)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        return super().can_target(fight, act, other) and not cover_against(fight, act.actor, other)


class TotalDefence(Action):
    def perform(self, fight: Fight, act: Act) -> None:
        inflict(fight, DEFENDING, act.actor, act.actor, UNTIL_SOURCE_TURN)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.guard = 0.35


class CoupDeGrace(Strike):
    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        weapon = act.actor.weapons[index]
        if not is_helpless(fight, target) or is_unliving(target) or weapon.nonlethal:
            return False
        near = fight.distance(act.actor, target) <= max(1, weapon.reach)
        return near and super().allows(fight, act, index, target)

    def attack(self, fight: Fight, act: Act) -> Attack:
        attack = super().attack(fight, act)
        attack.styles = FINISHING
        attack.critical = True
        return attack

    def perform(self, fight: Fight, act: Act) -> None:
        attack, target = self.attack(fight, act), act.target(fight)
        before = _lethal_hp(fight, target)
        land(fight, attack)
        unload(fight, act.actor, attack.weapon)
        deadly = _lethal_hp(fight, target) < before if target.rallies else attack.dealt > 0
        if deadly and fight.is_present(target):
            if not saving_throw(fight, target, FORTITUDE).meets(fight, 10 + attack.dealt):
                leave(fight, target, DEAD, COUP_DE_GRACE)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        super().foresee_on(fight, act, preview)
        preview.chance, preview.provoked = 1.0, openings(fight, act)
        if item_of(act.option) >= 0:
            preview.damage = mean_damage(fight, self.attack(fight, act), True, act.actor)
        if will_rise(fight, act.target(fight)):
            preview.control += FINISHED * self._chance_to_kill(fight, act)

    def _chance_to_kill(self, fight: Fight, act: Act) -> float:
        target, chosen, best = act.target(fight), item_of(act.option), 0.0
        for index in range(i64(len(act.actor.weapons))):
            if chosen == index or (chosen < 0 and self.allows(fight, act, index, target)):
                if finishes(context(fight), target, act.actor.weapons[index]):
                    attack = self.attack(fight, Act(act.actor, with_item(act.option, index)))
                    dc = 10 + int(mean_damage(fight, attack, True, act.actor))
                    best = max(best, 1.0 - saving_throw(fight, target, FORTITUDE).chance(dc))
        return best


def _lethal_hp(fight: Fight, creature: Sheet) -> i64:
    return fight.get(creature, HP) - fight.get(creature, BELOW_ZERO)


BOOK.verb(WeaponAttack())
BOOK.verb(OpenOpportunity(REACTION, [LEAVING, PROVOKED]))
BOOK.verb(TotalDefence(TOTAL_DEFENCE, ACTION, [OWN_TURN], ROLE_OTHER)).blocked_by |= IN_GRAPPLE
FINISH_OFF: Final = BOOK.verb(CoupDeGrace(COUP_DE_GRACE, FULL_ACTION, [OWN_TURN]))
