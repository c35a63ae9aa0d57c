"""Being off the ground: how far one creature is above another, and where a climber finds a hold.

An *altitude* is counted from the floor beneath a creature, and a *level* like the map's heights.
"""

from __future__ import annotations

from mypy_extensions import i64

from ..decisions.options import item_of, with_item
from ..state.common import ALTITUDE, UNDERGROUND, X, Y
from ..state.fight import Fight
from ..state.scenario import Creature
from .grid import OPEN_SKY, WALL, Grid, gap


def with_altitude(option: i64, altitude: i64) -> i64:
    return with_item(option, altitude - UNDERGROUND)


def altitude_of(option: i64) -> i64:
    """Of an option whose verb `lifts`, once it has an item."""
    return item_of(option) + UNDERGROUND


def level_of(fight: Fight, creature: Creature) -> i64:
    return fight.elevation(creature, fight.cell(creature))


def floor_of(fight: Fight, creature: Creature) -> i64:
    return fight.grid.footing(creature.size).heights[fight.cell(creature)]


def rise_between(fight: Fight, creature: Creature, other: Creature) -> i64:
    """Their distance, counting only up and down."""
    return gap(level_of(fight, creature), creature.size, level_of(fight, other), other.size)


def least_rise(fight: Fight, mover: Creature, other: Creature) -> i64:
    """The same, at its least, were the mover to go to the other's place at its present level."""
    grid = fight.grid
    if (fight.get(mover, ALTITUDE) < 0) != (fight.get(other, ALTITUDE) < 0):
        return OPEN_SKY
    if grid.relief == 0 and len(grid.ceilings) == 0:
        return rise_between(fight, mover, other)
    back, level, least = mover.size - 1, level_of(fight, other), i64(OPEN_SKY)
    x, y = fight.get(other, X) - back, fight.get(other, Y) - back
    for cell in grid.cells_around(x, y, other.size + back, 0):
        least = min(least, gap(fight.elevation(mover, cell), mover.size, level, other.size))
    return least


def is_by_a_face(grid: Grid, cell: i64, size: i64, level: i64) -> bool:
    """Whether a wall or a cliff stands beside it at that level."""
    x, y = cell % grid.width, cell // grid.width
    for near in grid.cells_around(x, y, grid.size_at(x, y, size), 1):
        if grid.terrain[near] & WALL or grid.heights[near] >= level:
            return True
    return False


def is_at_the_ceiling(grid: Grid, cell: i64, size: i64, level: i64) -> bool:
    footing = grid.footing(size)
    return footing.heights[cell] + footing.headroom[cell] <= level
