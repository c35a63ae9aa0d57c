"""The hooks that a Cardenveil feature can handle, and each creature's lists of handlers.

A hook marked "pure" also serves previews and option lists: it must not roll, ask, log or change
anything. The hooks of an attack run the handlers of its weapon's properties and of the attacker,
unless they say otherwise.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ..kernel.features import BaseFeature, by_hook, hints_of
from ..kernel.state.common import EFFECT_HINTS
from ..kernel.state.effects import has
from ..kernel.state.events import Tally
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature

if TYPE_CHECKING:
    from .attacks.wounds import Harm
    from .characters.character import Character
    from .characters.checks import Check
    from .characters.stats import Skill
    from .round.actions import Action
    from .round.acts import Act


@mypyc_attr(allow_interpreted_subclasses=True)
class Feature(BaseFeature):
    """Override the hooks that it has a say in, and register it with `Catalog.feature`."""

    def equip(self, creature: Character) -> None:
        """Once, as the scenario is prepared: work into the sheet what never changes."""

    def turn_start(self, fight: Fight, creature: Character) -> None:
        """Also called for one that is down."""

    def turn_end(self, fight: Fight, creature: Character) -> None:
        """Before the effects that end with the turn expire."""

    def shape_payers(self, fight: Fight, actor: Character, action: Action, payers: i64) -> i64:
        """Pure. The set of payers that would cover the action, whether it has them left or not."""
        return payers

    def shape_speed(self, fight: Fight, mover: Character, cells: i64) -> i64:
        """Pure. Before it is halved."""
        return cells

    def moved(self, fight: Fight, mover: Character, came_from: i64, forced: bool) -> None:
        """After each step, and after a leap."""

    def shape_check(self, fight: Fight, check: Check, skill: Skill) -> None:
        """Pure. Any roll of a skill, saves and contests included."""

    def shape_save(self, fight: Fight, check: Check, skill: Skill) -> None:
        """Pure."""

    def attack_styles(self, fight: Fight, act: Act, option: i64) -> i64:
        """Pure. The set of styles on offer with the weapon that `option` names."""
        return 0

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        """Pure."""

    def attacked_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        """Pure. Of the target."""

    def attack_bonus(self, fight: Fight, act: Act, bonus: Tally, advantage: i64) -> None:
        """Pure."""

    def parry(self, fight: Fight, act: Act, value: Tally) -> None:
        """Pure. Of the target."""

    def armour(self, fight: Fight, act: Act, value: Tally) -> None:
        """Pure. Of the target."""

    def after_attacked(self, fight: Fight, act: Act, hit: bool) -> None:
        """Of the target, before `after_attack`."""

    def after_attack(self, fight: Fight, act: Act, hit: bool) -> None:
        """After the damage."""

    def adjust_harm(self, fight: Fight, source: Character, target: Character, harm: Harm) -> None:
        """Pure. Of the target, about to take one type of damage: before its resistances."""

    def wounded(
        self, fight: Fight, source: Character, target: Character, wound: list[Harm]
    ) -> None:
        """Of the target, which has lost hit points, and has yet to fall if they were its last."""


class Handlers:
    """The features of one creature that handle one hook."""

    def __init__(self, features: list[Feature]) -> None:
        self._every = vec[Feature](features)
        self.always = vec[Feature]([each for each in features if each.condition is None])
        self._hints = hints_of(features)

    def now(self, fight: Fight, creature: Creature) -> vec[Feature]:
        if fight.get(creature, EFFECT_HINTS) & self._hints == 0:
            return self.always
        return self._running(fight, creature)

    def _running(self, fight: Fight, creature: Creature) -> vec[Feature]:
        """Apart, so that `now` is small enough to be inlined."""
        running = vec[Feature](capacity=len(self._every))
        for feature in self._every:
            condition = feature.condition
            if condition is None or has(fight, creature, condition):
                running = append(running, feature)
        return running


_NONE: Final = Handlers([])


class Hooks:
    """The handlers of one creature or weapon, by hook."""

    def __init__(self, features: list[Feature]) -> None:
        bound = {hook: Handlers(each) for hook, each in by_hook(features, Feature).items()}
        self.equip = bound.get("equip", _NONE)
        self.turn_start = bound.get("turn_start", _NONE)
        self.turn_end = bound.get("turn_end", _NONE)
        self.shape_payers = bound.get("shape_payers", _NONE)
        self.shape_speed = bound.get("shape_speed", _NONE)
        self.moved = bound.get("moved", _NONE)
        self.shape_check = bound.get("shape_check", _NONE)
        self.shape_save = bound.get("shape_save", _NONE)
        self.attack_styles = bound.get("attack_styles", _NONE)
        self.attack_advantage = bound.get("attack_advantage", _NONE)
        self.attacked_advantage = bound.get("attacked_advantage", _NONE)
        self.attack_bonus = bound.get("attack_bonus", _NONE)
        self.parry = bound.get("parry", _NONE)
        self.armour = bound.get("armour", _NONE)
        self.after_attacked = bound.get("after_attacked", _NONE)
        self.after_attack = bound.get("after_attack", _NONE)
        self.adjust_harm = bound.get("adjust_harm", _NONE)
        self.wounded = bound.get("wounded", _NONE)


NO_HOOKS: Final = Hooks([])


@lru_cache(256)
def hooks_of(features: tuple[Feature, ...]) -> Hooks:
    """Shared by all that have the same features, from one scenario to the next."""
    return Hooks(list(features))


def bind(features: list[Feature], creature: Character) -> None:
    creature.on = hooks_of(tuple([each for each in features if each.belongs_to(creature)]))
    for feature in creature.on.equip.always:
        feature.equip(creature)
