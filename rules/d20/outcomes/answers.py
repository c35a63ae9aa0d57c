"""What a reaction does to the act that it answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..attacks.attack import mean_damage
from ..book import SHARED
from ..parts import WHEN_ALLY_HIT, WHEN_HIT, Power
from ..round.acts import NEGATED
from .applying import Casting
from .outcome import ANSWERS, RESISTIBLE, Outcome
from .rolled import Rolled

if TYPE_CHECKING:
    from ..files.written import Written


class Negate(Outcome):
    """It fails; or a failed save succeeds."""

    def __init__(self) -> None:
        super().__init__(ANSWERS | RESISTIBLE)

    def check(self, power: Power, written: Written) -> None:
        if not power.trigger:
            raise written.error("effects", "only a power with `when` has something to `negate`")

    def apply(self, fight: Fight, casting: Casting) -> None:
        moment = casting.act.answers
        if moment is not None:
            moment.act.flags |= NEGATED

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        attack = casting.answered()
        if attack is not None:
            preview.healing += chance * mean_damage(fight, attack, attack.critical, casting.user)
        elif casting.act.answers is not None:
            preview.boost += chance


class Reduce(Rolled):
    """The hit loses its amounts or, without any, half."""

    def __init__(self) -> None:
        super().__init__(ANSWERS)

    def read(self, written: Written) -> None:
        if not written.says("half, moitié"):
            super().read(written)

    def check(self, power: Power, written: Written) -> None:
        if power.trigger != WHEN_HIT and power.trigger != WHEN_ALLY_HIT:
            raise written.error("effects", "`reduce` needs `when: hit` or `when: ally_hit`")

    def apply(self, fight: Fight, casting: Casting) -> None:
        attack = casting.answered()
        if attack is not None and self.amounts:
            attack.reduction += self.total(fight, casting)
        elif attack is not None:
            attack.halved = True

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        attack = casting.answered()
        if attack is not None:
            damage = mean_damage(fight, attack, attack.critical, casting.user)
            spared = min(damage, self.mean(fight, casting)) if self.amounts else damage / 2.0
            preview.healing += chance * spared


SHARED.outcome(Wording("negate, annule", Negate))
SHARED.outcome(Wording("reduce", Reduce, ["per_level"]))
