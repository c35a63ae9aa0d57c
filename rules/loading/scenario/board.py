"""The map and its terrain."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ...kernel.space.doors import MAX_DOORS, door_cells
from ...kernel.space.grid import (
    DIFFICULT,
    DOOR,
    MAX_SIDE,
    OBSCURED,
    OPEN_SKY,
    STUCK,
    WALL,
    Going,
    Grid,
)
from ...language import Message, Phrase
from ..data.names import fold
from ..data.nodes import Node
from ..data.values import distance, point, tidy
from ..errors import shown
from .light import Lights, read_lighting
from .schema import MAX_HEIGHT, RegionEntry, ScenarioEntry, TerrainEntry

EXIT_SIGN = ">"
MAX_COVERED = 1_000_000  # cells in all the places of a scenario together
_GROUND = {
    "#": WALL,
    ".": 0,
    "~": DIFFICULT,
    "*": OBSCURED,
    "+": DOOR | WALL,
    "/": DOOR,
    EXIT_SIGN: 0,
}
_GROUND |= dict.fromkeys("0123456789", 0)
_OPEN_FIELD = re.compile(r"(\d{1,9}) ?(?:[x×]|by|sur) ?(\d{1,9})", re.IGNORECASE)
_NO_CEILING = ("no", "non", "none", "aucun")
_LEGEND = Phrase(
    "'#' wall, '.' floor, '~' difficult, '*' obscured, {own}'+' closed door, '/' open door, "
    "'>' exit or a digit for a height"
)


class Terrain(NamedTuple):
    """What a ruleset's maps are made of. `signs` are its own, each with a meaning and flags."""

    entry: type[TerrainEntry]
    signs: Mapping[str, tuple[str, int]] = {}
    height: Callable[[Any], int] = distance(0, MAX_HEIGHT)
    going: Going = Going()
    lights: Lights | None = None  # unless its book has no rules for light


class Board:
    """`pieces` holds each piece of terrain with its cells, for keys that a ruleset reads."""

    def __init__(self, scenario: ScenarioEntry, ground: Terrain) -> None:
        flags = _GROUND | {sign: laid for sign, (_, laid) in ground.signs.items()}
        own = "".join(f"{sign!r} {meaning}, " for sign, (meaning, _) in ground.signs.items())
        rows = _rows(scenario, flags, Message(_LEGEND.english, own=own))
        self._ground = ground
        self.width, self.height = len(rows[0]), len(rows)
        signs = "".join(rows)
        self._terrain = [flags[sign] for sign in signs]
        self._heights = [int(sign) if sign.isdigit() else 0 for sign in signs]
        self._exits = {cell for cell, sign in enumerate(signs) if sign == EXIT_SIGN}
        self.pieces: list[tuple[Any, list[int]]] = []
        self._covered = 0
        for node in scenario.terrain:
            self._lay(ground.entry.read(node))
        self.exits = sorted(self._exits)
        ceilings = self._ceilings(scenario)
        self.grid = Grid(
            self.width, self.height, self._terrain, self._heights, ground.going, ceilings
        )
        size = (self.width, self.height)
        self.lighting = read_lighting(scenario.light, self.pieces, size, ground.lights)
        if len(door_cells(self.grid)) > MAX_DOORS:
            raise scenario.error(
                "map", "the map is over the limit of {limit:,} doors", limit=MAX_DOORS
            )

    def cell(self, at: tuple[int, int], place: Node) -> int:
        x, y = at
        if x >= self.width or y >= self.height:
            template = (
                "[{x}, {y}] is outside the map, which runs from [0, 0] to [{width}, {height}]"
            )
            raise place.error(template, x=x, y=y, width=self.width - 1, height=self.height - 1)
        return y * self.width + x

    def region(self, entry: RegionEntry) -> list[int]:
        """Its cells, walls left out and doors kept."""
        places = entry.node.value
        cells = {self.cell(node.read(point, "cells"), node) for node in entry.cells}
        if entry.at:
            cells.add(self.cell(entry.at, places["at"]))
        if entry.from_ and entry.to:
            self.cell(entry.from_, places["from"])
            self.cell(entry.to, places["to"])
            (left, right), (top, bottom) = map(sorted, zip(entry.from_, entry.to, strict=True))
            for y in range(top, bottom + 1):
                cells.update(range(y * self.width + left, y * self.width + right + 1))
        elif entry.from_ or entry.to:
            raise entry.node.error("a rectangle needs both its corners, `from` and `to`")
        if not cells:
            raise entry.node.error(
                "{what} needs `at`, `cells`, or `from` and `to`", what=Message(entry.what)
            )
        self._covered += len(cells)
        if self._covered > MAX_COVERED:
            raise entry.node.error(
                "over the limit of {limit:,} cells in all places together", limit=MAX_COVERED
            )
        floor = sorted(cell for cell in cells if self._terrain[cell] & (WALL | DOOR) != WALL)
        if not floor:
            raise entry.node.error("{what} lies wholly inside a wall", what=Message(entry.what))
        return floor

    def _ceilings(self, scenario: ScenarioEntry) -> list[int] | None:
        """Of a ruleset that has the key: the scenario's own, then those of its terrain."""
        every = range(len(self._heights))
        given: dict[int, tuple[Node, int]] = {}
        for entry, cells in [(scenario, every), *self.pieces]:
            node = getattr(entry, "ceiling", None)
            if node is not None:
                is_open = node.value is False or fold(tidy(node.value)) in _NO_CEILING
                level = OPEN_SKY if is_open else node.read(self._ground.height, "ceiling")
                given |= dict.fromkeys(cells, (node, level))
        for cell, (node, level) in given.items():
            if level <= self._heights[cell] and self._terrain[cell] & (WALL | DOOR) != WALL:
                y, x = divmod(cell, self.width)
                template = "ceiling: it is measured like `height`, and leaves no room at [{x}, {y}]"
                raise node.error(template, x=x, y=y)
        return [given[cell][1] if cell in given else OPEN_SKY for cell in every] if given else None

    def _lay(self, entry: TerrainEntry) -> None:
        cells = self.region(entry)
        keys = [key for key in type(entry).model_fields if key not in RegionEntry.model_fields]
        if not any(map(entry.gives, keys)):
            *others, last = (f"`{key}`" for key in keys)
            raise entry.node.error(
                "a piece of terrain needs {others} or {last}", others=", ".join(others), last=last
            )
        for cleared, laid in entry.grounds():
            if laid & STUCK and not any(self._terrain[cell] & DOOR for cell in cells):
                raise entry.error("stuck", "stuck: there is no door here; draw one with '+'")
            for cell in cells:
                self._terrain[cell] = self._terrain[cell] & ~cleared | laid
        if entry.height:
            height = entry.height.read(self._ground.height, "height")
            for cell in cells:
                self._heights[cell] = height
        if entry.exit:
            self._exits.update(cells)
        elif entry.gives("exit"):
            self._exits.difference_update(cells)
        self.pieces.append((entry, cells))


