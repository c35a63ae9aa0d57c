"""What the outcomes that roll dice have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ...kernel.state.fight import Fight, joined
from ..attacks.defences import expected_share
from ..parts import WHEN_HITTING, Amount, Power
from ..powers.throws import TO_HARM, TO_OTHER_ENDS, mean_for, throw_for
from .applying import Casting
from .outcome import DIVISIBLE, SCALES, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

_MAX_PARTS: Final = 64


@mypyc_attr(allow_interpreted_subclasses=True)
class Rolled(Outcome):
    """Its key holds dice, and `per_level` may go with it."""

    def __init__(self, nature: int = 0) -> None:
        super().__init__(nature)
        self.amounts: list[Amount] = []
        self.other_types: list[int] = []  # that its user may give the first instead

    def read(self, written: Written) -> None:
        self.amounts = written.amounts(self.nature & DIVISIBLE != 0, self.other_types)
        if any(amount.per_level is not None for amount in self.amounts):
            self.nature |= SCALES

    def check(self, power: Power, written: Written) -> None:
        for amount in self.amounts if power.trigger == WHEN_HITTING else []:
            more = amount.per_level
            if more is not None and more.count and more.sides != amount.dice.sides:
                raise written.error("effects", "on a hit, `per_level` adds dice of the same kind")

    def rolled(self, fight: Fight, casting: Casting, part: i64) -> i64:
        """Dice are rolled once for all the creatures that one use affects."""
        act, key = casting.act, self.serial * _MAX_PARTS + part
        for place in range(0, len(act.memo), 2):
            if act.memo[place] == key:
                return act.memo[place + 1]
        total = max(0, throw_for(fight, casting, self.amounts[part], 1, self.purpose(), part == 0))
        if part == 0 and self.nature & DIVISIBLE:
            for feature in casting.user.on.shape_rolled.now(fight, casting.user):
                total = feature.shape_rolled(fight, casting.user, total)
            for feature in casting.user.on.answer_rolled.now(fight, casting.user):
                total = feature.answer_rolled(fight, casting, total)
        act.memo = joined(act.memo, vec[i64]([key, total]))
        return total

    def total(self, fight: Fight, casting: Casting) -> i64:
        total: i64 = 0
        for part in range(i64(len(self.amounts))):
            total += self.rolled(fight, casting, part)
        return total

    def mean_of(self, fight: Fight, casting: Casting, amount: Amount) -> float:
        return mean_for(fight, casting, amount, self.purpose(), amount is self.amounts[0])

    def purpose(self) -> i64:
        return TO_HARM if self.nature & DIVISIBLE else TO_OTHER_ENDS

    def types_on_offer(self) -> list[int]:
        return [self.amounts[0].damage_type, *self.other_types] if self.other_types else []

    def mean(self, fight: Fight, casting: Casting) -> float:
        """Past the defences that the user's side knows of."""
        user, target, mean = casting.user, casting.target, 0.0
        for amount in self.amounts:
            share = expected_share(
                fight, user, target, casting.type_of(amount), casting.circumstances()
            )
            mean += self.mean_of(fight, casting, amount) * share
        return mean
