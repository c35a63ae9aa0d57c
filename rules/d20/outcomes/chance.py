"""One of several effects, picked by a die."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..book import SHARED
from ..rolls import roll_dice
from .applying import Casting, apply, preview_all
from .choice import AllOf
from .outcome import DIVISIBLE, worth_of

if TYPE_CHECKING:
    from ..files.written import Written


class AtRandom(AllOf):
    """Within a save that halves, a success still lets half of the damage rolled for through."""

    def __init__(self) -> None:
        super().__init__()
        self.doubles = False  # the die has one more face, which gives two other rolls

    def read(self, written: Written) -> None:
        super().read(written)
        self.doubles = written.flag("doubles")
        self.nature |= DIVISIBLE

    def apply(self, fight: Fight, casting: Casting) -> None:
        faces, share = i64(len(self.outcomes)), casting.share
        die, left = Dice(1, faces + (1 if self.doubles else 0)), i64(1)
        failed, has_doubled = casting.has_failed, False
        while left > 0:
            face = roll_dice(fight, casting.user, casting.power.rule, die)
            if face > faces:
                left, has_doubled = left if has_doubled else i64(2), True
                continue
            left -= 1
            if failed or self.outcomes[face - 1].nature & DIVISIBLE:
                apply(fight, casting, self.outcomes[face - 1], share)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        each = self._odds()
        preview_all(fight, casting, self.outcomes, chance * each, casting.share * each, preview)

    def worth(self, armour: float) -> float:
        return worth_of(self.outcomes, armour) * self._odds()

    def _odds(self) -> float:
        """How many times any one of them is expected to fall."""
        faces = float(len(self.outcomes))
        return (1.0 + 2.0 / faces) / (faces + 1.0) if self.doubles else 1.0 / faces


SHARED.outcome(Wording("at_random, au hasard", AtRandom, ["doubles"]))
