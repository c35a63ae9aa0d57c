"""Where a creature can walk, against a plain Dijkstra."""

import heapq
from itertools import pairwise, product
from random import Random

import pytest

from estoc.rules.kernel.space.paths import reach
from support.powers import apart, destinations, scene, verbs
from support.table import hero, npc

SIDE = 13
START, FOE, ALLY = (5, 5), (8, 4), (4, 7)
BUDGET = 10


def footprint(cell, size):
    return [(cell[0] + across, cell[1] + down) for across, down in product(range(size), repeat=2)]


def landscape(seed, size):
    random = Random(seed)
    signs = "." * 6 * size**2 + "#~~" + "1124"
    ground = {cell: random.choice(signs) for cell in product(range(SIDE), repeat=2)}
    return ground | dict.fromkeys([*footprint(START, size), FOE, ALLY], ".")


def step_cost(ground, sides, here, there):
    """None through a wall, past its corner or into an enemy. `sides` shrink where it squeezes."""
    if there not in sides or FOE in footprint(there, sides[there]):
        return None
    least = min(sides[here], sides[there])
    for corner, side in (
        (there, sides[there]),
        ((here[0], there[1]), least),
        ((there[0], here[1]), least),
    ):
        if any(ground.get(cell, "#") == "#" for cell in footprint(corner, side)):
            return None
    left, entered = ([ground[cell] for cell in footprint(at, sides[at])] for at in (here, there))
    low, high = (max(int(s) if s.isdigit() else 0 for s in signs) for signs in (left, entered))
    return (2 if "~" in entered or sides[there] < sides[START] else 1) + max(0, high - low - 1)


def dijkstra(ground, sides):
    costs, queue = {}, [(0, START)]
    while queue:
        cost, here = heapq.heappop(queue)
        if here in costs or cost > BUDGET:
            continue
        costs[here] = cost
        for across, down in product((-1, 0, 1), repeat=2):
            there = (here[0] + across, here[1] + down)
            step = step_cost(ground, sides, here, there)
            if step is not None:
                heapq.heappush(queue, (cost + step, there))
    return {at: cost for at, cost in costs.items() if cost and ALLY not in footprint(at, sides[at])}


@pytest.mark.parametrize("size", [1, 2, 3])
@pytest.mark.parametrize("seed", range(12))
def test_paths_are_the_cheapest(seed, size):
    ground = landscape(seed, size)
    rows = "\n".join("".join(ground[x, y] for x in range(SIDE)) for y in range(SIDE))
    table = scene({"size": size}, {"at": FOE}, allies=[hero("Ally", ALLY)], map=rows)
    sides = {at: table.battle.grid.size_at(*at, size) for at in ground}
    expected = dijkstra(ground, sides)
    routes = reach(table.battle, table.battle.scenario.creatures[0], BUDGET)
    assert {(c % SIDE, c // SIDE): routes.cost(c) for c in routes.destinations} == expected
    assert ("move" in verbs(table)) is bool(expected)
    if expected:
        goal = max(expected, key=expected.get)
        table.do("move", cell=goal).settle()
        trail = [START, *(cell for event in table.events("move") for cell in event.cells)]
        steps = list(pairwise(trail))
        assert {apart(*step) for step in steps} == {1}
        assert sum(step_cost(ground, sides, *step) for step in steps) == expected[goal]
        assert (table["Hero"].at, table.field("Hero", "moved")) == (goal, expected[goal])


CORRIDOR = "\n".join(["#" * 12] * 5 + ["." * 12, "#" * 12])


def test_paths_cross_allies_but_not_enemies():
    table = scene(allies=[hero("Ally", (4, 5))], map=CORRIDOR)
    assert destinations(table) == {(x, 5) for x in range(4)}


def test_paths_of_equal_cost_keep_out_of_an_enemys_zone():
    table = scene(foe={"at": (20, 14)}, others=[npc("Guard", (10, 7))]).do("move", cell=(15, 5))
    assert (table.decision.actor, table["Hero"].at) == ("Hero", (15, 5))
    assert min(apart(cell, (10, 7)) for cell in table.last("move").cells) > 2
