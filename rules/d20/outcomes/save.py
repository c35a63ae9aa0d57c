"""A saving throw, and the outcomes that depend on it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..book import SHARED
from ..rolls import saves, saving_throw
from ..sheet import Sheet
from .applying import Casting, apply, apply_all, preview_all
from .outcome import DIVISIBLE, HOSTILE, SEEPS, Outcome, worth_of

if TYPE_CHECKING:
    from ..files.written import Written


class Save(Outcome):
    def __init__(self) -> None:
        super().__init__(HOSTILE | SEEPS)
        self.save: i64 = -1  # a place in the ruleset's `saves`
        self.dc: i64 = 0
        self.half = False  # a success still takes half of the damage in `outcomes`
        self.outcomes: list[Outcome] = []  # on a failure
        self.otherwise: list[Outcome] = []

    def read(self, written: Written) -> None:
        self.save, self.dc, self.half = written.save(), written.dc(), written.flag("half")
        self.outcomes = written.effects("effects", in_save=True)
        self.otherwise = written.effects("success", in_save=True)
        if not self.inner():
            raise written.error("save", "a save needs the effects of its `failure`")

    def apply(self, fight: Fight, casting: Casting) -> None:
        target = casting.target
        casting.save = self
        roll = saving_throw(fight, target, self.save, casting)
        saved = saves(fight, roll, self.dc, casting.user)
        for feature in target.on.save_rolled.now(fight, target):
            feature.save_rolled(fight, casting.user, self, roll, saved)
        halves, casting.has_failed = self._halves(fight, target, saved), not saved
        for inner in self.outcomes:
            if halves > 0 if inner.nature & DIVISIBLE else not saved:
                apply(fight, casting, inner, float(halves) / 2.0)
        if saved:
            apply_all(fight, casting, self.otherwise)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if casting.is_in_play(fight, self):
            target = casting.target
            casting.save = self
            saved = saving_throw(fight, target, self.save, casting).chance(self.dc)
            halves = saved * float(self._halves(fight, target, True))
            halves += (1.0 - saved) * float(self._halves(fight, target, False))
            preview.chance = 1.0 - saved
            failed = chance * (1.0 - saved)
            preview_all(fight, casting, self.outcomes, failed, chance * halves / 2.0, preview)
            preview_all(fight, casting, self.otherwise, chance * saved, chance * saved, preview)

    def worth(self, armour: float) -> float:
        return worth_of(self.outcomes, armour) * (0.78 if self.half else 0.55)

    def inner(self) -> list[Outcome]:
        return self.outcomes + self.otherwise

    def _halves(self, fight: Fight, target: Sheet, saved: bool) -> i64:
        """Of its damage, those that the target takes."""
        halves: i64 = 2 if not saved else 1 if self.half else 0
        for feature in target.on.shape_halves.now(fight, target):
            halves = feature.shape_halves(fight, target, self, saved, halves)
        return halves


_OPTIONS: Final = ["dc, dd", "half, moitié", "effects, failure, effets, échec"]
SHARED.outcome(
    Wording("save, sauvegarde", Save, [*_OPTIONS, "success, otherwise, réussite"], shows_as="check")
)
