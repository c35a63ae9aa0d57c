"""The command as a process of its own."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from estoc.rules.kernel.decisions import battle
from support.command import estoc, output_of, refusal_of

ESTOC = [sys.executable, "-m", "estoc.app"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
TELLTALE = """\
class Agent:
    def choose(self, battle):
        if battle.decisions == 0:
            print("playing", flush=True)
        return 0
"""


def complaints(stderr):
    return [
        line
        for line in stderr.splitlines()
        if not line.startswith(("Note:", "Fights", "Progress is saved"))
    ]


def test_the_version_names_the_build_and_an_interpreted_one_warns():
    interpreted = Path(battle.__file__).suffix == ".py"
    run = estoc("--version")
    assert run.out.endswith("(interpreted)\n" if interpreted else "(compiled)\n")
    assert ("slower" in run.err) == interpreted


def test_an_interpreted_build_says_that_it_is_slower(monkeypatch):
    monkeypatch.setattr(battle, "__file__", "battle.py")
    assert "slower" in estoc("simulate", "duel", "-n", 1).err


def test_no_argument_shows_the_commands():
    assert {"simulate", "odds", "check", "list", "bench"} <= set(output_of().split())


def test_a_misspelt_command_gets_the_nearest():
    assert "'simulate'" in refusal_of("simulat")


def test_help_loads_no_heavy_package():
    command = [sys.executable, "-X", "importtime", "-m", "estoc.app", "--help"]
    imports = subprocess.run(command, check=True, **PIPES).stderr
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "typer" in loaded
    heavy = {"estoc.rules", "gymnasium", "icepool", "numpy", "scipy", "torch", "yaml", "pydantic"}
    assert not loaded & {*heavy, "dask", "distributed", "fastapi", "matplotlib", "pyarrow"}


def test_bad_input_exits_with_two_and_one_line():
    run = subprocess.run([*ESTOC, "check", "missing.yaml"], check=False, **PIPES)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)


def test_a_terminal_that_knows_only_ascii_still_gets_the_table():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    run = subprocess.run([*ESTOC, "list", "rules"], env=environment, check=True, **PIPES)
    assert "?p?e longue" in run.stdout


@pytest.mark.parametrize("arguments", ["simulate duel --log 0", "list agents"])
def test_a_closed_pipe_is_told_in_one_line(arguments):
    with subprocess.Popen([*ESTOC, *arguments.split()], **PIPES) as process:
        process.stdout.close()
        assert complaints(process.stderr.read()) == [
            "Error: stdout: cannot be written: Broken pipe"
        ]
    assert process.returncode == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", ["--help", "list rules --json", "simulate duel -n 2"])
def test_a_full_disk_on_stdout_is_told_in_one_line(arguments, tmp_path):
    environment = os.environ | {"XDG_STATE_HOME": str(tmp_path)}
    with Path("/dev/full").open("w") as full:
        pipes = PIPES | {"stdout": full}
        run = subprocess.run([*ESTOC, *arguments.split()], env=environment, check=False, **pipes)
    assert run.returncode == 2
    assert complaints(run.stderr) == ["Error: stdout: cannot be written: No space left on device"]
    assert len([*tmp_path.rglob("*.jsonl")]) == ("simulate" in arguments)  # its fights are kept


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", ["check missing.yaml", "simulate duel -n 2"])
def test_a_full_disk_on_stderr_still_gives_the_exit_code(arguments, tmp_path):
    environment = os.environ | {"XDG_STATE_HOME": str(tmp_path)}
    with Path("/dev/full").open("w") as full:
        pipes = PIPES | {"stderr": full}
        run = subprocess.run([*ESTOC, *arguments.split()], env=environment, check=False, **pipes)
    assert run.returncode == 2


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_is_quiet(tmp_path, jobs):
    (tmp_path / "telltale.py").write_text(TELLTALE)
    arguments = ["simulate", "duel", "-n", "100000", "-j", jobs, "--agent", "telltale:Agent"]
    with subprocess.Popen(
        [*ESTOC, *arguments],
        cwd=tmp_path,
        env=os.environ | {"XDG_STATE_HOME": str(tmp_path)},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
        **PIPES,
    ) as process:
        assert process.stdout.readline().startswith("playing")
        os.killpg(process.pid, signal.SIGINT)
        _, stderr = process.communicate()
    assert (process.returncode, complaints(stderr)) == (130, [])
