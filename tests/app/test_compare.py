import random
from collections import Counter

import pytest

from estoc.experiments.comparing.pairs import _shift
from estoc.experiments.comparing.search import crossing, enclosing
from estoc.experiments.comparing.settings import Setting
from estoc.rules import load_scenario
from support.command import json_of, output_of, refusal_of
from support.faults import bout_file, plugin_file
from support.replays import views_in

BRUTES = ("--agent", "brute")
ZAP = {"name": "Zap", "range": "9 m", "uses": 1, "effects": {"damage": "9d2 magical"}}


def test_each_version_is_what_simulate_plays():
    change = ("--ruling", "parry_divisor=1")
    report = json_of("compare", "duel", *change, "-n", 60, *BRUTES)
    for version, flags in (("before", ()), ("after", change)):
        alone = json_of("simulate", "duel", *flags, "-n", 60, *BRUTES)
        assert report["win_rate"]["party"][version] == pytest.approx(alone["win_rate"]["party"])
        assert report["rounds"][version] == pytest.approx(alone["rounds"]["mean"])
    assert report["rounds"]["change"] > 0  # better parries make longer fights


def test_a_change_that_cannot_matter_moves_nothing():
    report = json_of("compare", "duel", "--ruling", "line_length=30", "-n", 30, *BRUTES)
    assert report["changed_results"] == 0
    assert not any(each["change"] or each["clear"] for each in report["options"])
    low, high = report["win_rate"]["party"]["interval"]
    assert low < 0 < high


def test_the_use_of_an_option_moves_with_its_limit(tmp_path):
    source = bout_file(tmp_path, {"powers": [ZAP], "hp": 500}, {"hp": 200})
    report = json_of("compare", source, "--set", "zap.uses=3", "-n", 20, *BRUTES)
    zap = next(each for each in report["options"] if each["option"] == "Zap")
    assert (zap["side"], zap["before"], zap["after"], zap["clear"]) == ("party", 1, 3, True)


def test_a_plugin_applies_to_the_changed_version_alone_and_the_page_shows_both(tmp_path):
    rule = "rules.add_attack_rule('might', applies=lambda blow: blow.target.is_npc, damage=30)"
    page, flags = tmp_path / "page.html", ("--plugin", plugin_file(tmp_path, rule), *BRUTES)
    report = json_of("compare", bout_file(tmp_path), *flags, "-n", 60, "--report", page)
    party = report["win_rate"]["party"]
    assert party["after"] > 0.9  # any blow now fells the foe
    assert party["interval"][0] > 0
    assert len(views_in(page)) == 2


def test_a_sweeps_answer_gives_the_wanted_odds_when_it_is_written_in_the_file(tmp_path):
    page = tmp_path / "page.html"
    sweep = ("--sweep", "Foe.hp=10..70", "--target", "50%", "--steps", 4, "--report", page)
    report = json_of("compare", bout_file(tmp_path), *sweep, "-n", 150, *BRUTES)
    rewritten = bout_file(tmp_path, foe={"hp": report["answer"]["value"]})
    odds = json_of("simulate", rewritten, "-n", 300, "--seed", 7, *BRUTES)["win_rate"]
    assert odds["party"] == pytest.approx(0.5, abs=0.12)
    assert page.read_text("utf-8").count("<circle") == len(report["points"])


def test_a_target_out_of_range_is_said_to_be_in_french_too(tmp_path):
    sweep = ("--sweep", "Foe.hp=1,2", "--target", "0,1", "-n", 20, "--lang", "fr")
    assert "Aucune valeur essayée de 1 à 2" in output_of("compare", bout_file(tmp_path), *sweep)


def test_a_ruling_is_swept_over_its_values():
    report = json_of("compare", "duel", "--sweep", "parry_divisor", "-n", 2, *BRUTES)
    assert [point["value"] for point in report["points"]] == [1, 2, 3, 4]


def test_the_crossing_is_interpolated():
    points = [{"value": 100, "win_rate": 0.9}, {"value": 200, "win_rate": 0.4}]
    assert (crossing(*points, 0.7), enclosing(points, 0.2)) == (140, None)


