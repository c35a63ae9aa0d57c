import pytest

from estoc.experiments.batches import SEEDS_PER_RUN, in_batches, run_seeds


def test_the_longest_runs_of_neighbouring_seeds_share_no_fight():
    assert run_seeds(4, SEEDS_PER_RUN)[-1] < run_seeds(5, SEEDS_PER_RUN)[0]


def test_a_longer_run_extends_a_shorter_one():
    assert run_seeds(3, 100)[:10] == run_seeds(3, 10)


@pytest.mark.parametrize("count", [0, SEEDS_PER_RUN + 1])
def test_a_run_that_does_not_fit_its_block_is_refused(count):
    with pytest.raises(ValueError, match="a run holds"):
        run_seeds(0, count)


@pytest.mark.parametrize("jobs", [1, 2, 1000])
def test_batches_come_back_whole_and_in_order(jobs):
    batches = list(in_batches(list, range(5, 105), 7, jobs))
    assert [len(batch) for batch in batches] == [7] * 14 + [2]
    assert [seed for batch in batches for seed in batch] == list(range(5, 105))


def test_a_huge_run_starts_at_once_and_can_be_abandoned():
    batches = in_batches(sum, range(SEEDS_PER_RUN), 2, 2)
    assert [next(batches), next(batches)] == [0 + 1, 2 + 3]
    batches.close()


def test_an_error_in_a_worker_reaches_the_caller():
    with pytest.raises(TypeError, match="range"):
        list(in_batches(abs, range(10), 2, 2))
