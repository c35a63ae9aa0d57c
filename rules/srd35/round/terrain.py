"""Narrow spaces and cliffs: squeezing, falling and jumping down."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import Wound, suffer
from ...d20.book import MOVE_ACTION
from ...d20.conditions import CANNOT_ACT, CANNOT_MOVE
from ...d20.parts import NO_TYPE
from ...d20.rolls import check, roll_dice
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet
from ...d20.space.cliffs import JumpDown, falling_dice
from ...d20.space.senses import is_in_water
from ...kernel.dice import Dice
from ...kernel.state.fight import Fight
from ..book import BOOK

SQUEEZING: Final = BOOK.rule("squeezing", "Passage étroit", "movement")
FALLING: Final = BOOK.rule("falling", "Chute", "movement")
CLIMBING: Final = BOOK.rule("climbing", "Escalade", "movement")
JUMP_DOWN: Final = BOOK.rule("jump_down", "Sauter en contrebas", "movement")

SQUEEZING_PENALTY: Final = -4  # to attack rolls, and to armour class
_LANDING_DC: Final = 15


def is_squeezed(fight: Fight, creature: Sheet) -> bool:
    return fight.size_of(creature) < creature.size


def name_going(fight: Fight, mover: Sheet, came_from: i64) -> None:
    """Record that its step has taken it into a narrow space, or over a cliff."""
    footing, cell = fight.grid.footing(mover.size), fight.cell(mover)
    if footing.narrow[cell] and not footing.narrow[came_from]:
        fight.log("note", SQUEEZING, mover)
    if footing.cliff(came_from, cell) and not mover.fly_speed:
        fight.log("note", CLIMBING, mover)


def fall(fight: Fight, creature: Sheet, drop: i64, willing: bool) -> None:
    """Water spares it two dice and softens two. A jump softens one, and may spare it one."""
    if creature.fly_speed and not fight.has_trait(creature, CANNOT_ACT | CANNOT_MOVE):
        return
    dice, soft = falling_dice(drop), Dice(1 if willing else 0, 6)
    if is_in_water(fight, creature):
        dice, soft = dice - 2, Dice(2, 3)
    elif willing and _lands_well(fight, creature):
        dice -= 1
    _hurt(fight, creature, Dice(min(dice, soft.count), soft.sides), True)
    _hurt(fight, creature, Dice(dice - soft.count, 6), False)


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


BOOK.verb(JumpDown(JUMP_DOWN, MOVE_ACTION))
