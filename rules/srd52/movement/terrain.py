"""Moving among creatures and over the ground: sizes, climbing, swimming, flying and falling."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import Wound, suffer
from ...d20.book import REACTION
from ...d20.conditions import CANNOT_ACT, CANNOT_MOVE, LYING
from ...d20.context import context
from ...d20.lasting import inflict
from ...d20.rolls import check, roll_dice
from ...d20.round.economy import pay
from ...d20.sheet import DEXTERITY, STRENGTH, TINY, Sheet, sheets
from ...d20.space.cliffs import JumpDown, falling_dice
from ...d20.space.senses import is_in_water
from ...kernel.dice import Dice
from ...kernel.space.grid import magnitude
from ...kernel.space.paths import OPEN_SPACE, SHARED_SPACE, SHUT_SPACE, SLOW_SPACE
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FREE, SLOWS_GROUND, X, Y
from ...kernel.state.effects import ground_has
from ...kernel.state.fight import Fight
from ..book import BLUDGEONING, BOOK
from ..conditions.kinds import PRONE
from ..conditions.swallowing import INSIDE
from .mounts import mount_of, rider_of

FALLING: Final = BOOK.rule("falling", "Chute", "movement")
CROWDED: Final = BOOK.rule("occupied_space", "Espace occupé", "movement")
_GAITS: Final = [
    BOOK.rule("flying", "Vol", "movement"),
    BOOK.rule("swimming", "Nage", "movement"),
    BOOK.rule("climbing", "Escalade", "movement"),
    BOOK.rule("crawling", "Reptation", "movement"),
    BOOK.rule("difficult_terrain", "Terrain difficile", "movement"),
    BOOK.rule("flyby", "Repli aérien", "trait"),
    BOOK.rule("squeezing", "Passage étroit", "movement"),
]

TINY_TO_A_CELL: Final = 4
_DIVING_DC: Final = 15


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
    rough = footing.effort[cell] > 1 and footing.narrow[cell] != 1
    applies = [
        flies,
        not flies and footing.wet[cell] != 0,
        not flies and footing.cliff(came_from, cell) > 0,
        fight.has_trait(mover, LYING),
        not flies and (rough or ground_has(fight, mover, cell, SLOWS_GROUND)),
        flies_by(fight, mover),
        footing.narrow[cell] > 0,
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


def fall(fight: Fight, creature: Sheet, drop: i64) -> None:
    """A rider falls with its mount, and only then. One that was swallowed is carried down."""
    carried = mount_of(fight, creature) is not None or fight.has_trait(creature, INSIDE)
    if not carried and not _stays_aloft(fight, creature):
        rider = rider_of(fight, creature)
        _hit_the_ground(fight, creature, drop)
        if rider is not None and fight.is_present(rider) and not _stays_aloft(fight, rider):
            _hit_the_ground(fight, rider, drop)


def _stays_aloft(fight: Fight, creature: Sheet) -> bool:
    held = fight.has_trait(creature, CANNOT_MOVE) and not creature.trait("hover")
    return is_flying(fight, creature) and not held


def _hit_the_ground(fight: Fight, creature: Sheet, drop: i64) -> None:
    """It lands Prone if that hurt."""
    wound, dice = Wound(creature, creature), Dice(falling_dice(drop), 6)
    wound.add(fight, BLUDGEONING, roll_dice(fight, creature, FALLING, dice))
    if is_in_water(fight, creature) and _dives(fight, creature):
        wound.scale(FALLING, 1)
    suffer(fight, wound)
    if wound.taken:
        inflict(fight, PRONE, creature, creature)


def _dives(fight: Fight, creature: Sheet) -> bool:
    """It spends its Reaction to meet the water head or feet first, with its better skill."""
    if not context(fight).payers(fight, creature, REACTION):
        return False
    if not fight.is_standing(creature) or fight.has_trait(creature, CANNOT_ACT):
        return False
    pay(fight, creature, REACTION)
    if creature.skill("athletics", STRENGTH) > creature.skill("acrobatics", DEXTERITY):
        return check(fight, creature, FALLING, STRENGTH, "athletics").meets(fight, _DIVING_DC)
    return check(fight, creature, FALLING, DEXTERITY, "acrobatics").meets(fight, _DIVING_DC)


BOOK.verb(JumpDown(BOOK.rule("jump_down", "Sauter en contrebas", "movement"), FREE))
