"""The drawbacks of armour, and of weapons that must be loaded."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.features import ATTACK_TAGS, Tag, Trait, Word
from ...d20.outcomes.applying import Casting
from ...d20.parts import Power, Swing
from ...d20.rolls import Roll
from ...d20.sheet import DEXTERITY, Sheet
from ...kernel.state.fight import Fight
from ..book import BOOK, unlisted
from ..round.sight import HIDE


class NoisyArmour(Trait):
    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        if roll.rule is HIDE:
            roll.favour(self.rule, -1)


class UntrainedArmour(Trait):
    """Disadvantage wherever Strength or Dexterity counts, and no spells."""

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        if ability <= DEXTERITY:
            roll.favour(self.rule, -1)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        self.shape_check(fight, roll, save)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if not attack.weapon.spell:
            roll.favour(self.rule, -1)

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return not power.spell


class Loading(Tag):
    """One shot for each action: only one of a character's attacks can be made with it."""

    def equip(self, sheet: Sheet) -> None:
        for routine in sheet.routines if sheet.is_player else []:
            for at in range(1, len(routine.swings)):
                routine.swings[at] = self._without_it(sheet, routine.swings[at])

    def _without_it(self, sheet: Sheet, swing: Swing) -> Swing:
        others = [at for at in swing.weapons if not self.marks(sheet.weapons[at])]
        later = Swing(others, swing.powers, swing.bonus)
        later.tags = swing.tags
        return later


_NOISY: Final = BOOK.rule("noisy_armour", "Armure bruyante", "trait")
_UNTRAINED: Final = BOOK.rule("untrained_armour", "Armure sans formation", "trait")
BOOK.feature(NoisyArmour(_NOISY))
BOOK.feature(UntrainedArmour(_UNTRAINED))
BOOK.feature(Loading(unlisted("loading"), Word(ATTACK_TAGS, "loading, chargement")))
