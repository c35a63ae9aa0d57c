"""A real scheduler and two worker processes, on 127.0.0.1. They run in a folder of their own."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from estoc.agents.learned.agent import SHIPPED
from estoc.experiments.running import checks as cluster_checks
from estoc.experiments.running import cluster as cluster_module
from estoc.experiments.running import inputs
from support.command import estoc, json_of, refusal_of
from support.faults import BLOW, bout_file
from support.runs import findings_of, saved_positions, wait_until, witness_in

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="kills processes by signal")

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
RULE = """\
from amounts import BONUS

with open({log!r}, "a") as log:
    print(__file__, file=log)


def register(rules):
    rules.add_attack_rule("keen", french="Affûté", bonus=BONUS)
"""
OTHER_PYTHON = """\
from distributed import versions

host = versions.get_system_info() | {"python": "3.2.0.final.0"}
versions.get_system_info = host.copy
"""
SHORT = ("simulate", "duel", "-n", 8, "--agent", "brute")


class Farm:
    def __init__(self, folder):
        self.folder, self.scheduler, self.workers = folder, None, []
        self.environment = os.environ | {"TMPDIR": str(folder)}

    def ready(self):
        """Replaces whatever an earlier test killed."""
        note = self.folder / "scheduler.json"
        if self.scheduler is None or self.scheduler.poll() is not None:
            self.stop()
            note.unlink(missing_ok=True)
            self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", note)
            wait_until(lambda: note.exists() and note.read_text().endswith("}"))
            self.address = json.loads(note.read_text())["address"]
        self.workers = [worker for worker in self.workers if worker.poll() is None]
        while len(self.workers) < 2:
            threads = str(len(self.workers) + 1)
            self.workers.append(
                self._start("worker", self.address, "--no-nanny", "--nthreads", threads)
            )
        with distributed.Client(self.address, set_as_default=False) as client:
            wait_until(lambda: len(client.nthreads()) == 2)
        return self

    def stop(self):
        for process in filter(None, [*self.workers, self.scheduler]):
            process.kill()
            process.wait()

    def _start(self, role, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *arguments, *LOOPBACK]
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )


@pytest.fixture(scope="module")
def shared_farm(tmp_path_factory):
    farm = Farm(tmp_path_factory.mktemp("farm"))
    yield farm
    farm.stop()


@pytest.fixture
def farm(shared_farm, monkeypatch):
    monkeypatch.setattr(cluster_module, "SCHEDULER_PATIENCE", 120)  # the machine may be busy
    return shared_farm.ready()


@pytest.fixture
def witness(tmp_path, monkeypatch):
    return witness_in(tmp_path, monkeypatch)


@pytest.mark.parametrize(
    "command",
    [
        "simulate duel -n 40",
        "arena duel --generate chroniques --balanced --referee brute --pilot 4 --encounters 2 -n 7",
        "compare duel --ruling parry_divisor=1 -n 30",
        "compare duel --sweep round_limit=2..12 --steps 2 --target 0.2 -n 12",
    ],
)
def test_a_cluster_gives_the_local_report(farm, command):
    assert json_of(*command.split(), "--cluster", farm.address) == json_of(*command.split())


def test_a_cluster_finds_the_local_exploits(farm, tmp_path):
    source = bout_file(
        tmp_path, {"attacks": [BLOW | {"name": "Zap", "damage": "9d12 magical"}, BLOW]}
    )
    command = ("exploit", source, "--only", "burst,dominated,loop")
    local = json_of(*command)
    assert local["findings"]
    assert findings_of(json_of(*command, "--cluster", farm.address)) == findings_of(local)


def test_files_travel_with_the_work(farm, witness, tmp_path):
    (tmp_path / "hero.yaml").write_text(
        "creatures:\n  {Alix: {stats: {force: 16}, weapons: [lance]}}"
    )
    sides = "{party: [{from: hero.yaml, at: [0, 0]}], foes: [{from: bandit, at: [2, 0]}]}"
    (tmp_path / "fight.yaml").write_text(f"map: '....'\nsides: {sides}\n")
    (tmp_path / "amounts.py").write_text("BONUS = 9\n")
    (tmp_path / "rule.py").write_text(RULE.format(log=str(tmp_path / "loaded")))
    for suffix in (".npz", ".json"):
        shutil.copy(SHIPPED / f"cardenveil{suffix}", tmp_path / f"mine{suffix}")
    command = ["simulate", "fight.yaml", "-n", 2, "--plugin", "rule.py"]
    command += ["--agent", "party=mine.npz", "--agent", f"foes={witness.name}"]

    assert json_of(*command, "--cluster", farm.address) == json_of(*command)
    here, *there = (tmp_path / "loaded").read_text().splitlines()
    assert here == str(tmp_path / "rule.py")
    assert there
    assert all(path.startswith(str(farm.folder)) for path in there)


def test_what_cannot_travel_is_refused_with_its_cause(farm, witness, tmp_path):
    (tmp_path / "notes.txt").write_text("")
    beside = "pathlib.Path(__file__).with_name('notes.txt')"
    (tmp_path / "rule.py").write_text(f"import pathlib; {beside}.read_text()\nregister = id\n")
    status, _, message = estoc(*SHORT, "-n", 1, "--plugin", "rule.py", "--cluster", farm.address)
    assert status == 2
    assert "worker tcp://127.0.0.1:" in message
    assert "rule.py, line 1" in message
    assert "notes.txt" in message


@pytest.mark.parametrize(
    ("name", "ours", "cause"),
    [
        ("version", "99.0", "this run needs 99.0"),
        ("estoc_digests", {"estoc.rules": "edited"}, "estoc.rules is missing or not the same"),
    ],
)
def test_a_worker_with_another_estoc_is_refused(farm, monkeypatch, name, ours, cause):
    monkeypatch.setattr(inputs, name, lambda: ours)
    assert cause in refusal_of(*SHORT, "-n", 1, "--cluster", farm.address)


def test_a_scheduler_on_another_python_is_refused(farm, monkeypatch):
    theirs = "{}.{}".format(*sys.version_info)
    ours = SimpleNamespace(version_info=SimpleNamespace(major=3, minor=99))
    monkeypatch.setattr(cluster_checks, "sys", ours)
    message = refusal_of(*SHORT, "--cluster", farm.address)
    assert f"its scheduler: it has Python {theirs}, and this run needs 3.99" in message


def test_a_worker_on_another_python_is_sent_nothing_whenever_it_joins(farm, tmp_path):
    (tmp_path / "other.py").write_text(OTHER_PYTHON)
    pool = cluster_module.Cluster(farm.address, inputs.Inputs("simulate"))
    options = ["--no-nanny", "--nthreads", "4", "--preload", tmp_path / "other.py"]
    stranger = farm._start("worker", farm.address, *options)
    try:
        with distributed.Client(farm.address, set_as_default=False) as client:
            wait_until(lambda: len(client.nthreads()) == 3 or stranger.poll() is not None)
            (name,) = (name for name, threads in client.nthreads().items() if threads == 4)
            packed, results = pool.pack(abs), []
            for number in range(12):  # before the pool has noticed it
                pool.start(packed, -number, results.append)
            wait_until(lambda: all(future.done() for future in pool._waiting))
            assert not client.run(lambda dask_worker: dask_worker.state.executed_count)[name]
            cause = f"worker {name}: it has Python 3.2, and this run needs"
            with pytest.raises(ValueError, match=cause):
                wait_until(lambda: pool.collect(0.1))
            assert sorted(results) == [*range(12)]
            assert cause in refusal_of(*SHORT, "--cluster", farm.address)
    finally:
        pool.close()
        stranger.kill()
        stranger.wait()


def test_work_goes_on_when_every_worker_is_replaced(farm):
    pool, results = cluster_module.Cluster(farm.address, inputs.Inputs("simulate")), []
    for worker in farm.workers:
        worker.kill()
        worker.wait()
    pool.start(pool.pack(abs), -3, results.append)
    farm.ready()
    wait_until(lambda: pool.collect(0.1) or results)
    pool.close()
    assert results == [3]


def test_a_worker_killed_mid_run_changes_nothing(farm, witness):
    command = ("simulate", "duel", "-n", 200, "--agent", f"party={witness.name}")
    workers = [worker.pid for worker in farm.workers]
    witness.cue(100, f"assert os.getppid() in {workers}; os.kill(os.getppid(), signal.SIGKILL)")
    report = json_of(*command, "--cluster", farm.address, "--resume", "run.jsonl")
    assert sorted(worker.poll() or 0 for worker in farm.workers) == [-9, 0]
    assert witness.played().count(100) == 2  # the other worker took it up
    assert saved_positions("run.jsonl") == [*range(200)]
    assert report == json_of(*command)


def test_a_run_whose_cluster_dies_stops_and_goes_on_elsewhere(farm, witness, monkeypatch):
    command = ("simulate", "duel", "-n", 400, "--agent", f"party={witness.name}")
    kills = (f"os.kill({worker.pid}, signal.SIGKILL)" for worker in farm.workers)
    witness.cue(300, "\n".join(kills))
    monkeypatch.setattr(cluster_module, "WORKER_PATIENCE", 0)
    run = estoc(*command, "--cluster", farm.address)
    assert (run.status, run.out) == (2, "")
    assert "has had no worker" in run.err
    assert "Progress is saved" in run.err
    assert "dask worker" in refusal_of(*SHORT, "--cluster", farm.address)

    monkeypatch.setattr(cluster_module, "WORKER_PATIENCE", 60)
    pool = cluster_module.Cluster(farm.ready().address, inputs.Inputs("simulate"))
    farm.stop()
    with pytest.raises(ValueError, match="scheduler no longer answers"):
        wait_until(lambda: pool.collect(0.1))
    pool.close()

    resumed = estoc(*command, "--json", "--resume", *Path("state").rglob("*.jsonl"))
    assert "Resuming" in resumed.err
    assert json.loads(resumed.out) == json_of(*command)


@pytest.mark.parametrize("listens", [False, True])
def test_an_address_without_a_scheduler_is_refused(monkeypatch, listens):
    monkeypatch.setattr(cluster_module, "SCHEDULER_PATIENCE", 0.3)
    with socket.socket() as mute:
        mute.bind(("127.0.0.1", 0))
        if listens:
            mute.listen()
        address = f"tcp://127.0.0.1:{mute.getsockname()[1]}"
        assert f"{address}: no Dask scheduler" in refusal_of(*SHORT, "--cluster", address)


@pytest.mark.parametrize("address", ["", "8786", "127.0.0.1", "tcp://:8786", "127.0.0.1:99999"])
def test_what_is_no_address_never_reaches_dask(monkeypatch, address):
    monkeypatch.delattr(distributed, "Client")
    assert "tcp://HOST:8786" in refusal_of(*SHORT, "--cluster", address)


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "[cluster]" in refusal_of(*SHORT, "--cluster", "127.0.0.1:1")
