"""What the Gymnasium and PettingZoo environments share: settings, seeds and the current fight."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex, TypeVar

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ..agents.encoding.encoder import Encoder
from ..agents.encoding.episode import Episode
from ..agents.encoding.rows import Canvas
from ..rules import Battle, InputError, Scenario
from ..rules.kernel.decisions.seats import Seats
from ..rules.kernel.state.scenario import Creature
from ..rules.loading.data.names import Names
from .actions import IllegalActionError, describe
from .observations import views
from .render import draw_picture, draw_text
from .sources import Scenarios, ScenarioSource

T = TypeVar("T")

RENDER_MODES = ["ansi", "rgb_array"]


def choose(what: str, name: object, things: Mapping[str, T]) -> T:
    """The thing of that name, in any case and with or without accents."""
    if isinstance(name, str) and name in things:
        return things[name]
    try:
        return Names(what, [(thing, [known]) for known, thing in things.items()]).find(name)
    except ValueError as error:
        raise InputError(error) from None


class Host:
    """Runs one fight after another. A subclass says who sits where."""

    def __init__(
        self,
        scenario: Scenarios,
        *,
        rulings: Mapping[str, Any] | None = None,
        plugins: Sequence[Any] = (),
        encoding: str = "shortlist",
        illegal: str = "replace",
        shaping: float = 0.0,
        gamma: float = 0.99,
        stream: int = 0,
        events: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if not (math.isfinite(shaping) and shaping >= 0):
            raise InputError("shaping is a weight of 0 or more, not {shaping}", shaping=shaping)
        if not 0 < gamma <= 1:
            raise InputError("gamma is a discount above 0 and at most 1, not {gamma}", gamma=gamma)
        if stream < 0:
            raise InputError("stream is a whole number of 0 or more, not {stream}", stream=stream)
        if render_mode is not None:
            render_mode = choose("render mode", render_mode, {mode: mode for mode in RENDER_MODES})
        self.render_mode = render_mode
        self._full = choose("encoding", encoding, {"shortlist": False, "full": True})
        self._strict = choose("value of `illegal`", illegal, {"replace": False, "raise": True})
        self._shaping, self._gamma = float(shaping), float(gamma)
        self._stream = stream
        self._events = events
        self._source = ScenarioSource(scenario, rulings, plugins)
        self._episode: Episode | None = None
        self._allocate()

    @property
    def battle(self) -> Battle:
        """The fight in progress, secrets included. Play on a clone or a fork, not on this."""
        return self._current().battle

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now. At least one always is."""
        if self._episode is None:
            self._current()
        return self._legal.__copy__()

    def describe_action(self, action: SupportsIndex) -> str:
        """What an action would do now or, if it is not legal, what its slot is for."""
        return describe(self._current(), action)

    def _seat(self, scenario: Scenario) -> tuple[Seats, Creature]:
        """Who answers without pausing, and a creature of the side whose rewards are counted."""
        raise NotImplementedError

    def _allocate(self, canvas: Canvas | None = None, lane: int = 0) -> None:
        self._encoder = Encoder(self._full, canvas, lane)
        self._values, self._mask = views(self._encoder)
        self._legal = self._mask.view(np.bool_)

    def _generator(self, seed: int | None) -> np.random.Generator:
        """Runs on different streams share no fight, even if their workers share seeds."""
        return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=(self._stream,)))

    def _begin(self, random: np.random.Generator) -> dict[str, Any]:
        self._episode = None
        scenario = self._source.draw(random)
        seed = int(random.integers(1 << 53))
        seats, observer = self._seat(scenario)
        battle = Battle(scenario, seed, events=self._events)
        battle.play_seated(seats)
        self._open(battle, seats, observer, 0)
        return {"scenario": scenario.name, "seed": seed}

    def _open(self, battle: Battle, seats: Seats, observer: Creature, page_turns: int) -> Episode:
        settings = self._strict, self._shaping, self._gamma
        self._episode = Episode(battle, seats, self._encoder, observer, *settings, page_turns)
        return self._episode

    def _current(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("there is no fight yet: call reset() first")
        return self._episode

    def _refusal(self, action: SupportsIndex) -> IllegalActionError:
        legal = np.flatnonzero(self._mask).tolist()
        return IllegalActionError(
            f"action {action} is masked ({self.describe_action(action)}); legal are {legal}"
        )

    def _outcome(self) -> dict[str, Any]:
        battle = self.battle
        return {"winner": battle.winner, "end_reason": battle.end_reason, "rounds": battle.round}

    def _draw(self, viewer: int | None) -> str | NDArray[np.uint8] | None:
        if self.render_mode is None:
            return None
        return (draw_text if self.render_mode == "ansi" else draw_picture)(self.battle, viewer)

    def __getstate__(self) -> dict[str, Any]:
        """Compiled parts and views of their memory are made anew by a copy."""
        rebuilt = ("_encoder", "_values", "_mask", "_legal", "_episode")
        state = {name: value for name, value in vars(self).items() if name not in rebuilt}
        if (episode := self._episode) is not None:
            page_turns = episode.encoder.page_turns
            state["_episode"] = episode.battle, episode.observer.index, page_turns, episode.live
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._restore(state, None, 0)

    def _move_to(self, canvas: Canvas, lane: int) -> None:
        """From now on, write observations and masks in that lane of a batch's."""
        self._restore(self.__getstate__(), canvas, lane)

    def _restore(self, state: dict[str, Any], canvas: Canvas | None, lane: int) -> None:
        vars(self).update(state, _episode=None)
        self._allocate(canvas, lane)
        if "_episode" in state:
            battle, observer, page_turns, live = state["_episode"]
            seats, _ = self._seat(battle.scenario)
            self._open(battle, seats, battle.actors[observer], page_turns).live = live
