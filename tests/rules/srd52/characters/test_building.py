"""Defaults, what a file can choose, and what it is told when it cannot."""

import pytest

from estoc.rules import InputError, load_scenario
from estoc.rules.loading.gaps import assumed
from estoc.rules.srd52.files.characters import tables
from support.command import json_of, output_of

from .built import character, facing, scenario_of, sheet_of

CLASSES = tables.CLASS.listed()


def weapons(sheet):
    return [weapon.name for weapon in sheet.weapons if not weapon.unarmed]


@pytest.mark.parametrize("kind", CLASSES)
@pytest.mark.parametrize("level", [1, 4, 11, 20])
def test_the_default_is_legal_and_reads_back(kind, level):
    scenario = scenario_of(**{"class": kind, "level": level})
    sheet = scenario.creatures[0]
    assert not assumed(scenario)
    assert not sheet.trait("untrained_armour")
    improvements = sum(at <= level for at in tables.profession(kind).head["improvements"])
    capstone = 8 if level == 20 and kind in ("barbarian", "monk") else 0
    assert sum(sheet.scores) == 72 + 3 + 2 * improvements + (level >= 19) + capstone
    assert load_scenario(scenario.document).document == scenario.document


@pytest.mark.parametrize("kind", CLASSES)
def test_usual_spells_are_on_the_class_list(kind):
    usual = tables.profession(kind).head.get("casting", {}).get("usual", {})
    for level, ids in usual.items():
        assert set(ids) <= set(tables.plain("spell-lists")[kind][level])


@pytest.mark.parametrize(
    "written",
    [
        "Paladin 6/Warlock 2",
        "paladin 6, occultiste 2",
        ["6 paladin", "warlock 2"],
        {"paladin": 6, "warlock": 2},
    ],
)
def test_ways_to_write_several_classes(written):
    assert [(each["name"], each["level"]) for each in sheet_of(written).built["classes"]] == [
        ("Paladin", 6),
        ("Warlock", 2),
    ]


def test_french_keys_and_names():
    keys = {"classe": "Rôdeur", "niveau": 3, "espèce": "Nain", "objets": ["Arc court", "Cuirasse"]}
    sheet = scenario_of(**keys).creatures[0]
    assert (sheet.level, sheet.built["species"], weapons(sheet)[0]) == (3, "Dwarf", "Shortbow")
    assert sheet.built["items"] == ["Breastplate"]


@pytest.mark.parametrize(
    ("items", "dexterity", "armour_class", "cells"),
    [
        (["no armour", "no shield"], 18, 14, 6),
        (["studded leather", "no shield"], 18, 16, 6),
        (["half plate", "shield"], 18, 19, 6),
        (["hide", "no shield"], 8, 11, 6),
        (["chain mail", "no shield"], 8, 16, 6),
        (["plate", "shield"], 18, 20, 4),  # it takes Strength 15
    ],
)
def test_armour(items, dexterity, armour_class, cells):
    sheet = sheet_of("paladin", 1, items=items, stats={"str": 13, "dex": dexterity})
    assert (sheet.armour_class, sheet.speed) == (armour_class, cells)


def test_untrained_armour_hinders_and_bars_spells():
    table = facing(character("wizard", items=["chain shirt"]))
    assert not table.offers("power", item="Fire Bolt")
    table.strike(19, 2)
    assert table.edges() == {"untrained_armour": -1}


def test_an_untrained_shield_adds_nothing():
    assert sheet_of("wizard", items=["shield"]).armour_class == sheet_of("wizard").armour_class


def test_noisy_armour_gives_disadvantage_to_hide():
    table = facing(character(items=["chain mail"]), conditions=["blinded"])
    table.do("hide", dice=[20, 1])
    assert table.edges("check") == {"noisy_armour": -1}


def test_a_weapon_without_proficiency_loses_the_bonus():
    sheet = sheet_of("wizard", 5, items=["longsword", "mace"], stats={"str": 14})
    assert [weapon.to_hit for weapon in sheet.weapons[:2]] == [2, 5]


