"""An act: a chosen option, and what becomes of it on its way to being resolved."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions import options
from ...kernel.decisions.options import Menu, extra_of, target_of, verb_of, with_target
from ...kernel.state.catalog import Step
from ...kernel.state.common import PASS
from ...kernel.state.fight import NO_DATA, Fight, Task, joined
from ..context import context
from ..sheet import Sheet, sheet_at

if TYPE_CHECKING:
    from .actions import Action
    from .windows import Moment


# Flags of an act. A ruleset's own start at 1 << 8.
REACTIVE: Final = 1 << 0
PREPAID: Final = 1 << 1
NEGATED: Final = 1 << 2
ALREADY_CAST: Final = 1 << 3  # a spell that was held, and is only released
LEAPT: Final = 1 << 7  # a power that `leaps` goes on to another target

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
