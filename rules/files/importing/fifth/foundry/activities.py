"""What an item does, from its fields, written out in the words of a stat block."""

from __future__ import annotations

from typing import Any

from ...prose.sentences import mean
from ...results import Data
from ..block import ABILITIES
from .actor import Actor, dig, members, system_of

ABILITY_WORDS = dict(
    zip(
        ABILITIES,
        ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"),
        strict=True,
    )
)
_OLD_ATTACKS = ("mwak", "rwak", "msak", "rsak")
_SHAPES = {"radius": "Emanation", "circle": "Sphere", "square": "Cube"}


def activities_of(item: Data) -> list[Data]:
    """Before version 4, an item held its one activity in fields of its own."""
    system = system_of(item)
    if "activities" in system:
        return members(system["activities"])
    kind, target = dig(system, "actionType", ""), dig(system, "target", {})
    parts = [
        {"custom": {"enabled": True, "formula": formula}, "types": [type]}
        for formula, type in dig(system, "damage.parts", [])
    ]
    scaling = dig(system, "save.scaling", "spell")
    activity = {
        "type": "attack" if kind in _OLD_ATTACKS else kind,
        "activation": {
            "type": dig(system, "activation.type"),
            "value": dig(system, "activation.cost"),
        },
        "attack": {
            "ability": dig(system, "ability"),
            "bonus": dig(system, "attack.bonus", dig(system, "attackBonus")),
            "flat": dig(system, "attack.flat"),
            "type": {
                "value": "ranged" if kind[:1] == "r" else "melee",
                "classification": "spell" if kind[1:2] == "s" else "weapon",
            },
        },
        "damage": {"parts": parts},
        "save": {
            "ability": dig(system, "save.ability"),
            "dc": {
                "calculation": {"flat": "", "spell": "spellcasting"}.get(scaling, scaling),
                "formula": dig(system, "save.dc"),
            },
        },
        "target": {"template": {"size": target.get("value")} | target},
    }
    return [activity] if kind or dig(system, "activation.type") else []


def feet(value: Any, units: Any) -> int:
    number = float(value or 0)
    return round(number / 1.5) * 5 if units == "m" else int(number)


