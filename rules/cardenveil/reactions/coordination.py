"""Coordination: an ally reacts for free, or rolls its save again [6]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import (
    ROLE_SUPPORT,
    TARGET,
    Menu,
    Pick,
    Preview,
    Question,
    verb_of,
    with_target,
)
from ...kernel.state.common import PASS
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..characters.character import Character, characters
from ..characters.stats import PERSUASION
from ..conditions.compulsion import can_hear
from ..conditions.kinds import CANNOT_SPEAK
from ..context import ruled
from ..round.actions import Response
from ..round.acts import REACTIVE, Act
from ..round.declaration import announce
from ..round.windows import DECLARATION, FAILED_SAVE, Moment


def _hears(fight: Fight, actor: Character, ally: Character) -> bool:
    if ally is actor or not fight.is_present(ally) or not fight.are_allies(actor, ally):
        return False
    return can_hear(fight, ally) and fight.distance(actor, ally) <= 2 * actor.skill_bonus(
        PERSUASION
    )


def _grant(act: Act) -> Moment:
    moment = Moment(DECLARATION, act)
    moment.trigger, moment.granted = COORDINATION.rule.id, True
    return moment


class Coordination(Response):
    def __init__(self) -> None:
        rule = BOOK.rule("coordination", "Coordination", "reaction", 6)
        super().__init__(rule, [DECLARATION, FAILED_SAVE], ROLE_SUPPORT)
        self.true_reaction = True
        self.blocked_by |= CANNOT_SPEAK

    def known_to(self, actor: Character, window: i64) -> bool:
        return super().known_to(actor, window) and actor.skill_bonus(PERSUASION) > 0

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        if moment.window == FAILED_SAVE:
            return _hears(fight, actor, moment.act.target(fight))
        for ally in characters(fight):
            if self._can_use_grant(fight, actor, ally, moment.act):
                return True
        return False

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        """A second save is a gain; a granted reaction only replaces the one that pays for it."""
        if isinstance(question, Moment) and question.window == FAILED_SAVE:
            preview.boost = 0.3

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        if moment.window == FAILED_SAVE:
            act.option = with_target(act.option, moment.target)
            announce(fight, act)
            return
        # A loop rather than recursion, since under `coordination_chain` it need not end.
        while True:
            question = Pick(TARGET, self.rule.id)
            for ally in characters(fight):
                if self._can_use_grant(fight, act.actor, ally, moment.act):
                    question.offered.add(with_target(act.option, ally.index))
            act.option = fight.ask(act.actor, question)
            announce(fight, act)
            ally, grant = act.target(fight), _grant(moment.act)
            option = fight.ask(ally, grant)
            if option == PASS.index:
                return
            fight.deepen(ally)
            act = Act(ally, option, REACTIVE)
            if verb_of(option) != self.index:
                act.action(fight).take(fight, act, grant)
                return

    def _can_use_grant(self, fight: Fight, actor: Character, ally: Character, act: Act) -> bool:
        if not _hears(fight, actor, ally) or not fight.is_standing(ally):
            return False
        grant, menu = _grant(act), Menu()
        cues = grant.cues_for(fight, ally)
        for action in ally.actions[DECLARATION]:
            if not cues & action.cues or fight.has_trait(ally, action.blocked_by):
                continue
            if action is not self:
                action.offer(fight, ally, grant, 0, menu)
            elif ruled(fight).coordination_chain and self._has_audience(fight, ally):
                return True
            if menu.count > 0:
                return True
        return False

    def _has_audience(self, fight: Fight, actor: Character) -> bool:
        for ally in characters(fight):
            if _hears(fight, actor, ally) and fight.is_standing(ally):
                return True
        return False


COORDINATION: Final = BOOK.verb(Coordination())
