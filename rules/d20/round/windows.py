"""The moments at which a creature is asked what it does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ...kernel.decisions import options
from ...kernel.decisions.options import SPECIAL, TURN, Menu, Question, cell_of, target_of, verb_of
from ...kernel.state.common import EFFECT_HINTS, PASS
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..parts import (
    AT_TURN_START,
    WHEN_ALLY_ATTACKED,
    WHEN_ALLY_FALLS,
    WHEN_DAMAGED,
    WHEN_ENEMY_CASTS,
    WHEN_ENEMY_LEAVES,
    WHEN_FAILING,
    WHEN_HITTING,
)
from ..sheet import Sheet
from .acts import Act

if TYPE_CHECKING:
    from ..attacks.attack import Attack
    from ..rolls import Roll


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
OCCASION: Final = 12  # the act's note is a trigger of its actor's: see `powers.triggers`
TESTED: Final = 13  # a d20 test may still be changed: see `second_chances`
LANDING: Final = 14  # the act's actor is falling, by the moment's `amount`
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
    "occasion",
    "tested",
    "falling",
]


def window_for(trigger: i64) -> i64:
    if trigger <= WHEN_HITTING:
        return ATTACK_AIMED if trigger <= WHEN_ALLY_ATTACKED else ATTACK_HITS
    if trigger == WHEN_ALLY_FALLS:
        return LANDING
    if trigger >= AT_TURN_START:
        return TESTED if trigger >= WHEN_FAILING else OCCASION
    if trigger == WHEN_DAMAGED:
        return DAMAGED
    if trigger == WHEN_ENEMY_CASTS:
        return DECLARATION
    return LEAVING if trigger == WHEN_ENEMY_LEAVES else FAILED_SAVE


class Moment(Question):
    """A window, and the act that opened it. Setting NEGATED on that act closes the window."""

    def __init__(self, window: i64, act: Act) -> None:
        kind = TURN if window == OWN_TURN else SPECIAL if window <= IN_LAIR else options.REACTION
        super().__init__(kind, WINDOW_NAMES[window])
        self.window = window
        self.act = act
        self.attack: Attack | None = None
        self.roll: Roll | None = None  # the save that failed
        self.source = act.actor.index
        self.target = target_of(act.option)
        self.cell = cell_of(act.option)
        self.cause = verb_of(act.option)

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        menu.add(PASS.index)
        sheet, lacks = cast(Sheet, actor), ~fight.get(actor, EFFECT_HINTS)
        for action in sheet.actions[self.window]:
            if not action.hint & lacks and action.heeds(fight, sheet, self):
                if not fight.has_trait(sheet, action.blocked_by):
                    action.offer(fight, sheet, self, menu)
