"""Why a creature is not offered something that it could do at another time.

Each cause is read from the same functions that list the options, and is enough to bar the action.
"""

from __future__ import annotations

from typing import NamedTuple

from ..kernel.decisions.acts import BaseAction
from ..kernel.decisions.battle import Battle
from ..kernel.decisions.options import item_of, verb_of
from ..kernel.state.catalog import Rule
from ..kernel.state.scenario import Creature


class Cause(NamedTuple):
    """`rule` is the condition at fault, or a suit or ruleset. `have` and `need` are amounts."""

    id: str
    rule: str = ""
    have: int = 0
    need: int = 0


class Obstacle(NamedTuple):
    """`cost` is the payer that the action would take."""

    verb: Rule
    item: str
    cost: int
    cause: Cause


UNMET = Cause("requirement")  # a requirement of the action itself
NO_TARGET = Cause("no_target")
COMPELLED = Cause("compelled")  # legal in itself, but struck from the turn's menu


def is_offered(battle: Battle, action: BaseAction, item: int | None = None) -> bool:
    assert battle.decision is not None
    return any(
        verb_of(code) == action.index and item in (None, item_of(code))
        for code in battle.decision.codes
    )


def condition_with(battle: Battle, creature: Creature, traits: int) -> Cause | None:
    for effect in battle.effects:
        if effect.holder == creature.index and effect.kind.traits & traits:
            return Cause("condition", effect.kind.rule.id)
    return None
