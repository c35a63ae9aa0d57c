"""The moments at which a creature is asked what it does."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import (
    REACTION,
    SPECIAL,
    TURN,
    Menu,
    Question,
    cell_of,
    target_of,
    verb_of,
)
from ...kernel.state.common import PASS, TRAITS
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..characters.character import Character
from .acts import REACTIVE, Act
from .economy import purse

# Windows: the moments at which a creature is asked.
OWN_TURN: Final = 0
TURN_ENDED: Final = 1
IN_LAIR: Final = 2
SHAKING_OFF: Final = 3  # a dominated boss's chance to break free
DECLARATION: Final = 4
FAILED_SAVE: Final = 5
BLOW_LANDS: Final = 6
LEAVING: Final = 7
ENTERING: Final = 8
AFTERMATH: Final = 9
AFFLICTION: Final = 10
WINDOW_NAMES: Final = [
    "turn",
    "turn_ended",
    "lair",
    "dominated",
    "declaration",
    "failed_save",
    "damage_roll",
    "leaving_zone",
    "entering_zone",
    "aftermath",
    "affliction",
]


@mypyc_attr(acyclic=True)
class Moment(Question):
    """A window, and the act that opened it."""

    def __init__(self, window: i64, act: Act) -> None:
        kind = TURN if window == OWN_TURN else SPECIAL if window < DECLARATION else REACTION
        super().__init__(kind, WINDOW_NAMES[window])
        self.window = window
        self.act = act
        self.source = act.actor.index
        self.target = target_of(act.option)
        self.cell = cell_of(act.option)
        self.cause = verb_of(act.option)
        self.payers: i64 = -1  # the set that may be drawn on
        self.granted = False  # by Coordination, so nothing is paid
        self.flags: i64 = REACTIVE if kind == REACTION else 0  # for the act that answers it
        self.result: i64 = -1  # what an answer hands back to the rule that asked

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        menu.add(PASS.index)
        self.list_actions(fight, cast(Character, actor), menu)

    def list_actions(self, fight: Fight, actor: Character, menu: Menu) -> None:
        funds, traits = purse(fight, actor) & self.payers, fight.get(actor, TRAITS)
        for action in actor.actions[self.window]:
            if not traits & action.blocked_by:
                action.offer(fight, actor, self, funds, menu)
