"""Opening in the middle of a fight."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.encounter import call_reinforcements, set_status
from ...kernel.state.common import DEAD, DOWN, INITIATIVE, ROUND, TURNS_PLAYED
from ...kernel.state.effects import UNTIL_REMOVED, attach, begin_round, begin_turn
from ...kernel.state.fight import Fight, Task
from ...kernel.state.resources import mark
from ...kernel.state.underway import Underway
from ..attacks.wounds import DEATH
from ..book import (
    BOOK,
    FATIGUE,
    GM_PHASE,
    PLAYED,
    PLAYERS_PHASE,
    RESUME,
    ROUND_END,
    TURN_END,
    TURN_START,
    USED_LAIR,
)
from ..bosses.legendary import LAIR_INITIATIVE, is_due
from ..cards.ability_data import AS_SCRIPT, WHEN_SLAIN
from ..characters.character import Character, character, characters
from ..conditions.kinds import DOWNED, PRONE
from ..reactions.interruptions import IN_OWN_TURN, play
from .arrivals import join
from .rounds import ANNOUNCED, GM_PHASE_RULE, PLAYERS_PHASE_RULE, round_start


def _resume(fight: Fight, task: Task) -> None:
    underway = fight.scenario.underway
    assert underway is not None
    for fallen in underway.fallen:
        _start_fallen(fight, character(fight, fallen))
    underway.set_turns(fight)
    if underway.reached():
        _join_the_round(fight, underway)
    else:
        _pass_scripts(fight, underway.round > 1)
        round_start(fight, task)
        underway.set_fields(fight)


def _start_fallen(fight: Fight, creature: Character) -> None:
    """A sheet's Fatigue includes the level that falling gave."""
    if creature.is_npc:
        set_status(fight, creature, DEAD, DEATH)
    else:
        set_status(fight, creature, DOWN, DOWNED.rule)
        attach(fight, DOWNED, creature, creature, UNTIL_REMOVED)
        attach(fight, PRONE, creature, creature, UNTIL_REMOVED)
        fight.set(creature, FATIGUE, max(1, fight.get(creature, FATIGUE)))


def _pass_scripts(fight: Fight, has_started: bool) -> None:
    """Scripted actions that were due have fired, and have changed their owner's phase."""
    for creature in characters(fight):
        for index in range(i64(len(creature.abilities))):
            ability = creature.abilities[index]
            if ability.use == AS_SCRIPT and (has_started or ability.trigger == WHEN_SLAIN):
                if is_due(fight, creature, ability):
                    fight.set(creature, creature.first_counter + index, 1)
                    for outcome in ability.outcomes:
                        outcome.has_happened(fight, creature)


def _join_the_round(fight: Fight, underway: Underway) -> None:
    """Its hazards have struck, and its lair actions too once their count is past."""
    begin_round(fight)
    for newcomer in call_reinforcements(fight):
        join(fight, character(fight, newcomer.index))
    _pass_scripts(fight, True)
    underway.set_fields(fight)
    reached = [character(fight, creature.index) for creature in underway.reached()]
    for_players = any(not creature.is_npc for creature in reached)
    lair_is_past = any(fight.get(each, INITIATIVE) < LAIR_INITIATIVE for each in reached)
    for creature in characters(fight):
        if creature in reached:
            mark(fight, creature, PLAYED)
        if for_players or lair_is_past:
            mark(fight, creature, USED_LAIR)
    phase = PLAYERS_PHASE_RULE if for_players else GM_PHASE_RULE
    fight.log("phase", phase, None, None, fight.numbers[ROUND])
    turn = underway.turn
    if turn is not None and underway.has_begun:
        begin_turn(fight, turn)
        fight.numbers[TURNS_PLAYED] += 1
        play(fight, character(fight, turn.index), IN_OWN_TURN)
        fight.schedule(TURN_END, turn.index)
    elif turn is not None:
        fight.schedule(TURN_START, turn.index)
    if for_players:
        fight.schedule(PLAYERS_PHASE, data=ANNOUNCED)
    else:
        fight.schedule(GM_PHASE)
        fight.schedule(PLAYERS_PHASE)
    fight.schedule(ROUND_END)


BOOK.handle(RESUME, _resume)
