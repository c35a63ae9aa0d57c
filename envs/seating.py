"""Which side, or which of its creatures, a learner plays."""

from collections.abc import Sequence

from ..agents import Agent
from ..rules import InputError, Scenario
from ..rules.kernel.decisions.seats import Player, Seats, as_player
from ..rules.kernel.state.scenario import Creature
from .host import choose


class Seat:
    """`side` defaults to that of `controls`, or to the one that the game master does not run."""

    def __init__(
        self, scenario: Scenario, side: str | None = None, controls: Sequence[str] = ()
    ) -> None:
        try:
            self.side, played = _played(scenario, side, controls)
        except InputError as error:
            raise InputError("{name}: {error}", name=scenario.name, error=error) from None
        self.observer = played[0]
        self._reserved = [actor in played for actor in scenario.actors] if controls else None

    def among(self, opponent: Agent, allies: Agent) -> Seats:
        """Everybody else's seats, so that the battle pauses for the learner alone."""
        players: list[Player | None] = [as_player(opponent)] * 2
        players[self.side] = None if self._reserved is None else as_player(allies)
        return Seats(players, self._reserved)


def _played(
    scenario: Scenario, named: str | None, controls: Sequence[str]
) -> tuple[int, list[Creature]]:
    cast = {creature.name: creature for creature in scenario.creatures}
    played = [choose("creature", name, cast) for name in controls]
    side = played[0].side if played else int(scenario.gm == 0)
    if named is not None:
        side = choose("side", named, {name: n for n, name in enumerate(scenario.sides)})
    for creature in played:
        if creature.side != side:
            template = "{name} is not on the side {sides}"
            raise InputError(template, name=creature.name, sides=repr(scenario.sides[side]))
    return side, played or [creature for creature in cast.values() if creature.side == side]
