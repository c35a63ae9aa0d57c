"""A character of the SRD's classes: what the builder knows by name is handed over to it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ...d20.files.vocabulary import SHORT_ABILITIES
from ...d20.sheet import Sheet
from ...language import Message
from ...loading.data.names import Names, fold
from ...loading.errors import InputError
from ...srd52.files.characters import tables
from ...srd52.files.characters.grants import reached
from ...srd52.files.characters.item_names import MAX_COUNT, read_item
from ...srd52.files.characters.order import Career
from ...srd52.files.characters.spellbook import outside_combat
from ..checking import alone
from ..results import Data
from .actor import Actor, levels_in
from .fields import dig
from .items import Item, slug
from .statistics import worn

# The builder plays these as the fight goes, so Foundry's totals must not hold them too.
_PLAYED_LIVE = re.compile(r"system\.(?:bonuses\.(?![mr]wak\.attack)|abilities\.\w+\.bonuses)")
# All that these give is in the class's tables, or in other items.
_FRAMES = Names.of(
    "feature",
    dict.fromkeys(
        ("spellcasting", "pact magic", "ability score improvement", "weapon mastery", "expertise"),
        True,
    ),
)
_RENAMED = {"Lucky": "Luck", "Gnome Cunning": "Gnomish Cunning"}  # since 2014
_SCORE = re.compile(r"abilities\.\w+\.value")
_ARMOURS = ("light", "medium", "heavy")
_CARRIED = ("equipment", "consumable", "weapon", "tool", "loot", "container")
_FEET = 5  # in a cell


class Build:
    """`keys` are the builder's. They are empty for a monster, or a class that the SRD lacks."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor
        self.keys: Data = {}
        self.handed: list[Item] = []
        careers = _careers(actor)
        if careers:
            self.keys = {
                "class": [f"{each.id} {each.level}" for each in careers],
                "defaults": False,
            }
            self.keys["level"] = actor.level
            self._take_subclass(careers)
            self._take_species()
            self._take_features(careers)
            self._take_free_spells()
            self._take_gear()

    def _sheet(self, more: Data | None = None) -> Sheet:
        data = {"name": "Probe", "player": True} | self.keys | (more or {})
        sheet = alone(data, "srd52").creatures[1]
        assert isinstance(sheet, Sheet)
        return sheet

    def _accepts(self, key: str, name: Any) -> bool:
        """If so, the name joins that list."""
        names = [*self.keys.get(key, []), name]
        try:
            self._sheet({key: names})
        except InputError:
            return False
        self.keys[key] = names
        return True

    def _hand_over(self, item: Item) -> None:
        self.handed.append(item)
        for effect in item.effects:
            effect.changes = [c for c in effect.changes if not _PLAYED_LIVE.match(c.get("key", ""))]

    def _take_subclass(self, careers: list[Career]) -> None:
        known = Names("subclass", [(each, each.head["subclass"]) for each in careers])
        owned = [known.get(each.name) for each in self._actor.owned("subclass")]
        for career in careers:
            career.has_subclass = career in owned
        if not any(owned):
            self.keys["subclass"] = "none"
        else:
            lacking = [c for c in careers if not c.has_subclass and c.level > 2]
            features = [each.profession.keys["features"].value for each in lacking]
            self.keys["without"] = [
                name
                for career, own in zip(lacking, features, strict=True)
                for name, node in own.items()
                if "subclass" in node.value and node.value["level"].value <= career.level
            ]

    def _take_species(self) -> None:
        """Its kind may be in its own name, in a feature's, or in what it resists."""
        race = next(iter(self._actor.owned("race")), None)
        words = re.findall(r"\w+", race.name)[:6] if race else []
        known = tables.species_names()
        found = next(filter(None, map(known.get, words)), None)
        if found is None:
            self.keys["species"] = "none"
            return
        kinds = tables.plain("species")[found[0]].get("kinds", {})
        signs = {fold(each) for each in (*words, *dig(self._actor.system, "traits.dr.value", []))}
        signs |= {fold(each.name) for each in self._actor.owned("feat")}
        for kind, own in kinds.items():
            marks = [kind.split()[0], *own.get("features", {}), *own.get("columns", {}).values()]
            if signs & set(map(fold, marks)):
                self.keys["species"] = kind
                return
        self.keys["species"] = found[0]

    def _take_features(self, careers: list[Career]) -> None:
        options = Names[str]("choice")
        for career in careers:
            columns = career.columns(self._actor.level)
            for grant in reached(
                career.profession.keys["features"], career.id, career.level, columns
            ):
                for name, node in tables.options_of(grant).items():
                    options.add(name, *tables.names_of(name, node))
        feats, items = tables.named("feats", "feat"), self._actor.owned("feat")
        picked = []
        for item in sorted(items, key=lambda each: not each.name.startswith("Pact of")):
            option = next(filter(None, map(options.get, _names(item))), None)
            feat = next(filter(None, map(feats.get, _names(item))), None)
            if feat and feat[0].startswith("Magic Initiate"):
                picked.append(item)  # its spells are items of their own
            elif (feat and self._accepts("feats", feat[0])) or (
                option and self._accepts("choices", option)
            ):
                picked.append(item)
        built = self._sheet().built["features"]
        assert isinstance(built, list)
        features = Names("feature", [(name, [name, name.partition(" (")[0]]) for name in built])
        owned = set()
        for item in items:
            known = next(filter(None, map(features.get, _names(item))), "")
            owned.add(known.partition(" (")[0])
            if known or item in picked or item.name in _FRAMES:
                self._hand_over(item)
        if self._actor.is_legacy:
            self._keep_only(owned, careers)

    def _keep_only(self, owned: set[str], careers: list[Career]) -> None:
        """The classes of 2014 have other features, and at other levels."""
        others = [
            grant.name
            for each in careers
            for grant in reached(
                each.profession.keys["features"], each.id, each.level, {}, each.has_subclass
            )
            if grant.name.partition(" (")[0] not in owned and "attacks_per_action" not in grant.keys
        ]
        for name in reversed(others):  # one that a kept feature builds on stays
            self._accepts("without", name)
        self._actor.warnings.append(
            Message("its features are played as those of the same names in SRD 5.2")
        )

    def _take_free_spells(self) -> None:
        """Those that its class or its species gives, and those that it will not cast today."""
        given = {fold(power.name) for power in self._sheet().powers if power.spell}
        for item in self._actor.owned("spell"):
            system = item.system
            is_ready = system.get("prepared", dig(system, "preparation.prepared", True))
            method = system.get("method") or dig(system, "preparation.mode", "spell")
            is_shelved = system.get("level") and not is_ready and method in ("spell", "prepared")
            if (
                fold(item.name) in given
                or (is_shelved and not dig(system, "uses.max"))
                or slug(item.name) in outside_combat()
            ):
                self._hand_over(item)

    def _take_gear(self) -> None:
        armour, shield = worn(self._actor, *_ARMOURS), worn(self._actor, "shield")
        weapons = self._actor.owned("weapon")
        for item in self._actor.owned(*_CARRIED):
            name = _known_as(item)
            if item is shield and weapons and all("two" in each.properties for each in weapons):
                continue  # it stays in Foundry's armour class, and takes no hand
            if item is armour or item is shield:
                self._wear(item, name)
            elif item.category in (*_ARMOURS, "shield") or _raises_a_score(item):
                continue
            elif name and (item.is_in_use or item.is_attuned) and self._accepts("items", name):
                self._hand_over(item)

    def _wear(self, item: Item, name: str) -> None:
        """If its magic is unknown, it still counts as plain armour of its kind."""
        base = str(dig(item.system, "type.baseItem", item.category))
        if name and self._accepts("items", name):
            self._hand_over(item)
        elif any(self._accepts("items", base + end) for end in ("", " leather", " mail", " armor")):
            item.system["properties"] = [each for each in item.properties if each == "mgc"]

    def withdraw(self) -> None:
        """Once Foundry's totals are worked out: nothing more is read of what was handed over."""
        self._actor.items = [item for item in self._actor.items if item not in self.handed]

    def complete(self, data: Data) -> Data:
        """Foundry's totals are kept where they are not the builder's."""
        if not self.keys:
            return data
        attacks = [each for each in data.get("attacks", []) if not each.get("unarmed")]
        data = data | {"attacks": attacks}
        data.pop("multiattack", None)
        sheet = self._sheet({"stats": data["stats"]})
        usual: Data = {"hp": sheet.max_hp, "ac": sheet.armour_class, "initiative": sheet.initiative}
        usual |= {"type": "humanoid", "speed": f"{sheet.speed * _FEET} ft"}
        saves = dict(zip(SHORT_ABILITIES, sheet.saves, strict=True))
        data["saves"] = {key: n for key, n in data.get("saves", {}).items() if saves.get(key) != n}
        own = {key: value for key, value in data.items() if usual.get(key) != value}
        return {"name": data["name"]} | self.keys | own


