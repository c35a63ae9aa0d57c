"""The shapes of areas."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.space.areas import AROUND, CIRCLE, CONE, LINE, RING, SQUARE, STRAIGHT, Shape
from ..book import SHARED

_FORMS: Final = {"sphere": CIRCLE, "cube": SQUARE, "cone": CONE, "line": LINE, "emanation": AROUND}
SHAPE_RULES: Final = [
    SHARED.rule("sphere", "Sphère", "area"),
    SHARED.rule("cube", "Cube", "area"),
    SHARED.rule("cone", "Cône", "area"),
    SHARED.rule("line", "Ligne", "area"),
    SHARED.rule("emanation", "Émanation", "area"),
]


# The log names a wall after the plain shape that it is nearest to.
_WALLS: Final = {"wall": ("line", STRAIGHT), "ring": ("sphere", RING)}


def shape(id: str, cells: i64) -> Shape:
    """`cells` is a radius, a length or a cube's side. The ruleset says how wide a cone is."""
    if id in _WALLS:
        return Shape(SHARED.rules[_WALLS[id][0]], _WALLS[id][1], cells)
    return Shape(SHARED.rules[id], _FORMS[id], cells)
