"""An act: a chosen option, and what becomes of it on its way to being resolved."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import target_of, verb_of
from ...kernel.state.catalog import Step
from ...kernel.state.fight import NO_DATA, Fight, Task, joined
from ..characters.character import Character, character
from ..context import context

if TYPE_CHECKING:
    from .actions import Action


# Flags of an act: how it came about,
INTERVENABLE: Final = 1 << 0
RUSHABLE: Final = 1 << 1
REACTIVE: Final = 1 << 2
REPEATED: Final = 1 << 3  # already paid for
REGARDLESS: Final = 1 << 4  # resolves whatever happens to its actor meanwhile
IN_AREA: Final = 1 << 5
NO_MODIFIER: Final = 1 << 6
# what reactions made of it,
AWAITED: Final = 1 << 14  # one that answered it has more to do once it is over
INTERRUPTED: Final = 1 << 8
NEGATED: Final = 1 << 9
COUNTERED: Final = 1 << 10
INTERCEPTED: Final = 1 << 11
SELF_ALTERED: Final = 1 << 12
ALTERED: Final = 1 << 13
# and how it went.
IN_MELEE: Final = 1 << 16
FROM_AFAR: Final = 1 << 17
PARRIED: Final = 1 << 18
MISSED: Final = 1 << 19
WOUNDED: Final = 1 << 20
FELLED: Final = 1 << 22
CRITICAL_HIT: Final = 1 << 21
# From this bit up, what a rule hands on to the act that it grants. These are no cues.
CARRIED: Final = 40

ACT_LENGTH: Final = 12


@mypyc_attr(acyclic=True, free_list_len=1)
class Act:
    """A chosen option on its way to being resolved. Between beats it is a task's plain data."""

    def __init__(self, actor: Character, option: i64, flags: i64 = 0) -> None:
        self.actor: Final = actor
        self.option = option
        self.flags = flags
        self.supports: i64 = 0
        self.dissuasions: i64 = 0
        self.harmony: i64 = 0
        self.cards: i64 = 0
        self.overpaid: i64 = 0
        self.repeats: i64 = 0  # times resolved so far
        self.combination: i64 = -1  # these three are set by a successful Altération
        self.alterer: i64 = -1
        self.impact: i64 = -1
        self.serial: i64 = -1  # the outcome that an ability's weapon attack carries out
        self.ward: i64 = -1  # the target that Bastion took the place of

    def has(self, flags: i64) -> bool:
        return self.flags & flags != 0

    def action(self, fight: Fight) -> Action:
        return context(fight).actions[verb_of(self.option)]

    def target(self, fight: Fight) -> Character:
        return character(fight, target_of(self.option))

    def schedule(self, fight: Fight, step: Step, more: vec[i64] = NO_DATA) -> None:
        data = joined(self.packed(), more) if len(more) else self.packed()
        fight.schedule(step, self.actor.index, data, self.option)

    def packed(self) -> vec[i64]:
        return vec[i64](
            [
                self.flags,
                self.supports,
                self.dissuasions,
                self.harmony,
                self.cards,
                self.overpaid,
                self.repeats,
                self.combination,
                self.alterer,
                self.impact,
                self.serial,
                self.ward,
            ]
        )


def act_of(fight: Fight, task: Task) -> Act:
    return unpacked(character(fight, task.actor), task.option, task.data)


def unpacked(actor: Character, option: i64, data: vec[i64]) -> Act:
    act = Act(actor, option, data[0])
    act.supports, act.dissuasions, act.harmony = data[1], data[2], data[3]
    act.cards, act.overpaid, act.repeats = data[4], data[5], data[6]
    act.combination, act.alterer, act.impact, act.serial = data[7], data[8], data[9], data[10]
    act.ward = data[11]
    return act
