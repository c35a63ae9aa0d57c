"""Shared squares, narrow spaces and cliffs."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import Wound, suffer
from ...d20.book import MOVE_ACTION
from ...d20.features import Feature, Trait
from ...d20.parts import NO_TYPE
from ...d20.rolls import Roll, Sum, check, roll_dice
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet, sheets
from ...d20.space.cliffs import JumpDown, falling_dice
from ...d20.space.falls import FALLING
from ...d20.space.footholds import stays_aloft
from ...d20.space.lifts import CHANGING
from ...d20.space.movement import MOVEMENT, relocate
from ...d20.space.senses import is_in_water
from ...d20.space.speeds import fly_speed
from ...kernel.dice import Dice
from ...kernel.space.paths import FLOUNDERS, NARROWS_DOUBLE, occupant
from ...kernel.state.catalog import Rule
from ...kernel.state.common import X, Y
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK
from ..conditions import takes_no_room

BOOK.rules[FALLING.id] = FALLING
BOOK.rules[CHANGING.id] = CHANGING
JUMP_DOWN: Final = BOOK.rule("jump_down", "Sauter en contrebas", "movement")

_LANDING_DC: Final = 15
_WAS_HELPLESS: Final = BOOK.creature_field("was_helpless")


def make_way(fight: Fight) -> bool:
    """One that recovers under another creature is put in the closest legal square."""
    moved = False
    for creature in sheets(fight):
        if takes_no_room(fight, creature):
            fight.set(creature, _WAS_HELPLESS, 1)
        elif fight.get(creature, _WAS_HELPLESS):
            fight.set(creature, _WAS_HELPLESS, 0)
            x, y = fight.get(creature, X), fight.get(creature, Y)
            if occupant(fight, creature, x, y, False) is not None:
                relocate(fight, creature, fight.cell(creature), MOVEMENT)
                moved = True
    return moved


class Squeezing(Feature):
    """In a narrow space each step costs double, and it attacks and defends at -4."""

    def belongs_to(self, creature: Creature) -> bool:
        return creature.size > 1

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | NARROWS_DOUBLE

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if fight.size_of(attack.attacker) < attack.attacker.size:
            roll.add(self.rule, -4)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if fight.size_of(attack.target) < attack.target.size:
            armour.add(self.rule, -4)

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        footing = fight.grid.footing(mover.size)
        if footing.narrow[fight.cell(mover)] and not footing.narrow[came_from]:
            fight.log("note", self.rule, mover)


class Swimming(Feature):
    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | FLOUNDERS

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        if not fight.grid.footing(mover.size).wet[came_from] and is_in_water(fight, mover):
            fight.log("note", self.rule, mover)


class Climbing(Feature):
    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        footing = fight.grid.footing(mover.size)
        if footing.cliff(came_from, fight.cell(mover)) and not fly_speed(fight, mover):
            fight.log("note", self.rule, mover)


class Falling(Feature):
    def fall(self, fight: Fight, creature: Sheet, drop: i64, willing: bool) -> None:
        if not stays_aloft(fight, creature):
            crash(fight, creature, drop, willing)


def crash(fight: Fight, creature: Sheet, drop: i64, willing: bool) -> None:
    """Water spares it 20 feet and softens 20 more. A jump softens 10, and may spare it 10."""
    if is_in_water(fight, creature):
        soft, hard = Dice(min(2, falling_dice(drop - 4)), 3), falling_dice(drop - 8)
    else:
        dice = falling_dice(drop - 2 if willing and _lands_well(fight, creature) else drop)
        soft = Dice(min(dice, 1) if willing else 0, 6)
        hard = dice - soft.count
    _hurt(fight, creature, soft, True)
    _hurt(fight, creature, Dice(hard, 6), False)


def _lands_well(fight: Fight, jumper: Sheet) -> bool:
    """A Jump check or, if it is trained and better at that, a Tumble check."""
    if "tumble" in jumper.skills and jumper.skills["tumble"] > jumper.skill("jump", STRENGTH):
        return check(fight, jumper, JUMP_DOWN, DEXTERITY, "tumble").meets(fight, _LANDING_DC)
    return check(fight, jumper, JUMP_DOWN, STRENGTH, "jump").meets(fight, _LANDING_DC)


def _hurt(fight: Fight, creature: Sheet, dice: Dice, nonlethal: bool) -> None:
    if dice.count > 0 and fight.is_present(creature):
        wound = Wound(creature, creature)
        wound.nonlethal = nonlethal
        wound.add(fight, NO_TYPE, roll_dice(fight, creature, FALLING, dice))
        suffer(fight, wound)


BOOK.feature(Squeezing(BOOK.rule("squeezing", "Passage étroit", "movement")))
BOOK.feature(Swimming(BOOK.rule("swimming", "Natation", "movement")))
BOOK.feature(Climbing(BOOK.rule("climbing", "Escalade", "movement")))
BOOK.feature(Falling(FALLING))
BOOK.feature(Trait(Rule("hover", "vol stationnaire", "trait")))
BOOK.feature(Trait(Rule("spider_climb", "pattes d'araignée", "trait")))
BOOK.verb(JumpDown(JUMP_DOWN, MOVE_ACTION))
