"""What Grappled does besides its modifiers: dragging, and holds that distance ends."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.context import context
from ...d20.features import Feature
from ...d20.parts import AS_AUTOMATIC
from ...d20.sheet import TINY, Sheet, sheet_at
from ...d20.space.falls import borne_by, put_at
from ...d20.space.movement import relocate
from ...kernel.space.altitudes import level_of
from ...kernel.space.grid import span
from ...kernel.space.paths import BURDENED, OFF_GROUND
from ...kernel.state.common import ALTITUDE, X, Y
from ...kernel.state.effects import remove
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from .kinds import GRAPPLED, grips, has_from, has_room, held

DRAGGING: Final = BOOK.rule("dragging", "Traîner une créature", "movement")


def is_dragging(fight: Fight, grappler: Sheet) -> bool:
    """Whether it holds a creature heavy enough to slow it."""
    for grip in grips(fight, grappler) if fight.effects else []:
        category = sheet_at(fight, grip.holder).category
        if not _is_remote(fight, grip) and category != TINY and category > grappler.category - 2:
            return True
    return False


class Grappled(Feature):
    """It concerns both the grappler and its catch."""

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        for grip in held(fight, mover, GRAPPLED) if gait & OFF_GROUND else []:
            grappler = sheet_at(fight, grip.source)
            if not has_from(fight, grappler, GRAPPLED, mover):  # or else both fall
                gait = borne_by(fight, grappler, gait)
        return gait | BURDENED if is_dragging(fight, mover) else gait

    def slips_past(self, fight: Fight, mover: Sheet, guard: Sheet) -> bool:
        """One that is dragged along is never left behind."""
        return has_from(fight, guard, GRAPPLED, mover)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        """A grappler that walks drags its catch along. Otherwise, distance ends a grapple."""
        for grip in fight.effects:
            if grip.kind is GRAPPLED and (grip.source == mover.index or grip.holder == mover.index):
                if _is_remote(fight, grip):
                    continue
                grappler, caught = sheet_at(fight, grip.source), sheet_at(fight, grip.holder)
                unarmed = context(fight).outcome_of(grip) is None
                reach = i64(1) if unarmed else max(1, grappler.longest_reach)
                walks = grappler is mover and not forced and _is_beside(fight, mover, came_from)
                lifts = grappler is mover and not forced and came_from == fight.cell(mover)
                if lifts and fight.distance(grappler, caught) > reach:
                    _hoist(fight, grappler, caught, reach)
                if walks and fight.distance(grappler, caught) > reach:
                    relocate(fight, caught, came_from, DRAGGING, True)
                buried = min(fight.get(grappler, ALTITUDE), fight.get(caught, ALTITUDE)) < 0
                if buried or fight.distance(grappler, caught) > reach:
                    remove(fight, grip)
                elif grappler is mover:
                    fight.unsettle(caught)

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        """The part of its body that makes an attack holds one creature at a time, or `holds`."""
        rules = context(fight)
        outcome = rules.outcome_of(effect) if effect.kind is GRAPPLED else None
        if outcome is None:
            return
        is_a_limb = rules.owners[outcome.serial].use == AS_AUTOMATIC
        if is_a_limb or "by_bulk" in outcome.tags:
            held_so = [
                earlier
                for earlier in grips(fight, sheet_at(fight, effect.source))
                if earlier.holder != effect.holder and rules.outcome_of(earlier) is outcome
            ]
            if not has_room(fight, outcome, held_so, target):
                remove(fight, held_so[0] if is_a_limb else effect)


def _is_remote(fight: Fight, grip: Effect) -> bool:
    """A zone holds it, and not the grappler's own body."""
    outcome = context(fight).outcome_of(grip)
    return outcome is not None and outcome.bound_to is not None


def _hoist(fight: Fight, grappler: Sheet, caught: Sheet, reach: i64) -> None:
    """Up or down, just enough to keep it within reach."""
    altitude, cells = fight.get(caught, ALTITUDE), fight.distance(grappler, caught) - reach
    rises = level_of(fight, grappler) > level_of(fight, caught)
    put_at(fight, caught, altitude + cells if rises else max(0, altitude - cells), DRAGGING)


def _is_beside(fight: Fight, mover: Sheet, cell: i64) -> bool:
    width = fight.grid.width
    return span(fight.get(mover, X), fight.get(mover, Y), 1, cell % width, cell // width, 1) == 1


BOOK.feature(Grappled(GRAPPLED.rule))
