"""Feats, fighting styles included."""

from __future__ import annotations

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.features import Trait
from ...kernel.dice import Dice
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ..attacks.damage import roll_faces, roll_once
from ..attacks.properties import is_swung_in_both_hands
from ..book import BOOK, this_turn
from .active import named


class GreatWeaponFighting(Trait):
    def roll_weapon(self, fight: Fight, attack: Attack, dice: Dice, times: i64) -> int | None:
        if not is_swung_in_both_hands(fight, attack):
            return None
        return roll_faces(fight, attack, dice, times, self.rule, 3)


BOOK.feature(GreatWeaponFighting(named("great_weapon_fighting", "Armes à deux mains")))


class SavageAttacker(Trait):
    """It goes to the turn's first hit, and keeps the better roll."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.last_turn = BOOK.creature_field("savage_attacker_turn")

    def reroll_weapon(
        self, fight: Fight, attack: Attack, dice: Dice, times: i64, total: i64
    ) -> i64:
        if fight.get(attack.attacker, self.last_turn) != this_turn(fight):
            fight.set(attack.attacker, self.last_turn, this_turn(fight))
            total = max(total, roll_once(fight, attack, dice, times))
            fight.log("note", self.rule, attack.attacker, None, total)
        return total


BOOK.feature(SavageAttacker(named("savage_attacker", "Sauvagerie martiale")))
