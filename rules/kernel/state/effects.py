"""Laying, finding and expiring effects, and the clock of turns and rounds that they run on."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from .catalog import EffectKind
from .common import (
    ACTIVE,
    ALLEGIANCE,
    AWAY,
    CONTROLLED,
    EFFECT_DIGEST,
    EFFECT_HINTS,
    NOBODY,
    ROUND,
    ROUND_BEATS,
    ROUND_CHOICES,
    ROUNDS_ENDED,
    TRAITS,
    TURNS_BEGUN,
    TURNS_COMPLETED,
    TURNS_ENDED,
    UNJUDGED,
)
from .events import Event
from .fight import Effect, Fight
from .scenario import Creature

NEVER: Final = 1 << 30
ANY: Final = -1


class Duration:
    """Lasts until the latest of three moments; 0 leaves one out.

    They are the end of the holder's nth next turn, the start of the source's nth next turn, and
    the end of the nth round, the current one being the first.
    """

    def __init__(self, holder_turns: i64, source_turns: i64, rounds: i64) -> None:
        self.holder_turns = holder_turns
        self.source_turns = source_turns
        self.rounds = rounds


UNTIL_REMOVED: Final = Duration(0, 0, NEVER)
THIS_ROUND: Final = Duration(0, 0, 1)
UNTIL_SOURCE_TURN: Final = Duration(0, 1, 0)
THROUGH_HOLDER_TURN: Final = Duration(1, 0, 0)


def attach(
    fight: Fight,
    kind: EffectKind,
    holder: Creature,
    source: Creature,
    duration: Duration,
    value: i64 = 0,
) -> None:
    lay(fight, Effect(kind, holder.index, source.index, value), duration)


def lay(fight: Fight, effect: Effect, duration: Duration) -> None:
    """Start a new effect. On a creature it refreshes its like, and never shortens it."""
    effect.born = fight.numbers[TURNS_COMPLETED]
    if duration.rounds:
        effect.rounds = min(NEVER, fight.numbers[ROUNDS_ENDED] + duration.rounds)
    if duration.source_turns:
        begun = fight.get(fight.actors[effect.source], TURNS_BEGUN)
        effect.source_turns = begun + duration.source_turns
    if effect.holder == NOBODY:
        fight.effects = [*fight.effects, effect]
        _log(fight, "effect", effect)
        fight.rules.ground_changed(fight, effect, True)
        return

    holder = fight.actors[effect.holder]
    if duration.holder_turns:
        effect.holder_turns = fight.get(holder, TURNS_BEGUN) + duration.holder_turns
    earlier = _same_as(fight, holder, effect)
    if earlier is not None:
        if earlier.rounds == NEVER and effect.rounds != NEVER:
            return
        effect.born = earlier.born
        effect.rounds = max(effect.rounds, earlier.rounds)
        effect.holder_turns = max(effect.holder_turns, earlier.holder_turns)
        if effect.source == earlier.source:
            effect.source_turns = max(effect.source_turns, earlier.source_turns)
    effects = [other for other in fight.effects if other is not earlier]
    effects.append(effect)
    fight.effects = effects
    reindex(fight, holder)
    fight.unsettle(holder)
    _log(fight, "effect", effect)


def _same_as(fight: Fight, holder: Creature, effect: Effect) -> Effect | None:
    """What concentration sustains is kept apart, since it may end at any time."""
    if _may_have(fight, holder, effect.kind):
        for other in fight.effects:
            if other.kind is effect.kind and other.holder == holder.index:
                if other.value == effect.value and other.sustained == effect.sustained:
                    if other.source == effect.source or not effect.sustained:
                        return other
    return None


def find(fight: Fight, holder: Creature, kind: EffectKind, value: i64 = ANY) -> Effect | None:
    return _search(fight, holder, kind, value) if _may_have(fight, holder, kind) else None


def has(fight: Fight, holder: Creature, kind: EffectKind, value: i64 = ANY) -> bool:
    return _may_have(fight, holder, kind) and _search(fight, holder, kind, value) is not None


def _may_have(fight: Fight, holder: Creature, kind: EffectKind) -> bool:
    return fight.get(holder, EFFECT_HINTS) & kind.hint != 0


def _search(fight: Fight, holder: Creature, kind: EffectKind, value: i64) -> Effect | None:
    for effect in fight.effects:
        if effect.kind is kind and effect.holder == holder.index:
            if value == ANY or effect.value == value:
                return effect
    return None


def remove(fight: Fight, effect: Effect) -> None:
    effects = [other for other in fight.effects if other is not effect]
    if len(effects) == len(fight.effects):
        return
    fight.effects = effects
    if effect.holder != NOBODY:
        reindex(fight, fight.actors[effect.holder])
        fight.unsettle(fight.actors[effect.holder])
    _log(fight, "effect_end", effect)
    if fight.rules.hears_endings:
        fight.rules.effect_ended(fight, effect)
    if effect.holder == NOBODY:
        fight.rules.ground_changed(fight, effect, False)


def detach(fight: Fight, holder: Creature, kind: EffectKind, value: i64 = ANY) -> None:
    effect = find(fight, holder, kind, value)
    while effect is not None:
        remove(fight, effect)
        effect = find(fight, holder, kind, value)


def strip(fight: Fight, holder: Creature) -> None:
    """Drop, without a word, every effect of a creature that has left the fight."""
    fight.effects = [effect for effect in fight.effects if effect.holder != holder.index]
    reindex(fight, holder)


def reindex(fight: Fight, holder: Creature) -> None:
    """Work out the fields that sum up a creature's effects."""
    traits: i64 = 0
    hints: i64 = 0
    digest: i64 = 0
    allegiance = holder.side
    for effect in fight.effects:
        if effect.holder == holder.index:
            traits |= effect.kind.traits
            hints |= effect.kind.hint
            digest = _mixed(_mixed(digest, effect.kind.index << 10 | effect.source), effect.value)
            digest = _mixed(digest, effect.strength)
            if effect.kind.traits & CONTROLLED:
                allegiance = fight.actors[effect.source].side
    fight.set(holder, TRAITS, traits)
    fight.set(holder, EFFECT_HINTS, hints)
    fight.set(holder, EFFECT_DIGEST, digest)
    fight.set(holder, ALLEGIANCE, allegiance)


