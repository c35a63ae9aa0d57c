"""What each way of getting about costs, and the shapes that come with it."""

import pytest

from estoc.rules.kernel.space.areas import CIRCLE, NARROW_CONE, SQUARE, Area, Shape
from estoc.rules.kernel.space.grid import Grid
from estoc.rules.kernel.space.paths import reach, step_halves
from estoc.rules.kernel.state.catalog import Rule
from support.d20_table import D20Table, hero, monster


def routes(ground, ruleset="srd52", budget=20, foe=None, **sheet):
    """From the top left corner. Unless it is placed, the enemy is walled off below."""
    rows = ground.split()
    rows += ["#" * len(rows[0]), "." * len(rows[0])]
    foes = [foe or monster(at=(0, len(rows) - 1))]
    battle = D20Table([hero(at=(0, 0), **sheet)], foes, map="\n".join(rows), ruleset=ruleset).battle
    return battle, reach(battle, battle.creatures[0], budget)


@pytest.mark.parametrize(
    ("ground", "sheet", "cost"),
    [
        ("....", {}, 3),
        (".~~.", {}, 5),
        (".ww.", {}, 5),
        (".ww.", {"swim": 30}, 3),
        (".w~.", {"fly": 30}, 3),
        ("....", {"conditions": ["prone"]}, 6),
        (".~..", {"conditions": ["prone"]}, 7),
        ("..44", {}, 3 + 2 * 3),
        ("..44", {"climb": 30}, 3 + 3),
    ],
)
def test_the_cost_of_three_cells(ground, sheet, cost):
    assert routes(ground, **sheet)[1].cost(3) == cost


def test_a_step_costs_what_its_route_does():
    battle, found = routes(".w .~", "srd35")
    for cell, halves in ((1, 8), (2, 2), (3, 6)):
        assert step_halves(battle, battle.creatures[0], cell) == halves == 2 * found.cost(cell)


def test_every_second_diagonal_counts_double():
    _, found = routes(" ".join(["." * 7] * 7), "srd35", budget=6)
    assert [found.cost(8 * steps) for steps in range(1, 5)] == [1, 3, 4, 6]
    reached = {(cell % 7, cell // 7) for cell in found.destinations}
    square = {(x, y) for x in range(7) for y in range(7)}
    assert reached == {cell for cell in square if 0 < max(cell) + min(cell) // 2 <= 6}


def test_a_much_larger_enemy_is_crossed_at_double_cost():
    ground = "..... #...# #...#"
    _, found = routes(ground, foe=monster(at=(1, 0), size="huge"))
    assert found.cost(4) == 3 * 2 + 1
    assert list(found.destinations) == [4]
    _, found = routes(ground.replace("#...#", "#..##"), foe=monster(at=(1, 0), size="large"))
    assert len(found.destinations) == 0


@pytest.mark.parametrize(("ruleset", "attacks"), [("srd52", 0), ("srd35", 1)])
def test_circling_an_enemy_provokes_once_where_any_step_does(ruleset, attacks):
    table = D20Table([hero(at=(5, 4), fixed_initiative=1)], [monster()], ruleset=ruleset)
    battle = table.until("Hero").battle
    beyond = 5 * battle.grid.width + 7
    assert reach(battle, battle.creatures[0], 2).provoked(beyond) == attacks


def cells(form, extent, aim, long_diagonals=False):
    """On open ground, from (10, 10), as offsets from there."""
    shape = Shape(Rule("shape", "", "area"), form, extent)
    shape.long_diagonals = long_diagonals
    area = Area(Grid(21, 21, [0] * 441, [0] * 441), shape, 10, 10, 1, 220 + aim[1] * 21 + aim[0])
    return {(cell % 21 - 10, cell // 21 - 10) for cell in area.cells()}


@pytest.mark.parametrize(("side", "span"), [(1, [0]), (3, [-1, 0, 1]), (4, [-1, 0, 1, 2])])
def test_a_square_is_as_wide_as_it_says(side, span):
    assert cells(SQUARE, side, (3, 0)) == {(3 + x, y) for x in span for y in span}


def test_a_narrow_cone_is_as_wide_as_it_is_long():
    assert cells(NARROW_CONE, 3, (3, 0)) == {(1, 0)} | {(x, y) for x in (2, 3) for y in (-1, 0, 1)}


def test_long_diagonals_round_a_circle_off():
    corners = {(x, y) for x in (-2, 2) for y in (-2, 2)}
    assert cells(CIRCLE, 2, (0, 0)) - cells(CIRCLE, 2, (0, 0), True) == corners


@pytest.mark.parametrize(
    ("ground", "speed", "swim", "farthest"),
    [
        ("ww" + "." * 12, 10, 40, 2),
        ("wwwww" + "." * 9, 10, 40, 4),
        ("w" * 14, 10, 40, 8),
        ("w" * 14, 60, 10, 6),
        (".." + "w" * 12, 30, 20, 4),
    ],
)
def test_each_speed_serves_only_on_its_own_side_of_the_shore(ground, speed, swim, farthest):
    battle, _ = routes(ground, speed=speed, swim=swim)
    budget = battle.rules.speed(battle, battle.creatures[0])
    assert max(reach(battle, battle.creatures[0], budget).destinations) == farthest


def test_a_large_creature_is_in_water_when_any_of_its_cells_is():
    battle, _ = routes("... .w.", size="large", speed=10, swim=40)
    assert battle.rules.speed(battle, battle.creatures[0]) == 8
