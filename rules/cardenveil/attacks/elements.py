"""Elemental states on creatures and cells, and how they meet the next element [19-21]."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.space.areas import AROUND, Area, Shape
from ...kernel.state.common import NOBODY, X, Y
from ...kernel.state.effects import NEVER, UNTIL_REMOVED, Duration, attach, detach, has, lay, remove
from ...kernel.state.events import Tally
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from ..characters.character import Character, characters
from ..conditions.afflictions import ONE_TURN, afflict, condition, inflict, on_ground
from ..conditions.kinds import ELEMENTAL, ELEMENTAL_STATES, IRRADIATED, WITHERED
from .damage_types import (
    DAMAGE_TYPES,
    FIRE,
    FORCE_DAMAGE,
    NECROTIC,
    NO_TYPE,
    RADIANT,
    is_elemental,
)

INTERACTION: Final = BOOK.rule("elemental_interaction", "Interaction élémentaire", "element", 20)

_SPREAD: Final = Shape(DAMAGE_TYPES[FORCE_DAMAGE], AROUND, 5)

# Rows and columns: fire, ice, water, lightning, toxic.
_INTERACTIONS: Final = [
    [0, -1, -1, 1, 1],
    [-1, 0, 1, -1, 0],
    [-1, 1, 0, 1, -1],
    [1, -1, 1, 0, 0],
    [1, 0, -1, 0, 0],
]


def element_of(effect: Effect) -> i64:
    return FIRE + effect.kind.index - ELEMENTAL_STATES[0].index


def ground_state(fight: Fight, cell: i64, size: i64 = 1) -> Effect | None:
    """The latest element laid on a footprint: it replaces those before it."""
    latest: Effect | None = None
    for effect in fight.effects:
        if effect.kind.traits & ELEMENTAL and fight.grid.overlaps(cell, size, effect.cells):
            latest = effect
    return latest


def state_of(fight: Fight, creature: Character) -> Effect | None:
    """Its own elemental state, or else that of the ground under it."""
    if fight.has_trait(creature, ELEMENTAL):
        for effect in fight.effects:
            if effect.holder == creature.index and effect.kind.traits & ELEMENTAL:
                return effect
    return ground_state(fight, fight.cell(creature), fight.size_of(creature))


def consume(fight: Fight, state: Effect, cell: i64, size: i64) -> None:
    """A creature's state, or else that of the cells of one footprint."""
    if state.holder != NOBODY:
        remove(fight, state)
    else:
        width = fight.grid.width
        _dry(fight, set(fight.grid.footprint(cell % width, cell // width, size)))


def _dry(fight: Fight, covered: set[int]) -> None:
    """End the passing states of these cells. The map's own pools and fires are never used up."""
    kept: list[Effect] = []
    for effect in fight.effects:
        if effect.holder != NOBODY or not effect.kind.traits & ELEMENTAL or effect.rounds == NEVER:
            kept.append(effect)
            continue
        left = vec[i64]([cell for cell in effect.cells if cell not in covered])
        if len(left) > 0:
            kept.append(effect.confined_to(left))
    fight.effects = kept


def interaction(fight: Fight, target: Character, incoming: i64) -> i64:
    if not is_elemental(incoming):
        return 0
    state = state_of(fight, target)
    return 0 if state is None else _INTERACTIONS[element_of(state) - FIRE][incoming - FIRE]


def tally_interaction(fight: Fight, target: Character, incoming: i64, advantage: Tally) -> None:
    level = interaction(fight, target, incoming)
    advantage.add(INTERACTION, level)
    if level > 0 and has(fight, target, IRRADIATED):
        advantage.add(IRRADIATED.rule, 1)


def spend_radiance(fight: Fight, target: Character, incoming: i64) -> None:
    if interaction(fight, target, incoming) > 0:
        detach(fight, target, IRRADIATED)


def soak(fight: Fight, source: Character, target: Character, element: i64) -> None:
    state = condition(fight, ELEMENTAL_STATES[element - FIRE], source, target)
    afflict(fight, target, state, ONE_TURN)


def soak_ground(
    fight: Fight, source: Character, cells: vec[i64], element: i64, duration: Duration
) -> None:
    """It replaces the passing states of those cells. The map's own come back when it ends."""
    _dry(fight, {int(cell) for cell in cells})
    state = Effect(ELEMENTAL_STATES[element - FIRE], NOBODY, source.index, 0)
    state.cells = cells
    lay(fight, state, duration)


def source_near(fight: Fight, creature: Character, reach: i64) -> i64:
    """The set of elements on the ground within reach."""
    found: i64 = 0
    for effect in fight.effects:
        if effect.holder == NOBODY and effect.kind.traits & ELEMENTAL:
            for cell in _around(fight, creature, Shape(INTERACTION, AROUND, reach)).cells():
                state = ground_state(fight, cell)
                if state is not None:
                    found |= 1 << element_of(state)
            break
    return found


def apply_rider(fight: Fight, source: Character, target: Character, damage_type: i64) -> None:
    """What a damage type does beside harming."""
    if is_elemental(damage_type):
        soak(fight, source, target, damage_type)
    elif damage_type == NECROTIC:
        inflict(fight, source, target, condition(fight, WITHERED, source, target), ONE_TURN)
    elif damage_type == RADIANT:
        attach(fight, IRRADIATED, target, source, UNTIL_REMOVED)
    elif damage_type == FORCE_DAMAGE:
        _propagate(fight, source, target)


def _propagate(fight: Fight, source: Character, target: Character) -> None:
    state = state_of(fight, target)
    element = NO_TYPE if state is None else element_of(state)
    if element == NO_TYPE:
        return
    area = _around(fight, target, _SPREAD)
    for other in characters(fight):
        if other is not target and fight.is_present(other):
            if area.catches(fight.get(other, X), fight.get(other, Y), fight.size_of(other)):
                soak(fight, source, other, element)
    soak_ground(fight, source, area.cells(), element, on_ground(1))


def _around(fight: Fight, creature: Character, shape: Shape) -> Area:
    x, y = fight.get(creature, X), fight.get(creature, Y)
    return Area(fight.grid, shape, x, y, fight.size_of(creature), fight.cell(creature))
