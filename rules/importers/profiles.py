"""A creature's main figures, read from the engine's own sheet rather than from its file."""

from __future__ import annotations

from ..cardenveil.attacks.properties import FINESSE
from ..cardenveil.attacks.weapons import CATALYST, RANGED, Weapon
from ..cardenveil.characters.character import Character
from ..cardenveil.characters.stats import AGILITY, FORCE, SPIRIT
from ..d20.parts import NO_TYPE
from ..d20.sheet import Sheet
from ..kernel.dice import Dice
from .checking import alone
from .results import Data


def profile(data: Data, ruleset: str) -> Data:
    """Its `name`, `hp`, `ac` and `attacks`. Cardenveil has no armour class and no roll to hit."""
    scenario = alone(data, ruleset)
    creature = scenario.creatures[1]
    types = {at: rule.id for at, rule in enumerate(scenario.rules.damage_types)} | {NO_TYPE: ""}

    def attack(name: str, to_hit: int | None, damage: list[tuple[Dice, int]]) -> Data:
        parts = [{"dice": str(dice), "type": types[kind]} for dice, kind in damage]
        return {"name": name, "to_hit": to_hit, "damage": parts}

    ac, attacks = None, []
    if isinstance(creature, Sheet):
        ac = creature.armour_class
        for each in creature.weapons:
            damage = [(amount.dice, amount.damage_type) for amount in each.damage]
            attacks.append(attack(each.name, each.to_hit, damage))
    elif isinstance(creature, Character):
        scores = [int(score) for score in creature.scores]
        for weapon in creature.weapons:
            dice = Dice(1, weapon.sides, weapon_modifier(weapon, scores) + weapon.bonus)
            attacks.append(attack(weapon.name, None, [(dice, weapon.damage_type)]))
    own = len(data.get("attacks") or data.get("weapons") or ())  # rulesets add bare hands
    return {"name": creature.name, "hp": creature.max_hp, "ac": ac, "attacks": attacks[:own]}


def weapon_modifier(weapon: Weapon, scores: list[int]) -> int:
    modifiers = [(score - 10) // 2 for score in scores]
    if weapon.has(CATALYST):
        return modifiers[SPIRIT]
    if weapon.has(RANGED):
        return modifiers[AGILITY]
    return max(modifiers[FORCE], modifiers[AGILITY]) if weapon.has(FINESSE) else modifiers[FORCE]
