"""The table of measures, each with its baseline and its target."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from importlib.metadata import version
from importlib.util import find_spec
from operator import attrgetter
from typing import Any, NamedTuple

from ..running.pools import usable_cores
from . import peer
from .crowds import crowded_area, crowded_window
from .jobs import simulations
from .sizes import more_cells, more_creatures
from .work import (
    Meter,
    Work,
    batched_steps,
    chess_steps,
    clones,
    crowd_moments,
    gymnasium_steps,
    timed,
    whole_fights,
)

_TURNS, _DECISIONS = attrgetter("turns"), attrgetter("decisions")


class Unavailable(Exception):
    """Why a measure cannot be taken here."""


@dataclass
class Setting:
    peer_python: str | None
    resources: ExitStack
    versions: dict[str, str] = field(default_factory=dict)  # of the baselines' packages


Prepare = Callable[[Setting], Meter]


class Measure(NamedTuple):
    id: str
    prepare: Prepare
    baseline: str | None = None
    target: float | None = None
    is_cost: bool = False  # the ratio is of times, and the target is the most that it may be
    shares: int = 1  # of the time


def _of(make: Callable[..., Work], *arguments: Any) -> Prepare:
    return lambda _: timed(make(*arguments))


def _need(setting: Setting, module: str, package: str) -> None:
    if find_spec(module) is None:
        raise Unavailable(f"run `pip install {package}`")
    setting.versions[package] = version(package)


def _chess(setting: Setting) -> Meter:
    _need(setting, "pyspiel", "open-spiel")
    return timed(chess_steps())


def _peer(*, cached: bool) -> Prepare:
    def prepare(setting: Setting) -> Meter:
        if setting.peer_python is None:
            raise Unavailable("give --peer-python, a Python 3.12 or later that has dnd5e-engine")
        fights = peer.peer_fights(setting.peer_python, cached=cached)
        meter, setting.versions["dnd5e-engine"] = setting.resources.enter_context(fights)
        return meter

    return prepare


def _learning(*, stock: bool, idle: bool) -> Prepare:
    def prepare(setting: Setting) -> Meter:
        _need(setting, "sb3_contrib", "sb3-contrib")
        from .ppo import estoc_learning, stock_learning

        return timed((stock_learning if stock else estoc_learning)(idle=idle))

    return prepare


def _two_jobs(_: Setting) -> Meter:
    if usable_cores() < 2:
        raise Unavailable("it needs two cores")
    return simulations(2)


def _sizes(agent: str) -> list[Measure]:
    def decisions(scenario: Callable[[], Any]) -> Prepare:
        return lambda _: timed(whole_fights(scenario(), agent, _DECISIONS))

    usual = f"{agent}_decisions"
    return [
        Measure(usual, decisions(lambda: "skirmish")),
        Measure(f"{agent}_creatures", decisions(more_creatures), usual, 5, is_cost=True),
        Measure(f"{agent}_cells", decisions(more_cells), usual, 2, is_cost=True),
    ]


_CHESS = "chess_steps"
_OGRES = _of(whole_fights, peer.SCENARIO, "tactician", lambda battle: 1)

# A measure follows its baseline, so that their turns are close in time.
MEASURES = (
    Measure(_CHESS, _chess),
    Measure("skirmish_steps", _of(gymnasium_steps, "skirmish"), _CHESS, 1),
    Measure("clones", _of(clones), "skirmish_steps", 1, is_cost=True),
    Measure("dragon_lair_steps", _of(gymnasium_steps, "dragon-lair"), _CHESS, 1),
    Measure("looped_steps", _of(batched_steps, "skirmish", "sync"), _CHESS),
    Measure("batched_steps", _of(batched_steps, "skirmish"), "looped_steps"),
    Measure("brute_turns", _of(whole_fights, "skirmish", "brute", _TURNS), _CHESS, 0.6),
    Measure("tactician_turns", _of(whole_fights, "skirmish", "tactician", _TURNS), _CHESS, 0.15),
    Measure("chains", _of(lambda: crowd_moments(crowded_window())), _CHESS),
    Measure("areas", _of(lambda: crowd_moments(crowded_area())), _CHESS),
    Measure("peer_fights", _peer(cached=False), shares=3),
    Measure("ogre_fights", _OGRES, "peer_fights", 100),
    Measure("cached_peer_fights", _peer(cached=True), shares=3),
    Measure("ogre_fights_cached_peer", _OGRES, "cached_peer_fights"),
    Measure("idle_mlp_steps", _learning(stock=True, idle=True)),
    Measure("mlp_steps", _learning(stock=True, idle=False), "idle_mlp_steps", 0.75),
    Measure("idle_train_steps", _learning(stock=False, idle=True)),
    Measure("train_steps", _learning(stock=False, idle=False), "idle_train_steps", 0.75),
    Measure("one_job", lambda _: simulations(1), shares=4),
    Measure("two_jobs", _two_jobs, "one_job", 1.7, shares=4),
    *_sizes("brute"),
    *_sizes("tactician"),
)
