"""What plug-ins can do in every ruleset."""

from __future__ import annotations

import operator
from typing import SupportsIndex

from mypy_extensions import i64

from .catalog import Catalog, Rule, RulingValue
from .common import HP
from .fight import Fight
from .scenario import Creature


def position_of(name: str, rules: list[Rule], what: str) -> i64:
    for position, rule in enumerate(rules):
        if name.casefold() in (rule.id, rule.french.casefold()):
            return position
    raise ValueError(f"unknown {what} {name!r}: choose from {', '.join([r.id for r in rules])}")


class BaseExtension:
    """What a plug-in's `register` function is given. It changes one scenario's rules only."""

    def __init__(self, ruleset: str, catalog: Catalog) -> None:
        self.ruleset = ruleset
        self.catalog = catalog.copy()

    def add_counter(self, name: str) -> None:
        """A number for each creature, from 0, that is cloned and saved with the battle."""
        self.catalog.creature_field(f"plugin:{name}")

    def add_ruling(
        self, id: str, *, default: RulingValue, values: list[RulingValue], summary: str
    ) -> None:
        if default not in values:
            raise ValueError(f"{id}: the default {default!r} is not among its values")
        self.catalog.ruling(id, default, list(values), "plug-in", summary)

    def _rule(self, id: str, french: str, kind: str) -> Rule:
        return self.catalog.rule(id, french or id, kind)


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
