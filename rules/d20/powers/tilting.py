"""The height of an area: the level that it is aimed at, and how far up a zone reaches."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.powers import concerns
from ...kernel.space.altitudes import floor_of, level_of
from ...kernel.space.areas import AROUND, Area, Shape
from ...kernel.space.grid import gap
from ...kernel.state.common import ALTITUDE
from ...kernel.state.fight import Effect, Fight
from ..context import context
from ..lasting import levels_in
from ..outcomes.outcome import ON_GROUND
from ..parts import Power
from ..sheet import Sheet, sheets
from .placing import shape_at


def has_depth(fight: Fight) -> bool:
    """Whether an area can miss someone by passing above or below."""
    if fight.rules.has_air:
        for creature in fight.creatures:
            if fight.get(creature, ALTITUDE) != 0:
                return True
    return fight.grid.has_cliffs


def tilt(fight: Fight, user: Sheet, power: Power, area: Area, cell: i64) -> None:
    """Aim it at the level over that cell where it does most good. A zone rests on the floor."""
    feet, floor = level_of(fight, user), fight.grid.heights[cell]
    if area.form == AROUND or power.marks_ground or power.from_zone or area.is_flat():
        area.aim_at(feet, feet if area.form == AROUND else floor)
        return
    levels = vec[i64]([floor])
    for other in sheets(fight):
        if fight.knows(user, other) and fight.get(other, ALTITUDE) >= 0:
            level = level_of(fight, other)
            for each in (level, level + area.overhead(other.size)):
                if each >= floor and each not in levels:
                    levels = append(levels, each)
    best, most = floor, i64(0)
    for place in range(len(levels)):
        level = levels[place]
        if area.is_placed():  # it bursts as near to that level as its range lets it
            level = max(feet - power.range, min(feet + user.size - 1 + power.range, level))
        area.aim_at(feet, level)
        catch = _net_catch(fight, user, power, area) if len(levels) > 1 else i64(0)
        if place == 0 or catch > most:
            best, most = level, catch
    area.aim_at(feet, best)


def _net_catch(fight: Fight, user: Sheet, power: Power, area: Area) -> i64:
    """Those that it is meant for count a little more than those that it should spare."""
    catch: i64 = 0
    for other in sheets(fight):
        if fight.knows(user, other) and fight.is_standing(other):
            if (other is not user or area.is_placed()) and concerns(fight, user, power, other):
                if area.holds(fight, other):
                    catch += 4 if fight.are_allies(user, other) != power.hostile else -3
    return catch


def is_within_aim(fight: Fight, user: Sheet, power: Power, cell: i64) -> bool:
    """Nothing is aimed from underground, and what is laid on the floor needs it in range."""
    altitude = fight.get(user, ALTITUDE)
    if altitude <= 0 or power.from_zone:
        return altitude >= 0
    if power.shape is not None and not (power.marks_ground and power.shape.is_placed()):
        return True
    return gap(level_of(fight, user), user.size, fight.grid.heights[cell], 1) <= power.range


def zone_reaches(fight: Fight, zone: Effect, creature: Sheet) -> bool:
    """Up from the floor, or around a source that it follows. One with no area fills a cell."""
    rules, altitude = context(fight), fight.get(creature, ALTITUDE)
    outcome, source = rules.outcome_of(zone), fight.actors[zone.source]
    if outcome is None or not outcome.nature & ON_GROUND:
        return altitude >= 0
    power = rules.owners[outcome.serial]
    shape: Shape | None = None if power.shape is None else shape_at(power, levels_in(zone.value))
    if shape is None or shape.height == 0:
        return altitude == 0
    if shape.form == AROUND and outcome.moves_with_source():
        if (altitude < 0) != (fight.get(source, ALTITUDE) < 0):
            return False
        bottom, size = level_of(fight, source), source.size
    elif altitude < 0:
        return False
    else:
        bottom, size = floor_of(fight, creature), 1
    return shape.spans(bottom, size, level_of(fight, creature), creature.size)
