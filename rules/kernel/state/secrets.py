"""What a side cannot know, and how a fork redraws it."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ..dice import below
from ..encounter import free_cell_near
from ..space.grid import OBSCURED
from ..space.paths import occupant
from .bits import bit, has_bit
from .common import (
    ALLEGIANCE,
    DISCOVERED,
    HIDDEN,
    IMMUNITIES,
    LAST_SEEN,
    OBSCURES_GROUND,
    RESISTANCES,
    VULNERABILITIES,
    X,
    Y,
)
from .effects import ground_has, remove
from .fight import Fight
from .scenario import Creature

_PROWL: Final = 8  # steps that a hidden creature is assumed to have strayed

# Out of 100, the chances assumed for a damage type that nobody has tried on a creature.
_RESISTS: Final = 6
_IS_VULNERABLE: Final = 3
_IS_IMMUNE: Final = 1


def is_secret_from(fight: Fight, creature: Creature, viewer: i64) -> bool:
    return creature.side != viewer and fight.get(creature, ALLEGIANCE) != viewer


def known_types(fight: Fight, creature: Creature, field: i64, viewer: i64) -> i64:
    """The resistances, immunities or vulnerabilities of a creature that `viewer` knows of."""
    if creature.side == viewer:
        return fight.get(creature, field)
    return fight.get(creature, field) & fight.get(creature, DISCOVERED)


def believed_cell(fight: Fight, creature: Creature, viewer: i64) -> i64:
    if fight.is_known(creature, viewer):
        return fight.cell(creature)
    return fight.get(creature, LAST_SEEN)


def reveal(fight: Fight, creature: Creature) -> None:
    if fight.has_trait(creature, HIDDEN):
        for effect in fight.effects:
            if effect.holder == creature.index and effect.kind.traits & HIDDEN:
                remove(fight, effect)


def is_obscured(fight: Fight, creature: Creature, cell: i64) -> bool:
    return fight.grid.terrain[cell] & OBSCURED != 0 or ground_has(
        fight, creature, cell, OBSCURES_GROUND
    )


def is_watched(fight: Fight, creature: Creature, cell: i64, watcher: Creature) -> bool:
    """Whether a standing enemy has a clear view of the creature at `cell`."""
    width = fight.grid.width
    return (
        fight.is_standing(watcher)
        and not fight.are_allies(creature, watcher)
        and fight.in_sight_from(creature, cell % width, cell // width, watcher)
        and not is_obscured(fight, creature, cell)
    )


def redraw(fight: Fight, viewer: i64, generator: vec[i64]) -> None:
    """Replace all that `viewer` cannot know with a guess that does not depend on the truth."""
    hidden = [
        creature
        for creature in fight.creatures
        if fight.is_present(creature) and not fight.is_known(creature, viewer)
    ]
    for creature in hidden:
        _put(fight, creature, fight.get(creature, LAST_SEEN))
    for creature in hidden:
        _put(fight, creature, _guess_cell(fight, creature, generator))
    for creature in fight.creatures:
        if creature.side != viewer:
            _guess_defences(fight, creature, generator)
    fight.rules.redraw_secrets(fight, viewer, generator)


def _put(fight: Fight, creature: Creature, cell: i64) -> None:
    fight.set(creature, X, cell % fight.grid.width)
    fight.set(creature, Y, cell // fight.grid.width)


def _guess_cell(fight: Fight, creature: Creature, generator: vec[i64]) -> i64:
    grid, last_seen = fight.grid, fight.get(creature, LAST_SEEN)
    steps = grid.steps_to(last_seen, creature.size)
    last_x, last_y = last_seen % grid.width, last_seen // grid.width
    unseen = vec[i64]()
    for y in range(max(0, last_y - _PROWL), min(grid.height, last_y + _PROWL + 1)):
        for x in range(max(0, last_x - _PROWL), min(grid.width, last_x + _PROWL + 1)):
            cell = y * grid.width + x
            if steps[cell] > _PROWL or not grid.admits(x, y, creature.size):
                continue
            if occupant(fight, creature, x, y, False) is None:
                if not any(is_watched(fight, creature, cell, other) for other in fight.creatures):
                    unseen = append(unseen, cell)
    if len(unseen) > 0:
        return unseen[below(generator, len(unseen))]
    free = free_cell_near(fight, creature, last_seen)
    return free if free >= 0 else last_seen


def _guess_defences(fight: Fight, creature: Creature, generator: vec[i64]) -> None:
    discovered = fight.get(creature, DISCOVERED)
    resists = fight.get(creature, RESISTANCES) & discovered
    vulnerable = fight.get(creature, VULNERABILITIES) & discovered
    immune = fight.get(creature, IMMUNITIES) & discovered
    for damage_type in range(i64(len(fight.rules.damage_types))):
        if has_bit(discovered, damage_type):
            continue
        chance = below(generator, 100)
        if chance < _RESISTS:
            resists |= bit(damage_type)
        elif chance < _RESISTS + _IS_VULNERABLE:
            vulnerable |= bit(damage_type)
        elif chance < _RESISTS + _IS_VULNERABLE + _IS_IMMUNE:
            immune |= bit(damage_type)
    fight.set(creature, RESISTANCES, resists)
    fight.set(creature, VULNERABILITIES, vulnerable)
    fight.set(creature, IMMUNITIES, immune)
