"""What is timed in one thread of this process."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from random import Random
from time import process_time
from typing import Any

import gymnasium
import numpy as np

from ...agents import make_agent
from ...rules import Battle, load_scenario
from ...rules.scenarios import Source
from ..simulate import Matchup
from .crowds import Crowd

_CHUNK = 200  # steps between two readings of the clock
_BATCH = 64  # fights
_ENV = "estoc.envs:estoc/Combat-v0"

Work = Callable[[], int]  # does a little, and says how many units
Meter = Callable[[float], float]  # works for about so many seconds, and gives units a second


def timed(work: Work) -> Meter:
    """In processor time, so that other programs disturb it less."""

    def meter(seconds: float) -> float:
        start, done = process_time(), 0
        while (spent := process_time() - start) <= seconds or not done:
            done += work()
        return done / spent

    return meter


def mirror(scenario: Source, agent: str) -> Matchup:
    return Matchup(load_scenario(scenario), {"party": agent, "foes": agent})


def party_env(scenario: Source) -> gymnasium.Env[Any, Any]:
    return gymnasium.make(_ENV, scenario=scenario, side="party", opponent="brute")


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
    env = party_env(scenario)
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


def batched_steps(scenario: Source, mode: str | None = None) -> Work:
    envs = gymnasium.make_vec(_ENV, _BATCH, mode, scenario=scenario, side="party", opponent="brute")
    chance = np.random.default_rng(0).random
    _, info = envs.reset(seed=0)
    over = np.zeros(_BATCH, np.bool_)

    def work() -> int:
        nonlocal info, over
        played = 0
        for _ in range(_CHUNK // _BATCH):
            played += _BATCH - int(over.sum())  # a step that only resets is not counted
            masks = info["action_mask"].view(np.bool_)
            counts, legal = np.count_nonzero(masks, 1), np.flatnonzero(masks) % masks.shape[1]
            picks = counts.cumsum() - 1 - (chance(_BATCH) * counts).astype(int)
            _, _, over, _, info = envs.step(legal[picks])
        return played

    return work


def whole_fights(scenario: Source, agent: str, unit: Callable[[Battle], int]) -> Work:
    matchup = mirror(scenario, agent)
    seeds = itertools.count()
    return lambda: unit(matchup.play(next(seeds)))


def clones() -> Work:
    matchup = mirror("skirmish", "brute")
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
