import numpy as np
import pytest

from estoc.experiments.statistics.standings import clustered_rate, rating_intervals, ratings
from estoc.experiments.statistics.summaries import wilson_interval


def width(fields):
    _, (low, high) = clustered_rate([(np.array(p, float), np.array(n, float)) for p, n in fields])
    return high - low


def test_clusters_that_end_alike_count_as_one_fight_each():
    low, high = wilson_interval(60, 100)
    assert width([([10] * 60 + [0] * 40, [10] * 100)]) == pytest.approx(high - low, rel=0.01)


def test_seeds_won_by_the_same_side_add_no_doubt():
    low, high = wilson_interval(220, 400)
    assert width([([1] * 180 + [2] * 20, [2] * 200)]) < (high - low) / 2


def test_chosen_scenarios_are_no_source_of_error():
    apart = [([2] * 100, [2] * 100), ([1] * 100, [2] * 100)]
    assert width(apart) < width([([2] * 100 + [1] * 100, [2] * 200)]) / 3


@pytest.mark.parametrize("points", [0, 1, 2])
def test_a_few_identical_results_leave_doubt(points):
    assert width([([points] * 3, [2] * 3)]) > 0.5
    assert width([([points], [2])]) > 0.7


@pytest.mark.parametrize(("wins", "losses"), [(1, 1), (12, 8), (4, 0.3)])
def test_intervals_cover_the_truth_where_encounters_differ(wins, losses):
    random, truth = np.random.default_rng(1), wins / (wins + losses)
    covered = 0
    for _ in range(1000):
        points = random.binomial(10, random.beta(wins, losses, 50)).astype(float)
        _, (low, high) = clustered_rate([(points, np.full(50, 10.0))])
        covered += low <= truth <= high
    assert 935 <= covered <= 990


def test_ratings_give_back_the_strengths_behind_the_scores():
    truth = np.array([1800.0, 1400.0, 1300.0])
    expected = 1 / (1 + 10 ** ((truth[None, :] - truth[:, None]) / 400))
    assert ratings(expected * 10**6, 10**6) == pytest.approx(truth, abs=0.01)


def test_an_unbeaten_agent_has_a_rating_and_some_doubt():
    sweep = np.tile([[0.0, 2.0], [0.0, 0.0]], (50, 1, 1))
    best, worst = ratings(sweep.sum(axis=0), 100)
    assert best - worst == pytest.approx(400 * np.log10(100.5 / 0.5))
    (low, high), _ = rating_intervals([(sweep, np.full(50, 2.0))])
    assert 1500 < low < best - 50 < high


def test_two_seeds_won_by_the_same_side_leave_the_ratings_in_doubt():
    even = np.tile([[0.0, 1.0], [1.0, 0.0]], (2, 1, 1))
    lead = 200 * np.log10(6.5 / 2.5)  # with both imaginary clusters, 6 of 8 fights, and a draw
    for interval in rating_intervals([(even, np.full(2, 2.0))]):
        assert interval == pytest.approx([1500 - lead, 1500 + lead])


def test_beside_a_hopeless_agent_each_rating_lies_in_its_interval():
    clusters = np.tile(1 - np.eye(5), (40, 1, 1))
    clusters[:, :-1, -1], clusters[:, -1, :-1] = 2, 0
    lows, highs = rating_intervals([(clusters, np.full(40, 2.0))]).T
    estimates = ratings(clusters.sum(axis=0), 80)
    assert np.all((lows <= estimates) & (estimates <= highs))
