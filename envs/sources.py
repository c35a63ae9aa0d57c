"""Where each episode's scenario comes from."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Any

import numpy as np

from ..rules import InputError, Scenario, load_scenario

OneScenario = str | PathLike[str] | dict[str, Any] | Scenario
Scenarios = OneScenario | Iterable[OneScenario] | Callable[[int], OneScenario]


class ScenarioSource:
    """One scenario, a list to draw from, an iterator to read in order, or a function of a seed.

    `known` holds them all or, where they cannot be listed, one: mistakes show before any episode.
    """

    def __init__(
        self, scenarios: Scenarios, rulings: Mapping[str, Any] | None, plugins: Sequence[Any]
    ) -> None:
        self._rulings = rulings
        self._plugins = plugins
        self._maker: Callable[[int], OneScenario] | None = None
        self._iterator: Iterator[OneScenario] | None = None
        self._first_unplayed = True
        given: Any = scenarios
        if isinstance(given, Iterator):
            self._iterator = given
            listed = [_following(given)]
        elif callable(given):
            self._maker = given
            listed = [given(0)]
        elif isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping):
            # The order of a set changes from one process to the next.
            listed = sorted(given, key=str) if isinstance(given, set | frozenset) else list(given)
        else:
            listed = [given]
        if not listed:
            raise InputError("the list of scenarios is empty")
        self.known = [self._load(scenario) for scenario in listed]

    def draw(self, random: np.random.Generator) -> Scenario:
        if self._maker is not None:
            return self._load(self._maker(int(random.integers(1 << 31))))
        if self._iterator is not None and not self._first_unplayed:
            return self._load(_following(self._iterator))
        self._first_unplayed = False
        return self.known[int(random.integers(len(self.known))) if len(self.known) > 1 else 0]

    def _load(self, scenario: OneScenario) -> Scenario:
        return load_scenario(scenario, rulings=self._rulings, plugins=self._plugins)


def _following(scenarios: Iterator[OneScenario]) -> OneScenario:
    try:
        return next(scenarios)
    except StopIteration:
        raise InputError(
            "the iterator has no scenario left: give a list, a function of a seed, "
            "or an iterator that never ends"
        ) from None
