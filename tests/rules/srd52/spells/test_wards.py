"""Spells that protect, strengthen or restore."""

import pytest

from support.d20_table import D20Table, monster
from support.spellcasting import FAILS, HIT, MISS, Scene, zap


def struck(table, *dice, target="Hero"):
    """The damage of Foe's sword, at +5."""
    return table.until("Foe").strike(*dice, target=target)


def test_raised_maximum_as_aid_raises_three_maxima_for_good_and_wakes_the_fallen():
    table = Scene("aid", ally={"current_hp": 0}).cast("aid", up=1, target="Hero")
    table.do("power", target="Ally")
    assert (table["Hero"].hp, table["Hero"].max_hp) == (60, 60)
    assert (table["Ally"].hp, table["Ally"].status) == (10, "standing")


def test_aid_can_be_healed_up_to_and_goes_when_dispelled():
    foe = {"powers": [zap({"dispel": 3})]}
    table = Scene("aid", "cure-wounds", own={"precast": "aid"}, foe=foe)
    assert struck(table, HIT, 5) == 8
    assert table.next_round("Hero").cast("cure-wounds", 8, 8)["Hero"].hp == 55
    assert table.until("Foe").use("Zap")["Hero"][3:5] == (50, 50)


@pytest.mark.parametrize(("spell", "least"), [("mage-armor", 15), ("barkskin", 17)])
def test_mage_armour_as_mage_armor_and_barkskin_set_the_armour_class(spell, least):
    own = {"stats": {"int": 16, "dex": 14}, "ac": 12}
    table = Scene(spell, own=own).cast(spell)
    assert struck(table, least - 6) == 0
    assert table.last("attack").against == least


def test_mage_armor_is_not_for_the_armoured_and_a_wizard_has_cast_it():
    assert not Scene("mage-armor", own={"traits": ["armoured"]}).offers("power")
    wizard = {"class": "wizard", "level": 3, "at": [0, 0], "fixed_initiative": 30, "name": "W"}
    table = D20Table([wizard], [monster()])
    assert "mage_armour" in table["W"].effects
    assert table.field("W", "spent:slots_1") == 1


def test_hopeful_as_beacon_of_hope_maximises_healing_and_favours_death_saves():
    table = Scene("beacon-of-hope", "cure-wounds", own={"current_hp": 1}, ally={"current_hp": 0})
    table.cast("beacon-of-hope").next_round("Hero", dice=[2, 15])
    assert table.field("Ally", "death_save_successes") == 1
    assert table.cast("cure-wounds", target="Hero")["Hero"].hp == 1 + 16 + 3


@pytest.mark.parametrize(("die", "status"), [(3, "standing"), (4, "absent")])
def test_blink_is_away_between_its_turns_on_a_4(die, status):
    table = Scene("blink").cast("blink").until("Foe", dice=[die])
    assert (table["Hero"].status, bool(table.offers("attack"))) == (status, die == 3)
    if die == 4:
        table.until("Hero", "destination")
        assert max(abs(each.cell[0] - 5) for each in table.decision.options) == 2


def test_etherealness_lasts_until_its_caster_returns():
    table = Scene("etherealness").cast("etherealness").until("Hero", "reaction").do("stay_away")
    assert table.until("Foe")["Hero"].status == "absent"
    table.until("Hero", "destination")
    assert max(each.cell[0] for each in table.decision.options) == 5 + 12


def test_contingency_spends_both_slots_and_goes_off_once_bloodied():
    table = Scene("contingency", own={"precast": "contingency", "current_hp": 30})
    assert not table.offers("power")
    assert (table.field("Hero", "spent:slots_6"), table.field("Hero", "spent:slots_2")) == (1, 1)
    struck(table, HIT, 1)
    assert not table.bears("Hero", "mirror_images")
    struck(table.next_round("Hero"), HIT, 1)
    assert table["Hero"].effects == ("mirror_images",)


@pytest.mark.parametrize(("effect", "hp"), [({"damage": 99}, 1), ({"special": "slay"}, 50)])
def test_death_ward_saves_once(effect, hp):
    table = Scene("death-ward", foe={"powers": [zap(effect)]}).cast("death-ward").until("Foe")
    assert table.use("Zap")["Hero"][2:4] == ("standing", hp)
    assert table.use("Zap").settle()["Hero"].status != "standing"


