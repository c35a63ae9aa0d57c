"""Altitude: reach, range, opportunity attacks, the ground below and the ceiling above."""

import pytest

from support.aloft import BOW, FAR, Air, duel, flyer, power
from support.d20_table import SWORD, hero, monster

PIKE = SWORD | {"name": "Pike", "reach": 10}


@pytest.mark.parametrize("ruleset", ["srd52", "srd35"])
@pytest.mark.parametrize(
    ("size", "weapon", "altitude", "reaches"),
    [
        ("medium", SWORD, 5, True),
        ("medium", SWORD, 10, False),
        ("medium", PIKE, 10, True),
        ("medium", PIKE, 15, False),
        ("large", SWORD, 10, True),
        ("large", SWORD, 15, False),
    ],
)
def test_reach_is_counted_from_the_top_of_its_space(ruleset, size, weapon, altitude, reaches):
    own = {"at": (4, 5) if size == "large" else (5, 5), "size": size, "attacks": [weapon]}
    assert bool(duel(own, flyer(altitude), ruleset=ruleset).offers("attack")) is reaches


@pytest.mark.parametrize(("altitude", "edges"), [(30, {}), (35, {"long_range": -1})])
def test_range_counts_the_altitude(altitude, edges):
    table = duel({"attacks": [BOW]}, flyer(altitude))
    table.strike(*[1] * (1 + len(edges)))
    assert dict(table.last("attack").advantage) == edges
    assert not duel({"attacks": [BOW]}, flyer(125)).offers("attack")


def test_change_altitude_offers_a_few_and_spends_movement():
    table = duel({"fly": 60}, {"at": FAR})
    assert table.altitudes() == ["5 ft up", "10 ft up"]  # in a sword's reach, and just out of it
    assert table.go("10 ft up").field("Hero", "moved") == 2
    assert table.last("altitude")[:5] == ("altitude", "change_altitude", "Hero", None, 2)
    assert table.altitudes() == ["on the ground", "5 ft up"]


def test_change_altitude_clears_a_throw_only_for_one_that_outranges_it():
    longbow = BOW | {"range": "150/600 ft"}
    assert "35 ft up" in duel({"fly": 60, "attacks": [longbow]}, {"attacks": [BOW]}).altitudes()
    assert "35 ft up" not in duel({"fly": 60}, {"attacks": [BOW]}).altitudes()


def test_change_altitude_is_not_offered_without_a_way_up():
    assert duel({"climb": 30}, {"fly": 30}).altitudes() == []
    assert duel({"fly": 30}, ruleset="chroniques").altitudes() == []


def test_only_its_fly_speed_takes_it_up_or_along_in_the_air():
    table = duel({"speed": 60, "fly": 15}, {"at": FAR}).go("10 ft up")
    assert max(table.cells()) == (6, 6)


def test_rising_out_of_reach_provokes():
    table = duel({"fly": 60}).go("10 ft up")
    assert (table.decision.actor, table.altitude()) == ("Foe", 5)
    table.do("opportunity_attack", dice=[15, 4]).settle()
    assert (table.taken("Hero"), table.altitude()) == (7, 10)


@pytest.mark.parametrize("way", ["disengage", "flyby"])
def test_rising_provokes_nobody_after_a_disengage_or_with_flyby(way):
    table = duel({"fly": 60, "traits": {"flyby": way == "flyby"}})
    if way == "disengage":
        table.do("disengage")
    assert table.go("10 ft up").declined() == set()


def test_it_flies_over_an_enemy_unharmed_and_may_stop_above_it():
    table = duel(flyer(10, at=(4, 5)))
    assert table.do("move", cell=(6, 5)).declined() == set()
    assert table.altitudes() == ["5 ft up"]
    assert table.do("move", cell=(9, 5)).declined() == set()


def test_a_readied_attack_meets_a_dive():
    table = duel({}, flyer(10, fixed_initiative=5)).do("ready", item="an attack")
    table.until("Foe").do("change_altitude", item="5 ft up")
    table.do("readied_attack", dice=[15, 4]).settle()
    assert table.taken() == 7


def test_it_keeps_its_level_over_a_hill_and_pays_nothing_for_it():
    hill = [{"from": [6, 0], "to": [7, 15], "height": 15}]
    table = duel(flyer(20), {"at": FAR}, terrain=hill).do("move", cell=(7, 5))
    assert (table.altitude(), table.field("Hero", "moved")) == (5, 2)
    assert table.do("move", cell=(9, 5)).altitude() == 20


def test_a_ceiling_limits_its_altitude_and_makes_it_duck():
    assert duel({"fly": 60}, {"at": FAR}, ceiling=10).altitudes() == ["5 ft up"]
    assert duel({"fly": 60, "size": "large"}, {"at": FAR}, ceiling=10).altitudes() == []
    porch = [{"from": [7, 0], "to": [9, 15], "ceiling": 10}]
    assert duel(flyer(30), {"at": FAR}, terrain=porch).do("move", cell=(8, 5)).altitude() == 5


