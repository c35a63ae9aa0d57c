"""More that a stat block may ask, in an `if`."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, armour_class
from ...d20.attacks.wounds import Wound
from ...d20.context import context
from ...d20.lasting import laid_on
from ...d20.round.economy import is_fresh
from ...d20.sheet import Sheet
from ...kernel.predicates import Predicate, Term, of_either
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.roll import is_underwater
from ..book import BOOK
from ..conditions.dying import is_bloodied, maximum
from ..conditions.kinds import GRAPPLED, has_from


def is_under(fight: Fight, creature: Sheet, power: str) -> bool:
    """Whether it bears an effect of the power of that name."""
    for _, outcome in laid_on(fight, creature):
        if context(fight).owners[outcome.serial].name == power:
            return True
    return False


class Named(Predicate):
    def __init__(self, name: str) -> None:
        self.name = name


class Bears(Named):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return is_under(fight, cast(Sheet, target), self.name)


class HasUsed(Named):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        for place, power in enumerate(cast(Sheet, target).powers):
            if power.name == self.name:
                return fight.get(target, target.first_counter + place) > 0
        return False


class JustUsed(Named):
    """In this turn. Only a power that is `once_per_turn` remembers when."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        for power in cast(Sheet, target).powers:
            if power.name == self.name:
                return is_fresh(fight, cast(Sheet, target), power)
        return False


class Underwater(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return is_underwater(fight, cast(Sheet, target))


class IsUser(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return target.index == user.index


class IsEnemy(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return not fight.are_allies(user, target)


class HoldsUser(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return has_from(fight, cast(Sheet, user), GRAPPLED, cast(Sheet, target))


class Parried(Predicate):
    """The attack missed only for a bonus to armour class that ended with it."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        if not isinstance(cause, Attack) or cause.hit or cause.roll is None:
            return False
        return cause.roll.reaches(armour_class(fight, cause).bonus.total)


class WasBloodied(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return isinstance(cause, Wound) and _was_bloodied(fight, cause)


class JustBloodied(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        if not isinstance(cause, Wound):
            return False
        return is_bloodied(fight, cause.target) and not _was_bloodied(fight, cause)


class ExposedTo(Predicate):
    """Damage of that type came at it, whatever its defences made of that."""

    def __init__(self, kind: i64) -> None:
        self.kind = kind

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        if not isinstance(cause, Wound):
            return False
        return any(harm.damage_type == self.kind and harm.rolled > 0 for harm in cause.harms)


def _was_bloodied(fight: Fight, wound: Wound) -> bool:
    return 2 * wound.hp_before <= maximum(fight, wound.target)


of_either(BOOK, "bears", "porte l'effet de", "name", Bears)
of_either(BOOK, "has_used", "a utilisé", "name", HasUsed)
of_either(BOOK, "just_used", "vient d'utiliser", "name", JustUsed)
of_either(BOOK, "underwater", "sous l'eau", "flag", Underwater)
BOOK.predicate(Term("target_is_user, cible est l'utilisateur", "flag", IsUser))
BOOK.predicate(Term("target_is_enemy, cible ennemie", "flag", IsEnemy))
BOOK.predicate(Term("target_holds_user, cible agrippe l'utilisateur", "flag", HoldsUser))
BOOK.predicate(Term("parried, parée", "flag", Parried))
BOOK.predicate(Term("was_bloodied, était en sang", "flag", WasBloodied))
BOOK.predicate(Term("just_bloodied, vient d'être mis en sang", "flag", JustBloodied))
BOOK.predicate(Term("exposed_to, exposé à", "damage_type", ExposedTo))