def test_dispel_evil_and_good_wards_and_dismisses():
    spell = "dispel-evil-and-good"
    table = Scene(spell, foe={"type": "fiend"}).cast(spell)
    assert struck(table, 20, 2) == 0
    assert table.next_round("Hero").use("Dismissal", FAILS)["Foe"].status == "fled"


def test_break_enchantment_frees_from_a_fiends_charm_and_ends_the_spell():
    ally = {"conditions": [{"inflict": "charmed", "source": "Foe"}]}
    spell = "dispel-evil-and-good"
    table = Scene(spell, ally=ally, foe={"type": "fiend"}).cast(spell).next_round("Hero")
    table.use("Break Enchantment")
    assert table["Ally"].effects == table["Hero"].effects == ()


def test_enhance_ability_favours_checks_and_so_initiative():
    own = {"precast": "enhance-ability", "fixed_initiative": None}
    table = Scene("enhance-ability", own=own).do("variant", item="Dexterity", dice=[3, 18])
    assert table.field("Hero", "initiative") == 18


def test_guidance_adds_to_one_skill():
    held = {"conditions": [{"inflict": "grappled", "source": "Foe", "dc": 14}]}
    table = Scene("guidance", own=held).cast("guidance", pick="Athletics").next_round("Hero")
    assert not table.do("escape", dice=[10, 4]).bears("Hero", "grappled")
    table = Scene("guidance", own=held).cast("guidance", pick="Stealth").next_round("Hero")
    assert table.do("escape", dice=[10]).bears("Hero", "grappled")


def test_backlash_as_fire_shield_burns_the_attacker_and_resists_cold():
    table = Scene("fire-shield", foe={"powers": [zap({"damage": "10 cold"})]})
    struck(table.cast("fire-shield", pick="Warm"), HIT, 1, 8, 7)
    assert (table.harm(), table.use("Zap").harm("Hero")) == (15, 4 + 5)


def test_foresight_is_cast_beforehand_and_sways_every_roll():
    assert not Scene("foresight").offers("power")
    table = Scene("foresight", own={"precast": "foresight"})
    assert (table.strike(2, 15, 1), struck(table, 15, 2)) == (4, 0)


def test_slip_free_as_freedom_of_movement_foils_magic_and_slips_a_grapple():
    spells = [zap({"inflict": "paralyzed"}, tags=["magical"]), zap({"inflict": "grappled"}, "Grab")]
    spells.append(zap({"modifiers": {"speed": "-10 ft"}}, "Chill", tags=["magical"]))
    table = Scene("freedom-of-movement", foe={"powers": spells}).cast("freedom-of-movement")
    table.until("Foe").use("Zap").use("Grab").use("Chill").next_round("Hero")
    assert not table.bears("Hero", "paralyzed")
    assert table.use("Slip Free").pace() == 5


def test_unhindered_as_freedom_of_movement_ignores_difficult_terrain():
    rubble = "\n".join(["o" * 24] * 12)
    assert Scene("freedom-of-movement", map=rubble).pace() == 3
    assert Scene("freedom-of-movement", map=rubble).cast("freedom-of-movement").pace() == 6


def test_goodberry_heals_1_for_a_bonus_action():
    table = Scene("goodberry", own={"precast": "goodberry", "current_hp": 5})
    assert table.use("Eat a Berry", payer="bonus_action")["Hero"].hp == 6


def test_hasted_attack_as_haste_doubles_speed_adds_one_attack_and_ends_in_lethargy():
    table = Scene("haste", ally={"multiattack": 2}).cast("haste", target="Ally").until("Ally")
    assert table.pace() == 12
    assert (
        table.strike(HIT, 1) + table.strike(HIT, 1) + table.strike(HIT, 1, verb="hasted_attack")
        == 12
    )
    assert not table.offers("hasted_attack") + table.offers("hasted_dash") + table.offers("attack")
    assert struck(table, 6, target="Ally") == 0
    table.next_round("Hero").do("end_concentration")
    assert table.bears("Ally", "incapacitated", "no_speed")
    assert table.skip().decision.actor == "Foe"
    assert table["Ally"].effects == ()


def test_a_hasted_dash_takes_no_action():
    table = Scene("haste", own={"precast": "haste", "at": (0, 0), "speed": 20}).do("hasted_dash")
    assert (table.pace(), table.field("Hero", "actions")) == (16, 1)


