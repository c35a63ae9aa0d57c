"""Action ⊃ Bonus Action ⊃ Réaction, and movement: what a creature has to spend [1-2]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.bits import bit
from ...kernel.state.common import ACTIONS, BONUS_ACTIONS, FREE, LEGENDARY_POOL, MOVED, REACTIONS
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, renew
from ..book import (
    ACTION,
    ACTION_AND_BONUS,
    ACTION_DEBT,
    BONUS,
    BONUS_DEBT,
    BOOK,
    DASHED,
    EXTRA_REACTIONS_USED,
    LEGENDARY,
    MOVES,
    REACTION,
    REACTION_AND_LEGENDARY,
    SHOT,
    STRUCK_WITH,
)
from ..characters.character import Character
from ..conditions.kinds import CANNOT_MOVE, HALF_SPEED, NO_BONUS_ACTION, NO_GEAR
from ..context import ruled

RESOURCES: Final = BOOK.rule("resources", "Ressources", "round", 1)
HIERARCHY: Final = BOOK.rule("hierarchy", "Hiérarchie", "round", 2)
NPC_ACTION: Final = BOOK.rule("npc_action", "Action", "npc_action", 26, "NPC action")
NPC_BONUS_ACTION: Final = BOOK.rule(
    "npc_bonus_action", "Bonus Action", "npc_action", 26, "NPC bonus action"
)
NPC_REACTION: Final = BOOK.rule("npc_reaction", "Réaction", "npc_action", 26, "NPC reaction")

_BONUS_OR_BETTER: Final = bit(BONUS) | bit(ACTION)
_REACTION_OR_BETTER: Final = bit(REACTION) | _BONUS_OR_BETTER


def refresh(fight: Fight, creature: Character) -> None:
    """A new round's resources, less what Précipitation borrowed from it."""
    renew(fight, creature)
    fight.set(creature, ACTIONS, _after_debt(fight, creature, ACTION_DEBT))
    bonus_actions = _after_debt(fight, creature, BONUS_DEBT)
    fight.set(creature, BONUS_ACTIONS, bonus_actions if creature.has_bonus_action else i64(0))
    fight.set(creature, EXTRA_REACTIONS_USED, 0)
    fight.set(creature, MOVES, 0)
    fight.set(creature, SHOT, 0)
    fight.set(creature, STRUCK_WITH, 0)
    for feature in creature.on.renewed.always:
        feature.renewed(fight, creature)


def _after_debt(fight: Fight, creature: Character, debt: i64) -> i64:
    if fight.get(creature, debt) == 0:
        return 1
    fight.add(creature, debt, -1)
    return 0


def extra_reactions(fight: Fight, creature: Character) -> i64:
    granted: i64 = 0
    for feature in creature.on.extra_reactions.now(fight, creature):
        granted += feature.extra_reactions(fight, creature)
    return granted and max(0, granted - fight.get(creature, EXTRA_REACTIONS_USED))


def purse(fight: Fight, creature: Character) -> i64:
    """The set of payers that a creature can draw on now."""
    payers = bit(FREE)
    action = fight.get(creature, ACTIONS) > 0
    if action:
        payers |= bit(ACTION)
    if fight.get(creature, BONUS_ACTIONS) > 0 and not fight.has_trait(creature, NO_BONUS_ACTION):
        payers |= bit(BONUS) | bit(ACTION_AND_BONUS) if action else bit(BONUS)
    reaction = fight.get(creature, REACTIONS) > 0 or extra_reactions(fight, creature) > 0
    if reaction:
        payers |= bit(REACTION)
    if fight.get(creature, LEGENDARY_POOL) > 0:
        payers |= bit(LEGENDARY) | bit(REACTION_AND_LEGENDARY) if reaction else bit(LEGENDARY)
    return payers


def hierarchy(fight: Fight, cost: i64, true_reaction: bool) -> i64:
    """The set of payers that cover a cost. Nothing converts upward."""
    if cost == BONUS:
        return _BONUS_OR_BETTER
    if cost == REACTION:
        rulings = ruled(fight)
        if rulings.converts_all if true_reaction else rulings.converts_ordinary:
            return _REACTION_OR_BETTER
    return bit(cost)


def pay(fight: Fight, creature: Character, payer: i64, cost: i64, points: i64 = 1) -> None:
    """`points` counts only for the legendary pool."""
    if payer == FREE:
        return
    if payer == REACTION or payer == REACTION_AND_LEGENDARY:
        # An extra reaction goes first: it may not outlast the round.
        if extra_reactions(fight, creature) > 0:
            fight.add(creature, EXTRA_REACTIONS_USED, 1)
        else:
            fight.add(creature, REACTIONS, -1)
        for feature in creature.on.reacted.always:
            feature.reacted(fight, creature)
    _adjust(fight, creature, payer, -1, -points)
    if fight.recording:
        _log_payment(fight, creature, payer, cost, points)


def refund(fight: Fight, creature: Character, payer: i64, points: i64 = 1) -> None:
    _adjust(fight, creature, payer, 1, points)


def _adjust(fight: Fight, creature: Character, payer: i64, change: i64, points: i64) -> None:
    if payer == ACTION or payer == ACTION_AND_BONUS:
        fight.add(creature, ACTIONS, change)
    if payer == BONUS or payer == ACTION_AND_BONUS:
        fight.add(creature, BONUS_ACTIONS, change)
    if payer == LEGENDARY or payer == REACTION_AND_LEGENDARY:
        fight.add(creature, LEGENDARY_POOL, points)


def _log_payment(fight: Fight, creature: Character, payer: i64, cost: i64, points: i64) -> None:
    rule = RESOURCES
    if payer != cost and (payer == ACTION or payer == BONUS):
        rule = HIERARCHY
    elif creature.is_npc and payer <= REACTION:
        rule = (
            NPC_ACTION if payer == ACTION else NPC_BONUS_ACTION if payer == BONUS else NPC_REACTION
        )
    amount = points if payer == LEGENDARY else 1
    fight.log("pay", rule, creature, None, amount, fight.rules.catalog.payers[payer].id)


def speed(fight: Fight, creature: Character) -> i64:
    if fight.has_trait(creature, CANNOT_MOVE):
        return 0
    cells = creature.speed + (i64(0) if fight.has_trait(creature, NO_GEAR) else creature.boots)
    for feature in creature.on.shape_speed.now(fight, creature):
        cells = feature.shape_speed(fight, creature, cells)
    return max(0, cells // 2 if fight.has_trait(creature, HALF_SPEED) else cells)


def is_upright(fight: Fight, creature: Character) -> bool:
    for feature in creature.on.may_walk.now(fight, creature):
        if not feature.may_walk(fight, creature):
            return False
    return True


def distance_left(fight: Fight, creature: Character) -> i64:
    cells = speed(fight, creature)
    if is_marked(fight, creature, DASHED):
        cells += cells // 2
    for feature in creature.on.shape_distance.always:
        cells = feature.shape_distance(fight, creature, cells)
    return max(0, cells - fight.get(creature, MOVED))


def movement_left(fight: Fight, creature: Character) -> i64:
    """How far a new move could go: two uses share one distance, and Ruée adds a third."""
    uses = 3 if is_marked(fight, creature, DASHED) else 2
    if fight.get(creature, MOVES) >= uses or not is_upright(fight, creature):
        return 0
    return distance_left(fight, creature)
