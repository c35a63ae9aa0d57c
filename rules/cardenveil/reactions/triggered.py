"""Abilities that have a `when`: reactions, legendary ones included [26-27], and automatic ones."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...kernel.decisions.options import REACTION as A_REACTION
from ...kernel.decisions.options import (
    Menu,
    Pick,
    Preview,
    Question,
    add_for_payers,
    cell_of,
    item_of,
    target_of,
    with_item,
    with_target,
)
from ...kernel.powers import ALLY, ENEMY
from ...kernel.state.bits import bit
from ...kernel.state.common import FREE, PASS
from ...kernel.state.fight import Fight, Task
from ...kernel.state.scenario import Creature
from ..book import BOOK, LEGENDARY, REACTION
from ..cards.abilities import Use, is_ready
from ..cards.ability_data import (
    AS_AUTOMATIC,
    AS_LEGENDARY_REACTION,
    AS_REACTION,
    AT_TURN_END,
    AT_TURN_START,
    WHEN_ALLY_ATTACKED,
    WHEN_DAMAGED,
    WHEN_ENEMY_ACTS,
    WHEN_ENEMY_CASTS,
    WHEN_ENEMY_LEAVES,
    WHEN_FELLING,
    WHEN_HIT,
    WHEN_HITTING,
    WHEN_MISSING,
    WHEN_REACTED,
)
from ..cards.aiming import Aim
from ..characters.character import Character
from ..context import context
from ..features import Feature
from ..outcomes.outcome import EVADES, NEGATES
from ..round.acts import FELLED, MISSED, NEGATED, REACTIVE, REPEATED, WOUNDED, Act, act_of
from ..round.declaration import announce
from ..round.economy import hierarchy
from ..round.windows import AFTERMATH, DECLARATION, LEAVING, Moment
from .opportunity import leaves_zone


def is_attack(fight: Fight, act: Act) -> bool:
    return act.action(fight).is_attack


def is_cast(fight: Fight, act: Act) -> bool:
    """Whether a creature is starting to use an ability."""
    if act.has(REPEATED) or act.actor.index >= len(fight.creatures):
        return False
    return act.action(fight).is_ability


def _window_of(trigger: i64) -> i64:
    if trigger == WHEN_DAMAGED or trigger >= WHEN_HIT:
        return AFTERMATH
    return LEAVING if trigger == WHEN_ENEMY_LEAVES else DECLARATION


def _follows(fight: Fight, owner: Character, trigger: i64, act: Act) -> bool:
    """Whether an attack that has just been resolved, by it or on it, is that trigger."""
    target = act.target(fight)
    if trigger < WHEN_HITTING:
        if target is not owner:
            return False
        return (
            act.has(WOUNDED)
            if trigger == WHEN_DAMAGED
            else act.has(MISSED) != (trigger == WHEN_HIT)
        )
    if act.actor is not owner or trigger > WHEN_FELLING:
        return False
    if trigger == WHEN_FELLING:
        return act.has(FELLED)
    return act.has(MISSED) == (trigger == WHEN_MISSING)


def _other_party(fight: Fight, trigger: i64, act: Act) -> Character:
    return act.target(fight) if trigger >= WHEN_HITTING else act.actor


def _is_triggered(fight: Fight, actor: Character, trigger: i64, moment: Moment) -> bool:
    act = moment.act
    if moment.window != _window_of(trigger):
        return False
    if trigger < WHEN_HITTING and fight.are_allies(actor, act.actor):
        return False
    if trigger == WHEN_ENEMY_LEAVES:
        return leaves_zone(fight, actor, act.actor, cell_of(act.option))
    if trigger == WHEN_ENEMY_ACTS:
        return not act.has(REACTIVE | REPEATED) and fight.knows(actor, act.actor)
    if trigger == WHEN_ENEMY_CASTS:
        return is_cast(fight, act) and fight.knows(actor, act.actor)
    if not is_attack(fight, act):
        return False
    if moment.window == AFTERMATH:
        return _follows(fight, actor, trigger, act)
    target = act.target(fight)
    if trigger == WHEN_ALLY_ATTACKED:
        return target is not actor and fight.are_allies(actor, target)
    return target is actor


class Reacting(Use):
    def known_to(self, actor: Character, window: i64) -> bool:
        for ability in actor.abilities:
            if ability.use == self.use and _window_of(ability.trigger) == window:
                return True
        return False

    def offer(self, fight: Fight, actor: Character, moment: Moment, funds: i64, menu: Menu) -> None:
        for index in range(i64(len(actor.abilities))):
            ability = actor.abilities[index]
            if ability.use != self.use:
                continue
            guard, protected = ability.first(EVADES), target_of(moment.act.option)
            if guard is not None and moment.window == DECLARATION:
                protected = guard.protects(fight, actor, moment.act)
                if protected < 0:
                    continue
            elif not _is_triggered(fight, actor, ability.trigger, moment):
                continue
            other = _other_party(fight, ability.trigger, moment.act)
            if not ability.is_met(fight, actor, other, moment.act):
                continue
            payers = funds & hierarchy(fight, self.cost, ability.true_reaction)
            if moment.granted:
                payers = bit(FREE) if self.cost == REACTION else 0
            if ability.is_free:
                payers = bit(FREE)
            if not payers or not self.is_usable(fight, actor, index):
                continue
            option = with_item(self.index, index)
            if Aim(fight, actor, ability, option).needs_creature():
                subject = protected if ability.target == ALLY else other.index
                option = with_target(option, subject)
                if subject < 0 or subject >= len(fight.creatures):
                    continue
            if Aim(fight, actor, ability, option).is_possible():
                add_for_payers(menu, option, payers)

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        """It is declared in its turn, so a counter can itself be countered."""
        super().take(fight, act, moment)
        negate = self.ability(fight, act).first(NEGATES)
        if negate is not None and not act.has(NEGATED):
            negate.answer(fight, act.actor, moment.act)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        super().foresee(fight, act, question, preview)
        negate = self.ability(fight, act).first(NEGATES)
        if negate is not None and isinstance(question, Moment):
            negate.preview_answer(fight, act.actor, question.act, preview)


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


class Automatic(Feature):
    """Sets off its owner's automatic abilities, each in a beat of its own."""

    def belongs_to(self, creature: Creature) -> bool:
        return any(each.use == AS_AUTOMATIC for each in cast(Character, creature).abilities)

    def turn_start(self, fight: Fight, creature: Character) -> None:
        _set_off(fight, creature, AT_TURN_START, None)

    def turn_end(self, fight: Fight, creature: Character) -> None:
        _set_off(fight, creature, AT_TURN_END, None)

    def reacted(self, fight: Fight, creature: Character) -> None:
        _set_off(fight, creature, WHEN_REACTED, None)

    def after_attacked(self, fight: Fight, act: Act, hit: bool) -> None:
        _set_off(fight, act.target(fight), -1, act)

    def after_attack(self, fight: Fight, act: Act, hit: bool) -> None:
        _set_off(fight, act.actor, -1, act)


