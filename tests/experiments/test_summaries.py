from collections import Counter

import pytest
from scipy.stats import binomtest

from estoc.experiments.summaries import percentile, wilson_interval


@pytest.mark.parametrize(("wins", "fights"), [(0, 1), (1, 1), (0, 50), (3, 7), (617, 1000), (9, 9)])
def test_wilson_interval_agrees_with_scipy(wins, fights):
    expected = binomtest(wins, fights).proportion_ci(0.95, method="wilson")
    low, high = wilson_interval(wins, fights)
    assert (low, high) == pytest.approx(tuple(expected))
    assert 0 <= low <= wins / fights <= high <= 1


@pytest.mark.parametrize(("percent", "value"), [(10, 2), (11, 3), (50, 3), (51, 8), (100, 8)])
def test_percentile_is_a_value_that_was_counted(percent, value):
    assert percentile(Counter({8: 5, 2: 1, 3: 4}), percent) == value
