"""Cardenveil's entry in the table of readers."""

from __future__ import annotations

from typing import Any

from ...kernel.state.catalog import RulingValue
from ...kernel.state.scenario import Scenario
from ...loading.data.nodes import Node
from ...loading.generating.chance import Chance
from ...loading.plugins import apply_plugins
from ...loading.reader import Forces, Reader
from ...loading.scenario.board import Board, Terrain
from ...loading.scenario.cast import Sides
from ..book import BOOK
from ..plugins import Adapter, Extension
from ..ruleset import Cardenveil
from .bookkeeping import CardenveilBookkeeper
from .campaign import read_deck
from .characters import Sheets
from .generator import invent_scenario
from .power_schema import HazardEntry
from .references import References
from .schema import CardenveilScenario, ElementalTerrainEntry
from .surroundings import read_combinations, read_hazard
from .vocabulary import ELEMENT
from .workshop import CardenveilWorkshop
from .written import Owner


class CardenveilReader(Reader):
    schema = CardenveilScenario
    steward = f"{__package__}.steward:CardenveilSteward"
    ground = Terrain(ElementalTerrainEntry)

    def __init__(self, id: str, plugins: tuple[Any, ...]) -> None:
        super().__init__(id, plugins)
        self._extension = Extension(id, BOOK, Adapter())
        apply_plugins(plugins, self._extension)
        self.catalog = self._extension.catalog

    def resolve(self, scenario: dict[str, Node]) -> dict[str, Node]:
        references = References(scenario, self.catalog)
        references.check_definitions()
        resolved = references.resolve(scenario)
        references.settle_flaws(resolved)
        return resolved

    def build(
        self,
        scenario: CardenveilScenario,
        board: Board,
        sides: Sides,
        rulings: dict[str, RulingValue],
    ) -> Forces:
        deck = read_deck(scenario.deck)
        sheets = Sheets(self.catalog, board, sides, deck)
        nobody = Owner(self.catalog, sheets.conditions)
        hazards = sheets.cast.hazards(
            scenario, HazardEntry, lambda entry, cells: read_hazard(entry, cells, sides.gm, nobody)
        )
        elements = [
            (entry.element.read(ELEMENT.find), cells)
            for entry, cells in board.pieces
            if entry.element
        ]
        combinations = read_combinations(scenario.combinations, nobody)
        rules = Cardenveil(self._extension, rulings, combinations, elements)
        rules.deck = deck
        return Forces(rules, sheets.cast, hazards)

    def bookkeeper(self, scenario: Scenario) -> CardenveilBookkeeper:
        return CardenveilBookkeeper(scenario)

    def invent(self, chance: Chance) -> dict[str, Any]:
        return invent_scenario(chance)

    def workshop(self) -> CardenveilWorkshop:
        return CardenveilWorkshop()
