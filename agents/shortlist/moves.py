"""The few destinations of a move that are worth a learner's attention, one for each tactic."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import Menu, Preview, cell_of
from ...rules.kernel.encounter import is_routed
from ...rules.kernel.space.grid import OBSCURED, UNREACHABLE
from ...rules.kernel.space.paths import ATTACK_TOLL
from ...rules.kernel.state.common import DOWN, REACH_PLACE, STANDING
from ...rules.kernel.state.fight import NO_DATA, Fight, joined
from ...rules.kernel.state.scenario import Creature
from .approach import FAR, Approach, Tolls, nearest_on_foot, places
from .areas import keep

_QUARRIES: Final = 3


def steps_to_goal(fight: Fight, mover: Creature, here: i64) -> vec[i64]:
    """From every cell, the steps to the nearest place that wins the fight; empty if none does."""
    goals = NO_DATA
    for objective in fight.scenario.objectives:
        if objective.rule is REACH_PLACE:
            goals = joined(goals, objective.cells)
    return _steps_to_nearest(fight, mover, here, goals)


def _steps_to_nearest(fight: Fight, mover: Creature, here: i64, cells: vec[i64]) -> vec[i64]:
    nearest = nearest_on_foot(fight.grid, here, mover.size, cells) if len(cells) > 0 else -1
    return NO_DATA if nearest < 0 else fight.grid.steps_to(cells[nearest], mover.size)


class Moves:
    """Picks among the destinations of one decision. Each tactic is one pass over them."""

    def __init__(self, fight: Fight, decision: Decision, preview: Preview, kept: Menu) -> None:
        self.fight = fight
        self.decision = decision
        self.tolls = Tolls(fight, decision, preview)
        self.kept = kept
        self.mover = decision.creature
        self.side = decision.side_index
        self.here = fight.cell(decision.creature)

    def shortlist(self) -> None:
        fight, mover, side, here = self.fight, self.mover, self.side, self.here
        reach = fight.rules.striking_range(fight, mover)
        enemies = places(fight, mover, side, 1 - side, STANDING)
        for rank in range(i64(_QUARRIES)):
            nearest = nearest_on_foot(fight.grid, here, mover.size, enemies)
            if nearest < 0:
                break
            enemies[nearest] = -1
            approach = Approach(fight, mover, fight.creatures[nearest], side, reach)
            keep(self.kept, approach.best(self.tolls))
            if rank == 0:
                self._keep_lowest(approach.steps)
                self._keep_distance(approach)
        self._keep_towards(places(fight, mover, side, side, STANDING))
        self._keep_towards(places(fight, mover, side, side, DOWN))
        self._keep_lowest(steps_to_goal(fight, mover, here))
        if is_routed(fight, mover):
            self._keep_towards(fight.scenario.exits)
        self._keep_landmarks()

    def _keep_towards(self, cells: vec[i64]) -> None:
        self._keep_lowest(_steps_to_nearest(self.fight, self.mover, self.here, cells))

    def _keep_lowest(self, steps: vec[i64]) -> None:
        """The cell with the fewest `steps` left, at the least toll."""
        if len(steps) == 0:
            return
        codes, tolls = self.decision.codes, self.tolls
        best: i64 = -1
        fewest: i64 = FAR
        for index in range(len(codes)):
            cell = cell_of(codes[index])
            if cell < 0 or steps[cell] > fewest or steps[cell] == UNREACHABLE:
                continue
            if steps[cell] < fewest or tolls.of(index) < tolls.of(best):
                best, fewest = index, steps[cell]
        keep(self.kept, best)

    def _keep_distance(self, approach: Approach) -> None:
        """The farthest cell from the quarry; the farthest that is safe; the farthest in reach."""
        codes, steps = self.decision.codes, approach.steps
        farthest, safest, edge = i64(-1), i64(-1), i64(-1)
        farthest_steps, safest_steps, edge_steps = i64(-1), i64(-1), i64(-1)
        for index in range(len(codes)):
            cell = cell_of(codes[index])
            if cell < 0:
                continue
            away = steps[cell]
            if away > farthest_steps:
                farthest, farthest_steps = index, away
            if away > safest_steps and self.tolls.of(index) < ATTACK_TOLL:
                safest, safest_steps = index, away
            if away > edge_steps and away <= approach.reach and approach.shortfall(cell) == 0:
                edge, edge_steps = index, away
        keep(self.kept, edge)
        keep(self.kept, safest)
        keep(self.kept, farthest)

    def _keep_landmarks(self) -> None:
        """The highest ground, the nearest obscured cell, and the farthest along each diagonal."""
        grid, codes = self.fight.grid, self.decision.codes
        width, terrain, heights = grid.width, grid.terrain, grid.heights
        here_x, here_y = self.here % width, self.here // width
        # Each holds a measure above an index, so that max and min carry the index along.
        highest, shelter = i64(-1), i64(FAR)
        most_sum, least_sum, most_skew, least_skew = i64(-FAR), i64(FAR), i64(-FAR), i64(FAR)
        y: i64 = 0
        for index in range(len(codes)):
            cell = cell_of(codes[index])
            if cell < 0:
                continue
            x = cell - y * width
            if x < 0 or x >= width:  # cells come row by row, so this rarely divides
                x, y = cell % width, cell // width
            along, across = (x + y) << 20 | index, (x - y + 256) << 20 | index
            most_sum, least_sum = max(most_sum, along), min(least_sum, along)
            most_skew, least_skew = max(most_skew, across), min(least_skew, across)
            if heights[cell] > heights[self.here]:
                highest = max(highest, (heights[cell] - heights[self.here]) << 20 | index)
            if terrain[cell] & OBSCURED:
                away = (x - here_x) * (x - here_x) + (y - here_y) * (y - here_y)
                shelter = min(shelter, away << 20 | index)
        self._keep_packed(highest)
        self._keep_packed(shelter)
        self._keep_packed(most_sum)
        self._keep_packed(least_sum)
        self._keep_packed(most_skew)
        self._keep_packed(least_skew)

    def _keep_packed(self, packed: i64) -> None:
        if packed >= 0 and packed < FAR:
            keep(self.kept, packed & 0xFFFFF)
