"""The Light property, and the eight weapon masteries."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, in_reach
from ...d20.attacks.strikes import Strike
from ...d20.attacks.wounds import hurt
from ...d20.book import BONUS
from ...d20.lasting import inflict
from ...d20.parts import Weapon
from ...d20.rolls import Sum, saves, saving_throw
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import CONSTITUTION, DEXTERITY, LARGE, STRENGTH, Sheet, sheet_at
from ...d20.space.movement import shove
from ...kernel.decisions.options import item_of
from ...kernel.space.lines import centre
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FREE, TURNS_BEGUN
from ...kernel.state.effects import UNTIL_SOURCE_TURN, Duration, has, remove
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ..book import BOOK, CLEAVED, MADE_EXTRA_ATTACK
from ..conditions.kinds import PRONE, SAPPED, SLOWED, VEXED
from ..round.choices import Offer
from .unarmed import proficiency

LIGHT: Final = BOOK.rule("light", "Arme légère", "bonus_action", 0, "Light weapon attack")
NICK: Final = BOOK.rule("nick", "Coup double", "mastery")
CLEAVE: Final = BOOK.rule("cleave", "Enchaînement", "mastery")
GRAZE: Final = BOOK.rule("graze", "Écorchure", "mastery")
PUSH: Final = BOOK.verb(Offer(BOOK.rule("push", "Poussée", "mastery"), 0.02))
TOPPLE: Final = BOOK.verb(Offer(BOOK.rule("topple", "Renversement", "mastery"), 0.15))

# Each holds a place, plus one.
LIGHT_WEAPON: Final = BOOK.creature_field("light_weapon")  # that this turn's Attack action used
CLEAVER: Final = BOOK.creature_field("cleaver")  # the weapon that has just hit
CLEFT: Final = BOOK.creature_field("cleft")  # and the creature that it hit

_FOLLOW_UP: Final = 1 << 7  # a style that nobody chooses: the blow takes no ability modifier
_PUSH_CELLS: Final = 2
_THROUGH_NEXT_TURN: Final = Duration(0, 2, 0)  # cut short by `end_vexing`


def modifier_of(wielder: Sheet, weapon: Weapon) -> i64:
    strength, dexterity = wielder.modifier(STRENGTH), wielder.modifier(DEXTERITY)
    if "finesse" in weapon.tags:
        return max(strength, dexterity)
    return strength if weapon.reach else dexterity


class FollowUp(Strike):
    """One more attack, whose damage takes the ability modifier only if that is negative."""

    def __init__(self, rule: Rule, cost: i64, once: i64) -> None:
        super().__init__(rule, cost, [OWN_TURN])
        self.once = once

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any(self.rule.id in weapon.tags for weapon in actor.weapons)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return not is_marked(fight, actor, self.once) and super().is_open(fight, actor, moment)

    def attack(self, fight: Fight, act: Act) -> Attack:
        attack = super().attack(fight, act)
        attack.styles |= _FOLLOW_UP
        return attack

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, self.once)
        super().perform(fight, act)


class SecondWeapon(FollowUp):
    """With another Light weapon: a Bonus Action, or nothing if that weapon has Nick."""

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        first, tags = fight.get(act.actor, LIGHT_WEAPON) - 1, act.actor.weapons[index].tags
        if first < 0 or first == index or LIGHT.id not in tags or self.rule.id not in tags:
            return False
        return super().allows(fight, act, index, target)


class Cleave(FollowUp):
    """Straight after a hit, at a second creature beside the first."""

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        actor = act.actor
        if fight.get(actor, CLEAVER) != index + 1:
            return False
        first = sheet_at(fight, fight.get(actor, CLEFT) - 1)
        return (
            target is not first
            and fight.distance(first, target) <= 1
            and in_reach(actor.weapons[index], fight.distance(actor, target))
        )


def note_declaration(fight: Fight, act: Act, is_attack_action: bool) -> None:
    actor = act.actor
    if not isinstance(act.action(fight), Cleave):
        fight.set(actor, CLEAVER, 0)
    if is_attack_action and LIGHT.id in actor.weapons[item_of(act.option)].tags:
        fight.set(actor, LIGHT_WEAPON, item_of(act.option) + 1)


def drop_modifier(attack: Attack, bonus: Sum) -> None:
    if attack.styles & _FOLLOW_UP:
        weapon = attack.weapon
        modifier = min(modifier_of(attack.attacker, weapon), weapon.damage[0].dice.bonus)
        bonus.add(CLEAVE if CLEAVE.id in weapon.tags else LIGHT, -max(0, modifier))


def apply_mastery(fight: Fight, attack: Attack) -> None:
    attacker, target, tags = attack.attacker, attack.target, attack.weapon.tags
    if attack.hit and attack.melee and CLEAVE.id in tags and attack.weapon in attacker.weapons:
        fight.set(attacker, CLEAVER, attacker.weapons.index(attack.weapon) + 1)
        fight.set(attacker, CLEFT, target.index + 1)
    if not fight.is_present(target):
        return
    modifier = modifier_of(attacker, attack.weapon)
    if not attack.hit:
        if GRAZE.id in tags and modifier > 0:
            fight.log("note", GRAZE, attacker, target)
            hurt(fight, attacker, target, modifier, attack.damage_type)
    elif "sap" in tags:
        inflict(fight, SAPPED, attacker, target, UNTIL_SOURCE_TURN)
    elif "slow" in tags and attack.dealt:
        inflict(fight, SLOWED, attacker, target, UNTIL_SOURCE_TURN)
    elif "vex" in tags and attack.dealt:
        inflict(fight, VEXED, attacker, target, _THROUGH_NEXT_TURN)
    elif "push" in tags and target.category <= LARGE:
        if PUSH.is_taken(fight, attacker, target):
            shove(fight, target, centre(fight, attacker), _PUSH_CELLS)
    elif "topple" in tags and not has(fight, target, PRONE):
        if TOPPLE.is_taken(fight, attacker, target):
            dc = 8 + modifier + proficiency(attacker)
            if not saves(fight, saving_throw(fight, target, CONSTITUTION), dc, attacker):
                inflict(fight, PRONE, attacker, target)


def end_vexing(fight: Fight, attacker: Sheet) -> None:
    """As its turn ends, so does the Vex of its turn before."""
    for effect in fight.effects:
        if effect.kind is VEXED and effect.source == attacker.index:
            if effect.source_turns == fight.get(attacker, TURNS_BEGUN) + 1:
                remove(fight, effect)


def forget_attacks(fight: Fight, creature: Sheet) -> None:
    fight.set(creature, LIGHT_WEAPON, 0)
    fight.set(creature, CLEAVER, 0)


BOOK.verb(SecondWeapon(LIGHT, BONUS, MADE_EXTRA_ATTACK))
BOOK.verb(SecondWeapon(NICK, FREE, MADE_EXTRA_ATTACK))
BOOK.verb(Cleave(CLEAVE, FREE, CLEAVED))