def test_loading_allows_one_shot_for_an_action():
    table = facing(character(level=5, attacks=["heavy crossbow", "dagger"]), at=(9, 5))
    table.strike(2, item="Heavy Crossbow")
    assert not table.offers("attack", item="Heavy Crossbow")
    assert table.strike(15, 1, item="Dagger") > 0


def test_given_weapons_replace_their_kind_in_the_kit():
    assert weapons(sheet_of("paladin", items=["warhammer"])) == ["Warhammer", "Javelin"]
    assert weapons(sheet_of("paladin", attacks=["warhammer"])) == ["Warhammer"]
    assert not sheet_of("paladin", items=["maul"]).trait("shield")
    assert weapons(sheet_of("fighter", items=["shield"]))[0] == "Longsword"


def test_a_nimble_fighter_gets_a_bow_and_archery():
    sheet = sheet_of("fighter", stats={"dex": 16, "str": 10})
    assert (weapons(sheet)[0], sheet.weapons[0].to_hit) == ("Longbow", 3 + 2 + 2)


def test_given_spells_replace_the_usual_ones_of_their_sort():
    names = {
        p.name for p in sheet_of("wizard", 5, background="soldier", spells=["fireball"]).powers
    }
    assert {"Fireball", "Fire Bolt"} <= names
    assert "Magic Missile" not in names


def test_a_feat_takes_the_place_of_an_improvement():
    plain, grappler = sheet_of(level=4), sheet_of(level=4, feats=["grappler"])
    assert sum(plain.scores) - sum(grappler.scores) == 2 - 1


def test_a_build_that_the_book_forbids_is_played_and_reported():
    scenario = scenario_of(
        **{"class": "paladin 1 / wizard 1"}, stats={"int": 8}, feats=["grappler"]
    )
    remarks = " ".join(each["text"] for each in assumed(scenario))
    assert all(part in remarks for part in ("int 13", "level 4", "more feats"))
    assert scenario.creatures[0].trait("grappler")


def test_other_keys_go_on_top():
    sheet = sheet_of(hp=99, ac=21, traits=["evasion"], species="halfling")
    assert (sheet.max_hp, sheet.armour_class) == (99, 21)
    assert sheet.trait("evasion")
    assert sheet.trait("luck")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"class": "palladin"}, "did you mean 'paladin'"),
        ({"class": "paladin", "level": 21}, "from 1 to 20"),
        ({"class": "paladin / bard"}, "give each class its levels"),
        ({"class": "paladin 15 / bard 6"}, "20 levels in all"),
        ({"class": "paladin 2 / bard 1", "level": 4}, "add up to 3"),
        ({"class": "paladin 2 / paladin 1"}, "given twice"),
        ({"class": "rogue", "subclass": "assassin"}, "only Thief"),
        ({"class": "rogue", "species": "tabaxi"}, "unknown species"),
        ({"class": "rogue", "items": ["plate", "hide"]}, "already wears"),
        ({"class": "rogue", "without": ["Rage"]}, "unknown feature"),
        ({"class": "rogue", "choices": ["Protector"]}, "unknown choice"),
        ({"class": "wizard", "spells": ["fireball"]}, "needs a slot of level 3"),
        ({"name": "Nobody", "hp": 5, "species": "elf"}, "needs a `class`"),
    ],
)
def test_mistakes_are_named(keys, cause):
    with pytest.raises(InputError, match=cause):
        scenario_of(**keys)


def test_check_prints_the_sheet(tmp_path):
    path = tmp_path / "one.yaml"
    path.write_text(
        "ruleset: srd52\nmap: 9 x 9\nsides:\n"
        "  party: [{class: paladin, level: 7, at: [0, 0], stats: {con: 14}}]\n"
        "  foes: [{from: ogre, at: [5, 5]}]\n"
    )
    text = output_of("check", str(path))
    assert "Paladin 7 (Oath of Devotion), Human, Soldier" in text
    assert "Level 2, 3 slots" in text
    (sheet,) = json_of("check", str(path))["sheets"]
    assert (sheet["hp"], sheet["slots"]) == (10 + 6 * 6 + 7 * 2, {"1": 4, "2": 3})
