"""What an activity does, from its fields, written out in the words of a stat block."""

from __future__ import annotations

import re
from typing import Any

from ...language import Message
from ...loading.errors import BadValue
from ..fifth.block import ABILITIES
from ..fifth.prose.wording import KIND, TYPE
from ..results import Data
from .actor import Actor
from .fields import dig, rows
from .formulas import Term, amounts_of, dice_tags, terms_of
from .items import Item, label_of, letters

ABILITY_WORDS = dict(
    zip(
        ABILITIES,
        ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"),
        strict=True,
    )
)
SHAPES = {each: each.title() for each in ("cone", "cube", "line", "sphere", "cylinder")} | {
    "radius": "Emanation",
    "circle": "Sphere",
    "square": "Cube",
}
_FEET = {None: 1.0, "ft": 1.0, "m": 5 / 1.5, "mi": 5280.0, "km": 5000 / 1.5}
_ANYONE = ("creature", "creatureOrObject", "any")


def feet(value: Any, units: Any) -> int:
    if value and units not in _FEET:
        raise BadValue("a distance in {units} is not understood", units=units)
    return round(float(value or 0) * _FEET.get(units, 0))


def activities_of(actor: Actor, item: Item) -> list[Activity]:
    return [Activity(actor, item, data, str(id)) for id, data in item.activities.items()]


