"""A scenario with `fights`, from its file to its reports."""

import pickle
import re
from pathlib import Path

import pytest
import yaml

from estoc.agents import make_agent
from estoc.rules import (
    Battle,
    InputError,
    load_battle,
    load_day,
    load_scenario,
    next_battle,
    save_battle,
    state_after,
)
from estoc.rules.loading.library import RULESETS, bundled_days, bundled_scenarios
from support.command import json_of, output_of, refusal_of
from support.resting import camp, won, worn

MAP = "......\n" * 3
ZAP = {"name": "Zap", "uses": 1, "range": "60 ft", "effects": {"damage": "30 force"}}
CLUB = {"name": "Club", "to_hit": 5, "damage": "1d4 bludgeoning"}
MAGE = {"name": "Mage", "hp": 30, "initiative": 20, "attacks": [CLUB], "powers": [ZAP]}
RAT = {"name": "Rat", "hp": 6, "attacks": [CLUB | {"to_hit": 0, "damage": 1}], "at": [1, 1]}
BRUTE = {"name": "Brute", "hp": 30, "attacks": [CLUB | {"damage": "2d8 bludgeoning"}], "at": [1, 1]}


def day(*fights, **keys):
    steps = [each if "rest" in each else {"foes": [each]} for each in fights or (RAT, BRUTE)]
    shared = {"ruleset": "srd52", "map": MAP, "party": [MAGE | {"at": [0, 1]}]}
    return shared | {"fights": steps} | keys


@pytest.fixture
def write(tmp_path):
    def write(data, name="day.yaml"):
        (tmp_path / name).write_text(yaml.safe_dump(data, sort_keys=False), encoding="utf-8")
        return tmp_path / name

    return write


def play(battle):
    battle.play({side: make_agent("tactician") for side in battle.scenario.sides})
    return battle


def test_thrift_wins_more_days_than_spending_everything_at_once(write):
    shift = json_of("compare", write(day()), "--set", "thrift=0", "-n", 12)["win_rate"]["party"]
    assert shift["before"] > 0.9
    assert shift["after"] < 0.2


@pytest.mark.parametrize(("rest", "left"), [("short", 1), ("long", 0)])
def test_nothing_is_kept_back_that_the_next_rest_renews(rest, left):
    first = next(load_day(day(RAT, {"rest": rest}, BRUTE)).stages())
    assert 1 - state_after(play(first.battle))["Mage"].spent.get("Zap", 0) == left


def test_nothing_is_kept_back_in_a_fight_that_may_be_lost():
    first = next(load_day(day(BRUTE, RAT)).stages())
    assert state_after(play(first.battle))["Mage"].spent == {"Zap": 1}


def test_the_report_gives_each_fight_its_chances_and_the_state_on_arrival(write):
    report = json_of("simulate", write(day(RAT, BRUTE, BRUTE, RAT)), "-n", 10)
    stages = report["day"]
    assert [each["reach_rate"] for each in stages[1:]] == [each["win_rate"] for each in stages[:-1]]
    assert [each["reach_rate"] for each in stages[:3]] == [1, 1, 1]
    assert report["win_rate"]["party"] == stages[-1]["win_rate"] < 0.5
    assert stages[1]["win_interval"] == pytest.approx([0.7225, 1], abs=1e-4)
    zaps = [each["arrival"][0]["resources"][0] for each in stages[:3]]
    assert zaps == [{"name": "Zap", "left": left, "most": 1} for left in (1, 1, 0)]
    assert stages[0]["arrival"][0]["hp"] == 30 > stages[1]["arrival"][0]["hp"]


def test_the_report_does_not_depend_on_jobs_nor_on_resuming(write, tmp_path):
    command = ("simulate", write(day(RAT, {"rest": "short"}, BRUTE, BRUTE)), "-n", 8)
    alone, journal = json_of(*command), tmp_path / "run.jsonl"
    assert json_of(*command, "--jobs", 2, "--resume", journal) == alone
    assert json_of(*command, "--resume", journal) == alone


def test_the_text_the_log_and_the_page_in_both_languages(write, tmp_path):
    file, page = write(day(RAT, {"rest": "short"}, BRUTE)), tmp_path / "day.html"
    text = output_of("simulate", file, "-n", 3, "--report", page)
    assert re.search(r"Fight 2 +100.0% +43.9% to 100.0%", text)
    assert "Fight 2 (after: short rest)" in text
    assert "How far the party gets" in page.read_text(encoding="utf-8")
    assert "Combat 2 (après : repos court)" in output_of(
        "simulate", file, "-n", 1, "--lang", "fr"
    ).replace("\xa0", " ")
    assert output_of("simulate", file, "--log", 0).count("fight seed 0") == 2
    assert len(json_of("simulate", file, "--log", 0)["day"]) == 2
    assert "a day of 2 fights" in output_of("check", file)


def test_a_sweep_changes_the_fights_that_have_the_creature(write):
    report = json_of("compare", write(day()), "--sweep", "Brute.hp=30,200", "-n", 4)
    assert [point["win_rate"] for point in report["points"]] == [1, 0]


def test_a_command_that_needs_one_fight_takes_one_of_a_day(write):
    file = write(day())
    assert f"{file}#1" in refusal_of("replay", file)
    assert [each.name for each in load_scenario(f"{file}#2").creatures] == ["Mage", "Brute"]
    with pytest.raises(InputError, match="has fights 1 to 2"):
        load_scenario(f"{file}#3")


