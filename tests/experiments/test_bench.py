"""What the benchmark does, never how fast."""

from estoc.experiments import bench
from estoc.experiments.crowds import crowded_area, crowded_window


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


def test_a_ratio_compares_rates_of_the_same_round():
    rounds = [
        {bench.BASELINE: 100, "mine": 50},
        {bench.BASELINE: 10, "mine": 6},
        {bench.BASELINE: 40, "mine": 4},
    ]
    summary = bench.summary(bench.Measure("mine", "Mine", None), rounds)
    assert (summary["per_second"], summary["ratio"]) == (6, 0.5)


def test_the_checksum_follows_the_fights(monkeypatch):
    monkeypatch.setattr(bench, "_CHECKED_FIGHTS", 1)
    before = bench.checksum()
    assert bench.checksum() == before
    load = bench.load_scenario
    monkeypatch.setattr(bench, "load_scenario", lambda name: load(name, rulings={"melee_reach": 1}))
    assert bench.checksum() != before
