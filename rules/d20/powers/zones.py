"""Lasting zones. Each strikes a creature at most once in a turn."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.powers import concerns
from ...kernel.state.bits import bit
from ...kernel.state.common import NOBODY
from ...kernel.state.effects import has_entered
from ...kernel.state.fight import Effect, Fight
from ..book import ZONED
from ..conditions import LINGERS
from ..context import context
from ..lasting import linger
from ..outcomes.zone import Zone
from ..parts import ON_ENTERING
from ..sheet import Sheet, sheet_at, sheets
from .aiming import area_of


def touch_zones(fight: Fight, creature: Sheet, moment: i64, came_from: i64 = -1) -> None:
    """The zones that it stands in, and did not at `came_from`, strike if this is their moment."""
    for zone in fight.effects:
        if zone.kind.traits & LINGERS and has_entered(fight, creature, came_from, zone):
            _strike(fight, zone, creature, moment)


def carry_zones(fight: Fight, source: Sheet) -> None:
    """Zones that follow it move to where it now stands, and are entered by those they reach."""
    rules = context(fight)
    for zone in fight.effects:
        if zone.holder != NOBODY or zone.source != source.index:
            continue
        outcome = rules.outcome_of(zone)
        shape = None if outcome is None else rules.owners[outcome.serial].shape
        if not isinstance(outcome, Zone) or shape is None or not outcome.follows:
            continue
        moved = Effect(zone.kind, NOBODY, zone.source, zone.value)
        moved.sustained, moved.born = zone.sustained, zone.born
        moved.source_turns, moved.rounds = zone.source_turns, zone.rounds
        moved.cells = area_of(fight, source, shape, fight.cell(source)).cells()
        fight.effects = [moved if each is zone else each for each in fight.effects]
        for other in sheets(fight):
            if has_entered(fight, other, -1, moved) and not fight.covers(other, zone.cells):
                _strike(fight, moved, other, ON_ENTERING)


def _strike(fight: Fight, zone: Effect, creature: Sheet, moment: i64) -> None:
    rules, source = context(fight), sheet_at(fight, zone.source)
    outcome = rules.outcome_of(zone)
    if not isinstance(outcome, Zone) or not outcome.when & moment or not zone.kind.traits & LINGERS:
        return
    mark = bit(outcome.serial % 62)
    if fight.get(creature, ZONED) & mark or (outcome.follows and creature is source):
        return
    if concerns(fight, source, rules.owners[outcome.serial], creature):
        fight.set(creature, ZONED, fight.get(creature, ZONED) | mark)
        linger(fight, zone, creature)
