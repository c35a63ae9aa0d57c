"""The two sides and their creatures: names, places and what every ruleset's creatures share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from itertools import product
from typing import Generic, TypeVar

from ...kernel.space.grid import DOOR
from ...kernel.state.scenario import MAX_CREATURES, MAX_HAZARDS, ON_CALL, Creature
from ...language import Message
from ..content import used_at
from ..data.names import Names, fold
from ..data.nodes import Node
from ..data.values import label
from .board import EXIT_SIGN, Board
from .personalities import personality
from .schema import CreatureEntry, ScenarioEntry, TimedRegionEntry

_TOO_MANY = Message(
    "over the limit of {limit} creatures, summoned ones included", limit=MAX_CREATURES
)

Sheet = TypeVar("Sheet", bound=CreatureEntry)
Hazard = TypeVar("Hazard", bound=TimedRegionEntry)
Built = TypeVar("Built", bound=Creature)


def map_members(sides: Node, change: Callable[[Node], Node]) -> Node:
    """`sides` with each creature's entry changed. Too many are refused before any work is done."""
    table = {name: side.several() for name, side in sides.table("`sides`").items()}
    entries = [node for members in table.values() for node in members]
    if len(entries) > MAX_CREATURES:
        raise entries[MAX_CREATURES].error(_TOO_MANY)
    return sides.holding(
        {name: sides.value[name].holding(list(map(change, table[name]))) for name in table}
    )


class Sides:
    def __init__(self, scenario: ScenarioEntry) -> None:
        table = scenario.sides.table("`sides`")
        if len(table) != 2:
            raise scenario.sides.error(
                "a scenario has exactly two sides, not {count}", count=len(table)
            )
        self.names = tuple(node.holding(name).read(label, "side") for name, node in table.items())
        self.members = list(table.values())
        if fold(self.names[0]) == fold(self.names[1]):
            raise self.members[1].error("both sides are named {names}", names=repr(self.names[0]))
        for name, members in zip(self.names, self.members, strict=True):
            if not members.several():
                raise members.error("the side {name} has no creature", name=repr(name))
        self.index = Names("side", [(side, [name]) for side, name in enumerate(self.names)])
        if scenario.gm:
            self.gm = scenario.gm.read(self.index.find, "gm")
        else:
            self.gm = self.index.find("foes") if "foes" in self.index else 1


