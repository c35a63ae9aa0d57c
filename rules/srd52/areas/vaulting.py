"""Going over a conjured wall that has a `height`, and seeing over it from the air."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...d20.book import HAS_MOVED
from ...d20.conditions import CANNOT_MOVE, LYING
from ...d20.context import context
from ...d20.features import Feature
from ...d20.outcomes.places.zone import zone_behind
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.economy import movement_left
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet, sheets
from ...d20.space.movement import is_vacant, may_head_for, relocate
from ...d20.space.patterns import cells_apart, line_between, middle_of
from ...kernel.decisions.options import (
    PLACEMENT,
    ROLE_RECOVER,
    Menu,
    Preview,
    add_for_cells,
    cell_of,
)
from ...kernel.space.altitudes import level_of
from ...kernel.space.doorways import steps_left
from ...kernel.space.grid import STEP_X, STEP_Y, WALL
from ...kernel.space.paths import CLIMBS, FLIES
from ...kernel.state.common import ALTITUDE, FREE, MOVED
from ...kernel.state.fight import Fight
from ...kernel.state.resources import mark
from ..book import BOOK
from .walls import SOLID, Wall

VAULT: Final = BOOK.rule("cross_wall", "Franchir un mur", "movement", 0, "Go over a wall")


def _height_at(fight: Fight, cell: i64, solid_only: bool = False) -> i64:
    """Of the conjured wall there; 0 if there is none, or if it has no top to pass."""
    for effect in fight.effects:
        if effect.kind.terrain == WALL and cell in effect.cells:
            zone = zone_behind(fight, effect)
            shape = None if zone is None else context(fight).owners[zone.serial].shape
            if shape is None or (solid_only and effect.kind is not SOLID):
                return 0
            return max(0, shape.height)
    return 0


def _price(fight: Fight, mover: Sheet, way: i64) -> i64:
    """In cells of movement, straight across what is in front of it; 0 if it cannot be done."""
    grid, gait, here = fight.grid, context(fight).gait(fight, mover), fight.cell(mover)
    x, y = here % grid.width + STEP_X[way], here // grid.width + STEP_Y[way]
    if not grid.contains(x, y) or not grid.contains(x + mover.size - 1, y + mover.size - 1):
        return 0
    height: i64 = 0
    for cell in grid.footprint(x, y, mover.size):
        if grid.terrain[cell] & WALL:
            top = _height_at(fight, cell, not gait & FLIES)
            if top == 0 or top > grid.footing(mover.size).headroom[here]:
                return 0
            height = max(height, top)
    if height == 0:
        return 0
    climb = max(0, height - fight.get(mover, ALTITUDE))
    return mover.size + 1 + climb * (1 if gait & FLIES else 2 if gait & CLIMBS else 4)


def _landing(fight: Fight, mover: Sheet, way: i64) -> i64:
    """The cell beyond, or -1."""
    grid, here, stride = fight.grid, fight.cell(mover), mover.size + 1
    x, y = here % grid.width + stride * STEP_X[way], here // grid.width + stride * STEP_Y[way]
    cell = y * grid.width + x
    free = grid.fits(x, y, mover.size) and is_vacant(fight, mover, cell)
    return cell if free and may_head_for(fight, mover, cell) else -1


def _landings(fight: Fight, mover: Sheet) -> vec[i64]:
    cells = vec[i64]()
    for way in range(i64(4)):
        if 0 < _price(fight, mover, way) <= movement_left(fight, mover):
            if _landing(fight, mover, way) >= 0:
                cells = append(cells, _landing(fight, mover, way))
    return cells


class Vault(Action):
    """A flyer goes over any such wall, and a climber over a solid one. Not from under a blade."""

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.meets_low_walls

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        if fight.grid is fight.scenario.grid or len(_landings(fight, actor)) == 0:
            return False
        for other in sheets(fight):
            if fight.is_standing(other) and not fight.are_allies(actor, other):
                reach = context(fight).threat_range(fight, other, actor)
                if reach and fight.knows(actor, other) and fight.within(other, actor, reach):
                    return False
        return True

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, PLACEMENT)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        add_for_cells(menu, act.option, _landings(fight, act.actor))

    def perform(self, fight: Fight, act: Act) -> None:
        mover = act.actor
        for way in range(i64(4)):
            price = _price(fight, mover, way)
            if price and _landing(fight, mover, way) == cell_of(act.option):
                fight.add(mover, MOVED, price)
                mark(fight, mover, HAS_MOVED)
                relocate(fight, mover, cell_of(act.option), self.rule)
                return

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Worth it if it saves more than a round's walk to an enemy."""
        mover, chosen = act.actor, cell_of(act.option)
        now = steps_left(fight, mover, fight.cell(mover))
        for cell in _landings(fight, mover):
            if chosen in (-1, cell) and steps_left(fight, mover, cell) + mover.speed < now:
                preview.role = ROLE_RECOVER


class LowWalls(Feature):
    def is_in_play(self, everyone: list[Sheet]) -> bool:
        for sheet in everyone:
            for power in sheet.powers:
                shape, wall = power.shape, power.first(Wall)
                if shape is not None and shape.height > 0 and wall is not None:
                    if wall.kinds[0].terrain == WALL:
                        return True
        return False

    def equip(self, sheet: Sheet) -> None:
        sheet.meets_low_walls = True


def sees_over(fight: Fight, one: Sheet, cell: i64, other: Sheet) -> bool:
    """Whether the line between them passes above each wall on it, were the first at that cell."""
    grid, end = fight.grid, middle_of(fight, other)
    length, start_level = max(1, cells_apart(grid, cell, end)), fight.elevation(one, cell)
    rise = level_of(fight, other) - start_level
    for crossed in line_between(grid, cell, end):
        if grid.terrain[crossed] & WALL:
            top = _height_at(fight, crossed)
            level = start_level * length + rise * cells_apart(grid, cell, crossed)
            if top == 0 or level < (grid.heights[crossed] + top) * length:
                return False
    return fight.scenario.grid.in_sight(
        cell % grid.width, cell // grid.width, end % grid.width, end // grid.width
    )


BOOK.feature(LowWalls(VAULT))
_VAULT: Final = BOOK.verb(Vault(VAULT, FREE, [OWN_TURN]))
_VAULT.common_payers = []
_VAULT.blocked_by |= CANNOT_MOVE | LYING
