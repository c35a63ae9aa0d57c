"""What every action and reaction has in common: offered, aimed, declared, answered, resolved.

A reaction resolves at once, inside the beat that it interrupts, so reactions nest. Anything else
resolves in a beat of its own.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ..kernel import options
from ..kernel.catalog import Rule, Step
from ..kernel.common import PASS
from ..kernel.events import Event
from ..kernel.fight import NO_DATA, Fight, Task, joined
from ..kernel.options import (
    ROLE_OTHER,
    SPECIAL,
    TARGET,
    TURN,
    Menu,
    Preview,
    Question,
    Verb,
    add_for_payers,
    cell_of,
    extra_of,
    payer_of,
    target_of,
    verb_of,
    with_target,
)
from ..kernel.scenario import Creature
from .book import ACTION, MOVE_ACTION, RESOLVE, SHARED, WINDOW
from .conditions import CANNOT_ACT, READIED
from .context import context
from .economy import pay
from .sheet import Sheet, sheet_at, sheets

if TYPE_CHECKING:
    from .attack import Blow
    from .rolls import Roll

# Windows: the moments at which a creature is asked. The moment's act is that of whoever caused it.
OWN_TURN: Final = 0
TURN_ENDED: Final = 1
IN_LAIR: Final = 2
PROVOKED: Final = 3  # by a declared act: see the hook `provokes`
DECLARATION: Final = 4
LEAVING: Final = 5  # the act's cell is the one about to be entered
STEPPED: Final = 6  # the act's cell is the one just left
ATTACK_AIMED: Final = 7  # these two carry the blow
ATTACK_HITS: Final = 8
FAILED_SAVE: Final = 9
DAMAGED: Final = 10
ACTED: Final = 11  # opened only while an enemy of the actor has an action readied
WINDOW_NAMES: Final = [
    "turn",
    "turn_ended",
    "lair",
    "provoked",
    "declaration",
    "leaving_zone",
    "stepped",
    "attacked",
    "hit",
    "failed_save",
    "damaged",
    "acted",
]

# Flags of an act. A ruleset's own start at 1 << 8.
REACTIVE: Final = 1 << 0
PREPAID: Final = 1 << 1
NEGATED: Final = 1 << 2
ALREADY_CAST: Final = 1 << 3  # a spell that was held, and is only released

STYLE_SHIFT: Final = 4  # an option's extra holds a slot level or a damage type, then its styles
_FIXED: Final = 5


@mypyc_attr(acyclic=True)
class Act:
    """A chosen option on its way to being resolved. Between beats it is a task's plain data."""

    def __init__(self, actor: Sheet, option: i64, flags: i64 = 0) -> None:
        self.actor = actor
        self.option = option
        self.flags = flags
        self.repeats: i64 = 0  # times resolved so far
        self.swing: i64 = -1  # its place among the actor's swings
        self.note: i64 = 0  # for a ruleset's own use
        self.memo = NO_DATA  # pairs that a power remembers: dice rolled, creatures chosen
        self.queue = NO_DATA  # what its next beat works through
        self.answers: Moment | None = None  # of a reaction; it never outlives the beat

    def has(self, flags: i64) -> bool:
        return self.flags & flags != 0

    def styles(self) -> i64:
        return extra_of(self.option) >> STYLE_SHIFT

    def action(self, fight: Fight) -> Action:
        return context(fight).actions[verb_of(self.option)]

    def target(self, fight: Fight) -> Sheet:
        return sheet_at(fight, target_of(self.option))

    def schedule(self, fight: Fight, step: Step) -> None:
        data = vec[i64]([self.flags, self.repeats, self.swing, self.note, len(self.memo)])
        if len(self.memo) + len(self.queue) > 0:
            data = joined(joined(data, self.memo), self.queue)
        fight.schedule(step, self.actor.index, data, self.option)


def act_of(fight: Fight, task: Task) -> Act:
    data = task.data
    act = Act(sheet_at(fight, task.actor), task.option, data[0])
    act.repeats, act.swing, act.note = data[1], data[2], data[3]
    if len(data) > _FIXED:
        act.memo, act.queue = data[_FIXED : _FIXED + data[4]], data[_FIXED + data[4] :]
    return act


def deed(actor: Sheet, target: Sheet) -> Act:
    """An act that only says who did something to whom, to open a window with."""
    return Act(actor, with_target(PASS.index, target.index))