def _set_off(fight: Fight, owner: Character, moment: i64, attack: Act | None) -> None:
    if attack is not None and attack.serial >= 0:
        if context(fight).owners[attack.serial].use == AS_AUTOMATIC:
            return  # or two of them would answer each other without end
    for index in range(i64(len(owner.abilities))):
        ability, option = owner.abilities[index], with_item(AUTOMATIC.index, index)
        trigger, other = ability.trigger, owner
        if ability.use != AS_AUTOMATIC:
            continue
        if attack is not None and _follows(fight, owner, trigger, attack):
            other = _other_party(fight, trigger, attack)
            if ability.target == ENEMY and ability.forms[0].shape is None:
                option = with_target(option, other.index)
        elif trigger != moment:
            continue
        if ability.is_met(fight, owner, other, attack):
            Act(owner, option, REACTIVE).schedule(fight, _GO_OFF)


def _is_wanted(fight: Fight, act: Act) -> bool:
    question = Pick(A_REACTION, AUTOMATIC.rule.id)
    question.source, question.target = act.actor.index, target_of(act.option)
    question.offered.add(PASS.index)
    question.offered.add(act.option)
    return fight.ask(act.actor, question) != PASS.index


def _go_off(fight: Fight, task: Task) -> None:
    """It takes no action, so no condition stops it, and nobody answers its declaration."""
    act = act_of(fight, task)
    if is_ready(fight, act.actor, item_of(act.option)) and fight.is_standing(act.actor):
        if Aim(fight, act.actor, AUTOMATIC.ability(fight, act), act.option).is_possible():
            if AUTOMATIC.ability(fight, act).is_optional and not _is_wanted(fight, act):
                return
            AUTOMATIC.aim(fight, act)
            announce(fight, act)
            AUTOMATIC.perform(fight, act)


AUTOMATIC: Final = BOOK.verb(
    Use(BOOK.rule("automatic_ability", "Capacité automatique", "ability"), AS_AUTOMATIC, FREE, [])
)
AUTOMATIC.provokes = False
_GO_OFF: Final = BOOK.step("automatic_ability")
BOOK.handle(_GO_OFF, _go_off)
BOOK.feature(Automatic(AUTOMATIC.rule))
