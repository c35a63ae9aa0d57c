"""Universal VTT maps: walls and doors as lines, measured in squares of 5 ft."""

from __future__ import annotations

from itertools import pairwise
from math import dist, isfinite
from pathlib import PurePath
from typing import Any

from ...kernel.space.grid import MAX_SIDE
from ...kernel.space.light import MAX_LAMPS
from ...language import Message
from ...loading.errors import BadValue, shown
from ...loading.reader import reader_for
from ...loading.systems import system
from ..checking import as_name
from ..documents import Document
from ..formats import Format
from ..results import Gap, Imported, Map
from .floor_plans import Door, FloorPlan, draw
from .lattices import Point, Segment, cells_in
from .lights import read_lighting

MAX_POINTS = 200_000

_HAIRLINE = 0.2  # of a square: ends of walls nearer than this were meant to meet
_SMALLEST_OBSTACLE = 0.5
_FARTHEST = 100_000


def _recognises(document: Document) -> bool:
    data = document.data
    return (
        isinstance(data, dict)
        and "resolution" in data
        and ("line_of_sight" in data or "portals" in data or "map_size" in str(data["resolution"]))
    )


def _read(document: Document, ruleset: str) -> Imported:
    try:
        return Imported(maps=[_map(document.data, PurePath(document.name).stem, ruleset)])
    except ValueError as error:
        raise document.error(error) from None


def _map(data: dict[str, Any], name: str, ruleset: str) -> Map:
    resolution = data["resolution"] if isinstance(data["resolution"], dict) else {}
    scale = system(ruleset).cells_in_a_square
    origin = _point(resolution.get("map_origin") or {"x": 0, "y": 0}, "map_origin")
    across, down = _point(resolution.get("map_size"), "map_size")
    width, height = cells_in(across * scale), cells_in(down * scale)
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        template = (
            "in {ruleset}, this map would be {width} by {height} cells; the limit is from 1 to "
            "{limit} each way"
        )
        raise BadValue(template, ruleset=ruleset, width=width, height=height, limit=MAX_SIDE)

    def line(points: Any, key: str) -> list[Point]:
        found = [_point(each, key) for each in _list(points, key)]
        return [((x - origin[0]) * scale, (y - origin[1]) * scale) for x, y in found]

    walls, objects = (
        [points for each in _list(data.get(key), key) if (points := line(each, key))]
        for key in ("line_of_sight", "objects_line_of_sight")
    )
    doors = []
    for portal in _list(data.get("portals"), "portals"):
        ends = line(portal.get("bounds"), "bounds") if isinstance(portal, dict) else []
        if len(ends) != 2:
            raise BadValue("portals: each needs `bounds`, which are two points")
        doors.append(
            Door((ends[0], ends[1]), portal.get("closed", True) not in (False, "false", 0))
        )
    if sum(map(len, walls + objects)) + 2 * len(doors) > MAX_POINTS:
        raise BadValue("the walls are over the limit of {limit:,} points", limit=MAX_POINTS)

    small = [each for each in objects if _breadth(each) < 1.5]
    pillars = [_middle(each) for each in small if _breadth(each) >= _SMALLEST_OBSTACLE * scale]
    lines = walls + [each for each in objects if _breadth(each) >= 1.5]
    segments = [segment for each in lines for segment in pairwise(each)]
    segments += _joins([*lines, *(list(door.ends) for door in doors)], _HAIRLINE * scale)
    drawing = draw(FloorPlan(across * scale, down * scale, segments, doors, pillars))

    lights = _list(data.get("lights"), "lights")
    if len(lights) > MAX_LAMPS:
        raise BadValue("the map is over the limit of {limit:,} sources of light", limit=MAX_LAMPS)
    lighting, unlit = {}, Message("all of it: this ruleset has no rules for light")
    if reader_for(ruleset, ()).ground.lights is not None:
        placed = [each for each in lights if isinstance(each, dict) and each.get("position")]
        places = line([each["position"] for each in placed], "position")
        lighting = read_lighting(data.get("environment"), placed, places, drawing)
        unlit = Message("all of it: they are off the map, or shed nothing")

    lost = {
        "Lights": (len(lights) - len(lighting.get("terrain", [])), unlit),
        "Small objects": (len(small) - drawing.pillars, Message("all of it: they block nothing")),
        "Doors": (len(doors) - drawing.doors, "they lead off the map, or have no room"),
    }
    gaps = [Gap(what, f"{count} in the file", why) for what, (count, why) in lost.items() if count]
    warnings: list[str] = []
    if scale != 1:
        warnings.append(
            Message(
                "a square of the map is 1.5 m, so it is {width} by {height} cells of 1 m",
                width=width,
                height=height,
            )
        )
    if added := len(drawing.rows) + len(drawing.rows[0]) - width - height:
        warnings.append(
            Message(
                "rows or columns added to the map, to fit walls between passages: {added}",
                added=added,
            )
        )
    if drawing.blocked:
        warnings.append(
            Message(
                "cells where a wall may block a narrow passage: {blocked}",
                blocked=drawing.blocked[:20],
            )
        )
    return Map(as_name(name), drawing.rows, gaps, warnings, lighting)


def _list(value: Any, key: str) -> list[Any]:
    if not isinstance(value, list | None):
        raise BadValue("{key}: expected a list, not {value}", key=key, value=shown(value))
    return value or []


def _point(value: Any, key: str) -> Point:
    try:
        x, y = float(value["x"]), float(value["y"])
    except (TypeError, KeyError, ValueError, OverflowError):
        raise BadValue(
            "{key}: expected numbers `x` and `y`, not {value}", key=key, value=shown(value)
        ) from None
    if not (isfinite(x + y) and max(abs(x), abs(y)) <= _FARTHEST):
        raise BadValue("{key}: the point ({x:g}, {y:g}) is far off any map", key=key, x=x, y=y)
    return x, y


def _breadth(outline: list[Point]) -> float:
    return float(max(max(axis) - min(axis) for axis in zip(*outline, strict=True)))


def _middle(outline: list[Point]) -> Point:
    x, y = ((max(axis) + min(axis)) / 2 for axis in zip(*outline, strict=True))
    return x, y


def _joins(lines: list[list[Point]], reach: float) -> list[Segment]:
    """Short walls that close the cracks between the ends of lines."""
    joins, near = [], dict[tuple[int, int], list[Point]]()
    for x, y in dict.fromkeys(end for each in lines for end in (each[0], each[-1])):
        column, row = int(x // reach), int(y // reach)
        for across in (-1, 0, 1):
            for down in (-1, 0, 1):
                others = near.get((column + across, row + down), [])[:4]
                joins += [((x, y), other) for other in others if dist((x, y), other) <= reach]
        near.setdefault((column, row), []).append((x, y))
    return joins


FORMAT = Format("uvtt", "a Universal VTT map", (), _recognises, _read)
