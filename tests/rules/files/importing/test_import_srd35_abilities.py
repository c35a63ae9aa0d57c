"""Abilities that the book defines once: their numbers are taken, and the rest is listed."""

import pytest

from estoc.experiments.coverage.imports.third import left_out, unseen
from support.foreign_files import gaps, imported
from support.third_blocks import TABLE, lurker

CLAWS = "2 claws +4 melee (1d4+2)"
GRAB = "Improved Grab (Ex): To use this ability, a lurker must hit with its bite attack.\n"


def beast(special, prose, attack="Bite +4 melee (1d6+2)", **rows):
    return lurker(prose, Special_Attacks=special, Attack=attack, Full_Attack=attack, **rows)


def whole(*arguments, **rows):
    creature = beast(*arguments, **rows)
    assert (left_out(creature), unseen(creature)) == ([], [])
    return creature.data


@pytest.mark.parametrize(
    ("special", "prose", "attack"),
    [
        ("Constrict 1d8+3", "", {"damage": "1d8+3 bludgeoning", "tags": ["constrict"]}),
        (
            "Pounce, rake 1d4+1",
            "Rake (Ex): Attack bonus +5 melee, damage 1d4+1.",
            {"to_hit": 5, "damage": "1d4+1 slashing", "tags": [{"rake": 2}]},
        ),
        ("Trample 2d6+3", "Trample (Ex): Reflex DC 15 half.", {"tags": [{"trample": 15}]}),
        ("Powerful charge 3d6+4", "", {"to_hit": 4, "damage": "3d6+4 piercing"}),
    ],
)
def test_a_special_attack_becomes_an_attack(special, prose, attack):
    rows = {"Special_Qualities": "—"}
    data = beast(f"Improved grab, {special}", GRAB + prose, **rows).data
    assert data["attacks"][-1].items() >= attack.items()


@pytest.mark.parametrize(
    ("name", "prose", "rider"),
    [
        (
            "poison",
            "Injury, Fortitude DC 13, initial damage 1d4 Dex, secondary damage death.",
            {"special": "poison", "dc": 13, "effects": [{"ability_damage": "1d4 dex"}]}
            | {"secondary": [{"special": "death"}]},
        ),
        (
            "Wisdom drain",
            "Its bite causes 1d4 points of Wisdom drain. It gains 3 temporary hit points.",
            {"ability_drain": "1d4 wis", "gain": 3},
        ),
        (
            "energy drain",
            "Living creatures hit by a lurker’s bite gain two negative levels.",
            {"negative_levels": 2, "gain": 5},
        ),
    ],
)
def test_a_rider_is_read_and_seen_in_play(name, prose, rider):
    data = whole(name, f"{name.title()} (Ex): {prose}", f"Bite +4 melee (1d6 plus {name})")
    assert data["attacks"][0]["on_hit"] == [rider]


def test_a_poison_may_be_in_a_table_by_size():
    prose = (
        "Poison (Ex): See the table.\nSize\tFort DC\tDamage\nSmall\t10\t1d2 "
        "Str\nMedium\t12\t1d4 Str"
    )
    (poison,) = beast("Poison", prose, "Bite +4 melee (1d6 plus poison)").data["attacks"][0][
        "on_hit"
    ]
    assert (poison["dc"], poison["secondary"]) == (12, [{"ability_damage": "1d4 str"}])


def test_rend_follows_both_claws():
    prose = "Rend (Ex): If it hits with both claws, it deals an extra 2d4+3 points of damage."
    assert whole("Rend 2d4+3", prose, CLAWS)["attacks"][0]["on_hit"] == [{"rend": "2d4+3 slashing"}]


def test_what_a_paragraph_adds_is_listed():
    prose = "Constrict (Ex): It deals 1d8+3 points of damage. Its victim cannot speak."
    assert gaps(beast("Constrict", prose))["Constrict"].missing == "« Its victim cannot speak. »"


def test_a_limit_that_is_not_understood_costs_the_whole_ability():
    creature = beast("Pounce", "Pounce (Ex): It pounces only by moonlight.")
    assert "pounce" not in creature.data["traits"]
    assert left_out(creature) == ["Pounce"]


def test_feats_are_seen_in_play():
    feats = "Power Attack, Cleave, Dodge, Mobility, Run, Blind-Fight, Improved Bull Rush, Diehard"
    assert whole("—", "", Feats=feats)["traits"].keys() >= {
        "power_attack",
        "run_feat",
        "blind_fight",
    }


def test_a_feat_that_play_never_shows_is_not_whole():
    assert unseen(beast("—", "", Feats="Point Blank Shot")) == ["point_blank_shot"]


@pytest.mark.parametrize(("period", "left"), [("1d3 days", []), ("1 minute", ["Disease"])])
def test_a_disease_matters_only_if_it_is_quick(period, left):
    prose = f"Disease (Ex): Bite, Fortitude DC 11, incubation period {period}, damage 1d3 Con."
    assert left_out(beast("Disease", prose)) == left


def test_a_race_keeps_what_its_numbers_do_not_count():
    prose = (
        "Lurker Traits (Ex): Lurkers possess the following racial traits. —Medium size. "
        "— +2 racial bonus on saving throws against poison. —Lurkers walk through doors."
    )
    creature = beast("Lurker traits", prose)
    assert creature.data["traits"]["save_against_poison"] == 2
    assert gaps(creature)["Lurker traits"].missing == "« Lurkers walk through doors. »"


def test_ground_that_it_cannot_enter_is_a_gap():
    assert left_out(beast("—", "A lurker cannot enter water.")) == ["Other text"]


@pytest.mark.parametrize(("name", "left"), [("Slams", ["Slams"]), ("Talons", [])])
def test_several_blows_need_a_number(name, left):
    assert left_out(beast("—", "", f"{name} +4 melee (1d6+2)")) == left


def test_power_attack_needs_a_base_attack_bonus():
    dropped = ("Base", "Feats")
    rows = [f"{label} {first}" for label, first, _ in TABLE if not label.startswith(dropped)]
    (creature,) = imported("\n".join([*rows, "Feats: Power Attack"])).creatures
    assert "Power attack" in left_out(creature)
