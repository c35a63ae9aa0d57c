"""Lasting zones at work: whom they strike and hold, how they move, and what their end sets off."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.encounter import put_near
from ...kernel.space.areas import AROUND
from ...kernel.space.grid import STEP_X, STEP_Y, span
from ...kernel.space.paths import BARRED, THICKET, UPHILL
from ...kernel.state.common import DAMAGE_DEALT, NOBODY, PASS, TURNS_BEGUN, X, Y
from ...kernel.state.effects import has, has_entered, is_level_with, remove
from ...kernel.state.events import Event
from ...kernel.state.fight import NO_DATA, Effect, Fight, Task, joined
from ..book import SHARED, ZONED
from ..conditions import CONCENTRATING
from ..context import SERIAL_BITS, context, serial_in
from ..lasting import levels_in
from ..outcomes.applying import Casting, apply, apply_all
from ..outcomes.inflict import Inflict
from ..outcomes.places.zone import (
    ENTRY,
    EXIT,
    Zone,
    add_to_tally,
    lay_instead,
    tally_of,
    zone_behind,
)
from ..parts import (
    ON_APPEARING,
    ON_ENDING,
    ON_ENTERING,
    ON_MOVING,
    ON_TURN_END,
    ON_TURN_START,
    ON_USER_END,
    ON_USER_START,
    Power,
)
from ..round.acts import Act
from ..sheet import Sheet, sheet_at, sheets
from ..space.patterns import cells_apart, line_between, margin
from .manners import recalled
from .placing import anchor_of, area_of, foremost, shape_at, zones_of

_STRIKE: Final = SHARED.step("zone_strike")
_MOST_LEVELS: Final = 15  # that an effect's value has room for


def touch_zones(fight: Fight, creature: Sheet, moment: i64, came_from: i64 = -1) -> None:
    """The zones that it stands in strike if this is their moment. Its own keep their clock."""
    for effect in fight.effects:
        zone = zone_behind(fight, effect)
        if zone is None or not zone.leads(effect):
            continue
        if zone.when & moment and has_entered(fight, creature, came_from, effect):
            _strike(fight, effect, zone, [creature])
        elif zone.when & ON_MOVING and came_from >= 0:
            if cells_apart(fight.grid, came_from, fight.cell(creature)) == 1:
                _strike(fight, effect, zone, [creature])
        if effect.source == creature.index and moment != ON_ENTERING:
            _keep_time(fight, effect, zone, moment)
    settle(fight, creature)


def _keep_time(fight: Fight, effect: Effect, zone: Zone, moment: i64) -> None:
    if zone.when & (ON_USER_START if moment == ON_TURN_START else ON_USER_END):
        _strike(fight, effect, zone, sheets(fight))
    if moment == ON_TURN_START and zone.drifts:
        _drift(fight, effect, zone)
    if moment == ON_TURN_END and zone.grows and levels_in(effect.value) < _MOST_LEVELS:
        grown = effect.confined_to(effect.cells)
        grown.value += 1 << SERIAL_BITS
        fight.effects = [grown if each is effect else each for each in fight.effects]


def _strike(fight: Fight, effect: Effect, zone: Zone, creatures: list[Sheet]) -> None:
    """Those of them that it holds. Unless it says otherwise, each at most once in a turn."""
    source, mark, struck = sheet_at(fight, effect.source), zone.mark(), vec[i64]()
    for other in creatures:
        if zone.holds(fight, effect, other) and zone.affects(fight, source, other):
            if not zone.has_struck(fight, other):
                struck = append(struck, other.index)
    struck = foremost(fight, struck, zone.at_most) if zone.at_most else struck
    for index in struck:
        fight.set(fight.actors[index], ZONED, fight.get(fight.actors[index], ZONED) | mark)
    if len(struck) > 0:
        origin = i64(-1) if zone.follows else effect.cells[len(effect.cells) // 2]
        shape = context(fight).owners[zone.serial].shape
        if origin >= 0 and shape is not None and shape.is_placed():
            origin = anchor_of(effect) or origin
        fight.schedule(_STRIKE, effect.source, joined(vec[i64]([effect.value, origin]), struck))


def _resolve_strike(fight: Fight, task: Task) -> None:
    """Its dice are rolled once for all."""
    rules, source, value = context(fight), sheet_at(fight, task.actor), task.data[0]
    zone = rules.outcomes[serial_in(value)]
    assert isinstance(zone, Zone)
    power, dealt = rules.owners[zone.serial], fight.get(source, DAMAGE_DEALT)
    act = recalled(fight, source, power)
    for index in task.data[2:]:
        casting = Casting(act, power, sheet_at(fight, index), levels_in(value))
        casting.origin = task.data[1]
        apply_all(fight, casting, zone.outcomes)
    for effect in zones_of(fight, power) if zone.spent_after else []:
        if effect.value == value and zone.leads(effect):
            spent = add_to_tally(fight, effect, fight.get(source, DAMAGE_DEALT) - dealt)
            if tally_of(spent) >= zone.spent_after:
                end_zones(
                    fight, [each for each in zones_of(fight, power) if each.born == spent.born]
                )
            return


def settle(fight: Fight, creature: Sheet) -> None:
    """It bears the auras that it is in, and nothing that was bound to a zone that it has left."""
    rules = context(fight)
    if not rules.has_auras:
        return
    if len(fight.effects) == 0 and len(creature.on.zones_settled.always) == 0:
        return
    for effect in fight.effects:
        outcome = rules.outcome_of(effect) if effect.holder == creature.index else None
        bound_to = None if outcome is None else outcome.bound_to
        if isinstance(bound_to, Zone) and not _is_held(fight, creature, bound_to):
            remove(fight, effect)
    for effect in fight.effects:
        zone = zone_behind(fight, effect)
        if zone is not None and zone.inside and zone.leads(effect):
            source = sheet_at(fight, effect.source)
            if zone.holds(fight, effect, creature) and zone.affects(fight, source, creature):
                _envelop(fight, effect, zone, creature)
    for feature in creature.on.zones_settled.now(fight, creature):
        feature.zones_settled(fight, creature)


def _envelop(fight: Fight, effect: Effect, zone: Zone, creature: Sheet) -> None:
    rules, act = context(fight), Act(sheet_at(fight, effect.source), PASS.index)
    casting = Casting(act, rules.owners[zone.serial], creature, levels_in(effect.value))
    for outcome in zone.inside:
        immune = isinstance(outcome, Inflict) and outcome.condition in creature.condition_immunities
        if not immune and rules.grant_of(fight, creature, outcome) is None:
            apply(fight, casting, outcome)


def _is_held(fight: Fight, creature: Sheet, zone: Zone) -> bool:
    for effect in fight.effects:
        if zone_behind(fight, effect) is zone and zone.holds(fight, effect, creature):
            return True
    return False


def ground_changed(fight: Fight, effect: Effect, laid: bool) -> None:
    """A zone has just been laid, or has just ended."""
    zone, source = zone_behind(fight, effect), sheet_at(fight, effect.source)
    if effect.kind.terrain:
        fight.follow_doors()
        for other in sheets(fight):  # a passage has closed on it
            if fight.is_present(other) and not fight.grid.admits(
                fight.get(other, X), fight.get(other, Y), other.size
            ):
                put_near(fight, other, anchor_of(effect), effect.kind.rule)
    if zone is None or not zone.leads(effect):
        return
    if zone.when & (ON_APPEARING if laid else ON_ENDING):
        _strike(fight, effect, zone, sheets(fight))
    if not laid and 0 < effect.source_turns <= fight.get(source, TURNS_BEGUN):
        _give_way(fight, effect, zone)
    _after_change(fight, source)


def _give_way(fight: Fight, effect: Effect, zone: Zone) -> None:
    then = zone.then
    if then is not None:
        if not effect.sustained or has(fight, fight.actors[effect.source], CONCENTRATING):
            lay_instead(fight, then, effect, effect.cells)


def _after_change(fight: Fight, source: Sheet) -> None:
    for other in sheets(fight):
        settle(fight, other)
    for feature in source.on.zone_changed.now(fight, source):
        feature.zone_changed(fight, source)


def end_zones(fight: Fight, effects: list[Effect]) -> None:
    """Before their time, though what was to follow them does."""
    for effect in effects:
        zone = zone_behind(fight, effect)
        remove(fight, effect)
        if zone is not None and zone.leads(effect):
            _give_way(fight, effect, zone)


def destroy_part(fight: Fight, effect: Effect, cells: vec[i64]) -> None:
    """A zone loses those of its cells."""
    zone, gone = zone_behind(fight, effect), vec[i64]([c for c in effect.cells if c in cells])
    if zone is None or len(gone) == 0:
        return
    if len(gone) == len(effect.cells):
        remove(fight, effect)
    else:
        rest = effect.confined_to(vec[i64]([cell for cell in effect.cells if cell not in gone]))
        fight.effects = [rest if each is effect else each for each in fight.effects]
        for other in sheets(fight):
            settle(fight, other)
    leaves = zone.leaves
    if leaves is not None and zone.leads(effect):
        lay_instead(fight, leaves, effect, gone)


def carry_zones(fight: Fight, source: Sheet, came_from: i64) -> None:
    """Zones that follow it move to where it now stands, and are entered by those they reach."""
    moved = False
    for effect in fight.effects:
        zone = zone_behind(fight, effect) if effect.source == source.index else None
        if zone is not None and zone.follows:
            shape, anchor = context(fight).owners[zone.serial].shape, fight.cell(source)
            if shape is not None and shape.form != AROUND and not shape.is_placed():
                anchor = _shifted(fight, anchor_of(effect), came_from, anchor)
            carried, moved = _put_at(fight, effect, zone, anchor), True
            if zone.when & ON_ENTERING and zone.leads(effect):
                for other in sheets(fight):
                    if fight.is_present(other) and not fight.covers(other, effect.cells):
                        _strike(fight, carried, zone, [other])
    if moved:
        _after_change(fight, source)


def _shifted(fight: Fight, cell: i64, start: i64, end: i64) -> i64:
    """As far as from `start` to `end`, within the map."""
    grid, width = fight.grid, fight.grid.width
    x = max(0, min(width - 1, cell % width + end % width - start % width))
    y = max(0, min(grid.height - 1, cell // width + end // width - start // width))
    return y * width + x


def _cells_at(fight: Fight, effect: Effect, zone: Zone, anchor: i64) -> vec[i64]:
    power, source = context(fight).owners[zone.serial], sheet_at(fight, effect.source)
    levels, area = levels_in(effect.value), NO_DATA
    if power.shape is not None:
        area = area_of(fight, source, shape_at(power, levels), anchor).cells()
    return zone.cells_for(fight, source, levels, anchor, area)


def _put_at(fight: Fight, effect: Effect, zone: Zone, anchor: i64) -> Effect:
    moved = effect.confined_to(_cells_at(fight, effect, zone, anchor))
    moved.strength += anchor - anchor_of(effect)
    fight.effects = [moved if each is effect else each for each in fight.effects]
    return moved


def move_zones(fight: Fight, power: Power, anchor: i64) -> None:
    """Steered round friends, it meets the enemies on its way, and everyone where it stops."""
    zones = zones_of(fight, power)
    for effect in zones:
        zone, source = zone_behind(fight, effect), sheet_at(fight, effect.source)
        if zone is None:
            continue
        moved = _put_at(fight, effect, zone, anchor)
        if fight.recording and effect is zones[0]:
            cells = fight.coordinates(moved.cells)
            fight.record(Event("effect", effect.kind.rule.id, source.name, cells=cells))
        if zone.when & ON_ENTERING and zone.leads(effect) and not zone.follows:
            _strike(fight, moved, zone, sheets(fight))
            for cell in line_between(fight.grid, anchor_of(effect), anchor):
                passing = effect.confined_to(_cells_at(fight, effect, zone, cell))
                passing.strength = cell
                met = [each for each in sheets(fight) if not fight.are_allies(source, each)]
                _strike(fight, passing, zone, [o for o in met if not fight.covers(o, effect.cells)])
    if zones:
        _after_change(fight, sheet_at(fight, zones[0].source))


def _drift(fight: Fight, effect: Effect, zone: Zone) -> None:
    """Straight away from its source; if `steered`, the way away from it that catches most."""
    grid, source, start = fight.grid, sheet_at(fight, effect.source), anchor_of(effect)
    here = fight.cell(source)
    away_x, away_y = (
        start % grid.width - here % grid.width,
        start // grid.width - here // grid.width,
    )
    best, most = start, -1e9
    for way in range(i64(8)):
        along = float(STEP_X[way] * away_x + STEP_Y[way] * away_y) * (1.0 if way < 4 else 0.707)
        x, y = start % grid.width, start // grid.width
        for _ in range(zone.drifts):
            if grid.can_step(x, y, x + STEP_X[way], y + STEP_Y[way], 1):
                x, y = x + STEP_X[way], y + STEP_Y[way]
        score = along
        if zone.steered and along > 0.0:
            score += 1000.0 * _net_catch(
                fight, source, _cells_at(fight, effect, zone, y * grid.width + x)
            )
        if along >= 0.0 and score > most:
            best, most = y * grid.width + x, score
    for part in fight.effects:
        if part.value == effect.value and part.holder == NOBODY and part.born == effect.born:
            moved = _put_at(fight, part, zone, best)
            if part is effect and zone.when & ON_ENTERING:
                reached = [each for each in sheets(fight) if not fight.covers(each, effect.cells)]
                _strike(fight, moved, zone, reached)
            if part is effect and fight.recording:
                cells = fight.coordinates(moved.cells)
                fight.record(Event("effect", effect.kind.rule.id, source.name, cells=cells))
    _after_change(fight, source)


def _net_catch(fight: Fight, source: Sheet, cells: vec[i64]) -> float:
    catch = 0.0
    for other in sheets(fight):
        if fight.knows(source, other) and fight.covers(other, cells):
            catch += -1.5 if fight.are_allies(source, other) else 1.0
    return catch


def hindrance(fight: Fight, effect: Effect, mover: Sheet) -> tuple[i64, vec[i64]]:
    """The mark of `paths` that a zone sets for this mover, and on which cells."""
    zone, source = zone_behind(fight, effect), sheet_at(fight, effect.source)
    if zone is None:
        return 0, effect.cells
    if not zone.is_for(fight, source, mover) or not is_level_with(fight, mover, effect):
        return 0, NO_DATA
    if zone.bars:
        if fight.covers(mover, effect.cells):
            held = zone.bars & EXIT and not (zone.follows and mover is source)
            return BARRED, margin(fight.grid, effect.cells, 1) if held else NO_DATA
        return BARRED, effect.cells if zone.bars & ENTRY else NO_DATA
    if zone.headwind:
        width, origin, now = fight.grid.width, fight.cell(source), fight.distance(mover, source)
        x, y, size = origin % width, origin // width, fight.size_of(source)
        nearer = [c for c in effect.cells if span(x, y, size, c % width, c // width, 1) < now]
        return UPHILL, vec[i64](nearer)
    return i64(THICKET) if zone.thick else i64(0), effect.cells


SHARED.handle(_STRIKE, _resolve_strike)
