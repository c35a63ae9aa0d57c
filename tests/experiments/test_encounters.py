from itertools import cycle, islice, pairwise

import pytest

from estoc.experiments.encounters import MAX_RUNS, PURPOSES, encounter_seeds, is_even
from estoc.rules import InputError


def test_purposes_and_runs_share_no_encounter():
    blocks = [encounter_seeds(purpose, run) for purpose in PURPOSES for run in (0, 1, MAX_RUNS - 1)]
    assert all(block.stop <= following.start for block, following in pairwise(blocks))
    assert encounter_seeds("evaluation", 3).start == 2 * 10**12 + 3 * 10**6
    with pytest.raises(InputError, match="999,999"):
        encounter_seeds("training", MAX_RUNS)


@pytest.mark.parametrize(
    ("pattern", "even"),
    [("ab", True), ("ababa", True), ("aab", False), ("abb", False), ("ab--", False)],
)
def test_each_side_must_win_its_share(pattern, even):
    winners = (None if sign == "-" else sign for sign in islice(cycle(pattern), 60))
    assert is_even(winners, "ab") is even


def test_a_lopsided_encounter_is_dropped_early():
    winners = iter("a" * 60)
    assert not is_even(winners, "ab")
    assert len(list(winners)) >= 52
