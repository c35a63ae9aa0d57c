"""Inflicting a condition, and how long it lasts [4, 23-25]."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_HINDER,
    Pick,
    Question,
    Verb,
    extra_of,
    item_of,
    with_extra,
    with_item,
    with_target,
)
from ...kernel.space.lines import cells_between, centre, forced_path
from ...kernel.state.catalog import EffectKind, Rule
from ...kernel.state.common import BENEFICIAL, HARMFUL, PASS
from ...kernel.state.effects import UNTIL_REMOVED, Duration, detach, find, lay
from ...kernel.state.fight import Effect, Fight, joined
from ...kernel.state.scenario import Creature
from ..book import BOOK, WALK
from ..cards.ability_data import DEFAULT_DURATION, WHOLE_FIGHT
from ..characters.character import Character
from ..context import ruled
from ..round.acts import Act
from ..round.declaration import answer
from ..round.windows import AFFLICTION, Moment
from .concentration import lose_concentration
from .kinds import (
    BREAKS_CONCENTRATION,
    DISPELLED,
    ELEMENTAL,
    ELEMENTAL_STATES,
    FRIGHTENED,
    GRAPPLED,
    HEXED,
    LASTS_UNTIL_ENDED,
    PANICKED,
    PRONE,
    PULLED,
    PUSHED,
    TIED_TO_SOURCE,
)

ONE_TURN: Final = Duration(1, 1, 0)

# The manners of a walk, beside the kernel's SAFE_START.
ON_FOOT: Final = 0
BY_PUSH: Final = 1
BY_PULL: Final = 2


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
    value = source.index if kind.traits & TIED_TO_SOURCE else stat if kind is HEXED else 0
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
    if kind.traits & ELEMENTAL:
        for state in ELEMENTAL_STATES:
            if state is not kind:
                detach(fight, target, state)
    lay(fight, effect, duration)
    if kind is PANICKED:
        fear = condition(fight, FRIGHTENED, fight.actors[effect.source], target)
        fear.sustained = effect.sustained
        lay(fight, fear, duration)
    if kind.traits & BREAKS_CONCENTRATION:
        lose_concentration(fight, target)


def knock_prone(fight: Fight, source: Character, target: Character) -> None:
    inflict(fight, source, target, condition(fight, PRONE, source, target), UNTIL_REMOVED)


def shift(
    fight: Fight,
    kind: EffectKind,
    source: Character,
    target: Character,
    origin: tuple[i64, i64],
    distance: i64,
) -> None:
    """Repoussé or Attiré: a straight line away from `origin` or towards it [24]."""
    if not takes_hold(fight, kind, source, target):
        return
    if kind is PULLED:
        distance = min(distance, cells_between(centre(fight, target), origin))
    fight.log("note", kind.rule, source, target, distance)
    path = forced_path(fight, target, origin, -distance if kind is PULLED else distance)
    if len(path) > 0:
        detach(fight, target, GRAPPLED)
        schedule_walk(fight, target, BY_PUSH if kind is PUSHED else BY_PULL, path)


def schedule_walk(fight: Fight, mover: Character, manner: i64, path: vec[i64]) -> None:
    fight.schedule(WALK, mover.index, joined(vec[i64]([manner, fight.cell(mover)]), path))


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


class Dispelling(Verb):
    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return effect_name(actor, option)


DISPEL: Final = BOOK.verb(Dispelling(Rule("dispel", "Dissiper", "choice"), ROLE_HINDER))


def dispel(fight: Fight, source: Character, target: Character) -> None:
    """Dissipation: the source picks one beneficial effect to cancel [25]."""
    question = Pick(DETAIL, DISPELLED.rule.id)
    for effect in fight.effects:
        if effect.holder == target.index and effect.kind.traits & BENEFICIAL:
            if is_first_of_its_name(fight, effect):
                question.offered.add(with_effect(DISPEL.index, effect))
    if question.offered.count == 0 or not takes_hold(fight, DISPELLED, source, target):
        return
    # A hazard has nobody to choose for it.
    chooses = source.index < len(fight.creatures)
    chosen = fight.ask(source, question) if chooses else question.offered.options[0]
    fight.log("note", DISPELLED.rule, source, target)
    end_named(fight, target, chosen)
