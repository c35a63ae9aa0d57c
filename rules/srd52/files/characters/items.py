"""Reading a character's `items`: plain ones, and those of `content/items` as grants."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from ....d20.files.references import Shelves
from ....language import Message, rendered, speaking
from ....loading.data.entries import listed
from ....loading.data.nodes import Node, to_python
from ....loading.data.values import is_yes
from . import tables
from .gear import SHIELD, Arm, Gear, arm_of, armours, change_arm
from .grants import Grant, fill, written
from .item_names import NO_SHIELD, Wanted, read_item, shelf
from .item_powers import Bearer, Powers
from .order import Order

MOST_ATTUNED = 3
# Any other key of an item is a grant's.
_OWN_KEYS = (
    *("weapon", "armour", "shield", "unhindered", "unslowed", "plus", "kinds", "charges"),
    *("consumed", "casts", "holds", "scroll", "powers", "usually", "only_if", "renews"),
)
_ANY_WEAPON = ["simple", "martial"]


def read_items(order: Order, shelves: Shelves) -> Gear:
    nodes, counts = dict[Wanted, Node](), Counter[Wanted]()
    for node in order.several("items"):
        wanted, count = node.read(read_item, "items")
        nodes.setdefault(wanted, node)
        counts[wanted] += count
    pack = _Pack(order, shelves)
    for wanted, node in nodes.items():
        pack.take(wanted, counts[wanted], node)
    return pack.gear


class _Pack:
    def __init__(self, order: Order, shelves: Shelves) -> None:
        self.gear = Gear()
        self._order, self._shelves, self._bearer = order, shelves, Bearer(order)
        self._attuned: list[str] = []

    def take(self, wanted: Wanted, count: int, place: Node) -> None:
        if wanted.id in shelf():
            self._take_magic(wanted, count, place)
        elif wanted.id:
            self.gear.names.append(wanted.id.replace("-", " ").capitalize())
        elif wanted.weapon:
            self._add_arm(arm_of(place.holding(wanted.weapon), self._shelves), count)
        elif wanted.armour in (SHIELD, NO_SHIELD):
            self.gear.shield = wanted.armour == SHIELD
        else:
            self._wear([wanted.armour], place)

    def _add_arm(self, arm: Arm, count: int) -> None:
        """Only two Light weapons can be held at once."""
        self.gear.arms.append(arm)
        if count > 1 and "light" in arm.kind:
            name = arm.keys["name"]
            second = {"name": name.holding(f"{name.value}: second")}
            self.gear.arms.append(replace(arm, keys=arm.keys | second))

    def _wear(self, choices: list[str], place: Node) -> None:
        gear = self.gear
        if gear.armours:
            raise place.error("items: it already wears {name}", name=gear.armour or gear.armours[0])
        gear.armours, gear.armour = choices, choices[0] if len(choices) == 1 else None

    def _take_magic(self, wanted: Wanted, count: int, place: Node) -> None:
        entry, gear = shelf()[wanted.id], self.gear
        own = entry.value
        name = title = str(own["name"].value)
        columns = self._bearer.columns | {"plus": wanted.plus or 1}
        if "kinds" in own:
            kind = wanted.kind or next(iter(own["kinds"].value))
            columns |= {"kind": kind} | (to_python(own["kinds"].value[kind]) or {})
            title = name if kind == "ordinary" else f"{name}: {kind}"
        arm = self._base_arm(wanted, own["weapon"], name, place) if "weapon" in own else None
        if arm is not None:
            base = str(arm.keys["name"].value)
            first, *others = _among(own["weapon"])
            has_one_form = not others and first in tables.plain("weapons")
            title = base if "plus" in own else title if has_one_form else f"{title}: {base}"
            dice, *_, columns["type"] = str(arm.keys["damage"].value).split()
            columns |= {"dice": dice, "finesse": int("finesse" in arm.kind)}
        if "plus" in own:
            title = f"{wanted.armour or title} +{columns['plus']}"
        if "usually" in own and count == 1:
            count = int(own["usually"].value)
        keys = fill(entry, columns | {"item": title}).value
        if "only_if" in keys and not keys["only_if"].value:  # a column without which it is idle
            keys = {key: node for key, node in keys.items() if key != "powers"}
        if "armour" in keys:
            self._wear(_armours_for(wanted, keys["armour"], name, place), place)
        works = self._attunes(wanted, keys, name, place)
        if "shield" in keys:
            gear.shield = is_yes(keys["shield"].value) or not works
        if arm is not None:
            self._add_arm(_enchanted(arm, keys["weapon"], title) if works else arm, count)
        count = 1 if "attunement" in keys and "charges" in keys else count
        gear.names.append(title if count == 1 else f"{count} x {title}")
        if works:
            gear.unhindered |= "unhindered" in keys
            gear.unslowed |= "unhindered" in keys or "unslowed" in keys
            label = title if arm is None else name
            powers = Powers(self._bearer, self._shelves, keys, label, count, place)
            grant = {key: node for key, node in keys.items() if key not in _OWN_KEYS}
            if "modifiers" in grant:
                named = [{"name": title} | each.value for each in grant["modifiers"].several()]
                grant["modifiers"] = written(grant["modifiers"], named)
            gear.grants.append(Grant(name, "item", grant | powers.keys(wanted.spell), columns))
            for remark in powers.remarks:
                self._remark(remark, place)

    def _base_arm(self, wanted: Wanted, changes: Node, name: str, place: Node) -> Arm:
        """Unless it is named: the first that fits of its class's kit, or else of the item's."""
        among = _among(changes)
        kit = max(self._order.careers, key=lambda career: career.level).head["kit"]
        usual = [each for each in [*kit, *among, "longsword"] if each in tables.plain("weapons")]
        for id in [wanted.weapon] if wanted.weapon else usual:
            arm = arm_of(place.holding(id), self._shelves)
            if arm.is_among(among):
                return arm
        raise _misfit(place, name, wanted.weapon, among)

    def _attunes(self, wanted: Wanted, keys: dict[str, Node], name: str, place: Node) -> bool:
        """Without attunement, only what is not magical about an item counts."""
        if "attunement" not in keys:
            return True
        needs = [str(each.value) for each in listed(keys["attunement"])]
        again = wanted.id in self._attuned
        if again and "holds" in keys:  # one more spell in the same item
            return True
        if again and "weapon" not in keys and not wanted.kind:
            why = Message("{name} is not attuned: one copy already is", name=name)
        elif not is_yes(needs[0]) and not self._bearer.is_any(needs, self._attuned):
            template = "{name} is not attuned: it is only for {who}"
            why = Message(template, name=name, who=", ".join(needs))
        elif len(self._attuned) >= MOST_ATTUNED + self._bearer.uses_any_device:
            template = "{name} is not attuned: {count} items already are"
            why = Message(template, name=name, count=len(self._attuned))
        else:
            self._attuned.append(wanted.id)
            return True
        self._remark(why, place)
        return False

    def _remark(self, remark: Message, place: Node) -> None:
        with speaking("fr"):
            keys = {"assumed": [str(remark)], "in_french": [[str(remark), rendered(remark)]]}
        self.gear.grants.append(Grant("", "item", written(place, keys).value))


def _among(changes: Node) -> list[str]:
    among = changes.value.get("among")
    return [str(each.value) for each in listed(among)] if among else _ANY_WEAPON


def _misfit(place: Node, name: str, base: str, among: list[str]) -> Exception:
    template = "items: {name} does not come as {base}, only as: {kinds}"
    return place.error(template, name=name, base=base, kinds=", ".join(among))


def _armours_for(wanted: Wanted, node: Node, name: str, place: Node) -> list[str]:
    among = [str(each.value) for each in listed(node)]
    fit = [key for key, entry in armours().items() if key in among or entry["category"] in among]
    if wanted.armour and wanted.armour not in fit:
        raise _misfit(place, name, wanted.armour, among)
    return [wanted.armour] if wanted.armour else fit


def _enchanted(arm: Arm, node: Node, title: str) -> Arm:
    """`more_damage` joins the weapon's, and a key with no value is taken away."""
    keys, changes = dict(arm.keys), dict(node.value)
    changes.pop("among", None)
    if more := changes.pop("more_damage", None):
        changes["damage"] = written(more, [keys["damage"], more])
    tags = listed(changes["tags"]) if "tags" in changes else []
    changes |= written(node, {"name": title, "tags": [*tags, "magical"]}).value
    change_arm(keys, changes)
    words = {tag.value for tag in tags if isinstance(tag.value, str)}
    return Arm(
        {key: each for key, each in keys.items() if each.value is not None}, arm.kind | words
    )
