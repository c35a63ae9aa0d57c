"""A readable view of the creatures in a fight."""

from __future__ import annotations

from typing import NamedTuple

from .common import ALTITUDE, DAMAGE_DEALT, DAMAGE_TAKEN, FALLS, HP, STATUS, STATUS_NAMES, X, Y
from .fight import Fight


class CreatureState(NamedTuple):
    name: str
    side: str
    status: str
    hp: int
    max_hp: int
    at: tuple[int, int]
    size: int
    effects: tuple[str, ...]
    falls: int
    damage_dealt: int
    damage_taken: int
    altitude: int = 0  # in cells above its floor; -1 underground


def roster(fight: Fight) -> dict[str, CreatureState]:
    held: list[list[str]] = [[] for _ in fight.actors]
    for effect in fight.effects:
        if effect.holder >= 0:
            held[effect.holder].append(effect.kind.rule.id)
    return {
        creature.name: CreatureState(
            creature.name,
            fight.scenario.sides[creature.side],
            STATUS_NAMES[fight.get(creature, STATUS)],
            fight.get(creature, HP),
            fight.rules.most_hp(fight, creature),
            (fight.get(creature, X), fight.get(creature, Y)),
            fight.size_of(creature),
            tuple(held[creature.index]),
            fight.get(creature, FALLS),
            fight.get(creature, DAMAGE_DEALT),
            fight.get(creature, DAMAGE_TAKEN),
            fight.get(creature, ALTITUDE),
        )
        for creature in fight.creatures
    }
