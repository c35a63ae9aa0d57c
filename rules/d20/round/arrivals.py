"""A creature's first moments in the fight, at its start or later."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.encounter import set_status
from ...kernel.state.common import DEAD, INITIATIVE, PASS
from ...kernel.state.fight import Fight
from ..attacks.wounds import DEATH, set_off
from ..context import context
from ..outcomes.applying import Casting, apply
from ..outcomes.inflict import Inflict
from ..parts import WHEN_JOINING
from ..sheet import Sheet, sheet_at
from .acts import Act
from .economy import refresh


def join(fight: Fight, creature: Sheet, rolls: bool = True) -> None:
    rules = context(fight)
    refresh(fight, creature)
    for outcome in creature.opening:
        named = outcome.source if isinstance(outcome, Inflict) else None
        source = creature if named is None else sheet_at(fight, named.index)
        owner = rules.owners[outcome.serial]
        apply(fight, Casting(Act(source, PASS.index), owner, creature, 0), outcome)
    underway = fight.scenario.underway
    if underway is not None and creature.index in underway.fallen:
        below_zero, stable = underway.fallen[creature.index]
        _start_fallen(fight, creature, below_zero, stable)
        if not fight.is_present(creature):
            return
    for feature in creature.on.join.now(fight, creature):
        feature.join(fight, creature)
    if underway is None or creature.arrives:
        set_off(fight, creature, WHEN_JOINING, creature)
    if creature.fixed_initiative is not None:
        fight.set(creature, INITIATIVE, creature.fixed_initiative)
    elif rolls:
        fight.set(creature, INITIATIVE, rules.roll_initiative(fight, creature))


def _start_fallen(fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> None:
    """All that its fall set off is over."""
    for feature in creature.on.starts_fallen.now(fight, creature):
        if feature.starts_fallen(fight, creature, below_zero, stable):
            return
    set_status(fight, creature, DEAD, DEATH)
