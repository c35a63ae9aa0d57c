"""Actions that several books have, each with its own conditions: first aid, taking up a weapon."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_SUPPORT,
    Menu,
    Preview,
    Question,
    item_of,
    with_item,
)
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import ACTION
from ..rolls import Roll, check
from ..sheet import WISDOM, Sheet
from ..space.senses import is_friend
from .actions import Action, Targeted
from .acts import Act
from .windows import OWN_TURN, Moment


class Tending(Targeted):
    """A Wisdom check on an adjacent ally that needs it."""

    def __init__(self, rule: Rule, skill: str, dc: i64) -> None:
        super().__init__(rule, ACTION, [OWN_TURN], ROLE_SUPPORT)
        self.skill = skill
        self.dc = dc

    def is_needed(self, fight: Fight, healer: Sheet, patient: Sheet) -> bool:
        return False

    def succeed(self, fight: Fight, healer: Sheet, patient: Sheet) -> None:
        pass

    def attempt(self, fight: Fight, act: Act) -> Roll:
        return check(fight, act.actor, self.rule, WISDOM, self.skill)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        return (
            self.is_needed(fight, act.actor, other)
            and is_friend(fight, act.actor, other)
            and fight.within(act.actor, other, 1)
        )

    def perform(self, fight: Fight, act: Act) -> None:
        if self.attempt(fight, act).meets(fight, self.dc):
            self.succeed(fight, act.actor, act.target(fight))

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.chance = preview.healing = self.attempt(fight, act).chance(self.dc)


class Handling(Action):
    """An action on one of the actor's own weapons, which becomes the option's item."""

    def applies_to(self, fight: Fight, actor: Sheet, index: i64) -> bool:
        return False

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        for index in range(i64(len(actor.weapons))):
            if self.applies_to(fight, actor, index):
                return True
        return False

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        for index in range(i64(len(act.actor.weapons))):
            if self.applies_to(fight, act.actor, index):
                menu.add(with_item(act.option, index))

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return weapon_name(actor, option)


def weapon_name(actor: Creature, option: i64) -> str:
    return "" if item_of(option) < 0 else cast(Sheet, actor).weapons[item_of(option)].name
