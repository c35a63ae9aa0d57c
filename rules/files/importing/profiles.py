"""A creature's main figures, read from the engine's own sheet rather than from its file."""

from __future__ import annotations

from typing import Any, NamedTuple

from ...cardenveil.character import Character
from ...cardenveil.stats import AGILITY, FORCE, SPIRIT
from ...cardenveil.weapons import CATALYST, FINESSE, RANGED
from ...cardenveil.weapons import Weapon as CardenveilWeapon
from ...d20 import parts
from ...d20.sheet import Sheet
from ...kernel.catalog import Rule
from ...kernel.dice import Dice
from ...kernel.scenario import Creature


class Attack(NamedTuple):
    """Cardenveil has no roll to hit."""

    name: str
    to_hit: int | None
    damage: list[tuple[Dice, str]]

    def mean_against(self, ac: int | None) -> float:
        mean = max(1.0, sum(dice.mean() for dice, _ in self.damage)) if self.damage else 0.0
        if self.to_hit is None or ac is None:
            return mean
        return mean * min(19, max(1, 21 + self.to_hit - ac)) / 20


class Profile(NamedTuple):
    """`routines` are its ways to spend a turn on attacks, and `blast` its most harmful power."""

    name: str
    hp: int
    ac: int | None
    size: int
    attacks: list[Attack]
    routines: list[list[Attack]]
    blast: float = 0

    def harm(self, ac: int | None) -> float:
        """A rough figure for one round. A power counts for every third one."""
        blows = max(
            (sum(attack.mean_against(ac) for attack in each) for each in self.routines), default=0
        )
        return max(0.5, blows, (2 * blows + self.blast) / 3)

    def as_json(self) -> dict[str, Any]:
        attacks = [
            {
                "name": attack.name,
                "to_hit": attack.to_hit,
                "damage": [{"dice": str(dice), "type": kind} for dice, kind in attack.damage],
            }
            for attack in self.attacks
        ]
        return {"name": self.name, "hp": self.hp, "ac": self.ac, "attacks": attacks}


def profile(creature: Creature, types: list[Rule]) -> Profile:
    """`types` are its ruleset's damage types."""
    if isinstance(creature, Character):
        return _character(creature, types)
    assert isinstance(creature, Sheet)
    return _sheet(creature, types)


def weapon_modifier(weapon: CardenveilWeapon, scores: list[int]) -> int:
    modifiers = [(score - 10) // 2 for score in scores]
    if weapon.has(CATALYST):
        return modifiers[SPIRIT]
    if weapon.has(RANGED):
        return modifiers[AGILITY]
    return max(modifiers[FORCE], modifiers[AGILITY]) if weapon.has(FINESSE) else modifiers[FORCE]


def _character(character: Character, types: list[Rule]) -> Profile:
    scores = [int(score) for score in character.scores]
    attacks = []
    for weapon in character.weapons:
        dice = Dice(1, weapon.sides, weapon_modifier(weapon, scores) + weapon.bonus)
        attacks.append(Attack(weapon.name, None, [(dice, types[weapon.damage_type].id)]))
    blows = 1 + character.has_bonus_action + character.legendary_actions
    return Profile(
        character.name,
        character.max_hp,
        None,
        character.size,
        attacks[:-1],  # the last is everyone's bare hands
        [[attack] * blows for attack in attacks],
    )


def _sheet(sheet: Sheet, types: list[Rule]) -> Profile:
    attacks = [_attack(weapon, types) for weapon in sheet.weapons]
    routines = [[attack] for attack in attacks]
    for routine in sheet.routines:
        swings = [(attacks[swing.weapons[0]], swing) for swing in routine.swings if swing.weapons]
        routines.append([one._replace(to_hit=(one.to_hit or 0) + by.bonus) for one, by in swings])
    blast = max(
        (_damage(power.outcomes) * (1.5 if power.shape else 0.75) for power in sheet.powers),
        default=0,
    )
    return Profile(
        sheet.name,
        sheet.max_hp,
        sheet.armour_class,
        sheet.size,
        attacks,
        routines,
        blast,
    )


def _attack(weapon: parts.Weapon, types: list[Rule]) -> Attack:
    damage = [
        (amount.dice, "" if amount.damage_type == parts.NO_TYPE else types[amount.damage_type].id)
        for amount in weapon.damage
    ]
    return Attack(weapon.name, weapon.to_hit, damage)


def _damage(outcomes: list[parts.Outcome]) -> float:
    total = 0.0
    for outcome in outcomes:
        amounts = outcome.amounts if outcome.kind == parts.DAMAGE else []
        amounts = outcome.weapon.damage if outcome.weapon else amounts
        total += sum(amount.dice.mean() for amount in amounts) + _damage(outcome.outcomes)
    return total
