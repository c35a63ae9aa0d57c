"""A `cost` that lists several things: an action, a limit, cards."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from ...loading.data.entries import listed
from ...loading.data.names import Names
from ...loading.data.nodes import Node
from ...loading.data.values import flag, recharge, whole
from ..cards import ability_data as data
from ..cards.ability_data import Toll
from ..cards.limits import Once

MAX_COST_ITEMS = 8


@dataclass
class Cost:
    name: str  # of its ability
    use: int | None = None
    uses: int = 0
    recharge: int = 0
    cards: Node | None = None  # such as `12 hearts`
    tolls: list[Toll] = field(default_factory=list)


Item = Callable[[Cost, Node], None]


def _action(use: int) -> Item:
    def read(cost: Cost, node: Node) -> None:
        if node.read(flag, "cost"):
            if cost.use is not None:
                raise node.error("cost: name one kind of action")
            cost.use = use

    return read


def _once(each_turn: bool) -> Item:
    def read(cost: Cost, node: Node) -> None:
        if node.read(flag, "cost"):
            if any(isinstance(toll, Once) for toll in cost.tolls):
                raise node.error("cost: give `once_per_turn` or `once_per_round`, not both")
            cost.tolls.append(Once(cost.name, each_turn))

    return read


def _uses(cost: Cost, node: Node) -> None:
    cost.uses = node.read(whole(1, 1000), "uses")


def _recharge(cost: Cost, node: Node) -> None:
    cost.recharge = node.read(recharge, "recharge")


ITEMS = Names[Item].of(
    "cost",
    {
        "action": _action(data.AS_ACTION),
        "bonus_action, action bonus": _action(data.AS_BONUS_ACTION),
        "free_action, action gratuite": _action(data.AS_FREE_ACTION),
        "reaction": _action(data.AS_REACTION),
        "once_per_turn, une fois par tour": _once(True),
        "once_per_round, une fois par round": _once(False),
        "uses, utilisations": _uses,
        "recharge": _recharge,
    },
)


def read_cost(written: Node | None, name: str) -> Cost:
    cost = Cost(name)
    if written is None:
        return cost
    if not isinstance(written.value, list | dict) and _is_cards(written):
        cost.cards = written
        return cost
    items = listed(written)
    if len(items) > MAX_COST_ITEMS:
        raise written.error("cost: the limit is {limit} items", limit=MAX_COST_ITEMS)
    for item in items:
        if isinstance(item.value, dict):
            for key, value in item.value.items():
                value.holding(key).read(ITEMS.find)(cost, value)
        elif _is_cards(item) and cost.cards is None:
            cost.cards = item
        else:
            item.read(ITEMS.find)(cost, item.holding(True))
    return cost


def _is_cards(node: Node) -> bool:
    return not str(node.value).strip()[:1].isalpha()
