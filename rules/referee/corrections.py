"""Correcting a fight in progress. Each function returns a corrected copy, or refuses."""

from __future__ import annotations

from ..kernel.decisions.battle import Battle
from ..kernel.encounter import free_cell_near, place
from ..kernel.space.grid import MAX_ALTITUDE
from ..kernel.space.paths import occupant
from ..kernel.state import corrections
from ..kernel.state.catalog import EffectKind
from ..kernel.state.common import ALTITUDE, DEAD, STATUS, UNDERGROUND
from ..kernel.state.effects import has
from ..kernel.state.scenario import Creature
from ..loading.errors import InputError


class Uncorrectable(InputError):
    """`cause` is an identifier, and `name` the creature or condition that it speaks of."""

    def __init__(self, cause: str, name: str = "") -> None:
        super().__init__(f"the correction is refused: {cause.replace('_', ' ')} {name}".strip())
        self.cause = cause
        self.name = name


def with_hp(battle: Battle, name: str, hp: int) -> Battle:
    """At 0 the creature falls as its ruleset says. Above 0 it gets up, even from the dead."""
    creature = _creature(battle, name)
    if not 0 <= hp <= battle.rules.most_hp(battle, creature):
        raise Uncorrectable("hp_out_of_range", name)
    if not battle.is_present(creature):
        if battle.get(creature, STATUS) != DEAD or hp == 0:
            raise Uncorrectable("not_on_the_map", name)
        if free_cell_near(battle, creature, battle.cell(creature)) < 0:
            raise Uncorrectable("no_room", name)
    return _corrected(battle, corrections.packed(corrections.SET_HP, creature, hp))


def with_position(
    battle: Battle, name: str, at: tuple[int, int], altitude: int | None = None
) -> Battle:
    """It costs no movement, and provokes nobody. One put where nothing holds it up falls.

    `altitude` is in cells, or -1 for underground. Without it, a flyer keeps its level.
    """
    creature, (x, y), grid = _present(battle, name), at, battle.grid
    if not grid.admits(x, y, creature.size):
        raise Uncorrectable("no_room", name)
    there, value = battle.clone(), y * grid.width + x
    place(there, creature, value)
    if altitude is not None:
        if altitude and not battle.rules.has_air:
            raise Uncorrectable("stays_on_the_ground", name)
        if (
            not UNDERGROUND
            <= altitude
            <= min(MAX_ALTITUDE, grid.footing(creature.size).headroom[value])
        ):
            raise Uncorrectable("no_room", name)
        there.set(creature, ALTITUDE, altitude)
        value = corrections.at_altitude(value, altitude)
    other = occupant(there, creature, x, y, False)
    if other is not None:
        raise Uncorrectable("occupied", other.name)
    return _corrected(battle, corrections.packed(corrections.SET_CELL, creature, value))


def with_condition(
    battle: Battle, name: str, condition: str, source: str | None = None, rounds: int = 0
) -> Battle:
    """It lasts `rounds` of the creature's turns, or until removed.

    `source` matters to a fear, a charm or a hold. It is the nearest enemy by default.
    """
    creature, kind = _standing(battle, name), _condition(battle, condition)
    if not 0 <= rounds <= corrections.MAX_ROUNDS:
        raise Uncorrectable("rounds_out_of_range")
    cause = _nearest_enemy(battle, creature) if source is None else _creature(battle, source)
    correction = corrections.packed(
        corrections.ADD_CONDITION, creature, kind.index, cause.index, rounds
    )
    if kind in getattr(creature, "condition_immunities", ()):
        raise Uncorrectable("immune", name)
    return _corrected(battle, correction)


def without_condition(battle: Battle, name: str, condition: str) -> Battle:
    creature, kind = _standing(battle, name), _condition(battle, condition)
    if not has(battle, creature, kind):
        raise Uncorrectable("not_held", name)
    return _corrected(battle, corrections.packed(corrections.END_CONDITION, creature, kind.index))


def _corrected(battle: Battle, correction: int) -> Battle:
    twin = battle.clone()
    if not twin.correct(correction):
        raise Uncorrectable("choice_under_way")
    return twin


def _creature(battle: Battle, name: str) -> Creature:
    if battle.decision is None:
        raise Uncorrectable("fight_over")
    for creature in battle.creatures:
        if creature.name == name:
            return creature
    raise Uncorrectable("unknown_creature", name)


def _present(battle: Battle, name: str) -> Creature:
    creature = _creature(battle, name)
    if not battle.is_present(creature):
        raise Uncorrectable("not_on_the_map", name)
    return creature


def _standing(battle: Battle, name: str) -> Creature:
    creature = _present(battle, name)
    if not battle.is_standing(creature):
        raise Uncorrectable("not_standing", name)
    return creature


def _condition(battle: Battle, condition: str) -> EffectKind:
    for kind in battle.rules.imposable():
        if kind.rule.id == condition:
            return kind
    raise Uncorrectable("unknown_condition", condition)


def _nearest_enemy(battle: Battle, creature: Creature) -> Creature:
    enemies = [
        other
        for other in battle.creatures
        if other.side != creature.side and battle.is_standing(other)
    ]
    return min(enemies, key=lambda other: battle.distance(creature, other), default=creature)
