"""What every action and reaction has in common: it is offered, aimed, paid for and performed."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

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
from ...kernel.state.bits import bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FREE
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from .. import book
from ..attacks.damage_types import NO_TYPE
from ..characters.character import Character, characters
from ..conditions.afflictions import effect_name
from ..conditions.kinds import CANNOT_ACT
from ..context import ruled
from ..rulings import Rulings
from .acts import Act
from .declaration import announce, declare
from .economy import hierarchy, pay, refund
from .windows import ANY_CUE, Moment


@mypyc_attr(acyclic=True)
class Stage(Question):
    """A later stage of a choice: its target, cell or details."""

    def __init__(self, kind: i64, act: Act, action: Action) -> None:
        super().__init__(kind, action.rule.id)
        self.act: Final = act
        self.action: Final = action
        self.source = act.actor.index
        self.target = target_of(act.option)

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        self.action.list_stage(fight, self.act, self.kind, menu)


class Action(BaseAction):
    def __init__(self, rule: Rule, cost: i64, windows: list[int], role: i64 = ROLE_OTHER) -> None:
        super().__init__(rule, cost, windows, role, CANNOT_ACT)
        self.true_reaction = False
        self.hostile = False
        self.is_ability = False
        self.cues: i64 = ANY_CUE  # one of these must hold for it to be worth an `offer`
        if cost == book.REACTION:
            self.common_payers = [book.REACTION, book.BONUS, book.ACTION]
        else:
            self.common_payers = [book.BONUS, book.ACTION] if cost == book.BONUS else [cost]

    def known_to(self, actor: Character, window: i64) -> bool:
        """Whether the creature could ever take it. Asked once per scenario."""
        return True

    def is_ruled_in(self, rulings: Rulings, window: i64) -> bool:
        """Likewise."""
        return True

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return True

    def offer(self, fight: Fight, actor: Character, moment: Moment, funds: i64, menu: Menu) -> None:
        payers = self.payers(fight, actor, moment, funds)
        if payers and self.is_open(fight, actor, moment):
            add_for_payers(menu, self.index, payers)

    def payers(self, fight: Fight, actor: Character, moment: Moment, funds: i64) -> i64:
        if not moment.granted:
            return funds & hierarchy(fight, self.cost, self.true_reaction)
        if self.cost != book.REACTION or (
            self.true_reaction and not ruled(fight).coordination_chain
        ):
            return 0
        return bit(FREE)

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        self.aim(fight, act)
        declare(fight, act)

    def aim(self, fight: Fight, act: Act) -> None:
        """Ask the remaining stages."""

    def ask(self, fight: Fight, act: Act, kind: i64) -> None:
        act.option = fight.ask(act.actor, Stage(kind, act, self))

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        pass

    def spend(self, fight: Fight, act: Act) -> None:
        pay(fight, act.actor, payer_of(act.option), self.cost)

    def give_back(self, fight: Fight, act: Act) -> None:
        refund(fight, act.actor, payer_of(act.option))

    def is_hostile(self, fight: Fight, actor: Character, option: i64) -> bool:
        return self.hostile

    def element(self, fight: Fight, act: Act) -> i64:
        return NO_TYPE

    def still_stands(self, fight: Fight, act: Act) -> bool:
        """Whether what was declared is still legal."""
        return self.is_able(fight, act.actor)

    def perform(self, fight: Fight, act: Act) -> None:
        pass

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return effect_name(actor, option) if self.names_effect else ""

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return ""

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        self.foresee(fight, Act(cast(Character, actor), option), question, preview)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        pass


class Targeted(Action):
    """An action on one creature."""

    def can_target(self, fight: Fight, actor: Character, other: Character) -> bool:
        return False

    def nearest_target(self, fight: Fight, actor: Character) -> Character | None:
        """The likeliest one, for a preview: the nearest, and standing if possible."""
        nearest: Character | None = None
        least: i64 = 0
        for other in characters(fight):
            if self.can_target(fight, actor, other):
                distance = fight.distance(actor, other) + (0 if fight.is_standing(other) else 1000)
                if nearest is None or distance < least:
                    nearest, least = other, distance
        return nearest

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        for other in characters(fight):
            if self.can_target(fight, actor, other):
                return True
        return False

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, TARGET)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        self.list_targets(fight, act.actor, act.option, menu)

    def list_targets(self, fight: Fight, actor: Creature, option: i64, menu: Menu) -> None:
        for other in characters(fight):
            if self.can_target(fight, cast(Character, actor), other):
                menu.add(with_target(option, other.index))

    def still_stands(self, fight: Fight, act: Act) -> bool:
        return super().still_stands(fight, act) and self.can_target(
            fight, act.actor, act.target(fight)
        )

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        if target_of(act.option) < 0:
            nearest = self.nearest_target(fight, act.actor)
            if nearest is None:
                return
            act.option = with_target(act.option, nearest.index)
        preview.affect(target_of(act.option), fight.are_allies(act.actor, act.target(fight)))
        self.foresee_on(fight, act, preview)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        pass


class Response(Action):
    """A reaction that takes effect at once, on the act that it answers.

    An NPC has it only if its profile lists it.
    """

    def __init__(self, rule: Rule, windows: list[int], role: i64) -> None:
        super().__init__(rule, book.REACTION, windows, role)

    def known_to(self, actor: Character, window: i64) -> bool:
        return not actor.is_npc or self.rule.id in actor.reactions

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        self.aim(fight, act)
        announce(fight, act)
        self.respond(fight, act, moment)

    def respond(self, fight: Fight, act: Act, moment: Moment) -> None:
        pass