class Cast(Generic[Sheet, Built]):
    """`make(entry, name, side)` is the ruleset's part: it builds one creature."""

    def __init__(
        self, board: Board, sides: Sides, make: Callable[[Sheet, str, int], Built]
    ) -> None:
        self.members: list[tuple[Built, Sheet]] = []
        self.named = Names[list[Built]]("creature")  # a group's name stands for all of it
        self._board = board
        self._sides = sides
        self._make = make
        self._taken: set[str] = set()
        self._numbers = Counter[str]()
        self._spares: list[tuple[Built, Sheet]] = []
        self._headcount = 0

    def enlist(self, schema: type[Sheet]) -> None:
        entries: list[tuple[Sheet, int]] = []
        for side, members in enumerate(self._sides.members):
            for node in members.several():
                entry = schema.read(node)
                self._make_room(entry, entry.count)
                entries.append((entry, side))
        totals = Counter[str]()
        for entry, _ in entries:
            totals[fold(entry.name)] += entry.count
        # Names are all claimed first, so that no summoned creature takes one.
        alone = {
            id(entry): self.claim(entry.name, entry.node.value["name"])
            for entry, _ in entries
            if totals[fold(entry.name)] == 1 or not entry.gives("count")
        }
        roll = [
            (entry, alone.get(id(entry)) or self._numbered(entry.name), side)
            for entry, side in entries
            for _ in range(entry.count)
        ]
        self.members = [(self._build(entry, name, side), entry) for entry, name, side in roll]
        self._place()
        self.members += self._spares
        self._index_names()

    def spares(self, entry: Sheet, count: int, side: int) -> list[Built]:
        """Creatures that wait off the map until they are summoned."""
        entry.refuse("at count arrives", "does not apply to a summoned creature")
        self._make_room(entry, count)
        pool = [self._build(entry, self._numbered(entry.name), side) for _ in range(count)]
        for creature in pool:
            creature.arrives = ON_CALL
            self._spares.append((creature, entry))
        return pool

    def hazards(
        self,
        scenario: ScenarioEntry,
        schema: type[Hazard],
        make: Callable[[Hazard, list[int]], Creature],
    ) -> list[Creature]:
        """`make(entry, cells)` builds one. It is never on the map, but acts from their middle."""
        if len(scenario.hazards) > MAX_HAZARDS:
            raise scenario.error("hazards", "the limit is {limit} hazards", limit=MAX_HAZARDS)
        hazards = []
        for node in scenario.hazards:
            entry = schema.read(node)
            cells = self._board.region(entry)
            hazard = make(entry, cells)
            self.claim(hazard.name, entry.node.value["name"])
            hazard.y, hazard.x = divmod(cells[len(cells) // 2], self._board.width)
            hazards.append(hazard)
        return hazards

    def one(self, node: Node, key: str) -> Built:
        """The single creature that `node` names."""
        creature, *others = node.read(self.named.find)
        if others:
            raise node.error(
                "{key}: name one creature, such as {name}", key=key, name=repr(creature.name)
            )
        return creature

    def claim(self, name: str, place: Node) -> str:
        if fold(name) in self._taken:
            raise place.error(
                "the name {name} is already taken; rename one, or use `count`", name=repr(name)
            )
        self._taken.add(fold(name))
        return name

    def _numbered(self, name: str) -> str:
        while True:
            self._numbers[fold(name)] += 1
            numbered = f"{name} {self._numbers[fold(name)]}"
            if fold(numbered) not in self._taken:
                self._taken.add(fold(numbered))
                return numbered

    def _make_room(self, entry: Sheet, count: int) -> None:
        self._headcount += count
        if self._headcount > MAX_CREATURES:
            raise entry.error("count", _TOO_MANY)

    def _build(self, entry: Sheet, name: str, side: int) -> Built:
        with used_at(entry.node):
            creature = self._make(entry, name, side)
        creature.size = entry.footprint()
        creature.arrives = entry.arrives
        full = creature.max_hp
        creature.starting_hp = entry.current_hp.of(full) if entry.current_hp else full
        if creature.starting_hp > full:
            template = "current_hp: must be from 0 to {name}'s {full} hp"
            raise entry.error("current_hp", template, name=name, full=full)
        creature.temperament = personality(entry.personality) if entry.personality else None
        creature.expertise = entry.plays_as
        creature.flees_at = entry.flees_at.of(full) if entry.flees_at else 0
        creature.surrenders_at = entry.surrenders_at.of(full) if entry.surrenders_at else 0
        if creature.flees_at and not self._board.exits:
            template = "{name} cannot flee: the map has no exit; mark one with {exit_sign}"
            raise entry.error("flees_at", template, name=name, exit_sign=repr(EXIT_SIGN))
        return creature

    def _place(self) -> None:
        """Those who stand alone get their very cell; groups then fill in around theirs."""
        grid = self._board.grid
        occupants: dict[tuple[int, int], str] = {}  # by cell and altitude
        for creature, entry in sorted(self.members, key=lambda member: member[1].gives_way()):
            if entry.at is None:
                raise entry.error(
                    "at", "{name} needs a place on the map: `at: [x, y]`", name=entry.name
                )
            (x, y), size = entry.at, creature.size
            cell = self._board.cell(entry.at, entry.node.value["at"])
            if not grid.admits(x, y, size) and (grid.is_wall(x, y) or not entry.or_near):
                fault = (
                    Message("is inside a wall")
                    if grid.is_wall(x, y)
                    else Message("has no room for size {size}", size=size)
                )
                if grid.is_wall(x, y) and grid.terrain[cell] & DOOR:
                    fault = Message("is inside a closed door")
                raise entry.error(
                    "at", "{name} at [{x}, {y}] {fault}", name=entry.name, x=x, y=y, fault=fault
                )
            if not creature.arrives:  # a latecomer finds room when it comes
                feet = creature.altitude
                levels = range(feet, feet + size) if feet >= 0 else [feet]
                if entry.gives_way():
                    taken = {covered for covered, level in occupants if level in levels}
                    cell = grid.nearest_room(x, y, size, taken)
                if cell < 0:
                    raise entry.error(
                        "count", "there is no room for {name} on the map", name=creature.name
                    )
                top, left = divmod(cell, grid.width)
                cells = grid.footprint(left, top, grid.size_at(left, top, size))
                for covered in product(cells, levels):
                    if occupants.setdefault(covered, creature.name) != creature.name:
                        raise entry.error(
                            "at",
                            "{name} at [{x}, {y}] overlaps {occupants}",
                            name=creature.name,
                            x=x,
                            y=y,
                            occupants=occupants[covered],
                        )
            creature.x, creature.y = cell % grid.width, cell // grid.width

    def _index_names(self) -> None:
        groups: dict[str, list[Built]] = {}
        for creature, _ in self.members:
            self.named.add([creature], creature.name)
        for creature, entry in self.members:
            if creature.arrives != ON_CALL:
                group = groups.setdefault(fold(entry.name), [])
                group.append(creature)
                self.named.add(group, entry.name)
