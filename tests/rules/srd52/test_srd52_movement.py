"""The grid, sizes, ways of moving, opportunity attacks and mounts."""

import pytest

from estoc.rules import InputError
from support.d20_table import SWORD, hero, monster

from .scenes import FAR, Table, duel, power

AWAY = {"at": (20, 14)}
PROVOKED = {("Foe", "opportunity_attack")}


def farthest(row, **sheet):
    """How far along a corridor the hero can go; its foe is walled off."""
    table = corridor(row, **sheet)
    return max(x for x, _ in table.reach())


def corridor(row, others=(), foes=(), **sheet):
    rows = "\n".join([row, "#" * len(row), "." * len(row)])
    return Table([hero(at=(0, 0), **sheet), *others], [monster(at=(0, 2)), *foes], map=rows)


def test_a_speed_of_9_metres_is_6_cells_diagonals_included():
    cells = duel({"speed": "9 m"}, AWAY).reach()
    assert (11, 11) in cells
    assert (12, 5) not in cells


def test_movement_of_9_metres_splits_into_3_an_action_and_6():
    table = duel({"speed": "9 m"}, AWAY).do("move", cell=(7, 5)).do("dodge")
    assert max(x for x, _ in table.reach()) == 11


def test_a_diagonal_cannot_cut_a_corner():
    table = Table([hero(at=(0, 0), speed=5)], [monster(at=(3, 1))], map=".#..\n....")
    assert table.reach() == {(0, 1)}


@pytest.mark.parametrize(
    ("row", "sheet", "cells"),
    [
        pytest.param(".~~~~~~~~~", {}, 3, id="difficult_terrain"),
        pytest.param(".wwwwwwwww", {}, 3, id="swimming"),
        pytest.param(".wwwwwwwww", {"swim": 30}, 6, id="swimming-with_its_speed"),
        pytest.param(".333333333", {}, 2, id="climbing"),
        pytest.param(".333333333", {"climb": 30}, 4, id="climbing-with_its_speed"),
        pytest.param(".~~~ww~~~~", {"fly": 40}, 8, id="flying"),
        pytest.param("..........", {"conditions": ["prone"]}, 3, id="crawling"),
    ],
)
def test_the_price_of_a_step(request, row, sheet, cells):
    assert farthest(row, **sheet) == cells
    rule = request.node.callspec.id.partition("-")[0]
    assert len(corridor(row, **sheet).do("move", cell=(cells, 0)).events("note", rule)) == 1


def test_crawling_in_difficult_terrain_costs_three():
    assert farthest(".~~~~~~~~~", conditions=["prone"]) == 2


def test_drop_prone_is_free_and_standing_up_costs_half_the_speed():
    table = duel(foe=AWAY).do("drop_prone")
    assert (table["Hero"].effects, table.field("Hero", "actions")) == (("prone",), 1)
    assert max(x for x, _ in table.do("stand_up").reach()) == 8


def test_drop_prone_needs_a_speed():
    assert not duel({"conditions": ["restrained"]}).offers("drop_prone")


@pytest.mark.parametrize(
    ("size", "side"),
    [("tiny", 1), ("small", 1), ("medium", 1), ("large", 2), ("huge", 3), ("gargantuan", 4)],
)
def test_a_size_fills_its_square(size, side):
    assert duel(foe={"size": size})["Foe"].size == side


@pytest.mark.parametrize(
    ("own", "other", "cells"),
    [
        ("medium", {}, 1),
        ("medium", {"size": "tiny"}, 6),
        ("medium", {"conditions": ["incapacitated"]}, 5),
        ("tiny", {}, 5),
        ("small", {}, 1),
    ],
)
def test_moving_through_an_enemy(own, other, cells):
    assert farthest("." * 10, size=own, foes=[monster("Other", (2, 0), **other)]) == cells


def test_an_allys_space_is_crossed_freely_but_is_no_place_to_stop():
    cells = corridor("." * 10, [hero("Ally", (2, 0), fixed_initiative=1)]).reach()
    assert cells == {(x, 0) for x in (1, 3, 4, 5, 6)}


