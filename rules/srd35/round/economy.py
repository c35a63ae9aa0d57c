"""The round: surprise, the order of play, and what a turn has to spend."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.book import ACTION, FULL_ACTION, MOVE_ACTION, MOVE_ACTIONS, PLAYED, REACTION, SWINGS
from ...d20.outcomes.applying import GRANTED
from ...d20.round.economy import usual_payers, usual_payment
from ...d20.sheet import Sheet, sheets
from ...kernel.state.bits import bit
from ...kernel.state.common import ACTIONS, INITIATIVE, ROUND
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark, unmark
from ..book import BOOK, HAS_REACTED, MAY_BREAK_OFF, RANK
from ..conditions import FLAT_FOOTED, ONE_ACTION, ONLY_MOVES

SURPRISE: Final = BOOK.rule("surprise_round", "Round de surprise", "round")
SINGLE_ACTION: Final = BOOK.rule("single_action", "Activité restreinte", "round")
BREAKING_OFF: Final = BOOK.rule("break_off", "Renoncer à l'attaque à outrance", "round")
COMBAT_REFLEXES: Final = BOOK.rule("combat_reflexes", "Attaques réflexes", "feature")


def is_surprise_round(fight: Fight) -> bool:
    """The first, if some but not all are aware of their enemies."""
    if fight.numbers[ROUND] != 1:
        return False
    states = {each.surprised for each in sheets(fight) if each.arrives == 0}
    return len(states) == 2


def is_restricted(fight: Fight, creature: Sheet) -> bool:
    if fight.has_trait(creature, ONE_ACTION) or creature.trait("single_actions"):
        return True
    return is_surprise_round(fight)


def turn_rank(fight: Fight, creature: Sheet) -> i64:
    """Ties go to the higher modifier, then to the first listed. Gaps leave room to cut in."""
    if creature.surprised and is_surprise_round(fight):
        return -1
    if fight.get(creature, RANK):
        return fight.get(creature, RANK)
    rank = (fight.get(creature, INITIATIVE) + 1024) * 256 + creature.initiative + 128
    return (rank * 256 + 255 - creature.index) * 256


def cut_in(fight: Fight, actor: Sheet, trigger: Sheet) -> None:
    """A readied action puts its taker just ahead of whoever set it off, and is its turn."""
    fight.set(actor, RANK, turn_rank(fight, trigger) + 1)
    fight.set(actor, INITIATIVE, fight.get(trigger, INITIATIVE))
    fight.set(actor, PLAYED, 1)


def payers(fight: Fight, actor: Sheet, cost: i64) -> i64:
    if cost == REACTION:
        if has(fight, actor, FLAT_FOOTED) and not actor.trait("combat_reflexes"):
            return 0
    elif cost == MOVE_ACTION and is_marked(fight, actor, MAY_BREAK_OFF):
        return bit(MOVE_ACTION)
    elif cost == ACTION or cost == MOVE_ACTION or cost == FULL_ACTION:
        spent = fight.get(actor, ACTIONS) == 0 or fight.get(actor, MOVE_ACTIONS) == 0
        if (spent or cost == FULL_ACTION) and is_restricted(fight, actor):
            return 0
        if cost == ACTION and fight.has_trait(actor, ONLY_MOVES):
            return 0
    return usual_payers(fight, actor, cost)


def hurried_payers(fight: Fight, actor: Sheet) -> i64:
    """For a charge or a withdrawal, which one limited to a single action takes at half speed."""
    return payers(fight, actor, ACTION if is_restricted(fight, actor) else FULL_ACTION)


def pay(fight: Fight, actor: Sheet, payer: i64, points: i64) -> None:
    if payer == MOVE_ACTION and is_marked(fight, actor, MAY_BREAK_OFF):
        unmark(fight, actor, MAY_BREAK_OFF)
        fight.set(actor, SWINGS, 0)
        fight.log("note", BREAKING_OFF, actor)
        give_back(fight, actor, MOVE_ACTION)
    elif payer == REACTION:
        if is_marked(fight, actor, HAS_REACTED):
            fight.log("note", COMBAT_REFLEXES, actor)
        mark(fight, actor, HAS_REACTED)
    usual_payment(fight, actor, payer, points)


def give_back(fight: Fight, actor: Sheet, payer: i64) -> None:
    usual_payment(fight, actor, payer, -1)
    fight.log("note", GRANTED, actor, None, 1, BOOK.payers[payer].id)
