"""The predicates that the d20 systems add to those of the kernel."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from ..kernel.predicates import Has, Predicate, Term, Threshold, of_either
from ..kernel.state.common import HP
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from .attacks.attack import Attack, advantage_of
from .attacks.wounds import Wound
from .book import SHARED
from .context import context
from .lasting import ward_against
from .modifiers import MELEE, RANGED
from .round.economy import pool_left
from .sheet import Sheet
from .space.senses import is_in_water


class Is(Predicate):
    """It has that type or trait."""

    def __init__(self, name: str) -> None:
        self.name = name

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return cast(Sheet, target).trait(self.name) != 0


class HasPower(Is):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return any(power.name == self.name for power in cast(Sheet, target).powers)


class IsOutOf(Is):
    """Nothing is left in its pool of that name."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return pool_left(fight, cast(Sheet, target), self.name) <= 0


class ImmuneTo(Has):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return ward_against(fight, cast(Sheet, target), self.kind, user.index) is not None


class SizeAtMost(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return cast(Sheet, target).category <= self.limit


class LevelAtMost(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return cast(Sheet, target).level <= self.limit


class IsAlly(Predicate):
    """The user is one too."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.are_allies(user, target)


class IsUser(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return user.index == target.index


class SeenByUser(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        seen = context(fight).can_see(fight, cast(Sheet, user), cast(Sheet, target))
        return seen and fight.in_sight(user, target)


class InWater(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return is_in_water(fight, cast(Sheet, target))


class Bloodied(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return 2 * fight.get(target, HP) <= target.max_hp


class AttackIs(Predicate):
    """A modifier of a roll is given the circumstances alone, as its cause."""

    def __init__(self, circumstance: i64) -> None:
        self.circumstance = circumstance

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        if isinstance(cause, int):
            return i64(cause) & self.circumstance != 0
        attack = _attack_in(cause)
        return attack is not None and attack.circumstances & self.circumstance != 0


class Advantage(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        attack = _attack_in(cause)
        return attack is not None and advantage_of(fight, attack) > 0


class Critical(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        attack = _attack_in(cause)
        return attack is not None and attack.critical


class DamageType(Predicate):
    def __init__(self, kind: i64) -> None:
        self.kind = kind

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        if isinstance(cause, Wound):
            return any(harm.damage_type == self.kind and harm.amount() > 0 for harm in cause.harms)
        if not isinstance(cause, Attack):
            return False
        later = cause.weapon.damage[1:]
        return cause.damage_type == self.kind or any(
            each.damage_type == self.kind for each in later
        )


def _attack_in(cause: object) -> Attack | None:
    if isinstance(cause, Wound):
        return cause.attack
    return cause if isinstance(cause, Attack) else None


of_either(SHARED, "is", "est", "trait", Is)
of_either(SHARED, "has_power", "a le pouvoir", "name", HasPower)
of_either(SHARED, "out_of", "à court de", "name", IsOutOf)
of_either(SHARED, "immune_to", "immunisé contre", "condition", ImmuneTo)
of_either(SHARED, "size_at_most", "taille au plus", "size", SizeAtMost)
of_either(SHARED, "level_at_most", "niveau au plus", "number", LevelAtMost)
of_either(SHARED, "bloodied", "en sang", "flag", Bloodied)
of_either(SHARED, "in_water", "dans l'eau", "flag", InWater)
SHARED.predicate(Term("target_is_ally, cible alliée", "flag", IsAlly))
SHARED.predicate(Term("target_is_user, cible est l'utilisateur", "flag", IsUser))
SHARED.predicate(Term("user_sees_target, utilisateur voit la cible", "flag", SeenByUser))
SHARED.predicate(Term("melee, au corps à corps", "flag", lambda: AttackIs(MELEE)))
SHARED.predicate(Term("ranged, à distance", "flag", lambda: AttackIs(RANGED)))
SHARED.predicate(Term("attack_is, attaque est", "circumstance", AttackIs))
SHARED.predicate(Term("advantage, avantage", "flag", Advantage))
SHARED.predicate(Term("critical, critique", "flag", Critical))
SHARED.predicate(Term("damage_type, type de dégâts", "damage_type", DamageType))
