"""What plug-ins can do in every ruleset."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Final, SupportsIndex

from mypy_extensions import i64

from .dice import MAX_DICE
from .state.bits import bit
from .state.catalog import Catalog, Rule, RulingValue
from .state.common import HP
from .state.fight import Fight
from .state.scenario import Creature

_MAX_STYLES: Final = 4


def position_of(name: str, rules: list[Rule], what: str) -> i64:
    for position, rule in enumerate(rules):
        if name.casefold() in (rule.id, rule.french.casefold()):
            return position
    raise ValueError(f"unknown {what} {name!r}: choose from {', '.join([r.id for r in rules])}")


def check_roll(count: int, sides: int, most_sides: int) -> None:
    if not (1 <= count <= MAX_DICE and 2 <= sides <= most_sides):
        raise ValueError(f"cannot roll {count}d{sides}: at most {MAX_DICE}d{most_sides}")


class BaseExtension:
    """What a plug-in's `register` function is given. It changes one scenario's rules only."""

    def __init__(self, ruleset: str, catalog: Catalog) -> None:
        self.ruleset = ruleset
        self.catalog = catalog.copy()
        self.style_names: list[str] = []  # of its optional attack rules

    def add_counter(self, name: str) -> None:
        """A number for each creature, from 0, that is cloned and saved with the battle."""
        self.catalog.creature_field(f"plugin:{name}")

    def add_ruling(
        self, id: str, *, default: RulingValue, values: Iterable[RulingValue], summary: str
    ) -> None:
        allowed = list(values)
        if default not in allowed:
            raise ValueError(f"{id}: the default {default!r} is not among its values")
        self.catalog.ruling(id, default, allowed, "plug-in", summary)

    def _rule(self, id: str, french: str, kind: str) -> Rule:
        return self.catalog.rule(id, french or id, kind)

    def _attack_rule(
        self, id: str, french: str, optional: bool, first_style: i64
    ) -> tuple[Rule, i64]:
        """With it, the style bit by which an attacker chooses it; 0 unless it is optional."""
        if not optional:
            return self._rule(id, french, "attack"), i64(0)
        if len(self.style_names) == _MAX_STYLES:
            raise ValueError(f"{id}: plug-ins can add at most {_MAX_STYLES} optional attack rules")
        rule = self._rule(id, french, "attack")
        style = bit(first_style + len(self.style_names))
        self.style_names.append(rule.name.lower())
        return rule, style


class BaseView:
    """A creature as a plug-in's function is given it, good for that one call only."""

    def __init__(self, fight: Fight, creature: Creature) -> None:
        self._fight = fight
        self._row = creature.row
        self.name = creature.name
        self.max_hp: int = creature.max_hp

    @property
    def hp(self) -> int:
        return self._fight.numbers[self._row + HP]

    def ruling(self, name: str) -> RulingValue:
        return self._fight.rules.rulings[name]

    def counter(self, name: str) -> int:
        return self._fight.numbers[self._address(name)]

    def set_counter(self, name: str, value: SupportsIndex) -> None:
        self._fight.numbers[self._address(name)] = operator.index(value)

    def _address(self, name: str) -> i64:
        fields = self._fight.rules.catalog.creature_fields
        if f"plugin:{name}" not in fields:
            raise ValueError(f"unknown counter {name!r}: declare it with add_counter")
        return self._row + fields.index(f"plugin:{name}")
