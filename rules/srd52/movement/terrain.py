"""Moving among creatures and over the ground: sizes, climbing, swimming, flying and falling."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import Wound, suffer
from ...d20.book import REACTION
from ...d20.conditions import CANNOT_ACT, LYING
from ...d20.context import context
from ...d20.features import Feature, Trait
from ...d20.lasting import inflict
from ...d20.rolls import check, roll_dice
from ...d20.round.acts import Act
from ...d20.round.declaration import hear
from ...d20.round.economy import pay
from ...d20.round.windows import LANDING, Moment
from ...d20.sheet import DEXTERITY, STRENGTH, TINY, Sheet, sheets
from ...d20.space.cliffs import JumpDown, falling_dice
from ...d20.space.falls import FALLING
from ...d20.space.footholds import has_wings, stays_aloft
from ...d20.space.senses import is_in_water
from ...kernel.dice import Dice
from ...kernel.space.grid import magnitude
from ...kernel.space.paths import OPEN_SPACE, SHARED_SPACE, SHUT_SPACE, SLOW_SPACE
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ALTITUDE, FREE, PASS, SLOWS_GROUND, X, Y
from ...kernel.state.effects import detach, ground_has, has
from ...kernel.state.fight import Fight
from ..book import BLUDGEONING, BOOK, unlisted
from ..conditions.kinds import PRONE
from .jumping import is_in_the_air
from .weightless import FEATHERED

BOOK.rules[FALLING.id] = FALLING
_GAITS: Final = [
    BOOK.rule("flying", "Vol", "movement"),
    BOOK.rule("swimming", "Nage", "movement"),
    BOOK.rule("climbing", "Escalade", "movement"),
    BOOK.rule("crawling", "Reptation", "movement"),
    BOOK.rule("difficult_terrain", "Terrain difficile", "movement"),
]
BOOK.feature(Trait(unlisted("hover", "vol stationnaire")))
BOOK.feature(Trait(unlisted("spider_climb", "pattes d'araignée")))

TINY_TO_A_CELL: Final = 4
_DIVING_DC: Final = 15


def space_of(fight: Fight, other: Sheet, mover: Sheet) -> i64:
    """What the other's space is to the mover."""
    if other.category == TINY and mover.category == TINY and _has_room(fight, other, mover):
        return SHARED_SPACE
    for feature in mover.on.shares_space.now(fight, mover):
        if feature.shares_space(fight, mover, other):
            return SHARED_SPACE
    if other.category == TINY or fight.are_allies(mover, other):
        return OPEN_SPACE
    if magnitude(other.category - mover.category) >= 2 or fight.has_trait(other, CANNOT_ACT):
        return SLOW_SPACE
    for feature in mover.on.slips_through.always:
        if feature.slips_through(fight, mover, other):
            return SLOW_SPACE
    return SHUT_SPACE if fight.is_standing(other) else SLOW_SPACE


def _has_room(fight: Fight, resident: Sheet, mover: Sheet) -> bool:
    count: i64 = 0
    for other in sheets(fight):
        if other is not mover and fight.knows(mover, other):
            count += 1 if fight.cell(other) == fight.cell(resident) else 0
    return count < TINY_TO_A_CELL


class OccupiedSpace(Feature):
    def crowded(self, fight: Fight, mover: Sheet) -> None:
        """Left in the space of a creature that is not smaller, it falls Prone unless it is Tiny."""
        x, y = fight.get(mover, X), fight.get(mover, Y)
        for other in sheets(fight):
            if other is not mover and TINY < mover.category <= other.category:
                if fight.is_present(other) and fight.overlaps(mover, x, y, other):
                    fight.log("note", self.rule, mover, other)
                    inflict(fight, PRONE, mover, mover)
                    return


def is_flying(fight: Fight, creature: Sheet) -> bool:
    return fight.get(creature, ALTITUDE) >= 0 and has_wings(fight, creature)


def name_gait(fight: Fight, mover: Sheet, rule: Rule, of_a_jump: bool = False) -> None:
    """Record, once a turn, a rule that bears on its steps."""
    for event in reversed(fight.events):
        if event.kind == "turn":
            break
        if event.rule == rule.id and event.actor == mover.name:
            return
    if is_in_the_air(fight, mover) == of_a_jump:
        fight.log("note", rule, mover)


class Gaits(Feature):
    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        footing, cell = fight.grid.footing(mover.size), fight.cell(mover)
        flies, altitude = is_flying(fight, mover), fight.get(mover, ALTITUDE)
        walks = not flies and altitude == 0
        rough = footing.effort[cell] > 1 and footing.narrow[cell] != 1
        applies = [
            flies,
            walks and footing.wet[cell] != 0,
            not flies and (altitude > 0 or (walks and footing.cliff(came_from, cell) > 0)),
            fight.has_trait(mover, LYING),
            walks and (rough or ground_has(fight, mover, cell, SLOWS_GROUND)),
        ]
        for place in range(len(applies)):
            if applies[place]:
                name_gait(fight, mover, _GAITS[place])


class Squeezing(Feature):
    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        if fight.grid.footing(mover.size).narrow[fight.cell(mover)] > 0:
            name_gait(fight, mover, self.rule)


class Falling(Feature):
    def fall(self, fight: Fight, creature: Sheet, drop: i64, willing: bool) -> None:
        if stays_aloft(fight, creature):
            return
        fallers = [creature]
        for feature in creature.on.shape_fall.now(fight, creature):
            feature.shape_fall(fight, creature, fallers)
        for faller in fallers:
            if fight.is_present(faller) and not stays_aloft(fight, faller):
                if not has(fight, faller, FEATHERED):
                    moment = Moment(LANDING, Act(faller, PASS.index))
                    moment.amount = drop
                    hear(fight, moment)
                if has(fight, faller, FEATHERED):
                    detach(fight, faller, FEATHERED)
                else:
                    _hit_the_ground(fight, faller, drop)


def _hit_the_ground(fight: Fight, creature: Sheet, drop: i64) -> None:
    """It lands Prone if that hurt."""
    wound, dice = Wound(creature, creature), Dice(falling_dice(drop), 6)
    damage = roll_dice(fight, creature, FALLING, dice)
    for feature in creature.on.cushion.now(fight, creature):
        damage = feature.cushion(fight, creature, damage)
    wound.add(fight, BLUDGEONING, damage)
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


BOOK.feature(OccupiedSpace(BOOK.rule("occupied_space", "Espace occupé", "movement")))
BOOK.feature(Gaits(unlisted("gaits")))
BOOK.feature(Squeezing(BOOK.rule("squeezing", "Passage étroit", "movement")))
BOOK.feature(Falling(FALLING))
BOOK.verb(JumpDown(BOOK.rule("jump_down", "Sauter en contrebas", "movement"), FREE))
