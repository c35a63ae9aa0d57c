"""Effects that hang on an ability check, or on a plain die."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.encounter import is_expected
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..book import SHARED
from ..rolls import Roll, check, roll_dice
from .applying import Casting, apply_all, preview_all
from .outcome import REMOTE, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

_DIE: Final = Dice(1, 6)


class Check(Outcome):
    """Its target makes it."""

    def __init__(self) -> None:
        super().__init__(REMOTE)
        self.ability: i64 = 0
        self.skill = ""
        self.dc: i64 = 0
        self.failure: list[Outcome] = []
        self.success: list[Outcome] = []

    def read(self, written: Written) -> None:
        self.ability, self.skill, self.dc = written.ability(), written.skill(), written.dc()
        self.failure, self.success = written.effects("effects"), written.effects("success")
        if not self.inner():
            raise written.error("check", "`{key}` needs effects", key="check")

    def apply(self, fight: Fight, casting: Casting) -> None:
        if fight.is_present(casting.target) or is_expected(fight, casting.target):
            passed = self._roll(fight, casting).meets(fight, self.dc)
            apply_all(fight, casting, self.success if passed else self.failure)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        passes = chance * self._roll(fight, casting).chance(self.dc)
        preview_all(fight, casting, self.success, passes, passes, preview)
        preview_all(fight, casting, self.failure, chance - passes, chance - passes, preview)

    def inner(self) -> list[Outcome]:
        return self.failure + self.success

    def _roll(self, fight: Fight, casting: Casting) -> Roll:
        return check(fight, casting.target, casting.power.rule, self.ability, self.skill)


class OnADie(Outcome):
    def __init__(self) -> None:
        super().__init__(0)
        self.least: i64 = 1
        self.outcomes: list[Outcome] = []

    def read(self, written: Written) -> None:
        self.least, self.outcomes = written.whole("on_d6", 1, 2, 6), written.effects("effects")
        if not self.outcomes:
            raise written.error("on_d6", "`{key}` needs effects", key="on_d6")

    def apply(self, fight: Fight, casting: Casting) -> None:
        if roll_dice(fight, casting.target, casting.power.rule, _DIE) >= self.least:
            apply_all(fight, casting, self.outcomes)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        chance *= float(7 - self.least) / 6.0
        preview_all(fight, casting, self.outcomes, chance, chance, preview)

    def inner(self) -> list[Outcome]:
        return self.outcomes


_OF_A_CHECK: Final = ["skill, compétence", "dc", "effects", "success"]
SHARED.outcome(Wording("check, test", Check, _OF_A_CHECK, shows_as="check"))
SHARED.outcome(Wording("on_d6, sur un d6", OnADie, ["effects"], shows_as="roll"))
