"""Walls: what they stop, whom they hurt, and how they are broken."""

import pickle

import pytest

from support.area_spells import BOW, FAILS, HIT, SAVES, THERE, caster, foe, friend, logs, scene
from support.d20_table import monster

MIDWAY = (9, 5)
HALL = "\n".join(["." * 24] * 8)
MAUL = {"name": "Maul", "to_hit": 5, "damage": "100 bludgeoning"}
ROCK = "\n".join(["......." + "###" + "." * 14] * 8)


def test_a_wall_is_offered_only_on_the_way_to_an_enemy():
    table = scene("wall-of-fire", own={"slots": (0, 0, 0, 1)})
    cells = [each.cell for each in table.stage("power", item="Wall of Fire")]
    assert cells == [(x, 5) for x in range(6, 13)]


def test_a_harmful_wall_runs_through_as_many_enemies_as_it_can():
    table = scene("wall-of-fire", foes=[foe(), foe("Other", (16, 5))])
    table.cast("wall-of-fire", FAILS, *[1] * 5, FAILS, cell=THERE)
    assert table.harm() == table.harm("Other") == 5


@logs("screen")
def test_wall_of_fire_burns_on_its_far_side_and_is_a_screen():
    table = scene("wall-of-fire", foes=[foe(at=(11, 5), attacks=[BOW])], friends=[friend((8, 5))])
    table.cast("wall-of-fire", cell=MIDWAY).until("Foe").strike(1, target="Hero")
    assert {"unseen_target", "unseen_attacker"} <= set(dict(table.last("attack").advantage))
    assert table.end(*[2] * 5).harm() == 10
    assert table.harm("Friend") == 0


def test_wall_of_fire_burns_whoever_goes_through():
    table = scene("wall-of-fire", map=HALL).cast("wall-of-fire", cell=MIDWAY).until("Foe")
    assert table.walk((7, 5), *[3] * 5).end().harm() == 15


@pytest.mark.parametrize(
    ("spell", "kind", "cells"),
    [
        ("wall-of-fire-ring", "screen", 16),
        ("wall-of-thorns-ring", "screen", 16),
        ("blade-barrier-ring", "sheltering_wall", 24),
        ("wall-of-ice-dome", "solid_wall", 16),
    ],
)
def test_a_ring_goes_around_a_creature(spell, kind, cells):
    table = scene(spell).cast(spell, cell=THERE)
    assert len(table.ground(kind)) == cells
    assert table.harm() == 0


def test_wall_of_thorns_costs_four_cells_and_cuts():
    table = scene("wall-of-thorns", foes=[foe(at=(10, 5))], map=HALL)
    table.cast("wall-of-thorns", cell=MIDWAY).until("Foe")
    assert min(x for x, _ in table.reach()) == 7
    assert table.walk((8, 5), SAVES, *[2] * 7).harm() == 7


@logs("sheltering_wall")
def test_blade_barrier_is_a_sheltering_wall():
    table = scene("blade-barrier", foes=[foe(attacks=[BOW])]).cast("blade-barrier", cell=MIDWAY)
    assert table.until("Foe").strike(9) == 0
    assert table.last("attack").against == 15


@logs("warded")
def test_wind_wall_stops_arrows_and_small_flyers():
    foes = [
        foe(attacks=[BOW]),
        foe("Bat", (12, 6), size="tiny", fly=30, speed=5, fixed_initiative=5),
    ]
    table = scene("wind-wall", foes=foes, map=HALL).cast("wind-wall", cell=MIDWAY).until("Foe")
    assert table.strike(19) == 0
    assert (7, 5) in table.reach()
    assert min(x for x, y in table.until("Bat").reach() if y > 0) == 10


@logs("invisible_wall")
def test_wall_of_force_shuts_a_creature_in_an_invisible_wall():
    table = scene("wall-of-force", foes=[foe(attacks=[BOW])]).cast("wall-of-force", cell=THERE)
    table.until("Foe")
    assert len(table.reach()) == 8
    assert not table.offers("attack")
    assert not table.offers("breach")
    table.next_round("Hero").do("end_concentration")
    assert table.until("Foe").offers("attack")


