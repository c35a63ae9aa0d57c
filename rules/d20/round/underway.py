"""Opening in the middle of a fight."""

from __future__ import annotations

from ...kernel.encounter import call_reinforcements
from ...kernel.state.common import INITIATIVE, ROUND, TURNS_PLAYED
from ...kernel.state.effects import begin_round, begin_turn
from ...kernel.state.fight import Fight, Task
from ...kernel.state.underway import Underway
from ..book import LAIR_USED, NEXT_TURN, PLAY, PLAYED, RESUME, SHARED, TURN_END, TURN_START
from ..context import context
from ..sheet import sheet_at, sheets
from .arrivals import brace, join
from .rounds import LAIR_INITIATIVE, round_start


def _resume(fight: Fight, task: Task) -> None:
    underway = fight.scenario.underway
    assert underway is not None
    underway.set_turns(fight)
    for creature in sheets(fight):
        begun = creature is underway.turn and underway.has_begun
        if underway.round > 1 or begun or creature in underway.played:
            for feature in creature.on.has_had_a_turn.now(fight, creature):
                feature.has_had_a_turn(fight, creature)
    if underway.reached():
        _join_the_round(fight, underway)
    else:
        round_start(fight, task)
        underway.set_fields(fight)
        for creature in sheets(fight) if underway.round == 1 else []:
            brace(fight, creature)


def _join_the_round(fight: Fight, underway: Underway) -> None:
    """Its hazards have struck, and its lair actions too once their count is past."""
    begin_round(fight)
    for newcomer in call_reinforcements(fight):
        join(fight, sheet_at(fight, newcomer.index))
    context(fight).start_round(fight)
    underway.set_fields(fight)
    for creature in underway.reached():
        fight.set(creature, PLAYED, 1)
    if any(fight.get(each, INITIATIVE) < LAIR_INITIATIVE for each in underway.reached()):
        for owner in fight.creatures:
            fight.set(owner, LAIR_USED, fight.numbers[ROUND])
    turn = underway.turn
    if turn is not None and underway.has_begun:
        begin_turn(fight, turn)
        fight.numbers[TURNS_PLAYED] += 1
        fight.schedule(PLAY, turn.index)
        fight.schedule(TURN_END, turn.index)
    elif turn is not None:
        fight.schedule(TURN_START, turn.index)
    fight.schedule(NEXT_TURN)


SHARED.handle(RESUME, _resume)
