"""An actor's data, and the numbers that Foundry derives from it for its formulas."""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ...loading.errors import BadValue
from ..fifth.block import ABILITIES, MAX_FEATURES, modifier, proficiency_at
from ..results import Data
from .fields import Leftovers, dig, put
from .formulas import MAX_FORMULA, Term, terms_of, total
from .items import Effect, Item, documents_in, slug, with_system
from .schemas import ACTOR

MAX_ITEMS = 10 * MAX_FEATURES
GAITS = ("walk", "burrow", "climb", "fly", "swim")
SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")
_SKILLS = "acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur"
_THEIR_ABILITIES = "dex wis int str cha int wis cha int wis int wis cha cha int dex dex wis"
SKILL_ABILITIES = dict(zip(_SKILLS.split(), _THEIR_ABILITIES.split(), strict=True))
_REFERENCE = re.compile(r"@([a-zA-Z](?:[\w.]|-(?=[a-zA-Z])){0,80})")
_ALSO_CALLED = {
    "attributes.prof": "prof",
    "attributes.spelldc": "attributes.spell.dc",
    "attributes.spellmod": "attributes.spell.mod",
    "attributes.movement.speed": "attributes.movement.walk",
}


class Actor:
    def __init__(self, document: Data) -> None:
        self.left = Leftovers()
        self.data: Data = ACTOR.sift(with_system(document), self.left)
        self.system: Data = self.data.setdefault("system", {})
        self.name = str(self.data.get("name") or "Unnamed")
        self.is_player = self.data.get("type") == "character"
        self.is_invisible = False
        self.warnings: list[str] = []
        items, effects = (documents_in(self.data.get(key)) for key in ("items", "effects"))
        if len(items) + len(effects) > MAX_ITEMS:
            raise BadValue("it has over {limit:,} items and effects", limit=MAX_ITEMS)
        self.items = [Item(each) for each in items]
        self.effects = [Effect(each) for each in effects]
        self.stand_ins: dict[str, Item] = {}
        self.classes = self.owned("class")
        levels = sum(map(levels_in, self.classes))
        self.level = levels or int(dig(self.system, "details.level", 1))
        self.challenge = None if self.is_player else dig(self.system, "details.cr")
        self.proficiency = proficiency_at(max(self.challenge or 0, self.level))
        self._known: dict[str, str | None] = {}
        self._index = {key: item for item in reversed(self.items) for key in _keys_of(item)}
        self._fill_in()

    def _fill_in(self) -> None:
        """Its scores' default, and its species' speeds and senses, which effects then change."""
        species = next((each.system for each in self.owned("race") if self.is_player), {})
        for ability in ABILITIES:
            put(self.system, f"abilities.{ability}.value", self.score(ability))
        for key in (*GAITS, "hover", "units"):
            own = dig(self.system, f"attributes.movement.{key}")
            if own in (None, "0", False) and (value := dig(species, f"movement.{key}")):
                put(self.system, f"attributes.movement.{key}", value)
        for source in (species, self.system.get("attributes")):
            for key in SENSES:
                if value := dig(source, f"senses.ranges.{key}") or dig(source, f"senses.{key}"):
                    put(self.system, f"attributes.senses.ranges.{key}", value)

    def owned(self, *types: str) -> list[Item]:
        return [item for item in self.items if item.type in types]

    def find(self, reference: Any) -> Item | None:
        """By its id, its identifier or the compendium entry that it came from."""
        return self._index.get(str(reference))

    def stand_in(self, name: str) -> Item:
        """What takes the account of something that belongs to no item."""
        if name not in self.stand_ins:
            self.stand_ins[name] = Item({"name": name})
        return self.stand_ins[name]

    def flag(self, name: str) -> Any:
        return dig(self.data, f"flags.dnd5e.{name}")

    @property
    def is_legacy(self) -> bool:
        """Whether it follows the rules of 2014, which its world's settings would say."""
        systems = [*(each.system for each in self.classes), self.system]
        stated = [dig(each, "source.rules") for each in systems]
        return next(filter(None, stated), "2014") == "2014"

    def score(self, ability: str) -> int:
        return int(dig(self.system, f"abilities.{ability}.value", 10))

    def modifier(self, ability: str) -> int:
        return modifier(self.score(ability))

    @property
    def casting_ability(self) -> str:
        abilities = [dig(each.system, "spellcasting.ability") for each in self.classes]
        return str(dig(self.system, "attributes.spellcasting") or next(filter(None, abilities), ""))

    def dc(self, ability: str) -> int:
        return 8 + self.proficiency + self.modifier(ability) + self.bonus("bonuses.spell.dc")

    def check_bonus(self, ability: str) -> int:
        own = self.bonus(f"abilities.{ability}.bonuses.check")
        return self.modifier(ability) + own + self.bonus("bonuses.abilities.check")

    def skill(self, key: str) -> int:
        times = dig(self.system, f"skills.{key}.value") or 0.5 * bool(self.flag("jackOfAllTrades"))
        ability = dig(self.system, f"skills.{key}.ability", SKILL_ABILITIES[key])
        bonus = self.bonus(f"skills.{key}.bonuses.check") + self.bonus("bonuses.abilities.skill")
        return self.check_bonus(ability) + int(self.proficiency * times) + bonus

    def bonus(self, path: str) -> int:
        """A field's formula. One that gives no number is listed, and counts for nothing."""
        try:
            return self.number(dig(self.system, path))
        except ValueError:
            self.give_up(path)
            return 0

    def give_up(self, path: str) -> None:
        self.left.unplayed.append(f"system.{path}: {str(dig(self.system, path))[:60]}")

    def exact(self, formula: Any, local: Mapping[str, Any] | None = None) -> Fraction:
        return total(self.filled(formula, local))

    def number(self, formula: Any, local: Mapping[str, Any] | None = None) -> int:
        return math.floor(self.exact(formula, local))

    def terms(self, formula: Any, local: Mapping[str, Any] | None = None) -> list[Term]:
        return terms_of(self.filled(formula, local))

    def filled(self, formula: Any, local: Mapping[str, Any] | None = None) -> str:
        """With a number or dice for each `@reference`. One that is unknown is a ValueError."""
        text, own = str(formula or 0), {"mod": 0, "scaling": 0} | dict(local or {})
        if len(text) > MAX_FORMULA:
            raise BadValue("a formula is too long")
        return _REFERENCE.sub(
            lambda found: str(own[found[1]]) if found[1] in own else self.value(found[1]), text
        )

    def forget(self) -> None:
        """Its data has changed."""
        self._known.clear()

    def value(self, path: str) -> str:
        if path not in self._known:
            self._known[path] = None  # which is what a formula that names itself finds
            found = self._derived(_ALSO_CALLED.get(path, path))
            self._known[path] = None if found is None else str(found)
        if (known := self._known[path]) is None:
            raise BadValue("a formula names @{path}, which is not known", path=path)
        return known

    def _derived(self, path: str) -> Any:
        match path.split("."):
            case ["prof"]:
                return self.proficiency
            case ["details", "level"]:
                return self.level
            case ["attributes", "spell", "mod" | "dc" | "attack" as key]:
                return self._of_an_ability(self.casting_ability, key)
            case ["abilities", ability, "mod" | "dc" | "attack" as key] if ability in ABILITIES:
                return self._of_an_ability(ability, key)
            case ["skills", skill, "total"] if skill in SKILL_ABILITIES:
                return self.skill(skill)
            case ["skills", skill, "passive"] if skill in SKILL_ABILITIES:
                return 10 + self.skill(skill) + self.bonus(f"skills.{skill}.bonuses.passive")
            case ["attributes", "movement", gait] if gait in GAITS:
                return float(self.exact(dig(self.system, path)))
            case ["classes", identifier, "levels"]:
                return sum(
                    levels_in(each) for each in self.classes if each.identifier == identifier
                )
            case ["scale", identifier, key, *rest]:
                return self._scale(identifier, key, "".join(rest))
        value = dig(self.system, path)
        return value if isinstance(value, int | float) else None

    def _of_an_ability(self, ability: str, key: str) -> int:
        if key == "dc":
            return self.dc(ability)
        return self.modifier(ability) + self.proficiency * (key == "attack")

    def _scale(self, identifier: str, key: str, part: str) -> Any:
        """A value that grows with the level of a class, or with a species' character level."""
        item = self.find(identifier)
        if item is None:
            return None
        parent = self.find(f"class:{item.system.get('classIdentifier', item.identifier)}")
        level = levels_in(parent) if parent else self.level
        for step in item.advancements("ScaleValue"):
            scale = dig(step, "configuration.scale")
            named = dig(step, "configuration.identifier", slug(dig(step, "title")))
            if named != key or not isinstance(scale, dict):
                continue
            value: Data = {}
            for at in range(min(level, 30) + 1):
                row = scale.get(at, scale.get(str(at)))
                value |= {k: v for k, v in row.items() if v} if isinstance(row, dict) else {}
            count, faces = (
                value.get(a, value.get(b)) for a, b in (("number", "n"), ("faces", "die"))
            )
            if not faces:
                return value.get("value", 0)
            die = f"d{faces}{''.join(map(str, documents_in(value.get('modifiers'))))}"
            parts = {"": f"{count or ''}{die}", "die": die, "denom": f"d{faces}"}
            return (parts | {"number": count or 1, "faces": faces}).get(part)
        return None


def levels_in(item: Item) -> int:
    return max(0, min(int(item.system.get("levels", 1)), 30))


def _keys_of(item: Item) -> list[str]:
    paths = ("_id", "_stats.compendiumSource", "flags.dnd5e.sourceId", "flags.core.sourceId")
    keys = [dig(item.data, each) for each in paths]
    if copied_for := dig(item.data, "flags.dnd5e.cachedFor"):
        keys.append(f"cast:{copied_for.rpartition('.')[2]}")
    return [*filter(None, keys), item.identifier, f"{item.type}:{item.identifier}"]
