"""A creature's first moments in the fight, at its start or later."""

from __future__ import annotations

from ...kernel.state.common import INITIATIVE, PASS
from ...kernel.state.fight import Fight
from ..attacks.wounds import set_off
from ..context import context
from ..outcomes.applying import Casting, apply
from ..outcomes.inflict import Inflict
from ..parts import WHEN_JOINING
from ..sheet import Sheet, sheet_at
from .acts import Act
from .economy import refresh


def brace(fight: Fight, creature: Sheet) -> None:
    for feature in creature.on.braces.now(fight, creature):
        if fight.is_standing(creature):
            feature.braces(fight, creature)


def join(fight: Fight, creature: Sheet, rolls: bool = True) -> None:
    rules = context(fight)
    refresh(fight, creature)
    for outcome in creature.opening:
        named = outcome.source if isinstance(outcome, Inflict) else None
        source = creature if named is None else sheet_at(fight, named.index)
        owner = rules.owners[outcome.serial]
        apply(fight, Casting(Act(source, PASS.index), owner, creature, 0), outcome)
    fight.unsettle(creature)
    underway = fight.scenario.underway
    if underway is not None and creature.index in underway.fallen:
        below_zero, stable = underway.fallen[creature.index]
        rules.start_fallen(fight, creature, below_zero, stable)
        if not fight.is_present(creature):
            return
    for feature in creature.on.join.now(fight, creature):
        feature.join(fight, creature)
    if underway is None or creature.arrives:
        brace(fight, creature)
        set_off(fight, creature, WHEN_JOINING, creature)
    if creature.fixed_initiative is not None:
        fight.set(creature, INITIATIVE, creature.fixed_initiative)
    elif rolls:
        fight.set(creature, INITIATIVE, rules.roll_initiative(fight, creature))
