import pytest

from estoc.experiments.running.batches import SEEDS_PER_RUN, Batch, play_batch, run_seeds


def test_the_longest_runs_of_neighbouring_seeds_share_no_fight():
    assert run_seeds(4, SEEDS_PER_RUN)[-1] < run_seeds(5, SEEDS_PER_RUN)[0]


def test_a_longer_run_extends_a_shorter_one():
    assert run_seeds(3, 100)[:10] == run_seeds(3, 10)


@pytest.mark.parametrize("count", [0, SEEDS_PER_RUN + 1])
def test_a_run_that_does_not_fit_its_block_is_refused(count):
    with pytest.raises(ValueError, match="a run holds"):
        run_seeds(0, count)


def test_a_batch_that_overruns_stops_after_the_number_under_way():
    assert play_batch(abs, -1, range(5, 50)).results == [5]
    assert play_batch(abs, 1000, range(5, 8)).results == [5, 6, 7]


@pytest.mark.parametrize(("seconds", "size"), [(0, 40), (0.5, 20), (2, 5), (100, 1)])
def test_the_next_batch_is_sized_to_last_a_second_but_grows_by_steps(seconds, size):
    assert Batch([None] * 10, seconds).next_size(1) == size