def test_four_tiny_creatures_share_a_cell():
    rats = [hero(f"Rat {n}", (n, 0), size="tiny", fixed_initiative=20 - n) for n in range(5)]
    table = Table(rats, [monster(**AWAY)]).skip()
    for _ in range(3):
        table.do("move", cell=(0, 0)).skip()
    assert table.decision.actor == "Rat 4"
    assert (0, 0) not in table.reach()


def test_occupied_space_leaves_a_creature_prone():
    net = SWORD | {"on_hit": {"inflict": "grappled", "dc": 10}}
    party = [hero(at=(0, 0)), hero("Ally", (2, 0), fixed_initiative=1)]
    table = Table(party, [monster(at=(1, 1), attacks=[net])], map="......\n#.####")
    table.do("move", cell=(4, 0)).react("opportunity_attack", dice=[15, 1])
    assert "prone" in table["Hero"].effects
    assert table["Hero"].at != table["Ally"].at


def test_falling_is_1d6_for_every_10_feet():
    gust = power("Gust", {"push": 5})
    table = Table([hero(at=(0, 0), powers=[gust])], [monster(at=(1, 0))], map="55..")
    table.cast("Gust", 3, 4)
    assert (table["Foe"].hp, table["Foe"].effects) == (193, ("prone",))


def test_opportunity_attack_comes_before_the_step_and_takes_the_reaction():
    table = duel().do("move", cell=(2, 5))
    assert table["Hero"].at == (5, 5)
    table.react("opportunity_attack", dice=[10, 2])
    assert (table["Hero"].hp, table["Hero"].at) == (45, (2, 5))
    assert table.do("move", cell=(5, 5)).do("dash").do("move", cell=(3, 5)).declined() == set()


def test_opportunity_attack_needs_the_reach_to_be_left():
    assert duel().do("move", cell=(6, 4)).declined() == set()


def test_opportunity_attack_needs_sight():
    assert duel({"conditions": ["invisible"]}).do("move", cell=(2, 5)).declined() == set()


def test_opportunity_attack_ignores_teleports_and_forced_movement():
    powers = [power("Gust", {"push": 15}), power("Blink", {"teleport": 30}, target="self")]
    assert duel({"powers": powers}).do("power", item="Gust").declined() == set()
    table = duel({"powers": powers}).do("power", item="Blink").do("arrival", cell=(1, 5))
    assert (table.declined(), table["Hero"].at) == (set(), (1, 5))


@pytest.mark.parametrize(("traits", "offered"), [(["flyby"], set()), ([], PROVOKED)])
def test_flyby_provokes_nobody(traits, offered):
    assert duel({"fly": 60, "traits": traits}).do("move", cell=(2, 5)).declined() == offered


@pytest.mark.parametrize(("foe_at", "notes"), [((6, 5), 1), (FAR, 0)])
def test_agile_provokes_nobody_and_is_named_when_it_counts(foe_at, notes):
    table = duel({"traits": ["agile"]}, {"at": foe_at}).do("move", cell=(2, 5))
    assert table.declined() == set()
    assert len(table.events("note", "agile")) == notes


def test_no_opportunity_attacks_is_an_effect():
    shock = power("Shock", {"special": "no_opportunity_attacks", "until": "source_starts"})
    assert duel({"powers": [shock]}).cast("Shock").do("move", cell=(2, 5)).declined() == set()


def test_half_speed_is_an_effect():
    mire = power("Mire", {"special": "half_speed", "until": "source_starts"})
    table = duel({"powers": [mire]}, {"at": FAR}).cast("Mire").skip()
    assert max(x for x, _ in table.reach()) == 9 + 3


def horse(trait="mount", **sheet):
    usual = {"size": "large", "speed": 60, "traits": [trait], "fixed_initiative": 5}
    return hero("Horse", (3, 5), **usual | sheet)


