"""An agent that tells which fights it plays, and the results that a saved run holds."""

import base64
import json
import sys
import time
import zlib
from pathlib import Path

WITNESS = """\
import os, pathlib, signal, time
from estoc.agents import make_agent

FOLDER = pathlib.Path({folder!r})


class Agent:
    def __init__(self, seed):
        self.seed, self.brute, self.begun = seed, make_agent("brute", seed), False

    def choose(self, battle):
        if not self.begun:
            self.begun = True
            with open(FOLDER / "played", "a") as log:
                log.write(f"{{self.seed // 2}}\\n")
            cue = FOLDER / f"cue-{{self.seed // 2}}"
            if cue.exists():
                code = cue.read_text()
                cue.unlink()
                exec(compile(code, "cue", "exec"))
        return self.brute.choose(battle)
"""
EFFORT = ("fights", "seconds", "cpu_seconds")  # of `exploit`, whose workers each have a cache


class Witness:
    """Plays as `brute`. Its module is in `folder`, where commands must be run."""

    def __init__(self, folder):
        self.folder, self.name = folder, "witness:Agent"
        (folder / "witness.py").write_text(WITNESS.format(folder=str(folder)))
        sys.modules.pop("witness", None)

    def cue(self, seed, code):
        """Run once, as that fight begins."""
        (self.folder / f"cue-{seed}").write_text(code)

    def reached(self, seed):
        return not (self.folder / f"cue-{seed}").exists()

    def played(self):
        """The seeds of the fights begun since the last call."""
        log = self.folder / "played"
        seeds = sorted(map(int, log.read_text().split())) if log.exists() else []
        log.unlink(missing_ok=True)
        return seeds


def witness_in(folder, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("XDG_STATE_HOME", str(folder / "state"))
    return Witness(folder)


def saved_positions(path, key="map 1"):
    positions = []
    for line in Path(path).read_bytes().split(b"\n")[1:-1]:
        name, first, packed, _ = json.loads(line)
        count = len(json.loads(zlib.decompress(base64.b64decode(packed))))
        positions += range(first, first + count) if name == key else ()
    return sorted(positions)


def findings_of(record):
    return {key: value for key, value in record.items() if key not in EFFORT}


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
