"""The round: surprise, the order of play, and what a turn has to spend."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.book import ACTION, FULL_ACTION, MOVE_ACTION, MOVE_ACTIONS
from ...d20.context import context
from ...d20.features import TRAITS, Feature, Word
from ...d20.outcomes.applying import GRANTED
from ...d20.round.economy import usual_payment
from ...d20.sheet import Sheet, sheets
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import ACTIONS, ROUND
from ...kernel.state.effects import find
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions import ONE_ACTION

SURPRISE: Final = BOOK.rule("surprise_round", "Round de surprise", "round")
RANK: Final = BOOK.creature_field("rank")  # its place in the order, once a readied action moves it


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


class SingleAction(Feature):
    """A standard action or a move action, not both."""

    def words(self) -> list[Word]:
        return [Word(TRAITS, "single_actions")]

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if fight.recording and fight.is_standing(creature) and is_restricted(fight, creature):
            fight.log("note", self.rule, creature)

    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        if payers and (cost == ACTION or cost == MOVE_ACTION or cost == FULL_ACTION):
            spent = fight.get(actor, ACTIONS) == 0 or fight.get(actor, MOVE_ACTIONS) == 0
            if (spent or cost == FULL_ACTION) and is_restricted(fight, actor):
                return 0
        return payers


def hurried_payers(fight: Fight, actor: Sheet) -> i64:
    """For a charge or a withdrawal, which one limited to a single action takes at half speed."""
    return context(fight).payers(
        fight, actor, ACTION if is_restricted(fight, actor) else FULL_ACTION
    )


def payers_to_end(fight: Fight, actor: Sheet, kind: EffectKind) -> i64:
    """Of flames or a web: a full-round action, unless what laid it is tagged with a shorter one."""
    effect, cost = find(fight, actor, kind), i64(FULL_ACTION)
    outcome = None if effect is None else context(fight).outcome_of(effect)
    if outcome is not None and "ended_by_move_action" in outcome.tags:
        cost = MOVE_ACTION
    elif outcome is not None and "ended_by_standard_action" in outcome.tags:
        cost = ACTION
    return context(fight).payers(fight, actor, cost)


def give_back(fight: Fight, actor: Sheet, payer: i64) -> None:
    usual_payment(fight, actor, payer, -1)
    fight.log("note", GRANTED, actor, None, 1, BOOK.payers[payer].id)


BOOK.feature(SingleAction(BOOK.rule("single_action", "Activité restreinte", "round")))
