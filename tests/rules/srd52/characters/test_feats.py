"""Each feat."""

import pytest

from estoc.agents import make_agent
from support.d20_table import SWORD, hero, monster

from ..scenes import Table, power
from .built import character, facing, sheet_of

STATS = {"str": 16, "dex": 16, "int": 10}


def having(feat, level=1, kind="fighter", **keys):
    usual = {"stats": STATS, "weapon_mastery": 0, "subclass": "none"}
    return character(kind, level, feats=[feat], **usual | keys)


def booned(boon, **keys):
    return having(f"boon of {boon}", 19, **{"attacks": ["mace"]} | keys)


def test_alert_adds_proficiency_to_initiative():
    assert sheet_of(level=5, stats=STATS, background="criminal").initiative == 3 + 3


def test_initiative_swap_puts_the_harder_hitter_first():
    giant = hero("Giant", (4, 4), fixed_initiative=1, attacks=[SWORD | {"damage": "9d10"}])
    table = Table([character(background="criminal"), giant], [monster()])
    while table.decision.kind != "turn":
        table.battle.choose(make_agent("tactician").choose(table.battle))
    assert table.decision.actor == "Giant"
    assert table.until("Foe").skip().decision.actor == "Hero"


def test_alert_asks_nothing_if_no_enemy_plays_between():
    table = Table(
        [character(background="criminal"), hero("Ally", (4, 4), fixed_initiative=15)], [monster()]
    )
    assert table.decision.kind == "turn"


def test_magic_initiate_casts_its_spell_once_without_a_slot():
    chosen = {"magic initiate (wizard)": ["fire-bolt", "chill-touch", "magic-missile"]}
    table = Table([having(chosen, background="sage")], [monster()])
    assert table.cast("Magic Missile", 2, 2, 2)["Foe"].damage_taken == 9
    table.next_round("Hero")
    assert table.offers("power", item="Fire Bolt")
    assert not table.offers("power", item="Magic Missile")


def test_skilled():
    assert sheet_of("wizard", stats=STATS, feats=["skilled"]).skills["acrobatics"] == 3 + 2


def test_archery_is_for_ranged_weapons_only():
    sheet = sheet_of(stats=STATS, feats=["archery"], attacks=["shortbow", "javelin"])
    assert [weapon.to_hit for weapon in sheet.weapons[:2]] == [7, 5]


@pytest.mark.parametrize(("armour", "expected"), [("chain mail", 17), ("no armour", 13)])
def test_defense_needs_armour(armour, expected):
    assert sheet_of(stats=STATS, feats=["defense"], items=[armour]).armour_class == expected


def test_two_weapon_fighting_keeps_the_modifier():
    table = facing(having("two-weapon fighting", attacks=["shortsword", "scimitar"]))
    table.strike(15, 2)
    assert table.strike(15, 2, verb="light") == 5


def test_grappler_punches_grabs_and_then_has_advantage():
    table = facing(having("grappler", 5)).do("attack", item="Unarmed Strike", dice=[15])
    table.do("grappler", dice=[2])
    assert (table["Foe"].damage_taken, table["Foe"].effects) == (4, ("grappled",))
    table.strike(2, 15, item="Unarmed Strike")
    assert table.edges() == {"grappler": 1}
    assert (5, 11) in table.reach()  # its whole speed, with its catch


def test_boon_of_combat_prowess_turns_one_miss_a_round():
    table = facing(booned("combat prowess")).do("attack", dice=[1])
    table.do("power", item="Peerless Aim", dice=[4]).settle()
    assert table["Foe"].damage_taken == 7
    assert table.do("attack", dice=[1]).declined() == set()


def test_boon_of_dimensional_travel_follows_the_attack_action():
    table = facing(booned("dimensional travel"))
    assert not table.offers("power", item="Blink Steps")
    table.strike(1)
    assert table.cast("Blink Steps").do("arrival", cell=(11, 5))["Hero"].at == (11, 5)


def test_boon_of_fate_sways_one_test():
    table = facing(booned("fate"), ac=20).do("attack", dice=[7])  # 7 + 9
    table.do("power", item="Improve Fate", dice=[2, 2, 4]).settle()
    assert table["Foe"].damage_taken == 7
    assert table.do("attack", dice=[7]).declined() == set()


def test_irresistible_offense():
    table = facing(booned("irresistible offense"), resistances=["bludgeoning"])
    assert table.strike(15, 4) == 7
    assert table.strike(20, 4, 4) == 11 + 16


@pytest.mark.parametrize(("face", "spent"), [(1, 0), (2, 1)])
def test_spell_recall(face, spent):
    table = facing(booned("spell recall", kind="cleric", spells=["shield-of-faith"]))
    table.cast("Shield of Faith", face)
    assert table.field("Hero", "spent:slots_1") == spent


@pytest.mark.parametrize(("light", "taken"), [("dim", 5), ("bright", 10)])
def test_boon_of_the_night_spirit(light, taken):
    foe = monster(fixed_initiative=25, powers=[power("Zap", {"damage": "10 fire"})])
    table = Table([booned("the night spirit")], [foe], light=light).cast("Zap").until("Hero")
    assert table["Hero"].damage_taken == taken
    assert bool(table.offers("power", item="Merge with Shadows")) == (light == "dim")


def test_merge_with_shadows_ends_with_the_next_action():
    table = Table([booned("the night spirit")], [monster()], light="dim").cast("Merge with Shadows")
    assert table["Hero"].effects == ("invisible",)
    assert table.do("dash")["Hero"].effects == ()


def test_boon_of_truesight():
    table = facing(booned("truesight"), conditions=["invisible"])
    table.strike(15, 4)
    assert table.edges() == {}


def test_savage_attacker_waits_for_a_hit_with_a_weapon():
    table = Table([character("monk", 5, stats={"dex": 16})], [monster()])
    table.do("attack", item="Unarmed Strike", dice=[15, 1]).settle()
    assert (table["Foe"].damage_taken, table.events("note", "savage_attacker")) == (1 + 3, [])
    table.do("attack", item="Dagger", dice=[15, 1, 6]).settle()
    assert table["Foe"].damage_taken == 4 + 6 + 3
