"""Closing in on a creature: the first move of any shortlist, and the only one of a brute."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import Preview, cell_of, verb_of
from ...rules.kernel.encounter import will_rise
from ...rules.kernel.space.grid import UNREACHABLE, Grid, span
from ...rules.kernel.space.paths import ATTACK_TOLL
from ...rules.kernel.state.common import ALLEGIANCE, STANDING, STATUS, X, Y
from ...rules.kernel.state.fight import NO_DATA, Fight
from ...rules.kernel.state.scenario import Creature
from ...rules.kernel.state.secrets import believed_cell

FAR: Final = 1 << 40


def preview_option(fight: Fight, decision: Decision, option: i64, preview: Preview) -> None:
    verb = fight.rules.catalog.verbs[verb_of(option)]
    preview.reset(verb.role)
    verb.preview(fight, decision.creature, decision.question, option, preview)


class Tolls:
    """What each destination of a decision costs. One attack provoked outweighs any distance."""

    def __init__(self, fight: Fight, decision: Decision, preview: Preview) -> None:
        self.fight = fight
        self.decision = decision
        self.preview = preview
        routes = decision.question.routes
        unfiltered = routes is not None and len(routes.destinations) == len(decision.codes)
        self._in_order = routes.tolls if routes is not None and unfiltered else NO_DATA

    def of(self, index: i64) -> i64:
        return self._in_order[index] if len(self._in_order) > 0 else self._look_up(index)

    def _look_up(self, index: i64) -> i64:
        option, routes = self.decision.codes[index], self.decision.question.routes
        if routes is not None:
            return routes.toll(cell_of(option))
        preview_option(self.fight, self.decision, option, self.preview)
        return self.preview.provoked * ATTACK_TOLL + i64(self.preview.cost * 1000.0)


def near_edge(fight: Fight, mover: Creature, other: Creature, side: i64) -> i64:
    """The cell of `other` that is nearest to `mover`, where `side` believes it to be."""
    cell = believed_cell(fight, other, side)
    if other.size == 1:
        return cell
    width = fight.grid.width
    x, y = cell % width, cell // width
    size = fight.grid.size_at(x, y, other.size)
    near_x = max(x, min(fight.get(mover, X), x + size - 1))
    near_y = max(y, min(fight.get(mover, Y), y + size - 1))
    return fight.grid.foothold(cell, other.size, near_y * width + near_x)


def nearest_on_foot(grid: Grid, here: i64, size: i64, cells: vec[i64]) -> i64:
    """The position in `cells` of the one fewest steps away, or -1. A cell of -1 is left out.

    No walk is shorter than the straight line, so most cells need no search of the map.
    """
    x, y = here % grid.width, here // grid.width
    lines = vec[i64]([FAR] * len(cells))
    nearest: i64 = -1
    for position in range(len(cells)):
        cell = cells[position]
        if cell >= 0:
            lines[position] = span(x, y, size, cell % grid.width, cell // grid.width, 1)
            if nearest < 0 or lines[position] < lines[nearest]:
                nearest = position
    if nearest >= 0:
        fewest = grid.steps_to(cells[nearest], size)[here]
        for position in range(len(cells)):
            if lines[position] < fewest and position != nearest:
                steps = grid.steps_to(cells[position], size)[here]
                if steps < fewest:
                    nearest, fewest = position, steps
    return nearest


def places(fight: Fight, mover: Creature, side: i64, team: i64, status: i64) -> vec[i64]:
    """For each creature, its near edge if it obeys `team` and has that status, or else -1."""
    cells = vec[i64]([-1] * len(fight.creatures))
    for other in fight.creatures:
        if fight.get(other, ALLEGIANCE) == team and _counts_as(fight, other) == status:
            if other is not mover:
                cells[other.index] = near_edge(fight, mover, other, side)
    return cells


def _counts_as(fight: Fight, creature: Creature) -> i64:
    return i64(STANDING) if will_rise(fight, creature) else fight.get(creature, STATUS)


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
        self.steps = fight.grid.steps_to(near_edge(fight, mover, quarry, side), mover.size)
        self.finishes = False  # it also needs a clear aim for what can finish its quarry
        self._beyond = self.reach + quarry.size  # so many steps away, it is not worth a look

    def shortfall(self, cell: i64) -> i64:
        """0 within reach; otherwise it grows with the walk that is left."""
        steps = self.steps[cell]
        if steps >= self._beyond and steps < UNREACHABLE:
            return steps + 1
        fight, mover, quarry = self.fight, self.mover, self.quarry
        width = fight.grid.width
        x, y = cell % width, cell // width
        if self.reach >= 0 and fight.distance_from(mover, x, y, quarry) <= self.reach:
            if fight.in_sight_from(mover, x, y, quarry):
                if not self.finishes or fight.rules.has_clear_aim(fight, mover, quarry, cell):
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

    def best(self, tolls: Tolls) -> i64:
        """The option that falls least short, at the least toll; -1 if none names a cell."""
        codes, all_steps = tolls.decision.codes, self.steps
        best: i64 = -1
        least: i64 = FAR
        best_toll: i64 = FAR
        for index in range(len(codes)):
            cell = cell_of(codes[index])
            if cell < 0:
                continue
            # Range and sight are dear, so they are checked only for a cell that could win.
            steps = all_steps[cell]
            at_best = steps + 1 if steps >= self._beyond and steps < UNREACHABLE else i64(0)
            if at_best > least:
                continue
            toll = tolls.of(index)
            if at_best == least and toll >= best_toll:
                continue
            shortfall = self.shortfall(cell)
            if shortfall < least or (shortfall == least and toll < best_toll):
                best, least, best_toll = index, shortfall, toll
        return best
