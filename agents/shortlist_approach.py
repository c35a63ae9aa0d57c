"""Closing in on a creature: the first move of any shortlist, and the only one of a brute."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ..rules.kernel.common import ALLEGIANCE
from ..rules.kernel.decision import Decision
from ..rules.kernel.fight import Fight
from ..rules.kernel.grid import UNREACHABLE, span
from ..rules.kernel.options import Preview, cell_of, verb_of
from ..rules.kernel.scenario import Creature
from ..rules.kernel.secrets import believed_cell

FAR: Final = 1 << 40


def preview_option(fight: Fight, decision: Decision, option: i64, preview: Preview) -> None:
    verb = fight.rules.catalog.verbs[verb_of(option)]
    preview.reset(verb.role)
    verb.preview(fight, decision.creature, decision.question, option, preview)


def toll(preview: Preview) -> float:
    """What a move costs. One attack provoked outweighs any distance."""
    return float(preview.provoked) * 100.0 + preview.cost


def is_standing_enemy(fight: Fight, creature: Creature, side: i64) -> bool:
    return fight.is_standing(creature) and fight.get(creature, ALLEGIANCE) != side


def steps_towards(fight: Fight, mover: Creature, other: Creature, side: i64) -> vec[i64]:
    """From every cell, the steps to the near edge of `other`, where `side` believes it to be."""
    cell = believed_cell(fight, other, side)
    if other.size > 1:
        width, here = fight.grid.width, fight.cell(mover)
        x, y = cell % width, cell // width
        near_x = max(x, min(here % width, x + other.size - 1))
        near_y = max(y, min(here // width, y + other.size - 1))
        cell = near_y * width + near_x
    return fight.grid.steps_to(cell, mover.size)


def nearest_enemy(fight: Fight, mover: Creature, side: i64) -> Creature | None:
    """The standing enemy that is the fewest steps away, around walls."""
    nearest: Creature | None = None
    fewest: i64 = FAR
    here = fight.cell(mover)
    for other in fight.creatures:
        if other is not mover and is_standing_enemy(fight, other, side):
            steps = steps_towards(fight, mover, other, side)[here]
            if steps < fewest:
                nearest, fewest = other, steps
    return nearest


class Approach:
    """How far each cell leaves a mover from having its quarry within `reach`."""

    def __init__(
        self, fight: Fight, mover: Creature, quarry: Creature, side: i64, reach: i64
    ) -> None:
        self.fight = fight
        self.mover = mover
        self.quarry = quarry
        self.reach = reach if fight.is_known(quarry, side) else -1
        self.quarry_cell = believed_cell(fight, quarry, side)
        self.steps = steps_towards(fight, mover, quarry, side)

    def shortfall(self, cell: i64) -> i64:
        """0 within reach; otherwise it grows with the walk that is left."""
        steps = self.steps[cell]
        if steps >= self.reach + self.quarry.size and steps < UNREACHABLE:
            return steps + 1
        fight, mover, quarry = self.fight, self.mover, self.quarry
        width = fight.grid.width
        x, y = cell % width, cell // width
        if self.reach >= 0 and fight.distance_from(mover, x, y, quarry) <= self.reach:
            if fight.in_sight_from(mover, x, y, quarry):
                return 0
        if steps < UNREACHABLE:
            return steps + 1
        goal = self.quarry_cell  # there is no way through: as the crow flies
        return UNREACHABLE + span(x, y, mover.size, goal % width, goal // width, quarry.size)

    def gains_ground(self, destinations: vec[i64]) -> bool:
        now = self.shortfall(self.fight.cell(self.mover))
        for cell in destinations:
            if self.shortfall(cell) < now:
                return True
        return False

    def best(self, decision: Decision, preview: Preview) -> i64:
        """The option that falls least short, at the least toll; -1 if none names a cell."""
        codes = decision.codes
        least: i64 = FAR
        for option in codes:
            if cell_of(option) >= 0:
                least = min(least, self.shortfall(cell_of(option)))
                if least == 0:
                    break
        best: i64 = -1
        lowest_toll = 0.0
        for index in range(len(codes)):
            cell = cell_of(codes[index])
            if cell >= 0 and self.shortfall(cell) == least:
                preview_option(self.fight, decision, codes[index], preview)
                if best < 0 or toll(preview) < lowest_toll:
                    best, lowest_toll = index, toll(preview)
        return best