def test_heroes_feast_raises_maxima_and_keeps_fear_and_poison_off():
    foe = {"powers": [zap([{"damage": "10 poison"}, {"inflict": "frightened"}])]}
    table = Scene(
        "heroes-feast", own={"precast": "heroes-feast"}, ally={}, foe=foe, dice=[3, 4, 9, 9]
    )
    assert (table["Hero"].max_hp, table["Ally"].hp) == (57, 68)
    table.until("Foe").use("Zap", target="Hero")
    assert (table.harm("Hero"), table.bears("Hero", "frightened")) == (5, False)


def test_heroism_gives_temporary_hit_points_each_turn_and_ends_fear():
    table = Scene("heroism", ally={"conditions": "frightened"}).cast("heroism", target="Ally")
    assert not table.bears("Ally", "frightened")
    assert table.until("Ally").field("Ally", "temporary_hp") == 3


def test_mass_heal_shares_700_and_cures():
    ally = {"hp": 900, "current_hp": 100, "conditions": "blinded"}
    table = Scene("mass-heal", own={"current_hp": 10}, ally=ally).cast("mass-heal")
    assert (table["Hero"].hp, table["Ally"].hp, table["Ally"].effects) == (50, 760, ())


def test_spring_up_as_power_word_heal_restores_all_and_lets_it_stand():
    ally = {"current_hp": 1, "conditions": ["stunned", "prone"]}
    table = Scene("power-word-heal", ally=ally).cast("power-word-heal", target="Ally")
    assert (table["Ally"].hp, table["Ally"].effects, table.field("Ally", "reactions")) == (
        50,
        (),
        0,
    )


def test_mind_blank_stops_psychic_damage_and_charms():
    foe = {"powers": [zap([{"damage": "9 psychic"}, {"inflict": "charmed"}])]}
    table = Scene("mind-blank", foe=foe).cast("mind-blank").until("Foe").use("Zap")
    assert (table.harm("Hero"), table.bears("Hero", "charmed")) == (0, False)


def test_duplicate_hit_as_mirror_image_loses_a_duplicate_on_any_3():
    table = Scene("mirror-image", foe={"multiattack": 5}).cast("mirror-image")
    rolls = [(1, 2, 3), (2, 2, 1), (6, 1), (3,), (1,)]
    assert [struck(table, HIT, *dice) for dice in rolls] == [0, 4, 0, 0, 4]


def test_mirror_images_as_mirror_image_does_not_fool_blindsight():
    table = Scene("mirror-image", foe={"traits": {"blindsight": 30}}).cast("mirror-image")
    assert struck(table, HIT, 1) == 4


@pytest.mark.parametrize(("kind", "taken"), [("fire", 5), ("cold", 10)])
def test_protection_from_energy_resists_the_chosen_type(kind, taken):
    table = Scene("protection-from-energy", foe={"powers": [zap({"damage": f"10 {kind}"})]})
    table.cast("protection-from-energy", pick="Fire").until("Foe").use("Zap", 20)
    assert table.harm("Hero") == taken


@pytest.mark.parametrize(("kind", "warded"), [("undead", True), ("giant", False)])
def test_protection_from_evil_and_good_goes_by_the_enemys_type(kind, warded):
    spell = "protection-from-evil-and-good"
    table = Scene(spell, foe={"type": kind, "powers": [zap({"inflict": "frightened"})]}).cast(spell)
    struck(table, *[MISS] * (1 + warded))
    assert (table.edge() < 0, table.use("Zap").bears("Hero", "frightened")) == (warded, not warded)


def test_protection_from_poison_cures_resists_and_favours_the_save():
    venom = zap([{"damage": "10 poison"}, {"inflict": "poisoned"}], save="con", dc=15, half=True)
    table = Scene("protection-from-poison", own={"conditions": "poisoned"}, foe={"powers": [venom]})
    table.cast("protection-from-poison").until("Foe").use("Zap", 2, 15)
    assert (table.harm("Hero"), table.bears("Hero", "poisoned")) == (2, False)


def test_regenerate_heals_then_gives_1_each_turn():
    table = Scene("regenerate", own={"precast": "regenerate", "current_hp": 1}, dice=[1] * 4)
    assert (table["Hero"].hp, table.next_round("Hero")["Hero"].hp) == (21, 22)


