"""Lasting zones: they affect whoever enters one or starts a turn in it."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.powers import concerns
from ...kernel.state.effects import has_entered, remove
from ...kernel.state.fight import Effect, Fight
from ..book import LINGERING
from ..characters.character import Character, character, characters
from ..conditions.kinds import LINGERS
from ..context import context


def enter_zones(fight: Fight, creature: Character, came_from: i64) -> None:
    """With `came_from` at -1, every zone that the creature stands in."""
    for zone in fight.effects:
        if not zone.kind.traits & LINGERS or context(fight).outcomes[zone.value].once:
            continue
        _strike(fight, zone, creature, came_from)


def tick_once(fight: Fight) -> None:
    """As a round starts, each one-off zone strikes those inside and is gone [22]."""
    for zone in fight.effects:
        if zone.kind.traits & LINGERS and context(fight).outcomes[zone.value].once:
            for creature in characters(fight):
                _strike(fight, zone, creature, -1)
            remove(fight, zone)


def _strike(fight: Fight, zone: Effect, creature: Character, came_from: i64) -> None:
    if not has_entered(fight, creature, came_from, zone):
        return
    if concerns(fight, character(fight, zone.source), context(fight).owners[zone.value], creature):
        middle = zone.cells[len(zone.cells) // 2]
        data = vec[i64]([zone.value, creature.index, zone.strength, middle])
        fight.schedule(LINGERING, zone.source, data)
