"""Cardenveil's sheets, for those who take them apart."""

from __future__ import annotations

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

from ...kernel.state.events import Event
from ...loading.content import bundled_definitions
from ...loading.data.nodes import from_python
from ...loading.generating.chance import Chance
from ...loading.workshop import Data, Profile, Workshop
from ..attacks import weapons
from ..attacks.armoury import WEAPONS
from ..attacks.damage_types import DAMAGE_TYPES, PIERCING, SLASHING
from ..attacks.properties import ENTANGLING, GUARD, LOADING
from ..attacks.weapons import Weapon
from ..cards.deck import CARDS, OVERPAYMENT
from .builds import invent_hero
from .equipment import read_weapon
from .schema import GearEntry, StatsEntry

_BURDENS = (weapons.TWO_HANDED, weapons.BRUTE, LOADING)
_MIXED = (weapons.RANGED, weapons.CATALYST, weapons.LIGHT_FIRE, ENTANGLING)
_LARGEST_DIE = max(weapon.sides for weapon in WEAPONS.values())

_LONGEST_REACH = 2 * max(weapon.reach for weapon in WEAPONS.values())


class CardenveilWorkshop(Workshop):
    weapon_slot = "weapons"
    ability_slots = ("abilities", "consumables")
    duration_key = "turns"
    mappings = MappingProxyType({"stats": StatsEntry, "gear": GearEntry})

    def bundled(self) -> dict[str, list[str]]:
        abilities = bundled_definitions("cardenveil", "abilities")
        played = [key for key, node in abilities.items() if "cost" in node.value]
        spent = [key for key in abilities if key not in played]
        return {"weapons": [*WEAPONS], "abilities": played, "consumables": spent}

    def mannequin(self) -> Data:
        return {"stats": {"strength": 16, "agility": 16, "spirit": 16, "social": 4}}

    def dummy(self) -> Data:
        return {"gear": ["breastplate"], "stats": {"strength": 14}}

    def as_player(self, sheet: Data) -> Data:
        return sheet | {"npc": False}

    def spelled_out(self, weapon: Any) -> Data:
        entry = dict(weapon) if isinstance(weapon, dict) else {"from": weapon}
        return entry | {"name": _read(entry).name}

    def weapon_profile(self, weapon: Data) -> Profile:
        read = _read(weapon)
        held = read.properties
        two_hands = read.two_handed_sides if read.has(weapons.VERSATILE) else read.sides
        numbers = {
            "die": read.sides,
            "two_handed_die": two_hands,
            "bonus": read.bonus,
            "range": read.range,
            "reach": read.reach,
            "suit_bonus": read.suit_bonus,
            "armour": read.armour,
            "parry": read.parry,
        }
        amounts = {key: float(number) for key, number in numbers.items()}
        amounts["damage"] = (amounts["die"] + 1) / 2 + amounts["bonus"]
        assets = {each.rule.id for each in held if each not in _BURDENS + _MIXED}
        assets.add(DAMAGE_TYPES[read.damage_type].id)
        if read.has(GUARD) and read.damage_type == SLASHING:
            assets.add(DAMAGE_TYPES[PIERCING].id)
        nature = {each.rule.id for each in held if each in _MIXED}
        return Profile(
            amounts,
            frozenset(assets | ({"natural"} if read.natural else set())),
            frozenset(each.rule.id for each in held if each in _BURDENS),
            frozenset(nature | {f"suit {read.suit}"}),
        )

    def is_ranged(self, weapon: Data) -> bool:
        return _read(weapon).has(weapons.RANGED)

    def is_portable(self, weapon: Data) -> bool:
        return not _read(weapon).natural

    def ordinary(self, weapon: Data) -> Data:
        plain = {key: value for key, value in weapon.items() if key != "bonus"}
        read = _read(weapon)
        if read.sides > _LARGEST_DIE:
            plain["die"] = f"d{_LARGEST_DIE}"
        if read.has(weapons.VERSATILE) and read.two_handed_sides > _LARGEST_DIE + 2:
            plain["two_handed_die"] = f"d{_LARGEST_DIE}"
        if read.reach > _LONGEST_REACH:
            plain.pop("reach", None)
        return plain

    def steady_hand(self, sheet: Data) -> None:
        sheet["miss_threshold"] = 0

    def is_payment(self, event: Event, previous: Event) -> bool:
        drawn = event.detail.startswith("draws")
        return event.rule == OVERPAYMENT.id or (event.rule == CARDS.id and not drawn)

    def invent(self, chance: Chance) -> Data | None:
        hero = invent_hero(chance, "Hero")
        return {key: hero[key] for key in ("stats", "skills", "gear")}

    def refit(self, sheet: Data, kit: Sequence[tuple[str, Data]]) -> Data | None:
        slots = (self.weapon_slot, *self.ability_slots)
        return sheet | {slot: [entry for place, entry in kit if place == slot] for slot in slots}


def _read(weapon: Data) -> Weapon:
    return read_weapon(from_python(weapon, "weapon"))
