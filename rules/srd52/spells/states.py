"""Lasting states that have a rule of their own: one class holds the whole of each."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from mypy_extensions import i64, mypyc_attr

from ...d20.conditions import Condition
from ...d20.features import Feature
from ...d20.lasting import afflict, effect_of
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.inflict import Inflict
from ...d20.outcomes.outcome import CHOOSY, HOSTILE, Outcome
from ...d20.sheet import Sheet, sheet_at
from ...kernel.outcomes import Wording
from ...kernel.state.catalog import Rule
from ...kernel.state.common import HARMFUL
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from ..conditions.kinds import state

if TYPE_CHECKING:
    from ...d20.files.written import Written


@mypyc_attr(allow_interpreted_subclasses=True)
class Spelled(Feature):
    """Bound only in a fight where something can lay it. Files write `special: ID`.

    Its handlers run for its holder or, if it is `shared`, for everyone.
    """

    def __init__(self, id: str, french: str, traits: i64, shared: bool = False) -> None:
        kind = state(id, french, traits)
        super().__init__(kind.rule, None if shared else kind)
        self.kind = kind
        self.has_ending = False  # whether `lifted` needs calling

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(self.rule.id in sheet.tags for sheet in everyone)

    def adapt(self, outcome: Bestow, written: Written) -> None:
        """Read what it needs beyond the keys of `inflict`."""

    def suits(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        """Pure."""
        return True

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        """Pure. What it adds to a round of its holder's fighting, beside its modifiers."""
        return 0.0

    def take_hold(self, fight: Fight, casting: Casting, outcome: Bestow) -> i64:
        """It is about to be laid. Returns the effect's strength."""
        return 0

    def lifted(self, fight: Fight, effect: Effect) -> None:
        pass

    def worth_lifting(self, fight: Fight, holder: Sheet) -> float:
        """Pure. See `Lasting.worth_ending`."""
        return 0.0


class Bestow(Inflict):
    def __init__(self, rule: Spelled) -> None:
        super().__init__()
        self.rule = rule
        self.number: i64 = 0  # for its rule to keep from the file

    def read(self, written: Written) -> None:
        super().read(written)
        self.condition = self.rule.kind
        self.nature = HOSTILE if self.rule.kind.traits & HARMFUL else CHOOSY
        self.rule.adapt(self, written)

    def implies(self) -> list[str]:
        return [self.rule.rule.id]

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        if self.rule.suits(fight, user, target):
            effect = effect_of(self.rule.kind, user, target.index, self, casting.levels)
            effect.strength = self.rule.take_hold(fight, casting, self)
            effect.sustained = casting.is_sustained()
            afflict(fight, effect, self.lasts(fight, casting))

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return self.rule.suits(fight, user, target)

    def merit(self, fight: Fight, holder: Sheet) -> float:
        return self.rule.merit(fight, self, holder)

    def bearing(self, fight: Fight, effect: Effect) -> float:
        return super().bearing(fight, effect) + 2.0 * self.merit(
            fight, sheet_at(fight, effect.holder)
        )

    def worth_ending(self, fight: Fight, effect: Effect, source: Sheet) -> float:
        return self.rule.worth_lifting(fight, sheet_at(fight, effect.holder))

    def leaves_a_trace(self) -> bool:
        return self.rule.has_ending or super().leaves_a_trace()

    def ended(self, fight: Fight, effect: Effect) -> None:
        self.rule.lifted(fight, effect)
        super().ended(fight, effect)


def register(rule: Spelled) -> Condition:
    BOOK.feature(rule)
    special(rule.rule, partial(Bestow, rule))
    return rule.kind


def special(rule: Rule, make: Callable[[], Outcome]) -> None:
    BOOK.outcome(Wording(f"{rule.id}, {rule.french}", make, special=True))
