"""The Heavy and Versatile properties of weapons."""

from __future__ import annotations

from typing import Final

from ...d20.attacks.attack import Attack
from ...d20.parts import Amount, Weapon
from ...d20.rolls import Roll
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet
from ...kernel.dice import Dice
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions.kinds import grips

HEAVY: Final = BOOK.rule("heavy", "Arme lourde", "attack", 0, "Heavy weapon")
VERSATILE: Final = BOOK.rule("versatile", "Arme polyvalente", "attack", 0, "Versatile weapon")

_ONE_HANDED: Final = "one_handed"  # a tag: the die that a weapon held in two hands has in one


def heft(roll: Roll, weapon: Weapon) -> None:
    """A Heavy melee weapon takes Strength 13, and a ranged one Dexterity 13."""
    if HEAVY.id in weapon.tags and roll.roller.scores[STRENGTH if weapon.reach else DEXTERITY] < 13:
        roll.favour(HEAVY, -1)


def take_in_both_hands(wielder: Sheet) -> None:
    """Without a shield, the larger die of a Versatile weapon is its usual one."""
    for weapon in wielder.weapons:
        sides = weapon.tags.get(VERSATILE.id, 0)
        if sides and weapon.damage and not wielder.trait("shield"):
            dice = weapon.damage[0].dice
            weapon.tags.setdefault(_ONE_HANDED, dice.sides)
            weapon.damage[0].dice = Dice(dice.count, sides, dice.bonus)


def is_swung_in_both_hands(fight: Fight, attack: Attack) -> bool:
    tags = attack.weapon.tags
    if not attack.melee:
        return False
    return "two_handed" in tags or (_ONE_HANDED in tags and not grips(fight, attack.attacker))


def dice_as_held(fight: Fight, attack: Attack, amount: Amount) -> Dice:
    """A Versatile weapon falls back on its smaller die when thrown, or when a hand grapples."""
    dice, sides = amount.dice, attack.weapon.tags.get(_ONE_HANDED, 0)
    if sides and not is_swung_in_both_hands(fight, attack):
        return Dice(dice.count, sides, dice.bonus)
    if sides:
        fight.log("note", VERSATILE, attack.attacker, None, 0, attack.weapon.name)
    return dice
