"""Where each creature can get to with every door open, and whom it can strike from there."""

from __future__ import annotations

from collections.abc import Iterator

from ...kernel.space.grid import STEP_X, STEP_Y
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature

_MOST_LOOKS = 200_000  # past so many places tried, anyone is taken to find a good one


class Terrain:
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._grid = fight.grid = fight.grid.unbarred or fight.grid
        self._regions: dict[int, list[int]] = {}
        self._mouths: dict[tuple[int, int], list[int]] = {}
        self._answers: dict[tuple[int, ...], bool] = {}
        self._looks = 0

    def are_joined(self, creature: Creature, other: Creature) -> bool:
        """Whether any floor leads from one to the other. Nothing passes where none does."""
        regions = self._regions_for(1)
        return regions[self._fight.cell(creature)] == regions[self._fight.cell(other)]

    def is_confined(self, creature: Creature, other: Creature) -> bool:
        """Whether its bulk keeps it from the other's very cells."""
        regions = self._regions_for(creature.size)
        own = regions[self._fight.cell(creature)]
        return all(regions[cell] != own for cell in self._around(creature, other, 0))

    def strikes_from(
        self, creature: Creature, cell: int, other: Creature, reach: int, needs_sight: bool
    ) -> bool:
        y, x = divmod(cell, self._grid.width)
        if not 0 < self._fight.distance_from(creature, x, y, other) <= reach:
            return False
        return not needs_sight or self._fight.in_sight_from(creature, x, y, other)

    def can_close(self, creature: Creature, other: Creature, reach: int, needs_sight: bool) -> bool:
        """Whether it can walk to a place from which it has the other, as it starts, in range."""
        regions = self._regions_for(creature.size)
        own = regions[self._fight.cell(creature)]
        key = creature.size, own, other.index, reach, needs_sight
        if key not in self._answers:
            self._answers[key] = any(
                self._is_spent() or self.strikes_from(creature, cell, other, reach, needs_sight)
                for cell in self._vantages(creature, other, own)
            )
        return self._answers[key]

    def _is_spent(self) -> bool:
        self._looks += 1
        return self._looks > _MOST_LOOKS

    def _vantages(self, creature: Creature, other: Creature, region: int) -> Iterator[int]:
        """The best places are beside the other or else, if it lies beyond, at an opening."""
        regions = self._regions_for(creature.size)
        yield from (cell for cell in self._around(creature, other, 2) if regions[cell] == region)
        if creature.size > 1:
            yield from self._mouths_of(creature.size, region)

    def _around(self, creature: Creature, other: Creature, margin: int) -> Iterator[int]:
        back = creature.size - 1
        yield from self._grid.cells_around(
            other.x - back, other.y - back, other.size + back, margin
        )

    def _mouths_of(self, size: int, region: int) -> list[int]:
        """The places of a region that are beside floor which it cannot get onto."""
        if (size, region) not in self._mouths:
            grid, regions = self._grid, self._regions_for(size)
            places = {cell for cell, each in enumerate(regions) if each == region}
            beyond = {cell for cell in range(len(regions)) if grid.fits(*self._xy(cell), 1)}
            for cell in places:
                x, y = self._xy(cell)
                beyond.difference_update(grid.footprint(x, y, grid.size_at(x, y, size)))
            self._mouths[size, region] = [
                cell
                for cell in sorted(places)
                if not beyond.isdisjoint(grid.cells_around(*self._xy(cell), size, 1))
            ]
        return self._mouths[size, region]

    def _xy(self, cell: int) -> tuple[int, int]:
        return cell % self._grid.width, cell // self._grid.width

    def _regions_for(self, size: int) -> list[int]:
        """For each cell, the first cell of all those that a creature of that size can walk to."""
        if size not in self._regions:
            steps = list(self._grid.footing(size).steps)
            strides = [(1 << way, STEP_Y[way] * self._grid.width + STEP_X[way]) for way in range(8)]
            regions = self._regions[size] = [-1] * len(steps)
            for first in range(len(steps)):
                if regions[first] < 0:
                    regions[first], queue = first, [first]
                    for cell in queue:
                        for way, stride in strides:
                            if steps[cell] & way and regions[cell + stride] < 0:
                                regions[cell + stride] = first
                                queue.append(cell + stride)
        return self._regions[size]
