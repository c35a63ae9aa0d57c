"""Predicates: the conditions of use that files write under `if`. These hold in any system."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mypy_extensions import i64, mypyc_attr

from .state.catalog import Catalog, EffectKind
from .state.common import ACTIVE, HP, KERNEL, ROUND
from .state.effects import has
from .state.fight import Fight
from .state.scenario import Creature


@mypyc_attr(allow_interpreted_subclasses=True)
class Predicate:
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        """Pure. `cause` is the engine's record of the attack or wound in question, or None."""
        return True

    def needs_target(self) -> bool:
        """False if it can be settled before any target is chosen."""
        return True


class Term:
    """How files write one predicate: register it with `Catalog.predicate`.

    `key` lists its spellings. `make` is given the value, read as `takes` says: "number",
    "distance", "condition", "predicate", "predicates", or a kind that the system's reader adds.
    A "flag" gives `make` nothing, and `no` negates it.
    """

    def __init__(self, key: str, takes: str, make: Callable[..., Predicate]) -> None:
        self.key = key
        self.id = key.split(", ")[0]
        self.takes = takes
        self.make = make


def of_either(
    catalog: Catalog, english: str, french: str, takes: str, make: Callable[..., Predicate]
) -> None:
    """Register a predicate about the target as `target_...`, and its mirror as `user_...`."""

    def mirrored(*value: Any) -> Predicate:
        return OfUser(make(*value))

    catalog.predicate(Term(f"target_{english}, cible {french}", takes, make))
    catalog.predicate(Term(f"user_{english}, utilisateur {french}", takes, mirrored))


class OfUser(Predicate):
    def __init__(self, inner: Predicate) -> None:
        self.inner = inner

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return self.inner.holds(fight, user, user, cause)

    def needs_target(self) -> bool:
        return False


class All(Predicate):
    def __init__(self, parts: list[Predicate]) -> None:
        self.parts = parts

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        for part in self.parts:
            if not part.holds(fight, user, target, cause):
                return False
        return True

    def needs_target(self) -> bool:
        return any(part.needs_target() for part in self.parts)


class AnyOf(All):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        for part in self.parts:
            if part.holds(fight, user, target, cause):
                return True
        return False


class Not(Predicate):
    def __init__(self, inner: Predicate) -> None:
        self.inner = inner

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return not self.inner.holds(fight, user, target, cause)

    def needs_target(self) -> bool:
        return self.inner.needs_target()


class Has(Predicate):
    def __init__(self, kind: EffectKind) -> None:
        self.kind = kind

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return has(fight, target, self.kind)


class HasFromUser(Has):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        for effect in fight.effects:
            if effect.kind is self.kind and effect.holder == target.index:
                if effect.source == user.index:
                    return True
        return False


class Inflicting(Has):
    """Someone has that condition from it."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return any(each.kind is self.kind and each.source == target.index for each in fight.effects)


class Standing(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.is_standing(target)


class Playing(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.numbers[ACTIVE] == target.index


class Threshold(Predicate):
    def __init__(self, limit: i64) -> None:
        self.limit = limit


class HpAtMost(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.get(target, HP) <= self.limit


class Within(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.distance(user, target) <= self.limit


class RoundAtMost(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.numbers[ROUND] <= self.limit

    def needs_target(self) -> bool:
        return False


class InSight(Predicate):
    """No wall stands between the two."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.in_sight(target, user)


class AllyAdjacent(Predicate):
    """Another of the user's side stands next to the target."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        for other in fight.actors:
            if other is not user and other is not target and fight.are_allies(user, other):
                if fight.is_standing(other) and fight.distance(other, target) <= 1:
                    return True
        return False


KERNEL.predicate(Term("all, tous", "predicates", All))
KERNEL.predicate(Term("any, l'un de", "predicates", AnyOf))
KERNEL.predicate(Term("not, non", "predicate", Not))
KERNEL.predicate(Term("target_has_from_user, cible a par l'utilisateur", "condition", HasFromUser))
KERNEL.predicate(Term("within, à moins de", "distance", Within))
KERNEL.predicate(Term("in_sight, en vue", "flag", InSight))
KERNEL.predicate(Term("ally_adjacent, allié adjacent", "flag", AllyAdjacent))
KERNEL.predicate(Term("round_at_most, round au plus", "number", RoundAtMost))
of_either(KERNEL, "has", "a", "condition", Has)
of_either(KERNEL, "inflicts", "inflige", "condition", Inflicting)
of_either(KERNEL, "standing", "debout", "flag", Standing)
of_either(KERNEL, "playing", "à son tour", "flag", Playing)
of_either(KERNEL, "hp_at_most", "pv au plus", "number", HpAtMost)
