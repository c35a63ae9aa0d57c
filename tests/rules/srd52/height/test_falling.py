"""Falling from the air or a wall; climbing; burrowing; and those who are carried."""

import pytest

from support.aloft import BOW, FAR, Air, duel, flyer, power
from support.d20_table import hero, monster

HALL = "\n".join(["#" * 24] + ["." * 24] * 9)


def brought_down(effects, *dice, foe=None, **scenario):
    spell = power("Spell", effects, target="enemy")
    return duel({"powers": [spell]}, flyer(30) | (foe or {}), **scenario).cast("Spell", *dice)


@pytest.mark.parametrize(
    "effects",
    [
        {"inflict": "prone"},
        {"inflict": "restrained"},
        {"inflict": "incapacitated"},
        {"inflict": "paralyzed"},
        {"modifiers": {"speed": "-60 ft"}},
    ],
)
def test_falling_is_a_d6_for_ten_feet_unless_it_hovers(effects):
    table = brought_down(effects, 1, 2, 6)
    assert (table.altitude("Foe"), table.taken(), "prone" in table["Foe"].effects) == (0, 9, True)
    assert brought_down(effects, foe={"traits": ["hover"]}).altitude("Foe") == 30


def test_falling_in_srd35_leaves_it_standing():
    table = brought_down({"inflict": "paralyzed"}, 1, 2, 6, ruleset="srd35")
    assert (table.altitude("Foe"), table.taken()) == (0, 9)


def test_falling_five_feet_does_no_harm():
    table = brought_down({"inflict": "restrained"}, foe={"altitude": 5})
    assert (table.altitude("Foe"), table.taken(), "prone" in table["Foe"].effects) == (0, 0, False)


def test_falling_into_water_is_halved_by_a_dive():
    lake = [{"at": [6, 5], "water": True}]
    assert brought_down({"inflict": "prone"}, 1, 2, 6, 15, terrain=lake).taken() == 4


def test_falling_onto_someone_ends_beside_them():
    table = brought_down({"inflict": "prone"}, 1, 1, 1, foe={"at": (5, 5)})
    assert table["Foe"].at != (5, 5) == table["Hero"].at


def test_falling_at_0_hit_points_fails_a_death_save():
    bolt = power("Bolt", {"damage": "50 fire"})
    party = [hero(**flyer(20)), hero("Friend", (0, 0), fixed_initiative=1)]
    table = Air(party, [monster(fixed_initiative=30, powers=[bolt])])
    table.cast("Bolt", 1, 1, target="Hero")
    assert (table.altitude(), table.field("Hero", "death_save_failures")) == (0, 1)


def test_falling_follows_the_end_of_a_granted_speed():
    wings = {"modifiers": {"fly": 60, "hover": True}, "rounds": 1}
    table = duel({"opening": [wings], "altitude": 20}, {"at": FAR}, dice=[3, 4])
    assert (table.altitude(), table.taken("Hero")) == (0, 7)


def test_a_flyer_knocked_down_as_it_rises_stays_down():
    trip = {"name": "Trip", "to_hit": 5, "damage": "1 slashing", "on_hit": {"inflict": "prone"}}
    table = duel({"fly": 60}, {"attacks": [trip]}).go("10 ft up")
    assert table.do("opportunity_attack", dice=[15]).settle().altitude() == 0


def test_a_flyer_pushed_off_a_cliff_keeps_its_level():
    ledge = [{"from": [0, 0], "to": [6, 15], "height": 20}]
    table = brought_down({"push": 10}, foe={"altitude": 0}, terrain=ledge)
    assert (table["Foe"].at, table.altitude("Foe"), table.taken()) == ((8, 5), 20, 0)


def test_a_grappler_carries_its_catch_up_and_drops_it():
    claws = power("Claws", {"inflict": "grappled"}, range=5)
    foes = [monster(), monster("Archer", FAR, attacks=[BOW])]
    longbow = BOW | {"range": "150/600 ft"}
    table = Air([hero(fly=80, powers=[claws], attacks=[longbow])], foes).cast("Claws")
    table.go("35 ft up")
    assert (table.altitude("Foe"), table.field("Hero", "moved")) == (30, 14)
    table.do("release", dice=[1, 2, 3]).settle()
    assert (table.altitude("Foe"), table.taken()) == (0, 6)


