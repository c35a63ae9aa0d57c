"""Elemental states on creatures and cells, and how they meet the next element [19-21]."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.space.areas import AROUND, Area, Shape
from ...kernel.state.common import HARMFUL, NOBODY, X, Y
from ...kernel.state.effects import NEVER, UNTIL_REMOVED, Duration, attach, detach, has, lay, remove
from ...kernel.state.events import Tally
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from ..cards.ability_data import AS_COMBINATION
from ..cards.amounts import AbilityRoll
from ..characters.character import Character, characters
from ..conditions.afflictions import ONE_TURN, afflict, condition, inflict, on_ground
from ..conditions.kinds import ELEMENTAL, IN_FILES, Lasting
from ..features import Feature
from ..round.acts import Act
from .attack_roll import damage_type_of
from .damage_types import (
    DAMAGE_TYPES,
    FIRE,
    FORCE_DAMAGE,
    NECROTIC,
    NO_TYPE,
    RADIANT,
    is_elemental,
    is_physical,
)
from .wounds import WITHERS, Harm

INTERACTION: Final = BOOK.rule("elemental_interaction", "Interaction élémentaire", "element", 20)

# In the order of the elemental damage types.
ELEMENTAL_STATES: Final = [
    Lasting("burning", "En feu", 21, ELEMENTAL, IN_FILES).kind,
    Lasting("chilled", "Refroidi", 21, ELEMENTAL, IN_FILES).kind,
    Lasting("soaked", "Trempé", 21, ELEMENTAL, IN_FILES).kind,
    Lasting("shocked", "Électrisé", 21, ELEMENTAL, IN_FILES).kind,
    Lasting("poisoned", "Empoisonné", 21, ELEMENTAL, IN_FILES).kind,
]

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


class Elements(Feature):
    """An element that meets another gives advantage or not, and some types leave a trace."""

    def attacked_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        incoming = damage_type_of(fight, act)
        if is_elemental(incoming):
            advantage.add(self.rule, interaction(fight, act.target(fight), incoming))

    def ability_roll(self, fight: Fight, roll: AbilityRoll) -> None:
        combines = roll.ability.use == AS_COMBINATION
        level = 0 if combines else interaction(fight, roll.target, roll.damage_type)
        roll.advantage.add(self.rule, level)
        if (combines or level > 0) and has(fight, roll.target, IRRADIATED):
            roll.advantage.add(IRRADIATED.rule, 1)
            detach(fight, roll.target, IRRADIATED)

    def wounded(
        self, fight: Fight, source: Character, target: Character, wound: list[Harm]
    ) -> None:
        for harm in wound:
            kind = harm.damage_type if harm.amount() > 0 else i64(NO_TYPE)
            if is_elemental(kind):
                soak(fight, source, target, kind)
            elif kind == NECROTIC:
                inflict(fight, source, target, condition(fight, WITHERED, source, target), ONE_TURN)
            elif kind == RADIANT:
                attach(fight, IRRADIATED, target, source, UNTIL_REMOVED)
            elif kind == FORCE_DAMAGE:
                _propagate(fight, source, target)


class Withered(Lasting):
    def defence(self, fight: Fight, target: Character, damage_type: i64) -> i64:
        return WITHERS if is_physical(damage_type) or is_elemental(damage_type) else 0


class Irradiated(Lasting):
    """One more advantage for the next favourable interaction or combination against it."""

    def attacked_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        if interaction(fight, act.target(fight), damage_type_of(fight, act)) > 0:
            advantage.add(self.rule, 1)

    def attacked_damage(self, fight: Fight, act: Act, wound: list[Harm]) -> None:
        if interaction(fight, act.target(fight), wound[0].damage_type) > 0:
            detach(fight, act.target(fight), self.kind)


BOOK.feature(Elements(INTERACTION))
WITHERED: Final = Withered("withered", "Résistances éliminées", 19, HARMFUL).kind
IRRADIATED: Final = Irradiated("irradiated", "Irradié", 19).kind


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
