"""Abilities used as reactions, legendary ones included [26-27]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import (
    Menu,
    Preview,
    Question,
    add_for_payers,
    cell_of,
    target_of,
    with_item,
    with_target,
)
from ...kernel.powers import ALLY
from ...kernel.state.bits import bit
from ...kernel.state.common import FREE
from ...kernel.state.fight import Fight
from ..attacks.attack import expected_damage
from ..book import BOOK, LEGENDARY, REACTION
from ..cards.abilities import Use
from ..cards.ability_data import (
    AS_LEGENDARY_REACTION,
    AS_REACTION,
    NEGATE,
    WHEN_ALLY_ATTACKED,
    WHEN_ATTACKED,
    WHEN_DAMAGED,
    WHEN_ENEMY_CASTS,
    WHEN_ENEMY_LEAVES,
)
from ..cards.aiming import Aim
from ..characters.character import Character
from ..round.acts import NEGATED, REPEATED, WOUNDED, Act
from ..round.economy import hierarchy
from ..round.windows import AFTERMATH, DECLARATION, LEAVING, Moment
from .opportunity import leaves_zone

NEGATION: Final = BOOK.rule("negation", "Annulation", "ability", 27)


def is_attack(fight: Fight, act: Act) -> bool:
    return act.action(fight).is_attack


def is_cast(fight: Fight, act: Act) -> bool:
    """Whether a creature is starting to use an ability."""
    if act.has(REPEATED) or act.actor.index >= len(fight.creatures):
        return False
    return act.action(fight).is_ability


def _window_of(trigger: i64) -> i64:
    if trigger == WHEN_DAMAGED:
        return AFTERMATH
    return LEAVING if trigger == WHEN_ENEMY_LEAVES else DECLARATION


def _is_triggered(fight: Fight, actor: Character, trigger: i64, moment: Moment) -> bool:
    act = moment.act
    if moment.window != _window_of(trigger) or fight.are_allies(actor, act.actor):
        return False
    if trigger == WHEN_ENEMY_LEAVES:
        return leaves_zone(fight, actor, act.actor, cell_of(act.option))
    if trigger == WHEN_ENEMY_CASTS:
        return is_cast(fight, act) and fight.knows(actor, act.actor)
    if not is_attack(fight, act):
        return False
    target = act.target(fight)
    if trigger == WHEN_ALLY_ATTACKED:
        return target is not actor and fight.are_allies(actor, target)
    return target is actor and (trigger == WHEN_ATTACKED or act.has(WOUNDED))


class Reacting(Use):
    def known_to(self, actor: Character, window: i64) -> bool:
        for ability in actor.abilities:
            if ability.use == self.use and _window_of(ability.trigger) == window:
                return True
        return False

    def offer(self, fight: Fight, actor: Character, moment: Moment, funds: i64, menu: Menu) -> None:
        for index in range(i64(len(actor.abilities))):
            ability = actor.abilities[index]
            if ability.use != self.use or not _is_triggered(fight, actor, ability.trigger, moment):
                continue
            payers = hierarchy(fight, self.cost, ability.true_reaction)
            payers = funds & self.shaped(fight, actor, payers)
            if moment.granted:
                payers = bit(FREE) if self.cost == REACTION else 0
            if not payers or not self.is_usable(fight, actor, index):
                continue
            option = with_item(self.index, index)
            if Aim(fight, actor, ability, option).needs_creature():
                act = moment.act
                subject = target_of(act.option) if ability.target == ALLY else act.actor.index
                option = with_target(option, subject)
                if subject < 0 or subject >= len(fight.creatures):
                    continue
            if Aim(fight, actor, ability, option).is_possible():
                add_for_payers(menu, option, payers)

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        """It is declared in its turn, so a counter can itself be countered."""
        super().take(fight, act, moment)
        if self.ability(fight, act).first(NEGATE) is not None and not act.has(NEGATED):
            moment.act.flags |= NEGATED
            fight.log("note", NEGATION, act.actor, moment.act.actor)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        super().foresee(fight, act, question, preview)
        if isinstance(question, Moment) and self.ability(fight, act).first(NEGATE) is not None:
            if is_attack(fight, question.act):
                preview.healing += expected_damage(fight, question.act, act.actor)[1]
            else:
                preview.control += 1.0


_WINDOWS: Final[list[int]] = [DECLARATION, LEAVING, AFTERMATH]
BOOK.verb(
    Reacting(
        BOOK.rule("reaction_ability", "Capacité en réaction", "ability", 1),
        AS_REACTION,
        REACTION,
        _WINDOWS,
    )
)
BOOK.verb(
    Reacting(
        BOOK.rule("legendary_reaction", "Réaction légendaire", "npc_action", 27),
        AS_LEGENDARY_REACTION,
        LEGENDARY,
        _WINDOWS,
    )
)
