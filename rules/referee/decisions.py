"""What a person wants to know before deciding, in any ruleset."""

from __future__ import annotations

from typing import cast

from ..cardenveil.characters.character import Character
from ..cardenveil.round import windows as cardenveil_windows
from ..d20.round import windows as d20_windows
from ..d20.sheet import Sheet
from ..kernel.decisions.battle import Battle
from ..kernel.decisions.options import REACTION
from . import cardenveil, d20
from .obstacles import Obstacle

# Most reactions answer something else than what is happening, which needs no explaining.
_UNTRIGGERED = ("requirement", "no_target", "no_effect", "no_weapon")


def obstacles(battle: Battle) -> list[Obstacle]:
    """What the pending turn, reaction or legendary decision leaves out."""
    decision = battle.decision
    if decision is None:
        return []
    actor, question = decision.creature, decision.question
    if isinstance(question, cardenveil_windows.Moment):
        found = list(cardenveil.obstacles(battle, cast(Character, actor), question))
    elif isinstance(question, d20_windows.Moment):
        found = list(d20.obstacles(battle, cast(Sheet, actor), question))
    else:
        return []
    if question.kind == REACTION:
        return [obstacle for obstacle in found if obstacle.cause.id not in _UNTRIGGERED]
    return found


def card_price(battle: Battle, index: int) -> tuple[str, int] | None:
    """The suit and the worth of the cards that an option costs, if cards pay for it."""
    assert battle.decision is not None
    user, option = battle.decision.creature, battle.decision.codes[index]
    return cardenveil.card_price(battle, user, option) if isinstance(user, Character) else None


def area(battle: Battle, index: int) -> tuple[list[int], list[str]]:
    """The cells that an option would cover, and whom its user knows that it would catch."""
    assert battle.decision is not None
    user, option = battle.decision.creature, battle.decision.codes[index]
    if isinstance(user, Character):
        cells, caught = cardenveil.area(battle, user, option)
    else:
        cells, caught = d20.area(battle, cast(Sheet, user), option)
    return cells, [other.name for other in caught if battle.knows(user, other)]
