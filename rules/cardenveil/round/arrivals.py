"""A character's first moments in the fight, at its start or later."""

from __future__ import annotations

from ...kernel.state.common import INITIATIVE
from ...kernel.state.fight import Fight
from ...kernel.state.renewals import CARRIED_OVER
from ..attacks.arms import starting_grip
from ..attacks.equipment import log_grip
from ..book import FATIGUE, HELD, PHASE
from ..characters.character import Character
from ..characters.checks import INITIATIVE_RULE, initiative_check
from ..conditions.afflictions import afflict, condition, on_creature
from .economy import refresh


def join(fight: Fight, creature: Character) -> None:
    """An NPC's initiative is rolled once, here; a player rolls each time that it interrupts."""
    fight.set(creature, HELD, starting_grip(creature))
    for feature in creature.on.joins.always:
        feature.joins(fight, creature)
    log_grip(fight, creature)
    if fight.get(creature, INITIATIVE) == CARRIED_OVER:
        fight.set(creature, INITIATIVE, 0)
    else:
        fight.set(creature, FATIGUE, creature.starting_fatigue)
    fight.set(creature, PHASE, 1)
    refresh(fight, creature)
    for start in creature.afflictions:
        effect = condition(fight, start.condition, start.source, creature, start.stat)
        afflict(fight, creature, effect, on_creature(start.turns, start.condition))
    if creature.fixed_initiative is not None:
        fight.set(creature, INITIATIVE, creature.fixed_initiative)
    elif creature.is_npc:
        initiative = initiative_check(fight, creature, INITIATIVE_RULE).roll(fight)
        fight.set(creature, INITIATIVE, initiative)
