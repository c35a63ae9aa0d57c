"""What the first release stored still opens. The files in `stored` are never rewritten."""

import gzip
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml

from estoc.agents import make_agent
from estoc.rules import Battle, load_battle, load_scenario
from estoc.rules.loading.library import RULESETS
from support.command import json_of, refusal_of
from support.scenario_files import refusal

STORED = Path(__file__).parent / "stored"
SHOWN = yaml.safe_load((STORED / "saves-shown.yaml").read_text("utf-8"))

pytestmark = pytest.mark.filterwarnings("ignore:.*saved under other rules")


def unpacked(name, folder):
    path = folder / name
    path.write_bytes(gzip.decompress((STORED / f"{name}.gz").read_bytes()))
    return path


def finished(battle):
    battle.play(dict.fromkeys(battle.scenario.sides, make_agent("brute")))
    return battle.end_reason == "defeat"


def test_every_ruleset_has_a_stored_save():
    assert list(SHOWN) == list(RULESETS)


@pytest.mark.parametrize("ruleset", SHOWN)
def test_a_save_opens_as_it_was_and_plays_on(ruleset, tmp_path):
    battle = load_battle(unpacked(f"{ruleset}-save.json", tmp_path))
    creatures = {
        name: [each.status, each.hp, each.at, each.effects]
        for name, each in battle.roster().items()
    }
    shown = {"round": battle.round, "actor": battle.decision.actor, "events": len(battle.events)}
    assert json.loads(json.dumps(shown | {"creatures": creatures})) == SHOWN[ruleset]
    assert finished(battle)


@pytest.mark.parametrize("ruleset", SHOWN)
def test_a_save_replays_whole(ruleset, tmp_path):
    save = unpacked(f"{ruleset}-save.json", tmp_path)
    page = json_of("replay", save, "-o", tmp_path / "fight.html")
    assert page["events"] == SHOWN[ruleset]["events"]


@pytest.mark.parametrize(
    ("file", "name", "hp"),
    [
        ("cardenveil-scenario", "Rôdeur", 45),
        ("srd52-scenario", "Prowler 2", 18),
        ("srd35-scenario", "Prowler 2", 18),
        ("chroniques-scenario", "Prowler 2", 18),
        ("cardenveil-import", "Maëlle", 60 + 5 * 12),
        ("srd52-import", "Reed Stalker 4", 33),
        ("srd35-import", "Bog Lurker 5", 19),
    ],
)
def test_a_scenario_or_an_import_plays(file, name, hp):
    battle = Battle(load_scenario(STORED / f"{file}.yaml"))
    assert battle.roster()[name].max_hp == hp
    assert finished(battle)


@pytest.fixture
def borrower(tmp_path):
    shutil.copy(STORED / "content.yaml", tmp_path)
    party = [{"from": "content.yaml#Bog warden", "at": [0, 0]}]
    sides = {"party": party, "foes": [{"from": "bandit", "at": [2, 0]}]}
    path = tmp_path / "fight.json"
    path.write_text(json.dumps({"ruleset": "srd52", "map": "...", "sides": sides}))
    return path


def test_content_lends_a_creature_with_its_attacks_and_powers(borrower):
    warden = load_scenario(borrower).creatures[0]
    assert (warden.name, warden.max_hp, warden.armour_class) == ("Bog warden", 44, 14)
    assert [(each.name, each.reach) for each in warden.weapons[:2]] == [
        ("Hooked pole", 2),
        ("Dagger", 1),
    ]
    assert [each.name for each in warden.powers] == ["Marsh gas"]


def test_content_of_a_later_format_is_refused(borrower):
    borrower.with_name("content.yaml").write_text("format: 2\nruleset: srd52\nbestiary: {}\n")
    assert "content.yaml, line 1: this file is in format 2" in refusal(borrower)


def test_a_checkpoint_resumes_and_its_policy_plays(tmp_path):
    """A real run's, two thirds done, with its nth array set to n/1024 so that it packs small."""
    from estoc.experiments.training.run import Run

    unpacked("checkpoint.pt", tmp_path)
    run = Run.resume(tmp_path)
    arrays = run.learner.policy.arrays()
    for number, name in ((1, "creature"), (9, "option"), (15, "score")):
        assert np.all(arrays[name] == number / 1024)
    assert run.learner.policy.optimizer.state_dict()["state"][0]["exp_avg"].max() == 1 / 512
    assert (run.progress.steps, len(run.curriculum.selves)) == (512, 2)
    record = run.train()
    assert (record["finished"], record["steps"]) == (True, 768)
    assert json_of("simulate", "duel", "-n", 1, "--agent", tmp_path / "policy.npz")["fights"] == 1


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ({"format": 2, "encoding": 1}, "is of format 2, and this Estoc reads up to 1"),
        ({"format": 1, "encoding": 1}, "is damaged"),
    ],
)
def test_a_later_or_hollow_checkpoint_is_refused(state, cause, tmp_path):
    import torch

    torch.save(state, tmp_path / "checkpoint.pt")
    assert cause in refusal_of("train", "--resume", tmp_path)
