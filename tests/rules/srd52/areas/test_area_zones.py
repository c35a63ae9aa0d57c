"""Spells that leave a zone, or a thing that their caster moves."""

import pytest

from support.area_spells import FAILS, HIT, SAVES, THERE, caster, foe, friend, logs, scene
from support.d20_table import monster

LAKE = "\n".join(["." * 8 + "w" * 16] * 16)


@pytest.mark.parametrize(
    ("spell", "name", "dice", "reach"),
    [
        ("spiritual-weapon", "Spiritual Weapon", [8], 4),
        ("arcane-sword", "Arcane Sword", [12] * 4, 6),
        ("conjure-fey", "Conjure Fey", [12] * 3, 6),
    ],
)
def test_a_thing_strikes_as_it_appears_and_then_within_its_move(spell, name, dice, reach):
    foes = [foe(), foe("Near", (12 + reach, 5)), foe("Far", (13 + reach, 5))]
    table = scene(spell, foes=foes).cast(spell, HIT, *dice, target="Foe").settle()
    assert (table.harm(), table.ground("thing")) == (sum(dice) + 3, {(11, 5)})
    assert not table.can(f"{name} (strike)")
    table.next_round("Hero")
    assert {each.target for each in table.stage("power", item=f"{name} (strike)")} == {
        "Foe",
        "Near",
    }
    table.use(f"{name} (strike)", HIT, *dice, target="Near", payer="bonus_action")
    assert (table.harm("Near"), table.ground("thing")) == (sum(dice) + 3, {(11 + reach, 5)})
    assert ("frightened" in table["Near"].effects) == (spell == "conjure-fey")


def test_spiritual_weapon_gains_a_die_for_each_level_and_can_just_move():
    table = scene("spiritual-weapon").cast("spiritual-weapon", HIT, 1, 1, 1, up=2).settle()
    assert table.next_round("Hero").use("Spiritual Weapon (strike)", HIT, 2, 2, 2).harm() == 6 + 9
    table.next_round("Hero").use("Spiritual Weapon (move)", cell=(11, 9))
    assert table.ground("thing") == {(11, 9)}


def test_arcane_hand_strikes_and_pushes():
    table = scene("arcane-hand").cast("arcane-hand", up=1).pick("Clenched Fist", HIT, *[1] * 7)
    assert table.harm() == 7
    table.next_round("Hero").do("power", item="Arcane Hand (strike)").pick("Forceful Hand", FAILS)
    assert table["Foe"].at[0] == 16


@logs("shielding_wall", "thing")
def test_arcane_hand_grasps_and_crushes_until_it_moves_away():
    table = scene("arcane-hand").cast("arcane-hand").pick("Grasping Hand", FAILS).walk((2, 5))
    assert table.next_round("Hero").use("Arcane Hand (crush)", *[6] * 4).harm() == 27
    table.next_round("Hero").use("Arcane Hand (interpose)", cell=(6, 5))
    assert table["Foe"].effects == ()
    assert (6, 5) in table.ground("shielding_wall")


def test_arcane_hand_has_its_casters_hit_points():
    club = {"name": "Club", "to_hit": 5, "damage": "50 bludgeoning"}
    table = scene("arcane-hand", foes=[foe(attacks=[club])]).cast("arcane-hand")
    table.pick("Forceful Hand", SAVES).until("Foe").do("breach", dice=[14])
    assert table.ground("thing")
    table.next_round("Foe").do("breach", dice=[15])
    assert not table.ground("thing")
    assert table["Hero"].effects == ()


def test_moonbeam_moves_onto_a_creature_and_burns_it_again_as_its_turn_ends():
    table = scene("moonbeam").cast("moonbeam", cell=(20, 12))
    table.next_round("Hero").use("Moonbeam (move)", FAILS, 3, 4, cell=THERE)
    assert table.harm() == 7
    assert table.until("Foe").end(SAVES, 10, 10).harm() == 17


@logs("unshifting")
def test_moonbeam_leaves_a_shape_shifter_unshifting():
    shift = {"name": "Shift", "use": "free", "effects": {"become": "wolf"}}
    table = scene("moonbeam", foes=[foe(powers=[shift], fixed_initiative=25)]).use("Shift")
    table.until("Hero").cast("moonbeam", 1, 1, 1, cell=THERE).settle()
    assert table["Foe"].effects == ("unshifting",)


