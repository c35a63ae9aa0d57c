"""Fatigue and exhaustion, which outlast a fight."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.conditions import HALF_SPEED
from ...d20.lasting import inflict
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import HOSTILE, Outcome
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet
from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import detach, has
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions import HAMPERED, effect_kind, is_unliving
from .abilities import change_score

FATIGUED: Final = effect_kind("fatigue", "Fatigue", HARMFUL | HAMPERED)
EXHAUSTED: Final = effect_kind("exhaustion", "Épuisement", HARMFUL | HAMPERED | HALF_SPEED)


class Fatigue(Outcome):
    """It takes 2 from Strength and Dexterity. A second exhausts, which takes 6 in all."""

    def __init__(self) -> None:
        super().__init__(HOSTILE)
        self.exhausts = False

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        if not self.would_change(fight, user, target):
            return
        was_tired = has(fight, target, FATIGUED)
        loss = i64(4) if was_tired else i64(6) if self.exhausts else i64(2)
        detach(fight, target, FATIGUED)
        inflict(fight, EXHAUSTED if was_tired or self.exhausts else FATIGUED, user, target)
        change_score(fight, user, target, STRENGTH, -loss)
        change_score(fight, user, target, DEXTERITY, -loss)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return not is_unliving(target) and not has(fight, target, EXHAUSTED)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        target = casting.target
        if casting.is_in_play(fight, self) and self.would_change(fight, casting.user, target):
            preview.control += chance * (1.2 if self.exhausts else 0.4)

    def worth(self, armour: float) -> float:
        return 12.0 if self.exhausts else 4.0


class Exhaustion(Fatigue):
    def __init__(self) -> None:
        super().__init__()
        self.exhausts = True


BOOK.outcome(Wording("fatigue", Fatigue, special=True))
BOOK.outcome(Wording("exhaustion, épuisement", Exhaustion, special=True))
