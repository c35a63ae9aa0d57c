import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median_low

import pytest
from scipy.stats import binomtest

from estoc.experiments.running.batches import run_seeds
from estoc.experiments.running.runner import Runner
from estoc.experiments.simulate import Matchup, Outcome, Totals, simulate
from estoc.rules import load_scenario

FIGHTS = 30


def matchup(name, party="brute", foes="brute"):
    return Matchup(load_scenario(name), {"party": party, "foes": foes})


@pytest.fixture(scope="module")
def skirmish():
    return matchup("skirmish")


@pytest.fixture(scope="module")
def report(skirmish):
    return simulate(skirmish, FIGHTS, seed=2)


@pytest.fixture(scope="module")
def battles(skirmish):
    """Played one by one, backwards and with events on, unlike the batch."""
    return [skirmish.play(seed, events=True) for seed in reversed(run_seeds(2, FIGHTS))]


def test_the_report_counts_the_fights_that_its_seeds_replay(report, battles):
    assert report["fights"] == FIGHTS
    assert report["turns"] == sum(battle.turns for battle in battles)
    assert report["decisions"] == sum(battle.decisions for battle in battles)
    assert report["rounds"]["mean"] == pytest.approx(mean(battle.round for battle in battles))
    assert report["rounds"]["median"] == median_low(battle.round for battle in battles)
    for side in ("party", "foes"):
        wins = sum(battle.winner == side for battle in battles)
        assert report["win_rate"][side] == wins / FIGHTS
        expected = binomtest(wins, FIGHTS).proportion_ci(method="wilson")
        assert report["win_interval"][side] == pytest.approx(tuple(expected))


def test_each_creature_has_its_own_averages(report, battles):
    assert [each["name"] for each in report["creatures"]] == list(battles[0].roster())
    for each in report["creatures"]:
        ends = [battle.roster()[each["name"]] for battle in battles]
        assert each["side"] == ends[0].side
        assert each["fall_rate"] == sum(end.falls > 0 for end in ends) / FIGHTS
        assert each["death_rate"] == sum(end.status == "dead" for end in ends) / FIGHTS
        assert each["damage_dealt"] == pytest.approx(mean(end.damage_dealt for end in ends))
        assert each["damage_taken"] == pytest.approx(mean(end.damage_taken for end in ends))


def test_totals_of_known_outcomes():
    totals = Totals(load_scenario("duel"))
    for seed, winner, reason, rounds, hp in [
        (10, "party", "defeat", 9, 30),
        (11, "party", "defeat", 4, 20),
        (12, "party", "defeat", 2, 1),
        (13, None, "round_limit", 50, 0),
        (14, "foes", "depth_cap", 5, 70),
    ]:
        totals.add(Outcome(seed, winner, reason, rounds, 1, 1, hp, [(0, 0, 0, 0)] * 2))
    report = totals.report()
    assert (report["win_rate"], report["draw_rate"]) == ({"party": 0.6, "foes": 0.2}, 0.2)
    assert report["end_reasons"] == {"defeat": 3, "round_limit": 1, "depth_cap": 1}
    spread = [report["rounds"][key] for key in ("min", "p10", "median", "mean", "p90", "max")]
    assert spread == [2, 2, 5, 14, 50, 50]
    assert {(each["kind"], each["winner"]): each["seed"] for each in report["notable"]} == {
        ("typical", "party"): 11,
        ("typical", "foes"): 14,
        ("typical", None): 13,
        ("narrowest", "party"): 12,
        ("narrowest", "foes"): 14,
        ("rout", "party"): 10,
        ("rout", "foes"): 14,
        ("capped", "foes"): 14,
    }


def test_results_do_not_depend_on_jobs():
    duel = matchup("duel", party="random")
    with Runner(jobs=2) as runner:
        assert simulate(duel, 60, seed=1, runner=runner) == simulate(duel, 60, seed=1)


def test_a_matchup_plays_the_same_in_a_process_that_shares_no_memory(skirmish):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(skirmish.outcomes, range(2)).result() == skirmish.outcomes(range(2))


def test_another_seed_plays_other_fights(skirmish, report):
    assert simulate(skirmish, FIGHTS, seed=3)["creatures"] != report["creatures"]


def test_progress_climbs_to_the_number_of_fights():
    seen = []
    simulate(matchup("duel"), 60, on_progress=seen.append)
    assert (seen[0], seen[-1], sorted(set(seen))) == (1, 60, seen)
