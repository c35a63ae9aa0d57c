"""What the benchmark does, never how fast."""

import os
import sys
from importlib.util import find_spec

import pytest

from estoc.experiments.bench import checksums, peer, run, work
from estoc.experiments.bench.crowds import crowded_area, crowded_window
from estoc.experiments.bench.measures import Measure
from estoc.experiments.bench.sizes import more_cells, more_creatures
from estoc.rules import load_scenario

ROUNDS = [{"theirs": 100, "mine": 50}, {"theirs": 10, "mine": 6}, {"theirs": 40, "mine": 4}]
PEER_PYTHON = sys.executable if find_spec("dnd5e_engine") else os.environ.get("ESTOC_PEER_PYTHON")


def test_the_chain_asks_fifty_creatures_within_one_beat():
    crowd = crowded_window()
    battle, asked = crowd.paused.clone(), set()
    for choice in crowd.choices:
        assert battle.snapshot is crowd.paused.snapshot
        asked.add(battle.decision.actor)
        battle.choose(choice)
    assert len(asked) == 50
    assert battle.snapshot is not crowd.paused.snapshot


def test_the_area_wounds_eighty_five_creatures_each_time():
    crowd = crowded_area()
    for _ in range(2):
        assert sum(each.damage_taken > 0 for each in crowd.play().roster().values()) == 85
    assert not any(each.damage_taken for each in crowd.paused.roster().values())


def cells(scenario):
    return len("".join(scenario.document["map"].split()))


def test_each_larger_fight_has_ten_times_one_thing():
    crowded, wide = load_scenario(more_creatures()), load_scenario(more_cells())
    assert (len(crowded.creatures), cells(crowded)) == (80, 20 * 14)
    assert len(wide.creatures) == 8
    assert 2800 <= cells(wide) <= 2850


@pytest.mark.parametrize(
    ("is_cost", "target", "ratio", "met"),
    [(False, 0.5, 0.5, True), (False, 0.6, 0.5, False), (True, 2, 2, True), (True, 1.9, 2, False)],
)
def test_a_ratio_compares_rates_of_the_same_round(is_cost, target, ratio, met):
    summary = run.summary(Measure("mine", None, "theirs", target, is_cost), ROUNDS)
    assert (summary["per_second"], summary["ratio"], summary["met"]) == (6, ratio, met)


def test_each_checksum_follows_the_rules(monkeypatch):
    monkeypatch.setattr(checksums, "_SCENARIOS", ["skirmish"])
    monkeypatch.setattr(checksums, "_FIGHTS", 1)
    monkeypatch.setattr(checksums, "_EPISODES", 1)
    before = checksums.checksums()
    assert checksums.checksums() == before
    changed = load_scenario("skirmish", rulings={"melee_reach": 1})
    monkeypatch.setattr(checksums, "_SCENARIOS", [changed])
    assert not set(checksums.checksums().values()) & set(before.values())


def test_the_idle_environment_shows_real_observations_with_their_masks():
    from stable_baselines3.common.vec_env import DummyVecEnv

    from estoc.envs import unpack
    from estoc.experiments.bench import ppo

    fights = DummyVecEnv([lambda: work.party_env("skirmish")])
    idle, counts = ppo.Idle(fights), set()
    battle = fights.envs[0].unwrapped.battle
    decisions = battle.decisions
    for _ in range(50):
        observations, *_ = idle.step([0])
        legal = idle.env_method("action_masks").sum()
        assert unpack(observations[0])["options"][:, 0].sum() == legal
        counts.add(legal)
    assert len(counts) > 3
    assert battle.decisions == decisions


@pytest.mark.parametrize("idle", [False, True])
@pytest.mark.parametrize(
    ("learning", "steps"), [("stock_learning", 4), ("estoc_learning", 8 * 128)]
)
def test_a_turn_of_learning_is_one_rollout(monkeypatch, learning, steps, idle):
    from estoc.experiments.bench import ppo

    monkeypatch.setattr(ppo, "_SPREAD", 1)
    monkeypatch.setattr(ppo, "_MLP_ROLLOUT", 4)
    assert getattr(ppo, learning)(idle=idle)() == steps


def test_the_peer_is_told_the_scenario_and_keeps_its_own_time(tmp_path, monkeypatch):
    driver = tmp_path / "driver.py"
    driver.write_text(
        "import json, sys\n"
        "print(json.dumps({'version': json.loads(input())['foes'][1]}), flush=True)\n"
        "for line in sys.stdin:\n"
        "    print(json.dumps({'fights': 6, 'seconds': float(line)}), flush=True)\n"
    )
    monkeypatch.setattr(peer, "DRIVER", driver)
    with peer.peer_fights(sys.executable, cached=False) as (meter, told):
        assert told == ["Ogre 2", 9, 3, 68]
        assert (meter(2), meter(3)) == (3, 2)


@pytest.mark.skipif(not PEER_PYTHON, reason="set ESTOC_PEER_PYTHON to a Python with dnd5e-engine")
def test_dnd5e_engine_finishes_the_fight():
    with peer.peer_fights(PEER_PYTHON, cached=True) as (meter, _):
        assert meter(0) > 0