def test_misty_step_goes_through_a_wall_of_force_but_not_of_stone():
    for spell, dice, out in (("wall-of-force", [], True), ("wall-of-stone-ring", [FAILS], False)):
        table = scene(spell, foes=[caster("misty-step", maker=monster, at=THERE)])
        table.cast(spell, *dice, cell=THERE).until("Foe").cast("misty-step")
        assert ((7, 5) in {each.cell for each in table.decision.options}) == out


def test_a_solid_wall_puts_an_enemy_on_its_far_side_and_paths_go_round():
    table = scene("wall-of-force-flat", map=HALL).cast("wall-of-force-flat", cell=THERE)
    assert table["Foe"].at == (13, 5)
    assert min(x for x, _ in table.until("Foe").reach()) == 13


def test_a_wall_is_still_there_in_a_clone_and_a_save():
    battle = scene("wall-of-stone", map=HALL).cast("wall-of-stone", cell=MIDWAY).battle
    for twin in (battle.clone(), pickle.loads(pickle.dumps(battle))):
        assert twin.grid.is_wall(*MIDWAY)
    assert not battle.scenario.grid.is_wall(*MIDWAY)


@logs("solid_wall", "breach")
def test_wall_of_stone_takes_180_points_for_a_panel():
    table = scene("wall-of-stone", foes=[foe(at=(10, 5), attacks=[MAUL])], map=HALL)
    table.cast("wall-of-stone", cell=MIDWAY).until("Foe").do("breach", cell=(9, 4), dice=[10])
    assert len(table.ground("solid_wall")) == 8
    table.next_round("Foe").do("breach", cell=(9, 4), dice=[9])
    table.next_round("Foe").do("breach", cell=(9, 4), dice=[10])
    assert len(table.ground("solid_wall")) == 6
    assert (7, 5) in table.reach()


def test_one_about_to_be_walled_in_by_stone_may_leap_clear():
    table = scene("wall-of-stone-ring").cast("wall-of-stone-ring", SAVES, cell=THERE)
    x, y = table["Foe"].at
    assert max(abs(x - 12), abs(y - 5)) == 3
    assert table.field("Foe", "reactions") == 0


def test_wall_of_ice_melts_under_fire_and_leaves_frigid_air():
    mage = caster("burning-hands", maker=monster, at=(10, 5))
    table = scene("wall-of-ice", foes=[mage], map=HALL).cast("wall-of-ice", cell=MIDWAY)
    table.until("Foe").walk((12, 5)).do("power", item="Burning Hands", cell=(10, 5), dice=[5, 5, 5])
    assert MIDWAY not in table.ground("solid_wall")
    assert table.walk((8, 5), FAILS, *[2] * 5).harm() == 10


@logs("cage")
def test_forcecage_is_a_cage_that_arrows_pass():
    table = scene("forcecage", foes=[foe(attacks=[BOW])]).cast("forcecage", cell=THERE).until("Foe")
    assert len(table.reach()) == 15
    assert table.offers("attack")


@pytest.mark.parametrize("spell", ["forcecage", "forcecage-box"])
@pytest.mark.parametrize(("d20", "at"), [(FAILS, THERE), (SAVES, (7, 5))])
def test_teleporting_out_of_a_forcecage_takes_a_save(spell, d20, at):
    table = scene(spell, foes=[caster("misty-step", maker=monster, at=THERE)])
    table.cast(spell, cell=THERE).until("Foe").cast("misty-step")
    assert table.do("arrival", cell=(7, 5), dice=[d20])["Foe"].at == at


@logs("passage")
def test_passwall_opens_a_passage_too_deep_for_stone_shape():
    table = scene("passwall", "stone-shape", map=ROCK)
    assert not table.can("Stone Shape")
    assert (11, 5) in table.cast("passwall", cell=(6, 5)).reach()
    thin = scene("stone-shape", map=ROCK.replace("###", "#.."))
    assert (11, 5) in thin.cast("stone-shape", cell=(6, 5)).reach()


