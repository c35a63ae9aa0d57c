"""Reading a character's `items`."""

from __future__ import annotations

from functools import cache

from ....d20.files.references import Shelves
from ....loading.content import bundled_definitions
from ....loading.data.names import Names
from ....loading.data.nodes import Node
from . import tables
from .gear import SHIELD, Gear, arm_of, weapon_names
from .grants import Grant
from .order import Order

_NO_SHIELD = "No shield"


@cache
def _names() -> Names[tuple[str, str]]:
    """What sort of thing each is, and its key."""
    names = Names[tuple[str, str]]("item")
    names.add(("shield", SHIELD), SHIELD, "Bouclier")
    names.add(("shield", _NO_SHIELD), _NO_SHIELD, "Sans bouclier")
    for name, node in tables.table("armour").items():
        names.add(("armour", name), *tables.names_of(name, node))
    for id, entry in tables.plain("weapons").items():
        names.add(("weapon", id), id, entry["french"])
    for id in bundled_definitions("srd52", "items"):
        names.add(("grant", id), id)
    return names


def read_items(order: Order, shelves: Shelves) -> Gear:
    gear = Gear()
    for node in order.several("items"):
        _take(gear, node, order, shelves)
    return gear


def _take(gear: Gear, node: Node, order: Order, shelves: Shelves) -> None:
    sort, key = node.read(_names().find, "items")
    if sort == "weapon":
        gear.arms.append(arm_of(node.holding(weapon_names().find(key)), shelves))
    elif sort == "shield":
        gear.shield = key == SHIELD
    elif sort == "armour":
        if gear.armour is not None:
            raise node.error("items: it already wears {name}", name=gear.armour)
        gear.armour = key
    else:
        entry = bundled_definitions("srd52", "items")[key]
        name = str(entry.value["name"].value)
        gear.grants.append(Grant.of(name, "item", entry, {"level": order.level}))
        gear.names.append(name)
