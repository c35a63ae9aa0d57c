"""What each ruleset says of a fight in progress: who has played, and what can have been spent."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature, Scenario
from ...kernel.state.underway import Underway
from ...language import Message
from ..data.entries import listed
from ..data.names import Names
from ..data.nodes import Node
from ..data.values import flag, whole

Changes = list[tuple[int, int]]  # each adds to a field
# It is given how much was spent: a node that holds None for a name written alone.
Spender = Callable[[Node], Changes]


class Rank(NamedTuple):
    """One creature of `order`."""

    creature: Creature
    total: int | None
    node: Node


class Bookkeeper(ABC):
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    @abstractmethod
    def resources(self, creature: Any) -> Names[Spender]:
        """All that may be listed under its `spent`."""

    @abstractmethod
    def read_wounds(self, creature: Any, entry: Any, underway: Underway) -> None:
        """The keys about dying. One at 0 hit points is already in `underway.fallen`."""

    @abstractmethod
    def read_order(self, order: Sequence[Rank], underway: Underway, place: Node) -> None:
        """Complete `underway.played` and set initiatives, or refuse an order that cannot be."""

    def after_playing(self, creature: Any) -> Changes:
        """What one that has played has spent, if the file does not say."""
        return []

    def after_resting(self, changes: list[tuple[Any, int, int]]) -> list[tuple[Any, int, int]]:
        """What is still spent, where a sheet says that it rests just before the fight."""
        return changes

    def check_declarable(self, creature: Any, name: Node) -> None:
        """Refuse an action that would be possible with some seeds only."""
        return

    def scratch(self) -> Fight:
        """A fight to try rules on."""
        return Fight(self.scenario, False)

    def spent(self, creature: Creature, spent: Node) -> Changes:
        """From a mapping of names to amounts, or a list of names and of such mappings."""
        resources, changes = self.resources(creature), Changes()
        resources.what = Message("resource of {name}", name=creature.name)
        seen: list[Spender] = []
        for item in listed(spent):
            alone = {item.value: item.holding(None)} if isinstance(item.value, str) else None
            for name, amount in (alone or item.table("`spent`")).items():
                spender = amount.holding(name).read(resources.find, "spent")
                if spender in seen:
                    raise amount.error("spent: {name} is listed twice; give it a number", name=name)
                seen.append(spender)
                changes += spender(amount)
        return changes


def counted(creature: Creature, what: str, most: int, *changes: tuple[int, int]) -> Spender:
    """A resource of which it has `most`. Each one spent makes all of `changes`."""

    def spend(node: Node) -> Changes:
        count = 1 if node.value is None else node.read(_times, what)
        if count > most:
            template = "spent: {name} has {most} of {what}, not {count}"
            raise node.error(template, name=creature.name, most=most, what=what, count=count)
        return [(field, step * count) for field, step in changes]

    return spend


def unlimited(name: str) -> Spender:
    def spend(node: Node) -> Changes:
        raise node.error("spent: {name} has no uses or recharge of its own to spend", name=name)

    return spend


def _times(value: Any) -> int:
    is_word = isinstance(value, bool) or (isinstance(value, str) and value.isalpha())
    return int(flag(value)) if is_word else whole(0, 1000)(value)