@pytest.mark.parametrize("spell", ["minor-illusion", "silent-image", "major-image"])
@logs("undeceived", "disbelieve")
def test_an_illusion_hides_until_it_is_disbelieved(spell):
    table = scene(spell, foes=[foe(attacks=[BOW])]).cast(spell, cell=(5, 5)).until("Foe")
    table.strike(1, 1)
    table.next_round("Foe").do("disbelieve", dice=[FAILS])
    table.next_round("Foe").do("disbelieve", dice=[SAVES])
    table.next_round("Foe").strike(1)
    assert not table.last("attack").advantage


def test_guards_and_wards_blinds_only_intruders():
    table = scene("guards-and-wards", foes=[foe(attacks=[BOW])], own={"attacks": [BOW]})
    assert table.cast("guards-and-wards").until("Foe").strike(19, 1) == 0
    assert table.next_round("Hero").strike(1, HIT, 4) == 4


@pytest.mark.parametrize("spell", ["prismatic-wall", "prismatic-wall-globe"])
def test_prismatic_wall_dazzles_and_then_strikes_with_each_layer(spell):
    table = scene(spell, map=HALL).cast(spell, cell=THERE if "globe" in spell else MIDWAY)
    assert "blinded" in table.until("Foe", dice=[FAILS])["Foe"].effects
    table.walk(MIDWAY, *[SAVES, *[2] * 12] * 5, SAVES, SAVES)
    assert table.harm() == 5 * 12


@pytest.mark.parametrize(
    ("spell", "sheet", "spent"),
    [
        ("wall-of-stone", {"speed": 60}, 10),
        ("wall-of-stone", {"climb": 30}, 6),
        ("wall-of-force-flat", {"fly": 30}, 4),
    ],
)
@logs("cross_wall")
def test_one_can_go_over_a_low_wall(spell, sheet, spent):
    table = scene(spell, foes=[foe(at=(10, 5), **sheet)], map=HALL).cast(spell, cell=MIDWAY)
    table.until("Foe").do("cross_wall")
    assert (table["Foe"].at, table.field("Foe", "moved")) == ((8, 5), spent)


def test_nobody_climbs_a_wall_of_force_or_flies_out_of_a_dome():
    table = scene("wall-of-force-flat", foes=[foe(at=(10, 5), climb=30)], map=HALL)
    assert not table.cast("wall-of-force-flat", cell=MIDWAY).until("Foe").offers("cross_wall")
    table = scene("wall-of-force", foes=[foe(fly=60)]).cast("wall-of-force", cell=THERE)
    assert not table.until("Foe").walk((11, 5)).offers("cross_wall")


@pytest.mark.parametrize(("altitude", "sees"), [("10 ft", False), ("30 ft", True)])
def test_a_flyer_shoots_over_a_low_wall_from_high_enough(altitude, sees):
    table = scene("wall-of-stone", foes=[foe(fly=30, altitude=altitude, attacks=[BOW])], map=HALL)
    assert bool(table.cast("wall-of-stone", cell=MIDWAY).until("Foe").offers("attack")) == sees


def test_a_passage_that_ends_puts_out_whoever_is_in_it():
    brief = {"from": "passwall", "effects": {"tunnel": "20 ft", "rounds": 1}}
    table = scene(brief, map=ROCK).cast("passwall", cell=(6, 5)).walk((8, 5))
    assert table.next_round("Hero")["Hero"].at == (6, 5)


def test_a_wall_leaves_a_gap_for_one_that_has_nowhere_to_go():
    table = scene(
        "wall-of-stone", foes=[foe(at=(6, 5))], map="\n".join(["#" * 9] * 5 + ["#####..##"])
    )
    assert not table.cast("wall-of-stone", cell=(6, 5)).ground("solid_wall")
