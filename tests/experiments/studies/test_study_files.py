from pathlib import Path

import pytest

from estoc.experiments.studies.plan import Training
from estoc.experiments.studies.reading import read_study
from estoc.experiments.studies.sources import Sources, find_study
from estoc.rules import InputError

FIXTURES = Path(__file__).with_name("fixtures")


def read(text):
    return read_study(Sources("mine.yaml", text, FIXTURES))


def test_format_one_still_reads():
    study = read((FIXTURES / "study-format-1.yaml").read_text())
    assert (study.name, study.seeds, study.measures) == ("Parries", [0, 7], ["win", "rounds"])
    assert [each.name for each in study.scenarios] == ["duel", "Yard"]
    assert study.rulings == [
        ("Book", {}, ()),
        ("parry_divisor=3", {"parry_divisor": 3}, ()),
        ("parry_divisor=4", {"parry_divisor": 4}, ()),
        ("No parry", {}, ("parry",)),
    ]
    assert study.agents == [
        ("brute", [("brute", "brute")] * 2),
        ("Green", [("tactician+novice", "brute")] * 2),
    ]
    assert study.total_fights == 2 * 4 * 2 * 2 * 2


def test_format_one_still_generates():
    study = read((FIXTURES / "study-format-1-generated.yaml").read_text())
    assert [(each.name, each.encounters) for each in study.scenarios] == [
        ("chroniques", 3),
        ("level 1, high", 20),
    ]
    assert (study.name, study.agent_names, study.total_fights) == ("mine", ["tactician"], 2300)


def test_an_agent_to_train():
    study = read("scenarios: duel\nagents: {foes: {train: ppo, steps: 5 000, penalty: '0,01'}}")
    assert study.agents == [("foes=ppo", [("tactician", Training(False, 5000, 0.01))])]


def test_party_is_the_players_side_wherever_it_stands(tmp_path):
    text = (FIXTURES / "yard.yaml").read_text().replace("gm: raiders", "gm: watch")
    (tmp_path / "yard.yaml").write_text(text)
    sources = Sources("a.yaml", "scenarios: yard.yaml\nagents: {party: random}", tmp_path)
    assert read_study(sources).agents[0].players == [("tactician", "random")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fihgts: 3", "did you mean 'fights'?"),
        ("fights: 0", "must be from 1 to"),
        ("format: 2\nlater: key", "format 2, and this Estoc reads format 1"),
        ("rulings: {parry_divisr: 3}", "did you mean 'parry_divisor'?"),
        ("rulings: {conversion: [all, sometimes]}", "must be one of ordinary, all, none"),
        ("rulings: {without: interventon}", "did you mean 'intervention'?"),
        ("rulings: [{name: A}, {name: A, parry_divisor: 3}]", "two entries are called 'A'"),
        ("agents: [brut]", "did you mean 'brute'?"),
        ("agents: {partie: brute}", "did you mean 'party'?"),
        ("agents: [missing.npz]", "missing.npz cannot be read"),
        ("agents: ['this:s']", "cannot run code"),
        ("agents: {party: {train: MaskablePPO, penalty: 1}}", "goes with `train: PPO`"),
        ("agents: {party: {train: PPO}, foes: {train: PPO}}", "one side only"),
        ("agents: [search+20]\nrulings: {without: parry}", "cannot go with `search`"),
        ("agents: [party=brute]", "gives each side one agent"),
        ("agents: {party: [brute, random]}", "gives each side one agent"),
        ("agents: {train: PPO}", "gives each side one agent"),
        ("rulings: {without: hierarchy, conversion: all}", "already sets `conversion`"),
        ("format: parquet", "give --format parquet"),
        ("seeds: 3", "write [3] for that one seed"),
        ("seeds: [1, 1]", "given twice"),
        ("measures: [wins]", "did you mean 'win'?"),
    ],
)
def test_a_fault_is_named_with_its_line(line, cause):
    with pytest.raises(InputError, match=r"^mine\.yaml, line 2: ") as raised:
        read(f"scenarios: [duel]\n{line}\n")
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("dule", "did you mean 'duel'?"),
        ("nowhere.yaml", "there is no such file"),
        ("{from: duel, count: 3}", "`count` goes with `generate`"),
        ("{name: Neither}", "name a scenario with `from`"),
        ("{generate: chronique}", "did you mean 'chroniques'?"),
        ("{generate: srd52, budget: high, level: 3}", "among 1, 5, 11"),
        ("{generate: srd35, budget: high, level: 1}", "takes `generate: srd52`"),
    ],
)
def test_a_faulty_scenario_is_named_with_its_line(entry, cause):
    with pytest.raises(InputError, match=r"^mine\.yaml, line 3: ") as raised:
        read(f"scenarios:\n  - skirmish\n  - {entry}\n")
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name: Empty", "needs `scenarios`"),
        ("scenarios: []", "needs `scenarios`"),
        ("map: '..'\nsides: {}", "a scenario, not a study"),
        ("scenarios: [duel, skirmish]\nfights: 3000000", "at most 1,000 cells and 5,000,000"),
    ],
)
def test_what_is_no_study_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_misspelt_shipped_study_gets_the_nearest():
    with pytest.raises(InputError, match="did you mean 'budgets'"):
        find_study("budget")
