"""Laying a power's area on the map: which way a wall runs, and where it is worth raising."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.space.areas import RING, STRAIGHT, Area, Shape
from ...kernel.space.grid import UNREACHABLE, span
from ...kernel.state.common import NOBODY, X, Y
from ...kernel.state.fight import Effect, Fight
from ..context import context
from ..parts import Power
from ..sheet import Sheet, sheets
from ..space.patterns import (
    cells_apart,
    line_between,
    middle_of,
    ring_cells,
    squarely_facing,
    wall_cells,
)

ANCHOR_BITS: Final = 16  # the low bits of a zone's `strength` are the cell that it was aimed at


def anchor_of(zone: Effect) -> i64:
    return zone.strength & ((1 << ANCHOR_BITS) - 1)


def zones_of(fight: Fight, power: Power) -> list[Effect]:
    """What one power, and those that it grants, have left on the ground."""
    rules = context(fight)
    root = rules.root_of(power)
    found: list[Effect] = []
    for effect in fight.effects:
        outcome = rules.outcome_of(effect) if effect.holder == NOBODY else None
        if outcome is not None and rules.root_of(rules.owners[outcome.serial]) is root:
            found.append(effect)
    return found


def zone_origin(fight: Fight, power: Power) -> i64:
    """The cell from which a power that is used `from_zone` starts, or -1."""
    zones = zones_of(fight, power)
    return anchor_of(zones[0]) if zones else i64(-1)


def shape_at(power: Power, levels: i64) -> Shape:
    """Its area, with that many levels of upcasting."""
    shape = power.shape
    assert shape is not None
    if levels <= 0 or power.area_per_level == 0:
        return shape
    grown = Shape(shape.rule, shape.form, shape.extent + levels * power.area_per_level)
    grown.width, grown.long_diagonals = shape.width, shape.long_diagonals
    grown.height = shape.height
    return grown


def area_of(fight: Fight, user: Sheet, shape: Shape, cell: i64, heading: i64 = 0) -> Area:
    grid = fight.grid
    area = Area(grid, shape, fight.get(user, X), fight.get(user, Y), fight.size_of(user), cell)
    if shape.form == STRAIGHT:
        area.pattern = wall_cells(grid, cell, shape.extent, shape.width, heading)
    elif shape.form == RING:
        area.pattern = ring_cells(grid, cell, shape.extent)
    return area


def best_heading(fight: Fight, user: Sheet, power: Power, shape: Shape, cell: i64) -> i64:
    """A barrier faces its user. So does any wall but one raised on an enemy, which gets most."""
    best = squarely_facing(fight.grid, cell, middle_of(fight, user))
    if not power.bars and not has_room(fight, user, cell, 1):
        most = _net_catch(fight, user, shape, cell, best)
        for heading in range(i64(4)):
            catch = _net_catch(fight, user, shape, cell, heading)
            if catch > most:
                best, most = heading, catch
    return best


def _net_catch(fight: Fight, user: Sheet, shape: Shape, cell: i64, heading: i64) -> i64:
    cells, catch = wall_cells(fight.grid, cell, shape.extent, shape.width, heading), i64(0)
    for other in sheets(fight):
        if fight.knows(user, other) and fight.covers(other, cells):
            catch += -2 if fight.are_allies(user, other) else 1 if fight.is_standing(other) else 0
    return catch


def wall_sites(fight: Fight, user: Sheet, shape: Shape) -> vec[i64]:
    """A ring goes around someone. A wall goes through an enemy, or across its way to the user."""
    sites = vec[i64]()
    for other in sheets(fight):
        if fight.is_standing(other) and fight.knows(user, other):
            middle = middle_of(fight, other)
            if shape.form == RING:
                sites = _with(sites, fight.cell(other) if shape.extent & 1 else middle)
            elif not fight.are_allies(user, other):
                for cell in line_between(fight.grid, middle_of(fight, user), middle):
                    sites = _with(sites, cell)
    return sites


def _with(cells: vec[i64], cell: i64) -> vec[i64]:
    return cells if cell in cells else append(cells, cell)


def has_room(fight: Fight, user: Sheet, cell: i64, side: i64) -> bool:
    """Whether a thing of that size would be in a free space there, as far as the user knows."""
    x, y = cell % fight.grid.width, cell // fight.grid.width
    for other in sheets(fight):
        if fight.knows(user, other):
            if (
                span(x, y, side, fight.get(other, X), fight.get(other, Y), fight.size_of(other))
                == 0
            ):
                return False
    return fight.grid.fits(x, y, side)


def spots_beside(fight: Fight, user: Sheet, other: Sheet, side: i64) -> vec[i64]:
    """Where a thing of that size has room, touching the creature."""
    grid, x, y, size = fight.grid, fight.get(other, X), fight.get(other, Y), fight.size_of(other)
    spots = vec[i64]()
    for cell in grid.cells_around(x, y, size, side):
        if span(cell % grid.width, cell // grid.width, side, x, y, size) == 1:
            if has_room(fight, user, cell, side):
                spots = append(spots, cell)
    return spots


def spot_beside(fight: Fight, user: Sheet, other: Sheet, side: i64, near: i64) -> i64:
    """Of those, the nearest to that cell; failing any, the creature's own."""
    width, best, least = fight.grid.width, fight.cell(other), i64(-1)
    for cell in spots_beside(fight, user, other, side):
        across, down = cell % width - near % width, cell // width - near // width
        if least < 0 or across * across + down * down < least:
            best, least = cell, across * across + down * down
    return best


def gap_to_enemy(fight: Fight, user: Sheet, cell: i64) -> i64:
    """From that cell to the nearest."""
    least: i64 = UNREACHABLE
    for other in sheets(fight):
        if fight.is_standing(other) and fight.knows(user, other):
            if not fight.are_allies(user, other):
                least = min(least, max(1, cells_apart(fight.grid, cell, fight.cell(other))))
    return least


def foremost(fight: Fight, creatures: vec[i64], count: i64) -> vec[i64]:
    """That many of them, in their order: those who stand, and of those the most dangerous."""
    while len(creatures) > count:
        least, dropped = 0.0, i64(-1)
        for index in creatures:
            other = fight.actors[index]
            threat = other.rating.threat() if fight.is_standing(other) else 0.0
            if dropped < 0 or threat <= least:
                least, dropped = threat, index
        creatures = vec[i64]([index for index in creatures if index != dropped])
    return creatures
