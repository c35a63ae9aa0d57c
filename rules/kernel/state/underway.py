"""Where a fight stands when its scenario opens in the middle of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from mypy_extensions import i64

from .common import ROUND, ROUNDS_ENDED, TURNS_COMPLETED

if TYPE_CHECKING:
    from ..decisions.battle import Battle
    from .fight import Fight
    from .scenario import Creature


class Underway:
    """Whoever builds a scenario sets the attributes. A ruleset's `resume` step reads them."""

    def __init__(self) -> None:
        self.round: i64 = 1
        self.played: list[Creature] = []  # in this round
        self.turn: Creature | None = None
        self.has_begun = False  # whether all that starts `turn` is already done
        self.fallen: dict[int, tuple[int, bool]] = {}  # by index: points below 0, and if stable
        self.changes: list[tuple[Creature, int, int]] = []  # added to a field, once refreshed
        self.settings: list[tuple[Creature, int, int]] = []  # these replace it
        # Replays what has been declared. It is given the battle's `manual_dice` and `dice`.
        self.declare: Callable[[Battle, bool, list[int]], None] | None = None

    def reached(self) -> list[Creature]:
        """Those that the round has come to. With none, it has yet to start."""
        turn = self.turn
        return self.played if turn is None else [*self.played, turn]

    def set_rounds(self, fight: Fight) -> None:
        """Before anyone joins, so that durations count from the present round."""
        fight.numbers[ROUND] = fight.numbers[ROUNDS_ENDED] = self.round - 1

    def set_turns(self, fight: Fight) -> None:
        """Once all have joined, so that their conditions date from earlier."""
        earlier: i64 = (self.round - 1) * len(fight.creatures)
        fight.numbers[TURNS_COMPLETED] = earlier + len(self.played)
        turn = self.turn
        if turn is not None and self.has_begun:
            fight.effects = [effect.confined_to(effect.cells) for effect in fight.effects]
            for effect in fight.effects:  # a source's next turn is not the one under way
                if effect.source == turn.index and effect.source_turns > 0:
                    effect.source_turns += 1

    def set_fields(self, fight: Fight) -> None:
        for creature, field, amount in self.changes:
            fight.add(creature, field, amount)
        for creature, field, value in self.settings:
            fight.set(creature, field, value)
