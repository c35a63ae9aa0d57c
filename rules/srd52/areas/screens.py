"""Zones that stop sight without being solid: opaque walls, and illusions until seen through."""

from __future__ import annotations

from typing import Final

from ...d20.conditions import TIED_TO_SOURCE
from ...d20.context import context
from ...d20.modifiers import TRUESIGHT
from ...d20.outcomes.places.zone import Zone, zone_behind
from ...d20.sheet import Sheet, sheet_at
from ...d20.space.light import sense
from ...d20.space.patterns import crosses, middle_of
from ...kernel.state.effects import has_entered, is_level_with
from ...kernel.state.fight import Effect, Fight
from ..conditions.kinds import has_from, state

SCREEN: Final = state("screen", "Écran", 0)
UNDECEIVED: Final = state("undeceived", "Illusion percée", TIED_TO_SOURCE)


def is_screened(fight: Fight, watcher: Sheet, other: Sheet) -> bool:
    for effect in fight.effects:
        zone = zone_behind(fight, effect) if effect.kind is SCREEN else None
        if zone is not None and watcher is not other and separates(fight, effect, watcher, other):
            if blinds(fight, effect, zone, watcher):
                return True
    return False


def blinds(fight: Fight, effect: Effect, zone: Zone, watcher: Sheet) -> bool:
    source = sheet_at(fight, effect.source)
    if "illusory" in zone.tags:
        if has_from(fight, watcher, UNDECEIVED, source) or sense(fight, watcher, TRUESIGHT):
            return False
    return zone.is_for(fight, source, watcher)


def separates(fight: Fight, effect: Effect, one: Sheet, other: Sheet) -> bool:
    """It lies between the two; or it is no wall, and holds only one. One above it sees over."""
    rules, zone = context(fight), zone_behind(fight, effect)
    shape = None if zone is None else rules.owners[zone.serial].shape
    first, second = has_entered(fight, one, -1, effect), has_entered(fight, other, -1, effect)
    if (shape is None or not shape.is_wall()) and (first or second):
        return first != second
    if not (is_level_with(fight, one, effect) and is_level_with(fight, other, effect)):
        return False
    return crosses(fight.grid, middle_of(fight, one), middle_of(fight, other), effect.cells)
