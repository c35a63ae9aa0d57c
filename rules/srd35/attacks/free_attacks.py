"""An attack that a feat offers on the spot, and that may be declined."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, expected_damage, in_reach
from ...d20.conditions import CANNOT_ACT
from ...d20.context import context
from ...d20.outcomes.applying import strike
from ...d20.parts import Swing, Weapon
from ...d20.round.chores import weapon_name
from ...d20.sheet import Sheet, sheet_at
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import (
    REACTION,
    ROLE_ATTACK,
    Pick,
    Preview,
    Question,
    Verb,
    item_of,
    target_of,
    with_item,
    with_target,
)
from ...kernel.state.catalog import Rule
from ...kernel.state.common import PASS
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature


class FreeAttack(Verb):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, ROLE_ATTACK)

    def choose(
        self, fight: Fight, own: Sheet, weapons: list[Weapon], targets: list[Sheet]
    ) -> Attack | None:
        """With one of these weapons, in melee, on one of these creatures."""
        if not fight.is_standing(own) or fight.has_trait(own, CANNOT_ACT):
            return None
        question = Pick(REACTION, self.rule.id)
        question.source = own.index
        question.offered.add(PASS.index)
        for index in range(i64(len(own.weapons))):
            weapon = own.weapons[index]
            if weapon in weapons and context(fight).may_wield(fight, own, weapon, False):
                for other in targets:
                    if _is_open(fight, own, weapon, other):
                        question.offered.add(with_target(with_item(self.index, index), other.index))
        option = fight.ask(own, question)
        return None if option == PASS.index else _attack_of(fight, own, option)

    def make(self, fight: Fight, attack: Attack, swing: Swing | None) -> None:
        attack.swing = swing
        fight.log("react", self.rule, attack.attacker, attack.target)
        strike(fight, attack)

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        attack = _attack_of(fight, cast(Sheet, actor), option)
        preview.affect(attack.target.index, False)
        preview.chance, preview.damage = expected_damage(fight, attack)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return weapon_name(actor, option)


def _is_open(fight: Fight, own: Sheet, weapon: Weapon, other: Sheet) -> bool:
    if not fight.is_standing(other) or not is_foe(fight, own, other):
        return False
    return in_reach(weapon, fight.distance(own, other)) and fight.in_sight(own, other)


def _attack_of(fight: Fight, own: Sheet, option: i64) -> Attack:
    return Attack(fight, own, sheet_at(fight, target_of(option)), own.weapons[item_of(option)])
