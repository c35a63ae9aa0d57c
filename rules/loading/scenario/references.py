"""Replacing the names of definitions by what they stand for."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

from ..content import used_at
from ..data.entries import listed
from ..data.nodes import MAX_VALUES, TOO_LARGE, Node
from ..systems import RULES
from .cast import map_members
from .definitions import Definitions


class Resolver(ABC):
    """A ruleset says which parts of a sheet may name a definition."""

    def __init__(self, creatures: Definitions) -> None:
        self._creatures = creatures
        self._values = 0

    @abstractmethod
    def _sheet(self, node: Node, table: dict[str, Node], summoned: bool) -> Node: ...

    def resolve(self, scenario: dict[str, Node]) -> dict[str, Node]:
        sides = scenario.get("sides")
        if sides and sides.value is not None:
            scenario["sides"] = map_members(sides, self.creature)
        return scenario

    def creature(self, node: Node, summoned: bool = False) -> Node:
        table = self._creatures.expand(node)
        if not summoned and not self._creatures.is_named(node):
            table.setdefault("count", node.holding(1))  # so that namesakes are numbered
        with used_at(node):
            return self._sheet(node, table, summoned)

    def _replace(
        self,
        table: dict[str, Node],
        key: str,
        resolve: Callable[[Node], Node],
        split: Callable[[Node], list[Node]] = listed,
    ) -> None:
        if key in table:
            items = split(table[key])
            self._values += 3 * len(items)
            if self._values > MAX_VALUES:
                raise table[key].error(TOO_LARGE)
            table[key] = table[key].holding([resolve(item) for item in items])

    def _replace_summons(self, effect: dict[str, Node], summoned: bool) -> None:
        if "summon" in effect and effect["summon"].value is not None:
            # The bundled creatures are known not to go on for ever.
            if summoned and not effect["summon"].origin.startswith(str(RULES)):
                raise effect["summon"].error("a summoned creature cannot summon")
            effect["summon"] = self.creature(effect["summon"], summoned=True)
