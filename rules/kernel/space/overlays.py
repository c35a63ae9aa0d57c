"""The maps that effects make, by raising walls and cover or by opening a way."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .grid import Grid

if TYPE_CHECKING:
    from ..state.fight import Effect

SUNKEN: Final = 1 << 20  # as a kind's `terrain`: its cells are lower by the effect's strength

_MOST_KEPT: Final = 32


class Overlays:
    """A grid never changes, so a fight swaps its own for another, as it does for a door."""

    def __init__(self) -> None:
        self._grids: dict[tuple[Grid, tuple[int, ...]], Grid] = {}

    def grid_for(self, ground: Grid, effects: list[Effect]) -> Grid:
        changes: list[int] = []  # a cell and its flags, and so on
        for effect in effects:
            if effect.kind.terrain:
                flags = effect.kind.terrain
                for cell in effect.cells:
                    changes += [cell, flags + effect.strength if flags == SUNKEN else flags]
        if not changes:
            return ground
        key = (ground, tuple(changes))
        grid = self._grids.get(key)
        if grid is None:
            if len(self._grids) >= _MOST_KEPT:
                self._grids.clear()
            grid = self._grids[key] = _overlaid(ground, changes)
            unbarred = ground.unbarred
            grid.unbarred = None if unbarred is None else _overlaid(unbarred, changes)
        return grid


def _overlaid(ground: Grid, changes: list[int]) -> Grid:
    terrain: list[int] = list(ground.terrain)
    heights: list[int] = list(ground.heights)
    for at in range(0, len(changes), 2):
        cell, flags = changes[at], changes[at + 1]
        if flags >= SUNKEN:
            heights[cell] -= flags - SUNKEN
        else:
            terrain[cell] = terrain[cell] & ~-flags if flags < 0 else terrain[cell] | flags
    return ground.with_doors(terrain, heights)
