"""Incorporeal Movement: through creatures on any walk, and through walls in a straight line."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.book import HAS_MOVED
from ...d20.conditions import CANNOT_MOVE
from ...d20.features import Trait
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.economy import movement_left
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet, sheets
from ...d20.space.movement import UNCOUNTED, is_vacant, may_head_for, walk
from ...kernel.decisions.options import DESTINATION, Menu, Preview, cell_of, with_cell
from ...kernel.space.grid import STEP_X, STEP_Y, UNREACHABLE
from ...kernel.state.common import FREE, MOVED, X, Y
from ...kernel.state.fight import Fight
from ...kernel.state.resources import mark
from ..book import BOOK
from ..movement.terrain import name_gait
from .bodies import sharing_with
from .common import trait

_PER_CELL: Final = 0.1  # of a round, for each cell of walking that it saves
_FAR: Final = 60


class Incorporeal(Trait):
    def slips_through(self, fight: Fight, mover: Sheet, other: Sheet) -> bool:
        return True

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        if sharing_with(fight, mover, fight.cell(mover)):
            name_gait(fight, mover, self.rule)


INCORPOREAL: Final = BOOK.feature(
    Incorporeal(trait("incorporeal_movement", "Déplacement intangible"))
)


def _exits(fight: Fight, mover: Sheet) -> dict[int, int]:
    """The first free cell past a wall in each direction, with its cost. A wall's cells cost two."""
    grid, budget = fight.grid, movement_left(fight, mover)
    found: dict[int, int] = {}
    for way in range(i64(8)):
        x, y, cost, walled = fight.get(mover, X), fight.get(mover, Y), i64(0), False
        while cost < budget and grid.contains(x + STEP_X[way], y + STEP_Y[way]):
            x, y = x + STEP_X[way], y + STEP_Y[way]
            cell, fits = y * grid.width + x, grid.admits(x, y, mover.size)
            free = fits and is_vacant(fight, mover, cell)
            cost, walled = cost + (1 if free else 2), walled or not fits
            if walled and free:
                if may_head_for(fight, mover, cell):
                    found[cell] = cost
                break
    return found


def _walk_to_enemy(fight: Fight, mover: Sheet, cell: i64) -> i64:
    least: i64 = UNREACHABLE
    for other in sheets(fight):
        if fight.is_standing(other) and fight.knows(mover, other):
            if not fight.are_allies(mover, other):
                least = min(least, fight.grid.steps_to(fight.cell(other), 1)[cell])
    return min(least, _FAR)


class PassThrough(Action):
    """It never stops inside, and so never takes the damage for that."""

    def __init__(self) -> None:
        super().__init__(
            BOOK.rule("pass_through", "Traverser un mur", "movement"), FREE, [OWN_TURN]
        )
        self.blocked_by |= CANNOT_MOVE
        self.common_payers = []

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return INCORPOREAL.of(actor) != 0

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return len(_exits(fight, actor)) > 0

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DESTINATION)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        for cell in sorted(_exits(fight, act.actor)):
            menu.add(with_cell(act.option, cell))

    def perform(self, fight: Fight, act: Act) -> None:
        mover, cell = act.actor, cell_of(act.option)
        cost = _exits(fight, mover).get(cell, 0)
        if cost:
            fight.log("note", INCORPOREAL.rule, mover)
            fight.add(mover, MOVED, cost)
            mark(fight, mover, HAS_MOVED)
            walk(fight, mover, vec[i64]([cell]), UNCOUNTED)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Worth what it shortens the way to the nearest enemy."""
        mover, chosen = act.actor, cell_of(act.option)
        now, best = _walk_to_enemy(fight, mover, fight.cell(mover)), i64(-_FAR)
        for cell, cost in _exits(fight, mover).items():
            if chosen < 0 or chosen == cell:
                best = max(best, now - cost - _walk_to_enemy(fight, mover, cell))
        preview.boost = _PER_CELL * float(min(best, 10))


BOOK.verb(PassThrough())
