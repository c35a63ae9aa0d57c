"""Sight and areas, against plain geometry."""

import math
from itertools import combinations, product
from random import Random

import pytest

from estoc.rules.kernel.space.areas import AROUND, CIRCLE, CONE, LINE, Area, Shape
from estoc.rules.kernel.space.grid import WALL, Grid
from estoc.rules.kernel.state.catalog import Rule
from support.powers import apart, square

SIDE = 21
MIDDLE = (10, 10)


def grid_with(walls, side=SIDE):
    terrain = [WALL if (x, y) in walls else 0 for y in range(side) for x in range(side)]
    return Grid(side, side, terrain, [0] * side**2)


def cluttered(seed, side=10):
    random = Random(seed)
    cells = list(product(range(side), repeat=2))
    walls = {cell for cell in cells if random.random() < 0.2}
    return grid_with(walls, side), walls, [cell for cell in cells if cell not in walls]


def clearance(start, end, point):
    """How near the segment passes to the point."""
    start, end, point = complex(*start), complex(*end), complex(*point)
    along = min(1, max(0, ((point - start) / (end - start)).real))
    return abs(start + along * (end - start) - point)


@pytest.mark.parametrize("seed", range(5))
def test_sight_is_symmetric(seed):
    grid, _, floor = cluttered(seed)
    pairs = list(combinations(floor, 2))
    outward = [grid.in_sight(*here, *there) for here, there in pairs]
    assert outward == [grid.in_sight(*there, *here) for here, there in pairs]
    assert set(outward) == {True, False}


@pytest.mark.parametrize("seed", range(3))
def test_sight_is_blocked_through_a_wall_and_clear_away_from_any(seed):
    grid, walls, floor = cluttered(seed)
    for here, there in combinations(floor, 2):
        nearest = min(clearance(here, there, wall) for wall in walls)
        if nearest < 0.35 or nearest > 0.71:
            assert grid.in_sight(*here, *there) is (nearest > 0.71), (here, there)


def test_sight_does_not_leak_through_a_diagonal_wall():
    grid = grid_with({(x, x) for x in range(8)}, 8)
    above = [(x, y) for x in range(8) for y in range(x)]
    assert not any(grid.in_sight(x, y, b, a) for (x, y), (a, b) in product(above, repeat=2))


def test_sight_of_a_large_creature_is_that_of_any_of_its_cells():
    grid = grid_with({(3, 0)})
    assert not grid.footprints_in_sight(0, 0, 1, 4, 0, 1)
    assert grid.footprints_in_sight(0, 0, 2, 4, 0, 2)


def covered(form, extent, aim, origin=MIDDLE, size=1, walls=()):
    shape = Shape(Rule("shape", "Forme", "area"), form, extent)
    area = Area(grid_with(walls), shape, *origin, size, aim[1] * SIDE + aim[0])
    return {(cell % SIDE, cell // SIDE) for cell in area.cells()}


def bearing(cell):
    return math.atan2(cell[1] - MIDDLE[1], cell[0] - MIDDLE[0])


AIMS = sorted(square(MIDDLE, 3) - {MIDDLE})


def test_cone_is_a_quarter_turn_in_every_direction():
    for aim in AIMS:
        expected = {
            cell
            for cell in square(MIDDLE, 5) - {MIDDLE}
            if math.cos(bearing(cell) - bearing(aim)) > math.cos(math.pi / 4) - 1e-9
        }
        assert covered(CONE, 5, aim) == expected, aim


def test_line_is_one_cell_wide_in_every_direction():
    for aim in AIMS:
        cells = covered(LINE, 9, aim)
        assert aim in cells
        assert sorted(apart(cell, MIDDLE) for cell in cells) == list(range(1, 10))
        far = [centre + 10 * (to - centre) for centre, to in zip(MIDDLE, aim, strict=True)]
        assert all(clearance(MIDDLE, far, cell) <= 0.5 for cell in cells)


def test_circle_is_cut_by_the_edge_of_the_map():
    assert covered(CIRCLE, 2, (0, 0)) == set(product(range(3), repeat=2))


def test_circle_spreads_from_its_centre_not_from_its_caster():
    walls = {(15, y) for y in range(SIDE)}
    assert covered(CIRCLE, 2, (14, 10), walls=walls) == set(product(range(12, 15), range(8, 13)))


def test_aura_is_measured_from_the_edge_of_a_large_creature():
    assert covered(AROUND, 2, MIDDLE, origin=(9, 9), size=3) == square(MIDDLE, 3)
