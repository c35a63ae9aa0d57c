"""What a person wants to know before deciding, in any ruleset."""

from __future__ import annotations

from ..kernel.decisions.battle import Battle
from ..kernel.decisions.options import REACTION
from .obstacles import Obstacle
from .referee import referee_of

# Most reactions answer something else than what is happening, which needs no explaining.
_UNTRIGGERED = ("requirement", "no_target", "no_effect", "no_weapon")


def obstacles(battle: Battle) -> list[Obstacle]:
    """What the pending turn, reaction or legendary decision leaves out."""
    decision = battle.decision
    if decision is None:
        return []
    question, referee = decision.question, referee_of(battle.rules.id)
    is_explained = isinstance(question, referee.moment)
    found = [*referee.obstacles(battle, decision.creature, question)] if is_explained else []
    if question.kind == REACTION:
        return [obstacle for obstacle in found if obstacle.cause.id not in _UNTRIGGERED]
    return found


def card_price(battle: Battle, index: int) -> tuple[str, int] | None:
    """The suit and the worth of the cards that an option costs, if cards pay for it."""
    assert battle.decision is not None
    user, option = battle.decision.creature, battle.decision.codes[index]
    return referee_of(battle.rules.id).card_price(battle, user, option)


def area(battle: Battle, index: int) -> tuple[list[int], list[str]]:
    """The cells that an option would cover, and whom its user knows that it would catch."""
    assert battle.decision is not None
    user, option = battle.decision.creature, battle.decision.codes[index]
    cells, caught = referee_of(battle.rules.id).area(battle, user, option)
    return cells, [other.name for other in caught if battle.knows(user, other)]
