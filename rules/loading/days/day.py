"""A day: one party, its fights in order, and the rests between them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...kernel.decisions.battle import Battle
from ...kernel.state.scenario import Scenario
from .carrying import interlude, next_battle
from .records import Carryover
from .renewing import Rest

# A run's seeds stay far below this, so no two fights share one.
_SEEDS_APART = 10**30


class Stage(NamedTuple):
    """One fight of a day. The party's state on `arrival` is empty in the first."""

    place: int
    arrival: Mapping[str, Carryover]
    battle: Battle


@dataclass(frozen=True)
class Day:
    """`load_day` builds one. `rests[n]` come just before `fights[n]`."""

    name: str
    description: str
    fights: tuple[Scenario, ...]
    rests: tuple[tuple[Rest, ...], ...]
    party: tuple[str, ...]  # the names of those that go from one fight to the next

    @property
    def ruleset(self) -> str:
        return self.fights[0].ruleset

    def stages(self, seed: int = 0, **options: Any) -> Iterator[Stage]:
        """Each fight as it opens, to be played before the next is asked for.

        It stops after one that the party has not won. `options` are those of a `Battle`.
        """
        state: dict[str, Carryover] = {}
        for place, scenario in enumerate(self.fights):
            battle = next_battle(scenario, state, self.seed_of(seed, place), **options)
            yield Stage(place, state, battle)
            if battle.decision is not None:
                raise ValueError("the fight is not over")
            if place + 1 == len(self.fights) or battle.winner != scenario.sides[1 - scenario.gm]:
                return
            party = [creature for creature in scenario.creatures if creature.name in self.party]
            state = interlude(battle, party, self.rests[place + 1], self.seed_of(seed, place))

    @staticmethod
    def seed_of(seed: int, place: int) -> int:
        return seed + place * _SEEDS_APART
