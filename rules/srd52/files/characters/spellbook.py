"""A character's spell slots, and the spells that it has prepared."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

from ....d20.files.references import Shelves
from ....d20.files.schema import CastingEntry
from ....d20.sheet import slot_pool
from ....loading.content import bundled_definitions, content_of
from ....loading.data.entries import listed
from ....loading.data.names import Names, fold
from ....loading.data.nodes import Node
from ....loading.data.values import whole
from ....loading.shelves import bundled_file
from . import tables
from .grants import Grant, columns_at, name_of, written
from .order import Career, Order

# For each level of spell, the caster levels at which one more slot comes.
_SLOTS = (
    (1, 1, 2, 3),
    (3, 3, 4),
    (5, 5, 6),
    (7, 8, 9),
    (9, 10, 18),
    (11, 19),
    (13, 20),
    (15,),
    (17,),
)
_PACT_SLOTS = (1, 2, 11, 17)
_MENTAL = ("int", "wis", "cha")
_HALVES = {"blindnessdeafness": "blindness", "cecitesurdite": "blindness"}
_OWN_PRICE = {"uses", "pool", "recharge", "slotted", "cost"}


def slots_of(careers: list[Career]) -> dict[int, int]:
    """Pact Magic's are counted among those of their level."""
    shares = {"full": lambda level: level, "half": lambda level: (level + 1) // 2}
    level = sum(shares[kind](each.level) for each in careers if (kind := _kind(each)) in shares)
    slots = {at: sum(start <= level for start in starts) for at, starts in enumerate(_SLOTS, 1)}
    for career in careers:
        if _kind(career) == "pact":
            slots[min(5, (career.level + 1) // 2)] += sum(at <= career.level for at in _PACT_SLOTS)
    return {at: count for at, count in slots.items() if count}


def _kind(career: Career) -> str:
    return str(career.head.get("casting", {}).get("slots", ""))


def _gives_slots(order: Order) -> bool:
    given = order.get("spellcasting")
    return given is not None and "slots" in CastingEntry.normalised(given)


class Spellbook:
    def __init__(self, order: Order, scores: dict[str, int], shelves: Shelves) -> None:
        self._order, self._shelves = order, shelves
        self._casters = sorted(filter(_kind, order.careers), key=lambda career: -career.level)
        self._abilities = {each.id: each.head["casting"]["ability"] for each in self._casters}
        self._best = max(_MENTAL, key=scores.__getitem__)
        self._ability: str = next(iter(self._abilities.values()), self._best)
        self._slots = slots_of(order.careers)
        self._spells: dict[str, Node] = {}  # by folded name
        self.pools: dict[str, Node] = {}
        # Pact slots count as the first of their level to be spent, so a Short Rest gives that many.
        self.renewals: dict[str, object] = {
            slot_pool(level): {"short_rest": count}
            for career in self._casters
            for level, count in slots_of([career]).items()
            if _kind(career) == "pact" and not _gives_slots(order)
        }

    def ability_of(self, grant: Grant) -> str | None:
        """That of its powers and spells, if it is not the sheet's."""
        own = grant.keys["ability"].value if "ability" in grant.keys else None
        ability = self._best if own == "best" else own or self._abilities.get(grant.source)
        return None if ability == self._ability else ability

    def casting(self, attack: int, dc: int) -> Node:
        keys: dict[str, object] = {"ability": self._ability}
        if self._slots:
            keys["slots"] = self._slots
        if attack:
            keys["to_hit"] = f"mod + proficiency + {attack}"
        if dc:
            keys["dc"] = f"8 + proficiency + mod + {dc}"
        given = self._order.get("spellcasting")
        return written(self._order.place, keys | (CastingEntry.normalised(given) if given else {}))

    def spells(self, grants: list[Grant]) -> list[Node]:
        """Those that the file gives; those that are always prepared; then the usual ones."""
        levels = [self._take_given(node) for node in self._order.several("spells")]
        for grant in sorted(grants, key=lambda grant: grant.source not in self._abilities):
            for node in grant.items("spells"):
                self._add(node, grant)
            for id, uses in grant.mapping("free_spells").items():
                self._add(uses.holding(id), grant)
                self._add(written(uses, {"from": id, "uses": uses}), grant)
        for career in self._casters if self._order.takes_defaults else []:
            casting = career.profession.keys["casting"].value
            counts = columns_at(casting["known"], career.level)
            own = [grant for grant in grants if grant.source == career.id]
            more = sum(int(node.value) for grant in own for node in grant.items("more_cantrips"))
            if 0 not in levels:
                self._prepare(career, [0], int(counts.get("cantrips", 0)) + more)
            if not any(levels):
                highest = max(slots_of([career]))
                first = [id for grant in own for id in grant.words("usual_spells")]
                self._prepare(career, list(range(highest, 0, -1)), int(counts["prepared"]), first)
        for grant in grants:
            if "slotless" in grant.keys:
                self._add_slotless(grant)
        return list(self._spells.values())

    def _take_given(self, node: Node) -> int:
        """Returns its level."""
        id = book_names().get(name_of(node))
        if id and node.value not in self._shelves.powers and id in outside_combat():
            return level_in_book(id)
        lists = tables.plain("spell-lists")
        own = [
            each.id for each in self._casters if any(id in ids for ids in lists[each.id].values())
        ]
        source = next(iter([*own, *self._abilities]), "")
        self._add(node, Grant("", source, {}), is_given=True)
        first = [node.holding(id) for id in variants(str(node.value))[:1]]
        return self._level(self._shelves.powers.expand([*first, node][0]))

    def _prepare(
        self, career: Career, levels: list[int], count: int, first: Sequence[str] = ()
    ) -> None:
        """The best of each level in turn, from the highest down."""
        usual = career.head["casting"]["usual"]
        lists = [
            [id for id in first if level_in_book(id) == level] + usual.get(str(level), [])
            for level in levels
        ]
        lists = [[id for id in ids if variants(id) and not self._knows(id)] for ids in lists]
        for id in [id for rank in zip_longest(*lists) for id in rank if id][:count]:
            self._add(self._order.place.holding(id), Grant("", career.id, {}))

    def _add_slotless(self, grant: Grant) -> None:
        """The spells `among` some, or on its class's list `up_to` a level, at the price given."""
        keys = dict(grant.keys["slotless"].value)
        ids = [str(node.value) for node in listed(keys.pop("among"))] if "among" in keys else []
        label, place = keys.pop("label", None), grant.keys["slotless"]
        most = int(keys.pop("up_to").value) if "up_to" in keys else 0
        own = tables.plain("spell-lists")[grant.source]
        ids += [id for level in range(1, most + 1) for id in own[str(level)]]
        for id in [each for spell in ids for each in variants(spell)]:
            spell = self._shelves.powers.expand(place.holding(id))
            if self._level(spell) == 0 or ("use" in keys and "when" in spell):
                continue
            if label is None:
                self._add(place.holding(keys | {"from": place.holding(id)}), grant)
            elif most or self._level(spell) <= self._highest(grant) or "use" in keys:
                name = f"{spell['name'].value} ({label.value})"
                tags = [*listed(spell["tags"]), {"slow_to_cast": False}] if "tags" in spell else []
                hastened = {"tags": tags} if "use" in keys else {}
                self._add(written(place, keys | hastened | {"from": id, "name": name}), grant)

    def _highest(self, grant: Grant) -> int:
        """Of the slots that its class alone would give; for anything else, of all its slots."""
        careers = [each for each in self._casters if each.id == grant.source]
        return max(slots_of(careers) if careers else self._slots, default=0)

    def _knows(self, id: str) -> bool:
        keys = self._shelves.powers.expand(self._order.place.holding(variants(id)[0]))
        return fold(str(keys["name"].value)) in self._spells

    def _add(self, node: Node, grant: Grant, is_given: bool = False) -> None:
        """With its variants. One that a grant gives is left out if no slot can pay for it."""
        adapted = dict(node.value) if isinstance(node.value, dict) else {"from": node}
        base = adapted.get("from")
        if base and base.value not in self._shelves.powers and base.value in outside_combat():
            return
        ids = variants(str(base.value)) if base and "name" not in adapted else []
        if len(ids) > 1 and "uses" in adapted:  # which its variants share
            pool = ids[0].replace("-", " ")
            self.pools[pool], adapted["pool"] = adapted.pop("uses"), node.holding(pool)
            if "renews" in adapted:
                self.renewals[pool] = adapted.pop("renews")
        forms = [adapted | {"from": node.holding(id)} for id in ids] or [adapted]
        for at, each in enumerate(forms):
            keys = self._shelves.powers.expand(node.holding(each))
            name = str(keys["name"].value) if "name" in keys else ""
            if not _OWN_PRICE.isdisjoint(each):
                if fold(name) in self._spells and "name" not in each:
                    name = f"{name} (no slot)"
                    keys["name"] = node.holding(name)
            elif not is_given and self._level(keys) > self._highest(grant):
                continue
            elif at and self._level(keys) > max(self._slots, default=0):
                continue  # a form that only a higher slot gives
            self._tag_class(keys, grant, node)
            if ability := self.ability_of(grant):
                keys.setdefault("ability", node.holding(ability))
            if fold(name) not in self._spells or (len(adapted) > 1 and not is_given):
                self._spells[fold(name)] = node.holding(keys)  # a feature's version is the better

    def _tag_class(self, keys: dict[str, Node], grant: Grant, place: Node) -> None:
        """Features ask whose spell it is. Untagged, it is that of any class."""
        if self._casters and [grant.source] != list(self._abilities):
            own = grant.source if grant.source in self._abilities else "none"
            tags = listed(keys["tags"]) if "tags" in keys else []
            keys["tags"] = written(place, [*tags, {"class": own}])

    def _level(self, keys: dict[str, Node]) -> int:
        return int(keys["level"].read(whole(0, 9), "level")) if "level" in keys else 0


def variants(name: str) -> list[str]:
    """The entries in the file of a bundled spell, such as each word of Command."""
    shelf = bundled_definitions("srd52", "spells")
    key = shelf.key_of(name) or shelf.key_of(_HALVES.get(fold(name), ""))
    entries = list(shelf.file_of(key)) if key else []
    return entries if key in entries[:1] else []


@cache
def outside_combat() -> dict[str, str]:
    """The spells that cannot matter in a fight, with the reason."""
    paths = sorted((content_of("srd52") / "outside-combat").glob("spells*.yaml"))
    return {id: str(why.value) for path in paths for id, why in bundled_file(path).value.items()}


@cache
def book_names() -> Names[str]:
    lists = tables.plain("spell-lists").values()
    return Names("spell", [(id, [id]) for own in lists for ids in own.values() for id in ids])


def level_in_book(id: str) -> int:
    lists = tables.plain("spell-lists").values()
    return next(int(level) for own in lists for level, ids in own.items() if id in ids)
