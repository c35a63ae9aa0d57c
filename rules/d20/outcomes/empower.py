"""Powers that a creature may use while an effect lasts, as Call Lightning gives."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..appraisal import grows
from ..book import SHARED
from ..conditions import BOON
from ..context import context
from ..lasting import afflict, effect_of
from ..parts import AS_ACTION, ON_TURN_START, Power
from .applying import Casting
from .lasting import LASTING, Lasting
from .outcome import SCALES, worth_of

if TYPE_CHECKING:
    from ..files.written import Written

_ARMOUR: Final = 14.0  # of a typical target
_TOO_NEAR: Final = 0.5  # of one that its holder would have to leave its distance to use
_CAUGHT: Final = 1.5  # creatures in a typical area


class Empower(Lasting):
    """Its powers are on the sheet of whoever could come to hold it, idle until then."""

    def __init__(self) -> None:
        super().__init__(0)
        self.powers: list[Power] = []

    def read(self, written: Written) -> None:
        super().read(written)
        self.recur(written, ON_TURN_START)
        self.powers = written.powers()
        for power in self.powers:
            power.granted_by, power.waits = self, written.flag("later_turns")
            self.nature |= SCALES if grows(power.outcomes) else 0

    def apply(self, fight: Fight, casting: Casting) -> None:
        effect = effect_of(BOON, casting.user, casting.target.index, self, casting.levels)
        effect.sustained = casting.power.concentration
        afflict(fight, effect, self.lasts(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """What the best of them adds to each round to come. An action replaces another."""
        holder, best = casting.target, 0.0
        if context(fight).grant_of(fight, holder, self) is not None:
            return
        usual = max(holder.rating.melee, holder.rating.ranged)
        for power in self.powers:
            harm = worth_of(power.outcomes, _ARMOUR) * (1.0 if power.shape is None else _CAUGHT)
            if (
                max(power.range, 0 if power.shape is None else power.shape.extent)
                < holder.rating.range // 4
            ):
                harm *= _TOO_NEAR
            best = max(best, harm - usual if power.use == AS_ACTION else harm)
        preview.boost += chance * best * (self.likely_rounds() - 1.0) / holder.rating.threat()


SHARED.outcome(
    Wording(
        "powers, pouvoirs",
        Empower,
        [*LASTING, "later_turns, tours suivants"],
        shows_as="effect",
    )
)