def test_flaming_sphere_rams_and_scorches_those_who_stay_beside_it():
    table = scene("flaming-sphere").cast("flaming-sphere", cell=(8, 5))
    assert table.use("Flaming Sphere (ram)", FAILS, 3, 3).harm() == 6
    assert table.until("Foe").end(SAVES, 4, 4).harm() == 10


def test_a_thing_needs_a_free_space():
    table = scene("flaming-sphere", own={"slots": (0, 1)})
    cells = {each.cell for each in table.stage("power", item="Flaming Sphere")}
    assert (11, 5) in cells
    assert THERE not in cells


def test_cloudkill_drifts_away_from_its_caster():
    table = scene("cloudkill", foes=[foe(at=(18, 5))]).cast("cloudkill", cell=THERE)
    table.next_round("Hero", dice=[FAILS, *[1] * 5])
    assert table.harm() == 5
    assert {x for x, _ in table.ground("obscuring_zone")} == set(range(10, 19))


def test_incendiary_cloud_is_steered_towards_an_enemy():
    table = scene("incendiary-cloud", foes=[foe(at=(14, 11))]).cast("incendiary-cloud", cell=THERE)
    assert table.next_round("Hero", dice=[FAILS, *[1] * 10]).harm() == 10


def test_conjure_animals_mauls_once_a_turn_and_spares_allies():
    table = scene("conjure-animals", friends=[friend((10, 3))]).cast("conjure-animals", cell=(7, 9))
    table.use("Conjure Animals (move)", FAILS, 5, 5, 5, cell=(10, 6))
    assert (table.harm(), table.harm("Friend"), table.can("Conjure Animals (move)")) == (
        15,
        0,
        False,
    )
    assert table.until("Foe").end(SAVES).harm() == 15


def test_conjure_animals_strengthens_its_caster_beside_the_pack():
    shove = {"name": "Gust", "range": 60, "save": "str", "dc": 10, "effects": {"inflict": "prone"}}
    table = scene("conjure-animals", foes=[foe(powers=[shove])]).cast(
        "conjure-animals", cell=(6, 5)
    )
    assert "prone" not in table.until("Foe").use("Gust", 1, 10)["Hero"].effects


def test_conjure_celestial_sears_enemies_and_heals_allies():
    table = scene("conjure-celestial", friends=[friend((11, 5), current_hp=1)])
    table.cast("conjure-celestial", FAILS, *[1] * 6, *[2] * 4, cell=THERE).settle()
    assert (table.harm(), table["Friend"].hp) == (6, 12)


def test_conjure_elemental_holds_one_creature_and_hurts_it_until_it_saves():
    table = scene("conjure-elemental", foes=[foe(), foe("Other", (12, 6), fixed_initiative=5)])
    table.cast("conjure-elemental", manner="fire", cell=(10, 5)).until(
        "Other", dice=[FAILS, *[1] * 8]
    )
    assert (table.harm(), table["Foe"].effects, table.harm("Other")) == (8, ("restrained",), 0)
    assert table.next_round("Foe", dice=[FAILS, FAILS, *[1] * 4]).harm() == 12


def test_conjure_minor_elementals_adds_to_hits_and_hinders_only_enemies():
    table = scene("conjure-minor-elementals", foes=[foe(at=(6, 5))])
    table.cast("conjure-minor-elementals", up=1).next_round("Hero")
    assert (11, 11) in table.reach()
    table.do("attack", dice=[HIT]).pick("Cold", 1, 8, 8, 8)
    assert table.harm() == 4 + 24
    assert (12, 5) not in table.until("Foe").reach()


def test_conjure_woodland_beings_strikes_those_that_it_reaches():
    table = scene("conjure-woodland-beings").cast("conjure-woodland-beings")
    assert table.can("Woodland Beings (Disengage)")
    assert table.walk((10, 5), FAILS, *[2] * 5).harm() == 10


