"""Effects that are chosen on a hit, and wait until its damage has been dealt."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..attacks.finishing import chance_to_outlast
from ..book import LINGERING, SHARED
from ..context import SERIAL_BITS
from ..parts import ON_DAMAGE
from ..sheet import Sheet
from .applying import Casting, preview_all, touches
from .lasting import Lasting
from .outcome import HOSTILE, UNTOLD, within

if TYPE_CHECKING:
    from ..files.written import Written

_LEFT_ALONE: Final = 0.25  # the chance that nobody soon hurts a creature that is being attacked


class AfterHit(Lasting):
    """Its outcomes fall once the attack, and any push or walk already begun, are over."""

    def read(self, written: Written) -> None:
        self.outcomes, self.nature = written.effects("after_hit"), 0
        if not self.outcomes:
            raise written.error("after_hit", "{name} needs `effects`", name="after_hit")
        for outcome in self.outcomes:
            self.nature |= i64(0) if outcome.on_self else outcome.nature & (HOSTILE | UNTOLD)

    def apply(self, fight: Fight, casting: Casting) -> None:
        value = (self.serial + 1) | casting.levels << SERIAL_BITS
        data = vec[i64]([value, casting.target.index, -1, 0])
        fight.schedule(LINGERING, casting.user.index, data)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        attack = casting.answered()
        if attack is not None and casting.target is attack.target:
            chance *= chance_to_outlast(fight, attack)
            if any(isinstance(x, Lasting) and x.ends & ON_DAMAGE for x in within(self.outcomes)):
                chance *= _LEFT_ALONE
        preview_all(fight, casting, self.outcomes, chance, chance, preview)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        for outcome in self.outcomes:
            subject = user if outcome.on_self else target
            if touches(fight, outcome, user, subject, None):
                if outcome.would_change(fight, user, subject):
                    return True
        return False


SHARED.outcome(Wording("after_hit, après le coup", AfterHit))
