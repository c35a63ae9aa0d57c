"""What class features ask about the weapon of an attack, and about its target."""

from __future__ import annotations

from typing import Final

from ....d20.attacks.attack import Attack
from ....d20.parts import Weapon
from ....d20.sheet import DEXTERITY, STRENGTH, Sheet
from ....kernel.predicates import Predicate, Term
from ....kernel.state.common import HP
from ....kernel.state.fight import Fight
from ....kernel.state.scenario import Creature
from ...attacks.properties import MONK_WEAPON
from ...book import BOOK

_MELEE_WEAPON: Final = 0
_UNARMED_STRIKE: Final = 1
_MONK_WEAPON: Final = 2


def uses_strength(wielder: Sheet, weapon: Weapon) -> bool:
    """With the choice, it takes its better ability; Strength if they are equal."""
    if weapon.spell or weapon.reach == 0:
        return False
    has_choice = "finesse" in weapon.tags or MONK_WEAPON in weapon.tags
    return not has_choice or wielder.modifier(STRENGTH) >= wielder.modifier(DEXTERITY)


def is_weapon(weapon: Weapon) -> bool:
    return not (weapon.spell or weapon.unarmed)


class MadeWith(Predicate):
    """A Melee weapon is still one when it is thrown."""

    def __init__(self, kind: int) -> None:
        self.kind = kind

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        if not isinstance(cause, Attack):
            return False
        weapon = cause.weapon
        if self.kind == _MELEE_WEAPON:
            return is_weapon(weapon) and weapon.reach > 0
        return weapon.unarmed if self.kind == _UNARMED_STRIKE else MONK_WEAPON in weapon.tags


class Hurt(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.get(target, HP) < target.max_hp


BOOK.predicate(Term("melee_weapon, arme de corps à corps", "flag", lambda: MadeWith(_MELEE_WEAPON)))
BOOK.predicate(Term("unarmed_strike, à mains nues", "flag", lambda: MadeWith(_UNARMED_STRIKE)))
BOOK.predicate(Term("monk_weapon, arme de moine", "flag", lambda: MadeWith(_MONK_WEAPON)))
BOOK.predicate(Term("target_hurt, cible blessée", "flag", Hurt))
