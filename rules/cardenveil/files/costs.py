"""A `cost` that lists several things: an action, a limit, cards."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from ...loading.data.entries import listed
from ...loading.data.names import Names
from ...loading.data.nodes import Node
from ...loading.data.values import flag, label, recharge, whole
from ..cards import ability_data as data
from ..cards.ability_data import Toll
from ..cards.deck import MAX_HAND
from ..cards.limits import Once
from ..totems.feeding import ANY_NUMBER, WHOLE_HAND, Feeding
from ..totems.stacks import MAX_STACK, SpendCharges
from .vocabulary import SUIT

MAX_COST_ITEMS = 8


@dataclass
class Cost:
    name: str  # of its ability, or of all that share its limit in a round
    use: int | None = None
    uses: int = 0
    recharge: int = 0
    cards: Node | None = None  # such as `12 hearts`
    tolls: list[Toll] = field(default_factory=list)
    feeding: Feeding | None = None
    narrowed: dict[str, Node] = field(default_factory=dict)  # what the cards that feed it must be

    def blocks(self) -> bool:
        return self.feeding is not None and self.feeding.blocks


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
            cost.tolls.append(Once(each_turn))

    return read


def _uses(cost: Cost, node: Node) -> None:
    cost.uses = node.read(whole(1, 1000), "uses")


def _recharge(cost: Cost, node: Node) -> None:
    cost.recharge = node.read(recharge, "recharge")


_HOW_MANY = Names.of(
    "number of cards", {"any, au choix, à volonté": ANY_NUMBER, "hand, main, all, tout": WHOLE_HAND}
)


def _feed(blocks: bool) -> Item:
    def read(cost: Cost, node: Node) -> None:
        if cost.feeding is not None:
            raise node.error("cost: give `discard` or `block`, once")
        if node.value is True:
            count = 1
        elif blocks:
            count = node.read(whole(1, 1), "block")
        else:
            is_word = isinstance(node.value, str) and node.value[:1].isalpha()
            count = node.read(_HOW_MANY.find if is_word else whole(1, MAX_HAND), "discard")
        cost.feeding = Feeding(count, blocks)
        cost.tolls.append(cost.feeding)

    return read


def _narrow(key: str) -> Item:
    return lambda cost, node: cost.narrowed.update({key: node})


def _charges(cost: Cost, node: Node) -> None:
    if any(isinstance(toll, SpendCharges) for toll in cost.tolls):
        raise node.error("cost: give `charges` once")
    cost.tolls.append(SpendCharges(node.read(whole(1, MAX_STACK), "charges")))


def _shared_by(cost: Cost, node: Node) -> None:
    cost.name = node.read(label, "shared_by")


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
        "discard, défausse, défausser": _feed(False),
        "block, bloque, bloquer": _feed(True),
        "suit, couleur": _narrow("suit"),
        "at_least, au moins": _narrow("at_least"),
        "charges, charge": _charges,
        "shared_by, partagé par": _shared_by,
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
    _settle(cost)
    return cost


def _settle(cost: Cost) -> None:
    for toll in cost.tolls:
        if isinstance(toll, Once):
            toll.counter = f"latest:{cost.name}"
    for key, node in cost.narrowed.items():
        if cost.feeding is None:
            raise node.error("cost: a suit or a value needs `discard` or `block`")
        if key == "suit":
            cost.feeding.keep_suit(node.read(SUIT.find, key))
        else:
            cost.feeding.keep_from(node.read(whole(1, 13), key))


def _is_cards(node: Node) -> bool:
    return not str(node.value).strip()[:1].isalpha()