def rider(**steed):
    mount = hero("Griffon", (5, 5), size="large", traits=["mount"], fly=80, **steed)
    return [hero(at=(4, 5), rides="Griffon"), mount]


def test_a_rider_steers_its_mount_up_and_goes_with_it():
    table = Air(rider(), [monster(at=FAR)]).go("10 ft up")
    assert (table.altitude(), table.altitude("Griffon")) == (10, 10)
    assert (table.do("move", cell=(10, 5)).altitude(), table.field("Griffon", "moved")) == (10, 7)


def test_a_rider_falls_with_its_mount():
    net = power("Net", {"inflict": "restrained"})
    table = Air(rider(altitude=20), [monster(at=FAR, fixed_initiative=30, powers=[net])])
    table.dice += [20, 1, 2, 20, 3, 4, 20]  # it keeps its seat at each jolt
    table.do("power", target="Griffon")
    assert (table.altitude(), table.taken("Griffon"), table.taken("Hero")) == (0, 3, 7)


def climber(**sheet):
    return {"at": (5, 1), "climb": 30, "player": False} | sheet


def test_climbing_a_wall_takes_it_out_of_reach_and_along_that_wall():
    table = duel(climber(), {"at": FAR}, map=HALL).go("10 ft up")
    assert table.cells() == {(x, 1) for x in (1, 2, 3, 4, 6, 7, 8, 9)}
    assert duel(climber(at=(5, 2)), {"at": FAR}, map=HALL).altitudes() == []


def test_climbing_a_wall_leaves_a_hero_no_hand_without_spider_climb():
    assert duel(climber(player=True), {"at": FAR}, map=HALL).altitudes() == []
    assert duel(climber(player=True, traits=["spider_climb"]), {"at": FAR}, map=HALL).altitudes()


def test_climbing_ends_in_a_fall_when_it_is_pulled_off_the_wall():
    table = brought_down({"pull": 5}, 2, 3, foe=climber(altitude=20, fly=0), map=HALL)
    assert (table.altitude("Foe"), table.taken()) == (0, 5)


def test_spider_climb_crosses_a_ceiling():
    spider = climber(traits=["spider_climb"])
    table = duel(spider, {"at": FAR}, map=HALL, ceiling=20).go("15 ft up")
    assert table.do("move", cell=(5, 4)).altitude() == 15
    assert (5, 4) not in duel(climber(altitude=15), {"at": FAR}, map=HALL, ceiling=20).cells()


@pytest.mark.parametrize("ruleset", ["srd52", "srd35"])
def test_burrowing_gives_total_cover(ruleset):
    blast = power("Blast", {"damage": "5 fire"}, area="sphere 20 ft", target="enemy")
    own, worm = {"attacks": [BOW], "powers": [blast]}, {"burrow": 20, "altitude": "underground"}
    table = duel(own, worm | {"powers": [blast]}, ruleset=ruleset)
    assert not table.offers("attack") + table.offers("power")
    assert not table.until("Foe").offers("attack") + table.offers("power")


def test_burrowing_provokes_as_it_goes_under_and_then_passes_beneath_anyone():
    table = duel({"burrow": 20}).go("underground")
    assert table.declined() == {("Foe", "opportunity_attack")}
    assert max(table.cells()) == (8, 8)
    assert table.do("move", cell=(6, 5)).declined() == set()
    table.go("on the ground")
    assert (table.altitude(), table["Hero"].at != (6, 5)) == (0, True)


@pytest.mark.parametrize("ground", ["rock", "water"])
def test_burrowing_stops_at_rock_and_water(ground):
    terrain = [{"from": [7, 0], "to": [7, 15], ground: True}]
    worm = {"burrow": 30, "altitude": "underground"}
    assert max(duel(worm, {"at": FAR}, terrain=terrain).cells())[0] == 6
    assert duel({"burrow": 30, "at": (7, 5)}, {"at": FAR}, terrain=terrain).altitudes() == []


def test_a_swap_of_places_swaps_altitudes_too():
    table = brought_down("swap", 1, 2, 3)
    assert (table["Hero"].at, table.taken("Hero"), table.altitude("Foe")) == ((6, 5), 6, 0)


def test_falling_follows_a_change_into_a_shape_that_has_no_wings():
    table = brought_down({"become": "wolf"}, 1, 2, 6)
    assert (table.altitude("Foe"), table.taken()) == (0, 9)
