"""dnd5e-engine, in a process of its own that works only while this one waits for it."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from ...rules import InputError, load_scenario
from .work import Meter

SCENARIO = "srd52-ogres"
DRIVER = Path(__file__).with_name("peer_driver.py")


def description() -> dict[str, Any]:
    """What the driver takes from the scenario: the map, and who starts where with how much."""
    scenario = load_scenario(SCENARIO)
    fight: dict[str, Any] = {"map": scenario.document["map"].split(), "party": [], "foes": []}
    for each in scenario.creatures:
        fight[scenario.sides[each.side]].append([each.name, each.x, each.y, each.max_hp])
    return fight


@contextmanager
def peer_fights(python: str, *, cached: bool) -> Iterator[tuple[Meter, str]]:
    """A meter of fights, and the engine's version. The driver keeps the time."""
    with TemporaryFile() as errors:
        try:
            # -P keeps this folder, whose modules have common names, off the driver's path.
            driver = subprocess.Popen(
                [python, "-P", str(DRIVER)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                bufsize=0,
            )
        except OSError as error:
            raise InputError(
                "cannot run {python}: {cause}", python=python, cause=error.strerror
            ) from None

        def ask(question: object) -> Any:
            assert driver.stdin is not None
            assert driver.stdout is not None
            with suppress(OSError, ValueError):
                driver.stdin.write(json.dumps(question).encode() + b"\n")
                if isinstance(answer := json.loads(driver.stdout.readline()), dict):
                    return answer
            errors.seek(0)
            lines = errors.read().decode(errors="replace").splitlines() or ["it gave no answer"]
            raise InputError(
                "{python} could not play in dnd5e-engine ({lines}). It must be Python 3.12 "
                "or later, with `pip install 'dnd5e-engine==0.7.*'`.",
                python=python,
                lines=lines[-1],
            )

        def meter(seconds: float) -> float:
            answer = ask(seconds)
            return float(answer["fights"] / answer["seconds"])

        with driver:
            try:
                yield meter, ask({**description(), "cached": cached})["version"]
            finally:
                driver.kill()
