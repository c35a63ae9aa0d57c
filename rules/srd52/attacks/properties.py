"""The properties of weapons."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.strikes import AttackAction, Strike
from ...d20.book import BONUS
from ...d20.features import ATTACK_TAGS, Tag, Trait, Word
from ...d20.parts import Weapon
from ...d20.rolls import Roll, Sum
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet
from ...kernel.decisions.options import item_of
from ...kernel.dice import Dice
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ..book import BOOK, MADE_EXTRA_ATTACK, unlisted
from ..conditions.kinds import grips
from .places import AttackAtCell

ONE_HANDED: Final = "one_handed"  # a tag: the die that a weapon held in two hands has in one
MONK_WEAPON: Final = "monk_weapon"  # a tag
_OFF_HAND: Final = 1 << 7  # a style


BOOK.feature(Tag(unlisted("finesse")))
SHIELD: Final = BOOK.feature(Trait(unlisted("shield", "bouclier")))


def modifier_of(wielder: Sheet, weapon: Weapon) -> i64:
    strength, dexterity = wielder.modifier(STRENGTH), wielder.modifier(DEXTERITY)
    if "finesse" in weapon.tags or MONK_WEAPON in weapon.tags:
        return max(strength, dexterity)
    return strength if weapon.reach else dexterity


def dropped_modifier(attack: Attack) -> i64:
    """What an extra attack loses of its damage."""
    weapon = attack.weapon
    return max(0, min(modifier_of(attack.attacker, weapon), weapon.damage[0].dice.bonus))


class Heavy(Tag):
    """A melee weapon takes Strength 13, and a ranged one Dexterity 13."""

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        ability = STRENGTH if attack.weapon.reach else DEXTERITY
        if attack.attacker.scores[ability] < 13 and self.marks(attack.weapon):
            roll.favour(self.rule, -1)


_HEAVY: Final = BOOK.rule("heavy", "Arme lourde", "attack", 0, "Heavy weapon")
BOOK.feature(Heavy(_HEAVY, Word(ATTACK_TAGS, "heavy, lourde")))


class OneMore(Tag):
    """It gives one more attack a turn, which takes the ability modifier only if negative."""

    def __init__(self, rule: Rule, french: str, cost: i64, once: i64, style: i64) -> None:
        super().__init__(rule, Word(ATTACK_TAGS, f"{rule.id}, {french}"))
        self.style = style  # one that nobody chooses, which marks that attack
        self.same_weapon = False  # as has just hit, so that it needs no second look
        BOOK.verb(FollowUp(self, cost, once))

    def allows(self, fight: Fight, actor: Sheet, index: i64, target: Sheet) -> bool:
        return False

    def drop_modifier(self, attack: Attack, bonus: Sum) -> None:
        bonus.add(self.rule, -dropped_modifier(attack))


class FollowUp(Strike):
    def __init__(self, feature: OneMore, cost: i64, once: i64) -> None:
        super().__init__(feature.rule, cost, [OWN_TURN])
        self.feature = feature
        self.once = once

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any(self.feature.marks(weapon) for weapon in actor.weapons)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return not is_marked(fight, actor, self.once) and super().is_open(fight, actor, moment)

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        if not self.feature.allows(fight, act.actor, index, target):
            return False
        return self.feature.same_weapon or super().allows(fight, act, index, target)

    def attack(self, fight: Fight, act: Act) -> Attack:
        attack = super().attack(fight, act)
        attack.styles |= self.feature.style
        return attack

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, self.once)
        super().perform(fight, act)


class Light(OneMore):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, "légère", BONUS, MADE_EXTRA_ATTACK, _OFF_HAND)
        self.first = BOOK.creature_field("light_weapon")  # the Attack action's: its place, plus one

    def declared(self, fight: Fight, act: Act) -> None:
        if isinstance(act.action(fight), (AttackAction, AttackAtCell)):
            if self.marks(act.actor.weapons[item_of(act.option)]):
                fight.set(act.actor, self.first, item_of(act.option) + 1)

    def allows(self, fight: Fight, actor: Sheet, index: i64, target: Sheet) -> bool:
        first = fight.get(actor, self.first) - 1
        return first >= 0 and first != index and self.marks(actor.weapons[index])

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if attack.styles & self.style:
            self.drop_modifier(attack, bonus)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        fight.set(creature, self.first, 0)


LIGHT: Final = BOOK.feature(
    Light(BOOK.rule("light", "Arme légère", "bonus_action", 0, "Light weapon attack"))
)


class TwoHanded(Tag):
    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return not (fight.effects and self.marks(weapon) and grips(fight, attacker))


TWO_HANDED: Final = BOOK.feature(TwoHanded(unlisted("two_handed", "deux mains")))


class Versatile(Tag):
    def equip(self, sheet: Sheet) -> None:
        """Without a shield, the larger die is its usual one."""
        for weapon in sheet.weapons:
            if self.marks(weapon) and weapon.damage and not SHIELD.of(sheet):
                dice = weapon.damage[0].dice
                weapon.tags.setdefault(ONE_HANDED, dice.sides)
                weapon.damage[0].dice = Dice(dice.count, weapon.tags[self.rule.id], dice.bonus)

    def shape_dice(self, fight: Fight, attack: Attack, dice: Dice) -> Dice:
        """It falls back on its smaller die when thrown, or when a hand grapples."""
        sides = attack.weapon.tags.get(ONE_HANDED, 0)
        if sides and not is_swung_in_both_hands(fight, attack):
            return Dice(dice.count, sides, dice.bonus)
        if sides:
            fight.log("note", self.rule, attack.attacker, None, 0, attack.weapon.name)
        return dice


_VERSATILE: Final = BOOK.rule("versatile", "Arme polyvalente", "attack", 0, "Versatile weapon")
BOOK.feature(Versatile(_VERSATILE, Word(ATTACK_TAGS, "versatile, polyvalente", 100, 2)))


def is_swung_in_both_hands(fight: Fight, attack: Attack) -> bool:
    weapon = attack.weapon
    versatile = ONE_HANDED in weapon.tags and not grips(fight, attack.attacker)
    return attack.melee and (versatile or TWO_HANDED.marks(weapon))
