"""Measures Estoc beside OpenSpiel's chess, in one thread of one process.

Every measure takes a short turn in each of several rounds, so that a machine whose speed drifts
slows the baseline as much as Estoc. Figures are medians over the rounds.
"""

from __future__ import annotations

import hashlib
import itertools
import platform
from collections.abc import Callable
from importlib.util import find_spec
from random import Random
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

import gymnasium

from ..agents import make_agent
from ..rules import Battle, load_scenario
from .build import build_name, version
from .crowds import Crowd, crowded_area, crowded_window
from .simulate import Matchup

ROUNDS = 5
BASELINE = "chess_steps"
_CHUNK = 200  # steps between two readings of the clock
_CHECKED_FIGHTS = 10

Work = Callable[[], int]  # does a little, and says how many units


class Measure(NamedTuple):
    id: str
    name: str
    prepare: Callable[[], Work]
    target: float | None = None  # as a multiple of the baseline


def chess_steps() -> Work:
    import pyspiel
    from open_spiel.python.observation import make_observation

    game = pyspiel.load_game("chess")
    observe = make_observation(game).set_from
    chance = Random(0).random
    state = game.new_initial_state()

    def work() -> int:
        nonlocal state
        for _ in range(_CHUNK):
            observe(state, state.current_player())
            legal = state.legal_actions()
            state.apply_action(legal[int(chance() * len(legal))])
            if state.is_terminal():
                state = game.new_initial_state()
        return _CHUNK

    return work


def gymnasium_steps(scenario: str) -> Work:
    env = gymnasium.make(
        "estoc.envs:estoc/Combat-v0", scenario=scenario, side="party", opponent="brute"
    )
    chance = Random(0).random
    action_masks = env.get_wrapper_attr("action_masks")
    env.reset(seed=0)

    def work() -> int:
        for _ in range(_CHUNK):
            legal = action_masks().nonzero()[0]
            _, _, terminated, truncated, _ = env.step(legal[int(chance() * len(legal))])
            if terminated or truncated:
                env.reset()
        return _CHUNK

    return work


def brute_turns() -> Work:
    matchup = _matchup("skirmish", "brute")
    seeds = itertools.count()
    return lambda: matchup.play(next(seeds)).turns


def clones() -> Work:
    matchup = _matchup("skirmish", "brute")
    battle, brute = Battle(matchup.scenario, 0), make_agent("brute", seed=0)
    for _ in range(matchup.play(0).decisions // 2):
        battle.choose(brute.choose(battle))

    def work() -> int:
        for _ in range(_CHUNK):
            battle.clone()
        return _CHUNK

    return work


def crowd_moments(crowd: Crowd) -> Work:
    def work() -> int:
        crowd.play()
        return 1

    return work


MEASURES = (
    Measure(BASELINE, "OpenSpiel chess steps", chess_steps),
    Measure(
        "skirmish_steps", "Gymnasium steps, skirmish", lambda: gymnasium_steps("skirmish"), 0.5
    ),
    Measure("skirmish_turns", "Creature turns, brute v brute", brute_turns, 0.25),
    Measure(
        "dragon_lair_steps", "Gymnasium steps, dragon-lair", lambda: gymnasium_steps("dragon-lair")
    ),
    Measure("clones", "Mid-fight clones", clones),
    Measure("chains", "Chains of 50 decisions", lambda: crowd_moments(crowded_window())),
    Measure("areas", "Areas on 85 creatures", lambda: crowd_moments(crowded_area())),
)


def bench(seconds: float, on_progress: Callable[[int], None] | None = None) -> dict[str, Any]:
    """The report that `estoc bench --json` prints. Timing takes about `seconds` in all."""
    has_baseline = find_spec("pyspiel") is not None
    measures = [measure for measure in MEASURES if has_baseline or measure.id != BASELINE]
    works = {measure.id: measure.prepare() for measure in measures}
    for work in works.values():
        work()  # untimed, so that imports and first-use checks count for nobody
    rounds = []
    for done in range(1, ROUNDS + 1):
        turn = seconds / ROUNDS / len(works)
        rounds.append({name: _rate(work, turn) for name, work in works.items()})
        if on_progress is not None:
            on_progress(done)
    return {
        "version": version(),
        "build": build_name(),
        "python": platform.python_version(),
        "platform": f"{platform.system()} {platform.machine()}",
        "seconds": seconds,
        "measures": {measure.id: summary(measure, rounds) for measure in measures},
        "checksum": checksum(),
    }


def summary(measure: Measure, rounds: list[dict[str, float]]) -> dict[str, Any]:
    rates = [each[measure.id] for each in rounds]
    ratios = [each[measure.id] / each[BASELINE] for each in rounds if BASELINE in each]
    return {
        "name": measure.name,
        "per_second": median(rates),
        "rounds": rates,
        "ratio": median(ratios) if ratios else None,
        "target": measure.target,
    }


def checksum() -> str:
    """Of fixed fights: tuning must leave it alone, and both builds must agree on it."""
    digest = hashlib.sha256()
    for scenario in ("skirmish", "dragon-lair"):
        for agent in ("brute", "random"):
            outcomes = _matchup(scenario, agent).outcomes(range(_CHECKED_FIGHTS))
            digest.update(repr([tuple(outcome) for outcome in outcomes]).encode())
    return digest.hexdigest()[:16]


def _matchup(scenario: str, agent: str) -> Matchup:
    return Matchup(load_scenario(scenario), {"party": agent, "foes": agent})


def _rate(work: Work, seconds: float) -> float:
    start = perf_counter()
    done = work()
    while perf_counter() - start < seconds:
        done += work()
    return done / (perf_counter() - start)
