"""Narrow places, cliffs and falls."""

import pytest

from estoc.agents import make_agent
from estoc.rules import InputError
from support.d20_table import hero, monster

from .scenes import Table, power

DOORWAY = "....#.....\n..........\n....#.....\n....#....."
CORRIDOR = "..######..\n..........\n..######.."


def ogre(at=(2, 1), **sheet):
    return hero(at=at, **{"size": "large"} | sheet)


@pytest.mark.parametrize("fly", [0, 30])
def test_squeezing_is_difficult_terrain(fly):
    table = Table([ogre(fly=fly)], [monster(at=(9, 3))], map=DOORWAY).do("move", cell=(5, 1))
    assert table.field("Hero", "moved") == 2 + 2 + 1  # it is in the doorway for two steps
    assert table["Hero"].size == 2
    assert table.events("note", "squeezing")


def test_squeezing_does_not_add_to_other_difficult_terrain():
    rough = CORRIDOR.replace("..........", "..~~~~~~..")
    table = Table([ogre((2, 1))], [monster(at=(9, 0))], map=rough)
    assert max(table.reach()) == (5, 1)


@pytest.mark.parametrize(
    ("size", "width", "passes"),
    [("huge", 1, False), ("huge", 2, True), ("gargantuan", 2, False), ("gargantuan", 3, True)],
)
def test_squeezing_is_by_one_size(size, width, passes):
    rows = ["." * 12] * width + ["......#....."] * (4 - width)
    table = Table([ogre((0, 0), size=size, speed=90)], [monster(at=(11, 3))], map="\n".join(rows))
    assert ((7, 0) in table.reach()) is passes


def test_squeezing_it_fills_and_reaches_from_the_smaller_square():
    foes = [monster(at=(6, 1)), monster("Behind", (3, 1))]
    table = Table([ogre((4, 1))], foes, map=CORRIDOR)
    assert table["Hero"].size == 1
    assert table.strike(5, 1) == 4  # with no penalty, and at the only one in reach
    assert table.last("attack").target == "Behind"
    assert table.do("move").skip()["Hero"].at == (5, 1)  # the only free cell, beside the other


def test_squeezing_cannot_be_forced_but_one_who_squeezes_is_pushed_along():
    gust = hero(at=(0, 1), powers=[power("Gust", {"push": 15})])
    outside = Table([gust], [monster(at=(1, 1), size="large")], map=DOORWAY).cast("Gust")
    assert outside["Foe"].size == 2
    inside = Table([gust], [monster(at=(3, 1), size="large")], map=CORRIDOR).cast("Gust")
    assert inside["Foe"].at == (6, 1)


def test_squeezing_is_not_a_way_to_stand_against_a_wall():
    with pytest.raises(InputError, match="has no room for size 2"):
        Table([ogre((3, 3))], [monster(at=(9, 3))], map=DOORWAY)


def rider(at, **sheet):
    horse = hero("Horse", at, size="large", traits=["mount"], **sheet)
    return [hero(at=(0, 0), rides="Horse"), horse]


def test_squeezing_mount_keeps_its_rider():
    table = Table(rider((0, 1)), [monster(at=(9, 0))], map=CORRIDOR).do("move", cell=(3, 1))
    assert table["Hero"].at == table["Horse"].at == (3, 1)
    assert table["Hero"].effects == ("mounted",)


@pytest.mark.parametrize("ground", ["30......", "03......"])
@pytest.mark.parametrize(("climb", "cost"), [(0, 1 + 2 * 2), (30, 1 + 2)])
def test_climbing_costs_the_same_up_and_down(ground, climb, cost):
    table = Table([hero(at=(0, 0), climb=climb)], [monster(at=(7, 0))], map=ground)
    table.do("move", cell=(1, 0))
    assert (table.field("Hero", "moved"), table["Hero"].hp) == (cost, 50)


@pytest.mark.parametrize("ground", ["9.......", ".9999999"])
def test_climbing_a_high_cliff_takes_several_turns(ground):
    table = Table([hero(at=(0, 0))], [monster(at=(7, 0))], map=ground)
    for _ in range(2):
        assert table.do("move", cell=(1, 0))["Hero"].at == (0, 0)
        assert not table.offers("move")
        table.next_round("Hero")
    assert table.do("move", cell=(1, 0))["Hero"].at == (1, 0)
    assert table.field("Hero", "moved") == 1 + 2 * 8 - 12


