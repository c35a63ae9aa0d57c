import json
import shlex
import sys

import pytest

from support.command import estoc, json_of, output_of, refusal_of

DUEL = ("simulate", "duel", "-n", 10, "--agent", "brute")


def test_the_default_is_tacticians_in_the_dragons_lair():
    report = json_of("simulate", "-n", 2)
    assert [row["skill"] for row in report.pop("by_skill")] == ["novice", "average", "expert"]
    spelled_out = ("dragon-lair", "--agent", "tactician", "--seed", 0)
    assert report == json_of("simulate", "-n", 2, *spelled_out)
    assert report["fights"] == 2
    assert report["decisions"] > report["turns"] > 0
    assert set(report["win_rate"]) == {"party", "foes"}
    assert sum(report["win_rate"].values()) + report["draw_rate"] == pytest.approx(1)


def test_progress_goes_to_stderr():
    run = estoc(*DUEL, "--json")
    assert json.loads(run.out)["fights"] == 10
    assert "10/10" in run.err


def test_the_text_gives_the_figures_of_the_json():
    report, rows = json_of(*DUEL), [line.split() for line in output_of(*DUEL).splitlines()]
    low, high = report["win_interval"]["party"]
    assert f"Won by party {report['win_rate']['party']:.1%} {low:.1%} to {high:.1%}".split() in rows
    for each in report["creatures"]:
        row = "{name} {side} {fall_rate:.1%} {death_rate:.1%} {damage_dealt:.1f} {damage_taken:.1f}"
        assert row.format_map(each).split() in rows
    bars = [float(row[1].rstrip("%")) for row in rows if row and row[-1].startswith("#")]
    assert sum(bars) == pytest.approx(100)


def test_the_text_and_the_page_give_the_odds_at_each_skill(tmp_path):
    command, page = ("simulate", "duel", "-n", 5), tmp_path / "report.html"
    rows = [line.split() for line in output_of(*command, "--report", page).splitlines()]
    chart = page.read_text("utf-8").split("By the players")[1].split("</section>")[0]
    for bar, each in zip(chart.split("<dt>")[1:], json_of(*command)["by_skill"], strict=True):
        label, rate, (low, high) = each["skill"].title(), each["win_rate"], each["interval"]
        assert f"{label} {rate:.1%} {low:.1%} to {high:.1%}".split() in rows
        assert f"{label}</dt>" in bar
        assert f"<b>{rate:.1%}</b>" in bar


@pytest.mark.parametrize(
    ("flags", "party", "foes"),
    [
        ("--agent random", "random", "random"),
        ("--agent Foes=random", "tactician", "random"),
        ("--agent party=brute --agent random", "brute", "random"),
    ],
)
def test_agents_are_set_for_one_side_or_both(flags, party, foes):
    report = json_of("simulate", "duel", "-n", 1, *flags.split())
    assert report["agents"] == {"party": party, "foes": foes}


def test_each_side_is_played_by_its_own_agent():
    against_random = json_of(*DUEL, "--agent", "foes=random")["win_rate"]["party"]
    assert against_random > json_of(*DUEL, "--agent", "party=random")["win_rate"]["party"]


def test_an_agent_of_ones_own_is_found_in_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "idle.py").write_text("class Idle:\n    def choose(self, battle): return 0\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    report = json_of("simulate", "duel", "-n", 1, "--agent", "idle:Idle")
    assert (report["draw_rate"], report["end_reasons"]) == (1, {"round_limit": 1})


def test_a_ruling_changes_the_fights_and_is_named():
    flags = ("--ruling", "parry_divisor=1")
    assert json_of(*DUEL, *flags)["creatures"] != json_of(*DUEL)["creatures"]
    assert "Rulings: parry_divisor=1\n" in output_of(*DUEL, *flags)


def test_jobs_change_nothing():
    batch = ("simulate", "duel", "-n", 60)
    assert output_of(*batch, "--jobs", 2) == output_of(*batch)


def test_the_command_in_the_report_tells_the_very_fight_that_was_played():
    batch = ("simulate", "duel", "-n", 1, "--seed", 7, "--agent", "foes=random")
    batch += ("--ruling", "melee_reach=1")
    report = json_of(*batch)
    _, *command = shlex.split(output_of(*batch).split("Read one with: ")[1])
    fight = json_of(*command)
    assert fight["decisions"] == report["decisions"]
    assert report["win_rate"][fight["winner"]] == 1
    for told, summed in zip(fight["creatures"], report["creatures"], strict=True):
        assert told["damage_dealt"] == summed["damage_dealt"]
    log = output_of(*command)
    assert f"Won by {fight['winner']} in round {fight['rounds']}" in log
    assert log.count(" attacks ") == sum(event["kind"] == "attack" for event in fight["events"]) > 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("dragon-liar", "dragon-lair"),
        ("missing.yaml", "missing.yaml"),
        ("duel -n 0", "-n"),
        ("duel -n many", "-n"),
        ("duel --seed -1", "--seed"),
        ("duel --jobs 0", "--jobs"),
        ("duel --log first", "--log"),
        ("duel --agent brut", "brute"),
        ("duel --agent brut --jobs 2", "brute"),
        ("duel --agent heroes=brute", "'party' and 'foes'"),
        ("duel --agent party=", "SIDE=AGENT"),
        ("duel --ruling parry_divisor", "NAME=VALUE"),
        ("duel --ruling pary_divisor=2", "parry_divisor"),
        ("duel --ruling parry_divisor=0", "parry_divisor"),
        ("duel --plugin missing.py", "missing.py"),
        ("duel --job 2", "--jobs"),
    ],
)
def test_bad_input_is_refused(flags, cause):
    assert cause in refusal_of("simulate", *flags.split(), "--json")


def test_a_skill_that_the_levels_leave_alone_is_named(tmp_path):
    sides = {
        "party": [{"name": "Aude", "at": [0, 0], "plays_as": "novice"}],
        "foes": [{"name": "Bandit", "at": [2, 0], "plays_as": "novice"}],
    }
    (path := tmp_path / "set.json").write_text(json.dumps({"map": "...", "sides": sides}))
    assert "`plays_as` of Aude, at each level" in estoc("simulate", path, "-n", 1).err
    assert "plays_as" not in estoc("simulate", path, "-n", 1, "--agent", "brute").err


def test_a_log_gives_back_a_countered_slot_and_lists_nobody_who_never_came(tmp_path):
    file = tmp_path / "lich.yaml"
    file.write_text(
        "ruleset: srd52\nmap: '........'\nsides:\n"
        "  party: [{class: wizard, level: 5, spells: [counterspell, animate-dead], at: [0, 0]}]\n"
        "  foes: [{name: Lich, hp: 300, at: [7, 0], fixed_initiative: 40,"
        " spellcasting: {ability: int, dc: 40, slots: [0, 0, 9]},"
        " spells: [{from: counterspell, slotted: no}, fireball]}]\n"
    )
    log = output_of("simulate", str(file), "--log", "1")
    assert "gets back 1 slot of level 3" in log
    assert "Lich (foes): standing" in log
    assert "absent" not in log
