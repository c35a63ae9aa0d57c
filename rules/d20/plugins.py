"""The named points where a plug-in adds a rule, and the views that its functions are given."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from ..kernel.dice import Dice
from ..kernel.extension import BaseExtension, BaseView, check_roll, position_of
from ..kernel.state.catalog import Catalog, EffectKind, Rule
from ..kernel.state.effects import detach, has
from ..kernel.state.fight import Fight
from .attacks.attack import Attack
from .attacks.wounds import heal, hurt
from .context import Hook, context
from .lasting import duration, inflict
from .parts import FOREVER, SOURCE_STARTS
from .rolls import Roll, Sum, roll_dice, saving_throw
from .sheet import Sheet

__all__ = ["AttackView", "CreatureView", "Extension"]

FIRST_PLUGIN_STYLE: Final = 8
_MAX_SIDES: Final = 1000


class CreatureView(BaseView):
    """What is done through it has `source` as its author."""

    def __init__(self, fight: Fight, creature: Sheet, source: Sheet, rule: Rule) -> None:
        super().__init__(fight, creature)
        self._creature = creature
        self._source = source
        self._rule = rule
        self.is_npc = not creature.is_player

    def trait(self, name: str) -> int:
        return self._creature.trait(name)

    def has(self, condition: str) -> bool:
        return has(self._fight, self._creature, self._kind(condition))

    def roll(self, count: int, sides: int) -> int:
        check_roll(count, sides, _MAX_SIDES)
        return roll_dice(self._fight, self._creature, self._rule, Dice(count, sides))

    def save(self, name: str, dc: int) -> bool:
        save = position_of(name, context(self._fight).saves, "save")
        return saving_throw(self._fight, self._creature, save).meets(self._fight, dc)

    def inflict(self, condition: str, rounds: int = FOREVER) -> None:
        lasts = duration(rounds, SOURCE_STARTS)
        inflict(self._fight, self._kind(condition), self._source, self._creature, lasts)

    def cure(self, condition: str) -> None:
        detach(self._fight, self._creature, self._kind(condition))

    def hurt(self, amount: int, damage_type: str) -> None:
        kind = position_of(damage_type, self._fight.rules.damage_types, "damage type")
        self._fight.log("note", self._rule, self._source, self._creature)
        hurt(self._fight, self._source, self._creature, amount, kind)

    def heal(self, amount: int) -> None:
        heal(self._fight, self._source, self._creature, amount)

    def _kind(self, name: str) -> EffectKind:
        kinds = self._fight.rules.catalog.effect_kinds.values()
        conditions = [kind for kind in kinds if kind.rule.kind == "condition"]
        return conditions[position_of(name, [kind.rule for kind in conditions], "condition")]


class AttackView:
    """`hit` and `critical` are False until the attack has been rolled."""

    def __init__(self, fight: Fight, attack: Attack, rule: Rule) -> None:
        self.attacker = CreatureView(fight, attack.attacker, attack.attacker, rule)
        self.target = CreatureView(fight, attack.target, attack.attacker, rule)
        self.weapon = attack.weapon.name
        self.melee = attack.melee
        self.opportunity = attack.opportunity
        self.hit = attack.hit
        self.critical = attack.critical


Change = Callable[[AttackView], int] | int


class AttackRule(Hook):
    """With a `style` bit it applies only to attacks that choose it."""

    def __init__(
        self, rule: Rule, style: i64, applies: Callable[[AttackView], bool] | None
    ) -> None:
        super().__init__(rule)
        self.style = style
        self.applies = applies
        self.changes: dict[str, Change] = {}
        self.after: Callable[[AttackView], None] | None = None

    def offers_style(self, fight: Fight, attack: Attack) -> i64:
        return self.style if self.style and self._admits(fight, attack) else 0

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        roll.favour(self.rule, self._change(fight, attack, "advantage"))
        roll.add(self.rule, self._change(fight, attack, "to_hit"))

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        armour.add(self.rule, self._change(fight, attack, "armour_class"))

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        bonus.add(self.rule, self._change(fight, attack, "damage"))

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        after = self.after
        if after is not None and self._is_in_force(fight, attack):
            after(AttackView(fight, attack, self.rule))

    def _admits(self, fight: Fight, attack: Attack) -> bool:
        applies = self.applies
        return applies is None or bool(applies(AttackView(fight, attack, self.rule)))

    def _is_in_force(self, fight: Fight, attack: Attack) -> bool:
        return attack.styles & self.style != 0 if self.style else self._admits(fight, attack)

    def _change(self, fight: Fight, attack: Attack, what: str) -> i64:
        change = self.changes[what]
        if change == 0 or not self._is_in_force(fight, attack):
            return 0
        if isinstance(change, int):
            return change
        return operator.index(change(AttackView(fight, attack, self.rule)))


class TurnRule(Hook):
    def __init__(self, rule: Rule, begins: Callable[[CreatureView], None]) -> None:
        super().__init__(rule)
        self.begins = begins

    def turn_start(self, fight: Fight, creature: Sheet) -> None:
        self.begins(CreatureView(fight, creature, creature, self.rule))


class Extension(BaseExtension):
    """It works on its own copy of the ruleset's catalog."""

    def __init__(self, ruleset: str, catalog: Catalog) -> None:
        super().__init__(ruleset, catalog)
        self.hooks: list[Hook] = []

    def add_attack_rule(
        self,
        id: str,
        *,
        french: str = "",
        optional: bool = False,
        applies: Callable[[AttackView], bool] | None = None,
        advantage: Change = 0,
        to_hit: Change = 0,
        damage: Change = 0,
        armour_class: Change = 0,
        after: Callable[[AttackView], None] | None = None,
    ) -> None:
        """Change the attacks that `applies` accepts; if `optional`, at the attacker's choice."""
        rule, style = self._attack_rule(id, french, optional, FIRST_PLUGIN_STYLE)
        hook = AttackRule(rule, style, applies)
        hook.changes = {
            "advantage": advantage,
            "to_hit": to_hit,
            "damage": damage,
            "armour_class": armour_class,
        }
        hook.after = after
        self.hooks.append(hook)

    def add_turn_rule(
        self, id: str, *, begins: Callable[[CreatureView], None], french: str = ""
    ) -> None:
        self.hooks.append(TurnRule(self._rule(id, french, "round"), begins))
