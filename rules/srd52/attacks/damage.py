"""Rolling a weapon's own dice."""

from __future__ import annotations

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, roll_amount
from ...d20.features import ATTACK_TAGS, Tag, Word
from ...d20.parts import Amount
from ...d20.powers.throws import TO_HARM, throw_for
from ...d20.rolls import BASE_BONUS, roll_dice
from ...kernel.dice import Dice
from ...kernel.state.catalog import Rule
from ...kernel.state.events import Event
from ...kernel.state.fight import Fight
from ..book import BOOK, unlisted


def roll_weapon_dice(fight: Fight, attack: Attack, amount: Amount, times: tuple[i64, i64]) -> i64:
    attacker, weapon = attack.attacker, attack.weapon
    is_first = amount is weapon.damage[0]
    if is_first:
        for feature in attacker.on.replace_dice.now(fight, attacker):
            other = feature.replace_dice(fight, attack)
            if other is not None:
                return roll_dice(fight, attacker, weapon.rule, other, times[0])
    if weapon.spell and attack.casting is not None and attacker.on.shapes_throws:
        return throw_for(fight, attack.casting, amount, times[0], TO_HARM, is_first)
    if weapon.spell or attack.levels or amount.dice.count <= 0 or not is_first:
        return roll_amount(fight, attacker, weapon.rule, amount, attack.levels, times)
    dice = amount.dice
    for feature in attacker.on.shape_dice.now(fight, attacker):
        dice = feature.shape_dice(fight, attack, dice)
    total = roll_once(fight, attack, dice, times[0])
    for feature in attacker.on.reroll_weapon.now(fight, attacker):
        total = feature.reroll_weapon(fight, attack, dice, times[0], total)
    return total


def roll_once(fight: Fight, attack: Attack, dice: Dice, times: i64) -> i64:
    for feature in attack.attacker.on.roll_weapon.now(fight, attack.attacker):
        total = feature.roll_weapon(fight, attack, dice, times)
        if total is not None:
            return total
    return roll_dice(fight, attack.attacker, attack.weapon.rule, dice, times)


def roll_faces(
    fight: Fight, attack: Attack, dice: Dice, times: i64, rule: Rule | None = None, floor: int = 0
) -> int:
    """Die by die, as the weapon's tags alter them. `rule` raises each to `floor`."""
    faces = [_face(fight, attack, dice.sides) for _ in range(dice.count * times)]
    kept, bonus = sum(faces), int(dice.bonus)
    raised = sum([max(face, floor) for face in faces]) - kept
    if fight.recording:
        parts = [(BASE_BONUS.id, bonus)] + ([] if rule is None else [(rule.id, raised)])
        event = Event("roll", attack.weapon.rule.id, attack.attacker.name, dice=tuple(faces))
        event = event._replace(amount=kept + raised + bonus, modifiers=tuple(parts))
        fight.record(event._replace(sides=int(dice.sides), kept=kept))
    return kept + raised + bonus


def _face(fight: Fight, attack: Attack, sides: i64) -> int:
    weapon = attack.weapon
    face = int(fight.roll(attack.attacker, sides, weapon.rule))
    if face <= weapon.tags.get("rerolls_up_to", 0):
        face = int(fight.roll(attack.attacker, sides, weapon.rule))
    return max(face, int(weapon.tags.get("lowest_face", 0)))


class AlteredDice(Tag):
    def rank(self, hook: str) -> int:
        return 1  # whatever else rolls them goes by `roll_faces` too

    def roll_weapon(self, fight: Fight, attack: Attack, dice: Dice, times: i64) -> int | None:
        altered = "lowest_face" in attack.weapon.tags or "rerolls_up_to" in attack.weapon.tags
        return roll_faces(fight, attack, dice, times) if altered else None


BOOK.feature(
    AlteredDice(
        unlisted("altered_dice"),
        Word(ATTACK_TAGS, "lowest_face", 100, 1),
        Word(ATTACK_TAGS, "rerolls_up_to", 100, 1),
    )
)
