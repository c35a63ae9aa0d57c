"""The SRD 5.2 spells that lift, and that break a fall. A caster's DC is 10."""

import pytest

from support.aloft import BOW, FAR, Air, flyer, power
from support.d20_table import hero, monster

CASTING = {"ability": "int", "slots": [2, 2, 2, 2, 1, 1, 1]}
WALLED = "\n".join(["#" * 24] + ["." * 24] * 9)


def caster(spell, **sheet):
    return hero(spells=[spell], spellcasting=CASTING, **sheet)


def casting(spell, foe=None, own=None, **scenario):
    return Air([caster(spell, **own or {})], [monster(**foe or {"at": FAR})], **scenario)


def test_fly_gives_sixty_feet_and_a_fall_when_it_ends():
    table = casting("fly")
    assert table.altitudes() == []
    table.cast("Fly", target="Hero").go("10 ft up")
    assert max(table.cells())[0] == 5 + 10
    table.do("end_concentration", dice=[4]).settle()
    assert (table.altitude(), table.taken("Hero")) == (0, 4)


def test_fly_lets_its_target_hover():
    trip = power("Trip", {"inflict": "prone"})
    table = casting("fly", {"at": FAR, "powers": [trip]}).cast("Fly", target="Hero").go("10 ft up")
    assert table.until("Foe").cast("Trip").altitude() == 10


def test_spider_climb_takes_a_hero_up_a_wall_at_its_speed():
    table = casting("spider-climb", own={"at": (5, 1)}, map=WALLED)
    table.cast("Spider Climb", target="Hero").go("10 ft up")
    assert max(table.cells()) == (9, 1)


@pytest.mark.parametrize(("save", "altitude"), [(9, 20), (10, 0)])
def test_levitate_lifts_an_enemy_that_fails_its_save(save, altitude):
    assert casting("levitate", {"at": (6, 5)}).cast("Levitate", save).altitude("Foe") == altitude


def test_levitating_it_is_stranded_and_then_let_down_gently():
    table = casting("levitate", {"at": (6, 5)}).cast("Levitate", 1).until("Foe")
    assert not table.offers("move") + table.offers("attack") + table.offers("change_altitude")
    assert table.until("Hero").cast("Levitate (up)").altitude("Foe") == 40
    table.do("end_concentration").settle()
    assert (table.altitude("Foe"), table.taken()) == (0, 0)


def test_levitate_on_oneself_goes_only_up_and_down():
    table = casting("levitate-willing").cast("Levitate (willing)", target="Hero")
    assert (table.altitude(), table.cells()) == (20, set())
    assert table.go("10 ft up").altitude() == 10


@pytest.mark.parametrize(("casts", "taken"), [(True, 0), (False, 6)])
def test_slowed_fall_from_feather_fall_spares_an_ally(casts, taken):
    party = [caster("feather-fall"), hero("Bird", (8, 5), fixed_initiative=1, **flyer(30))]
    net = power("Net", {"inflict": "restrained"})
    table = Air(party, [monster(at=FAR, fixed_initiative=30, powers=[net])])
    table.do("power", target="Bird")
    assert (table.decision.actor, table.decision.trigger) == ("Hero", "falling")
    table.cast("Feather Fall") if casts else table.settle(dice=[1, 2, 3])
    assert (table.altitude("Bird"), table.taken("Bird")) == (0, taken)
    assert ("prone" in table["Bird"].effects) is not casts


def test_reversed_gravity_holds_them_a_hundred_feet_up_until_it_ends():
    table = casting("reverse-gravity").cast("Reverse Gravity", 9, cell=FAR)
    assert (table.altitude("Foe"), table.taken()) == (100, 0)
    table.do("end_concentration", dice=[2] * 10).settle()
    assert (table.altitude("Foe"), table.taken()) == (0, 20)


def test_reverse_gravity_dashes_them_against_a_ceiling_unless_they_hold_on():
    table = casting("reverse-gravity", ceiling=25).cast("Reverse Gravity", 9, 3, 4, cell=FAR)
    assert (table.altitude("Foe"), table.taken()) == (20, 7)
    assert casting("reverse-gravity").cast("Reverse Gravity", 10, cell=FAR).altitude("Foe") == 0


def test_gaseous_form_drifts_resists_and_cannot_fight():
    table = casting("gaseous-form", {"at": (6, 5)}, {"attacks": [BOW]})
    table.cast("Gaseous Form", target="Hero")
    assert max(table.cells()) == (7, 7)
    assert (6, 5) in table.cells()
    assert table.until("Foe").strike(15, 5, 20, 20) == 4  # then its save to concentrate
    assert not table.until("Hero").offers("attack")
    assert [option.item for option in table.offers("power")] == ["Gaseous Form (end)"]
    assert table.cast("Gaseous Form (end)")["Hero"].effects == ()


def test_magical_jump_covers_thirty_feet_for_ten_once_in_a_turn():
    marsh = [{"from": [6, 0], "to": [10, 15], "difficult": True}]
    table = casting("jump", terrain=marsh).cast("Jump", target="Hero").do("magical_jump")
    table.do("granted_move", cell=(11, 5))
    assert (table["Hero"].at, table.field("Hero", "moved")) == ((11, 5), 2)
    assert not table.offers("magical_jump")


def test_springy_from_jump_it_reaches_a_flyer_thirty_feet_up():
    table = casting("jump", flyer(35))
    assert not table.offers("high_jump")
    assert table.cast("Jump", target="Hero").do("high_jump").strike(15, 4) == 7
    assert (table.altitude(), table.taken("Hero")) == (0, 0)
