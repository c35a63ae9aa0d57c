"""Attacking, in one's turn and out of it; defence; the coup de grâce."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, cover_against, land, mean_damage
from ...d20.attacks.finishing import FINISHED, finishes
from ...d20.attacks.strikes import AttackAction, Opportunity, Strike
from ...d20.attacks.wounds import leave
from ...d20.book import ACTION, FULL_ACTION, MOVE_ACTION, REACTION, SWINGS
from ...d20.conditions import CANNOT_REACT
from ...d20.context import context
from ...d20.features import Feature, While
from ...d20.lasting import inflict
from ...d20.rolls import Roll, Sum, saving_throw
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.windows import LEAVING, OWN_TURN, PROVOKED
from ...d20.sheet import Sheet
from ...kernel.decisions.options import ROLE_OTHER, Preview, item_of, payer_of, with_item
from ...kernel.encounter import will_rise
from ...kernel.state.bits import bit
from ...kernel.state.common import ACTIVE, BENEFICIAL, DEAD, HP, TURNS_COMPLETED
from ...kernel.state.effects import UNTIL_SOURCE_TURN, has
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark, unmark
from ...kernel.state.scenario import MAX_CREATURES, Creature
from ..book import (
    BOOK,
    CHARGING,
    DEFENSIVELY,
    FINISHING,
    FORTITUDE,
    FULL_ROUND,
    HAS_ATTACKED,
    MAY_BREAK_OFF,
    NO,
    ON_THE_MOVE,
    YES,
    Row,
)
from ..conditions import IN_GRAPPLE, effect_kind, has_vitals, is_helpless
from ..round.economy import give_back
from ..round.table import openings
from .armour import is_denied_dexterity
from .dying import BELOW_ZERO
from .gear import unload
from .unarmed import is_untrained

FULL_ATTACK: Final = Row("full_attack", "Attaque à outrance", NO, FULL_ROUND)
TOTAL_DEFENCE: Final = Row("total_defence", "Défense totale", NO)
COUP_DE_GRACE: Final = Row("coup_de_grace", "Coup de grâce", YES, FULL_ROUND, "Coup de grâce")
DEFENSIVE: Final = effect_kind("fighting_defensively", "Combat sur la défensive")
DEFENDING: Final = effect_kind("defending", "En défense totale", BENEFICIAL | CANNOT_REACT)
PASSED_BY: Final = BOOK.creature_field("passed_by")  # the turn and the mover that it last struck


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


class BreakingOff(Feature):
    """After the first attack of a full attack, it may take a move action instead of the rest."""

    def belongs_to(self, creature: Creature) -> bool:
        return len(cast(Sheet, creature).routines) > 0

    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        may_move = cost == MOVE_ACTION and is_marked(fight, actor, MAY_BREAK_OFF)
        return bit(MOVE_ACTION) if may_move else payers

    def paying(self, fight: Fight, actor: Sheet, payer: i64) -> None:
        if payer == MOVE_ACTION and is_marked(fight, actor, MAY_BREAK_OFF):
            unmark(fight, actor, MAY_BREAK_OFF)
            fight.set(actor, SWINGS, 0)
            fight.log("note", self.rule, actor)
            give_back(fight, actor, MOVE_ACTION)


class FightingDefensively(Feature):
    def attack_styles(self, fight: Fight, attack: Attack) -> i64:
        """Chosen with the first attack of its turn."""
        attacker = attack.attacker
        if fight.numbers[ACTIVE] != attacker.index or is_marked(fight, attacker, HAS_ATTACKED):
            return 0
        return 0 if attack.opportunity or attack.styles & (CHARGING | FINISHING) else DEFENSIVELY

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.styles & DEFENSIVELY or has(fight, attack.attacker, DEFENSIVE):
            roll.add(self.rule, -4)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if has(fight, attack.target, DEFENSIVE) and not is_denied_dexterity(fight, attack):
            armour.add(self.rule, 2)


class TotalDefence(Action):
    def perform(self, fight: Fight, act: Act) -> None:
        inflict(fight, DEFENDING, act.actor, act.actor, UNTIL_SOURCE_TURN)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.guard = 0.35


class Defending(While):
    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if not is_denied_dexterity(fight, attack):
            armour.add(self.rule, 4)


def _passage(fight: Fight, mover: Sheet) -> i64:
    return (fight.numbers[TURNS_COMPLETED] + 1) * MAX_CREATURES + mover.index


def has_struck_in_passing(fight: Fight, guard: Sheet, mover: Sheet) -> bool:
    return fight.get(guard, PASSED_BY) == _passage(fight, mover)


class OpenOpportunity(Opportunity):
    """None is made against cover, and all of a turn's movement is one opportunity."""

    def threat(self, fight: Fight, guard: Sheet, mover: Sheet) -> i64:
        if has_struck_in_passing(fight, guard, mover):
            return 0
        return super().threat(fight, guard, mover)

    def perform(self, fight: Fight, act: Act) -> None:
        self.note_passage(fight, act)
        super().perform(fight, act)

    def attack(self, fight: Fight, act: Act) -> Attack:
        attack = super().attack(fight, act)
        if act.answers is not None and act.answers.window == LEAVING:
            attack.styles |= ON_THE_MOVE
        return attack

    def note_passage(self, fight: Fight, act: Act) -> None:
        if act.answers is not None and act.answers.window == LEAVING:
            fight.set(act.actor, PASSED_BY, _passage(fight, act.target(fight)))

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        """A held spell arms its caster's touch, but not an untrained fist."""
        if is_untrained(act.actor, act.actor.weapons[index]):
            return False
        return super().allows(fight, act, index, target)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        return super().can_target(fight, act, other) and not cover_against(fight, act.actor, other)


class CoupDeGrace(Strike):
    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        weapon = act.actor.weapons[index]
        if not is_helpless(fight, target) or not has_vitals(target) or weapon.nonlethal:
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


BOOK.feature(BreakingOff(BOOK.rule("break_off", "Renoncer à l'attaque à outrance", "round")))
BOOK.feature(FightingDefensively(DEFENSIVE.rule))
BOOK.feature(Defending(DEFENDING))
BOOK.verb(WeaponAttack())
BOOK.verb(OpenOpportunity(REACTION, [LEAVING, PROVOKED]))
BOOK.verb(TotalDefence(TOTAL_DEFENCE, ACTION, [OWN_TURN], ROLE_OTHER)).blocked_by |= IN_GRAPPLE
FINISH_OFF: Final = BOOK.verb(CoupDeGrace(COUP_DE_GRACE, FULL_ACTION, [OWN_TURN]))
