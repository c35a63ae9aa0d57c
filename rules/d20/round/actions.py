"""What every action and reaction has in common: it is offered, aimed, paid for and performed."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions import options
from ...kernel.decisions.acts import BaseAction
from ...kernel.decisions.options import (
    ROLE_OTHER,
    TARGET,
    Menu,
    Preview,
    Question,
    add_for_payers,
    payer_of,
    target_of,
    with_target,
)
from ...kernel.state.catalog import Rule, RulingValue
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import ACTION, MOVE_ACTION
from ..conditions import CANNOT_ACT
from ..context import context
from ..sheet import Sheet, sheets
from .acts import Act
from .economy import pay
from .windows import Moment


class Stage(Question):
    """A later stage of a choice: its target, cell or details."""

    def __init__(self, kind: i64, act: Act, action: Action) -> None:
        super().__init__(kind, action.rule.id)
        self.act = act
        self.action = action
        self.source = act.actor.index
        self.target = target_of(act.option)

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        self.action.list_stage(fight, self.act, self.kind, menu)


@mypyc_attr(allow_interpreted_subclasses=True)
class Action(BaseAction):
    def __init__(self, rule: Rule, cost: i64, windows: list[int], role: i64 = ROLE_OTHER) -> None:
        super().__init__(rule, cost, windows, role, CANNOT_ACT)
        self.common_payers = [MOVE_ACTION, ACTION] if cost == MOVE_ACTION else [cost]
        self.hint: i64 = 0  # that of an effect without which it is not even looked at

    def is_allowed(self, rulings: dict[str, RulingValue]) -> bool:
        """Whether anyone could take it. Asked once per scenario."""
        return True

    def known_to(self, actor: Sheet, window: i64) -> bool:
        """Whether the creature could ever take it. Asked once per scenario."""
        return True

    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        """A quick first test. A creature none of whose actions heed a moment is not asked."""
        return True

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return True

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        payers = context(fight).payers(fight, actor, self.cost)
        if payers and self.is_open(fight, actor, moment):
            add_for_payers(menu, self.index, payers)

    def threat(self, fight: Fight, guard: Sheet, mover: Sheet) -> i64:
        """For an answer to LEAVING, the radius within which it is ready to be given."""
        return 0

    def casts_spell(self, act: Act) -> bool:
        return False

    def aim(self, fight: Fight, act: Act) -> None:
        """Ask the remaining stages."""

    def ask(self, fight: Fight, act: Act, kind: i64) -> None:
        act.option = fight.ask(act.actor, Stage(kind, act, self))

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        pass

    def spend(self, fight: Fight, act: Act) -> None:
        pay(fight, act.actor, payer_of(act.option))

    def still_stands(self, fight: Fight, act: Act) -> bool:
        """Whether what was declared is still legal, after the reactions to it."""
        return self.is_able(fight, act.actor)

    def perform(self, fight: Fight, act: Act) -> None:
        pass

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        act = Act(cast(Sheet, actor), option)
        if isinstance(question, Stage):
            act.repeats, act.memo = question.act.repeats, question.act.memo
            act.answers = question.act.answers
        elif isinstance(question, Moment) and question.kind == options.REACTION:
            act.answers = question
        self.foresee(fight, act, preview)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Fill in the preview. The option may still lack its later stages."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Targeted(Action):
    """An action on one creature."""

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        """It must be one that the actor knows of: see `senses.is_foe` and `is_friend`."""
        return False

    def nearest_target(self, fight: Fight, act: Act) -> Sheet | None:
        """The likeliest one: the nearest, and standing if possible."""
        nearest: Sheet | None = None
        least: i64 = 0
        for other in sheets(fight):
            rank = fight.distance(act.actor, other) + (0 if fight.is_standing(other) else 1000)
            if (nearest is None or rank < least) and self.can_target(fight, act, other):
                nearest, least = other, rank
        return nearest

    def has_target(self, fight: Fight, act: Act) -> bool:
        for other in sheets(fight):
            if self.can_target(fight, act, other):
                return True
        return False

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        act = Act(actor, self.index)
        act.answers = moment if moment.kind == options.REACTION else None
        return self.has_target(fight, act)

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, TARGET)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        for other in sheets(fight):
            if self.can_target(fight, act, other):
                menu.add(with_target(act.option, other.index))

    def list_targets(self, fight: Fight, actor: Creature, option: i64, menu: Menu) -> None:
        act = Act(cast(Sheet, actor), option)
        for other in sheets(fight):
            if self.can_target(fight, act, other):
                menu.add(with_target(option, other.index))

    def still_stands(self, fight: Fight, act: Act) -> bool:
        return super().still_stands(fight, act) and self.can_target(fight, act, act.target(fight))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        if target_of(act.option) < 0:
            nearest = self.nearest_target(fight, act)
            if nearest is None:
                return
            act.option = with_target(act.option, nearest.index)
        preview.affect(target_of(act.option), fight.are_allies(act.actor, act.target(fight)))
        self.foresee_on(fight, act, preview)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        pass
