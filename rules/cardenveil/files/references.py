"""Replacing the names of creatures, abilities and weapons by what they stand for."""

from __future__ import annotations

from ...kernel.state.catalog import Catalog
from ...loading.content import bundled_definitions, used_at
from ...loading.data.entries import normalised
from ...loading.data.names import Names
from ...loading.data.nodes import MAX_DEPTH, Node
from ...loading.errors import shown
from ...loading.scenario.cast import Sides
from ...loading.scenario.definitions import ENDLESS, Definitions
from ...loading.scenario.references import Resolver
from ...loading.shelves import Shelf
from .bundles import SLOTS, BundleEntry
from .flaws import owes_flaws, says_none, settle_flaws, waives_flaws
from .power_schema import AbilityEntry
from .schema import CardenveilScenario, CharacterEntry, GearEntry, StatsEntry, WeaponEntry
from .vocabulary import WEAPON, WEAPON_NAMES
from .written import AN_EFFECT, effect_keys


class References(Resolver):
    """Takes the definitions out of a scenario's table."""

    def __init__(self, scenario: dict[str, Node], catalog: Catalog) -> None:
        self._effect_keys = effect_keys(catalog)
        creatures = Definitions(
            "creature",
            CharacterEntry,
            scenario.pop("creatures", None),
            bundled_definitions("cardenveil", "creatures"),
            {"stats": StatsEntry, "gear": GearEntry},
        )
        super().__init__(creatures)
        self._abilities = Definitions(
            "ability",
            AbilityEntry,
            scenario.pop("abilities", None),
            bundled_definitions("cardenveil", "abilities"),
        )
        self._weapons = Definitions("weapon", WeaponEntry, scenario.pop("weapons", None), Shelf())
        self._own_weapons = Names("weapon", [(key, [key]) for key in self._weapons.own])
        self._bundles = {
            slot: Definitions(
                kind, BundleEntry, scenario.pop(key, None), bundled_definitions("cardenveil", key)
            )
            for slot, key, kind in SLOTS
        }

    def settle_flaws(self, scenario: dict[str, Node]) -> None:
        """Once it is resolved, and it is known who is a player."""
        sides = scenario.get("sides")
        if sides is None or not isinstance(sides.value, dict) or len(sides.value) != 2:
            return  # a day reads its party alone, then again in each fight
        for name, members in sides.value.items():
            for node in members.several():
                if owes_flaws(node.value) and _is_player(node, name, scenario):
                    settle_flaws(node, lambda flaw: self._bundle("flaws", flaw, False))

    def check_definitions(self) -> None:
        """A slip in a definition is reported even before anything uses it."""
        for key, node in self._creatures.own.items():
            CharacterEntry.read(self._sheet(node, self._creatures.define(key, node), False))
        for key, node in self._abilities.own.items():
            AbilityEntry.read(self._ability(node.holding(self._abilities.define(key, node)), False))
        for key, node in self._weapons.own.items():
            WeaponEntry.read(self._weapon(node.holding({"from": node.holding(key)})))
        for slot, definitions in self._bundles.items():
            for key, node in definitions.own.items():
                defined = node.holding(definitions.define(key, node))
                BundleEntry.read(self._bundle(slot, defined, False))

    def _sheet(self, node: Node, table: dict[str, Node], summoned: bool) -> Node:
        self._replace(table, "weapons", self._weapon)
        for key in ("abilities", "consumables"):
            self._replace(table, key, lambda ability: self._ability(ability, summoned))
        if not waives_flaws(table):
            self._replace(table, "flaws", lambda flaw: self._bundle("flaws", flaw, summoned))
        for slot in ("race", "totem"):
            if slot in table and table[slot].value is not None:
                if says_none(table[slot]):
                    table[slot] = table[slot].holding(None)
                else:
                    table[slot] = self._bundle(slot, table[slot], summoned)
        return node.holding(table)

    def _bundle(self, slot: str, node: Node, summoned: bool) -> Node:
        table = self._bundles[slot].expand(node)
        table.setdefault("name", node.holding(slot.removesuffix("s").capitalize()))
        with used_at(node):
            self._replace(table, "weapons", self._weapon)
            self._replace(table, "abilities", lambda each: self._ability(each, summoned))
            self._replace(
                table, "triggers", lambda each: self._ability(each, summoned), Node.several
            )
        return node.holding(table)

    def _ability(self, node: Node, summoned: bool) -> Node:
        table = self._abilities.expand(node)
        self._replace(table, "effects", lambda effect: self._effect(effect, summoned), Node.several)
        suits = table.get("by_suit")
        if suits is not None and isinstance(suits.value, dict):
            own = {suit: self._for_suit(each, summoned) for suit, each in suits.value.items()}
            table["by_suit"] = suits.holding(own)
        return node.holding(table)

    def _for_suit(self, node: Node, summoned: bool) -> Node:
        """The keys that it changes, or only its effects."""
        keys = node.value if isinstance(node.value, dict) else {}
        if not any(self._effect_keys.get(key) is None for key in keys):
            node = node.holding({"effects": node})
        table = AbilityEntry.normalised(node)
        if "by_suit" in table or "from" in table:
            raise node.error("a suit takes neither `by_suit` nor `from`")
        return self._ability(node, summoned)

    def _effect(self, node: Node, summoned: bool) -> Node:
        if not isinstance(node.value, dict):
            return node
        table = normalised(node, self._effect_keys, AN_EFFECT)
        self._replace_summons(table, summoned)
        if "conjure" in table and table["conjure"].value is not None:
            table["conjure"] = self._weapon(table["conjure"])
        return node.holding(table)

    def _weapon(self, node: Node) -> Node:
        """The book's weapons are rules, not content: a chain of `from` ends at one of them."""
        if not isinstance(node.value, dict):
            if node.value not in self._own_weapons:
                self._check_book_weapon(node)
                return node
            node = node.holding({"from": node})
        table = WeaponEntry.normalised(node)
        seen: list[str] = []
        while "from" in table and table["from"].value in self._own_weapons:
            key = self._own_weapons.find(table["from"].value)
            if key in seen and key in WEAPON:
                break
            if key in seen or len(seen) > MAX_DEPTH:
                raise table["from"].error("{key} {endless}", key=shown(key), endless=ENDLESS)
            seen.append(key)
            definition = self._weapons.own[key]
            base = definition.value if isinstance(definition.value, dict) else {"from": definition}
            del table["from"]
            named = {"name": definition.holding(key)}
            table = named | WeaponEntry.normalised(definition.holding(base)) | table
        if "from" in table and table["from"].value is not None:
            self._check_book_weapon(table["from"])
        return node.holding(table)

    def _check_book_weapon(self, node: Node) -> None:
        if node.value not in WEAPON:
            known = [names for _, names in WEAPON_NAMES] + [[key] for key in self._weapons.own]
            node.read(Names("weapon", [(None, names) for names in known]).find)


def _is_player(node: Node, side: str, scenario: dict[str, Node]) -> bool:
    npc = CharacterEntry.read(node).npc
    if npc is not None:
        return not npc
    sides = Sides(CardenveilScenario.read(scenario["sides"].holding(scenario)))
    return sides.index.find(side) != sides.gm
