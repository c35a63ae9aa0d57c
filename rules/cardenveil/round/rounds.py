"""The round: resources refresh, Phase MJ, then Phase Joueurs [1-4]."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.encounter import call_reinforcements
from ...kernel.state.common import INITIATIVE, ROUND, UNJUDGED, VERDICT_HELD
from ...kernel.state.effects import UNTIL_REMOVED, begin_round, end_round
from ...kernel.state.fight import Fight, Task
from ...kernel.state.resources import is_marked
from ..attacks.elements import soak_ground
from ..book import (
    BOOK,
    GM_PHASE,
    LAIR_ACTION,
    OPENING,
    PLAYED,
    PLAYERS_PHASE,
    RELEASE_VERDICT,
    RESUME,
    ROUND_END,
    ROUND_START,
    RUPTURES,
    SCRIPTS,
    TURN_START,
    USED_LAIR,
)
from ..bosses.legendary import LAIR_INITIATIVE, allow_new_attempts, schedule_hazards
from ..cards.deck import deal
from ..characters.character import Character, character, characters
from ..context import context
from ..outcomes.zone import tick_once
from ..reactions.interruptions import next_to_play
from ..tokens.pools import fill_pools
from .arrivals import join
from .economy import refresh
from .hiding import stay_hidden
from .windows import IN_LAIR

GM_PHASE_RULE: Final = BOOK.rule("gm_phase", "Phase MJ", "round", 2, "Game master's phase")
PLAYERS_PHASE_RULE: Final = BOOK.rule(
    "players_phase", "Phase Joueurs", "round", 3, "Players' phase"
)

ANNOUNCED: Final = vec[i64]([1])  # the data of a phase that has already been announced


def opening(fight: Fight, task: Task) -> None:
    for element, cells in context(fight).elements:
        soak_ground(fight, character(fight, 0), vec[i64](cells), element, UNTIL_REMOVED)
    deal(fight)
    for creature in characters(fight):
        fight.set(creature, RUPTURES, creature.ruptures)
        fill_pools(fight, creature)
        if fight.is_present(creature):
            join(fight, creature)
    fight.numbers[UNJUDGED] = 1
    fight.schedule(ROUND_START if fight.scenario.underway is None else RESUME)


def round_start(fight: Fight, task: Task) -> None:
    begin_round(fight)
    for creature in characters(fight):
        refresh(fight, creature)
    for newcomer in call_reinforcements(fight):
        join(fight, character(fight, newcomer.index))
    for creature in characters(fight):
        stay_hidden(fight, creature)
    fight.log("phase", GM_PHASE_RULE, None, None, fight.numbers[ROUND])
    tick_once(fight)
    if fight.scheduled is not None:
        fight.numbers[VERDICT_HELD] += 1
        fight.schedule(RELEASE_VERDICT)
    if context(fight).has_scripts:
        fight.schedule(SCRIPTS)
    schedule_hazards(fight)
    fight.schedule(GM_PHASE)
    fight.schedule(PLAYERS_PHASE)
    fight.schedule(ROUND_END)


def gm_phase(fight: Fight, task: Task) -> None:
    """NPCs by descending initiative; lair actions after those at 20 or more."""
    following: Character | None = None
    for creature in characters(fight):
        if creature.is_npc and _has_yet_to_play(fight, creature):
            if following is None or fight.get(creature, INITIATIVE) > fight.get(
                following, INITIATIVE
            ):
                following = creature
    if following is None or fight.get(following, INITIATIVE) < LAIR_INITIATIVE:
        for boss in context(fight).bosses:
            if len(boss.actions[IN_LAIR]) > 0 and not is_marked(fight, boss, USED_LAIR):
                allow_new_attempts(fight)
                fight.schedule(LAIR_ACTION, boss.index)
                fight.schedule(GM_PHASE)
                return
    if following is not None:
        fight.schedule(TURN_START, following.index)
        fight.schedule(GM_PHASE)


def players_phase(fight: Fight, task: Task) -> None:
    """Players spend what they have left, in the order that they choose."""
    if len(task.data) == 0:
        fight.log("phase", PLAYERS_PHASE_RULE, None, None, fight.numbers[ROUND])
    waiting = [
        creature
        for creature in characters(fight)
        if not creature.is_npc and _has_yet_to_play(fight, creature)
    ]
    if waiting:
        fight.schedule(TURN_START, next_to_play(fight, waiting).index)
        fight.schedule(PLAYERS_PHASE, data=ANNOUNCED)


def _has_yet_to_play(fight: Fight, creature: Character) -> bool:
    return fight.is_present(creature) and not is_marked(fight, creature, PLAYED)


def round_end(fight: Fight, task: Task) -> None:
    end_round(fight)
    fight.schedule(ROUND_START)


BOOK.handle(OPENING, opening)
BOOK.handle(ROUND_START, round_start)
BOOK.handle(GM_PHASE, gm_phase)
BOOK.handle(PLAYERS_PHASE, players_phase)
BOOK.handle(ROUND_END, round_end)
