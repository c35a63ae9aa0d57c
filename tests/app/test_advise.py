from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from estoc.app.advise.text import _odds
from estoc.rules import Battle, load_scenario, save_battle
from support.command import estoc, json_of, output_of, refusal_of

PUZZLES = Path(__file__).parents[2] / "examples" / "puzzles"
STUN = PUZZLES / "cardenveil-break-the-stun.yaml"
QUICK = ("--rollouts", 80)


def changed(tmp_path, puzzle, change):
    data = yaml.safe_load((PUZZLES / f"{puzzle}.yaml").read_text("utf-8"))
    change(data)
    (tmp_path / "fight.yaml").write_text(yaml.safe_dump(data))
    return tmp_path / "fight.yaml"


def test_it_prints_each_plan_with_its_steps_odds_and_reason():
    lines = output_of("advise", STUN, *QUICK).splitlines()
    assert lines[0] == "Round 4: it is Wyrm's turn."
    assert lines[2].startswith("1. 100% to win (")
    assert lines[3:5] == [
        "   - Deferred rupture: Stunned -> Wyrm (bonus action)",
        "   - Breath -> Aude (action)",
    ]
    assert "Aude falls this turn 100% of the time, against 0% with plan 2." in lines[5]
    assert lines[7].startswith("2. 0% to win (0% to ")


def test_no_number_of_fights_is_printed_as_a_certainty():
    # Wilson's interval for 2,000 fights that all agree is 3.84 / 2,003.84 wide.
    lost = SimpleNamespace(win_chance=0.0, interval=(0.0, 0.0019))
    won = SimpleNamespace(win_chance=1.0, interval=(0.9981, 1.0))
    assert _odds(lost) == "0% to win (0% to 1%)"
    assert _odds(won) == "100% to win (99% to 100%)"


def test_it_speaks_french():
    text = output_of("advise", STUN, *QUICK, "--lang", "fr").replace("\xa0", " ")
    assert "c'est au tour de Wyrm" in text
    assert "Rupture différée" in text
    assert "Aude tombe pendant ce tour dans 100 % des cas" in text


def test_no_chance_is_printed_that_no_fight_stands_behind():
    assert json_of("advise", STUN, "--rollouts", 1)["fights"] == 0
    text = output_of("advise", STUN, "--rollouts", 1)
    assert "1. Chance unknown" in text
    assert "%" not in text
    assert "Give more --seconds" in text
    assert "Chances inconnues" in output_of("advise", STUN, "--rollouts", 1, "--lang", "fr")


def test_a_handful_of_fights_is_pointed_out():
    assert "So few fights" in output_of("advise", STUN, "--rollouts", 9, "--plans", 1)
    assert "So few fights" not in output_of("advise", STUN, *QUICK, "--plans", 1)


def test_json():
    report = json_of("advise", STUN, *QUICK, "--plans", 2)
    assert (report["actor"], report["side"], report["kind"]) == ("Wyrm", "foes", "turn")
    assert (report["round"], report["not_simulated"], len(report["plans"])) == (4, [], 2)
    best = report["plans"][0]
    assert [(step["verb"], step["payer"], step["target"]) for step in best["steps"]] == [
        ("deferred_rupture", "bonus_action", "Wyrm"),
        ("ability", "action", "Aude"),
    ]
    assert best["interval"][0] < best["win_chance"] == 1


def test_a_saved_battle_is_advised_where_it_stopped(tmp_path):
    battle = Battle(load_scenario(STUN), events=True)
    battle.choose([option.payer for option in battle.decision.options].index("bonus_action"))
    save_battle(battle, tmp_path / "save.json")
    best = json_of("advise", tmp_path / "save.json", *QUICK)["plans"][0]
    assert [step["item"] for step in best["steps"]] == ["Breath"]
    assert "keeps its rulings" in refusal_of("advise", tmp_path / "save.json", "--ruling", "a=1")


def test_a_fight_that_is_over_is_refused(tmp_path):
    battle = Battle(load_scenario(STUN))
    while battle.decision:
        battle.choose(0)
    save_battle(battle, tmp_path / "save.json")
    assert "the fight is over" in refusal_of("advise", tmp_path / "save.json")


def test_for_lets_those_asked_earlier_pass(tmp_path):
    brune = {"name": "Brune", "at": [1, 1]}
    file = changed(tmp_path, "cardenveil-strike-first", lambda d: d["sides"]["party"].append(brune))
    assert json_of("advise", file, *QUICK)["actor"] == "Aude"
    assert json_of("advise", file, *QUICK, "--for", "brune")["actor"] == "Brune"
    assert "did you mean 'Brune'" in refusal_of("advise", file, "--for", "Brunne")
    assert "nothing to decide" in refusal_of("advise", STUN, "--for", "Aude")


@pytest.mark.parametrize("flags", [["--plans", 0], ["--seconds", 0], ["--seconds", "nan"]])
def test_a_bad_budget_is_refused(flags):
    refusal_of("advise", STUN, *flags)


def test_it_repeats_what_is_not_simulated(tmp_path):
    gap = {"not_simulated": ["Frightful Presence"]}
    file = changed(tmp_path, "srd52-shield", lambda data: data["sides"]["foes"][0].update(gap))
    run = estoc("advise", file, *QUICK)
    assert "Frightful Presence" in run.out + run.err
    assert json_of("advise", file, *QUICK)["not_simulated"][0]["creature"] == "Ogre"
