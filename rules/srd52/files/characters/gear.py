"""What a character carries: weapons, armour and a shield, given or by default."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from ....d20.files.references import Shelves
from ....loading.content import bundled_definitions
from ....loading.data.entries import listed
from ....loading.data.names import Names, unaccented
from ....loading.data.nodes import Node, to_python
from . import tables
from .grants import Grant, merge, written
from .order import Order

SHIELD = "Shield"
NO_ARMOUR = "No armour"
_PURSES = {1: 75, 5: 500, 11: 5000}  # gold for armour, from each level on


@dataclass
class Arm:
    """A weapon. `kind` holds its identifier, its category, as in `simple melee`, and its tags."""

    keys: dict[str, Node]
    kind: set[str]

    def is_among(self, kinds: list[str]) -> bool:
        """Each of `kinds` is words that must all fit, as in `martial light`."""
        return any(self.kind.issuperset(each.split()) for each in kinds)


@dataclass
class Gear:
    """An armour or a shield that is None is still to be settled."""

    arms: list[Arm] = field(default_factory=list)
    stowed: list[Arm] = field(default_factory=list)  # which its shield leaves no hand for
    armour: str | None = None
    armours: list[str] = field(default_factory=list)  # those that its magic armour may be
    unhindered: bool = False  # its armour makes no noise
    unslowed: bool = False  # and takes no Strength
    shield: bool | None = None
    grants: list[Grant] = field(default_factory=list)  # of its magic items
    names: list[str] = field(default_factory=list)  # of what is neither a weapon nor armour

    def fits(self, wearing: list[str]) -> bool:
        category = armours()[self.armour or NO_ARMOUR]["category"]
        holds = {
            "armour": category != "none",
            "heavy armour": category == "heavy",
            "shield": bool(self.shield),
        }
        return all(holds[each.removeprefix("no ")] != each.startswith("no ") for each in wearing)


def armours() -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = tables.plain("armour")
    return found


@cache
def weapon_names() -> Names[str]:
    weapons = tables.plain("weapons")
    return Names("weapon", [(id, [id, weapons[id]["french"]]) for id in weapons])


def arm_of(node: Node, shelves: Shelves) -> Arm:
    """A weapon of the book, perhaps adapted, or an attack that is written out."""
    base = node.value.get("from", node) if isinstance(node.value, dict) else node
    id = weapon_names().get(base.value) if isinstance(base.value, str) else None
    keys = shelves.attacks.expand(node.holding(id) if id and base is node else node)
    if id is None:
        return Arm(keys, {"own", *_kind_by_name(str(keys["name"].value) if "name" in keys else "")})
    return Arm(keys, _kind(id, keys))


def _kind(id: str, keys: dict[str, Node]) -> set[str]:
    tags = [each.value for each in listed(keys["tags"])] if "tags" in keys else []
    words = [word for tag in tags for word in ([tag] if isinstance(tag, str) else tag)]
    return {id, *tables.plain("weapons")[id]["kind"].split(), *words}


def _kind_by_name(name: str) -> set[str]:
    """An attack that is written out is of the weapon that it is named after: `Old spear +1`."""
    words = unaccented(name).split()[:8]
    runs = [" ".join(words[at : at + size]) for size in (2, 1) for at in range(len(words))]
    id = next(filter(None, map(weapon_names().get, runs)), None)
    return _kind(id, bundled_definitions("srd52", "attacks")[id].value) if id else set()


def is_nimble(order: Order, gear: Gear, given: dict[str, int]) -> bool:
    """Whether one of a class that usually fights by Strength does so by Dexterity."""
    if "nimble_kit" not in max(order.careers, key=lambda career: career.level).head:
        return False
    if "str" in given or "dex" in given:
        return given.get("dex", 14) > given.get("str", 15)
    return bool(gear.arms) and gear.arms[0].is_among(["finesse", "ranged"])


def complete_arms(order: Order, gear: Gear, nimble: bool, shelves: Shelves) -> None:
    """The class's kit supplies whichever of a melee weapon and one that carries it lacks."""
    head = max(order.careers, key=lambda career: career.level).head
    kit: list[str] = head["nimble_kit" if nimble else "kit"]
    written_out = order.get("attacks") is not None or not order.takes_defaults
    gear.arms += [arm_of(node, shelves) for node in order.several("attacks")]
    two_handed = next((arm for arm in gear.arms if "two_handed" in arm.kind), None)
    if gear.shield is None:
        gear.shield = order.takes_defaults and "shield" in kit and two_handed is None
    gets_spare = not written_out and not any("melee" in arm.kind for arm in gear.arms)
    has_other = gets_spare or any("two_handed" not in arm.kind for arm in gear.arms)
    if gear.shield and two_handed and has_other:
        gear.stowed = [arm for arm in gear.arms if "two_handed" in arm.kind]
        gear.arms = [arm for arm in gear.arms if arm not in gear.stowed]
    if written_out:
        return
    has_melee = any("melee" in arm.kind for arm in gear.arms)
    has_range = any("range" in arm.keys for arm in gear.arms)
    spares = [arm_of(order.place.holding(id), shelves) for id in kit if id != "shield"]
    if gear.shield:
        other = "rapier" if nimble else "longsword" if "martial" in head["training"] else "mace"
        if "two_handed" in spares[0].kind:
            spares[0] = arm_of(order.place.holding(other), shelves)
        spares = [arm for arm in spares if "two_handed" not in arm.kind]
    owned = {id for arm in gear.arms for id in arm.kind if id in kit}
    for arm in spares:
        if not (has_range if "range" in arm.keys else has_melee) and not arm.kind & owned:
            gear.arms.append(arm)


