"""The reader that each d20 ruleset completes with its own classes and words."""

from __future__ import annotations

from abc import abstractmethod
from functools import cache
from typing import Any, ClassVar

from ...kernel.ruleset import Ruleset
from ...kernel.space.grid import DIFFICULT, HIGH_COVER, LOW_COVER, WATER, Going
from ...kernel.state.catalog import Catalog, RulingValue
from ...kernel.state.scenario import Scenario
from ...loading.content import bundled_definitions
from ...loading.data.nodes import Node
from ...loading.generating.chance import Chance
from ...loading.plugins import apply_plugins
from ...loading.reader import Forces, Reader
from ...loading.scenario.board import Board, Terrain
from ...loading.scenario.cast import Cast, Sides
from ...loading.scenario.definitions import Definitions
from ...loading.scenario.schema import MAX_HEIGHT
from ...loading.systems import system
from ..plugins import Adapter, Extension
from ..sheet import Sheet
from .bookkeeping import D20Bookkeeper
from .creatures.sheets import Sheets
from .dialect import Dialect, Lexicon
from .generator import Encounters, invent_scenario
from .measures import length
from .power_schema import HazardEntry
from .references import Builder, References
from .schema import D20Scenario, D20TerrainEntry
from .workshop import D20Workshop

_SIGNS = {
    "w": ("water", WATER),
    "o": ("low cover", LOW_COVER | DIFFICULT),
    "H": ("high cover", HIGH_COVER | DIFFICULT),
}


class D20Reader(Reader):
    schema = D20Scenario
    built_on = ("d20",)
    steward: ClassVar[str] = f"{__package__}.steward:D20Steward"

    book: ClassVar[Catalog]
    dialect: ClassVar[Dialect]
    encounters: ClassVar[Encounters | None] = None
    going: ClassVar[Going] = Going(climbing=2)

    def __init__(self, id: str, plugins: tuple[Any, ...]) -> None:
        super().__init__(id, plugins)
        self.extension = Extension(self.id, self.book, Adapter())
        apply_plugins(plugins, self.extension)
        self.catalog = self.extension.catalog
        self.words = Lexicon(self.dialect, self.catalog) if plugins else self._own_words()
        height = length(self.dialect.unit, 0, MAX_HEIGHT)
        self.ground = Terrain(D20TerrainEntry, _SIGNS, height, self.going, self.words.lights)

    @classmethod
    @cache
    def _own_words(cls) -> Lexicon:
        return Lexicon(cls.dialect, cls.book)

    @abstractmethod
    def rules(self, scenario: Any, rulings: dict[str, RulingValue]) -> Ruleset:
        """The ruleset object, from `self.extension`. `scenario` is an instance of `schema`."""

    def finish(self, sheet: Sheet, entry: Any, cast: Cast[Any, Sheet]) -> None:
        """Read the keys that `dialect.sheet` adds, once every creature is built and placed."""

    def builder(self) -> Builder | None:
        """What makes a sheet of a creature that is written in a shorter way."""
        return None

    def resolve(self, scenario: dict[str, Node]) -> dict[str, Node]:
        references = References(scenario, self.id, self.words, self.builder())
        references.check_definitions()
        return references.resolve(scenario)

    def build(
        self, scenario: D20Scenario, board: Board, sides: Sides, rulings: dict[str, RulingValue]
    ) -> Forces:
        named = scenario.surprised
        surprised = named.read(sides.index.find, "surprised") if named else None
        sheets = Sheets(self.words, board, sides, surprised)
        for sheet, entry in sheets.cast.members + sheets.forms:
            self.finish(sheet, entry, sheets.cast)
        hazards = sheets.cast.hazards(scenario, HazardEntry, sheets.hazard)
        return Forces(self.rules(scenario, rulings), sheets.cast, hazards)

    def bookkeeper(self, scenario: Scenario) -> D20Bookkeeper:
        return D20Bookkeeper(scenario, self.dialect)

    def drawn_from(self) -> Encounters:
        if self.encounters is None:
            raise system(self.id).lacks("encounters")
        return self.encounters

    def invent(self, chance: Chance) -> dict[str, Any]:
        bundled = bundled_definitions(self.id, "creatures")
        creatures = Definitions("creature", self.dialect.sheet, None, bundled)
        return {"ruleset": self.id} | invent_scenario(chance, creatures, self.drawn_from())

    def workshop(self) -> D20Workshop:
        return D20Workshop(self.id)
