"""Damage of one type on its way to a creature, and healing."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from .state.catalog import Rule
from .state.common import HP
from .state.events import Event, Tally
from .state.fight import Fight
from .state.scenario import Creature


@mypyc_attr(acyclic=True)
class BaseHarm:
    """`changes` is what each rule made of the roll. A negative type is none."""

    def __init__(self, fight: Fight, damage_type: i64, rolled: i64) -> None:
        self.damage_type = damage_type
        self.rolled = rolled
        self.changes = Tally(fight.recording)

    def amount(self) -> i64:
        return self.rolled + self.changes.total

    def become(self, rule: Rule, amount: i64) -> None:
        self.changes.add(rule, max(0, amount) - self.amount())


def log_damage(
    fight: Fight, source: Creature, target: Creature, harm: BaseHarm, nonlethal: i64 = 0
) -> None:
    """Once the hit points are lost. `nonlethal` is all such damage that the target now has."""
    fight.record(
        Event(
            "damage",
            "" if harm.damage_type < 0 else fight.rules.damage_types[harm.damage_type].id,
            source.name,
            target.name,
            int(harm.amount()),
            str(nonlethal) if nonlethal else "",
            kept=int(harm.rolled),
            modifiers=harm.changes.parts(),
            against=int(fight.get(target, HP)),
        )
    )


def regain_hp(fight: Fight, source: Creature, target: Creature, amount: i64, rule: Rule) -> None:
    """Up to its maximum."""
    gained = min(amount, fight.rules.most_hp(fight, target) - fight.get(target, HP))
    fight.add(target, HP, gained)
    if fight.recording:
        hp = int(fight.get(target, HP))
        fight.record(Event("heal", rule.id, source.name, target.name, int(gained), against=hp))
