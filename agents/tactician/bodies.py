"""A body that keeps two lines from meeting, as in a doorway."""

from __future__ import annotations

from mypy_extensions import i64

from ...rules.kernel.space.paths import reach
from ...rules.kernel.state.common import DOWN, STATUS
from ...rules.kernel.state.scenario import Creature
from .field import Field, nearest_enemies


def body_in_the_way(field: Field) -> Creature | None:
    """The first of the fallen that lie wherever it would have to stand to strike."""
    fight, actor, rating = field.fight, field.actor, field.rating
    if rating.ranged > 0.0 or not _anyone_is_down(field):
        return None
    enemies = nearest_enemies(field, 1)
    if len(enemies) == 0 or not fight.is_standing(enemies[0]) or not fight.knows(actor, enemies[0]):
        return None
    enemy, width = enemies[0], fight.grid.width
    if not fight.are_grounded(actor, enemy):
        return None
    gap = fight.distance(actor, enemy)
    if gap > rating.reach + rating.speed or not _is_screened(field, enemy):
        return None
    for cell in reach(fight, actor, 2 * rating.speed).destinations:
        x, y = cell % width, cell // width
        distance = fight.distance_from(actor, x, y, enemy)
        if distance < gap and fight.in_sight_from(actor, x, y, enemy):
            gap = distance
    found: Creature | None = None
    least: i64 = 0
    for body in fight.creatures:
        if gap > rating.reach and _is_a_body(field, body) and fight.distance(body, enemy) < gap:
            rank = 2 * fight.distance(actor, body) + (1 if field.is_friend(body) else 0)
            if found is None or rank < least:
                found, least = body, rank
    return found


def _is_a_body(field: Field, creature: Creature) -> bool:
    fight = field.fight
    return fight.get(creature, STATUS) == DOWN and not fight.rules.is_underfoot(fight, creature)


def _anyone_is_down(field: Field) -> bool:
    for creature in field.fight.creatures:
        if _is_a_body(field, creature):
            return True
    return False


def _is_screened(field: Field, enemy: Creature) -> bool:
    """A body lies beside it, and nobody of the side has it within reach."""
    fight, screened = field.fight, False
    for other in fight.creatures:
        if fight.is_standing(other) and field.is_friend(other):
            if fight.within(other, enemy, other.rating.reach):
                return False
        screened = screened or (_is_a_body(field, other) and fight.distance(other, enemy) <= 1)
    return screened