def _mixed(digest: i64, number: i64) -> i64:
    return (digest * 1_000_003 + (number & 0xFFFFFFFF) + 1) & 0xFF_FFFF_FFFF


def ground_has(fight: Fight, creature: Creature, cell: i64, traits: i64) -> bool:
    """Whether, standing at `cell`, the creature would be in a zone with one of these traits."""
    for effect in fight.effects:
        if effect.kind.traits & traits and fight.grid.overlaps(cell, creature.size, effect.cells):
            if is_level_with(fight, creature, effect):
                return True
    return False


def is_level_with(fight: Fight, creature: Creature, zone: Effect) -> bool:
    """Whether it is neither above the zone nor below it."""
    if fight.are_grounded(creature, fight.actors[zone.source]):
        return True
    return fight.rules.zone_reaches(fight, zone, creature)


def has_entered(fight: Fight, creature: Creature, came_from: i64, zone: Effect) -> bool:
    """Whether it is in the zone, and was not at `came_from`; -1 stands for nowhere."""
    if not fight.is_present(creature) or not fight.covers(creature, zone.cells):
        return False
    if not is_level_with(fight, creature, zone):
        return False
    return came_from < 0 or not fight.grid.overlaps(came_from, creature.size, zone.cells)


def begin_round(fight: Fight) -> None:
    numbers = fight.numbers
    numbers[ROUND] += 1
    numbers[ROUND_BEATS] = 0
    numbers[ROUND_CHOICES] = 0
    numbers[ROUND_CHOICES + 1] = 0
    fight.log("round", None, None, None, numbers[ROUND])
    # A source that gets no turn counts one at the start of each round.
    for actor in fight.actors:
        if not fight.is_present(actor) and not fight.has_trait(actor, AWAY):
            fight.add(actor, TURNS_BEGUN, 1)
            fight.add(actor, TURNS_ENDED, 1)
    _expire(fight)


def end_round(fight: Fight) -> None:
    fight.numbers[ROUNDS_ENDED] += 1
    fight.numbers[UNJUDGED] = 1
    _expire(fight)


def begin_turn(fight: Fight, creature: Creature) -> None:
    fight.numbers[ACTIVE] = creature.index
    fight.add(creature, TURNS_BEGUN, 1)
    fight.log("turn", None, creature)
    _expire(fight)


def end_turn(fight: Fight, creature: Creature) -> None:
    fight.numbers[ACTIVE] = NOBODY
    fight.numbers[TURNS_COMPLETED] += 1
    fight.add(creature, TURNS_ENDED, 1)
    _expire(fight)


def _expire(fight: Fight) -> None:
    rounds = fight.numbers[ROUNDS_ENDED]
    for effect in fight.effects:
        if rounds < effect.rounds:
            continue
        if fight.get(fight.actors[effect.source], TURNS_BEGUN) < effect.source_turns:
            continue
        if effect.holder == NOBODY or (
            fight.get(fight.actors[effect.holder], TURNS_ENDED) >= effect.holder_turns
        ):
            remove(fight, effect)


def _log(fight: Fight, kind: str, effect: Effect) -> None:
    if fight.recording:
        holder = None if effect.holder == NOBODY else fight.actors[effect.holder].name
        source = fight.actors[effect.source].name
        cells = fight.coordinates(effect.cells)
        fight.record(Event(kind, effect.kind.rule.id, source, holder, cells=cells))
