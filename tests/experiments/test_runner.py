import os
import signal
import time
import tracemalloc
from functools import partial

import pytest

from estoc.experiments.running import pools
from estoc.experiments.running import runner as runner_module
from estoc.experiments.running.batches import SEEDS_PER_RUN
from estoc.experiments.running.inputs import Inputs
from estoc.experiments.running.journal import Journal
from estoc.experiments.running.runner import Runner
from estoc.rules import InputError


@pytest.fixture(autouse=True)
def _two_cores(monkeypatch):
    monkeypatch.setattr(runner_module, "usable_cores", lambda: 2)


def noted(log, number):
    with log.open("a") as file:
        file.write(f"{number}\n")
    return number


@pytest.mark.parametrize("jobs", [1, 2, 1000])
def test_results_come_back_whole_and_in_order(jobs):
    with Runner(jobs) as runner:
        assert [*runner.map(str, range(5, 3000, 7))] == [*map(str, range(5, 3000, 7))]
        assert [*runner.map(str, range(0))] == []


def test_a_batch_that_stops_short_is_finished_by_others(monkeypatch):
    monkeypatch.setattr(pools.Processes, "batch_seconds", 0.002)
    with Runner(2) as runner:
        results = runner.map(lambda n: time.sleep(0.005 * (n % 50 == 0)) or n, range(500))
        assert [*results] == [*range(500)]


def test_the_same_processes_serve_every_call_even_after_one_is_abandoned():
    with Runner(2) as runner:
        first = {*runner.map(lambda _: os.getpid(), range(50))}
        endless = runner.map(abs, range(SEEDS_PER_RUN))
        assert [next(endless), next(endless)] == [0, 1]
        assert {*runner.map(lambda _: os.getpid(), range(50))} <= first
    assert len(first - {os.getpid()}) == 2


def test_an_error_in_a_worker_reaches_the_caller():
    with Runner(2) as runner, pytest.raises(ZeroDivisionError):
        [*runner.map(lambda n: 1 / n, range(10))]


def test_a_worker_that_dies_is_an_error_and_no_hang():
    with Runner(2) as runner, pytest.raises(InputError, match="exit code 7"):
        [*runner.map(os._exit, range(7, 8))]


def test_ctrl_c_waits_for_the_batches_under_way_so_none_is_played_twice(tmp_path, monkeypatch):
    monkeypatch.setattr(runner_module, "_PARTING_SECONDS", 60)
    work = partial(noted, tmp_path / "log")

    def run(stop):
        journal = Journal(tmp_path / "run", Inputs("test").description())
        try:
            with Runner(2, journal=journal) as runner:
                results = runner.map(work, range(2000))
                return [signal.default_int_handler(2, None) if n == stop else n for n in results]
        finally:
            journal.close()

    for stop in (30, 900):
        with pytest.raises(KeyboardInterrupt):
            run(stop)
    assert run(None) == [*range(2000)]
    assert sorted(map(int, (tmp_path / "log").read_text().split())) == [*range(2000)]


def test_a_resumed_run_does_not_load_all_that_was_saved(tmp_path):
    description = Inputs("test").description()
    journal = Journal(tmp_path / "run", description)
    for first in range(0, 2000, 10):
        journal.add("map 1", first, ["x" * 5000] * 10)
    journal.close()
    tracemalloc.start()
    journal = Journal(tmp_path / "run", description)
    read = sum(map(len, Runner(journal=journal).map(str, range(2000))))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    journal.close()
    assert read == 10**7
    assert peak < read / 10


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="no CPU affinity here")
def test_cores_outside_the_affinity_are_not_counted():
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    try:
        assert pools.usable_cores() == 1
    finally:
        os.sched_setaffinity(0, allowed)
