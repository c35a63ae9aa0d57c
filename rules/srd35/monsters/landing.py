"""The blows of special attacks that need no roll to hit."""

from __future__ import annotations

from ...d20.attacks.attack import Attack, land
from ...d20.context import context
from ...d20.outcomes.applying import Casting, apply
from ...d20.outcomes.outcome import SEEPS
from ...d20.round.acts import Act
from ...d20.sheet import Sheet
from ...kernel.state.catalog import Rule
from ...kernel.state.common import PASS
from ...kernel.state.fight import Fight


def land_with(fight: Fight, rule: Rule, own: Sheet, other: Sheet, halved: bool = False) -> None:
    """Each of its attacks that is tagged with the rule's name, and their riders."""
    for weapon in own.weapons:
        if rule.id in weapon.tags and fight.is_present(other):
            fight.log("note", rule, own, other)
            attack = Attack(fight, own, other, weapon)
            attack.halved = halved
            land(fight, attack)
            for rider in weapon.riders:
                if not (attack.glanced and rider.nature & SEEPS):
                    power = context(fight).owners[rider.serial]
                    casting = Casting(Act(own, PASS.index), power, other, 0)
                    casting.attack = attack
                    apply(fight, casting, rider)
