"""Who can see, reach and aim at whom; hiding and being found."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.space.altitudes import rise_between
from ...kernel.space.grid import UNREACHABLE, Grid, long_span, span
from ...kernel.state.common import ALTITUDE, LAST_SEEN, X, Y
from ...kernel.state.effects import UNTIL_REMOVED, lay
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..conditions import CONCEALED, SEEN_THROUGH
from ..context import context
from ..sheet import Sheet, sheets


def is_foe(fight: Fight, actor: Sheet, other: Sheet) -> bool:
    """An enemy on the map that it knows of, and may single out."""
    return (
        not fight.are_allies(actor, other)
        and fight.knows(actor, other)
        and may_harm(fight, actor, other)
    )


def may_harm(fight: Fight, actor: Sheet, other: Sheet) -> bool:
    for feature in actor.on.may_harm.now(fight, actor):
        if not feature.may_harm(fight, actor, other):
            return False
    return True


def may_teleport(fight: Fight, mover: Sheet, cell: i64) -> bool:
    """To that cell, or with -1 off the map. It may roll."""
    for feature in mover.on.may_teleport.now(fight, mover):
        if not feature.may_teleport(fight, mover, cell):
            return False
    return True


def sightlines(fight: Fight) -> Grid:
    """The map without the walls that can be seen through."""
    if not fight.rules.alters_map:
        return fight.grid
    scenario = fight.scenario
    ground = scenario.doors.grid_for(fight.numbers) if scenario.doors.count else scenario.grid
    opaque = [each for each in fight.effects if not each.kind.traits & SEEN_THROUGH]
    return scenario.overlays.grid_for(ground, opaque)


def is_friend(fight: Fight, actor: Sheet, other: Sheet) -> bool:
    """An ally on the map, or itself."""
    return fight.are_allies(actor, other) and fight.is_present(other)


def has_company(fight: Fight, creature: Sheet) -> bool:
    for other in sheets(fight):
        if other is not creature and fight.is_standing(other) and other.side == creature.side:
            return True
    return False


def range_between(fight: Fight, actor: Sheet, other: Sheet) -> i64:
    """The distance that a missile or a spell has to cover."""
    distance = fight.distance(actor, other)
    if not context(fight).long_diagonals:
        return distance
    x, y = fight.get(actor, X), fight.get(actor, Y)
    level = long_span(
        x, y, fight.size_of(actor), fight.get(other, X), fight.get(other, Y), fight.size_of(other)
    )
    rise = i64(0) if fight.are_grounded(actor, other) else rise_between(fight, actor, other)
    return max(distance, max(level, rise) + (min(level, rise) >> 1))


def cells_to(fight: Fight, actor: Sheet, cell: i64) -> i64:
    x, y, width = fight.get(actor, X), fight.get(actor, Y), fight.grid.width
    return span(x, y, fight.size_of(actor), cell % width, cell // width, 1)


def can_get_at(fight: Fight, owner: Sheet, foe: Sheet, reach: i64) -> bool:
    """Whether it could walk to within reach, other creatures aside."""
    if fight.distance(owner, foe) <= reach:
        return True
    grid, x, y = fight.grid, fight.get(foe, X), fight.get(foe, Y)
    steps = grid.steps_to(grid.foothold(fight.cell(foe), foe.size, fight.cell(foe)), owner.size)
    if steps[fight.cell(owner)] >= UNREACHABLE:
        return False
    if grid.relief == 0:
        return True
    for cell in grid.cells_around(x, y, foe.size, reach + owner.size - 1):
        x, y = cell % grid.width, cell // grid.width
        if steps[cell] < UNREACHABLE and not fight.overlaps(owner, x, y, foe):
            if fight.distance_from(owner, x, y, foe) <= reach:
                return True
    return False


def draws_away(fight: Fight, mover: Sheet, cell: i64, other: Creature) -> i64:
    """How much farther from `other` it would be at `cell`; negative if nearer."""
    width = fight.grid.width
    then = fight.distance_from(mover, cell % width, cell // width, other)
    return then - fight.distance(mover, other)


def is_in_water(fight: Fight, creature: Sheet) -> bool:
    """Whether any part of it is."""
    wet = fight.grid.footing(creature.size).wet[fight.cell(creature)] != 0
    return wet and fight.get(creature, ALTITUDE) == 0


def conceal(fight: Fight, creature: Sheet, total: i64) -> None:
    """Hide it from the other side. `total`, the effect's strength, is what finds it."""
    fight.set(creature, LAST_SEEN, fight.cell(creature))
    effect = Effect(CONCEALED, creature.index, creature.index, 0)
    effect.strength = total
    lay(fight, effect, UNTIL_REMOVED)
