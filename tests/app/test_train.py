import json
import subprocess
import sys
import time

import pytest
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from support.command import json_of, output_of, refusal_of

ROLLOUT = 16384


def test_a_killed_run_resumes_and_its_policy_plays(tmp_path):
    words = f"duel --steps {2 * ROLLOUT} --teacher brute --opponent brute --evaluation-fights 2"
    command = [sys.executable, "-m", "estoc.app", "train", *words.split()]
    folder = tmp_path / "runs" / "duel"
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as process:
        while not (folder / "checkpoint.pt").exists():
            assert process.poll() is None
            time.sleep(0.01)
        process.kill()
    halfway = json.loads((folder / "policy.json").read_text())
    assert (halfway["finished"], halfway["steps"]) == (False, ROLLOUT)
    assert "--resume" in refusal_of("train", "duel", "--out", folder)

    record = json_of("train", "--resume", folder)
    assert (record["finished"], record["steps"]) == (True, 2 * ROLLOUT)
    assert (record["command"], record["seed"]) == (f"estoc train {words}", 0)
    assert record["evaluations"][:1] == halfway["evaluations"]
    assert [each["steps"] for each in record["evaluations"]] == [ROLLOUT, 2 * ROLLOUT]
    curves = EventAccumulator(str(folder)).Reload()
    assert [point.step for point in curves.Scalars("train/value_loss")] == [2 * ROLLOUT]
    assert json_of("simulate", "duel", "-n", 1, "--agent", record["policy"])["fights"] == 1
    assert "Trained on 32,768 steps" in output_of("train", "--resume", folder)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "name a scenario"),
        ("duel --generate srd52", "not both"),
        ("duel --steps 5 --minutes 1", "not both"),
        ("duel --minutes nan", "above 0"),
        ("duel --self-play 2", "from 0 to 1"),
        ("duel --teacher tactican", "'tactician'"),
        ("dragon-lair --controls Dragn", "'Dragon'"),
        ("dragon-lair --controls Dragon --side party", "not on the side"),
        ("--generate srd52 --controls Dragon", "needs a scenario"),
        ("--resume .", "has no checkpoint.pt"),
        ("--resume . --minutes 3", "takes no others"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(words, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in refusal_of("train", *words.split())
    assert not list(tmp_path.iterdir())


def test_the_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sb3_contrib", None)
    assert '".[train]"' in refusal_of("train", "duel", "--out", tmp_path)
