from collections import Counter

import pytest
from scipy.stats import binomtest

from estoc.experiments.statistics.summaries import (
    percentile,
    student_quantile,
    student_reach,
    wilson_interval,
)


@pytest.mark.parametrize(("wins", "fights"), [(0, 1), (1, 1), (0, 50), (3, 7), (617, 1000), (9, 9)])
def test_wilson_interval_agrees_with_scipy(wins, fights):
    expected = binomtest(wins, fights).proportion_ci(0.95, method="wilson")
    low, high = wilson_interval(wins, fights)
    assert (low, high) == pytest.approx(tuple(expected))
    assert 0 <= low <= wins / fights <= high <= 1


@pytest.mark.parametrize(("percent", "value"), [(10, 2), (11, 3), (50, 3), (51, 8), (100, 8)])
def test_percentile_is_a_value_that_was_counted(percent, value):
    assert percentile(Counter({8: 5, 2: 1, 3: 4}), percent) == value


@pytest.mark.parametrize(
    ("freedom", "error", "printed"),
    [
        (1, 0.05, 12.706),
        (2, 0.05, 4.303),
        (10, 0.05, 2.228),
        (120, 0.05, 1.980),
        (1, 0.01, 63.657),
        (5, 0.001, 6.869),
        (30, 0.01, 2.750),
    ],
)
def test_students_quantile_is_that_of_the_tables(freedom, error, printed):
    assert student_quantile(freedom, error) == pytest.approx(printed, abs=0.0005)


def test_students_interval_for_his_own_sleep_data():
    gains = [1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4]  # 1.58, from 0.70 to 2.46
    squares = sum((gain - 1.58) ** 2 for gain in gains)
    assert student_reach(squares, 10) == pytest.approx(0.88, abs=0.001)


@pytest.mark.parametrize(
    ("wins", "fights", "printed"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0.0, 0.1611))],
)
def test_wilson_interval_is_that_of_newcombes_1998_examples(wins, fights, printed):
    assert wilson_interval(wins, fights) == pytest.approx(printed, abs=0.00005)
