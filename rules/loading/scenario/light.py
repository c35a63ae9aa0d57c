"""The `light` of a scenario, of a piece of terrain, of a zone or of a creature."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from ...kernel.space import light
from ...kernel.space.light import MAX_LAMPS, Glow, Lamp, Lighting
from ..data.entries import Entry, Part
from ..data.names import Names
from ..data.nodes import Node

_LEVELS = {
    "bright, vive, lumière vive": light.BRIGHT,
    "dim, faible, lumière faible, pénombre": light.DIM,
    "dark, darkness, obscurité, ténèbres": light.DARK,
    "sunlight, soleil": light.SUNLIGHT,
    "magical_darkness, ténèbres magiques": light.MAGICAL_DARKNESS,
}
LEVEL = Names.of("light", _LEVELS)


class GlowEntry(Entry):
    what = "a source of light"
    synonyms: ClassVar = {"bright": "vive", "dim": "faible", "sunlight": "soleil"}

    bright: Part = None
    dim: Part = None
    sunlight: Part = None


class Lights(NamedTuple):
    """Of a system that has rules for light: how it reads a radius, and the sources in its book."""

    radius: Callable[[Any], int]
    sources: Names[int | Glow]

    @classmethod
    def of(cls, radius: Callable[[Any], int], sources: dict[str, Glow]) -> Lights:
        return cls(radius, Names.of("light", {**_LEVELS, **sources}))

    def read(self, node: Node) -> int | Glow:
        """A level, or a source: by its name or by its radii."""
        if not isinstance(node.value, dict):
            return node.read(self.sources.find, "light")
        entry = GlowEntry.read(node)
        bright, dim, sunlight = (
            part.read(self.radius, key) if (part := getattr(entry, key)) else 0
            for key in ("bright", "dim", "sunlight")
        )
        if not (bright or dim or sunlight):
            raise node.error("a source of light needs a radius: `bright`, `dim` or `sunlight`")
        if entry.dim and dim < max(bright, sunlight):
            raise entry.error("dim", "dim: is measured from the source, and so includes `bright`")
        return Glow(bright, dim if entry.dim else 2 * max(bright, sunlight), sunlight)


def read_light(node: Node, lights: Lights | None) -> int | Glow:
    if lights is not None:
        return lights.read(node)
    if isinstance(node.value, str) and node.value in LEVEL:
        if LEVEL.find(node.value) == light.BRIGHT:
            return light.BRIGHT
    raise node.error(
        "light: this ruleset's book has no rules for light, so it can only be `bright`"
    )


def read_lighting(
    top: Node | None,
    pieces: Sequence[tuple[Any, list[int]]],
    size: tuple[int, int],
    lights: Lights | None,
) -> Lighting:
    usual = read_light(top, lights) if top else light.BRIGHT
    if isinstance(usual, Glow):
        assert top is not None
        raise top.error("light: a source needs a place; put it under `terrain`, with `at`")
    (width, height), levels, lamps = size, list[int](), list[Lamp]()
    for entry, cells in pieces:
        given = read_light(entry.light, lights) if entry.light else None
        if isinstance(given, Glow):
            lamps += [Lamp(cell % width, cell // width, given) for cell in cells]
            if len(lamps) > MAX_LAMPS:
                template = "the map is over the limit of {limit:,} sources of light"
                raise entry.error("light", template, limit=MAX_LAMPS)
        elif given is not None:
            levels = levels or [usual] * (width * height)
            for cell in cells:
                levels[cell] = given
    return Lighting(usual, levels, lamps)
