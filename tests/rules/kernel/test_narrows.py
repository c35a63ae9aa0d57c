"""Squeezing, against a plain flood fill of the tightest footprint."""

from itertools import product
from random import Random

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario
from estoc.rules.kernel.space.grid import STEP_X, STEP_Y, WALL, Going, Grid

SIDE = 16


def regions(cells, neighbours):
    """Each cell's region, named by one of its cells."""
    found = {}
    for first in cells:
        queue = [] if first in found else [first]
        found.setdefault(first, first)
        for cell in queue:
            for other in neighbours(cell):
                if other in cells and other not in found:
                    found[other] = first
                    queue.append(other)
    return found


@pytest.mark.parametrize(
    ("size", "by_half", "tightest"),
    [(2, True, 1), (3, True, 2), (4, False, 3), (4, True, 2), (6, True, 3)],
)
@pytest.mark.parametrize("seed", range(8))
def test_it_gets_exactly_where_its_tightest_footprint_would(seed, size, by_half, tightest):
    random = Random(seed)
    terrain = [WALL * (random.random() < 0.9 / size**2) for _ in range(SIDE * SIDE)]
    grid = Grid(SIDE, SIDE, terrain, [0] * len(terrain), Going(by_half))
    places = list(product(range(SIDE), repeat=2))
    steps = grid.footing(size).steps

    def walked(at):
        ways = steps[at[1] * SIDE + at[0]]
        return [(at[0] + STEP_X[way], at[1] + STEP_Y[way]) for way in range(8) if ways >> way & 1]

    def slid(at):
        return [(at[0] + x, at[1] + y) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))]

    expected = regions({at for at in places if grid.fits(*at, tightest)}, slid)
    actual = regions({at for at in places if grid.admits(*at, size)}, walked)
    pairs = {(expected[at], actual[at]) for at in actual}
    assert len(pairs) == len({*expected.values()}) == len({*actual.values()})


def test_nobody_squeezes_against_the_wall_of_a_plain_room():
    rows = ["#######", "#.....#", "#.....#", "#...###", "#...###", "#######"]
    grid = Grid(7, 6, [WALL * (sign == "#") for sign in "".join(rows)], [0] * 42)
    assert all(grid.admits(*at, 2) == grid.fits(*at, 2) for at in product(range(7), range(6)))


WINDING = """
###############
#...#...###...#
#...+.#.###...#
#...###...+...#
###############"""


@pytest.mark.parametrize("agent", ["brute", "tactician"])
@pytest.mark.parametrize("ruleset", ["srd52", "srd35", "chroniques", "cardenveil"])
@pytest.mark.parametrize("westwards", [False, True])
def test_a_large_creature_opens_doors_and_follows_a_corridor(ruleset, agent, westwards):
    ogre = {"name": "Ogre", "at": [12, 1] if westwards else [1, 1], "hp": 200}
    prey = {"name": "Prey", "at": [1, 1] if westwards else [13, 1], "hp": 200, "speed": 0}
    if ruleset == "cardenveil":
        ogre |= {"size": 2, "weapons": ["longsword"]}
    else:
        club = {"name": "Club", "to_hit": 30, "damage": "9"}
        ogre |= {"size": "large", "ac": 10, "attacks": [club]}
        prey |= {"ac": 10}
    sides = {"party": [prey], "foes": [ogre]}
    scenario = load_scenario({"ruleset": ruleset, "map": WINDING, "sides": sides})
    battle, player = Battle(scenario, 0), make_agent(agent)
    while battle.round < 9 and not battle.roster()["Prey"].damage_taken:
        battle.choose(player.choose(battle) if battle.decision.actor == "Ogre" else 0)
    assert battle.roster()["Prey"].damage_taken > 0
