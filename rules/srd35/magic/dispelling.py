"""The targeted dispel, and the damage that some spells halve."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.context import context
from ...d20.lasting import laid_on
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.damage import Damage
from ...d20.outcomes.outcome import AT_ENEMIES, Outcome
from ...d20.parts import Power
from ...d20.rolls import Roll
from ...d20.sheet import Sheet, sheet_at
from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.effects import remove
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from .casting import works_as_spell
from .resistance import caster_level

if TYPE_CHECKING:
    from ...d20.files.written import Written

DISPEL_CHECK: Final = BOOK.rule("dispel_check", "Test de dissipation", "magic")


def _spells_on(fight: Fight, target: Sheet) -> list[tuple[Effect, Power]]:
    found: list[tuple[Effect, Power]] = []
    for effect, outcome in laid_on(fight, target):
        power = context(fight).owners[outcome.serial]
        if works_as_spell(power):
            found.append((effect, power))
    return found


class DispelMagic(Outcome):
    """One check for each spell on the target. Its number is the check's bonus."""

    def __init__(self) -> None:
        super().__init__(AT_ENEMIES)
        self.bonus: i64 = 0

    def read(self, written: Written) -> None:
        self.bonus = written.whole(written.verb, 0, 0, 100)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return len(_spells_on(fight, target)) > 0

    def _dc(self, fight: Fight, effect: Effect, power: Power) -> i64:
        return 11 + caster_level(sheet_at(fight, effect.source), power)

    def apply(self, fight: Fight, casting: Casting) -> None:
        ended: dict[str, bool] = {}
        for effect, power in _spells_on(fight, casting.target):
            if power.name not in ended:
                roll = Roll(fight, casting.user, DISPEL_CHECK, self.bonus)
                ended[power.name] = roll.meets(fight, self._dc(fight, effect, power))
            if ended[power.name]:
                remove(fight, effect)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """A spell is taken to be worth a fifth of a round for each of its levels."""
        user, target = casting.user, casting.target
        for effect, power in _spells_on(fight, target):
            ends = Roll(fight, user, DISPEL_CHECK, self.bonus).chance(
                self._dc(fight, effect, power)
            )
            worth = chance * ends * 0.2 * float(power.level) * (-1.0 if power.hostile else 1.0)
            if fight.are_allies(user, target):
                preview.boost -= worth
            else:
                preview.control += worth


class HalfDamage(Damage):
    """Half of the roll, before any save."""

    def rolled(self, fight: Fight, casting: Casting, part: i64) -> i64:
        return super().rolled(fight, casting, part) // 2

    def mean(self, fight: Fight, casting: Casting) -> float:
        return super().mean(fight, casting) / 2.0

    def worth(self, armour: float) -> float:
        return super().worth(armour) / 2.0


BOOK.outcome(Wording("dispel_magic, dissipation de la magie", DispelMagic))
BOOK.outcome(Wording("half_damage, demi-dégâts", HalfDamage, shows_as="damage", does="harm"))