@pytest.mark.parametrize(("altitude", "armour"), [(0, 12), (30, 10)])
@pytest.mark.parametrize("shelter", ["wall", "body"])
def test_a_shot_from_above_passes_over_cover(shelter, altitude, armour):
    foes = [monster(at=(9, 5))] + [monster("Body", (8, 5))] * (shelter == "body")
    terrain = [{"at": [8, 5], "cover": "low"}] * (shelter == "wall")
    table = Air([hero(attacks=[BOW], **flyer(altitude))], foes, terrain=terrain)
    table.strike(1, target="Foe")
    assert table.last("attack").against == armour


def test_one_overhead_gives_no_cover():
    table = Air([hero(attacks=[BOW])], [monster(at=(9, 5)), monster("Bird", (8, 5), **flyer(10))])
    table.strike(1, target="Foe")
    assert table.last("attack").against == 10


@pytest.mark.parametrize(
    ("area", "height", "altitude", "caught"),
    [
        ("sphere 10 ft", None, 20, True),  # it bursts halfway up
        ("sphere 10 ft", None, 25, False),
        ("cube 15 ft", None, 10, True),
        ("cube 15 ft", None, 15, False),
        ("cylinder 10 ft", 40, 35, True),
        ("cylinder 10 ft", 40, 40, False),
        ("sphere 10 ft", "ground", 5, False),
    ],
)
def test_an_area_catches_both_only_if_it_is_high_enough(area, height, altitude, caught):
    blast = power("Blast", {"damage": "5 fire"}, area=area, height=height)
    foes = [monster(at=(12, 5)), monster("Bird", (12, 6), **flyer(altitude))]
    table = Air([hero(powers=[blast])], foes).cast("Blast", cell=(12, 5))
    assert (table.taken(), table.taken("Bird")) == (5, 5 * caught)


def test_a_sphere_bursts_overhead_and_spares_the_ally_below():
    blast = power("Blast", {"damage": "5 fire"}, area="sphere 20 ft")
    party = [hero(powers=[blast]), hero("Friend", (12, 5), fixed_initiative=1)]
    table = Air(party, [monster(at=(12, 5), **flyer(10))]).cast("Blast", cell=(12, 5))
    assert (table.taken(), table.taken("Friend")) == (5, 0)


@pytest.mark.parametrize(("area", "beside"), [("cone 30 ft", 5), ("line 30 ft", 0)])
def test_a_breath_goes_straight_down(area, beside):
    breath = power("Breath", {"damage": "5 fire"}, area=area)
    foes = [monster(at=(5, 5)), monster("Near", (7, 5)), monster("Far", (9, 5))]
    table = Air([hero(powers=[breath], **flyer(20))], foes).cast("Breath", cell=(5, 5))
    assert [table.taken(name) for name in ("Foe", "Near", "Far")] == [5, beside, 0]
    assert not Air([hero(powers=[breath], **flyer(35))], foes).offers("power")


@pytest.mark.parametrize(("altitude", "taken"), [(15, 5), (20, 0)])
@pytest.mark.parametrize("who", ["own", "foe"])
def test_an_emanation_and_its_zone_reach_as_far_up_and_down(who, altitude, taken):
    aura = power("Aura", {"zone": {"damage": "5 fire"}, "follows": True}, area="emanation 15 ft")
    sheets = {"own": {"powers": [aura]}, "foe": {}}
    sheets[who] |= flyer(altitude)
    assert duel(**sheets).cast("Aura").until("Foe").taken() == taken


def test_a_zone_on_the_ground_strikes_a_flyer_once_it_lands():
    thorns = power("Thorns", {"zone": {"damage": "5 piercing"}}, area="cube 15 ft", height="ground")
    table = duel({"powers": [thorns]}, flyer(10, at=(12, 5))).cast("Thorns", cell=(12, 5))
    assert table.until("Foe").taken() == 0
    assert table.go("on the ground").taken() == 5


def test_one_above_water_is_not_in_it():
    table = duel(flyer(5, attacks=[SWORD]), terrain=[{"at": [5, 5], "water": True}])
    table.strike(1)
    assert table.last("attack").advantage == ()


def test_mid_jump_it_has_a_flyer_within_reach_of_one_blow():
    table = duel({"at": (3, 5), "stats": {"str": 14}}, flyer(10)).do("move", cell=(5, 5))
    assert not table.offers("attack")
    assert table.do("high_jump").field("Hero", "moved") == 3
    assert (table.strike(15, 4), table.altitude(), table.taken("Hero")) == (7, 0, 0)


@pytest.mark.parametrize(("strength", "altitude"), [(13, 10), (20, 15)])
def test_high_jump_is_three_feet_and_its_strength_modifier(strength, altitude):
    assert not duel({"stats": {"str": strength}}, flyer(altitude)).offers("high_jump")


def test_high_jump_from_a_standstill_pays_for_its_run_up():
    assert duel({"stats": {"str": 14}}, flyer(10)).do("high_jump").field("Hero", "moved") == 3


def test_sides_that_stay_out_of_reach_draw_after_ten_rounds():
    table = duel(flyer(30))
    while table.decision is not None:
        table.skip()
    assert (table.battle.end_reason, table.battle.round) == ("out_of_reach", 11)