def _rows(scenario: ScenarioEntry, signs: Mapping[str, int], legend: str) -> list[str]:
    rows = _written_rows(scenario.map)
    field = _OPEN_FIELD.fullmatch(rows[0].value) if len(rows) == 1 else None
    width, count = (
        map(int, field.groups()) if field else (len(rows[0].value) if rows else 0, len(rows))
    )
    if not width or not count:
        raise scenario.error("map", "the map has no rows; indent them under `map: |`")
    if max(width, count) > MAX_SIDE:
        template = "the map is {width} by {count}, over the limit of {limit}×{limit} cells"
        raise scenario.error("map", template, width=width, count=count, limit=MAX_SIDE)
    if field:
        return ["." * width] * count
    for y, row in enumerate(rows):
        if not signs.keys() >= set(row.value):
            x, sign = next((x, sign) for x, sign in enumerate(row.value) if sign not in signs)
            template = "unknown map sign {sign} at [{x}, {y}]; use {legend}"
            raise row.error(template, sign=shown(sign), x=x, y=y, legend=legend)
        if len(row.value) != width:
            template = "this row of the map has {count} cells; the first has {width}"
            raise row.error(template, count=len(row.value), width=width)
    return [row.value for row in rows]


def _written_rows(drawing: Node) -> list[Node]:
    rows = []
    for node in drawing.several():
        if isinstance(node.value, bool) or not isinstance(node.value, str | int):
            raise node.error(
                "expected rows of the map in quotes, not {node}", node=shown(node.value)
            )
        # A word processor turns three dots into one character.
        for offset, text in enumerate(str(node.value).replace("…", "...").splitlines(), 1):
            if text.strip():
                line = node.line + offset if node.is_block else node.line
                rows.append(Node(text.strip(), node.origin, line))
            if len(rows) > 10 * MAX_SIDE:
                raise drawing.error(
                    "the map is over the limit of {limit}×{limit} cells", limit=MAX_SIDE
                )
    return rows
