"""What a ruleset supplies so that its files can be read, and the table of those that do."""

from __future__ import annotations

import importlib
from abc import ABC, abstractmethod
from threading import RLock
from typing import Any, ClassVar, NamedTuple

from ..kernel.ruleset import Ruleset
from ..kernel.state.catalog import Catalog, RulingValue
from ..kernel.state.scenario import Creature, Scenario
from .data.names import Names
from .data.nodes import Node
from .generating.chance import Chance
from .scenario.board import Board, Terrain
from .scenario.bookkeeping import Bookkeeper
from .scenario.cast import Cast, Sides
from .scenario.schema import ScenarioEntry
from .workshop import Workshop

# Each ruleset's reader, as a module of this package and a class. The first is the default.
_READERS = {
    "cardenveil": ("..cardenveil.files.reader", "CardenveilReader"),
    "srd52": ("..srd52.files.reader", "Srd52Reader"),
    "srd35": ("..srd35.files.reader", "Srd35Reader"),
    "chroniques": ("..chroniques.files.reader", "ChroniquesReader"),
}

# A ruleset's package imports all of its modules, which could deadlock two threads.
_LOADING = RLock()

RULESETS = tuple(_READERS)
RULESET_NAMES = Names("ruleset", [(ruleset, [ruleset]) for ruleset in RULESETS])


class Forces(NamedTuple):
    rules: Ruleset
    cast: Cast[Any, Any]
    hazards: list[Creature]


class Reader(ABC):
    """Reads one scenario. `catalog` holds the ruleset's rules and those of the plug-ins."""

    schema: ClassVar[type[ScenarioEntry]]
    built_on: ClassVar[tuple[str, ...]] = ()  # packages of `rules` that it shares with others
    ground: Terrain
    catalog: Catalog

    @abstractmethod
    def __init__(self, plugins: tuple[Any, ...]) -> None: ...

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

    @abstractmethod
    def invent(self, chance: Chance) -> dict[str, Any]:
        """The data of a random scenario."""

    @abstractmethod
    def workshop(self) -> Workshop:
        """What the exploit finder needs to know of the ruleset's sheets."""


def reader_class(ruleset: str) -> type[Reader]:
    module, name = _READERS[ruleset]
    with _LOADING:
        reader: type[Reader] = getattr(importlib.import_module(module, __package__), name)
    return reader


def reader_for(ruleset: str, plugins: tuple[Any, ...]) -> Reader:
    return reader_class(ruleset)(plugins)
