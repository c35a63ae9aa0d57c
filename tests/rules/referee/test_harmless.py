"""A report names those who could never reach or hurt an enemy, and nobody else."""

import pytest
import yaml

from estoc.rules import load_scenario
from estoc.rules.loading.library import bundled_scenarios
from estoc.rules.referee.harmless.verdicts import harmless
from support.command import json_of, output_of

D20 = ["srd52", "srd35", "chroniques"]
ALL = [*D20, "cardenveil"]
HALL = ["." * 13] * 6
CLAWS = {"name": "Claws", "to_hit": 5, "damage": "1d4 slashing", "natural": True}
BOW = {"name": "Bow", "to_hit": 5, "damage": "1d8 piercing", "range": "20 cells"}


def split(sign):
    """Two rooms, and one cell of that sign in the wall between them."""
    return [f"......{sign if y == 0 else '#'}......" for y in range(6)]


def fighter(ruleset, name, at, shoots=False, huge=False, **sheet):
    if ruleset == "cardenveil":
        own = {"weapons": ["longbow" if shoots else "longsword"], "size": 3 if huge else 1}
    else:
        own = {
            "ac": 10,
            "attacks": [BOW if shoots else CLAWS],
            "size": "huge" if huge else "medium",
        }
    return {"name": name, "at": at, "hp": 20} | own | sheet


def document(ruleset, rows=HALL, hero=None, foe=None, allies=()):
    party = [fighter(ruleset, "Hero", **{"at": [0, 5]} | (hero or {}))]
    foes = [fighter(ruleset, "Foe", **{"at": [9, 2]} | (foe or {})), *allies]
    return {"ruleset": ruleset, "map": rows, "sides": {"party": party, "foes": foes}}


def named(*arguments, **parts):
    found = harmless(load_scenario(document(*arguments, **parts)))
    return {each["creature"]: each["reason"] for each in found}


@pytest.mark.parametrize("ruleset", ALL)
def test_a_wall_keeps_both_apart_and_a_door_does_not(ruleset):
    assert named(ruleset, split("#")) == {"Hero": "walled_off", "Foe": "walled_off"}
    assert named(ruleset, split("+")) == {}


@pytest.mark.parametrize("ruleset", ALL)
def test_one_too_large_for_the_door_is_named_unless_its_enemy_must_come(ruleset):
    assert named(ruleset, split("+"), {"shoots": True}, {"huge": True}) == {"Foe": "too_large"}
    assert named(ruleset, split("+"), foe={"huge": True}) == {}


@pytest.mark.parametrize("ruleset", ALL)
def test_one_that_cannot_move_needs_range_or_an_enemy_that_comes(ruleset):
    assert named(ruleset, HALL, {"shoots": True}, {"speed": 0}) == {"Foe": "cannot_move"}
    assert named(ruleset, HALL, {"shoots": True}, {"speed": 0, "shoots": True}) == {}
    assert named(ruleset, foe={"speed": 0}) == {}


def test_wings_a_teleport_or_a_shot_through_the_door_will_do():
    archer = {"shoots": True, "at": [0, 0], "speed": 0}
    blink = {"name": "Blink", "target": "self", "effects": {"teleport": 30}}
    assert named("srd52", HALL, archer, {"speed": 0, "fly": 30}) == {}
    assert named("srd52", split("."), archer, {"huge": True, "powers": [blink]}).get("Foe") is None
    assert named("srd52", split("."), archer, {"huge": True, "shoots": True}).get("Foe") is None


def test_a_perch_with_no_room_beside_it_is_out_of_reach():
    assert named("srd52", [*HALL[1:], "5" + "." * 12], {"shoots": True}) == {"Foe": "out_of_reach"}


def test_a_reinforcement_is_an_enemy_like_any_other():
    latecomer = fighter("srd52", "Late", [1, 1], arrives=3)
    assert named("srd52", split("#"), allies=[latecomer]) == {"Foe": "walled_off"}


@pytest.mark.parametrize("ruleset", ["srd52", "srd35", "cardenveil"])
def test_immunity_to_all_that_it_deals(ruleset):
    every = ["slashing", "piercing", "bludgeoning"]
    assert named(ruleset, foe={"immunities": every}) == {"Hero": "cannot_hurt"}
    assert named(ruleset, foe={"immunities": ["fire"]}) == {}


def test_bare_hands_are_all_that_is_left():
    assert named("srd52", foe={"immunities": ["slashing"]}) == {"Hero": "bare_hands"}
    assert named("srd52", foe={"attacks": []}) == {"Foe": "bare_hands"}
    assert named("srd52", foe={"attacks": [], "stats": {"str": 1}}) == {"Foe": "no_attack"}


@pytest.mark.parametrize(("reduction", "silver", "stopped"), [(8, 0, 1), (7, 0, 0), (8, 1, 0)])
def test_damage_reduction_that_even_a_critical_hit_cannot_pass(reduction, silver, stopped):
    hide = {"modifiers": [{"damage_taken": -reduction, "unless": "silvered"}]}
    claws = CLAWS | ({"tags": ["silvered"]} if silver else {})
    assert ("Hero" in named("srd35", HALL, {"attacks": [claws]}, hide)) == stopped


def test_a_pure_healer_has_its_part_to_play():
    balm = {"name": "Balm", "target": "ally", "effects": {"heal": "1d8"}}
    healer = fighter("srd52", "Healer", [12, 0], attacks=[], powers=[balm])
    assert named("srd52", allies=[healer]) == {}


@pytest.mark.parametrize("ruleset", ALL)
def test_nobody_is_named_in_a_bundled_scenario(ruleset):
    for entry in bundled_scenarios(ruleset):
        assert harmless(load_scenario(entry["id"])) == [], entry["id"]


def test_reports_repeat_it(tmp_path):
    file, page = tmp_path / "apart.yaml", tmp_path / "apart.html"
    file.write_text(
        yaml.safe_dump(document("srd52", split("#")) | {"round_limit": 1}, sort_keys=False)
    )
    line = "Hero, Foe: walls shut off every enemy"
    for command in (["check", file], ["simulate", file, "-n", 1]):
        assert line in output_of(*command)
        assert "des murs isolent" in output_of(*command, "--lang", "fr")
        found = json_of(*command)["harmless"]
        assert found[0] == {"creature": "Hero", "reason": "walled_off"}
    output_of("simulate", file, "-n", 1, "--report", page)
    assert line in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("resistance", "tags", "reason"),
    [(25, [], None), (26, [], "cannot_hurt"), (26, ["no_spell_resistance"], None)],
)
def test_spell_resistance_above_the_best_caster_level_check_cannot_be_beaten(
    resistance, tags, reason
):
    """A d20 and 5 levels come to 25 at most, and a 20 is no sure success."""
    dart = {"name": "Dart", "level": 1, "tags": tags, "effects": {"damage": "1d4 force"}}
    mage = {"level": 5, "spellcasting": {"ability": "int", "slots": [3]}, "spells": [dart]}
    tough = {"traits": {"spell_resistance": resistance}, "immunities": ["bludgeoning"]}
    assert named("srd35", hero=mage | {"attacks": []}, foe=tough).get("Hero") == reason
