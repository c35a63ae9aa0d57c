import pytest

from estoc.experiments.exploits.probes.dominance import advantages
from estoc.rules import InputError
from estoc.rules.d20.files.workshop import D20Workshop
from estoc.rules.loading.content import bundled_definitions
from estoc.rules.loading.data.nodes import to_python
from estoc.rules.srd52.files.vocabulary import MASTERIES
from support.d20_table import monster

from .scenes import FAR, Table, duel


def tags_of(attack):
    return set(duel({"attacks": [attack]}).battle.scenario.creatures[0].weapons[0].tags)


def test_a_mastery_adds_to_the_properties_of_a_bundled_weapon():
    assert tags_of({"from": "maul", "tags": ["topple"]}) == {"heavy", "two_handed", "topple"}
    assert tags_of({"from": "maul", "tags": {"heavy": False}}) == {"two_handed", "topple"}


def test_a_shield_leaves_no_hand_for_a_two_handed_weapon():
    with pytest.raises(InputError, match="Longbow takes two hands, and a shield takes one"):
        duel({"attacks": ["longbow"], "traits": ["shield"]})


def test_a_bigger_die_in_two_hands_does_not_dominate_a_weapon_held_in_one():
    profile = D20Workshop("srd52").weapon_profile
    book = {key: to_python(node) for key, node in bundled_definitions("srd52", "attacks").items()}
    sword = profile(book["longsword"])
    assert advantages(profile(book["greataxe"]), sword) == []
    assert advantages(profile(book["longbow"]), profile(book["shortbow"])) == []
    assert advantages(profile(book["warhammer"]), profile(book["mace"])) == []  # Push is not Sap
    one_handed = {"ability": "str", "damage": "1d10 slashing", "tags": {"mastery": "sap"}}
    assert advantages(profile(one_handed), sword) == ["damage"]
    assert advantages(profile(one_handed | {"damage": "1d8+1 slashing"}), sword) == ["damage"]
    assert advantages(sword, profile(one_handed | {"damage": "1d8 slashing"})) == ["damage"]


@pytest.mark.parametrize(
    ("weapon", "stats", "edges"),
    [
        ("greataxe", {"str": 12, "dex": 18}, {"heavy": -1}),
        ("greataxe", {"str": 13, "dex": 8}, {}),
        ("longbow", {"str": 18, "dex": 12}, {"heavy": -1}),
        ("longbow", {"str": 8, "dex": 13}, {}),
        ("shortbow", {"dex": 8}, {}),
    ],
)
def test_heavy_weapons_hinder_a_score_below_13(weapon, stats, edges):
    table = duel({"attacks": [weapon], "stats": stats}, {"at": FAR} if "bow" in weapon else {})
    table.strike(*[1] * (1 + len(edges)))
    assert table.edges() == edges


def die_rolled(table, **parts):
    table.strike(15, 1, **parts)
    return table.last("roll").sides


@pytest.mark.parametrize(("traits", "sides"), [([], 10), (["shield"], 8)])
def test_versatile_weapons_roll_their_larger_die_without_a_shield(traits, sides):
    assert die_rolled(duel({"attacks": ["longsword"], "traits": traits})) == sides


def test_versatile_weapons_are_in_one_hand_when_thrown_or_beside_a_grapple():
    spear = {"from": "javelin", "tags": {"versatile": 8}}
    assert die_rolled(duel({"attacks": [spear]})) == 8
    assert die_rolled(duel({"attacks": [spear]}, {"at": FAR})) == 6
    grappling = duel({"attacks": ["longsword"], "multiattack": 2}).do("grapple", dice=[1])
    assert die_rolled(grappling, item="Longsword") == 8


@pytest.mark.parametrize(("more", "dealt"), [([], 3), (["shield"], 1)])
def test_versatile_weapons_in_two_hands_gain_from_great_weapon_fighting(more, dealt):
    table = duel({"attacks": ["longsword"], "traits": ["great_weapon_fighting", *more]})
    assert table.strike(15, 1) == dealt


def masteries(side="party", **sheet):
    armed = {"attacks": ["greatsword", "maul", "longsword"]} | sheet
    own, foe = (armed, {}) if side == "party" else ({}, armed)
    creature = duel(own, foe).battle.scenario.creatures[side != "party"]
    return [tag for each in creature.weapons for tag in each.tags if tag in MASTERIES]


@pytest.mark.parametrize(
    ("sheet", "used"),
    [
        ({"base": "fighter-1"}, ["graze", "topple", "sap"]),
        ({"base": "rogue-1"}, ["graze", "topple"]),
        ({"traits": {"second_wind": 2}}, ["graze", "topple", "sap"]),
        ({}, ["graze", "topple"]),
        ({"weapon_mastery": False}, []),
        ({"weapon_mastery": 1, "attacks": ["maul", {"from": "mace", "tags": ["vex"]}]}, ["vex"]),
        ({"attacks": [{"from": "maul", "tags": {"mastery": "none"}}, "mace"]}, ["sap"]),
        ({"base": "wizard-1"}, []),
        ({"base": "wizard-1", "weapon_mastery": True}, ["graze", "topple", "sap"]),
        ({"base": "bandit"}, []),
        ({"side": "foes"}, []),
    ],
)
def test_bundled_weapons_lend_their_mastery_to_those_who_have_weapon_mastery(sheet, used):
    assert masteries(**sheet) == used


def test_graze_comes_with_a_fighters_plain_greatsword():
    assert duel({"base": "fighter-1", "attacks": ["greatsword"]}).strike(1) == 3


def test_a_shield_stows_a_crossbow_beside_the_default_sword():
    paladin = {"class": "paladin", "level": 5, "items": ["light-crossbow", "shield"]}
    sheet = Table(
        [paladin | {"at": (0, 0), "fixed_initiative": 30}], [monster()]
    ).battle.scenario.creatures[0]
    held = {weapon.name for weapon in sheet.weapons}
    assert "Rapier" in held
    assert "Light Crossbow" not in held
