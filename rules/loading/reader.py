"""What a ruleset supplies so that its files can be read."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple

from ..kernel.ruleset import Ruleset
from ..kernel.state.catalog import Catalog, RulingValue
from ..kernel.state.scenario import Creature, Scenario
from .blaming import blamed
from .data.nodes import Node
from .generating.chance import Chance
from .scenario.board import Board, Terrain
from .scenario.bookkeeping import Bookkeeper
from .scenario.cast import Cast, Sides
from .scenario.schema import ScenarioEntry
from .systems import system
from .workshop import Workshop


class Forces(NamedTuple):
    rules: Ruleset
    cast: Cast[Any, Any]
    hazards: list[Creature]


class Reader(ABC):
    """Reads one scenario. `catalog` holds the ruleset's rules and those of the plug-ins."""

    schema: ClassVar[type[ScenarioEntry]]
    built_on: ClassVar[tuple[str, ...]] = ()  # packages of `rules` that it shares with others
    steward: ClassVar[str] = ""  # "module:name" of its `Steward`; without, wounds alone carry over
    ground: Terrain
    catalog: Catalog

    def __init__(self, id: str, plugins: tuple[Any, ...]) -> None:
        self.id = id

    @abstractmethod
    def resolve(self, scenario: dict[str, Node]) -> dict[str, Node]:
        """The scenario with each reference to a definition replaced by that definition."""

    @abstractmethod
    def build(
        self, scenario: Any, board: Board, sides: Sides, rulings: dict[str, RulingValue]
    ) -> Forces:
        """`scenario` is an instance of `schema`."""

    @abstractmethod
    def bookkeeper(self, scenario: Scenario) -> Bookkeeper:
        """What reads the ruleset's own part of a fight in progress."""

    def invent(self, chance: Chance) -> dict[str, Any]:
        """The data of a random scenario."""
        raise system(self.id).lacks("invent")

    def workshop(self) -> Workshop:
        """What the exploit finder needs to know of the ruleset's sheets."""
        raise system(self.id).lacks("workshop")


def reader_for(ruleset: str, plugins: tuple[Any, ...]) -> Reader:
    record = system(ruleset)
    with blamed(*record.plugins):
        return record.reader_class(ruleset, plugins)
