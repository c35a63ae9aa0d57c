"""Rupture légendaire: a boss breaks an effect, a limited number of times a fight [27-28]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    REACTION,
    ROLE_RECOVER,
    Menu,
    Preview,
    Question,
    add_for_payers,
    payer_of,
)
from ...kernel.state.bits import bit
from ...kernel.state.common import CONTROLLED, HARMFUL, PASS, TURNS_COMPLETED
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.resources import is_marked, mark
from ..book import ACTION, BONUS, BOOK, LEGENDARY, REACTION_AND_LEGENDARY, RUPTURED, RUPTURES
from ..cards.ability_data import AS_LEGENDARY_REACTION
from ..characters.appraisal import severity
from ..characters.character import Character
from ..conditions.afflictions import effect_named, end_named, is_first_of_its_name, with_effect
from ..conditions.kinds import CANNOT_REACT
from ..round.actions import Action, Stage
from ..round.acts import Act
from ..round.declaration import announce, answer
from ..round.economy import pay
from ..round.windows import AFFLICTION, OWN_TURN, SHAKING_OFF, TURN_ENDED, Moment

_TURNS_BEFORE_BREAKING: Final = 2


class Rupture(Action):
    def known_to(self, actor: Character, window: i64) -> bool:
        return actor.ruptures > 0

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        self.aim(fight, act)
        announce(fight, act)
        self.perform(fight, act)

    def spend(self, fight: Fight, act: Act) -> None:
        pay(fight, act.actor, payer_of(act.option), payer_of(act.option))
        fight.add(act.actor, RUPTURES, -1)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        """It is worth the effect that arrives, the one chosen, or else the worst."""
        preview.cost = 1.0 / float(max(1, fight.get(act.actor, RUPTURES)))
        arriving = fight.rules.catalog.effect_kinds.get(question.trigger)
        chosen = effect_named(fight, act.actor, act.option)
        if arriving is not None and question.kind == REACTION:
            preview.boost = severity(arriving)
            return
        for effect in fight.effects:
            if _can_break(fight, act.actor, effect) and (chosen is None or effect is chosen):
                preview.boost = max(preview.boost, severity(effect.kind))


class DeferredRupture(Rupture):
    """After any two completed turns: an Action, a Bonus Action or a legendary action.

    It is open to a boss that can do nothing else, since that is what it is for.
    """

    def __init__(self) -> None:
        rule = BOOK.rule("deferred_rupture", "Rupture différée", "rupture", 27)
        super().__init__(rule, BONUS, [OWN_TURN, TURN_ENDED, SHAKING_OFF], ROLE_RECOVER)
        self.blocked_by = 0
        self.common_payers = [BONUS, ACTION, LEGENDARY]
        self.names_effect = True

    def payers(self, fight: Fight, actor: Character, moment: Moment, funds: i64) -> i64:
        if moment.window == SHAKING_OFF:
            return funds
        return funds & (bit(ACTION) | bit(BONUS) if moment.window == OWN_TURN else bit(LEGENDARY))

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        if fight.has_trait(actor, CONTROLLED) and not moment.for_own_side:
            return False
        if fight.get(actor, RUPTURES) > 0 and fight.has_trait(actor, HARMFUL):
            for effect in fight.effects:
                if _can_break(fight, actor, effect):
                    return True
        return False

    def aim(self, fight: Fight, act: Act) -> None:
        question = Stage(DETAIL, act, self)
        question.for_own_side = True
        act.option = fight.ask(act.actor, question)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        for effect in fight.effects:
            if _can_break(fight, act.actor, effect):
                menu.add(with_effect(act.option, effect))

    def perform(self, fight: Fight, act: Act) -> None:
        end_named(fight, act.actor, act.option)


def _can_break(fight: Fight, boss: Character, effect: Effect) -> bool:
    if effect.holder != boss.index or not effect.kind.traits & HARMFUL:
        return False
    turns = fight.numbers[TURNS_COMPLETED] - effect.born
    return turns >= _TURNS_BEFORE_BREAKING and is_first_of_its_name(fight, effect)


class InstantRupture(Rupture):
    """As the effect arrives, once a round: Réaction + legendary action, or a legendary reaction."""

    def __init__(self) -> None:
        rule = BOOK.rule("instant_rupture", "Rupture instantanée", "rupture", 27)
        super().__init__(rule, LEGENDARY, [AFFLICTION], ROLE_RECOVER)
        self.blocked_by = CANNOT_REACT
        self.common_payers = [LEGENDARY, REACTION_AND_LEGENDARY]

    def offer(self, fight: Fight, actor: Character, moment: Moment, funds: i64, menu: Menu) -> None:
        if fight.get(actor, RUPTURES) == 0 or is_marked(fight, actor, RUPTURED):
            return
        payers = bit(REACTION_AND_LEGENDARY)
        if any(ability.use == AS_LEGENDARY_REACTION for ability in actor.abilities):
            payers |= bit(LEGENDARY)
        add_for_payers(menu, self.index, funds & payers)

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, RUPTURED)


def shake_off_control(fight: Fight, boss: Character, between_turns: bool) -> bool:
    """A Dominé boss's own side still decides on its Ruptures."""
    if boss.ruptures == 0 or not fight.has_trait(boss, CONTROLLED):
        return False
    moment = Moment(SHAKING_OFF, Act(boss, PASS.index))
    moment.for_own_side = True
    moment.payers = bit(LEGENDARY) if between_turns else bit(ACTION) | bit(BONUS)
    return answer(fight, boss, moment)


BOOK.verb(DeferredRupture())
BOOK.verb(InstantRupture())
