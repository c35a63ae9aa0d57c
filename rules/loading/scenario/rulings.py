"""Rulings, checked against the catalog that will run them."""

from __future__ import annotations

from functools import partial
from typing import Any

from ...kernel.state.catalog import Catalog, Ruling, RulingValue
from ..data.names import Names, fold
from ..data.nodes import Node
from ..data.values import distance, flag, tidy, whole
from ..errors import BadValue, shown


def read_rulings(node: Node | None, catalog: Catalog) -> dict[str, RulingValue]:
    if node is None or node.value is None:
        return {}
    known = Names("ruling", [(ruling, [name]) for name, ruling in catalog.rulings.items()])
    chosen: dict[str, RulingValue] = {}
    for name, item in node.table("`rulings`").items():
        ruling = item.holding(name).read(known.find)
        if ruling.id in chosen:
            raise item.error("the ruling {ruling} is given twice", ruling=ruling.id)
        chosen[ruling.id] = item.read(partial(_value, ruling), ruling.id)
    return chosen


def _value(ruling: Ruling, value: Any) -> RulingValue:
    if all(isinstance(allowed, bool) for allowed in ruling.values):
        return flag(value)
    numbers = [allowed for allowed in ruling.values if isinstance(allowed, int)]
    if numbers == ruling.values and numbers == list(range(numbers[0], numbers[-1] + 1)):
        if not tidy(value)[-1:].isalpha():  # only a length is rounded
            return whole(numbers[0], numbers[-1])(value)
        return distance(numbers[0], numbers[-1])(value)
    for allowed in ruling.values:
        if allowed == value or (isinstance(allowed, str) and fold(allowed) == fold(tidy(value))):
            return allowed
        if str(allowed) == tidy(value):
            return allowed
    template = "must be one of {values}, not {value}"
    raise BadValue(template, values=", ".join(map(str, ruling.values)), value=shown(value))
