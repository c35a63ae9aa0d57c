"""The named points where a plug-in adds a rule, or changes one."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from ..kernel.decisions.options import ROLE_HINDER, ROLE_SUPPORT
from ..kernel.extension import BaseExtension, position_of
from ..kernel.state.catalog import Rule
from ..kernel.state.common import FREE, HARMFUL
from ..kernel.state.events import Tally
from ..kernel.state.fight import Fight
from .attacks import alteration
from .attacks.attack_roll import FIRST_PLUGIN_STYLE, styled
from .book import ACTION, BONUS, BOOK
from .characters.character import Character
from .conditions.compulsion import may_harm, may_help
from .conditions.kinds import INSTANT
from .features import Feature
from .reactions import answers as reactions
from .reactions import coordination
from .round import doors, manoeuvres, rounds, turns, underway
from .round.actions import Targeted
from .round.acts import Act
from .round.windows import OWN_TURN
from .views import AttackView, CreatureView

__all__ = ["AttackView", "CreatureView", "Extension"]

# Each of these adds its rules to BOOK as it loads.
CHAPTERS: Final = [alteration, coordination, doors, manoeuvres, reactions, rounds, turns, underway]

_COSTS: Final = {"action": ACTION, "bonus_action": BONUS, "free": FREE}

Test = Callable[[AttackView], bool]
Amount = Callable[[AttackView], int]
Consequence = Callable[[AttackView], None]


class AttackRule(Feature):
    """With a `style` bit it applies only to attacks that choose it."""

    def __init__(self, rule: Rule, style: i64, applies: Test | None) -> None:
        super().__init__(rule)
        self.style = style
        self.applies = applies
        self.advantage: Amount | int = 0
        self.bonus: Amount | int = 0
        self.parry_change: Amount | int = 0
        self.armour_change: Amount | int = 0
        self.after: Consequence | None = None

    def attack_styles(self, fight: Fight, act: Act, option: i64) -> i64:
        offered = self.style and self._admits(fight, Act(act.actor, option, act.flags))
        return self.style if offered else 0

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        self._adjust(fight, act, advantage, self.advantage)

    def attack_bonus(self, fight: Fight, act: Act, bonus: Tally, advantage: i64) -> None:
        self._adjust(fight, act, bonus, self.bonus)

    def parry(self, fight: Fight, act: Act, value: Tally) -> None:
        self._adjust(fight, act, value, self.parry_change)

    def armour(self, fight: Fight, act: Act, value: Tally) -> None:
        self._adjust(fight, act, value, self.armour_change)

    def after_attack(self, fight: Fight, act: Act, hit: bool) -> None:
        after = self.after
        if after is not None and self._is_in_force(fight, act):
            after(AttackView(fight, act, self.rule, 0, hit))

    def _admits(self, fight: Fight, act: Act) -> bool:
        applies = self.applies
        return applies is None or bool(applies(AttackView(fight, act, self.rule)))

    def _is_in_force(self, fight: Fight, act: Act) -> bool:
        return styled(act, self.style) if self.style else self._admits(fight, act)

    def _adjust(self, fight: Fight, act: Act, tally: Tally, change: Amount | int) -> None:
        if change != 0 and self._is_in_force(fight, act):
            if not isinstance(change, int):
                change = operator.index(change(AttackView(fight, act, self.rule, tally.total)))
            tally.add(self.rule, change)


class TurnRule(Feature):
    def __init__(self, rule: Rule, begins: Callable[[CreatureView], None]) -> None:
        super().__init__(rule)
        self.begins = begins

    def turn_start(self, fight: Fight, creature: Character) -> None:
        self.begins(CreatureView(fight, creature, creature, self.rule))


class AddedAction(Targeted):
    def __init__(
        self,
        rule: Rule,
        cost: i64,
        target: str,
        reach: i64,
        effect: Callable[[CreatureView, CreatureView], None],
        applies: Callable[[CreatureView, CreatureView], bool] | None,
    ) -> None:
        super().__init__(rule, cost, [OWN_TURN], ROLE_HINDER if target == "enemy" else ROLE_SUPPORT)
        self.hostile = target == "enemy"
        self.common_payers = []  # fixed slots mean the same with any plug-in or none
        self.reach = 0 if target == "self" else reach
        self.effect = effect
        self.applies = applies

    def can_target(self, fight: Fight, actor: Character, other: Character) -> bool:
        if not (may_harm(fight, actor, other) if self.hostile else may_help(fight, actor, other)):
            return False
        if not (fight.within(actor, other, self.reach) if self.reach else other is actor):
            return False
        applies = self.applies
        return applies is None or bool(
            applies(self._view(fight, actor, actor), self._view(fight, other, actor))
        )

    def perform(self, fight: Fight, act: Act) -> None:
        actor = act.actor
        self.effect(self._view(fight, actor, actor), self._view(fight, act.target(fight), actor))

    def _view(self, fight: Fight, creature: Character, actor: Character) -> CreatureView:
        return CreatureView(fight, creature, actor, self.rule)


class Extension(BaseExtension):
    """What a plug-in's `register` function is given. It changes one scenario's rules only."""

    def __init__(self) -> None:
        super().__init__("cardenveil", BOOK)

    def add_attack_rule(
        self,
        id: str,
        *,
        french: str = "",
        optional: bool = False,
        applies: Test | None = None,
        advantage: Amount | int = 0,
        bonus: Amount | int = 0,
        parry: Amount | int = 0,
        armour: Amount | int = 0,
        after: Consequence | None = None,
    ) -> None:
        """Change the attacks that `applies` accepts; if `optional`, at the attacker's choice."""
        rule, style = self._attack_rule(id, french, optional, FIRST_PLUGIN_STYLE)
        hook = AttackRule(rule, style, applies)
        hook.advantage, hook.bonus, hook.after = advantage, bonus, after
        hook.parry_change, hook.armour_change = parry, armour
        self.catalog.feature(hook)

    def add_action(
        self,
        id: str,
        *,
        effect: Callable[[CreatureView, CreatureView], None],
        french: str = "",
        cost: str = "action",
        target: str = "enemy",
        range: int = 2,
        applies: Callable[[CreatureView, CreatureView], bool] | None = None,
    ) -> None:
        if cost not in _COSTS:
            raise ValueError(f"{id}: cost must be one of {', '.join(_COSTS)}, not {cost!r}")
        if target not in ("enemy", "ally", "self"):
            raise ValueError(f"{id}: target must be enemy, ally or self, not {target!r}")
        rule = self._rule(id, french, "manoeuvre" if cost == "free" else cost)
        self.catalog.verb(AddedAction(rule, _COSTS[cost], target, range, effect, applies))

    def add_condition(self, id: str, *, french: str = "", like: tuple[str, ...] = ()) -> None:
        """A condition that hampers in the ways that those of `like` do."""
        models = [
            kind
            for kind in BOOK.effect_kinds.values()
            if kind.rule.kind == "condition" and not kind.traits & INSTANT
        ]
        traits: i64 = HARMFUL
        for name in like:
            traits |= models[position_of(name, [kind.rule for kind in models], "condition")].traits
        self.catalog.effect_kind(self._rule(id, french, "condition"), traits)

    def add_turn_rule(
        self, id: str, *, begins: Callable[[CreatureView], None], french: str = ""
    ) -> None:
        self.catalog.feature(TurnRule(self._rule(id, french, "round"), begins))
