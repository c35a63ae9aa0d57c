"""Moving among creatures and over the ground: sizes, climbing, swimming, flying and falling."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.conditions import CANNOT_ACT, LYING
from ..d20.lasting import inflict
from ..d20.rolls import roll_dice
from ..d20.sheet import TINY, Sheet, sheets
from ..d20.wounds import Wound, suffer
from ..kernel.catalog import Rule
from ..kernel.common import SLOWS_GROUND, X, Y
from ..kernel.dice import Dice
from ..kernel.effects import ground_has
from ..kernel.fight import Fight
from ..kernel.grid import magnitude
from ..kernel.paths import OPEN_SPACE, SHARED_SPACE, SHUT_SPACE, SLOW_SPACE
from .book import BLUDGEONING, BOOK
from .conditions import PRONE
from .mounts import mount_of

FALLING: Final = BOOK.rule("falling", "Chute", "movement")
CROWDED: Final = BOOK.rule("occupied_space", "Espace occupé", "movement")
_GAITS: Final = [
    BOOK.rule("flying", "Vol", "movement"),
    BOOK.rule("swimming", "Nage", "movement"),
    BOOK.rule("climbing", "Escalade", "movement"),
    BOOK.rule("crawling", "Reptation", "movement"),
    BOOK.rule("difficult_terrain", "Terrain difficile", "movement"),
    BOOK.rule("flyby", "Repli aérien", "trait"),
]

TINY_TO_A_CELL: Final = 4
_MOST_FALLING_DICE: Final = 20


def space_of(fight: Fight, other: Sheet, mover: Sheet) -> i64:
    """What the other's space is to the mover."""
    if other.category == TINY and mover.category == TINY and _has_room(fight, other, mover):
        return SHARED_SPACE
    if mount_of(fight, other) is mover or mount_of(fight, mover) is other:
        return SHARED_SPACE
    if other.category == TINY or fight.are_allies(mover, other):
        return OPEN_SPACE
    if magnitude(other.category - mover.category) >= 2 or fight.has_trait(other, CANNOT_ACT):
        return SLOW_SPACE
    return SHUT_SPACE if fight.is_standing(other) else SLOW_SPACE


def _has_room(fight: Fight, resident: Sheet, mover: Sheet) -> bool:
    count: i64 = 0
    for other in sheets(fight):
        if other is not mover and fight.knows(mover, other):
            count += 1 if fight.cell(other) == fight.cell(resident) else 0
    return count < TINY_TO_A_CELL


def stumble(fight: Fight, mover: Sheet) -> None:
    """Left in the space of a creature that is not smaller, it falls Prone unless it is Tiny."""
    x, y = fight.get(mover, X), fight.get(mover, Y)
    for other in sheets(fight):
        if other is not mover and fight.is_present(other) and fight.overlaps(mover, x, y, other):
            if TINY < mover.category <= other.category:
                fight.log("note", CROWDED, mover, other)
                inflict(fight, PRONE, mover, mover)
                return


def is_flying(fight: Fight, creature: Sheet) -> bool:
    grounded = fight.has_trait(creature, LYING | CANNOT_ACT) and not creature.trait("hover")
    return creature.fly_speed > 0 and not grounded


def flies_by(fight: Fight, mover: Sheet) -> bool:
    return is_flying(fight, mover) and mover.trait("flyby") != 0


def name_gait(fight: Fight, mover: Sheet, came_from: i64) -> None:
    """Record, once a turn each, the rules that bear on its steps."""
    footing, cell = fight.grid.footing(mover.size), fight.cell(mover)
    flies = is_flying(fight, mover)
    applies = [
        flies,
        not flies and footing.wet[cell] != 0,
        not flies and footing.climb(came_from, cell) > 0,
        fight.has_trait(mover, LYING),
        not flies and (footing.effort[cell] > 1 or ground_has(fight, mover, cell, SLOWS_GROUND)),
        flies_by(fight, mover),
    ]
    for place in range(len(applies)):
        if applies[place] and not _is_named(fight, mover, _GAITS[place]):
            fight.log("note", _GAITS[place], mover)


def _is_named(fight: Fight, mover: Sheet, rule: Rule) -> bool:
    for event in reversed(fight.events):
        if event.kind == "turn":
            break
        if event.rule == rule.id and event.actor == mover.name:
            return True
    return False


def fall_from(fight: Fight, creature: Sheet, came_from: i64) -> None:
    """Forced over a drop: 1d6 for every 10 feet, and it lands Prone if that hurt."""
    drop = fight.elevation(creature, came_from) - fight.elevation(creature, fight.cell(creature))
    if drop < 2 or is_flying(fight, creature) or mount_of(fight, creature) is not None:
        return
    wound, dice = Wound(creature, creature), Dice(min(_MOST_FALLING_DICE, drop // 2), 6)
    wound.add(fight, BLUDGEONING, roll_dice(fight, creature, FALLING, dice))
    suffer(fight, wound)
    if wound.taken:
        inflict(fight, PRONE, creature, creature)
