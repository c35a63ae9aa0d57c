"""Who stands where in a melee: flanking, and shooting into one."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.strikes import threatens
from ...d20.conditions import CANNOT_ACT
from ...d20.features import Feature, Trait
from ...d20.rolls import Roll, Sum
from ...d20.sheet import Sheet, sheets
from ...kernel.space.grid import span
from ...kernel.state.bits import bit
from ...kernel.state.common import X, Y
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions import is_helpless

INTO_MELEE: Final = BOOK.rule("shooting_into_melee", "Tir dans le tas", "attack")

Point = tuple[i64, i64]  # in half cells


class Flanking(Feature):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if is_flanking(fight, attack):
            roll.add(self.rule, 2)


def is_flanking(fight: Fight, attack: Attack) -> bool:
    return _is_surrounded(fight, attack) and not _WARY.of(attack.target)


class AllAroundVision(Trait):
    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if fight.recording and _is_surrounded(fight, attack):
            armour.bonus.note(self.rule)


def _is_surrounded(fight: Fight, attack: Attack) -> bool:
    attacker, target = attack.attacker, attack.target
    if not attack.melee:
        return False
    for ally in sheets(fight):
        if ally is not attacker and fight.are_allies(attacker, ally):
            if threatens(fight, ally, target, CANNOT_ACT):
                if _are_opposite(fight, attacker, ally, target):
                    return True
    return False


def _are_opposite(fight: Fight, first: Sheet, second: Sheet, target: Sheet) -> bool:
    """Whether a line between the middles of any of their squares crosses opposite borders."""
    size, second_size = fight.size_of(first), fight.size_of(second)
    for own in range(size * size):
        x, y = _middle(fight, first, own, target)
        for other in range(second_size * second_size):
            to_x, to_y = _middle(fight, second, other, target)
            side = 2 * fight.size_of(target)
            if _spans((x, y), (to_x, to_y), side) or _spans((y, x), (to_y, to_x), side):
                return True
    return False


def _middle(fight: Fight, creature: Sheet, square: i64, origin: Sheet) -> Point:
    x = fight.get(creature, X) + square % fight.size_of(creature) - fight.get(origin, X)
    y = fight.get(creature, Y) + square // fight.size_of(creature) - fight.get(origin, Y)
    return 2 * x + 1, 2 * y + 1


def _spans(start: Point, end: Point, side: i64) -> bool:
    """Whether the segment meets the left and right borders of the square from 0 to `side`."""
    if start[0] > end[0]:
        start, end = end, start
    if start[0] > 0 or end[0] < side:
        return False
    run, rise = end[0] - start[0], end[1] - start[1]
    left = start[1] * run - start[0] * rise
    return 0 <= left <= side * run and 0 <= left + side * rise <= side * run


class ShootingIntoMelee(Feature):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if not attack.melee and is_into_melee(fight, attack):
            roll.add(self.rule, -4)


def is_into_melee(fight: Fight, attack: Attack) -> bool:
    """The target is engaged with a friend of the shooter's, and no part of it is 10 feet clear."""
    shooter, target = attack.attacker, attack.target
    engaged, size = False, fight.size_of(target)
    near: i64 = 0  # the set of its squares that are beside a friend
    for ally in sheets(fight):
        if ally is shooter or not fight.are_allies(shooter, ally) or is_helpless(fight, ally):
            continue
        engaged = engaged or threatens(fight, ally, target, CANNOT_ACT)
        engaged = engaged or threatens(fight, target, ally, CANNOT_ACT)
        for square in range(size * size):
            x = fight.get(target, X) + square % size
            y = fight.get(target, Y) + square // size
            if span(x, y, 1, fight.get(ally, X), fight.get(ally, Y), fight.size_of(ally)) < 2:
                near |= bit(square)
    return engaged and near == bit(size * size) - 1 and not is_helpless(fight, target)


BOOK.feature(Flanking(BOOK.rule("flanking", "Prise en tenaille", "attack")))
_WARY: Final = BOOK.feature(
    AllAroundVision(BOOK.rule("cannot_be_flanked", "Impossible à prendre en tenaille", "feature"))
)
BOOK.feature(ShootingIntoMelee(INTO_MELEE))