def test_a_fight_may_name_a_file_or_a_bundled_scenario_whose_party_it_replaces(write):
    sides = {"heroes": [RAT | {"name": "Stand-in", "at": [5, 2]}], "beasts": [RAT]}
    write({"ruleset": "srd52", "map": MAP, "sides": sides}, "cellar.yaml")
    data = {
        "party": [MAGE, MAGE | {"name": "Twin"}],
        "fights": ["cellar.yaml", "short rest", "srd52-ogres"],
    }
    file = write(data)
    cellar, yard = load_day(file).fights
    assert [(each.name, each.x, each.y) for each in yard.creatures[:2]] == [
        ("Mage", 2, 5),
        ("Twin", 1, 2),
    ]
    assert [each.name for each in cellar.creatures] == ["Mage", "Twin", "Rat"]
    assert json_of("simulate", file, "-n", 1)["win_rate"] == {"heroes": 0, "beasts": 1}


def test_an_ally_stays_behind_with_what_it_has_cast():
    aid = {"spellcasting": {"slots": [0, 1]}, "spells": ["aid"], "precast": ["aid"]}
    fights = [
        {"foes": [RAT], "allies": [aid | {"name": "Nun", "hp": 9, "at": [0, 0]}]},
        {"foes": [RAT]},
    ]
    stages = load_day(day(fights=fights)).stages(manual_dice=True)
    assert [won(each.battle).roster()["Mage"].max_hp for each in stages] == [35, 30]


def test_a_day_may_be_written_in_french():
    fight = {"carte": MAP, "positions": {"Mage": [0, 0]}, "adversaires": [RAT]}
    data = {"règles": "srd52", "groupe": [MAGE], "combats": [fight, {"repos": "court"}, fight]}
    assert [[str(rest) for rest in rests] for rests in load_day(data).rests] == [[], ["short"]]


def test_what_a_hero_starts_the_day_with_is_not_taken_twice():
    hero = MAGE | {"at": [0, 1], "current_hp": 20, "spent": ["Zap"], "conditions": ["exhaustion"]}
    for stage in load_day(day(RAT, {"rest": "long"}, RAT, party=[hero])).stages():
        mage = won(stage.battle).roster()["Mage"]
    assert (mage.hp, mage.effects, state_after(stage.battle)["Mage"].spent) == (30, (), {})


@pytest.mark.parametrize("ruleset", RULESETS)
def test_any_system_plays_a_day_of_its_bundled_scenarios(ruleset):
    name = bundled_scenarios(ruleset)[0]["id"] if ruleset != "srd52" else "srd52-ogres"
    loaded = pickle.loads(pickle.dumps(load_day({"fights": [name, name]})))
    battle = play(next(loaded.stages()).battle)
    state = state_after(battle)
    ended = battle.roster()
    assert all(each.hp >= ended[name].hp for name, each in state.items() if each.status != "dead")
    second = next_battle(loaded.fights[1], state, manual_dice=True).roster()
    assert {name: second[name].hp for name in state} == {name: it.hp for name, it in state.items()}


@pytest.mark.parametrize("name", [each["id"] for each in bundled_days()])
def test_a_bundled_day_has_three_fights_and_is_in_the_manual(name):
    assert len(json_of("simulate", name, "-n", 1)["day"]) == 3
    assert name in (Path(__file__).parents[2] / "docs/days.md").read_text(encoding="utf-8")


def test_a_later_battle_is_saved_with_what_it_was_given(tmp_path):
    scenario = camp("cardenveil", {"hp": 50, "tokens": {"strength": 3}})
    state = worn(scenario, hp=9, tallies={"fatigue": 2}, spent={"tokens:strength": 2})
    save_battle(next_battle(scenario, {"A": state}, manual_dice=True), tmp_path / "save.json")
    assert state_after(won(load_battle(tmp_path / "save.json"))) == {"A": state}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": "Z"}, "Z is not in this fight"),
        ({"spent": {"mana": 1}}, "A has no mana"),
        ({"hp": 99}, "cannot be standing with 99"),
        ({"hp": 0}, "cannot be standing with 0"),
    ],
)
def test_a_state_that_does_not_fit_is_refused(changes, message):
    scenario = camp("srd52", {"hp": 10})
    with pytest.raises(InputError, match=message):
        next_battle(scenario, {"A": worn(scenario)._replace(**changes)})


def test_a_fight_under_way_gives_no_state():
    with pytest.raises(ValueError, match="not over"):
        state_after(Battle(camp("srd52", {"hp": 10})))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (day(fights=[]), "starts and ends with a fight"),
        (day(RAT, {"rest": "short"}), "starts and ends with a fight"),
        (day(RAT, {"rest": "nap"}, RAT), "expected short, long, or a time"),
        (day(*[RAT] * 21), "the limit is 20 fights"),
        (day(fights=[{"foes": [RAT], "rest": "short"}]), "an item of its own"),
        (day(fights=[{"name": "Empty"}]), "needs `foes`"),
        (day(fights=[3]), "a fight must be written"),
        (day(fights=["duel"]), "for cardenveil, not for srd52"),
        (day(fights=["long-road"]), "is a day"),
        (day(fights=["cave.yaml"]), "neither a file nor a bundled scenario"),
        (day(party=None), "needs a `party`"),
        (day(party=[MAGE]), "needs `places`"),
        (day(fights=[{"foes": [RAT], "places": {"Mge": [0, 0]}}]), "Mage"),
        (day(party=[MAGE | {"at": [0, 0], "renews": {"Zip": "never"}}]), "Zap"),
        (day(party=[MAGE | {"at": [0, 0], "renews": {"Zap": "weekly"}}]), "short_rest"),
    ],
)
def test_a_faulty_day_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        load_day(data)
