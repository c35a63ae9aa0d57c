"""What a plug-in's `register` function is given."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Literal, get_args

from ..kernel.state.catalog import Catalog, EffectKind, Rule, RulingValue
from ..kernel.state.common import BENEFICIAL, HARMFUL
from ..language import Message
from ..loading.data.names import Names
from ..loading.errors import BadValue, shown
from .engine import Engine, position_of
from .handlers import MOST, Handler, Holders, whole
from .previews import edge
from .views import AttackView, CreatureView, DamageView, MoveView, SaveView

Cost = Literal["action", "bonus_action", "move_action", "free"]
Target = Literal["enemy", "ally", "self"]
Trigger = Literal["attacked", "ally_attacked", "damaged", "enemy_leaves", "enemy_casts"]
Amount = Callable[[AttackView], int] | int
Deed = Callable[[CreatureView, CreatureView], object]

_MAX_STYLES = 4
_KINDS = {"free": "manoeuvre", "move_action": "action"}  # of an action, if not its cost
_FUNCTIONS = ("applies", "after", "begins", "ends", "effect")
_ARGUMENTS = {"action": 2, "cost": 2, "outcome": 3}  # of a kind's functions, if not 1


class Extension:
    """It changes one scenario's rules only.

    A rule holds `only_for` those who have that condition or trait, `against` those who have that
    one, and when `applies` agrees. An amount is a number or a function, and is added to the book's.
    """

    def __init__(self, ruleset: str, catalog: Catalog, engine: Engine) -> None:
        self.ruleset = ruleset
        self.catalog = catalog.copy()
        self.engine = engine
        self.handlers: list[Handler] = []
        self.counters: dict[str, int] = {}  # their fields
        self.style_names: list[str] = []  # of its optional attack rules
        self.muted: tuple[str, ...] = ()  # rules that are offered and roll, but change nothing
        self._traits: list[str] = []
        self._named: set[str] = set()
        self._conditions: dict[str, EffectKind] = {}

    def add_counter(self, name: str) -> None:
        """A number for each creature, from 0, that is cloned and saved with the battle."""
        self.counters[name] = self.catalog.creature_field(f"plugin:{name}")

    def add_ruling(
        self, id: str, *, default: RulingValue, values: Iterable[RulingValue], summary: str
    ) -> None:
        allowed = list(values)
        if default not in allowed:
            raise BadValue("the default {default} is not among its values", default=shown(default))
        self.catalog.ruling(_text(id), default, allowed, "plug-in", _text(summary))

    def add_condition(
        self, id: str, *, french: str = "", like: Iterable[str] = (), helpful: bool = False
    ) -> None:
        """With the general penalties of those in `like`. Rules name it to give it more."""
        models = [self.condition(name) for name in ([like] if isinstance(like, str) else like)]
        rule = self._rule(id, french, "condition")
        self.engine.add_condition(self.catalog, rule, BENEFICIAL if helpful else HARMFUL, models)

    def add_trait(self, id: str, *, french: str = "", number: bool = False) -> None:
        """A flag, or a number, that files can give among a creature's `traits`."""
        self.engine.add_trait(self.catalog, self._rule(id, french, "trait"), MOST if number else 0)
        self._traits.append(id)

    def add_outcome(
        self,
        id: str,
        *,
        effect: Callable[[CreatureView, CreatureView, int], object],
        french: str = "",
        hostile: bool = True,
    ) -> None:
        """Files write `id: 2d6` among a power's effects, and `effect` gets what that rolls."""
        rule = self._rule(id, french, "power")
        self._add("outcome", rule, "", "", {"effect": effect}, hostile=bool(hostile))

    def add_action(
        self,
        id: str,
        *,
        effect: Deed,
        french: str = "",
        cost: Cost = "action",
        target: Target = "enemy",
        range: int = 2,
        applies: Deed | None = None,
        only_for: str = "",
        against: str = "",
    ) -> None:
        payer = self.engine.costs[_one_of("cost", cost, Cost)]
        rule = self._rule(id, french, _KINDS.get(cost, cost))
        aim = {"target": _one_of("target", target, Target), "range": whole(range)}
        parts = {"applies": applies, "effect": effect}
        self._add("action", rule, only_for, against, parts, cost=payer, when="", **aim)

    def add_reaction(
        self,
        id: str,
        *,
        when: Trigger,
        effect: Deed,
        french: str = "",
        target: Target = "enemy",
        range: int = 2,
        applies: Deed | None = None,
        only_for: str = "",
        against: str = "",
    ) -> None:
        """Its target is the enemy that sets it off, the ally that is attacked, or itself."""
        rule, payer = self._rule(id, french, "reaction"), self.engine.costs["reaction"]
        targets = Literal["enemy", "self"] if when == "enemy_leaves" else Target
        aim = {"target": _one_of("target", target, targets), "range": whole(range)}
        parts, when = {"applies": applies, "effect": effect}, _one_of("when", when, Trigger)
        self._add("action", rule, only_for, against, parts, cost=payer, when=when, **aim)

    def add_attack_rule(
        self,
        id: str,
        *,
        french: str = "",
        optional: bool = False,
        applies: Callable[[AttackView], object] | None = None,
        only_for: str = "",
        against: str = "",
        advantage: Amount = 0,
        damage: Amount = 0,
        to_hit: Amount = 0,
        armour_class: Amount = 0,
        bonus: Amount = 0,
        parry: Amount = 0,
        armour: Amount = 0,
        after: Callable[[AttackView], object] | None = None,
    ) -> None:
        """If `optional`, at the attacker's choice. A system ignores a total that it lacks."""
        if optional and len(self.style_names) == _MAX_STYLES:
            raise BadValue(
                "plug-ins can add at most {most} optional attack rules", most=_MAX_STYLES
            )
        parts = {"applies": applies, "advantage": advantage, "damage": damage, "after": after}
        parts |= {"to_hit": to_hit, "armour_class": armour_class}
        parts |= {"bonus": bonus, "parry": parry, "armour": armour}
        handler = self._add("attack", self._rule(id, french, "attack"), only_for, against, parts)
        if optional:
            handler.style = 1 << (self.engine.first_style + len(self.style_names))
            self.style_names.append(handler.rule.name.lower())
        elif any(callable(part) for name, part in handler.parts.items() if name != "after"):
            self.catalog.edge = partial(edge, self)

    def add_damage_rule(
        self,
        id: str,
        *,
        french: str = "",
        applies: Callable[[DamageView], object] | None = None,
        only_for: str = "",
        against: str = "",
        change: Callable[[DamageView], int] | int = 0,
        after: Callable[[DamageView], object] | None = None,
    ) -> None:
        """`change` comes before resistances. What `after` deals does not set it off again."""
        parts = {"applies": applies, "change": change, "after": after}
        handler = self._add("damage", self._rule(id, french, "damage"), only_for, against, parts)
        handler.running = self.catalog.fight_field(f"plugin:{id}")

    def add_save_rule(
        self,
        id: str,
        *,
        french: str = "",
        applies: Callable[[SaveView], object] | None = None,
        only_for: str = "",
        advantage: Callable[[SaveView], int] | int = 0,
        bonus: Callable[[SaveView], int] | int = 0,
    ) -> None:
        parts = {"applies": applies, "advantage": advantage, "bonus": bonus}
        self._add("save", self._rule(id, french, "roll"), only_for, "", parts)

    def add_move_rule(
        self,
        id: str,
        *,
        french: str = "",
        applies: Callable[[MoveView], object] | None = None,
        only_for: str = "",
        speed: Callable[[MoveView], int] | int = 0,
        after: Callable[[MoveView], object] | None = None,
    ) -> None:
        """`speed` is in cells, and `after` runs at each step."""
        parts = {"applies": applies, "speed": speed, "after": after}
        self._add("move", self._rule(id, french, "movement"), only_for, "", parts)

    def add_turn_rule(
        self,
        id: str,
        *,
        begins: Callable[[CreatureView], object] | None = None,
        ends: Callable[[CreatureView], object] | None = None,
        french: str = "",
        applies: Callable[[CreatureView], object] | None = None,
        only_for: str = "",
    ) -> None:
        parts = {"applies": applies, "begins": begins, "ends": ends}
        self._add("turn", self._rule(id, french, "round"), only_for, "", parts)

    def add_cost_rule(
        self,
        id: str,
        *,
        cost: Cost,
        action: str = "",
        power: str = "",
        french: str = "",
        applies: Callable[[CreatureView, str], object] | None = None,
        only_for: str = "",
    ) -> None:
        """The new cost of an `action`, or of the `power` or consumable of that name.

        With neither, of any power: `applies(creature, name)` says which.
        """
        payer = self.engine.costs[_one_of("cost", cost, Cost)]
        if action:
            verbs = [verb.rule for verb in self.catalog.verbs]
            action = verbs[position_of(action, verbs, "action")].id
            if not self.engine.may_cost(action, payer):
                raise BadValue("{action} cannot be given that cost", action=action)
        rule, names = self._rule(id, french, "round"), {"action": action, "power": _text(power)}
        self._add("cost", rule, only_for, "", {"applies": applies}, cost=payer, **names)

    def condition(self, name: str) -> EffectKind:
        if name not in self._conditions:
            kinds = self.engine.conditions(self.catalog)
            place = position_of(name, [kind.rule for kind in kinds], "condition")
            self._conditions[name] = kinds[place]
        return self._conditions[name]

    def _rule(self, id: str, french: str, kind: str) -> Rule:
        if _text(id) not in self._named:
            self._named.add(id)
            self.catalog.give_up_name(id)
        return self.catalog.rule(id, _text(french) or id, kind)

    def _add(
        self,
        kind: str,
        rule: Rule,
        only_for: str,
        against: str,
        parts: dict[str, Any],
        **settings: object,
    ) -> Handler:
        given = {
            name: _checked(name, part, _ARGUMENTS.get(kind, 1))
            for name, part in parts.items()
            if name == "effect" or (part is not None and (name in _FUNCTIONS or part != 0))
        }
        if rule.id in self.muted:
            given = {name: part for name, part in given.items() if name in _FUNCTIONS}
        holders = self._holders(only_for), self._holders(against)
        self.handlers.append(Handler(self, kind, rule, *holders, given, settings=settings))
        if kind != "cost" or rule.id not in self.muted:
            self.engine.install(self.catalog, self.handlers[-1])
        return self.handlers[-1]

    def _holders(self, name: str) -> Holders:
        if not name or name in self._traits:
            return Holders(self.engine, trait=name)
        try:
            return Holders(self.engine, self.condition(name))
        except ValueError:
            known = self._traits + [kind.rule.id for kind in self.engine.conditions(self.catalog)]
            name = Names("condition or trait", [(each, [each]) for each in known]).find(name)
            return Holders(self.engine, trait=name)


def _checked(name: str, part: object, arguments: int) -> object:
    """A mistake is told as the rule is added, and not once a fight comes to it."""
    if not callable(part) and name not in _FUNCTIONS:
        return whole(part)
    try:
        if inspect.isfunction(part) or not callable(part):
            inspect.signature(part).bind(*range(arguments))  # type: ignore[arg-type]
    except TypeError:
        raise BadValue(
            Message(
                "`{name}` must be a function of {n} argument",
                "`{name}` must be a function of {n} arguments",
                name=name,
                n=arguments,
            )
        ) from None
    return part


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise BadValue("expected text, not {value}", value=shown(value))
    return value


def _one_of(name: str, value: Any, choices: object) -> Any:
    if value not in get_args(choices):
        raise BadValue(
            "{name} must be one of {choices}, not {value}",
            name=name,
            choices=", ".join(get_args(choices)),
            value=shown(value),
        )
    return value