class Moment(Question):
    """A window, and the act that opened it. Setting NEGATED on that act closes the window."""

    def __init__(self, window: i64, act: Act) -> None:
        kind = TURN if window == OWN_TURN else SPECIAL if window <= IN_LAIR else options.REACTION
        super().__init__(kind, WINDOW_NAMES[window])
        self.window = window
        self.act = act
        self.blow: Blow | None = None
        self.roll: Roll | None = None  # the save that failed
        self.source = act.actor.index
        self.target = target_of(act.option)
        self.cell = cell_of(act.option)

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        menu.add(PASS.index)
        sheet = cast(Sheet, actor)
        for action in sheet.actions[self.window]:
            if action.heeds(fight, sheet, self) and not fight.has_trait(sheet, action.blocked_by):
                action.offer(fight, sheet, self, menu)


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


class Action(Verb):
    """Something that a creature can do in the `windows` that it names, at a `cost`."""

    def __init__(self, rule: Rule, cost: i64, windows: list[int], role: i64 = ROLE_OTHER) -> None:
        super().__init__(rule, role)
        self.cost = cost
        self.windows = windows
        self.blocked_by: i64 = CANNOT_ACT
        self.is_attack = False  # or a power: it sets off an action readied against those
        self.common_payers = [MOVE_ACTION, ACTION] if cost == MOVE_ACTION else [cost]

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
        return fight.is_standing(act.actor) and not fight.has_trait(act.actor, self.blocked_by)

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

    def still_stands(self, fight: Fight, act: Act) -> bool:
        return super().still_stands(fight, act) and self.can_target(fight, act, act.target(fight))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        if target_of(act.option) < 0:
            nearest = self.nearest_target(fight, act)
            if nearest is None:
                return
            act.option = with_target(act.option, nearest.index)
        preview.allies = 1 if fight.are_allies(act.actor, act.target(fight)) else 0
        preview.enemies = 1 - preview.allies
        self.foresee_on(fight, act, preview)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        pass


def style_text(actor: Sheet, option: i64) -> list[str]:
    styles: int = extra_of(option) >> STYLE_SHIFT
    return [name for place, name in enumerate(actor.style_names) if styles >> place & 1]


def add_for_styles(menu: Menu, option: i64, low: i64, styles: i64) -> None:
    """Add the option with `low` in its extra, once for each subset of the styles."""
    chosen: i64 = 0
    while True:
        menu.add(options.with_extra(option, low | chosen << STYLE_SHIFT))
        if chosen == styles:
            return
        chosen = (chosen - styles) & styles


def answer(fight: Fight, actor: Sheet, moment: Moment) -> bool:
    """Ask one creature, once, and carry out its answer. False if it passed."""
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
    for action in actor.actions[moment.window]:
        if action.heeds(fight, actor, moment):
            return True
    return False


def is_awaited(fight: Fight, actor: Sheet) -> bool:
    """Whether an enemy has an action readied."""
    for effect in fight.effects:
        if effect.kind is READIED and not fight.are_allies(actor, fight.actors[effect.holder]):
            return True
    return False


def hear(fight: Fight, moment: Moment) -> None:
    """Open a window now, to each creature in turn."""
    for listener in context(fight).listeners[moment.window]:
        if moment.act.has(NEGATED):
            return
        answer(fight, listener, moment)


def declare(fight: Fight, act: Act) -> None:
    """Say it, pay for it, suffer what it provokes, hear the reactions, and then resolve it."""
    rules, action = context(fight), act.action(fight)
    if fight.recording:
        log_declaration(fight, act, action.rule, action.item_name(act.actor, _NONE, act.option))
    if not act.has(PREPAID):
        action.spend(fight, act)
    rules.declared(fight, act)
    if rules.listeners[PROVOKED]:
        hear(fight, Moment(PROVOKED, act))
    if rules.listeners[DECLARATION] and fight.is_standing(act.actor):
        hear(fight, Moment(DECLARATION, act))
    if act.has(REACTIVE):
        carry_out(fight, act)
    else:
        act.schedule(fight, RESOLVE)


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


def log_declaration(fight: Fight, act: Act, rule: Rule, item: str) -> None:
    target, cell = target_of(act.option), cell_of(act.option)
    fight.record(
        Event(
            "react" if act.has(REACTIVE) else "declare",
            rule.id,
            act.actor.name,
            None if target < 0 else fight.actors[target].name,
            detail=item,
            cells=fight.coordinates(vec[i64]([cell])) if cell >= 0 else (),
        )
    )


_NONE: Final = Question(TARGET, "")
SHARED.handle(RESOLVE, _resolve)
SHARED.handle(WINDOW, _run_window)
