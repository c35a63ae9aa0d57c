"""One creature's turn."""

from __future__ import annotations

from typing import cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import ROLE_MOVE, ROLE_RECOVER, Menu, payer_of
from ...kernel.encounter import gives_up, is_routed
from ...kernel.state.bits import bit
from ...kernel.state.catalog import keep_escapes
from ...kernel.state.common import (
    ACTIONS,
    DOWN,
    FREE,
    PASS,
    STATUS,
    SURRENDER,
    SURRENDERED,
    TURNS_PLAYED,
)
from ...kernel.state.effects import begin_turn, end_turn
from ...kernel.state.fight import Fight, Task
from ...kernel.state.resources import mark, unmark
from ...kernel.state.scenario import Creature
from ..attacks.wounds import struggle_to_wake
from ..book import (
    ACTION,
    ACTION_AND_BONUS,
    BONUS,
    BOOK,
    FRENZIED,
    LEGENDARY_WINDOW,
    PLAY,
    PLAYED,
    TURN_END,
    TURN_READY,
    TURN_START,
)
from ..bosses.legendary import allow_new_attempts
from ..bosses.ruptures import shake_off_control
from ..cards.abilities import recharge
from ..cards.deck import renew_hand
from ..characters.character import Character, character
from ..conditions.compulsion import is_driven
from ..conditions.concentration import leave, test_concentration
from ..conditions.kinds import CANNOT_ACT, STRAINS_CONCENTRATION
from ..context import context
from ..outcomes.zone import enter_zones
from ..reactions.interruptions import IN_INTERVENTION, IN_OWN_TURN, ONLY_MOVING, play
from .acts import INTERVENABLE, RUSHABLE, Act
from .windows import OWN_TURN, Moment


def turn_start(fight: Fight, task: Task) -> None:
    creature = character(fight, task.actor)
    mark(fight, creature, PLAYED)
    begin_turn(fight, creature)
    if creature.is_npc:
        allow_new_attempts(fight)
    if creature.plays_cards:
        renew_hand(fight, creature)
    recharge(fight, creature)
    for feature in creature.on.turn_start.now(fight, creature):
        feature.turn_start(fight, creature)
    enter_zones(fight, creature, -1)
    fight.schedule(TURN_READY, creature.index)
    fight.schedule(TURN_END, creature.index)


def turn_ready(fight: Fight, task: Task) -> None:
    """Whether the creature gets to play: it may be down, beaten, panicked or maddened."""
    creature = character(fight, task.actor)
    if fight.get(creature, STATUS) == DOWN:
        struggle_to_wake(fight, creature)
    if not fight.is_standing(creature):
        return
    shake_off_control(fight, creature, False)
    able = not fight.has_trait(creature, CANNOT_ACT)
    if able and gives_up(fight, creature):
        leave(fight, creature, SURRENDERED, SURRENDER)
        return
    if able:
        fight.numbers[TURNS_PLAYED] += 1
    for feature in creature.on.turn_ready.now(fight, creature):
        if not feature.turn_ready(fight, creature):
            return
    play(fight, creature, IN_OWN_TURN)


@mypyc_attr(acyclic=True, free_list_len=1)
class Turn(Moment):
    """What to do next, in a turn or an interruption."""

    def __init__(self, creature: Character, manner: i64) -> None:
        super().__init__(OWN_TURN, Act(creature, PASS.index))
        self.manner = manner
        if manner != IN_OWN_TURN:
            self.trigger = "intervention" if manner <= ONLY_MOVING else "precipitation"
        if manner == IN_INTERVENTION or manner == ONLY_MOVING:
            self.payers = bit(FREE) | (bit(ACTION) | bit(BONUS) if manner == IN_INTERVENTION else 0)
        if manner == IN_OWN_TURN and creature.is_npc:
            self.flags = INTERVENABLE | RUSHABLE

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        creature = cast(Character, actor)
        super().list_options(fight, creature, menu)
        for feature in creature.on.reprice.now(fight, creature):
            feature.reprice(fight, creature, self, menu)
        if is_driven(fight, creature):
            self._oblige(fight, creature, menu)
        elif self.manner == IN_OWN_TURN and is_routed(fight, creature):
            keep_escapes(fight.rules.catalog, menu)

    def _oblige(self, fight: Fight, creature: Character, menu: Menu) -> None:
        """Its Action goes to its victim, and its turn goes on while it can strike or close in."""
        listed, menu.count = menu.options[: menu.count], 0
        bound = False
        for option in listed[1:]:
            action = Act(creature, option).action(fight)
            uses_action = payer_of(option) == ACTION or payer_of(option) == ACTION_AND_BONUS
            strikes = action.cost != BONUS and action.is_hostile(fight, creature, option)
            bound = bound or (uses_action and strikes) or action.role == ROLE_MOVE
        if not (bound and self.manner == IN_OWN_TURN and fight.get(creature, ACTIONS) > 0):
            menu.add(PASS.index)
        for option in listed[1:]:
            action = Act(creature, option).action(fight)
            strikes = action.cost != BONUS and action.is_hostile(fight, creature, option)
            serves = strikes or action.role == ROLE_RECOVER or action.role == ROLE_MOVE
            if payer_of(option) != ACTION or serves:
                menu.add(option)


def take_action(fight: Fight, task: Task) -> None:
    creature, manner = character(fight, task.actor), task.data[0]
    if not fight.is_standing(creature):
        return
    turn = Turn(creature, manner)
    option = fight.ask(creature, turn)
    if option == PASS.index:
        return
    act = Act(creature, option, turn.flags)
    for feature in creature.on.chosen.always:
        feature.chosen(fight, act)
    act.action(fight).take(fight, act, turn)
    if manner == IN_INTERVENTION and payer_of(option) != FREE:
        play(fight, creature, ONLY_MOVING)
    else:
        fight.schedule(PLAY, creature.index, task.data)


def turn_end(fight: Fight, task: Task) -> None:
    creature = character(fight, task.actor)
    if fight.has_trait(creature, STRAINS_CONCENTRATION):
        test_concentration(fight, creature, 0)
    for feature in creature.on.turn_end.now(fight, creature):
        feature.turn_end(fight, creature)
    unmark(fight, creature, FRENZIED)
    end_turn(fight, creature)
    if context(fight).bosses:
        fight.schedule(LEGENDARY_WINDOW, creature.index, vec[i64]([0]))


BOOK.handle(TURN_START, turn_start)
BOOK.handle(TURN_READY, turn_ready)
BOOK.handle(PLAY, take_action)
BOOK.handle(TURN_END, turn_end)
