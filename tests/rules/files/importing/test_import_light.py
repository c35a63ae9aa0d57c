"""Senses, sunlight and a map's lights come through."""

import json

import pytest

from estoc.rules import load_scenario
from support.foreign_files import FOLDER, KEEP, gaps, imported
from support.third_blocks import lurker

from .fifth_blocks import BITS, actor

BLOCK = "Grue\nLarge fiend, evil\nAC 12\nHP 90\nSpeed 40 ft.\n18 12 14 8 10 12\n{}\nCR 3\n{}\n"
CLAW = "Actions\nClaw. Melee Attack Roll: +6, reach 5 ft. Hit: 7 (1d6 + 4) Piercing damage.\n"


def grue(senses="Senses darkvision 60 ft.", trait=""):
    (only,) = imported(BLOCK.format(senses, trait) + CLAW).creatures
    assert not only.gaps
    return only.data["traits"]


@pytest.mark.parametrize(
    ("line", "traits"),
    [
        ("Senses darkvision 60 ft., tremorsense 30 ft.", {"darkvision": 60, "tremorsense": 30}),
        (
            "Senses Darkvision 90 ft. (unimpeded by magical Darkness); Passive Perception 10",
            {"darkvision": 90, "devils_sight": 90},
        ),
    ],
)
def test_senses_in_text(line, traits):
    assert grue(line).items() >= {key: f"{feet} ft" for key, feet in traits.items()}.items()


@pytest.mark.parametrize(
    ("text", "trait", "value"),
    [
        (
            (
                "Pale. While in sunlight, the grue has Disadvantage on ability checks and "
                "attack rolls."
            ),
            "sunlight_sensitivity",
            True,
        ),
        (
            "Paler. While in sunlight, the grue has Disadvantage on D20 Tests.",
            "sunlight_weakness",
            True,
        ),
        (
            (
                "Palest. The grue takes 9 radiant damage when it starts its turn in "
                "sunlight. While in "
                "sunlight, it has disadvantage on attack rolls and ability checks."
            ),
            "sunlight_hypersensitivity",
            9,
        ),
        (
            (
                "Glow. The grue sheds Bright Light in a 15-foot radius and Dim Light for an "
                "additional "
                "15 feet."
            ),
            "illumination",
            "15 ft",
        ),
        ("Eyes. Magical darkness doesn't impede the grue's darkvision.", "devils_sight", "60 ft"),
    ],
)
def test_traits_of_light(text, trait, value):
    assert grue(trait=text)[trait] == value


def test_senses_in_french():
    text = (FOLDER / "marais.txt").read_text("utf-8").replace("aveugle 3 m", "dans le noir 18 m")
    assert imported(text).creatures[0].data["traits"]["darkvision"] == "60 ft"


def test_senses_in_5e_bits_and_foundry():
    (toad,) = imported(BITS | {"senses": {"darkvision": "30 ft."}}).creatures
    assert toad.data["traits"]["darkvision"] == "30 ft"
    raider = actor("npc", [])
    raider["system"]["attributes"]["senses"] = {"darkvision": 18, "units": "m"}
    assert imported(raider).creatures[0].data["traits"]["darkvision"] == "60 ft"


def test_senses_in_srd_35():
    qualities = "Darkvision 90 ft., low-light vision, blindsight 30 ft., light sensitivity"
    traits = lurker(**{"Special Qualities": qualities}).data["traits"]
    assert (traits["darkvision"], traits["blindsight"]) == ("90 ft", "30 ft")
    assert traits["low_light_vision"] is traits["light_sensitivity"] is True


def lamp(x, y, squares=4):
    """KEEP's origin is at 7, 3."""
    return {"position": {"x": x + 7, "y": y + 3}, "range": squares, "intensity": 1}


NIGHT = KEEP | {
    "environment": {"ambient_light": "ff202038"},
    "lights": [lamp(2.5, 2.5), lamp(4.1, 3.5, 1), lamp(40, 2)],
}


def test_a_maps_lights_and_a_sconce_on_a_wall():
    (keep,) = imported(NIGHT, "srd52").maps
    assert keep.lighting == {
        "light": "dark",
        "terrain": [
            {"at": [2, 2], "light": {"bright": "10 ft", "dim": "20 ft"}},
            {"at": [5, 3], "light": {"dim": "5 ft"}},
        ],
    }
    assert gaps(keep)["Lights"].text == "1 in the file"
    (plain,) = imported(NIGHT, "cardenveil").maps
    assert (plain.lighting, gaps(plain)["Lights"].text) == ({}, "3 in the file")


@pytest.mark.parametrize(("own", "light"), [({}, "dark"), ({"light": "dim"}, "dim")])
def test_a_scenario_takes_its_maps_light_unless_it_gives_one(tmp_path, own, light):
    (tmp_path / "keep.dd2vtt").write_text(json.dumps(NIGHT))
    sides = {"a": [{"from": "ogre", "at": [1, 1]}], "b": [{"from": "ogre", "at": [6, 1]}]}
    scenario = {"ruleset": "srd52", "map": "keep.dd2vtt", "sides": sides, "gm": "b"} | own
    (tmp_path / "fight.json").write_text(json.dumps(scenario))
    document = load_scenario(tmp_path / "fight.json").document
    assert (document["light"], len(document["terrain"])) == (light, 2)
