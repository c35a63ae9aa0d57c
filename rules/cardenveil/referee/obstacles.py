"""Cardenveil's obstacles and areas."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from ...kernel.decisions.battle import Battle
from ...kernel.decisions.options import Menu, cell_of, item_of, verb_of
from ...kernel.state.bits import has_bit
from ...kernel.state.common import LEGENDARY_POOL
from ...kernel.state.effects import has
from ...kernel.state.scenario import Creature
from ...referee.obstacles import (
    COMPELLED,
    NO_TARGET,
    UNMET,
    Cause,
    Obstacle,
    condition_with,
    is_offered,
)
from ..attacks.strikes import SecondAttack, Strike
from ..book import ACTION_AND_BONUS, BONUS, LEGENDARY, MOVES, PHASE
from ..cards import deck as cards
from ..cards.abilities import Use, is_barred_by_its_if
from ..cards.aiming import Aim, usable_weapons
from ..characters.character import Character, characters
from ..characters.stats import SUITS
from ..conditions.kinds import CANNOT_MOVE, CANNOT_SPEAK, NO_BONUS_ACTION, PRONE
from ..outcomes.outcome import LEAPS
from ..round.actions import Action, Targeted
from ..round.economy import distance_left, movement_left, purse
from ..round.movement import MOVE
from ..round.windows import Moment
from .totems import unpaid


def obstacles(battle: Battle, actor: Character, moment: Moment) -> Iterator[Obstacle]:
    for action in actor.actions[moment.window]:
        barred = _barred(battle, actor, moment, action)
        if isinstance(action, Use):
            for index, ability in enumerate(actor.abilities):
                if ability.use == action.use and not is_offered(battle, action, index):
                    cause = _unready(battle, actor, action, index)
                    cause = barred or cause or _unaimed(battle, actor, moment, action, index)
                    yield Obstacle(action.rule, ability.name, action.cost, cause)
        elif not is_offered(battle, action):
            cause = barred or _closed(battle, actor, moment, action)
            yield Obstacle(action.rule, "", action.cost, cause)


def area(battle: Battle, user: Character, option: int) -> tuple[list[int], list[Creature]]:
    action = battle.rules.catalog.verbs[verb_of(option)]
    if isinstance(action, Use):
        aim = Aim(battle, user, user.abilities[item_of(option)], option)
        if aim.shape is not None and (cell_of(option) >= 0 or not aim.needs_cell()):
            laid = aim.area(cell_of(option) if aim.needs_cell() else battle.cell(user))
            caught = [other for other in characters(battle) if aim.catches(laid, other)]
            return list(laid.cells()), cast("list[Creature]", caught)
    return [], []


def card_price(battle: Battle, user: Character, option: int) -> tuple[str, int] | None:
    if not isinstance(battle.rules.catalog.verbs[verb_of(option)], Use) or item_of(option) < 0:
        return None
    ability = user.abilities[item_of(option)]
    if ability.suit < 0:
        return None
    return SUITS[ability.suit].id, cards.cost(battle, user, ability)


def _barred(battle: Battle, actor: Character, moment: Moment, action: Action) -> Cause | None:
    """By a condition, or for want of anything to pay with."""
    if battle.has_trait(actor, action.blocked_by):
        return condition_with(battle, actor, action.blocked_by)
    funds = purse(battle, actor)
    if action.payers(battle, actor, moment, funds & moment.payers):
        return None
    if moment.granted or action.payers(battle, actor, moment, funds):
        return Cause("out_of_turn")
    if action.cost in (BONUS, ACTION_AND_BONUS):
        return condition_with(battle, actor, NO_BONUS_ACTION) or Cause("spent")
    return Cause("spent")


def _listed(battle: Battle, actor: Character, moment: Moment, action: Action) -> list[int]:
    menu = Menu()
    action.offer(battle, actor, moment, purse(battle, actor) & moment.payers, menu)
    return [item_of(code) for code in menu.options[: menu.count]]


def _closed(battle: Battle, actor: Character, moment: Moment, action: Action) -> Cause:
    if _listed(battle, actor, moment, action):
        return COMPELLED
    if action is MOVE:
        return _halted(battle, actor)
    if isinstance(action, Strike) and not action.weapons(battle, actor):
        return UNMET if isinstance(action, SecondAttack) else Cause("no_weapon")
    return NO_TARGET if isinstance(action, Targeted) else UNMET


def _pinned(battle: Battle, actor: Character) -> Cause | None:
    prone = Cause("condition", PRONE.rule.id) if has(battle, actor, PRONE) else None
    return condition_with(battle, actor, CANNOT_MOVE) or prone


def _halted(battle: Battle, actor: Character) -> Cause:
    if movement_left(battle, actor) > 0:
        return Cause("nowhere")
    if distance_left(battle, actor) > 0:
        return _pinned(battle, actor) or Cause("moves_used", have=battle.get(actor, MOVES))
    return _pinned(battle, actor) or Cause("no_movement")


def _unready(battle: Battle, user: Character, action: Use, index: int) -> Cause | None:
    ability, used = user.abilities[index], battle.get(user, user.first_counter + index)
    points, attack = battle.get(user, LEGENDARY_POOL), ability.attack
    if not ability.outcomes:
        return Cause("not_simulated")
    if (ability.recharge or ability.uses) and used >= max(1, ability.uses):
        return Cause("recharge", need=ability.recharge) if ability.recharge else Cause("used_up")
    if action.cost == LEGENDARY and points < ability.points:
        return Cause("points", have=points, need=ability.points)
    if not has_bit(ability.phases, max(1, battle.get(user, PHASE))):
        return Cause("phase")
    if ability.verbal and battle.has_trait(user, CANNOT_SPEAK):
        return condition_with(battle, user, CANNOT_SPEAK)
    if is_barred_by_its_if(battle, user, ability):
        return UNMET
    for toll in ability.tolls:
        if not toll.can_pay(battle, user):
            return unpaid(battle, user, toll)
    if not cards.can_afford(battle, user, ability):
        held = cards.means(battle, user, ability.suit)
        return Cause("cards", SUITS[ability.suit].id, held, cards.cost(battle, user, ability))
    if attack is not None and not usable_weapons(battle, user, attack):
        return Cause("no_weapon")
    return _pinned(battle, user) if ability.nature & LEAPS else None


def _unaimed(battle: Battle, user: Character, moment: Moment, action: Use, index: int) -> Cause:
    return COMPELLED if index in _listed(battle, user, moment, action) else Cause("no_effect")