def _careers(actor: Actor) -> list[Career]:
    """The starting class first. None unless all of them are the SRD's."""
    first = dig(actor.system, "details.originalClass")
    items = sorted(actor.classes, key=lambda each: each.data.get("_id") != first)
    ids = [tables.CLASS.get(each.identifier) or tables.CLASS.get(each.name) for each in items]
    levels = list(map(levels_in, items))
    if not actor.is_player or None in ids or len(set(ids)) < len(ids):
        return []
    if 0 in levels or sum(levels) > tables.MAX_LEVEL:
        return []
    return [Career(tables.profession(str(id)), n) for id, n in zip(ids, levels, strict=True)]


def _names(item: Item) -> Iterator[str]:
    """Such as `Divine Order: Protector`, `Elven Lineage, Drow` and `Unarmored Defense (Monk)`."""
    name = _RENAMED.get(item.name, item.name) if item.category == "race" else item.name
    yield from (name, name.rpartition(":")[2], re.split(r" ?[(,]", name)[0], item.identifier)
    if "," in name:
        kind = name.partition(",")[2]
        yield from (f"{kind} Lineage", f"{kind} Legacy")


def _known_as(item: Item) -> str:
    """How the builder would name it, or "". A plain weapon keeps the totals of its own sheet."""
    name = re.sub(r"^Spell Scroll: ", "Scroll of ", item.name)
    count = min(MAX_COUNT, int(item.system.get("quantity", 1)))
    for each in (name, re.sub(r"[,(].*", "", name)):
        with suppress(ValueError):
            wanted = read_item(each)[0]
            if wanted.id or wanted.armour:
                return f"{count} x {each}" if count > 1 else each
    return ""


def _raises_a_score(item: Item) -> bool:
    """Foundry's scores hold that already."""
    changes = [change for effect in item.effects for change in effect.changes]
    return any(
        _SCORE.search(each.get("key", "")) and str(each.get("mode")) == "2" for each in changes
    )
