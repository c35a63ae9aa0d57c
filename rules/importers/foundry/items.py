"""An item or an effect, in the shape that the latest version gives it, and what became of it."""

import re
from typing import Any

from ...language import Message
from ..results import Data
from .fields import Leftovers, dig, put, rows, system_of
from .schemas import EFFECT, ITEM

MAX_PARTS = 100
_EQUIPPED = ("weapon", "equipment", "tool", "container", "backpack")
_OLD_TYPES = dict.fromkeys(("mwak", "rwak", "msak", "rsak"), "attack") | {
    "save": "save",
    "heal": "heal",
    "abil": "check",
    "summ": "summon",
    "ench": "enchant",
}
_OLD_COSTS = {"charges": "itemUses"}
_SHAPES = ("cone", "cube", "cylinder", "line", "radius", "sphere", "square", "circle", "wall")
_SECONDS = {"seconds": 1, "turns": 1, "rounds": 6}
# An odd value in one of these leaves an item's limit, targets and rolls as they are.
_HARMLESS = re.compile(r"system\.(?:rarity|mastery|identifier|quantity|source|req)|flags|_")
# An unknown field among these may be a limit.
_OF_A_LIMIT = re.compile(r"system\.(?:activities\.\w+\.)?(?:uses|recharge|consume|consumption)\.")


def slug(name: Any) -> str:
    return "-".join(re.sub(r"[^\w /-]", "", str(name).lower()).replace("/", " ").split())


def letters(text: str) -> str:
    """In which a name is looked for, however it is spaced."""
    return re.sub(r"\W", "", text.lower())


def label_of(activity: Data) -> str:
    return Message(
        "its activity {activity}",
        activity=activity.get("name") or activity.get("type", "of no type"),
    )


def with_system(document: Data) -> Data:
    """The oldest versions call it `data`."""
    rest = {key: value for key, value in document.items() if key != "data"}
    return rest | {"system": system_of(document)}


def documents_in(value: Any) -> list[Any]:
    found = value if isinstance(value, list) else [value]
    return [each for each in found if each]


class Effect:
    def __init__(self, document: Any) -> None:
        left = Leftovers()
        data = self.data = EFFECT.sift(document, left) or {}
        self.name = str(data.get("name") or data.get("label") or "Effect")
        self.faults = left.odd + left.unplayed
        self.is_enchantment = "enchantment" in (data.get("type"), dig(data, "flags.dnd5e.type"))
        self.changes: list[Data] = rows(data, "changes") or rows(data, "system.changes")
        self.statuses: list[str] = data.get("statuses", [])

    @property
    def is_brief(self) -> bool:
        """Whether it would run out within a minute."""
        spans = dig(self.data, "duration", {})
        spans = spans | {spans.get("units"): spans.get("value", 0)}
        return 0 < max(float(spans.get(unit, 0)) * each for unit, each in _SECONDS.items()) < 60


class Item:
    def __init__(self, document: Any) -> None:
        left = Leftovers()
        whole = with_system(document) if isinstance(document, dict) else document
        self.data: Data = ITEM.sift(whole, left) or {}
        self.system: Data = self.data.setdefault("system", {})
        self.type = str(self.data.get("type", ""))
        self.identifier = str(self.system.get("identifier") or slug(self.name))
        self.effects = [Effect(each) for each in documents_in(self.data.get("effects"))]
        left.odd += filter(_OF_A_LIMIT.match, left.unplayed)
        self.unknown = [each for each in left.unplayed if not _OF_A_LIMIT.match(each)]
        self.text = ""  # its description, once that is worked out
        self.counted: list[str] = []  # what of it is played other than as a feature
        self.missing: list[str] = [Message("an odd field ({part})", part=each) for each in left.odd]
        self.assumed: set[str] = set()  # to be said if it is played
        self.cause = ""  # why it gave no feature
        self.is_settled = False  # whether all that its text says is played in another way
        self.is_spoilt = not all(map(_HARMLESS.match, left.odd))
        self.is_old = "activities" not in self.system
        _migrate(self.system)
        changes = sum(1 + len(each.changes) for each in self.effects)
        if max(len(self.system["activities"]), changes) > MAX_PARTS:
            self.system["activities"], self.effects, self.is_spoilt = {}, [], True
            self.missing.insert(
                0, Message("an odd field (over {limit} activities or effects)", limit=MAX_PARTS)
            )

    @property
    def name(self) -> str:
        return str(self.data.get("name") or "Unnamed item")

    @property
    def category(self) -> str:
        """Such as `martialM`, `shield` or `potion`."""
        paths = ("type.value", "weaponType", "consumableType", "armor.type")
        return str(next(filter(None, (dig(self.system, each) for each in paths)), ""))

    @property
    def properties(self) -> list[str]:
        return list(self.system.get("properties", ()))

    @property
    def usual_reach(self) -> int:
        return 10 if "rch" in self.properties else 5

    @property
    def activities(self) -> dict[str, Data]:
        """In the order of its sheet, without those that only its enchantments hand out."""
        riders = dig(self.data, "flags.dnd5e.riders.activity", [])
        found = sorted(self.system["activities"].items(), key=lambda each: each[1].get("sort", 0))
        return {key: each for key, each in found if key not in riders}

    @property
    def is_attuned(self) -> bool:
        return self.system.get("attunement") != "required" or bool(self.system.get("attuned"))

    @property
    def is_in_use(self) -> bool:
        """If not, its effects are suppressed."""
        held = self.type in _EQUIPPED or (
            self.type == "consumable" and self.category in ("rod", "trinket", "wand")
        )
        return self.is_attuned and bool(self.system.get("equipped") or not held)

    def magic(self, path: str) -> str:
        """A magical bonus counts on a magical item, once attuned."""
        return str(dig(self.system, path, 0) if self.is_attuned and "mgc" in self.properties else 0)

    def advancements(self, type: str) -> list[Data]:
        steps = self.system.get("advancement")
        steps = list(steps.values()) if isinstance(steps, dict) else documents_in(steps)
        return [each for each in steps if dig(each, "type", "ScaleValue") == type]