def suited_style(gear: Gear) -> str:
    first = gear.arms[0].kind if gear.arms else set()
    if "ranged" in first:
        return "Archery"
    if "two_handed" in first:
        return "Great Weapon Fighting"
    paired = sum("light" in arm.kind for arm in gear.arms) > 1 and not gear.shield
    return "Two-Weapon Fighting" if paired else "Defense"


def worn_class(armour: str, dexterity: int) -> int:
    """The armour class that it gives one with this Dexterity modifier."""
    entry = armours()[armour]
    limit = {"heavy": 0, "medium": min(2, dexterity)}.get(entry["category"], dexterity)
    return int(entry["ac"] + limit)


def best_armour(level: int, training: list[str], scores: dict[str, int], bare: int) -> str:
    """Of those that it can afford and wear unhindered. `bare` is its class without one."""
    purse = [gold for start, gold in _PURSES.items() if start <= level][-1]
    dexterity = (scores["dex"] - 10) // 2
    ranks = {
        name: (worn_class(name, dexterity), not entry.get("noisy"), -entry["cost"])
        for name, entry in armours().items()
        if entry["category"] in training
        and entry["cost"] <= purse
        and entry.get("strength", 0) <= scores["str"]
    }
    ranks[NO_ARMOUR] = (bare, True, 0)
    return max(ranks, key=ranks.__getitem__)


def best_among(choices: list[str], training: list[str], scores: dict[str, int]) -> str:
    def rank(name: str) -> tuple[bool, bool, int]:
        entry = armours()[name]
        strong = entry.get("strength", 0) <= scores["str"]
        return entry["category"] in training, strong, worn_class(name, (scores["dex"] - 10) // 2)

    return max(choices, key=rank)


def attack_of(arm: Arm, training: list[str], grants: list[Grant], place: Node) -> Node:
    """With what the grants' `arms` change, and without proficiency if it is untrained."""
    keys, more = dict(arm.keys), []
    for grant in grants:
        for change in grant.keys["arms"].several() if "arms" in grant.keys else ():
            if arm.is_among([str(each.value) for each in listed(change.value["which"])]):
                more += change_arm(keys, dict(change.value))
    if not arm.is_among(training):
        more.append("-proficiency")
    if more and "own" not in arm.kind:  # one that is written out has its totals
        usual = keys["to_hit"].value if "to_hit" in keys else "ability + proficiency"
        keys["to_hit"] = place.holding(" + ".join(map(str, [usual, *more])))
    return place.holding(keys)


def change_arm(keys: dict[str, Node], change: dict[str, Node]) -> list[Any]:
    """Tags and riders are added, and other keys replaced. Returns what `attack_bonus` adds."""
    change.pop("which", None)
    bonus = change.pop("attack_bonus", None)
    for key, split in (("tags", listed), ("on_hit", Node.several)):
        if key in change and key in keys:
            change[key] = written(change[key], [*split(keys[key]), *split(change[key])])
    keys |= change
    return [to_python(bonus)] if bonus else []


def wear(sheet: dict[str, Node], gear: Gear, training: list[str], place: Node) -> None:
    """The drawbacks of its armour and shield."""
    entry = armours()[gear.armour or NO_ARMOUR]
    traits = {
        "shield": gear.shield,
        "armoured": entry["category"] != "none",
        "metal_armour": entry["category"] in ("medium", "heavy") and gear.armour != "Hide Armor",
        "noisy_armour": entry.get("noisy") and not gear.unhindered,
        "untrained_armour": entry["category"] not in ("none", *training),
    }
    merge(sheet, {"traits": written(place, [name for name, has in traits.items() if has])})
    missing = "using it, which takes putting the shield away"
    gaps = [{"name": arm.keys["name"], "missing": missing} for arm in gear.stowed]
    merge(sheet, {"not_simulated": written(place, gaps or None)})
    is_magical = any("armor" in name.lower() for name in gear.names)
    if entry["ac"] > 10 and not is_magical:
        merge(sheet, {"traits": written(place, {"worn_armour": entry["ac"] - 10})})
