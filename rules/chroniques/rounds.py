"""The surprise round, initiative, and the three ways to spend a turn."""

from __future__ import annotations

from typing import Final

from ..d20.book import ACTION, BONUS, FULL_ACTION, MOVE_ACTION, MOVE_ACTIONS
from ..d20.features import Feature
from ..d20.lasting import inflict
from ..d20.powers.using import power_used
from ..d20.round.acts import Act
from ..d20.ruleset import D20
from ..d20.sheet import sheets
from ..kernel.decisions.options import payer_of
from ..kernel.state.common import ACTIONS, INITIATIVE, ROUND
from ..kernel.state.effects import THIS_ROUND, detach, has
from ..kernel.state.fight import Fight
from .book import BOOK, SURPRISED

SURPRISE_ROUND: Final = BOOK.rule("surprise_round", "Tour de surprise", "round")
TWO_MOVES: Final = BOOK.rule("two_moves", "Deux actions de mouvement", "budget")
ACTION_AND_MOVE: Final = BOOK.rule("action_and_move", "Action principale et mouvement", "budget")
LIMITED_ACTION: Final = BOOK.rule("limited_action", "Action limitée", "budget")
SECONDARY_ACTION: Final = BOOK.rule("secondary_action", "Action secondaire", "budget")


def spring_surprise(fight: Fight) -> bool:
    """Whether this is a surprise round. Initiative is first rolled once it is over."""
    if fight.numbers[ROUND] > 1:
        return False
    caught = [
        creature
        for creature in sheets(fight)
        if fight.is_present(creature) and (creature.surprised or has(fight, creature, SURPRISED))
    ]
    if caught:
        fight.log("note", SURPRISE_ROUND, None)
    for creature in caught:
        detach(fight, creature, SURPRISED)  # as a starting condition it would never end
        inflict(fight, SURPRISED, creature, creature, THIS_ROUND)
    return len(caught) > 0


def roll_initiatives(fight: Fight, rules: D20) -> None:
    for creature in sheets(fight):
        if fight.is_standing(creature) and creature.fixed_initiative is None:
            roll = rules.initiative_roll(fight, creature)
            roll.sides = 6
            fight.set(creature, INITIATIVE, roll.roll(fight))


def is_move_action(fight: Fight, act: Act) -> bool:
    """Whatever pays for it."""
    power = power_used(fight, act)
    return (act.action(fight).cost if power is None else power.use) == MOVE_ACTION


class Budget(Feature):
    def declared(self, fight: Fight, act: Act) -> None:
        """Name the budget of a turn once the act just paid for has used it up."""
        actor, payer = act.actor, payer_of(act.option)
        if payer == BONUS or payer == FULL_ACTION:
            fight.log("note", SECONDARY_ACTION if payer == BONUS else LIMITED_ACTION, actor)
        elif fight.recording and (payer == ACTION or payer == MOVE_ACTION):
            if fight.get(actor, ACTIONS) + fight.get(actor, MOVE_ACTIONS) == 0:
                twice = payer == ACTION and is_move_action(fight, act)
                fight.log("note", TWO_MOVES if twice else ACTION_AND_MOVE, actor)


BOOK.feature(Budget(ACTION_AND_MOVE))
