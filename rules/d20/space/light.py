"""Light as it now falls, from the map, from zones and from creatures; and what eyes make of it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.space.grid import magnitude
from ...kernel.space.light import BRIGHT, DARK, DIM, MAGICAL_DARKNESS, SUNLIGHT, Glow
from ...kernel.state.bits import has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ALTITUDE, EFFECT_HINTS, NOBODY, X, Y
from ...kernel.state.fight import Effect, Fight
from ..conditions import DARK_ZONE, LIT_ZONE
from ..context import context
from ..features import DISTANCE, Trait
from ..lasting import levels_in
from ..modifiers import (
    DARKVISION,
    DEVILS_SIGHT,
    DIM_LIGHT,
    ILLUMINATION,
    LOW_LIGHT_VISION,
    SHEDS_SUNLIGHT,
    SIGHT,
    SIGHT_NAMES,
    TRUESIGHT,
    Modifier,
)
from ..sheet import Sheet, sheet_at, sheets

DARKNESS_LEVEL: Final = 2  # the light of a spell above this level shines in magical darkness


class Sense(Trait):
    """A sense, or the light that a creature sheds, as a trait: it stands for a modifier."""

    def __init__(self, which: i64, most: int = DISTANCE) -> None:
        names = SIGHT_NAMES[which]
        id, french = names.split(", ")[:2]
        super().__init__(Rule(id, french, "trait"), most, 0, names)
        self.which = which

    def equip(self, sheet: Sheet) -> None:
        sheet.modifiers = [*sheet.modifiers, Modifier(SIGHT, self.of(sheet), which=self.which)]


def sense(fight: Fight, creature: Sheet, which: i64) -> i64:
    """Its range in cells, by birth or by a lasting effect; 0 if the creature lacks it."""
    rules = context(fight)
    if not has_bit(rules.modified, SIGHT):
        return 0
    cells = _longest(creature.modifiers, which)
    if fight.get(creature, EFFECT_HINTS) == 0:
        return cells
    for effect in fight.effects:
        outcome = rules.outcome_of(effect) if effect.holder == creature.index else None
        if outcome is not None:
            cells = max(cells, _longest(outcome.modifiers, which))
    return cells


def _longest(modifiers: list[Modifier], which: i64) -> i64:
    cells: i64 = 0
    for modifier in modifiers:
        if modifier.stat == SIGHT and modifier.which == which:
            cells = max(cells, modifier.amount)
    return cells


def glow_of(modifiers: list[Modifier]) -> Glow | None:
    """Dim light reaches as far again as bright light, or farther if it says so."""
    sunlight, dim = _longest(modifiers, SHEDS_SUNLIGHT), _longest(modifiers, DIM_LIGHT)
    bright = max(sunlight, _longest(modifiers, ILLUMINATION))
    return Glow(bright, max(dim, 2 * bright), sunlight) if bright or dim else None


def spell_level(fight: Fight, effect: Effect) -> i64:
    """Of the spell that laid it, as cast; -1 if it is no spell."""
    rules = context(fight)
    outcome = rules.outcome_of(effect)
    if outcome is None or not rules.owners[outcome.serial].spell:
        return -1
    return rules.owners[outcome.serial].level + levels_in(effect.value)


def _pierces_darkness(fight: Fight, effect: Effect, serial: i64) -> bool:
    level = spell_level(fight, effect)
    if level < 0:
        return "magical" in context(fight).owners[serial].tags
    return level > DARKNESS_LEVEL


def shed_by(fight: Fight, effect: Effect, x: i64, y: i64, above: i64, stretch: i64) -> i64:
    """The light that one effect, on a creature or on the ground, gives at a point."""
    outcome = context(fight).outcome_of(effect)
    if outcome is None or (effect.holder == NOBODY and effect.kind is not LIT_ZONE):
        return DARK
    glow, width = outcome.glow, fight.grid.width
    if effect.holder != NOBODY:
        if glow is None:
            return DARK
        return _carried(fight, sheet_at(fight, effect.holder), glow, x, y, above, stretch)
    if glow is None:
        return outcome.light if _fills(fight, effect, y * width + x, above) else DARK
    level: i64 = DARK
    for cell in effect.cells:
        from_x, from_y = cell % width, cell // width
        shed = glow.at(max(above, fight.rules.lighting.apart(from_x, from_y, 1, x, y)), stretch)
        if shed > level and fight.grid.in_sight(from_x, from_y, x, y):
            level = shed
    return level


def _carried(
    fight: Fight, bearer: Sheet, glow: Glow, x: i64, y: i64, above: i64, stretch: i64
) -> i64:
    if not fight.is_present(bearer) or fight.get(bearer, ALTITUDE) < 0:
        return DARK
    from_x, from_y, size = fight.get(bearer, X), fight.get(bearer, Y), fight.size_of(bearer)
    apart = fight.rules.lighting.apart(from_x, from_y, size, x, y)
    level = glow.at(max(apart, magnitude(above - _altitude(fight, bearer))), stretch)
    if level > DARK and fight.grid.footprints_in_sight(from_x, from_y, size, x, y, 1):
        return level
    return DARK


def _altitude(fight: Fight, creature: Sheet) -> i64:
    return max(0, fight.get(creature, ALTITUDE))


def _fills(fight: Fight, zone: Effect, cell: i64, above: i64) -> bool:
    """It rests on the floor, unless it goes about with its source."""
    rules = context(fight)
    outcome = rules.outcome_of(zone)
    if cell not in zone.cells or outcome is None:
        return False
    shape, source = rules.owners[outcome.serial].shape, sheet_at(fight, zone.source)
    if shape is None or shape.height == 0:
        return above == 0
    if outcome.moves_with_source():
        return shape.spans(_altitude(fight, source), source.size, above, 1)
    return shape.spans(0, 1, above, 1)


def is_shrouded(fight: Fight, cell: i64, above: i64) -> bool:
    """Whether magical darkness lies there, whatever shines in it."""
    lighting = fight.rules.lighting
    if not lighting.has_magical_darkness:
        return False
    for effect in fight.effects:
        if effect.kind is DARK_ZONE and _fills(fight, effect, cell, above):
            return True
    return lighting.ambient(cell) == MAGICAL_DARKNESS


def light_at(fight: Fight, cell: i64, above: i64 = 0, stretch: i64 = 1) -> i64:
    """A level from `kernel.space.light`."""
    rules, grid = context(fight), fight.grid
    x, y, shrouded = cell % grid.width, cell // grid.width, is_shrouded(fight, cell, above)
    level: i64 = MAGICAL_DARKNESS
    if not shrouded:
        level = rules.lighting.ambient(cell)
        level = BRIGHT if level == DIM and stretch > 1 else level
        level = max(level, rules.lighting.lamplight(grid, x, y, above, stretch))
    for bearer in sheets(fight):
        glow = rules.glow_now(fight, bearer)
        if glow is not None and (not shrouded or glow.sunlight > 0):
            shed = _carried(fight, bearer, glow, x, y, above, stretch)
            level = shed if shed > max(level, DARK) else level
    for effect in fight.effects:
        shed = shed_by(fight, effect, x, y, above, stretch)
        if shed > max(level, DARK):
            outcome = rules.outcome_of(effect)
            if not shrouded or (
                outcome is not None and _pierces_darkness(fight, effect, outcome.serial)
            ):
                level = shed
    return level


def light_on(fight: Fight, creature: Sheet, stretch: i64 = 1) -> i64:
    """That on its best lit part."""
    cell, size, above = fight.cell(creature), fight.size_of(creature), _altitude(fight, creature)
    level: i64 = MAGICAL_DARKNESS
    for down in range(size):
        for across in range(size):
            part = cell + down * fight.grid.width + across
            level = max(level, light_at(fight, part, above, stretch))
    return level


def is_in_sunlight(fight: Fight, creature: Sheet) -> bool:
    if not fight.rules.lighting.has_sunlight or not fight.is_present(creature):
        return False
    return fight.get(creature, ALTITUDE) >= 0 and light_on(fight, creature) == SUNLIGHT


def light_seen(fight: Fight, watcher: Sheet, other: Sheet) -> i64:
    """The light on the other, as the watcher's eyes have it: from MAGICAL_DARKNESS to BRIGHT."""
    if not fight.rules.lighting.has_shadows:
        return BRIGHT
    level = light_on(fight, other, _stretch(fight, watcher))
    if level > MAGICAL_DARKNESS:
        if _is_screened(fight, watcher, fight.cell(other), _altitude(fight, other)):
            level = MAGICAL_DARKNESS
    return _as_seen(fight, watcher, level, fight.distance(watcher, other))


