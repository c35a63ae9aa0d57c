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
from ...kernel.state.common import PASS, REACTIONS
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
from ..round.economy import extra_reactions
from ..round.windows import (
    AFTERMATH,
    BLOW_LANDS,
    DECLARATION,
    ENTERING,
    FAILED_SAVE,
    LEAVING,
    Moment,
)
from ..rulings import Rulings


def _hears(fight: Fight, actor: Character, ally: Character) -> bool:
    if ally is actor or not fight.is_present(ally) or not fight.are_allies(actor, ally):
        return False
    return can_hear(fight, ally, actor) and fight.distance(actor, ally) <= 2 * actor.skill_bonus(
        PERSUASION
    )


def _grant(cause: Moment) -> Moment:
    moment = Moment(cause.window, cause.act)
    moment.amount = cause.amount
    moment.trigger, moment.granted = COORDINATION.rule.id, True
    return moment


class Coordination(Response):
    def __init__(self) -> None:
        rule = BOOK.rule("coordination", "Coordination", "reaction", 6)
        super().__init__(
            rule, [DECLARATION, FAILED_SAVE, BLOW_LANDS, LEAVING, ENTERING, AFTERMATH], ROLE_SUPPORT
        )
        self.true_reaction = True
        self.blocked_by |= CANNOT_SPEAK

    def known_to(self, actor: Character, window: i64) -> bool:
        return super().known_to(actor, window) and actor.skill_bonus(PERSUASION) > 0

    def is_ruled_in(self, rulings: Rulings, window: i64) -> bool:
        return window == DECLARATION or window == FAILED_SAVE or rulings.coordination_grants_any

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        if moment.window == FAILED_SAVE:
            return _hears(fight, actor, moment.act.target(fight))
        for ally in characters(fight):
            if self._can_use_grant(fight, actor, ally, moment):
                return True
        return False

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        """A second save is a gain; an answer to a declaration only replaces the one that pays."""
        if not isinstance(question, Moment) or question.window == DECLARATION:
            return
        if question.window == FAILED_SAVE:
            preview.boost = 0.3
            return
        for ally in characters(fight):
            if self._can_use_grant(fight, act.actor, ally, question):
                grant, menu = _grant(question), Menu()
                self._list_granted(fight, ally, grant, menu)
                if menu.count > 0:
                    action = Act(ally, menu.options[0]).action(fight)
                    preview.role = action.role
                    action.preview(fight, ally, grant, menu.options[0], preview)
                    return

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        if moment.window == FAILED_SAVE:
            act.option = with_target(act.option, moment.target)
            announce(fight, act)
            return
        # A loop rather than recursion, since under `coordination_chain` it need not end.
        while True:
            question = Pick(TARGET, self.rule.id)
            for ally in characters(fight):
                if self._can_use_grant(fight, act.actor, ally, moment):
                    question.offered.add(with_target(act.option, ally.index))
            act.option = fight.ask(act.actor, question)
            announce(fight, act)
            ally, grant = act.target(fight), _grant(moment)
            option = fight.ask(ally, grant)
            if option == PASS.index:
                return
            fight.deepen(ally)
            act = Act(ally, option, REACTIVE)
            if verb_of(option) != self.index:
                act.action(fight).take(fight, act, grant)
                moment.result = grant.result
                return

    def _can_use_grant(
        self, fight: Fight, actor: Character, ally: Character, cause: Moment
    ) -> bool:
        """Past a declaration, it is only worth asking for an ally whose own Réaction is spent."""
        if cause.window != DECLARATION:
            if fight.get(ally, REACTIONS) + extra_reactions(fight, ally) > 0:
                return False
            if cause.window == BLOW_LANDS and cause.target != ally.index:
                return False
        if not _hears(fight, actor, ally) or not fight.is_standing(ally):
            return False
        menu = Menu()
        self._list_granted(fight, ally, _grant(cause), menu)
        if menu.count > 0 or cause.window != DECLARATION or not ruled(fight).coordination_chain:
            return menu.count > 0
        knows = any(action is self for action in ally.actions[DECLARATION])
        return knows and self.is_able(fight, ally) and self._has_audience(fight, ally)

    def _list_granted(self, fight: Fight, ally: Character, grant: Moment, menu: Menu) -> None:
        """As far as the first reaction that it could take, Coordination aside."""
        cues = grant.cues_for(fight, ally)
        for action in ally.actions[grant.window]:
            if menu.count == 0 and action is not self and cues & action.cues:
                if not fight.has_trait(ally, action.blocked_by):
                    action.offer(fight, ally, grant, 0, menu)

    def _has_audience(self, fight: Fight, actor: Character) -> bool:
        for ally in characters(fight):
            if _hears(fight, actor, ally) and fight.is_standing(ally):
                return True
        return False


COORDINATION: Final = BOOK.verb(Coordination())
