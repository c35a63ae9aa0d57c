"""The words for rests and for what renews a resource."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from ...kernel.state.renewals import EACH_FIGHT, LONG_REST, NOTHING, SHORT_REST, Renewal
from ...language import Message
from ..data.names import Names
from ..data.nodes import Node
from ..data.values import dice, tidy
from ..errors import BadValue, shown

ROUNDS_IN_A_MINUTE = 10
MAX_MINUTES = 10_000

_SHORT, _LONG = "short_rest, short, repos court, court", "long_rest, long, repos long"
_WHEN = Names.of(
    Message("renewal"),
    {
        "fight, combat": EACH_FIGHT,
        _SHORT: SHORT_REST,
        _LONG: LONG_REST,
        "dawn, aube": LONG_REST,
        "never, jamais": NOTHING,
    },
)
_SPAN = re.compile(r"(\d{1,9}) ?(?:(minutes?|min)|hours?|heures?|h)", re.IGNORECASE)


class Rest(NamedTuple):
    """With the `kind` EACH_FIGHT, time only passes."""

    kind: int
    minutes: int

    def __str__(self) -> str:
        return {SHORT_REST: "short", LONG_REST: "long"}.get(self.kind, f"{self.minutes} minutes")


WALK = Rest(EACH_FIGHT, 10)  # between two fights that nothing else parts
RESTS = Names.of(Message("rest"), {_SHORT: Rest(SHORT_REST, 60), _LONG: Rest(LONG_REST, 480)})


def rest_of(value: Any) -> Rest:
    """`short`, `long`, or a time that restores nothing, such as `30 minutes`."""
    if isinstance(value, str) and value in RESTS:
        return RESTS.find(value)
    span = _SPAN.fullmatch(tidy(value)) if isinstance(value, str) else None
    if span is None:
        template = "expected short, long, or a time such as 30 minutes, not {value}"
        raise BadValue(template, value=shown(value))
    minutes = int(span[1]) * (1 if span[2] else 60)
    if not 1 <= minutes <= MAX_MINUTES:
        raise BadValue("a wait lasts from 1 to {limit:,} minutes", limit=MAX_MINUTES)
    return Rest(EACH_FIGHT, minutes)


def read_renewal(node: Node) -> Renewal:
    """A word, or that word and how much it gives back: `{short_rest: 1}`, `{dawn: 1d6+1}`."""
    if not isinstance(node.value, dict):
        return Renewal(node.read(_WHEN.find, "renews"))
    if len(node.value) == 1:
        ((word, amount),) = node.value.items()
        when = amount.holding(word).read(_WHEN.find, "renews")
        if when != NOTHING:
            return Renewal(when, amount.read(dice, "renews"))
    raise node.error("renews: expected one rest and what it gives back, as in {short_rest: 1}")


def read_renewals(node: Node | None, resources: Iterable[str]) -> dict[str, Renewal]:
    """A sheet's `renews`, which names some of its `resources`."""
    if node is None:
        return {}
    names = Names("resource", [(name, [name]) for name in resources])
    return {
        item.holding(name).read(names.find, "renews"): read_renewal(item)
        for name, item in node.table("`renews`").items()
    }
