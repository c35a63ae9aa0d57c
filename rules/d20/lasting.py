"""Inflicting effects, how long they last, and concentration."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ..kernel.encounter import end_sustained, set_status
from ..kernel.state.bits import has_bit
from ..kernel.state.catalog import EffectKind, Rule
from ..kernel.state.common import EFFECT_HINTS, FLED, HARMFUL, TURNS_BEGUN
from ..kernel.state.effects import (
    UNTIL_REMOVED,
    Duration,
    attach,
    detach,
    has,
    lay,
    reindex,
    remove,
)
from ..kernel.state.fight import Effect, Fight
from .book import LINGERING, SHARED
from .conditions import (
    ALTERED,
    CANNOT_ACT,
    CONCENTRATING,
    HELD_BY_SOURCE,
    LYING,
    SUMMONED,
    TIED_TO_SOURCE,
    Condition,
)
from .context import SERIAL_BITS, context, serial_in
from .modifiers import CONDITION_IMMUNITY, ENCHANTED, MAGICAL
from .parts import (
    FOREVER,
    HOLDER_STARTS,
    ON_BETRAYAL,
    ON_DISABLED,
    ON_SOURCE_DISABLED,
    ON_TURN_END,
    ON_TURN_START,
    SOURCE_ENDS,
    SOURCE_STARTS,
    Power,
)
from .rolls import Sum, saves, saving_throw
from .sheet import Sheet, sheet_at

if TYPE_CHECKING:
    from .outcomes.applying import Casting
    from .outcomes.lasting import Lasting
    from .outcomes.save import Save

IMMUNE: Final = SHARED.rule("immunity", "Immunité", "damage")

# Above its outcome's serial, an effect's value holds its levels of upcasting, then its source.
_SOURCE_SHIFT: Final = SERIAL_BITS + 4
AFTERWARDS: Final = 2  # what a LINGERING task is for; 0 is its outcomes, and 1 a repeated save
RAN_OUT: Final = 3


def effect_of(
    kind: EffectKind, source: Sheet, holder: i64, outcome: Lasting | None = None, levels: i64 = 0
) -> Effect:
    """An effect ready to be inflicted or, with NOBODY as its holder, laid on cells."""
    value = (i64(0) if outcome is None else outcome.serial + 1) | levels << SERIAL_BITS
    if kind.traits & (TIED_TO_SOURCE | HELD_BY_SOURCE):
        value |= (source.index + 1) << _SOURCE_SHIFT
    return Effect(kind, holder, source.index, value)


def immunity_to(user: Sheet, save: Save) -> i64:
    """Copies of one save, such as an action and a legendary action, share their immunity."""
    return (((save.dc & 255) * 8 + save.save) * 1024 + user.index) << SERIAL_BITS


def levels_in(value: i64) -> i64:
    return value >> SERIAL_BITS & 15


def duration(rounds: i64, until: i64) -> Duration:
    """The kernel counts the source's starts and the holder's ends; `pass_moment` cuts the rest."""
    if rounds == FOREVER:
        return UNTIL_REMOVED
    if until == SOURCE_STARTS:
        return Duration(0, max(1, rounds), 0)
    return Duration(0, rounds + 1, 0) if until == SOURCE_ENDS else Duration(max(1, rounds), 0, 0)


def inflict(
    fight: Fight,
    kind: EffectKind,
    source: Sheet,
    target: Sheet,
    lasts: Duration = UNTIL_REMOVED,
    strength: i64 = 0,
) -> bool:
    """Give it a condition that comes from no outcome. False if it is immune or gone."""
    effect = effect_of(kind, source, target.index)
    effect.strength = strength
    return afflict(fight, effect, lasts)


def ward_against(
    fight: Fight, target: Sheet, kind: EffectKind, source: i64 = -1, power: Power | None = None
) -> Rule | None:
    """What makes it immune to a condition, if anything does."""
    if has_bit(context(fight).modified, CONDITION_IMMUNITY):
        ward = _immunity(fight, target, kind, source, power)
        if ward is not None:
            return ward
    if kind in target.condition_immunities:
        return IMMUNE
    for feature in target.on.wards_off.now(fight, target):
        ward = feature.wards_off(fight, target, kind)
        if ward is not None:
            return ward
    return None


def _immunity(
    fight: Fight, target: Sheet, kind: EffectKind, source: i64, power: Power | None
) -> Rule | None:
    """Among its modifiers."""
    magical = MAGICAL | ENCHANTED if power is not None and power.qualities & ENCHANTED else 0
    held = [(IMMUNE, target.modifiers)]
    held += [
        (context(fight).owners[by.serial].rule, by.modifiers) for _, by in laid_on(fight, target)
    ]
    for rule, modifiers in held:
        for modifier in modifiers:
            named = modifier.conditions
            if modifier.stat == CONDITION_IMMUNITY and not modifier.needs & ~magical:
                if kind.traits & HARMFUL if named is None else kind in named:
                    if Sum(fight).admits(fight, target, modifier, source, magical):
                        return rule
    return None


def restate(fight: Fight, effect: Effect, strength: i64) -> None:
    """Change the strength of an effect on a creature, and nothing else."""
    changed = effect.confined_to(effect.cells)
    changed.strength = strength
    fight.effects = [changed if each is effect else each for each in fight.effects]
    reindex(fight, fight.actors[effect.holder])


def afflict(fight: Fight, effect: Effect, lasts: Duration) -> bool:
    kind, target = effect.kind, sheet_at(fight, effect.holder)
    if not fight.is_present(target):
        return False
    rules, serial = context(fight), serial_in(effect.value)
    power = rules.owners[serial] if serial >= 0 else None
    ward = ward_against(fight, target, kind, effect.source, power)
    if ward is not None:
        if ward is not IMMUNE:
            fight.log("note", ward, target)
        fight.log("note", IMMUNE, target, None, 0, kind.rule.name)
        return False
    lay(fight, effect, lasts)
    if isinstance(kind, Condition):
        for brought in kind.brings:
            inflict(fight, brought, sheet_at(fight, effect.source), target)
    if kind.traits & CANNOT_ACT:
        let_go(fight, target)
    for feature in target.on.afflicted.now(fight, target):
        feature.afflicted(fight, target, effect)
    return True


def laid_on(fight: Fight, holder: Sheet) -> list[tuple[Effect, Lasting]]:
    """Its effects that come from an outcome, each with that outcome."""
    found: list[tuple[Effect, Lasting]] = []
    for effect in fight.effects:
        outcome = context(fight).outcome_of(effect) if effect.holder == holder.index else None
        if outcome is not None:
            found.append((effect, outcome))
    return found


def let_go(fight: Fight, source: Sheet) -> None:
    """It can no longer act: its concentration and its holds end."""
    lose_concentration(fight, source)
    if context(fight).endings & ON_DISABLED:
        pass_moment(fight, source, ON_DISABLED)
    for effect in fight.effects:
        if effect.source == source.index and effect.kind.traits & HELD_BY_SOURCE:
            remove(fight, effect)
        elif effect.source == source.index:
            outcome = context(fight).outcome_of(effect)
            if outcome is not None and outcome.ends & ON_SOURCE_DISABLED:
                remove(fight, effect)


def concentrate(fight: Fight, caster: Sheet) -> None:
    lose_concentration(fight, caster)
    attach(fight, CONCENTRATING, caster, caster, UNTIL_REMOVED)


def lose_concentration(fight: Fight, caster: Sheet) -> None:
    detach(fight, caster, CONCENTRATING)
    end_sustained(fight, caster, SUMMONED, dismiss)


def dismiss(fight: Fight, summoned: i64) -> None:
    let_go(fight, sheet_at(fight, summoned))
    set_status(fight, sheet_at(fight, summoned), FLED, SUMMONED.rule)


def pass_moment(fight: Fight, creature: Sheet, moment: i64) -> None:
    """What its effects do at one of the moments of `parts`: strike again, allow a save, or end."""
    if moment == ON_TURN_END:
        _end_with_turn(fight, creature)
    if not fight.get(creature, EFFECT_HINTS):
        return
    rules = context(fight)
    for effect in fight.effects:
        outcome = rules.outcome_of(effect) if effect.holder == creature.index else None
        if outcome is None:
            continue
        if outcome.when & moment and not rules.is_eclipsed(fight, effect, outcome):
            linger(fight, effect, creature)
        due = moment == ON_TURN_START and outcome.until == HOLDER_STARTS
        if outcome.ends & moment or (
            due and 0 < effect.holder_turns <= fight.get(creature, TURNS_BEGUN)
        ):
            remove(fight, effect)
        elif outcome.repeats_save & moment:
            fight.schedule(LINGERING, effect.source, _lingering(effect, creature, 1))


def betray(fight: Fight, source: Sheet, victim: Sheet) -> None:
    """It has hurt the victim, which ends the charms of its own side."""
    for effect, outcome in laid_on(fight, victim):
        if outcome.ends & ON_BETRAYAL and fight.are_allies(source, fight.actors[effect.source]):
            remove(fight, effect)


def repeat_save(fight: Fight, casting: Casting, value: i64, laid_by: Lasting) -> None:
    """A success ends everything that the same power laid on the holder."""
    rules, holder, source = context(fight), casting.target, casting.user
    if not any(each.holder == holder.index and each.value == value for each in fight.effects):
        return
    if saves(fight, saving_throw(fight, holder, laid_by.save, casting), laid_by.dc, source):
        for effect in fight.effects:
            outcome = rules.outcome_of(effect)
            if effect.holder == holder.index and effect.source == source.index:
                if outcome is not None and rules.owners[outcome.serial] is casting.power:
                    if outcome is laid_by or not effect.kind.traits & LYING:  # it must get up
                        remove(fight, effect)


def linger(fight: Fight, effect: Effect, creature: Sheet) -> None:
    """Schedule the outcomes that an effect holds, on one creature."""
    fight.schedule(LINGERING, effect.source, _lingering(effect, creature, 0))


def has_run_out(fight: Fight, effect: Effect) -> bool:
    """Of one that lasts some rounds."""
    return 0 < effect.source_turns <= fight.get(fight.actors[effect.source], TURNS_BEGUN)


def follow_up(fight: Fight, effect: Effect, purpose: i64) -> None:
    """Schedule what comes `afterwards`, on the holder of an effect that has ended."""
    holder = sheet_at(fight, effect.holder)
    fight.schedule(LINGERING, effect.source, _lingering(effect, holder, purpose))


def _lingering(effect: Effect, creature: Sheet, purpose: i64) -> vec[i64]:
    return vec[i64]([effect.value, creature.index, -1, purpose])


def _end_with_turn(fight: Fight, source: Sheet) -> None:
    rules = context(fight)
    for effect in fight.effects:
        if effect.source == source.index:
            outcome = rules.outcome_of(effect)
            last = effect.source_turns == fight.get(source, TURNS_BEGUN) + 1
            if last and outcome is not None and outcome.until == SOURCE_ENDS:
                remove(fight, effect)
    relax(fight, source)


def relax(fight: Fight, caster: Sheet) -> None:
    """It stops concentrating if it has nothing left to sustain."""
    if has(fight, caster, CONCENTRATING):
        for effect in fight.effects:
            if effect.sustained and effect.source == caster.index and effect.kind is not ALTERED:
                return
        lose_concentration(fight, caster)
