"""Definitions that a scenario reuses by name, and `from:` with its overrides."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

from ...language import Message
from ..data.entries import Entry, listed
from ..data.names import Names, fold
from ..data.nodes import MAX_DEPTH, Node
from ..errors import shown
from ..shelves import Shelf

MAX_DEFINITIONS = 1000
FILE_NAME = re.compile(r"(?P<file>.{1,500}?\.[A-Za-z][A-Za-z0-9]{1,7})(?:# ?(?P<creature>.+))?")
ENDLESS = Message("is defined from itself, or from too long a chain")


class Definitions:
    """The scenario's own definitions of one kind, in front of the bundled ones.

    An override replaces a key whole, except the `merged` keys, whose own keys it replaces, and the
    `extended` lists, to which it adds.
    """

    def __init__(
        self,
        kind: str,
        schema: type[Entry],
        own: Node | None,
        bundled: Shelf,
        merged: Mapping[str, type[Entry]] | None = None,
        extended: tuple[str, ...] = (),
    ) -> None:
        self._schema = schema
        self._merged = merged or {}
        self._extended = extended
        self.own = _own(kind, own)
        self._bundled = bundled
        self._own = Names(kind, [(key, [key]) for key in self.own])

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and (name in self._own or bool(self._bundled.key_of(name)))

    def expand(self, node: Node, chain: tuple[Node, ...] = ()) -> dict[str, Node]:
        """A name or a mapping, as one mapping with no `from` left."""
        if not isinstance(node.value, dict):
            node = node.holding({"from": node.holding("") if node.value is None else node})
        table = self._schema.normalised(node)
        reference = table.pop("from", None)
        if reference is None or reference.value is None:
            return table
        key, definition = self._find(reference, chain)
        if any(definition is link for link in chain) or len(chain) > MAX_DEPTH:
            raise reference.error("{key} {endless}", key=shown(key), endless=ENDLESS)
        base = self.define(key, definition, chain)
        for name, schema in self._merged.items():
            if all(name in each and isinstance(each[name].value, dict) for each in (base, table)):
                parts = schema.normalised(base[name]) | schema.normalised(table[name])
                table[name] = table[name].holding(parts)
        for name in self._extended:
            if name in base and name in table:
                table[name] = table[name].holding([*listed(base[name]), *listed(table[name])])
        return base | table

    def define(self, key: str, definition: Node, chain: tuple[Node, ...] = ()) -> dict[str, Node]:
        """A definition expanded. Unless it has a name of its own, its key is its name."""
        table = self.expand(definition, (*chain, definition))
        if not (isinstance(definition.value, dict) and self.is_named(definition)):
            table["name"] = definition.holding(key)
        return {"name": table["name"]} | table

    def variants(self, reference: Node) -> dict[str, str]:
        """The key and the name of each entry in the file of a bundled spell."""
        key, definition = self._find(reference, ())
        shares = key not in self.own and Path(definition.origin).parent.name == "spells"
        entries = self._bundled.file_of(key) if shares else {key: definition}
        return {key: str(self.define(key, each)["name"].value) for key, each in entries.items()}

    def is_named(self, node: Node) -> bool:
        return isinstance(node.value, dict) and "name" in self._schema.normalised(node)

    def _find(self, reference: Node, chain: tuple[Node, ...]) -> tuple[str, Node]:
        name = reference.value
        if isinstance(name, str | int) and not isinstance(name, bool):
            own = self._own.get(str(name))
            # `wolf: {from: wolf}` adapts the bundled one.
            if own is None or (chain and self.own[own] is chain[-1]):
                key = self._bundled.key_of(str(name))
                if key is not None:
                    return key, self._bundled[key]
            if own is not None:
                return own, self.own[own]
        if FILE_NAME.fullmatch(str(name)):
            raise reference.error(
                "{reference} looks like a file; only a scenario that is a file itself can "
                "name one, under `sides`, `creatures` or `map`",
                reference=shown(name),
            )
        if hint := self._schema.advice_on_name(str(name)):
            template = "unknown {what} {name}{hint}"
            raise reference.error(template, what=self._own.what, name=shown(name), hint=hint)
        known = [*((key, [key]) for key in self.own), *self._bundled.spellings()]
        key = reference.read(Names(self._own.what, known).find)  # fails, with a suggestion
        return key, self._bundled[key]


def _own(kind: str, node: Node | None) -> dict[str, Node]:
    if node is None or node.value is None:
        return {}
    table = node.table(Message("each {kind} definition", kind=Message(kind)))
    if len(table) > MAX_DEFINITIONS:
        template = "over the limit of {limit:,} {kind} definitions"
        raise node.error(template, limit=MAX_DEFINITIONS, kind=Message(kind))
    seen: set[str] = set()
    for key, definition in table.items():
        if fold(key) in seen:
            raise definition.error(
                "the {kind} {key} is defined twice", kind=Message(kind), key=shown(key)
            )
        seen.add(fold(key))
    return table
