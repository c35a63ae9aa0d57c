"""Dash, Disengage, Dodge, Help and Influence."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import leave
from ...d20.book import ACTION, BONUS, DASHES, DISENGAGED
from ...d20.conditions import CANNOT_ACT, TIED_TO_SOURCE
from ...d20.context import context
from ...d20.features import Feature
from ...d20.lasting import inflict
from ...d20.outcomes.applying import Casting
from ...d20.rolls import Roll, check
from ...d20.round.actions import Action, Targeted
from ...d20.round.acts import Act
from ...d20.round.economy import movement_left
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import CHARISMA, DEXTERITY, INTELLIGENCE, STRENGTH, WISDOM, Sheet, sheets
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import (
    ROLE_HASTEN,
    ROLE_HINDER,
    ROLE_OTHER,
    Menu,
    Preview,
    add_for_payers,
    payer_of,
)
from ...kernel.state.catalog import Rule
from ...kernel.state.common import BENEFICIAL, DONE, HARMFUL, SURRENDERED
from ...kernel.state.effects import UNTIL_SOURCE_TURN, has, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.resources import is_marked, mark
from ..book import BOOK
from ..conditions.afflictions import to_help_off
from ..conditions.dying import is_bloodied
from ..conditions.kinds import DEAFENED, PRONE, has_from, held, state

DODGING: Final = state("dodging", "En esquive", BENEFICIAL)
DISTRACTED: Final = state("distracted", "Distrait", HARMFUL | TIED_TO_SOURCE)
INFLUENCE: Final = BOOK.rule("influence", "Influence", "action")

UNMOVED: Final = BOOK.creature_field("unmoved")  # an attempt to influence it has failed


class Manoeuvre(Action):
    """An action on oneself. A feature may make it a Bonus Action."""

    def __init__(self, rule: Rule, role: i64, often_hastened: bool = True) -> None:
        super().__init__(rule, ACTION, [OWN_TURN], role)
        self.common_payers = [ACTION, BONUS] if often_hastened else [ACTION]

    def is_useful(self, fight: Fight, creature: Sheet) -> bool:
        return True

    def apply(self, fight: Fight, creature: Sheet) -> None:
        pass

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        payers = context(fight).payers(fight, actor, ACTION)
        if self._hastened_by(fight, actor) is not None:
            payers |= context(fight).payers(fight, actor, BONUS)
        if payers and self.is_useful(fight, actor):
            add_for_payers(menu, self.index, payers)

    def perform(self, fight: Fight, act: Act) -> None:
        if payer_of(act.option) == BONUS:
            fight.log("note", self._hastened_by(fight, act.actor), act.actor)
        self.apply(fight, act.actor)

    def _hastened_by(self, fight: Fight, actor: Sheet) -> Rule | None:
        for feature in actor.on.hastens.now(fight, actor):
            if feature.hastens(self.rule):
                return feature.rule
        return None


class Dash(Manoeuvre):
    def is_useful(self, fight: Fight, creature: Sheet) -> bool:
        return context(fight).speed(fight, creature) > 0

    def apply(self, fight: Fight, creature: Sheet) -> None:
        fight.add(creature, DASHES, 1)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.travel = context(fight).speed(fight, act.actor)


class Disengage(Manoeuvre):
    def is_useful(self, fight: Fight, creature: Sheet) -> bool:
        return not is_marked(fight, creature, DISENGAGED) and movement_left(fight, creature) > 0

    def apply(self, fight: Fight, creature: Sheet) -> None:
        mark(fight, creature, DISENGAGED)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.evades = True


class Disengaged(Feature):
    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        fight.set(creature, DONE, fight.get(creature, DONE) & ~DISENGAGED)


class Dodge(Manoeuvre):
    def is_useful(self, fight: Fight, creature: Sheet) -> bool:
        return not has(fight, creature, DODGING) and context(fight).speed(fight, creature) > 0

    def apply(self, fight: Fight, creature: Sheet) -> None:
        inflict(fight, DODGING, creature, creature, UNTIL_SOURCE_TURN)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.guard = 0.4


class Dodging(Feature):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        target = attack.target
        if self._holds(fight, target) and context(fight).can_see(fight, target, attack.attacker):
            roll.favour(self.rule, -1)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        if save == DEXTERITY and self._holds(fight, roll.roller):
            roll.favour(self.rule, 1)

    def _holds(self, fight: Fight, creature: Sheet) -> bool:
        return (
            has(fight, creature, DODGING)
            and not fight.has_trait(creature, CANNOT_ACT)
            and context(fight).speed(fight, creature) > 0
        )


class Help(Targeted):
    """Distract an adjacent enemy, for an ally's next attack on it; or wake or douse a friend."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        if fight.effects and to_help_off(fight, actor):
            return True
        for other in sheets(fight):
            if other is not actor and fight.is_standing(other) and fight.are_allies(actor, other):
                return super().is_open(fight, actor, moment)
        return False

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        if fight.are_allies(act.actor, other):
            near = fight.is_present(other) and fight.within(act.actor, other, 1)
            return near and len(fight.effects) > 0 and len(to_help_off(fight, other)) > 0
        return (
            fight.is_standing(other)
            and fight.within(act.actor, other, 1)
            and is_foe(fight, act.actor, other)
            and not has_from(fight, other, DISTRACTED, act.actor)
        )

    def perform(self, fight: Fight, act: Act) -> None:
        target = act.target(fight)
        if fight.are_allies(act.actor, target):
            for effect, outcome in to_help_off(fight, target):
                if "wound" in outcome.tags:
                    stanching = check(fight, act.actor, self.rule, WISDOM, "medicine")
                    if not stanching.meets(fight, outcome.tags["wound"]):
                        continue
                if "escapable" in outcome.tags:
                    tearing = check(fight, act.actor, self.rule, STRENGTH, "athletics")
                    if not tearing.meets(fight, effect.strength):
                        continue
                remove(fight, effect)
                if target is act.actor and "by_rolling" in outcome.tags:
                    inflict(fight, PRONE, target, target)
        else:
            inflict(fight, DISTRACTED, act.actor, target, UNTIL_SOURCE_TURN)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.control = 0.1


