"""The weapon masteries."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, in_reach
from ...d20.attacks.wounds import hurt
from ...d20.conditions import TIED_TO_SOURCE, Condition, condition
from ...d20.features import Tag
from ...d20.lasting import inflict
from ...d20.modifiers import ATTACK_ROLL, SPEED, Modifier
from ...d20.rolls import Roll, Sum, saves, saving_throw
from ...d20.round.acts import Act
from ...d20.sheet import CONSTITUTION, LARGE, Sheet, sheet_at
from ...d20.space.movement import shove
from ...kernel.space.lines import centre
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FREE, HARMFUL, TURNS_BEGUN
from ...kernel.state.effects import UNTIL_SOURCE_TURN, Duration, has, remove
from ...kernel.state.fight import Fight
from ..book import BOOK, CLEAVED, MADE_EXTRA_ATTACK
from ..conditions.kinds import PRONE, UntilItAttacks, has_from, held
from ..round.choices import Offer
from .properties import LIGHT, OneMore, modifier_of
from .unarmed import proficiency

_CLEAVING: Final = 1 << 5  # a style
_MASTERED: Final = 1 << 6  # a style that nobody chooses: a hit takes only one mastery
REPLACED: Final = 1 << 19  # a style: another mastery stands in for the weapon's
THROUGH_NEXT_TURN: Final = Duration(0, 2, 0)  # `close_openings` cuts it short


def _mastery(id: str, french: str) -> Rule:
    return BOOK.rule(id, french, "mastery")


def _lasting(id: str, french: str, traits: i64, modifiers: list[Modifier]) -> Condition:
    return condition(BOOK, id, french, HARMFUL | traits, modifiers, "mastery")


class OnHit(Tag):
    def after_attack(self, fight: Fight, attack: Attack) -> None:
        if attack.hit and not attack.styles & (_MASTERED | REPLACED) and self.marks(attack.weapon):
            if fight.is_present(attack.target) and self.applies(fight, attack):
                attack.styles |= _MASTERED
                self.use(fight, attack)

    def applies(self, fight: Fight, attack: Attack) -> bool:
        return attack.dealt > 0

    def use(self, fight: Fight, attack: Attack) -> None:
        pass


class Cleave(OneMore):
    """Straight after a hit, at a second creature beside the first."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, rule.french, FREE, CLEAVED, _CLEAVING)
        self.same_weapon = True
        self.weapon = BOOK.creature_field("cleaver")  # each holds a place, plus one
        self.victim = BOOK.creature_field("cleft")

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        attacker, weapon = attack.attacker, attack.weapon
        if attack.styles & REPLACED:
            return
        if attack.hit and attack.melee and self.marks(weapon) and weapon in attacker.weapons:
            fight.set(attacker, self.weapon, attacker.weapons.index(weapon) + 1)
            fight.set(attacker, self.victim, attack.target.index + 1)

    def allows(self, fight: Fight, actor: Sheet, index: i64, target: Sheet) -> bool:
        if fight.get(actor, self.weapon) != index + 1:
            return False
        first = sheet_at(fight, fight.get(actor, self.victim) - 1)
        return (
            target is not first
            and fight.distance(first, target) <= 1
            and in_reach(actor.weapons[index], fight.distance(actor, target))
        )

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if attack.styles & self.style:
            self.drop_modifier(attack, bonus)

    def declared(self, fight: Fight, act: Act) -> None:
        if act.action(fight).rule is not self.rule:
            fight.set(act.actor, self.weapon, 0)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        fight.set(creature, self.weapon, 0)


class Graze(Tag):
    def after_attack(self, fight: Fight, attack: Attack) -> None:
        if attack.hit or attack.styles & REPLACED:
            return
        if self.marks(attack.weapon) and fight.is_present(attack.target):
            modifier = modifier_of(attack.attacker, attack.weapon)
            if modifier > 0:
                fight.log("note", self.rule, attack.attacker, attack.target)
                hurt(
                    fight,
                    attack.attacker,
                    attack.target,
                    modifier,
                    attack.damage_type,
                    attack.circumstances,
                )


