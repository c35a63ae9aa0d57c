import csv
import json
import shlex
import shutil
from pathlib import Path
from xml.etree import ElementTree as ET

import pytest
from pyarrow import parquet

from support.command import estoc, json_of, output_of, refusal_of

TESTS = Path(__file__).parents[1]
FIXTURES = TESTS / "experiments" / "studies" / "fixtures"
PLUGIN = TESTS.parent / "examples" / "engagement.py"
SMALL = "scenarios: [duel]\nagents: [brute, random]\nfights: 3\n"
FICKLE = """\
from pathlib import Path

def make(seed):
    with Path("seeds").open("a") as seeds:
        print(seed, file=seeds)
    if seed == 60 and Path("stop").exists():
        raise KeyboardInterrupt
    return Agent()

class Agent:
    def __init__(self):
        self.last = Path("mood").exists()

    def choose(self, battle):
        return len(battle.decision.options) - 1 if self.last else 0
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)


def study(text=SMALL):
    Path("mine.yaml").write_text(text, "utf-8")
    return "mine.yaml"


def rows_in(folder="runs/mine"):
    with Path(folder, "fights.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("name", "cells", "fights", "unit"),
    [("masks", 7, 28, "seed"), ("hierarchy", 14, 28, "fight"), ("budgets", 27, 108, "encounter")],
)
def test_a_shipped_study_runs_quickly_by_its_name(name, cells, fights, unit):
    summary = json_of("study", name, "--quick")
    assert (len(summary["cells"]), summary["cells"][0]["unit"]) == (cells, unit)
    rows = rows_in(f"runs/{name}-quick")
    assert len(rows) == summary["fights"] == fights
    if name == "masks":
        assert {row["agents"][:3] for row in rows if float(row["illegal"])} == {"PPO"}
    for plot in ("summary.svg", "changes.svg"):
        assert summary["name"] in "".join(
            ET.parse(f"runs/{name}-quick/{plot}").getroot().itertext()
        )


def test_a_row_is_the_fight_that_simulate_tells():
    output_of(
        "study", study("scenarios: skirmish\nrulings: {parry_divisor: 3}\nseeds: [4]\nfights: 2")
    )
    row = rows_in()[1]
    assert row["fight_seed"] == "4000000001"
    told = json_of("simulate", "skirmish", "--ruling", "parry_divisor=3", "--log", 4000000001)
    party = [each for each in told["creatures"] if each["side"] == "party"]
    assert (row["winner"], int(row["decisions"])) == (told["winner"], told["decisions"])
    assert int(row["downed"]) == sum(each["falls"] > 0 for each in party)
    left = sum(each["hp"] for each in party) / sum(each["max_hp"] for each in party)
    assert float(row["hp_lost"]) == pytest.approx(1 - left, abs=1e-4)


def test_the_summary_is_of_the_rows_whatever_the_jobs():
    summary = json_of("study", FIXTURES / "study-format-1.yaml", "-o", "one")
    rows = rows_in("one")
    assert len(rows) == 64
    for cell in summary["cells"]:
        own = [r for r in rows if all(r[k] == cell[k] for k in ("scenario", "rulings", "agents"))]
        assert [int(row["fight_seed"]) for row in own] == [0, 1, 7 * 10**9, 7 * 10**9 + 1]
        assert cell["measures"]["rounds"]["mean"] == sum(int(row["rounds"]) for row in own) / 4
    assert json.loads(Path("one/summary.json").read_text()) == summary
    output_of("study", FIXTURES / "study-format-1.yaml", "-o", "two", "-j", 2)
    assert rows_in("two") == rows


def test_names_stay_text_in_a_spreadsheet_and_in_a_plot():
    marked = ["=SUM(A1)", "+1", "-1", "@A", "1-2", "3/4", "007", "1e5", "TRUE", "'tis"]
    plain = ["<script>é", "2 ogres"]
    names = marked + plain
    text = json.dumps(
        {"scenarios": [{"name": name, "from": "duel"} for name in names], "fights": 1}
    )
    output_of("study", study(text))
    assert [row["scenario"] for row in rows_in()] == [f"'{name}" for name in marked] + plain
    assert set(names) <= set(ET.parse("runs/mine/summary.svg").getroot().itertext())
    output_of("study", "runs/mine/manifest.json", "--format", "parquet")
    table = parquet.read_table("runs/mine-repeat/fights.parquet").to_pydict()
    assert list(table) == list(rows_in()[0])
    assert table["scenario"] == names
    assert table["rounds"] == [int(row["rounds"]) for row in rows_in()]


def test_an_agent_has_one_colour_in_both_plots():
    output_of("study", study())
    (brute, random), changed = (
        [dot.get("fill") for dot in ET.parse(f"runs/mine/{plot}.svg").iterfind("{*}circle")][:2]
        for plot in ("summary", "changes")
    )
    assert changed[0] == random != brute


def test_results_are_replaced_only_when_forced():
    output_of("study", study())
    Path("runs/mine/notes.txt").write_text("mine")
    before = rows_in()
    assert "--force" in refusal_of("study", study("scenarios: duel\nfights: 1"))
    assert "another folder" in refusal_of("study", "runs/mine/manifest.json", "-o", "runs/mine")
    assert rows_in() == before
    output_of("study", "mine.yaml", "--force", "--format", "parquet")
    left = {path.name for path in Path("runs/mine").iterdir()}
    assert left == {"fights.parquet", "manifest.json", "notes.txt", "summary.json", "summary.svg"}


def test_a_folder_that_cannot_be_made_is_refused_at_once():
    assert "cannot be written" in refusal_of("study", study(), "-o", "mine.yaml/results")


def test_a_manifest_repeats_its_study_once_the_inputs_are_gone():
    Path("inputs").mkdir()
    for path in [FIXTURES / "yard.yaml", *(TESTS / "agents" / "fixtures").glob("finisher.*")]:
        shutil.copy(path, "inputs")
    Path("inputs/a.yaml").write_text(
        "scenarios: yard.yaml\nagents: {watch: finisher.npz}\nfights: 3"
    )
    output_of("study", "inputs/a.yaml")
    shutil.rmtree("inputs")
    assert "came out the same" in output_of("study", "runs/a/manifest.json")
    shutil.rmtree("runs/a")
    repeat = json_of("study", "runs/a-repeat", "-o", "third")["repeat"]
    assert repeat == {"same": True, "different_cells": [], "changed": []}


def test_a_repeat_that_differs_says_where_and_exits_with_one():
    Path("fickle.py").write_text(FICKLE)
    own = "--agent", "own=fickle:make", "--plugin", PLUGIN
    output_of("study", study("scenarios: duel\nagents: [brute, {party: own}]\nfights: 2"), *own)
    asked = refusal_of("study", "runs/mine/manifest.json")
    assert "--agent own=fickle:make and --plugin engagement.py" in asked
    Path("mood").touch()
    Path("fickle.py").write_text(FICKLE + "# edited\n")
    run = estoc("study", "runs/mine/manifest.json", *own)
    assert run.status == 1
    assert (
        "in 1 of 2 cells:\n  duel / default / party=own\nChanged since: module fickle." in run.out
    )


def test_a_manifest_that_was_rewritten_says_what_changed():
    output_of("study", study())
    manifest = json.loads(Path("runs/mine/manifest.json").read_text("utf-8"))
    Path("sorted.json").write_text(json.dumps(manifest, sort_keys=True))  # foes before party
    assert "Changed since: scenario duel." in estoc("study", "sorted.json").out


def test_an_agent_that_the_study_never_calls_is_refused():
    assert "no agent 'party'" in refusal_of("study", study(), "--agent", "party=brute")


def test_an_interrupted_study_loses_and_repeats_no_finished_fight():
    Path("fickle.py").write_text(FICKLE)
    arguments = "study", study("scenarios: duel\nagents: {party: own}\nfights: 35")
    arguments += "--agent", "own=fickle:make"
    Path("stop").touch()
    stopped = estoc(*arguments)
    assert stopped.status == 130
    assert not Path("runs/mine").exists()
    for name in ("stop", "seeds"):
        Path(name).unlink()
    output_of(*arguments, *shlex.split(stopped.err.rpartition("the same command with ")[2]))
    assert Path("seeds").read_text().split()[1:] == [str(2 * fight) for fight in range(25, 35)]
    output_of(*arguments, "-o", "whole")
    assert rows_in() == rows_in("whole")


def test_a_manifest_of_format_one_still_repeats():
    run = estoc("study", FIXTURES / "manifest-format-1.json", "--json")
    repeat = json.loads(run.out)["repeat"]
    assert run.status == (0 if repeat["same"] else 1)  # the rules may have changed since
    assert [(row["scenario"], row["enemies"]) for row in rows_in("runs/watch-repeat")] == [
        ("yard.yaml", "Raider")
    ] * 2


def test_rows_and_summaries_keep_what_format_one_holds():
    """The figures follow the rules, but no column or key may move, go or change its type."""
    summary = json_of("study", study())
    with (FIXTURES / "fights-format-1.csv").open(encoding="utf-8", newline="") as file:
        old, new = next(csv.DictReader(file)), rows_in()[0]
    assert list(new)[: len(old)] == list(old)
    for column in ("scenario", "rulings", "agents", "seed", "encounter", "enemies", "format"):
        assert new[column] == old[column]
    output_of("study", "mine.yaml", "-o", "typed", "--format", "parquet")
    types = list(parquet.read_schema("typed/fights.parquet"))
    assert types[: len(old)] == list(parquet.read_schema(FIXTURES / "fights-format-1.parquet"))
    stored = json.loads((FIXTURES / "summary-format-1.json").read_text("utf-8"))
    assert stored.keys() <= summary.keys()
    assert stored["cells"][0].keys() <= summary["cells"][0].keys()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "format 2, and this Estoc reads format 1"),
        ('"format": 1', '"format": "1"', "damaged: `format`"),
        ('"quick": false', '"quick": 3', "damaged: `quick`"),
        ('"study":', "", "damaged"),
    ],
)
def test_a_later_or_damaged_manifest_is_refused(old, new, cause):
    text = (FIXTURES / "manifest-format-1.json").read_text("utf-8")
    Path("manifest.json").write_text(text.replace(old, new, 1), "utf-8")
    assert cause in refusal_of("study", "manifest.json")


def test_a_switch_that_changes_nothing_is_pointed_out():
    text = "scenarios: duel\nrulings: [{without: lair_action}, {without: parry}]\nfights: 2"
    assert json_of("study", study(text))["idle_switches"] == ["without lair_action"]


def test_the_report_comes_in_french():
    assert "Victoires" in output_of("study", study(), "--lang", "fr")
