import gzip
import json
import re
from pathlib import Path

import pytest

from estoc.app.replay.record import record_of
from estoc.rules import Battle, load_scenario, save_battle
from estoc.rules.loading import saves
from support.command import estoc, json_of, output_of, refusal_of
from support.replays import MARKUP, hostile_file, played, views_in

BRUTES = ("--agent", "brute")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def steps_of(name):
    (view,) = views_in(Path(name))
    return view["steps"]


def test_every_kind_of_source_shows_the_same_fight(folder):
    battle = played("duel", seed=7)
    save_battle(battle, "battle.json")
    Path("table.json").write_text(json.dumps({"record": record_of(battle), "table": {}}))
    assert "duel-7.html" in output_of("replay", "duel", "--seed", 7, *BRUTES)
    output_of("replay", "battle.json", "-o", "record.json")
    for name in ("battle", "table", "record"):
        assert json_of("replay", f"{name}.json")["result"]["winner"] == battle.winner
        assert steps_of(f"{name}.html") == steps_of("duel-7.html")


def test_a_save_of_the_table_opens():
    save = gzip.decompress((Path(__file__).parents[1] / "table/table_save_v1.json.gz").read_bytes())
    Path("night.json").write_bytes(save)
    assert json_of("replay", "night.json")["events"] == len(json.loads(save)["record"]["events"])
    assert steps_of("night.html")


def test_the_page_names_nothing_outside_itself():
    output_of("replay", "duel", *BRUTES)
    page = Path("duel-0.html").read_text("utf-8")
    assert re.findall(r'(?:src|href)="([^"]*)"', page) == ["data:,"]
    assert not re.search(r"url\(|@import|innerHTML", page)


def test_a_save_made_under_other_rules_is_shown_as_it_was_played(monkeypatch):
    save_battle(played("duel"), "old.json")
    output_of("replay", "old.json", "-o", "before.html")
    monkeypatch.setattr(saves, "_rules_digest", lambda ruleset: "corrected")
    assert "saved under other rules" in estoc("replay", "old.json").err
    assert steps_of("old.html") == steps_of("before.html")


def test_a_save_without_events_says_so():
    save_battle(Battle(load_scenario("duel")), "bare.json")
    assert "without events" in estoc("replay", "bare.json").err
    assert "without events" in Path("bare.html").read_text("utf-8")


@pytest.mark.parametrize(
    "command", ["replay duel -o mine.html", "simulate duel -n 1 --report mine.html"]
)
def test_a_file_is_replaced_only_by_force(folder, command):
    Path("mine.html").write_text("notes")
    assert "already exists" in refusal_of(*command.split(), *BRUTES)
    assert Path("mine.html").read_text() == "notes"
    output_of(*command.split(), *BRUTES, "--force")
    assert views_in(Path("mine.html"))
    assert [path.name for path in folder.iterdir()] == ["mine.html"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay save.json -o save.json --force", "is the file being read"),
        ("replay save.json --seed 3", "already played"),
        ("replay cut.json", "damaged or cut short"),
        ("replay log.json", "a log holds no positions"),
        ("replay missing.json", "no such file"),
        ("replay duel -o nowhere/a.html", "its folder does not exist"),
        ("replay duel -o . --force", "not an ordinary file"),
        ("simulate duel --log 1 --report", "estoc replay --seed"),
    ],
)
def test_refusals(folder, arguments, cause):
    save_battle(Battle(load_scenario("duel")), "save.json")
    Path("cut.json").write_bytes(Path("save.json").read_bytes()[:500])
    Path("log.json").write_text(json.dumps({"scenario": "Duel", "seed": 1, "events": []}))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert cause in refusal_of(*arguments.split())
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_report_holds_its_figures_and_the_fights_that_it_links_to():
    report = json_of("simulate", "--report", "duel", "-n", 20, *BRUTES)
    page = Path("duel-report.html").read_text("utf-8")
    assert f"<b>{report['win_rate']['party']:.1%}</b>" in page
    assert {fight["kind"] for fight in report["notable"]} == {"typical", "narrowest", "rout"}
    anchors = re.findall(r'<template id="fight-(\d+)"', page)
    views = dict(zip(anchors, views_in(Path("duel-report.html")), strict=True))
    for fight in report["notable"]:
        assert f'href="#fight-{fight["seed"]}"' in page
        view = views[str(fight["seed"])]
        assert view["result"].startswith(f"Won by {fight['winner']}")
        assert view["steps"][-1]["round"] == fight["rounds"]


def test_a_report_warns_of_what_is_not_simulated():
    scenario = load_scenario("duel").document | {"not_simulated": [{"name": "Rain", "text": "Wet"}]}
    Path("rain.json").write_text(json.dumps(scenario))
    output_of("simulate", "rain.json", "-n", 1, *BRUTES, "--report")
    warning = re.search(
        r'<div class="warning">(.*?)</div>', Path("rain-report.html").read_text("utf-8")
    )
    assert "Rain" in warning[1]


def test_names_stay_text_in_the_terminal(folder):
    text = output_of("simulate", hostile_file(folder), "-n", 1, *BRUTES)
    assert MARKUP in text
    assert "Won by [red]them" in text


def test_a_record_cannot_send_control_characters_to_the_terminal():
    record = record_of(played("duel"))
    record["map"]["terrain"] = {"\x1b[2J\u202e": "bad"}
    Path("record.json").write_text(json.dumps(record))
    assert "map.terrain.?[2J?" in refusal_of("replay", "record.json")
