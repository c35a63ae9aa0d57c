"""A fight played by slot: the compiled half of an environment's step."""

from __future__ import annotations

import operator
from typing import SupportsIndex

from mypy_extensions import i64

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.decisions.seats import Seats
from ...rules.kernel.encounter import is_expected
from ...rules.kernel.state.common import ABSENT, ENDING, HP, NOBODY, ONGOING, STATUS, WINNER
from ...rules.kernel.state.scenario import Creature
from .encoder import Encoder
from .layout import NEXT_PAGE, SLOTS


class IllegalSlot(Exception):
    """The slot is masked. Nothing has changed."""


def no_such_action(number: int) -> ValueError:
    return ValueError(f"there is no action {number}: actions go from 0 to {SLOTS - 1}")


class Episode:
    """Rewards are those of `side`; the other side's are their opposite.

    A fight that is over before anyone must choose still lasts one step, a forced pass, so that
    its result is counted.
    """

    def __init__(
        self,
        battle: Battle,
        seats: Seats,
        encoder: Encoder,
        observer: Creature,
        strict: bool,
        shaping: float,
        gamma: float,
        page_turns: i64 = 0,
    ) -> None:
        self.battle = battle
        self.seats = seats
        self.encoder = encoder
        self.observer = observer  # whoever decided last: the final observation centres on it
        self.side = observer.side
        self.strict = strict
        self.shaping = shaping
        self.gamma = gamma
        self.live = True
        self.potential = self._potential()
        self._encode(page_turns)

    def step(self, action: SupportsIndex) -> tuple[float, bool, bool]:
        """The reward, whether the fight is over, and whether the action had to be replaced."""
        number = operator.index(action)
        if number < 0 or number >= SLOTS:
            raise no_such_action(number)
        return self.play(number)

    def play(self, slot: i64) -> tuple[float, bool, bool]:
        """`step` for a slot that exists."""
        battle, encoder = self.battle, self.encoder
        replaced = not encoder.is_legal(slot)
        if replaced:
            if self.strict:
                raise IllegalSlot
            slot = encoder.first_legal()

        self.live = False  # it stays so if a seated agent fails
        if slot == NEXT_PAGE:
            self._encode(encoder.page_turns + 1)
        elif battle.decision is not None:
            battle.answer(encoder.options[slot], self.seats)
            self._encode(0)
        self.live = battle.decision is not None

        before, self.potential = self.potential, self._potential()
        reward = self.gamma * self.potential - before
        if not self.live and battle.numbers[WINNER] != NOBODY:
            reward += 1.0 if battle.numbers[WINNER] == self.side else -1.0
        return reward, not self.live, replaced

    def _encode(self, page_turns: i64) -> None:
        decision = self.battle.decision
        if decision is None:
            self.encoder.encode_idle(self.battle, self.observer, self.side)
        else:
            if decision.creature.side == self.side:
                self.observer = decision.creature
            self.encoder.encode(self.battle, decision, page_turns)

    def _potential(self) -> float:
        """Zero once the fight is over, or shaping would change which policy is best."""
        battle = self.battle
        if self.shaping == 0.0 or battle.numbers[ENDING] != ONGOING:
            return 0.0
        return self.shaping * lead(battle, self.side)


def lead(battle: Battle, side: i64) -> float:
    return _strength(battle, side) - _strength(battle, 1 - side)


def _strength(battle: Battle, side: i64) -> float:
    """The share of its hit points that a side still has in the fight, or on the way."""
    left: i64 = 0
    whole: i64 = 0
    for creature in battle.creatures:
        if creature.side != side:
            continue
        if battle.is_standing(creature) or is_expected(battle, creature):
            left += battle.get(creature, HP)
        elif battle.get(creature, STATUS) == ABSENT:
            continue
        whole += creature.max_hp
    return float(left) / float(max(1, whole))
