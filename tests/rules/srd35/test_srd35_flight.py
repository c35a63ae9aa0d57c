"""Manoeuvrability: the least speed, the turns and the slopes of a flyer."""

import pytest

from support.d20_table import hero, monster
from support.srd35_table import Srd35Table

SKY = "\n".join(["." * 30] * 30)


def flying(grade, altitude="20 ft", map=SKY, at=(8, 15), foe=(28, 28), **sheet):
    traits = [f"{grade}_manoeuvrability"] * bool(grade)
    flyer = hero(at=at, fly="40 ft", altitude=altitude, traits=traits, **sheet)
    return Srd35Table([flyer], [monster(at=foe)], map=map).until("Hero")


def ends(table, verb="move"):
    return {option.cell for option in table.stage(verb)}


def heading_east(grade):
    """At (12, 15), with a move action left, and its least speed behind it."""
    return flying(grade).act("move", cell=(12, 15))


@pytest.mark.parametrize(("grade", "halts"), [("", True), ("poor", False)])
def test_manoeuvrability_keeps_a_flyer_at_half_its_speed(grade, halts):
    table = flying(grade)
    assert (bool(table.offers("pass")), bool(table.offers("five_foot_step"))) == (halts, halts)
    cells = ends(table)
    assert ((9, 15) in cells, (12, 15) in cells) == (halts, True)


@pytest.mark.parametrize(("grade", "fully"), [("", True), ("average", False)])
def test_one_that_must_fly_on_makes_no_full_attack(grade, fully):
    table = flying(grade, "5 ft", foe=(9, 15), multiattack=2)
    assert ("full_round_action" in table.payers("attack")) == fully
    assert "standard_action" in table.payers("attack")


@pytest.mark.parametrize(
    ("grade", "cell", "is_open"),
    [
        ("", (11, 15), True),
        ("average", (12, 22), True),  # a right angle for 5 ft, then 35 ft south
        ("average", (12, 23), False),
        ("average", (12, 16), True),
        ("poor", (12, 16), False),
        ("poor", (13, 17), True),  # a diagonal, then south
        ("poor", (11, 15), False),
        ("clumsy", (13, 17), False),
        ("clumsy", (14, 18), True),  # two diagonals, then south
    ],
)
def test_manoeuvrability_limits_its_turns(grade, cell, is_open):
    assert (cell in ends(heading_east(grade))) == is_open


def test_it_keeps_its_heading_from_turn_to_turn_and_runs_only_ahead():
    cells = ends(heading_east("poor").next_round("Hero"), "run")
    assert min(x for x, _ in cells) == 15  # three diagonals are its first 20 ft
    assert (15, 15) not in cells
    assert (16, 15) in cells


@pytest.mark.parametrize(("grade", "feet"), [("", 20), ("average", 15), ("poor", 10)])
def test_a_climb_leaves_room_for_its_slope(grade, feet):
    """Of 8 squares, each one up takes 2, and 7/12 forward at 60 degrees or 1 at 45."""
    giant = monster(at=(28, 10), attacks=[{"name": "Pike", "to_hit": 1, "damage": 1, "reach": 30}])
    traits = [f"{grade}_manoeuvrability"] * bool(grade)
    table = Srd35Table([hero(fly="40 ft", traits=traits)], [giant], map=SKY).until("Hero")
    assert table.stage("change_altitude")[-1].item == f"{feet} ft up"


def test_stall_and_fall_with_no_room_to_fly_on():
    table = flying("poor", "100 ft", "#####\n#..##\n#..#.\n#####", (1, 1), (4, 2))
    table.do("total_defence").do("change_altitude").settle()
    assert table["Hero"].hp == 50
    table.skip(dice=[1] * 7)  # it has dived 25 ft
    assert (table.fired("stall"), table.field("Hero", "altitude"), table["Hero"].hp) == (
        True,
        0,
        43,
    )
