"""Inflicting a condition, and how long it lasts [4, 23-25]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import extra_of, item_of, with_extra, with_item, with_target
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import HARMFUL, PASS
from ...kernel.state.effects import UNTIL_REMOVED, Duration, detach, find, lay, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..cards.ability_data import DEFAULT_DURATION, WHOLE_FIGHT
from ..characters.character import Character
from ..context import ruled
from ..round.acts import Act
from ..round.declaration import answer
from ..round.windows import AFFLICTION, Moment
from .concentration import lose_concentration
from .kinds import (
    BREAKS_CONCENTRATION,
    ELEMENTAL,
    LASTS_UNTIL_ENDED,
    PRONE,
    TAKES_STAT,
    TIED_TO_SOURCE,
    lasting,
)

ONE_TURN: Final = Duration(1, 1, 0)


def on_creature(turns: i64, kind: EffectKind, sustained: bool = False) -> Duration:
    """« N tours »: until the target has ended that many turns and the source begun as many."""
    if turns == DEFAULT_DURATION:
        return UNTIL_REMOVED if sustained or kind.traits & LASTS_UNTIL_ENDED else ONE_TURN
    return UNTIL_REMOVED if turns == WHOLE_FIGHT else Duration(turns, turns, 0)


def on_ground(turns: i64, sustained: bool = False) -> Duration:
    """« N tours »: until the end of the Nth round after this one."""
    if turns == WHOLE_FIGHT or (turns == DEFAULT_DURATION and sustained):
        return UNTIL_REMOVED
    return Duration(0, 0, max(1, turns) + 1)


def condition(
    fight: Fight, kind: EffectKind, source: Creature, target: Character, stat: i64 = 0
) -> Effect:
    """An effect ready to be inflicted. By default, throwing it off is at the contextual DC."""
    value = stat if lasting(kind).quirks & TAKES_STAT else 0
    value = source.index if kind.traits & TIED_TO_SOURCE else value
    effect = Effect(kind, target.index, source.index, value)
    effect.strength = ruled(fight).contextual_dc
    return effect


def takes_hold(fight: Fight, kind: EffectKind, source: Character, target: Character) -> bool:
    """False if the target is gone, or breaks the effect with an instant Rupture."""
    if not fight.is_present(target):
        return False
    if target.ruptures == 0 or not kind.traits & HARMFUL or source is target:
        return True
    moment = Moment(AFFLICTION, Act(source, with_target(PASS.index, target.index)))
    moment.trigger = kind.rule.id
    moment.for_own_side = True
    return not answer(fight, target, moment)


def inflict(
    fight: Fight, source: Character, target: Character, effect: Effect, duration: Duration
) -> None:
    if takes_hold(fight, effect.kind, source, target):
        afflict(fight, target, effect, duration)


def afflict(fight: Fight, target: Character, effect: Effect, duration: Duration) -> None:
    kind = effect.kind
    if kind.traits & ELEMENTAL and fight.has_trait(target, ELEMENTAL):
        for state in fight.effects:
            if state.holder == target.index and state.kind.traits & ELEMENTAL:
                if state.kind is not kind:
                    remove(fight, state)
    lay(fight, effect, duration)
    lasting(kind).laid(fight, target, effect, duration)
    if kind.traits & BREAKS_CONCENTRATION:
        lose_concentration(fight, target)


def knock_prone(fight: Fight, source: Character, target: Character) -> None:
    inflict(fight, source, target, condition(fight, PRONE, source, target), UNTIL_REMOVED)


def with_effect(option: i64, effect: Effect) -> i64:
    """An option that names an effect: its holder, its kind as the item and its value as extra."""
    option = with_item(with_target(option, effect.holder), effect.kind.index)
    return with_extra(option, effect.value)


def is_first_of_its_name(fight: Fight, effect: Effect) -> bool:
    """Two effects that differ only in who sustains them make one option, which ends both."""
    return find(fight, fight.actors[effect.holder], effect.kind, effect.value) is effect


def end_named(fight: Fight, holder: Creature, option: i64) -> None:
    effect = effect_named(fight, holder, option)
    if effect is not None:
        detach(fight, holder, effect.kind, effect.value)


def effect_named(fight: Fight, holder: Creature, option: i64) -> Effect | None:
    for effect in fight.effects:
        if effect.holder == holder.index and effect.kind.index == item_of(option):
            if effect.value == extra_of(option):
                return effect
    return None


def effect_name(actor: Creature, option: i64) -> str:
    assert isinstance(actor, Character)
    return actor.effect_names[item_of(option)] if item_of(option) >= 0 else ""
