"""The `special` effects by which a power of a martial class lays a state of its own, and a tag."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ....d20.features import POWER_TAGS, Tag, Word
from ....d20.outcomes.applying import Casting
from ....d20.outcomes.outcome import HOSTILE, Outcome
from ....d20.parts import Power
from ....d20.round.economy import has_uses
from ....d20.sheet import Sheet
from ....kernel.decisions.options import Preview
from ....kernel.outcomes import Wording
from ....kernel.state.catalog import EffectKind, Rule
from ....kernel.state.effects import has
from ....kernel.state.fight import Fight
from ...book import BOOK, unlisted
from ...specials import Afflict
from .common import foes_within

if TYPE_CHECKING:
    from ....d20.files.written import Written


class Lay(Afflict):
    def read(self, written: Written) -> None:
        super().read(written)
        self.tags[self.kind.rule.id] = 1


class Hamper(Lay):
    """`control` is the share of a round that it costs an enemy."""

    def __init__(self, kind: EffectKind, control: float) -> None:
        super().__init__(kind)
        self.nature = HOSTILE
        self.control = control

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if casting.can_hinder(fight, self) and not has(fight, casting.target, self.kind):
            preview.control += chance * self.control


class Stance(Lay):
    """`boost` is the rounds of fighting that it gains, with an enemy within that many cells."""

    def __init__(self, kind: EffectKind, boost: float, cells: int) -> None:
        super().__init__(kind)
        self.nature = 0
        self.boost = boost
        self.cells = cells

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if foes_within(fight, casting.target, self.cells):
            preview.boost += chance * self.boost

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return not has(fight, target, self.kind)


class OnceSpent(Tag):
    """A power so tagged restores the one listed before it, and so waits until that is used up."""

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        if self.rule.id not in power.tags or user.powers[0] is power:
            return True
        return not has_uses(fight, user, user.powers.index(power) - 1)


def is_laid(kind: EffectKind, everyone: list[Sheet]) -> bool:
    """Whether anyone has an effect that could lay this state: each is tagged with its name."""
    return any(kind.rule.id in sheet.tags for sheet in everyone)


def special(rule: Rule, make: Callable[[], Outcome]) -> None:
    BOOK.outcome(Wording(f"{rule.id}, {rule.french}", make, special=True))


BOOK.feature(OnceSpent(unlisted("once_spent"), Word(POWER_TAGS, "once_spent, une fois épuisé")))
