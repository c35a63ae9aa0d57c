"""A Cardenveil attack [7-9]. Of the engine, this reads only the weapon table and the rulings."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ...rules import InputError
from ...rules.cardenveil.attacks.armoury import WEAPONS
from ...rules.cardenveil.attacks.properties import BRUTALITY, FINESSE
from ...rules.cardenveil.attacks.weapons import BRUTE, TWIN_STRIKE, TWO_HANDED, VERSATILE, Weapon
from ...rules.cardenveil.files.vocabulary import WEAPON
from ...rules.kernel.state.catalog import RulingValue
from ...rules.loading.data.nodes import Node
from ...rules.loading.library import catalog_of
from ...rules.loading.scenario.rulings import read_rulings
from .cardenveil_defence import Defender, Rulings
from .distribution import Odds, odds_of
from .rolls import NOTHING, Faces, Roll, Throw, kept_faces

_DICE_PER_ADVANTAGE = 2


@dataclass(frozen=True)
class Attack:
    """Every score is 10 + 2 × `mod`. `hold` is the part of `advantage` kept for the reroll."""

    weapon: Weapon
    mod: int = 0
    bonus: int = 0
    advantage: int = 0
    hold: int = 0
    two_hands: bool = False
    twin_strike: bool = False

    @property
    def sides(self) -> int:
        weapon = self.weapon
        return weapon.two_handed_sides if self.two_hands and weapon.has(VERSATILE) else weapon.sides

    @property
    def dice(self) -> int:
        return 2 if self.twin_strike else 1

    def within_its_means(self) -> Attack:
        """The same attack, without the choices that its weapon or advantage does not allow."""
        weapon = self.weapon
        return replace(
            self,
            hold=0 if weapon.has(BRUTE) else min(self.hold, max(0, self.advantage)),
            two_hands=self.two_hands and (weapon.has(VERSATILE) or weapon.has(TWO_HANDED)),
            twin_strike=self.twin_strike and weapon.has(TWIN_STRIKE),
        )


def weapon_named(name: str) -> Weapon:
    return Node(name, "weapon").read(WEAPON.find)


def rulings_in_force(settings: Mapping[str, object]) -> dict[str, RulingValue]:
    catalog = catalog_of("cardenveil")
    given = {name: Node(value, "rulings") for name, value in settings.items()}
    defaults = {name: ruling.default for name, ruling in catalog.rulings.items()}
    return defaults | read_rulings(Node(given, "rulings"), catalog)


def attack_odds(attack: Attack, defender: Defender, rulings: Rulings) -> Odds:
    """With a choice of damage type, the attacker takes the one that deals more."""
    _refuse_if_impossible(attack)
    roll = _roll(attack, rulings)
    choices = [odds_of(roll, defence) for defence in defender.against(attack.weapon)]
    return max(choices, key=lambda odds: odds.mean)


def compare_weapons(
    attack: Attack, advantages: list[int], defender: Defender, rulings: Rulings
) -> list[tuple[Attack, dict[int, Odds]]]:
    """`attack` with each weapon of the table. A choice applies wherever it is allowed."""
    rows = []
    for weapon in WEAPONS.values():
        armed = replace(attack, weapon=weapon)
        odds = {
            level: attack_odds(
                replace(armed, advantage=level).within_its_means(), defender, rulings
            )
            for level in advantages
        }
        rows.append((armed.within_its_means(), odds))
    return rows


def _refuse_if_impossible(attack: Attack) -> None:
    allowed, name = attack.within_its_means(), attack.weapon.name
    if allowed.two_hands != attack.two_hands:
        raise InputError(
            "{name} cannot be held in two hands: it is not versatile (Polyvalente)", name=name
        )
    if allowed.twin_strike != attack.twin_strike:
        raise InputError("{name} has no Double Frappe: only the twinblade does", name=name)
    if attack.hold and attack.weapon.has(BRUTE):
        raise InputError(
            "{name} is Brute: it has no critical to hold an advantage back for", name=name
        )
    if allowed.hold != attack.hold:
        template = "cannot hold back {hold} with a net advantage of {advantage}"
        raise InputError(template, hold=attack.hold, advantage=attack.advantage)


def _roll(attack: Attack, rulings: Rulings) -> Roll:
    opening = _opening(attack, rulings)
    if not opening.goes_on:
        return Roll((opening, NOTHING))
    return Roll((opening, _reroll(attack, attack.hold, rulings), _reroll(attack, 0, rulings)))


def _opening(attack: Attack, rulings: Rulings) -> Throw:
    weapon = attack.weapon
    bonus = attack.dice * attack.mod + attack.bonus
    if weapon.has(FINESSE) and rulings["finesse_advantage_bonus"]:
        bonus += attack.mod * max(0, attack.advantage)

    def is_critical(faces: Faces) -> bool:
        return not weapon.has(BRUTE) and _calls_for_more(faces, attack.sides)

    # Each 2 points of Agilité below 10 are one point of negative modifier [7].
    # Double Frappe has its own rule: it misses on a double 1 alone.
    miss_threshold = 1 if attack.twin_strike else 1 + max(0, -attack.mod)
    extra = _DICE_PER_ADVANTAGE * (attack.advantage - attack.hold)
    rolls = kept_faces(attack.sides, attack.dice, extra)
    hits = {faces: chance for faces, chance in rolls.items() if max(faces) > miss_threshold}
    return Throw.of(hits, bonus, is_critical)


def _reroll(attack: Attack, advantage: int, rulings: Rulings) -> Throw:
    dice = 2 if attack.weapon.has(BRUTALITY) else 1
    return Throw.of(
        kept_faces(attack.sides, dice, _DICE_PER_ADVANTAGE * advantage),
        attack.mod if attack.weapon.has(FINESSE) else 0,
        lambda faces: bool(rulings["critical_explodes"]) and _calls_for_more(faces, attack.sides),
    )


def _calls_for_more(faces: Faces, sides: int) -> bool:
    """One die on its maximum [9], or two that make a pair [11, 13]."""
    return faces[0] == (sides if len(faces) == 1 else faces[1])
