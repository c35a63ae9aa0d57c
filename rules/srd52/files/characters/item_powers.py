"""What an item lets its bearer do: its own powers, the spells in it, and what pays for them."""

from __future__ import annotations

from ....d20.files.references import Shelves
from ....d20.files.vocabulary import SHORT_ABILITIES
from ....language import Message
from ....loading.content import bundled_definitions
from ....loading.data.entries import listed
from ....loading.data.names import fold
from ....loading.data.nodes import Node, to_python
from ....loading.data.values import is_yes
from . import tables
from .grants import written
from .order import Order
from .spellbook import level_in_book, outside_combat, slots_of, variants

Power = dict[str, object]

# By a scroll's level: its save DC, which is also its attack bonus plus 8.
_SCROLL_DC = (13, 13, 13, 15, 15, 17, 17, 18, 18, 19)
_THIEFS_LEVEL = 13


class Bearer:
    """What items ask of a character."""

    def __init__(self, order: Order) -> None:
        self._order = order
        levels = {career.id: career.level for career in order.careers}
        self.best_slots = {each.id: max(slots_of([each]), default=0) for each in order.careers}
        without = {fold(str(node.value)) for node in order.several("without")}
        self.uses_any_device = fold("Use Magic Device") not in without and any(
            each.id == "rogue" and each.level >= _THIEFS_LEVEL and each.has_subclass
            for each in order.careers
        )
        self.columns: dict[str, int | str] = {id: levels.get(id, 0) for id in tables.CLASS.listed()}
        lesser = [level for level in slots_of(order.careers) if level <= 3]
        self.columns |= {"level": order.level, "lesser_slot": max(lesser, default=0)}

    def is_any(self, needs: list[str], attuned: list[str]) -> bool:
        """Of some classes, species, items that it is attuned to, or `spellcaster`."""
        species = self._order.get("species")
        kind = tables.species_names().get(str(species.value)) if species else None
        own = {*self.best_slots, *attuned, kind[0].lower() if kind else "human"}
        own |= {"spellcaster"} if any(self.best_slots.values()) else set()
        return not own.isdisjoint(needs)

    def readers_of(self, spell: str) -> list[str]:
        """Its classes that have the spell on their list."""
        lists = tables.plain("spell-lists")
        own = [id for id in self.best_slots if id in lists]
        return [id for id in own if any(spell in ids for ids in lists[id].values())]

    def ability_in(self, career: str) -> str:
        return str(tables.profession(career).head["casting"]["ability"])