def _migrate(system: Data) -> None:
    if system.get("stealth"):
        system.setdefault("properties", []).append("stealthDisadvantage")
    if system.get("attunement") in ("1", "2"):
        system |= {"attunement": "required", "attuned": system["attunement"] == "2"}
    if not isinstance(dig(system, "uses.recovery", {}), dict):
        del system["uses"]["recovery"]
    if period := dig(system, "uses.per"):
        put(system, "uses.recovery", {"0": {"period": period}})
    if least := dig(system, "recharge.value"):
        system["uses"] = {"max": "1", "recovery": {"0": {"period": "recharge", "formula": least}}}
    if isinstance(dig(system, "damage.versatile"), str):
        put(system, "damage.versatile", _custom(system["damage"]["versatile"]))
    if "activities" not in system:
        system["activities"] = dict(enumerate(_old_activities(system)))


def _custom(formula: Any, type: Any = None) -> Data:
    return {"custom": {"enabled": True, "formula": formula}, "types": [type] if type else []}


def _old_activities(system: Data) -> list[Data]:
    """Before version 4, an item held its activities in fields of its own."""
    action = dig(system, "actionType", "")
    if not action and dig(system, "activation.type", "none") == "none":
        return []
    parts = {
        key: _custom(dig(each, "0", ""), dig(each, "1"))
        for key, each in dig(system, "damage.parts", {}).items()
    }
    scaling, kind = dig(system, "save.scaling", "spell"), dig(system, "consume.type")
    save = {
        "ability": [dig(system, "save.ability", "")],
        "dc": {
            "calculation": {"flat": "", "spell": "spellcasting"}.get(scaling, scaling),
            "formula": dig(system, "save.dc"),
        },
    }
    costs = {"own": {"type": "itemUses"}} if dig(system, "uses.max") else {}
    if kind and kind != "ammo" and dig(system, "consume.target"):
        costs["other"] = {
            "type": _OLD_COSTS.get(kind, kind),
            "target": system["consume"]["target"],
            "value": dig(system, "consume.amount", 1),
        }
    if isinstance(old := system.get("target"), dict) and "type" in old:
        area = old | {"size": old.get("value")}
        whom = {"type": old["type"], "count": old.get("value")}
        system["target"] = {"template": area} if old["type"] in _SHAPES else {"affects": whom}
    if cost := dig(system, "activation.cost"):
        system["activation"]["value"] = cost
    first = {
        "type": _OLD_TYPES.get(action, "damage" if parts else "utility"),
        "consumption": {"targets": costs},
        "attack": {
            "ability": dig(system, "ability"),
            "bonus": dig(system, "attack.bonus", dig(system, "attackBonus")),
            "flat": dig(system, "attack.flat"),
            "critical": {"threshold": dig(system, "critical.threshold")},
            "type": {
                "value": "ranged" if action[:1] == "r" else "melee",
                "classification": "spell" if action[1:2] == "s" else "weapon",
            },
        },
        "damage": {"parts": parts, "critical": {"bonus": dig(system, "critical.damage")}},
        "save": save,
    }
    others: list[Data] = []
    if first["type"] != "save" and dig(system, "save.ability"):
        others.append({"type": "save", "save": save, "follows": True})
    if formula := dig(system, "formula"):
        others.append({"type": "damage", "damage": {"parts": {"0": _custom(formula)}}})
    return [first, *others]