def test_faithful_hound_bites_one_enemy_as_its_casters_turn_starts():
    table = scene("faithful-hound", foes=[foe(), foe("Other", (12, 6))])
    table.cast("faithful-hound", cell=(11, 5)).next_round("Hero", dice=[FAILS, *[2] * 4])
    assert table.harm() + table.harm("Other") == 8
    assert table.can("Faithful Hound (move)")


def test_guardian_of_faith_fills_its_space_and_is_spent_after_60_damage():
    table = scene("guardian-of-faith").cast("guardian-of-faith", cell=(10, 5))
    assert (11, 5) not in table.until("Foe", dice=[FAILS]).reach()
    table.next_round("Foe", dice=[FAILS]).next_round("Foe", dice=[SAVES])
    assert table.harm() == 50
    assert table.ground("thing")
    assert table.next_round("Foe", dice=[SAVES]).harm() == 60
    assert not table.ground("thing")


def test_spike_growth_hurts_for_each_step():
    table = scene("spike-growth").cast("spike-growth", cell=THERE).until("Foe")
    assert table.walk((9, 5), *[1, 2] * 3).harm() == 9
    assert not table.offers("move")


def test_plant_growth_costs_four_for_one():
    for spell in ("plant-growth", "plant-growth-whole"):
        table = scene(spell, foes=[foe(speed=40)]).cast(spell, cell=THERE).until("Foe")
        assert max(x for x, _ in table.reach()) == 14


@logs("cleared_ground")
def test_speak_with_plants_makes_or_clears_difficult_ground():
    assert (9, 5) not in scene("speak-with-plants").cast("speak-with-plants").reach()
    table = scene(
        "speak-with-plants-clear", terrain=[{"from": [0, 0], "to": [23, 15], "difficult": True}]
    )
    assert (11, 5) not in table.reach()
    assert (11, 5) in table.cast("speak-with-plants-clear").reach()


def test_stinking_cloud_takes_the_turns_actions():
    table = scene("stinking-cloud").cast("stinking-cloud", cell=THERE).until("Foe", dice=[FAILS])
    assert "poisoned" in table["Foe"].effects
    assert not table.offers("dodge")
    assert table.next_round("Foe", dice=[SAVES]).offers("dodge")


@logs("break_concentration")
def test_sleet_storm_fells_and_breaks_concentration():
    mage = caster("bless", maker=monster, at=THERE, fixed_initiative=25)
    table = scene("sleet-storm", foes=[mage]).cast("bless").until("Hero")
    table.cast("sleet-storm", cell=THERE).next_round("Foe", dice=[1, 1])
    assert table["Foe"].effects == ("prone",)


def test_gust_of_wind_pushes_slows_and_turns():
    table = scene("gust-of-wind").cast("gust-of-wind", FAILS, cell=THERE).settle()
    assert table["Foe"].at == (15, 5)
    assert (9, 5) not in table.until("Foe").reach()
    table.end(SAVES).use("Gust of Wind (turn)", cell=(5, 10))
    assert (5, 12) in table.ground("zone")
    assert (15, 5) not in table.ground("zone")


@logs("dispersed")
def test_a_cloud_is_dispersed_by_wind():
    table = scene(
        "gust-of-wind", foes=[caster("fog-cloud", maker=monster, at=(20, 15), fixed_initiative=25)]
    )
    table.cast("fog-cloud", cell=THERE).until("Hero").cast("gust-of-wind", cell=THERE)
    assert not table.ground("obscuring_zone")
    assert table["Foe"].effects == ()


def test_fog_cloud_widens_with_the_slot_and_gives_way_to_destroy_water():
    table = scene("fog-cloud", "create-or-destroy-water").cast("fog-cloud", up=1, cell=(14, 8))
    assert len(table.ground("obscuring_zone")) == 17 * 16
    table.next_round("Hero").cast("create-or-destroy-water", cell=(10, 8))
    assert len(table.ground("obscuring_zone")) == 17 * 16 - 36


def test_create_water_puts_out_a_burning_ally():
    table = scene("create-or-destroy-water-rain", friends=[friend(conditions=["burning"])])
    assert table.cast("create-or-destroy-water-rain", cell=(4, 5))["Friend"].effects == ()


