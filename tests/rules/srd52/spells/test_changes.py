"""Spells that change a body, a weapon, a place or the order of turns."""

import pytest

from support.spellcasting import FAILS, HIT, MISS, Scene, zap


def form(table, name="Hero"):
    return next(each for each in table.battle.creatures if each.name == name)


@pytest.mark.parametrize(
    ("level", "forms"), [(8, "Giant Ape, Tyrannosaurus Rex"), (3, "Giant Scorpion, Polar Bear")]
)
def test_polymorph_offers_beasts_up_to_the_targets_level(level, forms):
    table = Scene("polymorph", ally={"level": level}).cast("polymorph", target="Ally")
    assert ", ".join(each.item for each in table.decision.options) == forms


def test_polymorph_gives_the_beasts_hit_points_and_no_spells():
    table = Scene("polymorph", "fire-bolt", own={"level": 7, "type": "humanoid"})
    table.cast("polymorph", pick="Giant Ape").next_round("Hero")
    assert (table.field("Hero", "temporary_hp"), table["Hero"].size) == (168, 3)
    assert not table.offers("power", item="Fire Bolt")
    assert (form(table).trait("humanoid"), form(table).scores[3]) == (1, 5)
    table.do("end_concentration")
    assert (table.field("Hero", "temporary_hp"), table["Hero"].size) == (0, 1)


def test_polymorph_leaves_an_enemy_a_frog_until_it_is_hurt():
    table = Scene("polymorph-enemy").cast("polymorph-enemy", FAILS).next_round("Hero")
    assert form(table, "Foe").form_name == "Frog"
    table.strike(HIT, 1)
    assert (form(table, "Foe").form_name, table.harm()) == ("", 3)


def test_true_polymorph_outlasts_its_hit_points_or_makes_a_statue():
    table = Scene("true-polymorph-enemy").cast("true-polymorph-enemy", FAILS, pick="Frog")
    table.next_round("Hero").strike(HIT, 1)
    assert form(table, "Foe").form_name == "Frog"
    table = Scene("true-polymorph-enemy").cast("true-polymorph-enemy", FAILS, pick="Statue")
    assert table.skip().decision.actor == "Hero"


def test_true_polymorph_makes_a_monster_of_an_ally_or_an_object():
    table = Scene("true-polymorph", ally={"level": 17})
    table.cast("true-polymorph", target="Ally", pick="Marilith")
    assert table.field("Ally", "temporary_hp") == 220
    table = Scene("true-polymorph-object").cast("true-polymorph-object", cell=(1, 1))
    assert table["Fire Giant 1"].status == "standing"


def test_shapechange_keeps_spells_and_changes_again_without_new_hit_points():
    table = Scene("shapechange", "fire-bolt", own={"level": 17}).cast(
        "shapechange", pick="Marilith"
    )
    assert table.next_round("Hero").offers("power", item="Fire Bolt")
    table.use("Shapechange (again)", pick="Purple Worm")
    assert (table["Hero"].size, table.field("Hero", "temporary_hp")) == (4, 220)
    assert form(table).scores[3] == 16
    assert table.do("end_concentration")["Hero"].size == 1


def test_animal_shapes_lasts_until_its_target_ends_it():
    table = Scene("animal-shapes", ally={}).cast("animal-shapes", target="Ally", pick="Polar Bear")
    assert table.done().field("Ally", "temporary_hp") == 42
    table.next_round("Hero").use("Animal Shapes (again)", pick="Giant Eagle")
    assert form(table, "Ally").form_name == "Giant Eagle"
    table.until("Ally").use("Animal Shapes (end)", payer="bonus_action")
    assert (table["Ally"].size, table.field("Ally", "temporary_hp")) == (1, 0)


def test_enlarge_adds_a_size_and_1d4():
    table = Scene("enlarge-reduce").cast("enlarge-reduce").next_round("Hero")
    assert (table["Hero"].size, table.strike(HIT, 1, 4)) == (2, 8)


def test_reduce_takes_a_size_and_1d4_but_leaves_1():
    foe = {"size": "large", "attacks": [{"name": "Rap", "to_hit": 5, "damage": "1d4 piercing"}]}
    table = Scene("enlarge-reduce-reduce", foe=foe, ally={}).cast("enlarge-reduce-reduce", FAILS)
    assert (table["Foe"].size, table.until("Foe").strike(HIT, 2, 4, target="Ally")) == (1, 1)


def test_natural_weapons_as_alter_self_gives_claws():
    table = Scene("alter-self").cast("alter-self", pick="Claws").next_round("Hero")
    assert table.strike(5, 6, item="Unarmed Strike") == 9
    assert table.last("damage").rule == "slashing"


def test_aquatic_as_alter_self_trades_the_claws_for_gills():
    table = Scene("alter-self").cast("alter-self", pick="Claws")
    table.next_round("Hero").use("Alter Self (change)", pick="Gills")
    assert table.bears("Hero", "aquatic")
    assert not table.bears("Hero", "natural_weapons")


@pytest.mark.parametrize(("up", "bonus"), [(0, 1), (1, 2), (3, 2), (4, 3)])
def test_magic_weapon_grows_with_its_slot(up, bonus):
    table = Scene("magic-weapon").cast("magic-weapon", up=up)
    assert table.strike(5 - bonus, 1) == 4 + bonus


def test_flame_blade_and_produce_flame_attack_with_an_action():
    table = Scene("flame-blade").cast("flame-blade", up=1)
    assert table.use("Flame Blade (strike)", HIT, 1, 1, 1, 1).harm() == 7
    table = Scene("produce-flame", own={"level": 5}, foe={"at": (17, 5)}).cast("produce-flame")
    assert table.use("Produce Flame (hurl)", HIT, 8, 8).harm() == 16


def test_fleet_as_expeditious_retreat_dashes_now_and_then_for_a_bonus_action():
    table = Scene("expeditious-retreat").cast("expeditious-retreat")
    assert table.pace() == 12
    assert table.next_round("Hero").payers("dash") == {"action", "bonus_action"}


def test_mislead_and_invisibility_end_on_any_damage_dealt():
    for spell in ("mislead", "invisibility"):
        table = Scene(spell, own={"powers": [zap({"damage": 1})]}).cast(spell)
        assert table.bears("Hero", "invisible")
        assert not table.use("Zap").bears("Hero", "invisible")


def test_dimension_door_takes_a_passenger_behind_a_wall():
    rows = "\n".join(["." * 10 + "#" + "." * 5] * 10)
    table = Scene("dimension-door", ally={}, map=rows).cast("dimension-door")
    table.do("arrival", cell=(13, 5)).do("passenger")
    assert table["Hero"].at == (13, 5)
    assert table["Ally"].at[0] >= 12


def test_time_stopped_as_time_stop_gives_1d4_plus_1_turns():
    table = Scene("time-stop").cast("time-stop", 2)
    assert [table.skip().decision.actor for _ in range(4)] == ["Hero"] * 3 + ["Foe"]
    assert table["Foe"].effects == ()


def test_frozen_in_time_as_time_stop_ends_with_a_blow_and_nobody_reacts_meanwhile():
    table = Scene("time-stop").cast("time-stop", 4).do("move", cell=(3, 5))
    assert table.decision.actor == "Hero"
    table.skip().do("move", cell=(5, 5)).strike(MISS)
    assert table.skip().decision.actor == "Foe"
