"""What a solid wall is worth: the rounds for which it keeps some enemies out of the fight."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.space.areas import RING
from ...kernel.state.fight import Fight
from ..sheet import Sheet, sheets
from ..space.patterns import cells_apart, crosses, is_within_ring, middle_of
from .aiming import Aim

_SHUT_OUT: Final = 3.0  # rounds, for one that has no way round


def weigh_barrier(fight: Fight, aim: Aim, cell: i64, preview: Preview) -> Sheet | None:
    """It divides the enemy, or gains nothing. Returns one of them that it is raised through."""
    user, area = aim.user, aim.area(cell)
    standing = [
        each for each in sheets(fight) if fight.is_standing(each) and fight.knows(user, each)
    ]
    friends = [each for each in standing if fight.are_allies(user, each)]
    foes = [each for each in standing if not fight.are_allies(user, each)]
    if fight.grid is not fight.scenario.grid:  # some may be walled off already
        foes = [foe for foe in foes if any(fight.in_sight(foe, each) for each in friends)]
    wall, total = area.cells(), 0.0
    delayed: list[Sheet] = []
    for foe in foes:
        rounds = _SHUT_OUT
        for friend in friends:
            if area.form == RING:
                inside = _is_ringed(fight, cell, area.extent, foe)
                parted = inside and not _is_ringed(fight, cell, area.extent, friend)
                rounds = rounds if parted else 0.0
            else:
                rounds = min(rounds, _detour(fight, wall, foe, friend))
        if rounds > 0.0:
            delayed.append(foe)
            total += rounds
    if len(delayed) == len(foes):
        return None
    struck: Sheet | None = None
    for foe in delayed:
        preview.affect(foe.index, False)
        preview.control = total / float(len(delayed))
        struck = foe if fight.covers(foe, wall) else struck
    return struck


def _is_ringed(fight: Fight, middle: i64, across: i64, creature: Sheet) -> bool:
    corner = fight.cell(creature)
    opposite = corner + (fight.size_of(creature) - 1) * (fight.grid.width + 1)
    grid = fight.grid
    return is_within_ring(grid, middle, across, corner) and is_within_ring(
        grid, middle, across, opposite
    )


def _detour(fight: Fight, wall: vec[i64], foe: Sheet, friend: Sheet) -> float:
    """In rounds. One that stands in the wall is put on its far side."""
    grid, start, goal = fight.grid, middle_of(fight, foe), middle_of(fight, friend)
    if not (fight.covers(foe, wall) or crosses(grid, start, goal, wall)):
        return 0.0
    rounds = _SHUT_OUT
    for end in (wall[0], wall[len(wall) - 1]):
        if _is_open_end(fight, end):
            way = cells_apart(grid, start, end) + cells_apart(grid, end, goal) + 1
            longer = way - cells_apart(grid, start, goal)
            rounds = min(rounds, float(longer) / float(2 * max(1, foe.rating.speed)))
    return rounds


def _is_open_end(fight: Fight, end: i64) -> bool:
    """Whether there is floor all round it."""
    grid = fight.grid
    x, y = end % grid.width, end // grid.width
    return grid.fits(x - 1, y - 1, 3)