def test_web_burns_away_where_fire_touches_it():
    table = scene("web", "fire-bolt").cast("web", cell=THERE).until("Foe", dice=[FAILS])
    assert table["Foe"].effects == ("restrained",)
    table.next_round("Hero").cast("fire-bolt", HIT, HIT, 5).settle()
    assert table["Foe"].effects == ()
    assert len(table.ground("difficult_zone")) == 15
    assert table.until("Foe", dice=[2, 2]).harm() == 9


@pytest.mark.parametrize(
    ("spell", "kind"), [("spirit-guardians", "radiant"), ("spirit-guardians-necrotic", "necrotic")]
)
def test_spirit_guardians_halves_speed_only_inside(spell, kind):
    table = scene(spell, foes=[foe(at=(8, 5), vulnerabilities=kind)]).cast(spell).until("Foe")
    assert max(x for x, _ in table.reach()) == 11
    assert max(x for x, _ in table.walk((9, 5)).reach()) == 14
    assert table.walk((8, 5), FAILS, 1, 1, 1).harm() == 6


def test_control_water_whirls_swimmers_or_parts():
    table = scene("control-water", foes=[foe(at=(20, 5))], map=LAKE)
    table.cast("control-water", cell=(14, 5)).until("Foe", dice=[FAILS, 4, 4])
    assert (table["Foe"].at, table.harm()) == ((18, 5), 8)
    table = scene("control-water-part", map=LAKE).cast("control-water-part", cell=THERE)
    assert THERE in table.ground("dry_ground")


def test_glyph_of_warding_goes_off_once_under_an_enemy():
    table = scene("glyph-of-warding", foes=[foe(at=(9, 5), speed=60)]).cast(
        "glyph-of-warding", manner="acid", cell=(6, 5)
    )
    table.walk((0, 5)).until("Foe").walk((7, 5), FAILS, *[2] * 5)
    assert table.harm() == 10
    assert table.next_round("Foe").walk((9, 5)).walk((7, 5)).harm() == 10


@pytest.mark.parametrize(
    ("spell", "dice", "left"),
    [
        ("symbol", [1] * 10, ()),
        ("symbol-discord", [], ("bane",)),
        ("symbol-fear", [], ("frightened", "fleeing")),
        ("symbol-pain", [], ("incapacitated",)),
        ("symbol-sleep", [], ("unconscious", "prone")),
        ("symbol-stunning", [], ("stunned",)),
    ],
)
def test_symbol_falls_on_all_within_60_feet(spell, dice, left):
    table = scene(spell, foes=[foe(at=(9, 5))]).cast(spell, cell=(6, 5)).until("Foe")
    ends = [] if left in ((), ("bane",), ("frightened", "fleeing")) else [20]
    saved = [20, *dice] if dice else [20]
    table.do("move", cell=(7, 5), dice=[*saved, 1, *ends, 20, 20])
    assert (set(table["Foe"].effects), table.harm()) == (set(left), len(dice))


def test_a_spell_glyph_needs_no_concentration():
    spell = "glyph-of-warding-hold-person"
    table = scene(spell, foes=[foe(at=(9, 5), type="humanoid")]).cast(spell, cell=(6, 5))
    table.until("Foe").walk((7, 5), FAILS, FAILS)
    assert (table["Foe"].effects, table["Hero"].effects) == (("paralyzed",), ())


@logs("pull_away", "pulling_away")
def test_a_whirlpool_lets_go_only_of_one_that_pulls_away():
    table = scene("control-water", foes=[foe(at=(19, 5), speed=60)], map=LAKE)
    table.cast("control-water", cell=(14, 5)).until("Foe")
    assert (21, 5) not in table.do("pull_away", dice=[FAILS]).reach()
    table.end(SAVES, 1, 1).until("Foe")
    assert (21, 5) in table.do("pull_away", dice=[SAVES]).reach()


@logs("flood")
def test_control_water_floods_low_ground_and_can_change_its_effect():
    shore = "\n".join(["..4....." + "w" * 16] * 16)
    table = scene("control-water-flood", map=shore).cast("control-water-flood", cell=(9, 7))
    assert min(x for x, _ in table.ground("flood")) == 3
    table.next_round("Hero").use("Control Water (to a trench)", cell=THERE)
    assert not table.ground("flood")
    assert THERE in table.ground("dry_ground")
    assert not table.do("end_concentration").ground("dry_ground")
