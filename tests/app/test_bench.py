import sys

import pytest

from estoc.experiments.bench import checksums, measures, memory, run
from support.command import estoc, json_of, refusal_of

BRIEFLY = ("bench", "--seconds", 0.01)


@pytest.fixture(autouse=True)
def shortened(monkeypatch):
    monkeypatch.setattr(run, "ROUNDS", 1)
    monkeypatch.setattr(checksums, "_SCENARIOS", ())


def only(*names):
    return [word for name in names for word in ("--only", name)]


def test_measures_are_taken_beside_their_own_baselines(monkeypatch):
    monkeypatch.setattr(measures, "usable_cores", lambda: 2)
    baselines = {
        "clones": "skirmish_steps",
        "dragon_lair_steps": "chess_steps",
        "batched_steps": "looped_steps",
        "brute_turns": "chess_steps",
        "chains": "chess_steps",
        "two_jobs": "one_job",
        "brute_cells": "brute_decisions",
    }
    report = json_of(*BRIEFLY, *only(*baselines))
    taken = report["measures"]
    assert set(taken) == {*baselines, *baselines.values()}
    for name, baseline in baselines.items():
        ratio = taken[name]["per_second"] / taken[baseline]["per_second"]
        is_cost = name in ("clones", "brute_cells")
        assert taken[name]["ratio"] == pytest.approx(1 / ratio if is_cost else ratio)
    assert list(report["packages"]) == ["open-spiel"]


def test_the_table_shows_each_target_with_its_verdict(monkeypatch):
    rates = {"chess_steps": 1000, "skirmish_steps": 500, "clones": 2000}
    fixed = [
        each._replace(prepare=lambda _, rate=rates[each.id]: lambda seconds: rate)
        for each in measures.MEASURES
        if each.id in rates
    ]
    monkeypatch.setattr(run, "MEASURES", fixed)
    lines = [" ".join(line.split()) for line in estoc("bench").out.splitlines()]
    assert "skirmish_steps chess_steps 500 0.5 >= 1 missed" in lines
    assert "clones skirmish_steps 2,000 cost 0.25 <= 1 met" in lines


def test_a_missing_package_skips_its_measures_and_says_what_to_install(monkeypatch):
    monkeypatch.setattr(measures, "find_spec", lambda name: None)
    monkeypatch.setattr(run, "find_spec", lambda name: None)
    result = estoc(*BRIEFLY, *only("areas", "mlp_steps", "ogre_fights"))
    assert result.status == 0
    assert "Skipped chess_steps: run `pip install open-spiel`" in result.err
    assert "Skipped idle_mlp_steps, mlp_steps: run `pip install sb3-contrib`" in result.err
    assert "Skipped peer_fights: give --peer-python" in result.err
    assert "areas" in result.out
    assert "ogre_fights" in result.out
    assert not {"met", "missed", "chess_steps"} & set(result.out.split())


def test_a_peer_that_cannot_play_is_refused_with_its_own_error(tmp_path, monkeypatch):
    (tmp_path / "dnd5e_engine.py").write_text("raise SystemExit('half installed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    arguments = (*BRIEFLY, *only("ogre_fights"), "--peer-python")
    assert "half installed" in refusal_of(*arguments, sys.executable)
    assert "cannot run" in refusal_of(*arguments, tmp_path / "absent")


@pytest.mark.parametrize(("leak", "verdict"), [(0, "met"), (400, "missed")])
def test_memory_that_grows_misses_both_targets(monkeypatch, leak, verdict):
    readings = iter([50])
    monkeypatch.setattr(memory, "resident_mb", lambda: next(readings, 50 + leak))
    monkeypatch.setattr(
        memory,
        "simulate",
        lambda _, fights, on_progress: [on_progress(n) for n in (10, 55, fights)],
    )
    lines = [" ".join(line.split()) for line in estoc("bench", "--memory", 100).out.splitlines()]
    assert f"Peak {50 + leak}.0 <= 300 {verdict}" in lines
    assert f"Growth after the first tenth {leak}.0 <= 3 {verdict}" in lines


def test_memory_is_read_at_each_tenth_of_the_fights():
    report = json_of("bench", "--memory", 3)["memory"]
    assert len(report["tenths_mb"]) == 10
    assert 10 < max(report["tenths_mb"]) <= report["peak"]["mb"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *((("--seconds", each), "--seconds") for each in ("0", "-1", "nan", "inf", "long")),
        (("--only", "clone"), "did you mean 'clones'"),
        (("--memory", 0), "--memory"),
        (("--memory", 10, "--only", "clones"), "takes no --only"),
    ],
)
def test_senseless_options_are_refused(arguments, cause):
    assert cause in refusal_of("bench", *arguments)
