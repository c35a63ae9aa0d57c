import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from estoc.agents import make_agent
from estoc.agents.learned.weights import read_policy
from estoc.experiments.training.curriculum import SELVES, Curriculum, Encounter
from estoc.experiments.training.plan import TrainingRun
from estoc.experiments.training.run import Run
from estoc.rules import Battle, InputError, load_scenario
from support.arenas import fighter
from support.clocks import Clock, stop_the_clock

PASSIVE = f"{__name__}:Passive"


class Passive:
    def choose(self, battle):
        return 0


@pytest.fixture
def plan(tmp_path):
    """Alix has one round in which to strike a dummy; anything else is a draw."""
    sides = {"party": [fighter("Alix", (0, 0))], "foes": [fighter("Dummy", (1, 0), hp=1)]}
    path = tmp_path / "drill.json"
    path.write_text(json.dumps({"format": 1, "map": "..", "round_limit": 1, "sides": sides}))
    small = {"environments": 16, "rollout_steps": 16, "batch_size": 64, "evaluation_fights": 0}
    return TrainingRun(scenario=str(path), side="party", opponents=[PASSIVE], steps=512, **small)


def trained(plan, folder):
    Run(plan, folder).train()
    return folder / "policy.npz"


def wins(plan, policy):
    battles = [Battle(load_scenario(plan.scenario), seed) for seed in range(20)]
    for battle in battles:
        battle.play({"party": make_agent(str(policy)), "foes": Passive()})
    return sum(battle.winner == "party" for battle in battles)


def test_imitation_follows_its_teacher_and_not_the_reward(plan, tmp_path):
    plan = replace(plan, imitation=1, steps=1536)
    assert wins(plan, trained(replace(plan, teacher="brute"), tmp_path / "keen")) >= 15
    assert wins(plan, trained(replace(plan, teacher=PASSIVE), tmp_path / "idle")) == 0


def test_rewards_overturn_a_poor_teacher(plan, tmp_path):
    brief = {"imitation": 0.01, "imitation_rate": 5e-4, "evaluation_fights": 10}
    plan = replace(plan, teacher=PASSIVE, steps=3072, learning_rate=2e-3, self_play=0, **brief)
    taught, *_, last = Run(plan, tmp_path).train()["evaluations"]
    assert taught["score"] == 0.5  # nothing but draws
    assert last["score"] >= 0.85


def test_the_seed_fixes_the_weights(plan, tmp_path):
    first, again, other = (
        read_policy(trained(replace(plan, seed=seed), tmp_path / name)).network.arrays["blend"]
        for name, seed in (("first", 1), ("again", 1), ("other", 2))
    )
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_a_checkpoint_holds_the_weights_the_optimiser_and_earlier_selves(plan, tmp_path):
    run = Run(replace(plan, self_play=0.5), tmp_path)
    run.train()
    twin = Run.resume(tmp_path)
    assert (twin.plan, twin.progress) == (run.plan, run.progress)
    for name, array in run.learner.policy.arrays().items():
        assert np.array_equal(array, twin.learner.policy.arrays()[name])
    moments = [each.learner.policy.optimizer.state_dict()["state"][0] for each in (run, twin)]
    assert np.array_equal(moments[0]["exp_avg"], moments[1]["exp_avg"])
    assert len(twin.curriculum.selves) == 2
    assert {twin.curriculum.next_for(0).opponent for _ in range(20)} == {SELVES, PASSIVE}


def test_a_damaged_checkpoint_is_refused(tmp_path):
    (tmp_path / "checkpoint.pt").write_bytes(b"PK\x03\x04 and no more")
    with pytest.raises(InputError, match="damaged"):
        Run.resume(tmp_path)


def test_generated_encounters_come_from_the_training_seeds():
    curriculum = Curriculum(TrainingRun(rulesets=["chroniques", "cardenveil"], seed=2), generated=5)
    scenarios = [curriculum.next_for(place).encounter.scenario for place in (0, 1)]
    assert [(each.ruleset, each.name) for each in scenarios] == [
        ("chroniques", "Generated 1000002000005"),
        ("cardenveil", "Generated 1000002000006"),
    ]


@pytest.mark.parametrize(
    ("wins", "spent"), [([5, 0], False), ([0, 6], True), ([18, 10], False), ([24, 24], True)]
)
def test_lopsided_encounters_are_dropped_sooner(wins, spent):
    assert Encounter(None, sum(wins), wins).is_spent() is spent


def test_a_boss_is_asked_alone_and_has_a_sparring_partner():
    curriculum = Curriculum(TrainingRun(scenario="dragon-lair", controls=["dragon"]))
    pairings = [curriculum.next_for(place) for place in range(8)]
    assert [pairing.seat.side for pairing in pairings] == [1, 0, 1, 1, 1, 1, 1, 1]
    battle = Battle(curriculum.scenario, 1)
    battle.play_seated(pairings[0].others)
    for _ in range(10):
        assert battle.decision.actor == "Dragon"
        battle.answer(0, pairings[0].others)


@pytest.mark.parametrize("seconds", [0.1, 2.0])
def test_minutes_hold_even_if_a_batch_or_an_evaluation_outlasts_them(
    plan, tmp_path, monkeypatch, seconds
):
    stop_the_clock(monkeypatch)
    slow = {"opponents": ["support.clocks:Slow"], "evaluation_fights": 1000, "self_play": 0}
    plan = replace(plan, scenario="duel", steps=None, minutes=seconds / 60, **slow)
    assert Run(plan, tmp_path).train()["finished"]
    assert seconds <= Clock.time <= 1.2 * seconds


def test_a_run_whose_scenario_has_changed_is_not_resumed(plan, tmp_path):
    Run(plan, tmp_path).save()
    path = Path(plan.scenario)
    path.write_text(path.read_text().replace('"round_limit": 1', '"round_limit": 2'))
    with pytest.raises(InputError, match=r"scenario 1 \(drill\) has changed"):
        Run.resume(tmp_path)
