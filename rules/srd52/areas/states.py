"""What the states of this folder share: a `special` that lays one, and tells agents its worth."""

from __future__ import annotations

from collections.abc import Callable

from mypy_extensions import i64

from ...d20.lasting import afflict, effect_of
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import Lasting
from ...d20.outcomes.outcome import HARMS, Outcome, within
from ...d20.sheet import Sheet
from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import BENEFICIAL
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ..book import BOOK


class State(Lasting):
    """`share` is how much of a round of its holder's fighting it gives or takes."""

    def __init__(self, kind: EffectKind, share: float = 0.0) -> None:
        super().__init__(0 if kind.traits & BENEFICIAL else HARMS)
        self.kind = kind
        self.share = share

    def enclose(self, save: i64, dc: i64) -> None:
        self.save, self.dc = save if self.save < 0 else self.save, self.dc or dc

    def apply(self, fight: Fight, casting: Casting) -> None:
        effect = effect_of(self.kind, casting.user, casting.target.index, self, casting.levels)
        effect.sustained = casting.is_sustained()
        afflict(fight, effect, self.lasts(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if not has(fight, casting.target, self.kind):
            rounds = chance * self.share * self.likely_rounds()
            preview.boost += rounds if self.kind.traits & BENEFICIAL else 0.0
            preview.control += 0.0 if self.kind.traits & BENEFICIAL else rounds


def laid_as(kind: EffectKind, make: Callable[[], Outcome]) -> None:
    BOOK.outcome(Wording(f"{kind.rule.id}, {kind.rule.french}", make, special=True))


def anyone_lays(everyone: list[Sheet], kind: EffectKind) -> bool:
    for sheet in everyone:
        outcomes = sheet.opening + [each for power in sheet.powers for each in power.outcomes]
        outcomes += [rider for weapon in sheet.weapons for rider in weapon.riders]
        for outcome in within(outcomes):
            if isinstance(outcome, State) and outcome.kind is kind:
                return True
    return False
