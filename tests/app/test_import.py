"""`estoc import`, and foreign files given to the other commands."""

import json

import pytest
import yaml

from estoc.rules import load_scenario
from support.command import estoc, json_of, output_of, refusal_of
from support.foreign_files import FOLDER, KEEP, MARSH, sample

SHEET_FILE, MARSH_FILE = FOLDER / "maelle.rpsheet.json", FOLDER / "marsh.txt"
ONE_FIGHT = ("-n", 1, "--agent", "brute")


def test_the_json(tmp_path):
    report = json_of("import", MARSH_FILE, "--ruleset", "srd35", "-o", tmp_path / "out.yaml")
    young, elder = report["creatures"]
    assert (young["name"], young["hp"], young["ac"]) == ("Bog Lurker", 19, 15)
    assert young["not_simulated"] == []
    assert "under the duckweed" in young["description"]
    assert elder["attacks"][0] == {
        "name": "Bite",
        "to_hit": 10,
        "damage": [{"dice": "2d6+5", "type": "piercing"}, {"dice": "1d6", "type": "acid"}],
    }
    (maelle,) = json_of("import", SHEET_FILE)["creatures"]
    # The rapier's d8, Agilité's 3 and its own +1.
    assert maelle["attacks"] == [
        {
            "name": "Rapière de duel",
            "to_hit": None,
            "damage": [{"dice": "1d8+4", "type": "piercing"}],
        }
    ]


def test_the_output_is_checked_edited_and_reused(tmp_path):
    out = tmp_path / "out.yaml"
    assert "Swallow whole" in output_of("import", MARSH_FILE, "-o", out)
    assert "is valid" in output_of("check", out)
    text = out.read_text("utf-8")
    kept = yaml.safe_load(text)["creatures"]["Elder Lurker"]["not_simulated"]
    assert "An elder gulps down what it holds." in str(kept)
    out.write_text(text.replace("hp: 68", "hp: 77"), "utf-8")
    sides = {
        "party": [{"from": "fighter", "at": [0, 0]}],
        "foes": [{"from": "out.yaml#Elder Lurker", "at": [2, 0]}],
    }
    fight = tmp_path / "fight.json"
    fight.write_text(json.dumps({"ruleset": "srd35", "map": ["....."] * 2, "sides": sides}))
    assert load_scenario(fight).creatures[1].max_hp == 77


def test_nothing_is_overwritten_without_force(tmp_path):
    out = tmp_path / "out.yaml"
    out.write_text("mine")
    assert "--force" in refusal_of("import", SHEET_FILE, "-o", out)
    assert "no such file" in refusal_of("import", tmp_path / "none", "-o", out, "--force")
    assert out.read_text() == "mine"
    output_of("import", SHEET_FILE, "-o", out, "--force")
    assert "Maëlle" in out.read_text("utf-8")


def test_the_source_is_never_overwritten(tmp_path):
    source = tmp_path / "marsh.txt"
    source.write_text(MARSH, "utf-8")
    assert "being imported" in refusal_of("import", source, "-o", source, "--force")


def test_a_failure_is_named_and_the_rest_is_written(tmp_path):
    source = tmp_path / "marsh.txt"
    source.write_text(MARSH.replace("3d8+6 (19 hp)", "?"), "utf-8")
    run = estoc("import", source, "-o", tmp_path / "out.yaml")
    assert run.status == 0
    assert "Not imported: Bog Lurker (line 4): its Hit Dice" in run.err
    assert load_scenario(tmp_path / "out.yaml").name == "Elder Lurker"


def test_only_some_and_in_french():
    text = output_of("import", MARSH_FILE, "--only", "bog lurker", "--lang", "fr")
    assert "1 créature pour srd35" in text
    assert "Elder" not in text


def test_simulate_builds_a_fight_says_so_and_warns():
    text = output_of("simulate", SHEET_FILE, *ONE_FIGHT)
    assert "holds no fight. This one was built to try it: Maëlle against" in text
    assert "leave out what is not simulated.\n  Maëlle: Totem\n" in text
    report = json_of("simulate", f"{MARSH_FILE}#Elder Lurker", *ONE_FIGHT)
    assert ("Elder Lurker", "Swallow whole") in {
        (gap["creature"], gap["name"]) for gap in report["not_simulated"]
    }
    assert "not simulated" not in output_of("simulate", "duel", *ONE_FIGHT)


@pytest.mark.parametrize("ruleset", ["cardenveil", "srd52", "srd35", "chroniques"])
def test_a_map_goes_to_a_fight(tmp_path, ruleset):
    (tmp_path / "keep.uvtt").write_text(json.dumps(KEEP))
    output_of("import", tmp_path / "keep.uvtt", "--ruleset", ruleset, "-o", tmp_path / "keep.yaml")
    assert json_of("simulate", tmp_path / "keep.yaml", *ONE_FIGHT)["draw_rate"] == 0


@pytest.mark.parametrize(
    "name",
    [
        "sheets/ysolde.rpsheet.json",
        "maps/sample.dd2vtt",
        "foundry/v3.3.1-goblin.json",
        "foundry/v4.0.4-goblin.json",
        "foundry/2024-akra.yml",
        "foundry/2024-adult-red-dragon.yml",
    ],
)
def test_a_real_sample_goes_to_a_fight_in_one_command(name):
    report = json_of("simulate", sample(name), *ONE_FIGHT)
    assert report["draw_rate"] == 0
    assert "holds no fight" in report["assumed"][0]["text"]