def riding(foe=AWAY, **sheet):
    return Table([hero(rides="Horse"), horse(**sheet)], [monster(**foe)])


def test_mount_costs_4_metres_50_of_a_speed_of_9():
    table = Table([hero(speed="9 m"), horse()], [monster(**AWAY)]).do("mount")
    assert (table.field("Hero", "moved"), table["Hero"].effects) == (3, ("mounted",))
    assert table.do("move", cell=(15, 5))["Horse"].at == (15, 5)


@pytest.mark.parametrize("sheet", [{"size": "medium", "at": (4, 5)}, {"traits": []}])
def test_mount_needs_a_larger_creature_that_can_be_ridden(sheet):
    steed = horse() | sheet | {"at": list(sheet.get("at", (3, 5)))}
    assert not Table([hero(), steed], [monster(**AWAY)]).offers("mount")
    with pytest.raises(InputError, match="must be an ally larger than Hero"):
        Table([hero(rides="Horse"), steed], [monster(**AWAY)])


def test_mounted_riders_cannot_share_a_mount():
    with pytest.raises(InputError, match="already has a rider"):
        Table([hero(rides="Horse"), hero("Page", (0, 0), rides="Horse"), horse()], [monster()])


def test_mounted_combat_gives_a_controlled_mount_its_riders_turn():
    table = riding({"at": (14, 6)}).do("move", cell=(12, 5))
    assert table.strike(10, 1) == 4
    assert table.field("Horse", "initiative") == 20
    assert table.skip().skip().decision.actor == "Hero"


def test_mounted_on_an_independent_mount_one_goes_where_it_likes():
    table = riding(trait="independent_mount")
    assert not table.offers("move") + table.offers("mount_dash")
    table.until("Horse").do("move", cell=(10, 10))
    assert table["Hero"].at == (11, 10)  # the first seat that is nearest to the foe


def test_mount_dash_doubles_the_mounts_movement_and_is_its_only_action():
    table = riding(speed=20).do("mount_dash")
    assert max(x for x, _ in table.reach()) == 3 + 8
    assert not table.offers("mount_dodge")
    assert table.offers("dodge")


def test_mount_disengage_spares_the_mount():
    beside = {"at": (5, 6)}
    assert riding(beside).do("move", cell=(0, 0)).declined() == PROVOKED
    assert riding(beside).do("mount_disengage").do("move", cell=(0, 0)).declined() == set()


def test_mount_dodge_protects_the_mount():
    table = riding({"at": (5, 6)}).do("mount_dodge").skip()
    assert table.strike(19, 2, target="Horse") == 0


def test_dismount_costs_half_the_speed():
    table = riding().do("dismount")
    assert (table.field("Hero", "moved"), table["Hero"].effects) == (3, ())
    assert table["Hero"].at not in {(3, 5), (4, 5), (3, 6), (4, 6)}


@pytest.mark.parametrize(
    ("effect", "target"),
    [({"push": 10}, "Horse"), ({"inflict": "prone"}, "Horse"), ({"inflict": "prone"}, "Hero")],
)
@pytest.mark.parametrize(("roll", "stays"), [(10, True), (9, False)])
def test_falling_off_takes_a_dexterity_save_of_10(effect, target, roll, stays):
    table = riding({"at": FAR, "powers": [power("Jolt", effect)]}).skip()
    effects = table.cast("Jolt", roll, target=target)["Hero"].effects
    assert ("mounted" in effects) == stays
    assert stays or "prone" in effects


def test_falling_off_a_mount_that_dies():
    table = riding({"at": (5, 6)}, hp=1, player=False).skip()
    table.strike(15, 1, 9, target="Horse")
    assert table["Hero"].effects == ("prone",)


def test_mounted_on_a_mount_that_plays_for_itself_once_its_rider_cannot():
    table = riding({"at": FAR, "powers": [power("Daze", {"inflict": "stunned"})]}).skip()
    assert table.cast("Daze", target="Hero").skip().decision.actor == "Horse"