class Activity:
    def __init__(self, actor: Actor, item: Data, data: Data) -> None:
        self.actor, self.item, self.data = actor, item, data
        self.system = system_of(item)
        self.kind = data.get("type")
        self.properties = members(self.system.get("properties"))
        self._category = str(dig(self.system, "type.value") or dig(self.system, "weaponType", ""))
        usual = "ranged" if self._category.endswith("R") else "melee"
        self._manner = dig(data, "attack.type.value", usual)
        self._is_spell = dig(data, "attack.type.classification") == "spell"
        self._magic = int(dig(self.system, "magicalBonus", 0))
        self._bonuses = f"bonuses.{self._manner[0]}{'s' if self._is_spell else 'w'}ak"

    @property
    def ability(self) -> str:
        named = dig(self.data, "attack.ability", "spellcasting" if self._is_spell else "")
        if named:
            return self.actor.casting_ability if named == "spellcasting" else str(named)
        if "fin" in self.properties:
            return max(("str", "dex"), key=self.actor.modifier)
        return "dex" if self._manner == "ranged" and "thr" not in self.properties else "str"

    def to_hit(self) -> int:
        actor = self.actor
        bonus = actor.number(dig(self.data, "attack.bonus"), self.ability)
        if dig(self.data, "attack.flat"):
            return bonus
        bonus += actor.number("@mod", self.ability) + self._magic
        bonus += actor.number(dig(actor.system, f"{self._bonuses}.attack"))
        return bonus + actor.proficiency * self._is_proficient()

    def _is_proficient(self) -> bool:
        stated, trained = (
            self.system.get("proficient"),
            dig(self.actor.system, "traits.weaponProf.value", []),
        )
        if stated is not None:
            return bool(stated)
        if not self.actor.is_player or self._category[:3] not in ("sim", "mar"):
            return True
        return self._category[:3] in trained or dig(self.system, "type.baseItem") in trained

    def dc(self) -> int:
        source = dig(self.data, "save.dc.calculation")
        if not source:
            return self.actor.number(dig(self.data, "save.dc.formula"))
        ability = self.actor.casting_ability if source == "spellcasting" else source
        return 8 + self.actor.proficiency + self.actor.number("@mod", ability)

    def _range(self) -> Data:
        own = dig(self.data, "range", {})
        stated = dig(self.system, "range.value") or dig(self.system, "range.reach")
        return dict(own if own.get("override") or not stated else self.system["range"])

    def distance(self) -> int:
        return feet(self._range().get("value"), self._range().get("units"))

    def attack_words(self) -> str:
        span = self._range()
        near, far, reach = (
            feet(span.get(k), span.get("units")) for k in ("value", "long", "reach")
        )
        thrown = self._manner == "melee" and bool(near and (far or "thr" in self.properties))
        shot = f"range {near}/{far} ft." if far else f"range {near} ft."
        usual = 10 if "rch" in self.properties else 5
        struck = f"reach {reach or (usual if thrown else max(near, usual))} ft."
        manner = "Melee or Ranged" if thrown else self._manner.title()
        where = f"{struck} or {shot}" if thrown else shot if self._manner == "ranged" else struck
        return f"{manner}{' Spell' * self._is_spell} Attack Roll: {self.to_hit():+d}, {where}"

    def damage_words(self) -> str:
        """Such as "13 (1d10+8) Slashing plus 5 (2d4) Fire", with "damage" between the parts."""
        parts = [(each, "") for each in dig(self.data, "damage.parts", [])]
        base = dig(self.system, "damage.base", {})
        extra = f"+{self._magic}+{dig(self.actor.system, f'{self._bonuses}.damage', 0)}"
        if self.kind == "attack" and dig(self.data, "damage.includeBase", True) and _formula(base):
            flat = "d" not in _formula(base) or "@mod" in _formula(base)
            parts.insert(0, (base, extra if flat else f"+@mod{extra}"))
        elif self.kind == "attack" and parts:
            parts[0] = (parts[0][0], extra)
        rolled = [
            (self.actor.dice(_formula(part) + more, self.ability), part) for part, more in parts
        ]
        return " damage plus ".join(f"{averaged(dice)} {self._type(part)}" for dice, part in rolled)

    def _type(self, part: Data) -> str:
        types = members(part.get("types"))
        if len(types) > 1:
            resisted = dig(self.actor.system, "traits.dr.value", [])
            types = [each for each in types if each in resisted] or types
            warning = f"{self.item['name']} has a choice of damage types, taken as {types[0]}"
            self.actor.warnings += [] if warning in self.actor.warnings else [warning]
        return str(types[0]).title() if types else ""

    def template_words(self) -> str:
        template = dig(self.data, "target.template", {})
        shape = str(template.get("type") or "")
        if shape not in ("cone", "cube", "line", "sphere", "cylinder", *_SHAPES):
            return ""
        size = feet(self.actor.number(template.get("size")), template.get("units"))
        if shape == "line":
            return f"{size}-foot-long, {template.get('width') or 5}-foot-wide Line"
        round_one = "-radius" if shape in ("sphere", "cylinder", "circle") else ""
        return f"{size}-foot{round_one} {_SHAPES.get(shape, shape.title())}"

    def save_ability(self) -> str:
        abilities = members(dig(self.data, "save.ability"))
        return ABILITY_WORDS.get(abilities[0], "") if abilities else ""

    def words(self) -> str:
        """The whole action; empty if it is neither an attack nor a save against damage."""
        if self.kind == "attack":
            damage = self.damage_words()
            return f"{self.attack_words()} Hit: {damage} damage." if damage else ""
        if self.kind != "save" or not self.save_ability() or not self.damage_words():
            return ""
        whom = f"one creature within {self.distance() or 5} feet"
        if area := self.template_words():
            point = f" centered on a point within {self.distance()} feet" if self.distance() else ""
            whom = f"each creature in a {area}{point}"
        half = " Success: Half damage." * (dig(self.data, "damage.onSave", "half") == "half")
        return (
            f"{self.save_ability()} Saving Throw: DC {self.dc()}, {whom}. "
            f"Failure: {self.damage_words()} damage.{half}"
        )


def averaged(dice: str) -> str:
    return f"{max(1, int(mean(dice)))} ({dice})" if "d" in dice else dice


def _formula(part: Data) -> str:
    if dig(part, "custom.enabled"):
        return str(dig(part, "custom.formula", ""))
    dice = f"{dig(part, 'number', 1)}d{part['denomination']}" if dig(part, "denomination") else ""
    return "+".join(str(each) for each in (dice, dig(part, "bonus")) if each)