def test_braced_as_resistance_takes_1d4_off_once_a_turn():
    table = Scene("resistance", ally={}, foe={"multiattack": 2})
    table.cast("resistance", target="Ally", pick="Slashing")
    assert [struck(table, HIT, *dice, target="Ally") for dice in ((5, 3), (5,))] == [5, 8]


def slain(*spells, blow=None, **keys):
    foe = {"powers": [zap(blow or {"special": "slay"})]}
    table = Scene(*spells, ally={}, foe=foe, **keys).until("Foe").use("Zap", target="Ally")
    return table.next_round("Hero")


def test_revive_as_revivify_brings_back_one_that_died_within_a_minute():
    table = slain("revivify").cast("revivify")
    assert (table["Ally"].status, table["Ally"].hp, table["Ally"].effects) == (
        "standing",
        1,
        ("prone",),
    )
    assert table.skip().decision.actor == "Ally"
    late = slain("revivify")
    for _ in range(9):
        late.next_round("Hero")
    assert late.offers("power")
    assert not late.next_round("Hero").offers("power")


def test_revivify_does_nothing_for_dust():
    assert not slain("revivify", blow=[{"damage": 50}, {"special": "turn_to_dust"}]).offers("power")


def test_sanctuary_lets_the_attacker_choose_another_target():
    table = Scene("sanctuary", ally={}).cast("sanctuary", target="Hero")
    assert struck(table, FAILS, HIT, 1) == 4
    assert (table.harm("Hero"), table.harm("Ally")) == (0, 4)


def test_warding_bond_shares_damage_until_they_part():
    table = Scene("warding-bond", own={"speed": 90}, ally={}).cast("warding-bond")
    assert (struck(table, 6, 7, target="Ally"), table.last("attack").against) == (10, 11)
    assert (table.harm("Hero"), table.harm("Ally")) == (5, 5)
    table.next_round("Hero").do("move", cell=(18, 5)).settle()
    assert table["Ally"].effects == ()


def test_water_walk_crosses_water_as_ground():
    lake = "\n".join(["w" * 24] * 12)
    assert Scene("water-walk", map=lake).pace() == 3
    table = Scene("water-walk", own={"precast": "water-walk"}, map=lake)
    assert (table.pace(), table.strike(HIT, 1)) == (6, 4)


def test_strained_as_wish_heals_all_and_then_every_spell_hurts():
    table = Scene("wish", "blink", own={"current_hp": 5}, ally={"current_hp": 1}).cast("wish")
    assert (table["Hero"].hp, table["Ally"].hp) == (50, 50)
    assert table.next_round("Hero").cast("blink", 1, 2, 3).harm("Hero") == 6


def test_wish_duplicates_a_spell_with_its_own_slot():
    table = Scene("wish-heal", own={"hp": 99, "current_hp": 5}).cast("wish-heal")
    assert (table["Hero"].hp, table.field("Hero", "spent:slots_9")) == (75, 1)


def test_restorations_end_one_thing_each():
    ills = {"conditions": ["blinded", "poisoned", "exhaustion", "exhaustion"]}
    table = Scene("lesser-restoration", "greater-restoration", own=ills)
    table.cast("lesser-restoration", pick="Blinded").next_round("Hero").cast("greater-restoration")
    assert sorted(table["Hero"].effects) == ["exhaustion", "poisoned"]


def test_restore_maximum_as_greater_restoration_gives_a_maximum_back():
    foe = {"powers": [zap([{"damage": 20}, {"special": "reduce_maximum"}])]}
    table = Scene("greater-restoration", foe=foe).until("Foe").use("Zap").next_round("Hero")
    assert table.field("Hero", "maximum_hp_lost") == 20
    assert table.cast("greater-restoration").field("Hero", "maximum_hp_lost") == 0


def test_greater_restoration_gives_strength_back():
    foe = {"powers": [zap({"special": "drained_strength"})]}
    table = Scene("greater-restoration", foe=foe).until("Foe").use("Zap", 4).next_round("Hero")
    assert table.bears("Hero", "drained_strength")
    assert table.cast("greater-restoration")["Hero"].effects == ()


def test_remove_curse_ends_curses_alone():
    blows = [{"inflict": "blinded", "tags": ["curse"]}, {"inflict": "deafened"}]
    table = Scene("remove-curse", own={"opening": blows}).cast("remove-curse")
    assert table["Hero"].effects == ("deafened",)