class Nick(OneMore):
    """The extra attack of the Light property, for no Bonus Action."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, rule.french, FREE, MADE_EXTRA_ATTACK, LIGHT.style)

    def allows(self, fight: Fight, actor: Sheet, index: i64, target: Sheet) -> bool:
        return LIGHT.allows(fight, actor, index, target) and self.marks(actor.weapons[index])


class Push(OnHit):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.offer = BOOK.verb(Offer(rule, 0.02))

    def applies(self, fight: Fight, attack: Attack) -> bool:
        return attack.target.category <= LARGE

    def use(self, fight: Fight, attack: Attack) -> None:
        if self.offer.is_taken(fight, attack.attacker, attack.target):
            shove(fight, attack.target, centre(fight, attack.attacker), 2)


SAPPED: Final = _lasting("sap", "Sape", 0, [Modifier(ATTACK_ROLL, advantage=-1)])
BOOK.feature(UntilItAttacks(SAPPED))


class Sap(OnHit):
    def applies(self, fight: Fight, attack: Attack) -> bool:
        return True

    def use(self, fight: Fight, attack: Attack) -> None:
        inflict(fight, SAPPED, attack.attacker, attack.target, UNTIL_SOURCE_TURN)


SLOWED: Final = _lasting("slow", "Ralentissement", 0, [Modifier(SPEED, -2)])


class Slow(OnHit):
    def use(self, fight: Fight, attack: Attack) -> None:
        inflict(fight, SLOWED, attack.attacker, attack.target, UNTIL_SOURCE_TURN)


class Topple(OnHit):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.offer = BOOK.verb(Offer(rule, 0.15))

    def applies(self, fight: Fight, attack: Attack) -> bool:
        return not has(fight, attack.target, PRONE)

    def use(self, fight: Fight, attack: Attack) -> None:
        attacker, target = attack.attacker, attack.target
        if self.offer.is_taken(fight, attacker, target):
            dc = 8 + modifier_of(attacker, attack.weapon) + proficiency(attacker)
            if not saves(fight, saving_throw(fight, target, CONSTITUTION), dc, attacker):
                inflict(fight, PRONE, attacker, target)


VEXED: Final = _lasting("vex", "Ouverture", TIED_TO_SOURCE, [])


class Vex(OnHit):
    def use(self, fight: Fight, attack: Attack) -> None:
        inflict(fight, VEXED, attack.attacker, attack.target, THROUGH_NEXT_TURN)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if has_from(fight, attack.target, VEXED, attack.attacker):
            roll.favour(self.rule, 1)

    def attack_made(self, fight: Fight, attacker: Sheet, target: Sheet | None) -> None:
        use_opening(fight, VEXED, attacker, target)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        close_openings(fight, VEXED, creature)


def use_opening(fight: Fight, kind: Condition, attacker: Sheet, target: Sheet | None) -> None:
    for effect in [] if target is None else held(fight, target, kind):
        if effect.source == attacker.index:
            remove(fight, effect)


def close_openings(fight: Fight, kind: Condition, creature: Sheet) -> None:
    """As its turn ends, so do those of its turn before."""
    for effect in fight.effects:
        if effect.kind is kind and effect.source == creature.index:
            if effect.source_turns == fight.get(creature, TURNS_BEGUN) + 1:
                remove(fight, effect)


MASTERIES: Final[list[Tag]] = [
    BOOK.feature(Cleave(_mastery("cleave", "Enchaînement"))),
    BOOK.feature(Graze(_mastery("graze", "Écorchure"))),
    BOOK.feature(Nick(_mastery("nick", "Coup double"))),
    BOOK.feature(Push(_mastery("push", "Poussée"))),
    BOOK.feature(Sap(SAPPED.rule)),
    BOOK.feature(Slow(SLOWED.rule)),
    BOOK.feature(Topple(_mastery("topple", "Renversement"))),
    BOOK.feature(Vex(VEXED.rule)),
]
