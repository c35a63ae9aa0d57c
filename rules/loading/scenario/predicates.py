"""Reading an `if`, by the terms that a catalog registers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ...kernel.predicates import All, AnyOf, Not, Predicate, Term
from ...kernel.state.catalog import Catalog
from ..data.names import Names
from ..data.nodes import Node
from ..data.values import flag

MAX_PREDICATES = 64

# How a system reads each kind of value that a term takes, given its node and its key.
Values = Mapping[str, Callable[[Node, str], Any]]


def terms_of(catalog: Catalog) -> Names[Term]:
    return Names.of("predicate", {term.key: term for term in catalog.predicates.values()})


def read_predicate(node: Node, terms: Names[Term], values: Values) -> Predicate:
    """All the keys of a mapping must hold, and so must all the items of a list.

    A term that is given a list of values needs any one of them.
    """
    count = 0

    def read(node: Node) -> Predicate:
        items = node.several()
        parts = [one(*pair) for item in items for pair in _pairs(item)]
        if not parts:
            raise node.error("`if` needs a predicate, such as `target_has: prone`")
        return parts[0] if len(parts) == 1 else All(parts)

    def one(key: str, value: Node) -> Predicate:
        nonlocal count
        count += 1
        if count > MAX_PREDICATES:
            raise value.error("over the limit of {limit} predicates", limit=MAX_PREDICATES)
        term = value.holding(key).read(terms.find)
        if term.takes == "flag":
            return term.make() if value.read(flag, term.id) else Not(term.make())
        if term.takes == "predicate":
            return term.make(read(value))
        if term.takes == "predicates":
            items = value.value if isinstance(value.value, list) else _split(value)
            return term.make([read(item) for item in items] or [read(value)])
        choices = value.several() or [value]
        count += len(choices) - 1
        made = [term.make(values[term.takes](each, term.id)) for each in choices]
        return made[0] if len(made) == 1 else AnyOf(made)

    return read(node)


def _pairs(node: Node) -> list[tuple[str, Node]]:
    """A flag needs only its name."""
    if isinstance(node.value, str):
        return [(node.value, node.holding(True))]
    return list(node.table("a predicate").items())


def _split(node: Node) -> list[Node]:
    return [value.holding({key: value}) for key, value in _pairs(node)]
