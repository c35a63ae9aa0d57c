import pytest

from estoc.experiments import bench
from support.command import estoc, json_of, refusal_of

BRIEFLY = ("bench", "--seconds", 0.01)


@pytest.fixture(autouse=True)
def shortened(monkeypatch):
    monkeypatch.setattr(bench, "ROUNDS", 2)
    monkeypatch.setattr(bench, "_CHECKED_FIGHTS", 1)


def test_every_measure_is_taken_beside_the_baseline():
    measures = json_of(*BRIEFLY)["measures"]
    assert measures["chess_steps"]["ratio"] == 1
    assert all(each["ratio"] > 0 and len(each["rounds"]) == 2 for each in measures.values())
    targets = {name: each["target"] for name, each in measures.items() if each["target"]}
    assert targets == {"skirmish_steps": 0.5, "skirmish_turns": 0.25}


def test_without_openspiel_it_gives_raw_rates_and_says_what_to_install(monkeypatch):
    monkeypatch.setattr(bench, "find_spec", lambda name: None)
    run = estoc(*BRIEFLY)
    assert run.status == 0
    assert "pip install open-spiel" in run.err
    assert "Gymnasium steps, skirmish" in run.out
    assert "chess" not in run.out


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "long"])
def test_a_senseless_duration_is_refused(seconds):
    assert "--seconds" in refusal_of("bench", "--seconds", seconds)