def light_seen_at(fight: Fight, watcher: Sheet, cell: i64, distance: i64) -> i64:
    """The same, of a cell at that distance."""
    if not fight.rules.lighting.has_shadows:
        return BRIGHT
    level = light_at(fight, cell, 0, _stretch(fight, watcher))
    level = i64(MAGICAL_DARKNESS) if _is_screened(fight, watcher, cell, 0) else level
    return _as_seen(fight, watcher, level, distance)


def _stretch(fight: Fight, watcher: Sheet) -> i64:
    if not sense(fight, watcher, LOW_LIGHT_VISION):
        return 1
    return max(2, watcher.trait("superior_low_light_vision"))


def _as_seen(fight: Fight, watcher: Sheet, level: i64, distance: i64) -> i64:
    if level >= BRIGHT:
        return BRIGHT
    distance = max(1, distance)
    if distance <= max(sense(fight, watcher, TRUESIGHT), sense(fight, watcher, DEVILS_SIGHT)):
        return BRIGHT
    if level > MAGICAL_DARKNESS and distance <= sense(fight, watcher, DARKVISION):
        return min(BRIGHT, level + context(fight).darkvision_steps)
    return level


def _is_screened(fight: Fight, watcher: Sheet, cell: i64, above: i64) -> bool:
    """Magical darkness is opaque: it hides what is beyond it, and blinds whoever is in it."""
    if not fight.rules.lighting.has_magical_darkness:
        return False
    width, middle = fight.grid.width, fight.size_of(watcher) // 2
    x, y = fight.get(watcher, X) + middle, fight.get(watcher, Y) + middle
    across, down = cell % width - x, cell // width - y
    z = _altitude(fight, watcher)
    steps = max(magnitude(across), magnitude(down), magnitude(above - z))
    for step in range(steps):
        crossed = _along(y, down, step, steps) * width + _along(x, across, step, steps)
        on_z = _along(z, above - z, step, steps)
        if is_shrouded(fight, crossed, on_z) and light_at(fight, crossed, on_z) == MAGICAL_DARKNESS:
            return True
    return False


def _along(start: i64, change: i64, step: i64, steps: i64) -> i64:
    return (2 * (start * steps + change * step) + steps) // (2 * steps)
