"""What a Cardenveil defender takes off an attack: Parade, armour, resistance, vulnerability."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from ...rules import load_scenario
from ...rules.cardenveil.attacks.damage_types import ARCANE, DAMAGE_TYPES, PIERCING, SLASHING
from ...rules.cardenveil.attacks.properties import BULWARK, GUARD, IMPACT, PENETRATING
from ...rules.cardenveil.attacks.weapons import RANGED, UNARMED, VERSATILE, Weapon, go_together
from ...rules.cardenveil.characters.character import Character
from ...rules.cardenveil.characters.stats import AGILITY, FORCE
from ...rules.kernel.state.catalog import RulingValue
from ...rules.loading.data.names import Names
from ...rules.loading.data.nodes import Node
from ...rules.loading.library import bundled_creatures

Rulings = Mapping[str, RulingValue]

EVERY_TYPE = frozenset(range(len(DAMAGE_TYPES)))
_ROOM = "\n".join(["." * 9] * 9)  # for the largest creature, and someone to face it


@dataclass(frozen=True)
class Defence:
    """A defender as one weapon and one damage type meet it."""

    parry: int
    armour: int
    resistant: bool
    vulnerable: bool
    immune: bool

    @property
    def steady_from(self) -> int:
        return self.parry + 2 * self.armour

    def damage(self, total: int) -> int:
        left = 0 if self.immune else max(0, total - self.parry)
        left -= min(self.armour, left // 2)  # never more than half [17]
        if self.resistant:
            left //= 2
        return 2 * left if self.vulnerable else left


@dataclass(frozen=True)
class Defender:
    """`parry` is the value of a Parade made against every hit. The sets hold damage types."""

    armour: int = 0
    parry: int = 0
    resistances: frozenset[int] = frozenset()
    vulnerabilities: frozenset[int] = frozenset()
    immunities: frozenset[int] = frozenset()

    def against(self, weapon: Weapon) -> set[Defence]:
        """One for each damage type that the weapon can deal, if they fare differently."""
        goes_through = weapon.has(IMPACT) or weapon.has(PENETRATING)  # [15, 16]
        return {
            Defence(
                parry=self.parry // 2 if goes_through else self.parry,
                armour=0 if goes_through else self.armour,
                resistant=kind in self.resistances and kind != ARCANE,
                vulnerable=kind in self.vulnerabilities,
                immune=kind in self.immunities,
            )
            for kind in ((SLASHING, PIERCING) if weapon.has(GUARD) else (weapon.damage_type,))
        }


def bundled_sheet(name: str) -> Character:
    creatures = bundled_creatures("cardenveil")
    known = Names("creature", [(each, (each["id"], each["name"])) for each in creatures])
    found = Node(name, "defender").read(known.find)
    sides = {
        "party": [{"name": "Attacker", "at": [8, 8]}],
        "foes": [{"from": found["id"], "name": found["name"], "at": [0, 0]}],
    }
    scenario = load_scenario({"ruleset": "cardenveil", "map": _ROOM, "sides": sides})
    return cast(Character, next(each for each in scenario.creatures if each.name == found["name"]))


def defender_of(sheet: Character, rulings: Rulings) -> Defender:
    """The creature as it starts a fight, parrying with the best thing that it holds."""
    held = _held(sheet)
    breastplate = min(sheet.breastplate, max(0, sheet.modifier(FORCE)))  # [16]
    parries = [_parry(sheet, each, held, rulings) for each in held if not each.has(RANGED)]
    return Defender(
        armour=breastplate + sheet.natural_armour + sum(each.armour for each in held),
        parry=max([0, *parries]),
        resistances=_types(sheet.resistances),
        vulnerabilities=_types(sheet.vulnerabilities),
        immunities=_types(sheet.immunities),
    )


def _held(sheet: Character) -> list[Weapon]:
    natural = [each for each in sheet.weapons if each.natural]
    carried = [each for each in sheet.weapons if not each.natural and each is not UNARMED]
    second = [each for each in carried[1:] if go_together(carried[0], each)]
    return [*natural, *carried[:1], *second[:1]]


def _parry(sheet: Character, weapon: Weapon, held: list[Weapon], rulings: Rulings) -> int:
    """Parade [6], with Garde [10, 15] and Rempart [12]."""
    force, agility = sheet.modifier(FORCE), sheet.modifier(AGILITY)
    if weapon.has(BULWARK):
        return weapon.parry + weapon.bonus + force + sheet.deflection
    divisor, modifier = int(rulings["parry_divisor"]), agility
    if weapon.has(GUARD):
        divisor = min(divisor, 2)
        modifier = force + agility if rulings["garde_sums_modifiers"] else max(force, agility)
    both_hands = weapon.has(VERSATILE) and all(each is weapon or each.natural for each in held)
    sides = weapon.two_handed_sides if both_hands else weapon.sides
    return sides // divisor + modifier + sheet.deflection


def _types(bits: int) -> frozenset[int]:
    return frozenset(kind for kind in EVERY_TYPE if bits >> kind & 1)
