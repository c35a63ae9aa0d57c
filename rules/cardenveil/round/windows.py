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

# Cues: what a declared or resolved act is to whoever may answer it. Most rule out most reactions.
AN_ATTACK: Final = 1 << 24
AN_ABILITY: Final = 1 << 25
AN_ACT: Final = 1 << 26  # the bits below these three are the act's flags
ANY_CUE: Final = -1
_BY_ALLY: Final = 28


def by_ally(cues: i64) -> i64:
    """Of an act of one's own side. A plain cue is of an enemy's."""
    return cues << _BY_ALLY


def by_anyone(cues: i64) -> i64:
    return cues | by_ally(cues)


@mypyc_attr(acyclic=True)
class Moment(Question):
    """A window, and the act that opened it."""

    def __init__(self, window: i64, act: Act) -> None:
        kind = TURN if window == OWN_TURN else SPECIAL if window < DECLARATION else REACTION
        super().__init__(kind, WINDOW_NAMES[window])
        self.window = window
        self.act: Final = act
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
        creature, window = cast(Character, actor), self.window
        cues = self.cues_for(fight, creature)
        if cues & creature.cues[window]:
            funds, traits = purse(fight, creature) & self.payers, fight.get(creature, TRAITS)
            for action in creature.actions[window]:
                if cues & action.cues and not traits & action.blocked_by:
                    action.offer(fight, creature, self, funds, menu)

    def cues_for(self, fight: Fight, actor: Character) -> i64:
        if self.window != DECLARATION and self.window != AFTERMATH:
            return ANY_CUE
        cues, action = self.act.flags & (AN_ATTACK - 1) | AN_ACT, self.act.action(fight)
        if action.is_attack:
            cues |= AN_ATTACK
        if action.is_ability:
            cues |= AN_ABILITY
        return by_ally(cues) if fight.are_allies(actor, self.act.actor) else cues
