"""Ending what spells up to some level have left on a creature, or on the ground."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import Preview, cell_of
from ...kernel.outcomes import Wording
from ...kernel.state.common import NOBODY
from ...kernel.state.fight import Effect, Fight
from ..book import SHARED
from ..context import context
from ..lasting import levels_in
from ..parts import Power
from ..rolls import Roll, check
from ..sheet import MAX_SLOT_LEVEL, Sheet
from .applying import Casting
from .ending import end_effects, foresee_end, is_named
from .outcome import AT_ENEMIES, CHOOSY, ON_GROUND, ONCE, SCALES, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

DISPELLING: Final = SHARED.rule("dispel", "Dissipation", "power")

_BASE_DC: Final = 10


class Dispel(Outcome):
    def __init__(self) -> None:
        super().__init__(AT_ENEMIES | SCALES | CHOOSY)
        self.level: i64 = 0
        self.ability: i64 = -1  # of the check against a higher spell, if there is one
        self.names: list[str] = []  # the only spells that it ends, if any are named

    def read(self, written: Written) -> None:
        self.level = written.whole(written.verb, 0, 0, MAX_SLOT_LEVEL)
        self.ability = written.casting_ability() if written.flag("or_check") else -1
        self.names = written.labels("spells_named")

    def apply(self, fight: Fight, casting: Casting) -> None:
        found = self.found(fight, casting.user, casting.target, cell_of(casting.act.option))
        while found:
            first = found[0]
            spell = _spell_behind(fight, first)
            whole = [each for each in found if _spell_behind(fight, each) is spell]
            found = [each for each in found if each not in whole]
            if spell is not None and self._overcomes(fight, casting, _level_of(spell, first)):
                holder = None if first.holder == NOBODY else fight.actors[first.holder]
                fight.log("note", DISPELLING, casting.user, holder, 0, spell.name)
                end_effects(fight, whole)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        for effect in self.found(fight, casting.user, casting.target, -1):
            foresee_end(
                fight, casting.user, effect, chance * self.odds(fight, casting, effect), preview
            )

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return len(self.found(fight, user, target, -1)) > 0

    def found(self, fight: Fight, user: Sheet, target: Sheet, cell: i64) -> list[Effect]:
        return [
            each
            for each in fight.effects
            if each.holder == target.index and self.may_end(fight, each)
        ]

    def may_end(self, fight: Fight, effect: Effect) -> bool:
        spell = _spell_behind(fight, effect)
        if spell is None or not self.names:
            return spell is not None and "undispellable" not in spell.tags
        return any(is_named(spell, name) for name in self.names)

    def odds(self, fight: Fight, casting: Casting, effect: Effect) -> float:
        spell = _spell_behind(fight, effect)
        level = i64(0) if spell is None else _level_of(spell, effect)
        if level <= self.level + casting.levels:
            return 1.0
        return self._check(fight, casting).chance(_BASE_DC + level) if self.ability >= 0 else 0.0

    def _overcomes(self, fight: Fight, casting: Casting, level: i64) -> bool:
        if level <= self.level + casting.levels:
            return True
        return self.ability >= 0 and self._check(fight, casting).meets(fight, _BASE_DC + level)

    def _check(self, fight: Fight, casting: Casting) -> Roll:
        return check(fight, casting.user, DISPELLING, self.ability)


class DispelGround(Dispel):
    """The latest spell that lies on the cell aimed at. By name, also one on a creature there."""

    def __init__(self) -> None:
        super().__init__()
        self.nature = ONCE | ON_GROUND | SCALES

    def found(self, fight: Fight, user: Sheet, target: Sheet, cell: i64) -> list[Effect]:
        lying = [each for each in fight.effects if self._lies_at(fight, each, cell)]
        if not lying:
            return lying
        spell, holder = _spell_behind(fight, lying[-1]), lying[-1].holder
        return [e for e in fight.effects if e.holder == holder and _spell_behind(fight, e) is spell]

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """An enemy's is worth ending by its level, which is all that it is known by."""
        user = casting.user
        for effect in self.found(fight, user, user, cell_of(casting.act.option))[:1]:
            spell = _spell_behind(fight, effect)
            worth = 0.0 if spell is None else 0.3 * float(_level_of(spell, effect))
            own = fight.are_allies(user, fight.actors[effect.source])
            preview.boost += chance * self.odds(fight, casting, effect) * (-worth if own else worth)

    def _lies_at(self, fight: Fight, effect: Effect, cell: i64) -> bool:
        """Anywhere, if the cell is -1."""
        if not self.may_end(fight, effect):
            return False
        if effect.holder == NOBODY:
            return cell < 0 or cell in effect.cells
        holder = fight.actors[effect.holder]
        return len(self.names) > 0 and (cell < 0 or fight.covers(holder, vec[i64]([cell])))


def _spell_behind(fight: Fight, effect: Effect) -> Power | None:
    rules = context(fight)
    laid_by = rules.outcome_of(effect)
    power = None if laid_by is None else rules.root_of(rules.owners[laid_by.serial])
    return power if power is not None and power.spell else None


def _level_of(spell: Power, effect: Effect) -> i64:
    return spell.level + levels_in(effect.value)


_OPTIONS: Final = ["or_check, sinon un test", "spells_named, sorts nommés"]
SHARED.outcome(Wording("dispel", Dispel, _OPTIONS, shows_as="effect_end"))
SHARED.outcome(
    Wording("dispel_ground, dissipe au sol", DispelGround, _OPTIONS, shows_as="effect_end")
)
