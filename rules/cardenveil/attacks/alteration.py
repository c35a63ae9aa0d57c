"""Altération: setting off a combination of two elements [21-22]."""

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
    cell_of,
    item_of,
    target_of,
    with_cell,
    with_item,
    with_target,
)
from ...kernel.space.areas import AROUND
from ...kernel.state.common import FREE
from ...kernel.state.fight import Effect, Fight, Task
from ...kernel.state.scenario import Creature
from ..book import BOOK, COMBINE, SPELL_RANGE
from ..cards import casting
from ..cards.abilities import ALTERATION, Use
from ..cards.ability_data import AS_COMBINATION, COMBINATIONS, Ability
from ..cards.aiming import Aim
from ..characters.character import Character, character, characters
from ..characters.checks import skill_check
from ..characters.stats import SURVIVAL
from ..conditions.kinds import CANNOT_REACT
from ..context import context, ruled
from ..round.actions import Response
from ..round.acts import ALTERED, REGARDLESS, Act, act_of
from ..round.declaration import announce
from ..round.windows import AN_ABILITY, AN_ATTACK, DECLARATION, Moment, by_ally
from .elements import consume, element_of, ground_state, state_of


def _combination(state: Effect | None, incoming: i64) -> i64:
    if state is not None:
        for index in range(i64(len(COMBINATIONS))):
            pair, present = COMBINATIONS[index], element_of(state)
            if min(present, incoming) == pair.first and max(present, incoming) == pair.second:
                return index
    return -1


def _list_impacts(fight: Fight, alterer: Character, act: Act, option: i64, menu: Menu) -> None:
    """Each creature reached, and the cell aimed at, that holds another element."""
    action = act.action(fight)
    incoming = action.element(fight, act)
    aim = (
        Aim(fight, act.actor, action.ability(fight, act), act.option)
        if isinstance(action, Use)
        else None
    )
    shape = None if aim is None else aim.shape
    cell = fight.cell(act.actor) if shape is not None and shape.form == AROUND else -1
    cell = cell_of(act.option) if cell_of(act.option) >= 0 else cell
    area = aim.area(cell) if aim is not None and shape is not None else None
    for other in characters(fight):
        reached = other.index == target_of(act.option)
        if aim is not None and area is not None:
            reached = aim.catches(area, other)
        if reached and fight.knows(alterer, other):
            found = _combination(state_of(fight, other), incoming)
            if found >= 0:
                menu.add(with_target(with_item(option, found), other.index))
    if area is not None:
        found = _combination(ground_state(fight, cell), incoming)
        if found >= 0:
            menu.add(with_cell(with_item(option, found), cell))


class Alteration(Response):
    """Open when one's side is about to bring one element onto another."""

    def __init__(self) -> None:
        super().__init__(ALTERATION, [DECLARATION], ROLE_SUPPORT)
        self.blocked_by = CANNOT_REACT
        self.cues = by_ally(AN_ATTACK | AN_ABILITY)

    def may_alter(self, fight: Fight, actor: Character, other: Character) -> bool:
        return fight.are_allies(actor, other)

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        act = moment.act
        if act.action(fight).element(fight, act) < 0 or act.has(ALTERED):
            return False
        if not self.may_alter(fight, actor, act.actor) or not fight.is_present(act.actor):
            return False
        if not fight.within(actor, act.actor, SPELL_RANGE):
            return False
        impacts = Menu()
        _list_impacts(fight, actor, act, self.index, impacts)
        return impacts.count > 0

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        """A Survie check. It consumes the state, and on a failure does nothing more."""
        alterer, altered = act.actor, moment.act
        question = Pick(TARGET, ALTERATION.id)
        _list_impacts(fight, alterer, altered, act.option, question.offered)
        act.option = fight.ask(alterer, question)
        announce(fight, act)
        altered.flags |= ALTERED
        on_creature = target_of(act.option) >= 0
        cell = fight.cell(act.target(fight)) if on_creature else cell_of(act.option)
        state = state_of(fight, act.target(fight)) if on_creature else ground_state(fight, cell)
        if state is not None:
            consume(fight, state, cell, fight.size_of(act.target(fight)) if on_creature else 1)
        if skill_check(fight, alterer, SURVIVAL, ALTERATION).meets(
            fight, ruled(fight).contextual_dc
        ):
            altered.combination, altered.alterer = item_of(act.option), alterer.index
            altered.impact = cell

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return COMBINATIONS[item_of(option)].rule.name if item_of(option) >= 0 else ""

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        if item_of(act.option) >= 0:
            cell = cell_of(act.option)
            option = with_cell(act.option, cell if cell >= 0 else fight.cell(act.target(fight)))
            COMBINING.foresee(fight, Act(act.actor, option), question, preview)
        check = skill_check(fight, act.actor, SURVIVAL, ALTERATION)
        preview.role, preview.chance = ROLE_SUPPORT, check.chance(ruled(fight).contextual_dc)
        preview.boost = 0.6 * preview.chance if item_of(act.option) < 0 else 0.0


class Combining(Use):
    """A combination resolves as an ability of whoever set it off."""

    def ability(self, fight: Fight, act: Act) -> Ability:
        return context(fight).combinations[item_of(act.option)]

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return COMBINATIONS[item_of(option)].rule.name

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return ""


COMBINING: Final = BOOK.verb(
    Combining(
        BOOK.rule("combination", "Combinaison élémentaire", "element", 21), AS_COMBINATION, FREE, []
    )
)
BOOK.verb(Alteration())


def combine(fight: Fight, task: Task) -> None:
    altered = act_of(fight, task)
    option = with_cell(with_item(COMBINING.index, altered.combination), altered.impact)
    act = Act(character(fight, altered.alterer), option, REGARDLESS)
    fight.log("note", COMBINING.rule, act.actor)
    fight.log("note", COMBINATIONS[altered.combination].rule, act.actor)
    casting.begin(fight, act, COMBINING.ability(fight, act))


BOOK.handle(COMBINE, combine)
