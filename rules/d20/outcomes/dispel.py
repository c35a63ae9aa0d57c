"""Ending what spells up to some level have left on a creature."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.outcomes import Wording
from ...kernel.state.effects import remove
from ...kernel.state.fight import Effect, Fight
from ..book import SHARED
from ..context import context
from ..parts import Power
from ..sheet import MAX_SLOT_LEVEL, Sheet
from .applying import Casting
from .outcome import AT_ENEMIES, SCALES, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

DISPELLING: Final = SHARED.rule("dispel", "Dissipation", "power")


class Dispel(Outcome):
    def __init__(self) -> None:
        super().__init__(AT_ENEMIES | SCALES)
        self.level: i64 = 0

    def read(self, written: Written) -> None:
        self.level = written.whole("dispel", 0, 0, MAX_SLOT_LEVEL)

    def apply(self, fight: Fight, casting: Casting) -> None:
        for effect in fight.effects:
            spell = _spell_behind(fight, effect, casting.target)
            if spell is not None and spell.level <= self.level + casting.levels:
                fight.log("note", DISPELLING, casting.user, casting.target, 0, spell.name)
                remove(fight, effect)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return any(_spell_behind(fight, effect, target) is not None for effect in fight.effects)


def _spell_behind(fight: Fight, effect: Effect, holder: Sheet) -> Power | None:
    rules = context(fight)
    laid_by = rules.outcome_of(effect) if effect.holder == holder.index else None
    power = None if laid_by is None else rules.owners[laid_by.serial]
    return power if power is not None and power.spell else None


SHARED.outcome(Wording("dispel", Dispel, shows_as="effect_end"))
