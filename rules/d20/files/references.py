"""Replacing the names of creatures, attacks, powers and spells by what they stand for."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...language import Message
from ...loading.content import bundled_definitions
from ...loading.data.entries import Entry, listed, normalised
from ...loading.data.nodes import Node
from ...loading.data.values import flag
from ...loading.scenario.definitions import Definitions
from ...loading.scenario.references import Resolver
from .dialect import Lexicon
from .power_schema import PowerEntry
from .schema import AttackEntry, CastingEntry, ScoresEntry

MAX_NESTING = 8
MAX_SPLITS = 3

# The keys of an effect that hold other effects.
_NESTED = (
    "effects",
    "success",
    "afterwards",
    "ran_out",
    "one_of",
    "all_of",
    "at_random",
    "zone",
    "inside",
    "then",
    "leaves",
)


class Shelves(NamedTuple):
    """The definitions that a sheet may name."""

    attacks: Definitions
    powers: Definitions


# Turns a creature's table into that of an ordinary sheet.
Builder = Callable[[dict[str, Node], Shelves], dict[str, Node]]


class References(Resolver):
    """Takes the definitions out of a scenario's table. Powers, spells and feats share names."""

    nested_summons = 1

    def __init__(
        self, scenario: dict[str, Node], ruleset: str, words: Lexicon, build: Builder | None = None
    ) -> None:
        self._build = build
        sheet, self._effect_keys = words.dialect.sheet, words.effect_keys
        merged: dict[str, type[Entry]] = {"stats": ScoresEntry, "spellcasting": CastingEntry}
        bundled = bundled_definitions(ruleset, "creatures")
        own = scenario.pop("creatures", None)
        super().__init__(Definitions("creature", sheet, own, bundled, merged, ("feats",)))
        self._schema, self._in_form, self._splits = sheet, False, 0
        bundled, own = bundled_definitions(ruleset, "attacks"), scenario.pop("attacks", None)
        self._attacks = Definitions("attack", AttackEntry, own, bundled, extended=("tags",))
        powers: dict[str, Node] = {}
        own = None
        for key in ("powers", "spells", "feats"):
            node = scenario.pop(key, None)
            if node and node.value is not None:
                for name, definition in node.table(Message("`{key}`", key=key)).items():
                    if powers.setdefault(name, definition) is not definition:
                        if key == "feats":
                            raise definition.error(
                                "the feat {name} is also a power or a spell", name=repr(name)
                            )
                        raise definition.error(
                            "{name} is both a power and a spell", name=repr(name)
                        )
                own = node.holding(powers)
        bundled = bundled_definitions(ruleset, "powers") | bundled_definitions(ruleset, "spells")
        self._powers = Definitions(Message("power or spell"), PowerEntry, own, bundled)

    def check_definitions(self) -> None:
        """A slip in a definition's keys is reported even before anything uses it."""
        for key, node in self._creatures.own.items():
            self._schema.read(self._sheet(node, self._creatures.define(key, node), False))
        for key, node in self._powers.own.items():
            PowerEntry.read(self._power(node.holding(self._powers.define(key, node)), False))
        for key, node in self._attacks.own.items():
            AttackEntry.read(self._attack(node.holding(self._attacks.define(key, node)), False, 0))

    def _sheet(self, node: Node, table: dict[str, Node], summoned: bool) -> Node:
        if self._build:
            table = self._build(table, Shelves(self._attacks, self._powers))
        if feats := table.pop("feats", None):
            own = table.get("powers", feats.holding(None))
            table["powers"] = own.holding([*listed(own), *listed(feats)])
        self._replace(table, "attacks", lambda attack: self._attack(attack, summoned, 0))
        for key in ("powers", "spells"):
            self._replace(table, key, lambda power: self._power(power, summoned), self._offered)
        self._effects(table, "opening", summoned, 0)
        return node.holding(table)

    def _form(self, node: Node) -> Node:
        if self._in_form:
            raise node.error("a form cannot change shape by a power of its own")
        self._in_form = True
        form = self.creature(node, summoned=True)
        self._in_form = False
        return form

    def _offered(self, powers: Node) -> list[Node]:
        return [variant for power in listed(powers) for variant in self._variants(power)]

    def _variants(self, node: Node) -> list[Node]:
        """`variants: yes` stands for every entry in the file of a bundled spell, adapted alike."""
        table = PowerEntry.normalised(node) if isinstance(node.value, dict) else {}
        wanted = table.pop("variants", None)
        if wanted is None or not wanted.read(flag, "variants") or "from" not in table:
            return [node]
        variants, title = self._powers.variants(table["from"]), table.get("name")
        adapted = []
        for key, name in variants.items():
            own = {"from": table["from"].holding(key)}
            if title and len(variants) > 1:
                own["name"] = title.holding(f"{title.value}: {name}")
            adapted.append(node.holding(table | own))
        return adapted

    def _attack(self, node: Node, summoned: bool, depth: int) -> Node:
        table = self._attacks.expand(node)
        self._effects(table, "on_hit", summoned, depth)
        return node.holding(table)

    def _power(self, node: Node, summoned: bool, depth: int = 0) -> Node:
        table = self._powers.expand(node)
        self._effects(table, "effects", summoned, depth)
        return node.holding(table)

    def _effects(self, table: dict[str, Node], key: str, summoned: bool, depth: int) -> None:
        self._replace(table, key, lambda each: self._effect(each, summoned, depth), Node.several)

    def _effect(self, node: Node, summoned: bool, depth: int) -> Node:
        if not isinstance(node.value, dict):
            return node
        if depth >= MAX_NESTING:
            raise node.error("effects nest at most {limit} deep", limit=MAX_NESTING)
        table = normalised(node, self._effect_keys, Message("an effect"))
        is_split = "special" in table and table["special"].value == "split"
        self._splits += is_split
        self._replace_summons(table, summoned and not (is_split and self._splits <= MAX_SPLITS))
        self._splits -= is_split
        self._replace(table, "become", self._form)
        if "attack" in table and isinstance(table["attack"].value, dict):
            table["attack"] = self._attack(table["attack"], summoned, depth + 1)
        self._replace(table, "powers", lambda power: self._power(power, summoned, depth + 1))
        for key in _NESTED:
            if key in table and isinstance(table[key].value, list | dict):
                self._effects(table, key, summoned, depth + 1)
        return node.holding(table)
