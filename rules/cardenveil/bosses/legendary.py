"""Legendary, lair and scripted actions, and the hazards of the place [3, 26-27]."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import with_item
from ...kernel.powers import strikes_this_round
from ...kernel.state.common import DEAD, FALLS, FREE, HP, PASS, ROUND, STATUS
from ...kernel.state.fight import Fight, Task
from ...kernel.state.resources import is_marked, mark, unmark
from ..book import (
    ATTEMPTED,
    BOOK,
    HAZARD,
    LAIR_ACTION,
    LEGENDARY,
    LEGENDARY_WINDOW,
    SCRIPTS,
    USED_LAIR,
)
from ..cards.abilities import Use, is_ready
from ..cards.ability_data import (
    AS_HAZARD,
    AS_LAIR_ACTION,
    AS_LEGENDARY_ACTION,
    AS_SCRIPT,
    AT_HIT_POINTS,
    AT_ROUND,
    WHEN_SLAIN,
    Ability,
)
from ..cards.aiming import Aim
from ..characters.character import Character, character, characters
from ..context import context
from ..round.acts import INTERVENABLE, REGARDLESS, RUSHABLE, Act
from ..round.declaration import answer, declare
from ..round.windows import IN_LAIR, TURN_ENDED, Moment
from .ruptures import shake_off_control

LAIR_INITIATIVE: Final = 20


class Unprovoking(Use):
    """What the place does, or the story: it leaves no opening for an opportunity attack."""

    def __init__(self, id: str, french: str, kind: str, page: int, use: i64) -> None:
        windows: list[int] = [IN_LAIR] if use == AS_LAIR_ACTION else []
        super().__init__(BOOK.rule(id, french, kind, page), use, FREE, windows)
        self.provokes = False


class LairAction(Unprovoking):
    def give_back(self, fight: Fight, act: Act) -> None:
        super().give_back(fight, act)
        unmark(fight, act.actor, USED_LAIR)


BOOK.verb(
    Use(
        BOOK.rule("legendary_action", "Action légendaire", "npc_action", 26),
        AS_LEGENDARY_ACTION,
        LEGENDARY,
        [TURN_ENDED],
    )
)
BOOK.verb(LairAction("lair_action", "Lair Action", "npc_action", 27, AS_LAIR_ACTION))
_SCRIPTED: Final = BOOK.verb(
    Unprovoking("scripted_action", "Action scriptée", "npc_action", 27, AS_SCRIPT)
)
_HAZARD: Final = BOOK.verb(Unprovoking("hazard", "Danger environnemental", "round", 3, AS_HAZARD))


def allow_new_attempts(fight: Fight) -> None:
    for creature in characters(fight):
        unmark(fight, creature, ATTEMPTED)


def legendary_window(fight: Fight, task: Task) -> None:
    """Each boss may take one legendary action as another creature's turn ends."""
    finished, bosses = character(fight, task.actor), context(fight).bosses
    for position in range(task.data[0], i64(len(bosses))):
        boss = bosses[position]
        moment = Moment(TURN_ENDED, Act(finished, PASS.index))
        moment.flags = RUSHABLE
        if boss is finished:
            continue
        if shake_off_control(fight, boss, True) or answer(fight, boss, moment):
            fight.schedule(LEGENDARY_WINDOW, task.actor, vec[i64]([position + 1]))
            return


def lair_action(fight: Fight, task: Task) -> None:
    """Once a round. Like an NPC's turn, it is chosen again if an intervention cancels it."""
    boss = character(fight, task.actor)
    if is_marked(fight, boss, USED_LAIR):
        return
    mark(fight, boss, USED_LAIR)
    moment = Moment(IN_LAIR, Act(boss, PASS.index))
    moment.flags = INTERVENABLE | RUSHABLE
    if answer(fight, boss, moment):
        fight.schedule(LAIR_ACTION, boss.index)


def scripts(fight: Fight, task: Task) -> None:
    """Fire the first scripted action that is due, then look again. Each fires once."""
    for creature in characters(fight):
        if not creature.has_scripts:
            continue
        for index in range(i64(len(creature.abilities))):
            ability = creature.abilities[index]
            if ability.use != AS_SCRIPT or fight.get(creature, creature.first_counter + index):
                continue
            act = Act(creature, with_item(_SCRIPTED.index, index), REGARDLESS)
            if is_due(fight, creature, ability) and is_ready(fight, creature, index):
                aim = Aim(fight, creature, ability, act.option)
                # One that must be aimed waits for a target.
                if not (aim.needs_creature() or aim.needs_cell()) or aim.is_possible():
                    _SCRIPTED.aim(fight, act)
                    declare(fight, act)
                    fight.schedule(SCRIPTS)
                    return


def is_due(fight: Fight, creature: Character, ability: Ability) -> bool:
    if ability.trigger == WHEN_SLAIN:
        return fight.get(creature, STATUS) == DEAD
    if not fight.is_standing(creature):
        return False
    if ability.trigger == AT_HIT_POINTS:
        return fight.get(creature, HP) <= ability.threshold
    if ability.trigger == AT_ROUND:
        return fight.numbers[ROUND] >= ability.threshold
    for ally in characters(fight):
        if ally is not creature and ally.side == creature.side and fight.get(ally, FALLS) > 0:
            return True
    return False


def schedule_hazards(fight: Fight) -> None:
    for index in range(i64(len(fight.creatures)), i64(len(fight.actors))):
        ability = character(fight, index).abilities[0]
        if strikes_this_round(fight, ability, max(1, ability.threshold)):
            fight.schedule(HAZARD, index)


def hazard(fight: Fight, task: Task) -> None:
    allow_new_attempts(fight)
    flags = INTERVENABLE | REGARDLESS
    declare(fight, Act(character(fight, task.actor), with_item(_HAZARD.index, 0), flags))


BOOK.handle(LEGENDARY_WINDOW, legendary_window)
BOOK.handle(LAIR_ACTION, lair_action)
BOOK.handle(SCRIPTS, scripts)
BOOK.handle(HAZARD, hazard)
