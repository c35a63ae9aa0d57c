"""Replacing the names of definitions by what they stand for."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

from ..content import used_at
from ..data.entries import listed
from ..data.nodes import MAX_VALUES, TOO_LARGE, Node
from .cast import map_members
from .definitions import Definitions


class Resolver(ABC):
    """A ruleset says which parts of a sheet may name a definition."""

    nested_summons = 0  # how many generations of summoned creatures may themselves summon

    def __init__(self, creatures: Definitions) -> None:
        self._creatures = creatures
        self._values = self._summoners = 0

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
            if summoned and self._summoners > self.nested_summons:
                raise effect["summon"].error("a summoned creature cannot summon")
            self._summoners += 1
            effect["summon"] = self.creature(effect["summon"], summoned=True)
            self._summoners -= 1
