"""A summoned creature's stat block may borrow its summoner's numbers: `hp: 5 + 10 * $slot`."""

from __future__ import annotations

import re
from typing import Any

from ....loading.data.names import Names
from ....loading.data.nodes import Node
from ..formulas import evaluate, filled
from ..owner import Owner

_BORROWED = re.compile(r"\$(\w+)")
_ARITHMETIC = re.compile(r"[\d\s+\-*/()]+")


def names_slot(node: Node) -> bool:
    value = node.value
    if isinstance(value, dict | list):
        return any(map(names_slot, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and "$slot" in value


def as_summoned(node: Node, summoner: Owner, levels: int) -> Node:
    """With each `$name` worked out, for a slot that many levels above the spell's."""
    value = node.value
    if isinstance(value, dict):
        return node.holding(
            {key: as_summoned(item, summoner, levels) for key, item in value.items()}
        )
    if isinstance(value, list):
        return node.holding([as_summoned(item, summoner, levels) for item in value])
    if not isinstance(value, str) or not _BORROWED.search(value):
        return node
    known = summoner.known | {"slot": summoner.known["spell_level"] + levels}
    for name, formula in (("dc", summoner.dc), ("to_hit", summoner.to_hit)):
        if formula is not None:
            known[name] = summoner.whole(formula, name, -100, 200)
    return node.holding(node.read(lambda text: _worked_out(text, known)))


def _worked_out(text: str, known: dict[str, int]) -> Any:
    numbers = Names("name", [(number, [name]) for name, number in known.items()])
    text = _BORROWED.sub(lambda match: f"({numbers.find(match[1])})", text)
    return evaluate(text, {}) if _ARITHMETIC.fullmatch(text) else filled(text, {})
