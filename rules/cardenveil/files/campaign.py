"""Campaign mode's keys: a scenario's `deck`, and a sheet's `masteries`."""

from __future__ import annotations

import re
from typing import Any

from ...kernel.state.catalog import Rule
from ...loading.data.nodes import Node
from ...loading.data.values import whole
from ...loading.errors import BadValue, shown
from ..attacks.damage_types import DAMAGE_TYPES, FIRE
from ..cards.deck import FULL_DECK
from ..characters.stats import SUITS
from .vocabulary import DAMAGE_TYPE, SUIT, card

MAX_MASTERY = 10
_SPAN = re.compile(r"\s*(\w+)\s*(?:-|–|\.\.| to | à )\s*(\w+)\s*")


def read_deck(node: Node | None) -> int:
    """The set of its cards."""
    return FULL_DECK if node is None else node.read(_deck, "deck")


def _deck(value: Any) -> int:
    ends = [each.value for each in value] if isinstance(value, list) else []
    if found := _SPAN.fullmatch(str(value)):
        ends = list(found.groups())
    try:
        low, high = (card(f"{end} spades") for end in ends)
    except (BadValue, ValueError):
        low, high = 1, 0
    if low > high:
        raise BadValue(
            "expected the lowest and the highest rank, such as 2-8, not {value}", value=shown(value)
        )
    return sum(((2 << high) - (1 << low)) << 13 * suit for suit in range(len(SUITS)))


def _mastered(value: Any) -> Rule:
    if value in SUIT:
        return SUITS[SUIT.find(value)]
    if value in DAMAGE_TYPE and DAMAGE_TYPE.find(value) >= FIRE:
        return DAMAGE_TYPES[DAMAGE_TYPE.find(value)]
    raise BadValue("expected a suit or an element, not {value}", value=shown(value))


def read_masteries(node: Node) -> dict[Rule, int]:
    levels = {
        level.holding(name).read(_mastered): level.read(whole(0, MAX_MASTERY), name)
        for name, level in node.table("`masteries`").items()
    }
    return {rule: level for rule, level in levels.items() if level}
