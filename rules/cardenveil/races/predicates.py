"""What an `if` can ask about a creature's surroundings."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...kernel.predicates import Predicate, Term, Threshold, of_either
from ...kernel.space.grid import WATER
from ...kernel.space.lines import centre
from ...kernel.state.common import HIDDEN
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.arms import control_zone
from ..book import BOOK
from ..characters.character import Character, characters
from ..conditions.kinds import CANNOT_ACT
from ..round.hiding import is_in_view

_NEARBY: Final = 10


def is_seen(fight: Fight, creature: Character) -> bool:
    return not fight.has_trait(creature, HIDDEN) and is_in_view(fight, creature)


class Seen(Predicate):
    """By an enemy."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.is_present(target) and is_seen(fight, cast(Character, target))


class InWater(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.is_present(target) and fight.grid.terrain[fight.cell(target)] & WATER != 0


class Flanked(Predicate):
    """It is in the control zones of two enemies, more than 135 degrees apart."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        x, y = centre(fight, target)
        ways: list[tuple[i64, i64]] = []
        for other in characters(fight):
            if _threatens(fight, other, target):
                there = centre(fight, other)
                across, down = there[0] - x, there[1] - y
                for way in ways:
                    dot = across * way[0] + down * way[1]
                    lengths = (across * across + down * down) * (way[0] * way[0] + way[1] * way[1])
                    if dot < 0 and 2 * dot * dot > lengths:
                        return True
                ways.append((across, down))
        return False


def _threatens(fight: Fight, other: Character, target: Creature) -> bool:
    if not fight.is_standing(other) or fight.are_allies(other, target):
        return False
    if fight.has_trait(other, CANNOT_ACT) or not fight.knows(target, other):
        return False
    return fight.within(other, target, control_zone(fight, other))


class CrowdOver(Threshold):
    """More others than that stand within 10 m of the user."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return others_within(fight, user, _NEARBY) > self.limit

    def needs_target(self) -> bool:
        return False


def others_within(fight: Fight, creature: Creature, cells: i64) -> i64:
    """Of either side, standing and known to it."""
    count: i64 = 0
    for other in fight.creatures:
        if other is not creature and fight.is_standing(other) and fight.knows(creature, other):
            count += 1 if fight.distance(creature, other) <= cells else 0
    return count


of_either(BOOK, "seen", "en vue d'un ennemi", "flag", Seen)
of_either(BOOK, "in_water", "dans l'eau", "flag", InWater)
of_either(BOOK, "flanked", "en tenaille", "flag", Flanked)
BOOK.predicate(Term("crowd_over, foule de plus de", "number", CrowdOver))