class Activity:
    """Whatever it cannot give exactly is a ValueError."""

    def __init__(self, actor: Actor, item: Item, data: Data, id: str = "") -> None:
        self.actor, self.item, self.id = actor, item, id
        self.kind = str(data.get("type", ""))
        # Unless it overrides them, it has these from its item.
        self.data = data | {
            key: data.get(key, {}) | item.system[key]
            for key in ("activation", "duration", "range", "target")
            if key in item.system and not dig(data, f"{key}.override")
        }
        self.activation = str(dig(self.data, "activation.type", ""))
        self._usual = {"M": "melee", "R": "ranged"}.get(item.category[-1:], "")
        self._manner = dig(data, "attack.type.value", self._usual or "melee")
        self.in_two_hands = False
        self.is_spell = dig(data, "attack.type.classification") == "spell"
        self._bonuses = f"bonuses.{self._manner[0]}{'s' if self.is_spell else 'w'}ak"

    @property
    def label(self) -> str:
        return label_of(self.data)

    @property
    def is_available(self) -> bool:
        needs, level = self.data.get("visibility", {}), self.actor.level
        is_attuned = self.item.is_attuned or not needs.get("requireMagic")
        if needs.get("requireAttunement") and self.item.system.get("attunement"):
            is_attuned = bool(self.item.system.get("attuned"))
        is_of_age = dig(needs, "level.min", level) <= level <= dig(needs, "level.max", level)
        return is_attuned and bool(is_of_age or not self.actor.classes)

    def spell_names(self) -> list[str]:
        """From its actor's copy of the spell, from the id in a compendium, or its own."""
        uuid = dig(self.data, "spell.uuid", "")
        copy = self.actor.find(f"cast:{self.id}") or self.actor.find(uuid)
        coded = re.search(r"\.phbspl([A-Za-z]{3,16})0*$", uuid)
        names = [copy and copy.name, coded and coded[1], self.data.get("name", "").split(" (")[0]]
        return [each for each in names if each and letters(each)]

    @property
    def ability(self) -> str:
        """Whose modifier is `@mod`."""
        named = dig(self.data, "attack.ability", "spellcasting" if self.is_spell else "")
        if self.kind == "save":
            saves = dig(self.data, "save.ability") or [""]
            named = dig(self.data, "save.dc.calculation", saves[0])
        elif self.kind != "attack" and self.item.type != "weapon":
            return str(named)
        if named:
            return self.actor.casting_ability if named == "spellcasting" else str(named)
        is_natural = self.item.category == "natural" and not self.item.is_old
        if is_natural or (self.item.type == "weapon" and "fin" in self.item.properties):
            return max(("str", "dex"), key=self.actor.modifier)
        return "dex" if (self._usual or self._manner) == "ranged" else "str"

    def filled(self, formula: Any) -> str:
        return self.actor.filled(formula, {"mod": self.actor.modifier(self.ability)})

    def number(self, formula: Any) -> int:
        return self.actor.number(self.filled(formula))

    def to_hit(self) -> int:
        bonus = self.number(dig(self.data, "attack.bonus"))
        if dig(self.data, "attack.flat"):
            return bonus
        bonus += self.number(f"@mod + {self.item.magic('magicalBonus')}")
        bonus += self.actor.bonus(f"{self._bonuses}.attack")
        return bonus + int(self.actor.proficiency * self._proficiency())

    def _proficiency(self) -> float:
        system, trained = self.item.system, dig(self.actor.system, "traits.weaponProf.value", [])
        if "proficient" in system:
            return float(system["proficient"])
        category, base = self.item.category, dig(system, "type.baseItem", system.get("baseItem"))
        if not self.actor.is_player or self.item.type != "weapon" or category in ("natural", ""):
            return 1
        return category[:3] in trained or base in trained

    def dc(self) -> int:
        roll = "check" if self.kind == "check" else "save"
        source = dig(self.data, f"{roll}.dc.calculation", "initial")
        if source in (*ABILITIES, "spellcasting"):
            return self.actor.dc(self.actor.casting_ability if source == "spellcasting" else source)
        if source != "initial" or (dc := self.number(dig(self.data, f"{roll}.dc.formula"))) < 1:
            raise BadValue("it has no DC")
        return dc

    def distance(self, path: str) -> int:
        """Such as `range.value`, in feet."""
        units = dig(self.data, f"{path.rpartition('.')[0]}.units")
        if units in ("self", "touch"):
            return 0
        return feet(self.actor.exact(self.filled(dig(self.data, path))), units)

    def attack_words(self) -> str:
        near, far, reach = (self.distance(f"range.{key}") for key in ("value", "long", "reach"))
        stated, properties = dig(self.data, "attack.type.value"), self.item.properties
        # A natural weapon is ranged as well if it has a range and does not say what it is.
        either = self.item.type == "weapon" and not (stated or self._usual)
        either &= near > (reach or self.item.usual_reach)
        thrown = near > 0 and ("thr" in properties or either or (self.item.is_old and far > near))
        if self._manner == "ranged" and not near:
            raise BadValue("it has no range")
        shot = f"range {near}/{far} ft." if far > near else f"range {near} ft."
        usual = self.item.usual_reach
        if dig(self.data, "range.override") and not thrown:
            reach = near or self.number(dig(self.item.system, "range.reach"))
        elif not thrown and (self.item.is_old or self.item.type != "weapon"):
            reach = reach or max(near, usual)
        struck = f"reach {reach or usual} ft."
        manner, where = ("Melee or Ranged", f"{struck} or {shot}") if thrown else ("Melee", struck)
        if self._manner == "ranged":
            manner, where = "Ranged", shot
        return f"{manner}{' Spell' * self.is_spell} Attack Roll: {self.to_hit():+d}, {where}"

    def parts(self) -> list[tuple[str, Data]]:
        """Each part of its damage or healing, after its formula."""
        system = self.item.system
        parts = rows(self.data, "damage.parts") or [self.data.get("healing", {})]
        found = [(formula_of(each), each) for each in parts if formula_of(each)]
        if self.kind != "attack":
            return found
        base = dig(system, "damage.base", {})
        if self.in_two_hands and "ver" in self.item.properties:
            base = _versatile(base, dig(system, "damage.versatile", {}))
        if dig(self.data, "damage.includeBase", True) and (formula := formula_of(base)):
            is_rolled = any(each.faces for each in terms_of(self.filled(formula)))
            is_conjured = self.is_spell and self.item.category == "natural"
            adds = is_rolled and not is_conjured and "@mod" not in formula
            found.insert(0, (formula + " + @mod" * (adds and self.item.type == "weapon"), base))
        if found:
            more = [self.item.magic("magicalBonus"), system.get("damageBonus"), self._extra()]
            found[0] = (" + ".join(filter(None, [found[0][0], *more])), found[0][1])
        return found

    def _extra(self) -> str:
        """What its actor adds to the damage of such attacks."""
        path = f"{self._bonuses}.damage"
        try:
            terms_of(self.filled(dig(self.actor.system, path)))
        except ValueError:
            self.actor.give_up(path)
            return ""
        return str(dig(self.actor.system, path, ""))

    def damage(self) -> list[list[Term]]:
        return [
            terms_of(self.filled(formula), self._type(number, part))
            for number, (formula, part) in enumerate(self.parts())
        ]

    def dice_tags(self) -> Data:
        """For a modifier such as `min3`, which only a weapon's first dice can have."""
        first, *others = [each for part in self.damage() for each in part if each.faces] or [
            Term(0)
        ]
        is_a_weapon = self.kind == "attack" and not self.is_spell
        if any(each.modifier for each in others) or (first.modifier and not is_a_weapon):
            raise BadValue("its dice have a modifier that cannot be rolled here")
        return dice_tags(first.modifier) if first.modifier else {}

    def damage_words(self) -> str:
        """Such as "13 (1d10+8) Slashing damage plus 5 (2d4) Fire"."""
        self.dice_tags()
        amounts = [each for part in self.damage() for each in amounts_of(part)]
        return " damage plus ".join(f"{each} {type.title()}".strip() for each, type in amounts)

    def _type(self, number: int, part: Data) -> str:
        types = part.get("types", [])
        last = dig(self.item.data, f"flags.dnd5e.last.{self.id}.damageType.{number}")
        if len(types) > 1 and last not in types:
            # A dragon's breath is of the type that it resists.
            resisted = dig(self.actor.system, "traits.dr.value", []) * (not self._usual)
            last = next((each for each in types if each in resisted), types[0])
            self.item.assumed.add(
                Message(
                    "{name} has a choice of damage types, taken as {last}",
                    name=self.item.name,
                    last=last,
                )
            )
        return str(last if last in types else types[0] if types else "")

    def template_words(self) -> str:
        shape = dig(self.data, "target.template.type")
        if shape is None:
            return ""
        size = self.distance("target.template.size")
        if shape not in SHAPES or not size or dig(self.data, "target.template.count", "1") != "1":
            raise BadValue("its area is not understood")
        if shape == "line":
            return f"{size}-foot-long, {self.distance('target.template.width') or 5}-foot-wide Line"
        return f"{size}-foot{'-radius' * (SHAPES[shape] in ('Sphere', 'Cylinder'))} {SHAPES[shape]}"

    def save_ability(self) -> str:
        abilities = dig(self.data, "save.ability", [])
        return " or ".join(ABILITY_WORDS.get(each, each) for each in abilities)

    def _whom(self) -> str:
        affects = dig(self.data, "target.affects", {})
        type, special = affects.get("type", "creature"), affects.get("special", "")
        if type not in (*_ANYONE, "enemy") or not re.fullmatch(rf"|{KIND}s?", special.lower()):
            raise BadValue("its targets ({special}) are not understood", special=special or type)
        who = f"{special} creature".strip()
        chosen = " of its choice" * (type == "enemy" or bool(affects.get("choice")))
        count, reach = self.number(affects.get("count")), self.distance("range.value")
        if area := self.template_words():
            if count:
                raise BadValue("it affects only some of those in its area")
            is_placed = reach and not area.endswith(("Cone", "Line", "Emanation"))
            point = f" centered on a point within {reach} feet" if is_placed else ""
            return f"each {who}{chosen} in a {area}{point}"
        if not reach and dig(self.data, "range.units") != "touch":
            raise BadValue("it has neither a range nor an area")
        many = f"up to {count} {who}s" if count > 1 else f"one {who}"
        return f"{many} within {reach or 5} feet"

    def words(self) -> str:
        """The whole of an attack, or of a save against damage."""
        damage = self.damage_words()
        types = [term.type for part in self.damage() for term in part]
        if not damage or not all(re.fullmatch(f"{TYPE}|", each) for each in types):
            raise BadValue("it deals no damage of a known type")
        if condition := dig(self.data, "activation.condition"):
            raise BadValue("its condition ({condition}) is not understood", condition=condition)
        if special := dig(self.data, "range.special"):
            raise BadValue("its range ({special}) is not understood", special=special)
        if dig(self.data, "duration.value") or dig(self.data, "duration.special"):
            raise BadValue("what it does while it lasts is not understood")
        if self.kind == "attack":
            affects = dig(self.data, "target.affects", {})
            if affects.get("special") or self.number(affects.get("count")) > 1:
                raise BadValue("its targets are not understood")
            return f"{self.attack_words()} Hit: {damage} damage."
        on_save = dig(self.data, "damage.onSave", "half")
        if self.save_ability() not in ABILITY_WORDS.values() or on_save not in ("half", "none"):
            raise BadValue("its save is not understood")
        return (
            f"{self.save_ability()} Saving Throw: DC {self.dc()}, {self._whom()}. "
            f"Failure: {damage} damage.{' Success: Half damage.' * (on_save == 'half')}"
        )


def formula_of(part: Data) -> str:
    if dig(part, "custom.enabled"):
        return str(dig(part, "custom.formula", ""))
    has_dice = part.get("number") and part.get("denomination")
    dice = f"{part['number']}d{part['denomination']}" if has_dice else ""
    return " + ".join(filter(None, (dice, part.get("bonus"))))


def _versatile(base: Data, stated: Data) -> Data:
    """What is not stated is as in one hand, but with the next larger die."""
    faces = dig(base, "denomination")
    usual = {"number": base.get("number"), "denomination": faces and min(12, int(faces) + 2)}
    return (
        usual
        | {key: value for key, value in stated.items() if value}
        | {"types": base.get("types", [])}
    )