def test_climbing_starts_with_what_is_left_after_the_walk_to_the_cliff():
    table = Table([hero(at=(0, 0))], [monster(at=(9, 0))], map="...4444444")
    assert table.do("move", cell=(3, 0))["Hero"].at == (2, 0)
    table.next_round("Hero").do("move", cell=(3, 0))
    assert (table["Hero"].at, table.field("Hero", "moved")) == ((3, 0), 2 + 1 + 2 * 3 - 6)


def test_jump_down_is_a_fall():
    table = Table([hero(at=(0, 0))], [monster(at=(7, 0))], map="6.......")
    table.do("jump_down", dice=[1, 2, 3])
    assert (table["Hero"].at, table["Hero"].hp, table["Hero"].effects) == ((1, 0), 44, ("prone",))


@pytest.mark.parametrize(("roll", "damage"), [(15, 5), (14, 10)])
def test_falling_into_water_is_halved_by_a_check_of_15(roll, damage):
    table = Table([hero(at=(0, 0))], [monster(at=(7, 0))], map="4w......")
    table.do("jump_down", dice=[5, 5, roll])
    assert (table["Hero"].hp, table.field("Hero", "reactions")) == (50 - damage, 0)


LEDGE = "4444....\n4444...."


def pushed(party, *dice, first=()):
    gust = monster(at=(0, 1), powers=[power("Gust", [*first, {"push": 10}])])
    return Table(party, [gust], map=LEDGE).until("Foe").cast("Gust", *dice, target="Horse")


def test_falling_mount_takes_its_rider_down():
    # It keeps its seat, the horse lands prone, it falls off, and it takes its own 2d6.
    table = pushed(rider((2, 0)), 10, 3, 4, 9, 5, 6)
    assert (table["Horse"].hp, table["Hero"].hp) == (43, 39)
    assert table["Hero"].effects == ("prone",)
    assert table["Hero"].at[0] >= 4


def test_falling_mount_that_dies_takes_its_rider_down_too():
    table = pushed(rider((2, 0), hp=1, player=False), 10, 3, 4, 10, 5, 6)
    assert (table["Horse"].status, table["Hero"].hp) == ("dead", 39)


def test_falling_off_first_leaves_the_rider_on_the_ledge():
    table = pushed(rider((2, 0)), 9, 3, 4)
    assert (table["Horse"].hp, table["Hero"].hp) == (43, 50)
    assert table["Hero"].at[0] < 4


def test_falling_spares_a_flying_mount_unless_it_is_prone():
    assert pushed(rider((2, 0), fly=60), 10)["Hero"].hp == 50
    table = pushed(rider((2, 0), fly=60), 10, 10, 3, 4, 10, 5, 6, 10, first=[{"inflict": "prone"}])
    assert (table["Horse"].hp, table["Hero"].hp) == (43, 39)


def hunt(agent, ground, hp=50):
    """The Hero plays until it attacks a foe that stays put. Its trail, and its hit points."""
    foe = monster(at=(len(ground.split()[0]) - 1, 0), speed=0)
    battle = Table([hero(at=(0, 0), hp=hp)], [foe], map=ground).battle
    player = make_agent(agent)
    while not any(event.kind == "attack" for event in battle.events):
        assert battle.round < 6
        mine = battle.decision.actor == "Hero" and battle.decision.kind != "roll"
        battle.choose(player.choose(battle) if mine else 0)
    return {event.rule for event in battle.events}


@pytest.mark.parametrize("agent", ["brute", "tactician"])
def test_climbing_is_chosen_only_where_nothing_is_better(agent):
    assert "climbing" in hunt(agent, "..9999")
    assert not {"climbing", "falling"} & hunt(agent, "44..\n44..\n3321")
    assert "falling" not in hunt(agent, "9.....", hp=20)
    assert "falling" in hunt(agent, "9.....", hp=200)
