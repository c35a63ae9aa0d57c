"""The course of an act: declared, answered by reactions, then resolved."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.acts import log_declaration
from ...kernel.decisions.options import REACTION, payer_of, target_of
from ...kernel.state.bits import has_bit
from ...kernel.state.common import FREE, HIDDEN, PASS
from ...kernel.state.fight import Fight, Task
from ...kernel.state.secrets import reveal
from ..book import AFTER_EFFECT, BOOK, FOLLOW_UP, INTERRUPTIONS, RESOLVE, WINDOW
from ..characters.character import Character, character, characters
from .acts import (
    ACT_LENGTH,
    AWAITED,
    INTERRUPTED,
    NEGATED,
    REACTIVE,
    REGARDLESS,
    REPEATED,
    SELF_ALTERED,
    Act,
    act_of,
)
from .hiding import stay_hidden
from .windows import DECLARATION, Moment


def answer(fight: Fight, actor: Character, moment: Moment) -> bool:
    """Ask one creature, once, and carry out its answer. False if it passed."""
    if not has_bit(actor.windows, moment.window) or not fight.is_standing(actor):
        return False
    option = fight.ask(actor, moment)
    if option == PASS.index:
        return False
    depth = fight.depth
    if moment.kind == REACTION:
        fight.deepen(actor)
    act = Act(actor, option, moment.flags)
    act.action(fight).take(fight, act, moment)
    for feature in actor.on.answered.always:
        feature.answered(fight, act, moment)
    fight.depth = depth
    return True


def announce(fight: Fight, act: Act) -> None:
    """Say it, pay for it, and risk being found out."""
    action, actor = act.action(fight), act.actor
    if fight.recording:
        log_declaration(fight, actor, action, act.option, act.has(REACTIVE))
    if not act.has(REPEATED):
        action.spend(fight, act)
    if fight.has_trait(actor, HIDDEN):
        if action.is_hostile(fight, actor, act.option):
            reveal(fight, actor)
        elif action.cost != FREE or payer_of(act.option) != FREE:
            stay_hidden(fight, actor)


def hear_reactions(fight: Fight, act: Act) -> None:
    """The declaration window: each creature that knows of the act may answer it."""
    moment = Moment(DECLARATION, act)
    unseen = fight.has_trait(act.actor, HIDDEN)
    for other in characters(fight):
        if unseen and not fight.are_allies(act.actor, other):
            continue
        if other is act.actor and act.has(SELF_ALTERED):
            continue
        if answer(fight, other, moment):
            if act.has(NEGATED):
                return
            moment.target = target_of(act.option)


def declare(fight: Fight, act: Act) -> None:
    announce(fight, act)
    hear_reactions(fight, act)
    act.schedule(fight, INTERRUPTIONS if act.has(INTERRUPTED) else RESOLVE)
    if act.has(AWAITED):
        fight.schedule(AFTER_EFFECT)


def can_go_on(fight: Fight, act: Act) -> bool:
    action = act.action(fight)
    if not act.has(REGARDLESS):
        return action.still_stands(fight, act)
    if target_of(act.option) >= 0 and act.target(fight) is not act.actor:
        if not fight.is_present(act.target(fight)):
            return False
    return (
        fight.is_standing(act.actor)
        or action.cost == FREE
        or action.is_hostile(fight, act.actor, act.option)
    )


def resolve(fight: Fight, task: Task) -> None:
    act = act_of(fight, task)
    if can_go_on(fight, act):
        act.action(fight).perform(fight, act)
    else:
        fight.log("cancel", act.action(fight).rule, act.actor)


def follow_up(fight: Fight, task: Task) -> None:
    """Declare an act that an earlier one has already paid for, if its target is still up."""
    act = act_of(fight, task)
    if fight.is_standing(act.target(fight)) and can_go_on(fight, act):
        act.action(fight).aim(fight, act)
        declare(fight, act)


def open_window(fight: Fight, window: i64, act: Act, first: i64 = 0) -> None:
    """Schedule a window in which each answer is resolved before the next creature is asked."""
    act.schedule(fight, WINDOW, vec[i64]([window, first]))


def run_window(fight: Fight, task: Task) -> None:
    moment = Moment(task.data[ACT_LENGTH], act_of(fight, task))
    for index in range(task.data[ACT_LENGTH + 1], i64(len(fight.creatures))):
        if answer(fight, character(fight, index), moment):
            open_window(fight, moment.window, moment.act, index + 1)
            return


def _after_effect(fight: Fight, task: Task) -> None:
    for creature in characters(fight):
        for feature in creature.on.awaited.now(fight, creature):
            feature.awaited(fight, creature)


BOOK.handle(AFTER_EFFECT, _after_effect)
BOOK.handle(RESOLVE, resolve)
BOOK.handle(FOLLOW_UP, follow_up)
BOOK.handle(WINDOW, run_window)
