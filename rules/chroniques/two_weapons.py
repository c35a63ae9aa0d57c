"""« Attaquer à deux mains »: a limited action, whose second attack is weakened."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.appraisal import armour_facing
from ..d20.attacks.attack import Attack, carries, expected_damage
from ..d20.attacks.strikes import Strike
from ..d20.book import FULL_ACTION
from ..d20.context import Context
from ..d20.features import Trait
from ..d20.parts import Weapon
from ..d20.rolls import Roll
from ..d20.round.acts import Act
from ..d20.round.windows import OWN_TURN, Moment
from ..d20.sheet import Sheet
from ..kernel.decisions.options import item_of
from ..kernel.state.common import FREE
from ..kernel.state.fight import Fight
from .book import BOOK, ruled
from .hands import hands_for, in_hand

TWO_WEAPONS: Final = BOOK.rule("two_weapons", "Attaque à deux mains", "action")
WEAKENED_ATTACK: Final = BOOK.rule("weakened_attack", "Attaque affaiblie", "action")
SECOND_WEAPON: Final = BOOK.creature_field("second_weapon")  # still to strike, plus one

_WEAKENED: Final = 1  # among a blow's styles


class Ambidextrous(Trait):
    """Four professions are."""

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.styles & _WEAKENED:
            roll.sides = ruled(fight, "weakened_die")
            roll.bonus.note(WEAKENED_ATTACK)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        fight.set(creature, SECOND_WEAPON, 0)

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        """Count the weakened attack. A move leaves no time for it."""
        pair = [each for each in sheet.weapons if hands_for(each) == 1 and each.reach > 0][:2]
        if len(pair) < 2 or pair[0] is not sheet.weapons[0]:
            return
        armour, sides = armour_facing(everyone, sheet.side), int(rules.rulings["weakened_die"])
        both = _mean(pair[0], armour, 20) + _mean(pair[1], armour, sides)
        for rating in sheet.ratings:
            if both > rating.melee:
                rating.after_moving, rating.melee = rating.melee / both, both


AMBIDEXTROUS: Final = BOOK.feature(Ambidextrous(TWO_WEAPONS, names="ambidextrous, ambidextre"))


def _other_hand(fight: Fight, actor: Sheet, index: i64) -> i64:
    """The weapon held along with this one, or -1."""
    held = in_hand(fight, actor)
    if len(held) < 2:
        return -1
    return held[1] if held[0] == index else held[0] if held[1] == index else -1


def _mean(weapon: Weapon, armour: float, sides: i64) -> float:
    faces = float(sides + 1 + weapon.to_hit) - armour
    damage = sum([amount.dice.mean() for amount in weapon.damage])
    return damage * min(1.0, max(0.0, faces / float(sides)))


class TwoWeapons(Strike):
    """The first attack, with either weapon."""

    def __init__(self) -> None:
        super().__init__(TWO_WEAPONS, FULL_ACTION, [OWN_TURN])

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return AMBIDEXTROUS.belongs_to(actor)

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        paired = _other_hand(fight, act.actor, index) >= 0
        return paired and super().allows(fight, act, index, target)

    def perform(self, fight: Fight, act: Act) -> None:
        fight.set(act.actor, SECOND_WEAPON, _other_hand(fight, act.actor, item_of(act.option)) + 1)
        super().perform(fight, act)

    def damage_to_follow(self, fight: Fight, act: Act) -> float:
        actor, target = act.actor, act.target(fight)
        weapon = actor.weapons[_other_hand(fight, actor, item_of(act.option))]
        if not carries(fight, actor, target, weapon):
            return 0.0
        attack = Attack(fight, actor, target, weapon)
        attack.styles = _WEAKENED
        return expected_damage(fight, attack)[1]


class WeakenedAttack(Strike):
    """The second, with the other weapon, on any enemy."""

    def __init__(self) -> None:
        super().__init__(WEAKENED_ATTACK, FREE, [OWN_TURN])

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return fight.get(actor, SECOND_WEAPON) > 0 and super().is_open(fight, actor, moment)

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        is_second = fight.get(act.actor, SECOND_WEAPON) == index + 1
        return is_second and super().allows(fight, act, index, target)

    def attack(self, fight: Fight, act: Act) -> Attack:
        attack = super().attack(fight, act)
        attack.styles |= _WEAKENED
        return attack

    def perform(self, fight: Fight, act: Act) -> None:
        fight.set(act.actor, SECOND_WEAPON, 0)
        super().perform(fight, act)


BOOK.verb(TwoWeapons())
BOOK.verb(WeakenedAttack())
