"""An actor's data, whichever schema it has, and the numbers that Foundry derives from it."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

from ....d20.formulas import evaluate
from ...results import Data, Gap
from ..block import ABILITIES, MAX_FEATURES, modifier, proficiency_at

_REFERENCE = re.compile(r"@([\w.-]{1,80})")
_TERM = re.compile(r"\d{0,4}d\d{1,4}")
_ADD, _UPGRADE, _OVERRIDE = (2, "add"), (4, "upgrade"), (5, "override")
# What an active effect may change, and be counted.
_HEEDED = re.compile(
    r"abilities\.\w+\.(?:value|proficient)|attributes\.(?:ac\.\w+|hp\.bonuses\.\w+|init\.bonus)"
    r"|attributes\.(?:movement|senses)\.[\w.]+|bonuses\.[mr]wak\.\w+|bonuses\.abilities\.save"
    r"|traits\.(?:d[irv]|ci|weaponProf|armorProf|languages)\.value|skills\.\w+\.value"
)


def dig(data: Any, path: str, usual: Any = None) -> Any:
    """The value at a dotted path, unless it is missing or blank."""
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return usual if data is None or data == "" else data


def system_of(document: Any) -> Data:
    found = dig(document, "system") or dig(document, "data")
    return found if isinstance(found, dict) else {}


def members(value: Any) -> list[Any]:
    """Of a list, of a table by identifier, or of an old table of flags."""
    if isinstance(value, dict):
        return [key if each is True else each for key, each in value.items() if each]
    return value if isinstance(value, list) else [value] if value else []


class Actor:
    def __init__(self, document: Data) -> None:
        self.name = str(dig(document, "name", "Unnamed"))
        self.is_player = document.get("type") == "character"
        self.system = system_of(document)
        self.items: list[Data] = members(document.get("items"))[: 10 * MAX_FEATURES]
        self.gaps: list[Gap] = []
        self.warnings: list[str] = []
        self.classes = self.owned("class")
        levels = sum(int(dig(system_of(each), "levels", 1)) for each in self.classes)
        self.level = levels or int(dig(self.system, "details.level", 1))
        self.challenge = dig(self.system, "details.cr")
        rank = self.level if self.is_player else float(Fraction(str(self.challenge or 0)[:8]))
        self.proficiency = proficiency_at(rank)
        for owner in [document, *(each for each in self.items if each.get("type") != "spell")]:
            for effect in members(owner.get("effects")):
                worn = dig(system_of(owner), "equipped", True)
                if (owner is document or effect.get("transfer")) and worn:
                    self._apply(effect)

    def owned(self, *types: str) -> list[Data]:
        return [item for item in self.items if item.get("type") in types]

    def score(self, ability: str) -> int:
        return int(self.system["abilities"][ability]["value"])

    def modifier(self, ability: str) -> int:
        return modifier(self.score(ability))

    @property
    def casting_ability(self) -> str:
        abilities = [dig(system_of(each), "spellcasting.ability") for each in self.classes]
        return str(dig(self.system, "attributes.spellcasting") or next(filter(None, abilities), ""))

    def filled(self, formula: Any, ability: str = "") -> str:
        """With a number or dice for each `@reference`. One that is unknown is a ValueError."""
        text = re.sub(r"\[[\w ]{0,30}\]", "", str(formula)[:200])
        return _REFERENCE.sub(lambda found: str(self._value(found[1], ability)), text)

    def number(self, formula: Any, ability: str = "") -> int:
        if formula in (None, ""):
            return 0
        return evaluate(self.filled(formula, ability).replace("floor", "").lstrip("+ "), {})

    def dice(self, formula: Any, ability: str = "") -> str:
        """Such as `2d6+3`, with the flat terms added up."""
        text = self.filled(formula, ability).replace(" ", "")
        text = re.sub(r"\((\d{1,4})\)(?=d)", r"\1", text)
        rolls = [each if each[0] != "d" else f"1{each}" for each in _TERM.findall(text)]
        bonus = evaluate(_TERM.sub("0", text).lstrip("+") or 0, {})
        return "+".join(rolls) + (f"{bonus:+d}" if bonus else "") if rolls else str(bonus)

    def _value(self, path: str, ability: str) -> Any:
        head, _, rest = path.partition(".")
        if path == "mod":
            return self.modifier(ability) if ability in ABILITIES else 0
        if path in ("prof", "attributes.prof"):
            return self.proficiency
        if head == "abilities" and rest[3:] in (".mod", ".dc"):
            return self.modifier(rest[:3]) + (8 + self.proficiency if rest[3:] == ".dc" else 0)
        if path == "details.level":
            return self.level
        if head in ("scale", "classes"):
            return self._of_a_class(*rest.split(".")[:2])
        value = dig(self.system, path)
        if not isinstance(value, int):
            raise ValueError(f"the formula names @{path}, which is not known")
        return value

    def _of_a_class(self, identifier: str, key: str = "") -> Any:
        """Its level, or a value that grows with it."""
        for item in self.owned("class", "subclass", "race"):
            system = system_of(item)
            if dig(system, "identifier", _slug(item["name"])) != identifier:
                continue
            level = int(dig(system, "levels", self.level))
            if key == "levels":
                return level
            for step in members(system.get("advancement")):
                if dig(step, "configuration.identifier", _slug(step.get("title"))) == key:
                    scale = dig(step, "configuration.scale", {})
                    value = scale[max((at for at in scale if int(at) <= level), key=int)]
                    count, faces = dig(value, "number", dig(value, "n", 1)), dig(value, "faces")
                    faces = faces or dig(value, "die")
                    return f"{count}d{faces}" if faces else value["value"]
        raise ValueError(f"the formula names {identifier}.{key}, which is not known")

    def _apply(self, effect: Data) -> None:
        changes = members(effect.get("changes") or dig(effect, "system.changes"))
        for change in [] if effect.get("disabled") else changes[:50]:
            path = str(change.get("key")).partition(".")[2]
            mode, value = change.get("mode", change.get("type")), change.get("value")
            if not _HEEDED.fullmatch(path) or mode not in (*_ADD, *_UPGRADE, *_OVERRIDE):
                name = effect.get("name") or effect.get("label") or "Effect"
                self.gaps.append(Gap(f"Effect: {name}", f"{change.get('key')}: {value}"))
                continue
            *parents, key = path.split(".")
            table = self.system
            for parent in parents:
                table[parent] = table.get(parent) or {}
                table = table[parent]
            table[key] = self._changed(table.get(key), mode, value, path)

    def _changed(self, old: Any, mode: Any, value: Any, path: str) -> Any:
        if path.startswith("traits"):
            return [*members(old), value]
        if mode in _OVERRIDE:
            return value
        if mode in _UPGRADE:
            return max(self.number(old), self.number(value))
        if isinstance(old, int):
            return old + self.number(value)
        return f"{old or 0} + {str(value).lstrip('+ ')}"


def _slug(name: Any) -> str:
    return "-".join(str(name).lower().split())
