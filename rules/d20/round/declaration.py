"""The course of an act: declared, answered by reactions, then resolved.

A reaction resolves at once, inside the beat that it interrupts, so reactions nest. Anything else
resolves in a beat of its own.
"""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions import options
from ...kernel.decisions.acts import log_declaration
from ...kernel.decisions.options import TURN
from ...kernel.state.bits import has_bit
from ...kernel.state.common import EFFECT_HINTS, PASS
from ...kernel.state.fight import Fight, Task
from ..book import RESOLVE, SHARED, WINDOW
from ..conditions import READIED
from ..context import context
from ..sheet import Sheet, as_it_is
from .acts import NEGATED, PREPAID, REACTIVE, Act, act_of
from .windows import ACTED, DECLARATION, PROVOKED, Moment


def answer(fight: Fight, actor: Sheet, moment: Moment) -> bool:
    """Ask one creature, once, and carry out its answer. False if it passed."""
    actor = as_it_is(fight, actor)
    if has_bit(actor.reflexes, moment.window) and fight.is_standing(actor):
        context(fight).interject(fight, actor, moment)
        if moment.act.has(NEGATED):
            return False
    if not fight.is_standing(actor) or not _is_concerned(fight, actor, moment):
        return False
    option = fight.ask(actor, moment)
    if option == PASS.index:
        return False
    depth = fight.depth
    act = Act(actor, option)
    if moment.kind != TURN:
        fight.deepen(actor)
    if moment.kind == options.REACTION:
        act.flags, act.answers = REACTIVE, moment
    act.action(fight).aim(fight, act)
    declare(fight, act)
    fight.depth = depth
    return True


def _is_concerned(fight: Fight, actor: Sheet, moment: Moment) -> bool:
    lacks = ~fight.get(actor, EFFECT_HINTS)
    for action in actor.actions[moment.window]:
        if not action.hint & lacks and action.heeds(fight, actor, moment):
            return True
    return False


def is_awaited(fight: Fight, actor: Sheet) -> bool:
    """Whether an enemy has an action readied."""
    for effect in fight.effects:
        if effect.kind is READIED and not fight.are_allies(actor, fight.actors[effect.holder]):
            return True
    return False


def hear(fight: Fight, moment: Moment, but: Sheet | None = None) -> None:
    """Open a window now, to each creature in turn."""
    for listener in context(fight).listeners[moment.window]:
        if moment.act.has(NEGATED):
            return
        if listener is not but:
            answer(fight, listener, moment)


def declare(fight: Fight, act: Act) -> None:
    """Say it, pay for it, suffer what it provokes, hear the reactions, and then resolve it."""
    rules, action = context(fight), act.action(fight)
    if fight.recording:
        log_declaration(fight, act.actor, action, act.option, act.has(REACTIVE))
    if not act.has(PREPAID):
        action.spend(fight, act)
    for feature in act.actor.on.declared.now(fight, act.actor):
        feature.declared(fight, act)
    if rules.listeners[PROVOKED]:
        hear(fight, Moment(PROVOKED, act))
    if rules.listeners[DECLARATION] and fight.is_standing(act.actor):
        hear(fight, Moment(DECLARATION, act))
    if act.has(REACTIVE):
        carry_out(fight, act)
    else:
        act.schedule(fight, RESOLVE)


def interrupt(fight: Fight, act: Act, damage: i64, opportunity: bool) -> None:
    for feature in act.actor.on.interrupted.now(fight, act.actor):
        feature.interrupted(fight, act, damage, opportunity)


def carry_out(fight: Fight, act: Act) -> None:
    action = act.action(fight)
    if not act.has(NEGATED) and action.still_stands(fight, act):
        action.perform(fight, act)
        context(fight).performed(fight, act)
        if not act.has(REACTIVE) and is_awaited(fight, act.actor):
            open_window(fight, ACTED, Act(act.actor, act.option))
    else:
        fight.log("cancel", action.rule, act.actor)
        context(fight).wasted(fight, act)


def open_window(fight: Fight, window: i64, act: Act, amount: i64 = 0, first: i64 = 0) -> None:
    """Schedule a window in which each answer is resolved before the next creature is asked."""
    if first < len(context(fight).listeners[window]):
        act.queue = vec[i64]([window, amount, first])
        act.schedule(fight, WINDOW)


def _run_window(fight: Fight, task: Task) -> None:
    act = act_of(fight, task)
    moment = Moment(act.queue[0], act)
    moment.amount = act.queue[1]
    listeners = context(fight).listeners[moment.window]
    for place in range(act.queue[2], i64(len(listeners))):
        if answer(fight, listeners[place], moment):
            open_window(fight, moment.window, act_of(fight, task), moment.amount, place + 1)
            return


def _resolve(fight: Fight, task: Task) -> None:
    carry_out(fight, act_of(fight, task))


SHARED.handle(RESOLVE, _resolve)
SHARED.handle(WINDOW, _run_window)