class Distracted(Feature):
    """The next attack on it by an ally of the helper has Advantage."""

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if has(fight, attack.target, DISTRACTED):
            for _ in self._openings(fight, attack.attacker, attack.target):
                roll.favour(self.rule, 1)

    def attack_made(self, fight: Fight, attacker: Sheet, target: Sheet | None) -> None:
        if target is not None and has(fight, target, DISTRACTED):
            for opening in self._openings(fight, attacker, target):
                remove(fight, opening)

    def _openings(self, fight: Fight, attacker: Sheet, target: Sheet) -> list[Effect]:
        return [
            each
            for each in held(fight, target, DISTRACTED)
            if each.source != attacker.index
            and fight.are_allies(attacker, fight.actors[each.source])
        ]


class Influence(Targeted):
    """Urge a monster to yield. One that would do so sooner or later is hesitant once Bloodied."""

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        return (
            other.surrenders_at > 0
            and not other.is_player
            and fight.is_standing(other)
            and is_foe(fight, act.actor, other)
            and is_bloodied(fight, other)
            and not fight.get(other, UNMOVED)
            and not fight.has_trait(other, CANNOT_ACT)
            and not has(fight, other, DEAFENED)
            and fight.in_sight(act.actor, other)
        )

    def perform(self, fight: Fight, act: Act) -> None:
        target = act.target(fight)
        if _plea(fight, act.actor, target).meets(fight, _resolve_of(target)):
            leave(fight, target, SURRENDERED, INFLUENCE)
        else:
            fight.set(target, UNMOVED, 1)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        target = act.target(fight)
        preview.chance = _plea(fight, act.actor, target).chance(_resolve_of(target))
        preview.control = 2.0 * preview.chance


def _resolve_of(monster: Sheet) -> i64:
    return max(15, monster.scores[INTELLIGENCE])


def _plea(fight: Fight, speaker: Sheet, monster: Sheet) -> Roll:
    threatens = speaker.skill("intimidation", CHARISMA) > speaker.skill("persuasion", CHARISMA)
    roll = check(fight, speaker, INFLUENCE, CHARISMA, "intimidation" if threatens else "persuasion")
    roll.favour(INFLUENCE, -1)  # an enemy is Hostile
    for feature in monster.on.shape_influenced.now(fight, monster):
        feature.shape_influenced(fight, monster, roll)
    return roll


DASH: Final = BOOK.verb(Dash(BOOK.rule("dash", "Pointe", "action"), ROLE_HASTEN))
DASH.escapes = True
DISENGAGE: Final = BOOK.verb(
    Disengage(BOOK.rule("disengage", "Désengagement", "action"), ROLE_OTHER)
)
DODGE: Final = BOOK.verb(Dodge(BOOK.rule("dodge", "Esquive", "action"), ROLE_OTHER, False))
BOOK.verb(Help(BOOK.rule("help", "Soutien", "action"), ACTION, [OWN_TURN], ROLE_HINDER))
BOOK.verb(Influence(INFLUENCE, ACTION, [OWN_TURN], ROLE_HINDER))
BOOK.feature(Disengaged(DISENGAGE.rule))
BOOK.feature(Dodging(DODGING.rule))
BOOK.feature(Distracted(DISTRACTED.rule))