def test_a_setting_reaches_inside_texts_lists_and_the_books_weapons():
    lair, duel = load_scenario("dragon-lair"), load_scenario("duel")
    assert Setting(lair, "Skewer.cost").present() == 14
    assert '"9 spades"' in repr(Setting(lair, "skewer.cost").changed(9).document).replace("'", '"')
    assert Setting(duel, "Brune.hp").present() == 60 + 5 * 14
    assert Setting(duel, "Brune.stats.strength").changed(20).creatures[0].max_hp == 160
    assert Setting(duel, "Rapier.bonus").changed(2).creatures[1].weapons[0].bonus == 2


def small_fight(ruleset, *foes):
    sides = {"party": [{"name": "Hero", "at": [0, 0], "hp": 9}], "foes": [*foes]}
    return load_scenario({"ruleset": ruleset, "map": "....", "sides": sides})


@pytest.mark.parametrize("written", ["force", "strength"])
@pytest.mark.parametrize("asked", ["force", "strength"])
def test_a_key_is_found_in_either_language_however_the_file_writes_it(written, asked):
    fight = small_fight("cardenveil", {"name": "Foe", "at": [3, 0], "stats": {written: 12}})
    setting = Setting(fight, f"Foe.stats.{asked}")
    assert (setting.present(), setting.changed(20).creatures[1].max_hp) == (12, 60 + 5 * 20)
    assert Setting(fight, "Foe.pv").changed(7).creatures[1].max_hp == 7


def test_a_score_is_found_in_a_list_of_the_six():
    foe = {"name": "Foe", "at": [3, 0], "hp": 9, "stats": [19, 10, 16, 2, 13, 7]}
    assert Setting(small_fight("srd52", foe), "Foe.stats.con").present() == 16


def test_the_present_value_is_not_that_of_a_longer_name_and_may_be_a_default():
    king = {"name": "Troll king", "at": [2, 0], "hp": 300}
    fight = small_fight("cardenveil", king, {"name": "Troll", "at": [3, 0]})
    assert Setting(fight, "Troll.hp").present() == 60 + 5 * 10
    assert Setting(fight, "round_limit").present() == 50


@pytest.mark.parametrize("value", [2, "2.5"])
def test_a_multiplier_with_a_half_is_replaced_whole(value):
    zap = {"name": "Zap", "effects": {"damage": "1.5 x raw fire"}}
    fight = small_fight("cardenveil", {"name": "Foe", "at": [3, 0], "abilities": [zap]})
    assert f"'{value} x raw fire'" in repr(Setting(fight, "Zap.damage").changed(value).document)


@pytest.mark.parametrize("fights", [2, 5, 20])
def test_chance_is_seldom_called_clear_however_few_the_fights(fights):
    die = random.Random(0).randint
    runs = [Counter((die(5, 20), die(5, 20)) for _ in range(fights)) for _ in range(1000)]
    assert sum(_shift(run, 0.05)["clear"] for run in runs) <= 70  # 50, and three standard errors


def test_a_rate_cannot_move_by_more_than_all():
    report = json_of("compare", "duel", "--set", "Brune.hp=1", "-n", 1, *BRUTES)
    assert report["win_rate"]["party"]["interval"] == [-1, 1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("duel", "nothing to compare"),
        ("duel --set Brun.hp=3", "'Brune'"),
        ("duel --set Brune.hpp=3", "Brune.hpp=3"),
        ("duel --set Brune.name.x=3", "there is no 'x'"),
        ("duel --sweep Brune.hp=0..10", "Brune.hp=0"),
        ("duel --sweep Brune.speed", "Brune.speed=10..40"),
        ("duel --sweep conversion", "whole numbers"),
        ("duel --sweep Brune.hp --target 170%", "between 0 and 100%"),
        ("duel --sweep Brune.hp --side us", "no side 'us'"),
        ("duel --ruling parry_divisor=3 --target 70%", "need --sweep"),
    ],
)
def test_bad_input_is_refused(arguments, cause):
    assert cause in refusal_of("compare", *arguments.split())
