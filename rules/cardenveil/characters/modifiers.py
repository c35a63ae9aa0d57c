"""What a race, a totem or a flaw changes all the time, or while its `if` holds."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.predicates import Predicate
from ...kernel.state.bits import has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ..attacks.wounds import RESISTS, SUFFERS, Harm
from ..features import Feature
from ..round.acts import Act
from .character import Character
from .checks import Check
from .stats import Skill

EVERY: Final = -1


class Modifier(Feature):
    """`amount` is a number, and `levels` is of advantage. `which` is a set that narrows it."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.amount: i64 = 0
        self.levels: i64 = 0
        self.merit = 0.0  # for agents: the share of a round of its holder's fighting that it adds
        self.which: i64 = EVERY
        self.requires: Predicate | None = None

    def holds(self, fight: Fight, holder: Character, other: Character, act: Act | None) -> bool:
        requires = self.requires
        return requires is None or requires.holds(fight, holder, other, act)

    def is_on(self, fight: Fight, holder: Character, which: i64 = 0) -> bool:
        return has_bit(self.which, which) and self.holds(fight, holder, holder, None)

    def change(self, fight: Fight, check: Check, which: i64) -> None:
        if self.is_on(fight, check.roller, which):
            check.bonus.add(self.rule, self.amount)
            check.advantage.add(self.rule, self.levels)


class OnAttack(Modifier):
    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        if self.holds(fight, act.actor, act.target(fight), act):
            advantage.add(self.rule, self.levels)


class OnAttacked(Modifier):
    def attacked_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        if self.holds(fight, act.target(fight), act.actor, act):
            advantage.add(self.rule, self.levels)


class OnDamage(Modifier):
    def attack_bonus(self, fight: Fight, act: Act, bonus: Tally, advantage: i64) -> None:
        if self.holds(fight, act.actor, act.target(fight), act):
            bonus.add(self.rule, self.amount)


class OnArmour(Modifier):
    def armour(self, fight: Fight, act: Act, value: Tally) -> None:
        if self.holds(fight, act.target(fight), act.actor, act):
            value.add(self.rule, max(self.amount, -value.total))


class OnParry(Modifier):
    def parry(self, fight: Fight, act: Act, value: Tally) -> None:
        if self.holds(fight, act.target(fight), act.actor, act):
            value.add(self.rule, self.amount)


class OnRolls(Modifier):
    """Every roll of some characteristics."""

    def roll_advantage(self, fight: Fight, roller: Character, stat: i64, advantage: Tally) -> None:
        if self.is_on(fight, roller, stat):
            advantage.add(self.rule, self.levels)


class OnCheck(Modifier):
    """Saves are checks too."""

    def shape_check(self, fight: Fight, check: Check, skill: Skill) -> None:
        self.change(fight, check, skill.index)


class OnSave(Modifier):
    def shape_save(self, fight: Fight, check: Check, skill: Skill) -> None:
        self.change(fight, check, skill.index)


class OnInitiative(Modifier):
    def shape_initiative(self, fight: Fight, check: Check) -> None:
        self.change(fight, check, 0)


class OnSpeed(Modifier):
    def shape_speed(self, fight: Fight, mover: Character, cells: i64) -> i64:
        return cells + self.amount if self.is_on(fight, mover) else cells


class OnReactions(Modifier):
    def extra_reactions(self, fight: Fight, creature: Character) -> i64:
        return self.amount if self.is_on(fight, creature) else i64(0)


class OnCost(Modifier):
    def card_discount(self, fight: Fight, caster: Character, suit: i64) -> i64:
        return self.amount if self.is_on(fight, caster, suit) else i64(0)


class Resisting(Modifier):
    def defence(self, fight: Fight, target: Character, damage_type: i64) -> i64:
        return i64(RESISTS) if self.is_on(fight, target, damage_type) else i64(0)


class Suffering(Modifier):
    def defence(self, fight: Fight, target: Character, damage_type: i64) -> i64:
        return i64(SUFFERS) if self.is_on(fight, target, damage_type) else i64(0)


class Credited(Modifier):
    """Names the bundle beside a defence that it has written on the sheet."""

    def adjust_harm(self, fight: Fight, source: Character, target: Character, harm: Harm) -> None:
        if fight.recording and has_bit(self.which, harm.damage_type):
            harm.changes.note(self.rule)
