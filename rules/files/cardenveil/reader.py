"""Cardenveil's entry in the table of readers."""

from __future__ import annotations

from typing import Any

from ...cardenveil.plugins import Extension
from ...cardenveil.ruleset import Cardenveil
from ...kernel.catalog import RulingValue
from ...kernel.scenario import MAX_HAZARDS, Creature
from ..board import Board
from ..cast import Sides, map_members
from ..chance import Chance
from ..nodes import Node
from ..plugins import apply_plugins
from ..reader import Forces, Reader
from .characters import Sheets
from .effects import Owner
from .generator import invent_scenario
from .references import References
from .schema import CardenveilScenario, HazardEntry
from .surroundings import read_combinations, read_hazard
from .vocabulary import ELEMENT


class CardenveilReader(Reader):
    schema = CardenveilScenario

    def __init__(self, plugins: tuple[Any, ...]) -> None:
        self._extension = Extension()
        apply_plugins(plugins, self._extension)
        self.catalog = self._extension.catalog

    def resolve(self, scenario: dict[str, Node]) -> dict[str, Node]:
        references = References(scenario)
        references.check_definitions()
        sides = scenario.get("sides")
        if sides and sides.value is not None:
            scenario["sides"] = map_members(sides, references.creature)
        return scenario

    def build(
        self,
        scenario: CardenveilScenario,
        board: Board,
        sides: Sides,
        rulings: dict[str, RulingValue],
    ) -> Forces:
        sheets = Sheets(self.catalog, board, sides)
        nobody = Owner(sheets.conditions)
        if len(scenario.hazards) > MAX_HAZARDS:
            raise scenario.error("hazards", f"the limit is {MAX_HAZARDS} hazards")
        hazards: list[Creature] = []
        for node in scenario.hazards:
            entry = HazardEntry.read(node)
            sheets.cast.claim(entry.name, entry.node.value["name"])
            hazards.append(read_hazard(entry, board, sides.gm, nobody))
        elements = [(node.read(ELEMENT.find), cells) for node, cells in board.elements]
        combinations = read_combinations(scenario.combinations, nobody)
        rules = Cardenveil(self._extension, rulings, combinations, elements)
        return Forces(rules, sheets.cast, hazards)

    def invent(self, chance: Chance) -> dict[str, Any]:
        return invent_scenario(chance)