class Powers:
    """Those of one item. Charges are a pool that bears its title."""

    def __init__(
        self,
        bearer: Bearer,
        shelves: Shelves,
        item: dict[str, Node],
        title: str,
        count: int,
        place: Node,
    ) -> None:
        self._bearer, self._shelves, self._item = bearer, shelves, item
        self._title, self._count, self._place = title, count, place
        self._missing: list[str] = []
        self.remarks: list[Message] = []

    def keys(self, spell: str) -> dict[str, Node]:
        item, pool = self._item, self._title
        powers = [self._own(node) for node in self._listed("powers") if not _is_idle(node)]
        for node in self._listed("casts"):
            powers += self._casts(to_python(node))
        if "holds" in item:
            powers += self._held(spell)
            pool = str(powers[0]["name"]) if powers else pool
        size = int(item["charges"].value) * self._count if "charges" in item else 0
        size = self._count if "consumed" in item else min(size, 1000)
        counts_uses = "consumed" in item and len(powers) == 1
        renews = "never" if "consumed" in item else item.get("renews")
        for power in powers:
            points = power.pop("charges", 1 if "consumed" in item else 0)
            if counts_uses:
                power["uses"] = size
            elif points:
                power |= {"pool": pool, "points": points}
                if "charges" in item and "rarity" in item:
                    _tag(power, "charged")
            if renews and "uses" in power and (counts_uses or not size):
                power.setdefault("renews", renews)
        keys: dict[str, object] = {"powers": powers} if powers else {}
        keys |= {"pools": {pool: size}} if size and powers and not counts_uses else {}
        keys |= {"renews": {pool: renews}} if renews and "pools" in keys else {}
        if self._missing:
            said = [str(node.value) for node in [item.get("not_simulated")] if node]
            keys["not_simulated"] = "; ".join([*said, *self._missing])
        return dict(written(item["name"], keys).value)

    def _listed(self, key: str) -> list[Node]:
        return self._item[key].several() if key in self._item else []

    def _own(self, node: Node) -> Power:
        own = node.value
        usual = node.holding({key: each for key, each in own.items() if key != "charges"})
        power: Power = dict(self._shelves.powers.expand(usual))
        name = own["name"].value if "name" in own else ""
        power["name"] = f"{self._title}: {name}" if name else self._title
        if "charges" in own:
            power["charges"] = own["charges"].value
        if "rarity" in self._item:
            _tag(power, "magical")
        if "rarity" in self._item or "in_attack_action" not in self._item:
            _tag(power, "item")
        return power

    def _casts(self, entry: Power) -> list[Power]:
        """`up_to` is the most charges that it takes: each one more raises the spell's level."""
        spell, most = str(entry.pop("from")), int(str(entry.pop("up_to", 0)))
        ids = [spell] if spell in bundled_definitions("srd52", "spells") else []
        ids = variants(spell) or ids if is_yes(entry.pop("variants", True)) else ids
        if not ids and spell not in outside_combat():
            self._missing.append(spell.replace("-", " ").title())
        powers = []
        for id in ids:
            power: Power = dict(self._shelves.powers.expand(self._place.holding(id)))
            name, level = f"{self._title}: {_plain(power['name'])}", _plain(power.get("level", 0))
            power |= entry | {"name": name, "slotted": False}
            _tag(power, "item")
            powers.append(power)
            for charges in range(2, most + 1):
                higher = {"charges": charges, "cast_at": int(str(level)) + charges - 1}
                powers.append(power | higher | {"name": f"{name}, {charges} charges"})
        return powers

    def _held(self, spell: str) -> list[Power]:
        """The spell of a scroll, or one that is stored."""
        item, bearer = self._item, self._bearer
        spell = spell or ("cure-wounds" if bearer.readers_of("cure-wounds") else "magic-missile")
        level = level_in_book(spell)
        if not ("scroll" in item or level > 0) or level > int(item["holds"].value):
            template = "items: {name} cannot hold a spell of level {level}"
            raise self._place.error(template, name=self._title, level=level)
        if "scroll" not in item:
            return self._casts({"from": spell})
        dc = _SCROLL_DC[level]
        entry: Power = {"from": spell, "dc": dc, "to_hit": dc - 8}
        readers = sorted(bearer.readers_of(spell), key=lambda each: -bearer.best_slots[each])
        sure = bearer.best_slots[readers[0]] if readers else -1
        skill = {}
        if bearer.uses_any_device and level > sure:
            entry["ability"], sure, skill = "int", 1, {"by_arcana": True}
        elif readers:
            entry["ability"] = bearer.ability_in(readers[0])
        else:
            template = "it cannot read its scroll of {name}, which is not on its spell list"
            self.remarks.append(Message(template, name=spell))
            return []
        powers = self._casts(entry)
        for power in powers if level > sure else []:
            ability = SHORT_ABILITIES.index(str(entry["ability"])) + 1
            _tag(power, {"takes_check": 10 + level, "check_ability": ability} | skill)
        return powers


def _plain(value: object) -> object:
    return value.value if isinstance(value, Node) else value


def _is_idle(power: Node) -> bool:
    """It gives back a `$lesser_slot`, and its bearer has none, like a Warlock of level 7."""
    return bool(to_python(power).get("effects") == {"regain": "slots_0"})


def _tag(power: Power, tag: object) -> None:
    tags = power.get("tags", [])
    power["tags"] = [*(listed(tags) if isinstance(tags, Node) else _as_list(tags)), tag]


def _as_list(tags: object) -> list[object]:
    return list(tags) if isinstance(tags, list) else [tags]
