"""Ability damage and drain, and all that follows from a score that has changed.

A sheet's numbers are totals, so each roll takes the change in its ability's modifier.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import grant_temporary
from ...d20.context import SERIAL_BITS, context
from ...d20.features import TRAITS, While, Word
from ...d20.lasting import IMMUNE, afflict, effect_of, inflict
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import DURATION, Lasting
from ...d20.outcomes.outcome import HOSTILE, SEEPS
from ...d20.parts import Power
from ...d20.rolls import Roll, Sum, roll_dice
from ...d20.sheet import CONSTITUTION, DEXTERITY, INTELLIGENCE, STRENGTH, WISDOM, Sheet
from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.outcomes import Wording
from ...kernel.state.common import HP
from ...kernel.state.effects import UNTIL_REMOVED, find, has, lay
from ...kernel.state.fight import Effect, Fight
from ..attacks.armour import is_denied_dexterity
from ..attacks.dying import die, sap
from ..attacks.unarmed import is_light
from ..book import BOOK
from ..conditions import AT_MERCY, HELPLESS, PRONE, effect_kind, is_unliving
from ..round.table import CAST_SPELL, row_of_power

if TYPE_CHECKING:
    from ...d20.files.written import Written

ABILITY_DAMAGE: Final = BOOK.rule("ability_damage", "Affaiblissement temporaire", "damage")
ABILITY_DRAIN: Final = BOOK.rule("ability_drain", "Diminution permanente", "damage")
# Its strength is 8 times the change, plus the ability.
CHANGED: Final = effect_kind("changed_score", "Caractéristique modifiée")
SPENT: Final = effect_kind("score_at_zero", "Caractéristique à 0", AT_MERCY)
SPENT.brings = [PRONE]

_NAMES: Final = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"]
_OF_SAVES: Final = [CONSTITUTION, DEXTERITY, WISDOM]
_PER_POINT: Final = [0.12, 0.07, 0.03, 0.02, 0.03, 0.02]  # in rounds of the victim's fighting


def score_of(fight: Fight, creature: Sheet, ability: i64) -> i64:
    score = creature.scores[ability]
    if has(fight, creature, CHANGED):
        rules = context(fight)
        for effect in fight.effects:
            if effect.kind is CHANGED and effect.holder == creature.index:
                outcome = rules.outcome_of(effect)
                if effect.strength & 7 == ability:
                    if outcome is None or not rules.is_eclipsed(fight, effect, outcome):
                        score += effect.strength >> 3
    return max(0, score)


def shift_of(fight: Fight, creature: Sheet, ability: i64) -> i64:
    """What its modifier has gained; negative if it has lost."""
    return ((score_of(fight, creature, ability) - 10) >> 1) - creature.modifier(ability)


def change_score(fight: Fight, source: Sheet, target: Sheet, ability: i64, points: i64) -> None:
    """For the rest of the fight."""
    key = (ability + 1) << SERIAL_BITS
    earlier = find(fight, target, CHANGED, key)
    effect = Effect(CHANGED, target.index, source.index, key)
    effect.strength = (ability if earlier is None else earlier.strength) + 8 * points
    lay(fight, effect, UNTIL_REMOVED)


def _lost_hp(fight: Fight, creature: Sheet) -> i64:
    """To its Constitution. Each Hit Die keeps 1."""
    lost = -shift_of(fight, creature, CONSTITUTION) * creature.level
    return max(0, min(lost, creature.max_hp - creature.level))


def _is_spared(target: Sheet, ability: i64, drains: bool) -> bool:
    if target.trait("construct") or target.trait("immune_to_ability_damage"):
        return True
    if target.scores[ability] == 0 or (ability == STRENGTH and target.trait("incorporeal")):
        return True
    return is_unliving(target) and (drains or ability < INTELLIGENCE)


class OnAScore(Lasting):
    """Its key holds dice and an ability, as in `1d6 con`."""

    def __init__(self, nature: int) -> None:
        super().__init__(nature)
        self.dice = Dice(0, 1)
        self.ability: i64 = STRENGTH

    def read(self, written: Written) -> None:
        super().read(written)
        dice, ability = written.of_an_ability()
        self.dice, self.ability = dice, ability


class AbilityDamage(OnAScore):
    """A critical hit doubles it, unless a poison brings it. `gain` is in temporary hit points."""

    def __init__(self) -> None:
        super().__init__(HOSTILE | SEEPS)
        self.drains = False
        self.gain: i64 = 0
        self.slays = False  # at 0, whatever the ability

    def read(self, written: Written) -> None:
        super().read(written)
        self.drains = written.verb == "ability_drain"
        self.gain = written.whole("gain", 5 if self.drains else 0, 0, 1000)
        self.slays = written.flag("slays")

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target, attack = casting.user, casting.target, casting.attack
        rule, ability = ABILITY_DRAIN if self.drains else ABILITY_DAMAGE, self.ability
        if _is_spared(target, ability, self.drains):
            fight.log("note", IMMUNE, target, None, 0, rule.name)
            return
        times = i64(2) if attack is not None and attack.critical else i64(1)
        before, lost = score_of(fight, target, ability), _lost_hp(fight, target)
        points = min(before, max(1, roll_dice(fight, user, rule, self.dice, times, times)))
        if points == 0:
            return
        fight.log("note", rule, user, target, points, _NAMES[ability])
        change_score(fight, user, target, ability, -points)
        grant_temporary(fight, user, user, self.gain * times)
        if points < before:
            sap(fight, user, target, _lost_hp(fight, target) - lost, rule)
        elif ability == CONSTITUTION or self.slays:
            die(fight, target, rule)
        else:
            inflict(fight, SPENT, user, target)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        target, points = casting.target, self.dice.mean()
        if casting.can_hinder(fight, self) and not _is_spared(target, self.ability, self.drains):
            share = min(1.0, points / float(max(1, score_of(fight, target, self.ability))))
            preview.control += chance * (points * _PER_POINT[self.ability] + 2.0 * share * share)
            if self.ability == CONSTITUTION:
                preview.damage += chance * points * float(target.level) / 2.0

    def worth(self, armour: float) -> float:
        return self.dice.mean() * (3.0 if self.ability <= CONSTITUTION else 1.5)


class AbilityChange(OnAScore):
    """A spell's bonus or penalty, while it lasts. A penalty leaves a score of 1."""

    def __init__(self) -> None:
        super().__init__(0)
        self.sign: i64 = 1

    def read(self, written: Written) -> None:
        super().read(written)
        if self.ability == CONSTITUTION:
            raise written.error(written.verb, "only damage or drain changes Constitution")
        if written.verb == "ability_penalty":
            self.sign, self.nature = -1, HOSTILE

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        points = roll_dice(fight, user, casting.power.rule, self.dice)
        if self.sign < 0:
            points = max(0, min(points, score_of(fight, target, self.ability) - 1))
        effect = effect_of(CHANGED, user, target.index, self)
        effect.strength = self.ability + 8 * self.sign * points
        afflict(fight, effect, self.lasts(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        target = casting.target
        if shift_of(fight, target, self.ability) * self.sign <= 0:
            used = self.ability != STRENGTH or target.rating.melee > target.rating.ranged
            worth = chance * self.dice.mean() * _PER_POINT[self.ability] * (1.0 if used else 0.1)
            if self.sign > 0:
                preview.boost += worth
            elif casting.can_hinder(fight, self):
                preview.control += worth


def _is_deft(attack: Attack) -> bool:
    attacker = attack.attacker
    if not attack.melee or attacker.trait("incorporeal"):
        return True
    return attacker.trait("weapon_finesse") != 0 and is_light(attack.weapon)


class ChangedScore(While):
    def words(self) -> list[Word]:
        return [Word(TRAITS, "weapon_finesse, attaque en finesse")]

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        ability = i64(DEXTERITY) if _is_deft(attack) else i64(STRENGTH)
        roll.add(self.rule, shift_of(fight, attack.attacker, ability))

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        """With both hands, a bonus counts half as much again."""
        attacker, weapon = attack.attacker, attack.weapon
        if weapon.spell or not (weapon.reach > 0 or "thrown" in weapon.tags):
            return
        before = attacker.modifier(STRENGTH)
        now = before + shift_of(fight, attacker, STRENGTH)
        if "two_handed" in weapon.tags and attack.melee:
            before, now = before + max(0, before) // 2, now + max(0, now) // 2
        bonus.add(self.rule, now - before)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        """Caught off guard, it has already lost its bonus: only a penalty is left to change."""
        before = attack.target.modifier(DEXTERITY)
        now = before + shift_of(fight, attack.target, DEXTERITY)
        if fight.has_trait(attack.target, HELPLESS) or not fight.is_standing(attack.target):
            return
        if is_denied_dexterity(fight, attack):
            before, now = min(0, before), min(0, now)
        armour.add(self.rule, now - before)

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        roll.add(self.rule, shift_of(fight, roll.roller, _OF_SAVES[save]))

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        roll.add(self.rule, shift_of(fight, roll.roller, ability))

    def shape_forced_save(self, fight: Fight, roll: Roll, casting: Casting) -> None:
        """What its spells' DC has lost, their targets gain."""
        ability = casting.user.trait("casts_with") - 1
        if ability >= 0 and casting.power.spell:
            roll.add(self.rule, -shift_of(fight, casting.user, ability))

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        ability = user.trait("casts_with") - 1
        if ability < 0 or row_of_power(power) is not CAST_SPELL:
            return True
        return score_of(fight, user, ability) >= min(user.scores[ability], 10 + power.level)

    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        most = target.max_hp - _lost_hp(fight, target) - fight.get(target, HP)
        return max(0, min(amount, most))


_LOSS: Final = ["gain", "slays, tue"]
BOOK.feature(ChangedScore(CHANGED))
BOOK.outcome(Wording("ability_damage, affaiblissement", AbilityDamage, _LOSS, shows_as="note"))
BOOK.outcome(Wording("ability_drain, diminution", AbilityDamage, _LOSS, shows_as="note"))
BOOK.outcome(
    Wording("ability_bonus, bonus de caractéristique", AbilityChange, DURATION, shows_as="effect")
)
BOOK.outcome(
    Wording("ability_penalty, malus de caractéristique", AbilityChange, DURATION, shows_as="effect")
)
