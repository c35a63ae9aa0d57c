"""Universal VTT maps."""

import random

import pytest

from support.foreign_files import KEEP, box, gaps, imported, refusal, vtt


def drawn(data, ruleset="srd52"):
    (only,) = imported(data, ruleset).maps
    return only


def pieces(rows, walkable):
    """The sets of cells that can be walked between. A diagonal step adds none."""
    left = {(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s in walkable}
    found = []
    while left:
        piece = [left.pop()]
        for x, y in piece:
            near = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & left
            left -= near
            piece += near
        found.append(set(piece))
    return found


def test_walls_doors_and_the_origin():
    assert drawn(KEEP).rows == [
        "###########",
        "#...#.....#",
        "#...+.....#",
        "#...#.....#",
        "#...#.....#",
        "###########",
    ]


def test_a_square_is_a_cell_and_a_half_in_cardenveil():
    result = drawn(vtt(8, 4, [[(2, 0), (2, 4)]]), "cardenveil")
    assert result.rows == ["...#........"] * 6
    assert "1.5 m" in result.warnings[0]


def test_a_narrow_open_door_between_two_centres():
    walls = [[(3, 0), (3, 1.6)], [(3, 2.4), (3, 4)]]
    rows = drawn(vtt(7, 4, walls, [((3, 1.6), (3, 2.4), False)])).rows
    assert sorted(row[3] for row in rows) == ["#", "#", "#", "/"]


def test_a_corridor_of_one_square_keeps_its_floor():
    rows = drawn(vtt(13, 7, [box(3, 3, 10, 4)], [((3, 3), (3, 4), True)])).rows
    assert rows[3] == "..+.......#.."
    assert rows[2][3:10] == rows[4][3:10] == "#" * 7


def test_two_corridors_that_share_a_wall_get_a_row_between_them():
    result = drawn(vtt(8, 2, [[(0, 1), (7, 1)]]))
    assert result.rows == ["........", "#######.", "........"]
    assert "added" in result.warnings[0]


def test_a_crack_between_two_walls_is_closed():
    rows = drawn(vtt(6, 4, [[(3, 0), (3, 1.45)], [(3, 1.55), (3, 4)]])).rows
    assert len(pieces(rows, ".")) == 2


def test_objects_and_lights():
    objects = [box(2.1, 1.1, 2.9, 1.9), box(0.1, 0.1, 0.3, 0.3)]
    result = drawn(vtt(5, 3, [], objects=objects) | {"lights": [{}]})
    assert result.rows == [".....", "..#..", "....."]
    assert list(gaps(result)) == ["Lights", "Small objects"]


def _dungeon(chance):
    """A grid of rooms from 1 to 4 squares wide. Returns it, and the number of its doors."""
    xs, ys = ([0], [0])
    for lines in (xs, ys):
        for _ in range(chance.randint(2, 4)):
            lines.append(lines[-1] + chance.randint(1, 4))
    rooms = [(i, j) for i in range(len(xs) - 1) for j in range(len(ys) - 1)]
    walls, doors = [], []
    for i, j in rooms:
        # Each room opens into an earlier one, so that they form a tree.
        sides = [((xs[i], ys[j]), (0, 1), ys[j + 1] - ys[j])] * (i > 0)
        sides += [((xs[i], ys[j]), (1, 0), xs[i + 1] - xs[i])] * (j > 0)
        chance.shuffle(sides)
        for position, ((x, y), (across, down), length) in enumerate(sides):
            door = -1 if position else chance.randrange(length)
            for at in range(length):
                ends = [(x + across * n, y + down * n) for n in (at, at + 1)]
                doors += [(*ends, True)] * (at == door)
                walls += [ends] * (at != door)
    return vtt(xs[-1], ys[-1], walls, doors), len(rooms)


@pytest.mark.parametrize("ruleset", ["srd52", "cardenveil"])
@pytest.mark.parametrize("seed", range(20))
def test_rooms_stay_connected_and_walls_tight(seed, ruleset):
    data, rooms = _dungeon(random.Random(seed))
    rows = drawn(data, ruleset).rows
    assert len(pieces(rows, ".+")) == 1
    assert len(pieces(rows, ".")) == rooms


def test_a_slanted_wall_is_tight():
    assert len(pieces(drawn(vtt(9, 7, [[(0, 0.2), (9, 6.1)]])).rows, ".")) == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"resolution": {"map_size": {"x": 300, "y": 5}}}, "300 by 5 cells"),
        ({"resolution": {}}, "map_size"),
        ({"line_of_sight": [[{"x": 1e300, "y": 0}]]}, "far off"),
        ({"portals": [{}]}, "bounds"),
    ],
)
def test_refusals(change, cause):
    assert cause in refusal(KEEP | change, "srd52")
