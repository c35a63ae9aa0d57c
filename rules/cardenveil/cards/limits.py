"""« Une fois par round », and once in a turn."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.state.common import ROUND, TURNS_COMPLETED
from ...kernel.state.fight import Fight
from ..characters.character import Character
from ..round.acts import Act
from .ability_data import Toll


class Once(Toll):
    """Its counter holds the latest round or turn in which it was paid."""

    def __init__(self, each_turn: bool) -> None:
        super().__init__()
        self.each_turn = each_turn

    def can_pay(self, fight: Fight, user: Character) -> bool:
        return fight.get(user, user.first_counter + self.place) != self._now(fight)

    def pay(self, fight: Fight, act: Act) -> None:
        fight.set(act.actor, act.actor.first_counter + self.place, self._now(fight))

    def give_back(self, fight: Fight, act: Act) -> None:
        fight.set(act.actor, act.actor.first_counter + self.place, 0)

    def _now(self, fight: Fight) -> i64:
        return 1 + (fight.numbers[TURNS_COMPLETED] if self.each_turn else fight.numbers[ROUND])
