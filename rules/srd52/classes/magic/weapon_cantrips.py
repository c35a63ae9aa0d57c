"""Shillelagh and True Strike: a weapon wielded with the spellcasting ability."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ....d20.attacks.attack import Attack, carries, expected_damage
from ....d20.attacks.defences import expected_share
from ....d20.context import context
from ....d20.features import Feature
from ....d20.lasting import afflict, effect_of
from ....d20.outcomes.applying import Casting, strike
from ....d20.outcomes.lasting import DURATION, Lasting
from ....d20.outcomes.outcome import HOSTILE, Outcome
from ....d20.parts import Amount, Weapon
from ....d20.rolls import Roll, Sum
from ....d20.sheet import Sheet, sheets
from ....d20.space.senses import is_foe
from ....kernel.decisions.options import ROLE_ATTACK, Preview
from ....kernel.dice import Dice
from ....kernel.outcomes import Wording
from ....kernel.state.common import BENEFICIAL
from ....kernel.state.effects import detach, find, has
from ....kernel.state.fight import Fight
from ....kernel.state.scenario import Creature
from ...attacks.hands import draw_for_attack, is_in_hand
from ...book import BOOK, FORCE, RADIANT
from ...conditions.kinds import state
from ...round.proposals import Proposal, proposed
from ..active import named

if TYPE_CHECKING:
    from ....d20.files.written import Written

IMBUED: Final = state("shillelagh", "Gourdin magique", BENEFICIAL)
TRUE_STRIKE: Final = named("true_strike", "Coup au but", "power")

_WEAPON: Final = proposed(TRUE_STRIKE)
_STAVES: Final = ("club", "quarterstaff", "gourdin", "bâton", "staff")
_HITS: Final = 0.6
_ENGAGED: Final = 0.7  # what is left of a shot with an enemy at hand


def ability_in(weapon: Weapon) -> i64:
    """The modifier that its damage holds."""
    return weapon.damage[0].dice.bonus - weapon.enhancement


def _is_a_staff(weapon: Weapon) -> bool:
    words = weapon.name.lower().replace(",", " ").split()
    return weapon.is_held() and len(weapon.damage) > 0 and any(each in words for each in _STAVES)


class Imbue(Lasting):
    """Its dice are the staff's, and their bonus the modifier that it is wielded with."""

    def __init__(self) -> None:
        super().__init__(0)
        self.dice = Dice(1, 8)

    def read(self, written: Written) -> None:
        super().read(written)
        self.dice = written.amounts(False)[0].dice
        self.tags[IMBUED.rule.id] = 1  # which brings the feature into play

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return _staff_in_hand(fight, target) is not None and not has(fight, target, IMBUED)

    def apply(self, fight: Fight, casting: Casting) -> None:
        effect = effect_of(IMBUED, casting.user, casting.target.index, self)
        afflict(fight, effect, self.lasts(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """Worth it with an enemy at hand."""
        user = casting.target
        staff = _staff_in_hand(fight, user)
        for other in sheets(fight):
            if staff is not None and fight.is_standing(other) and is_foe(fight, user, other):
                if fight.within(user, other, staff.reach):
                    usual = max(user.rating.melee, _ENGAGED * user.rating.ranged)
                    gain = max(0.0, _HITS * self.dice.mean() - usual)
                    preview.boost += chance * 2.0 * gain / user.rating.threat()
                    return


def _staff_in_hand(fight: Fight, wielder: Sheet) -> Weapon | None:
    for weapon in wielder.weapons:
        if _is_a_staff(weapon) and is_in_hand(fight, wielder, weapon):
            return weapon
    return None


class TrueStrike(Outcome):
    """Its dice are added as radiant damage, and their bonus is the modifier to strike with."""

    def __init__(self) -> None:
        super().__init__(HOSTILE)
        self.dice = Dice(0, 0)

    def read(self, written: Written) -> None:
        self.dice = Dice(
            written.whole("count", 0, 0, 20), 6, written.whole("true_strike", 0, -10, 20)
        )
        self.tags[TRUE_STRIKE.id] = 1

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return len(_arms(fight, user, target)) > 0

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        question, arms = Proposal(_WEAPON, user, target, False), _arms(fight, user, target)
        for weapon in arms:
            damage = expected_damage(fight, _attack(fight, casting, weapon))[1]
            question.add(fight, ROLE_ATTACK, target, weapon.name).damage = damage
        if arms:
            weapon = arms[question.settle(fight)]
            draw_for_attack(fight, user, user.weapons.index(weapon))
            strike(fight, _attack(fight, casting, weapon))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        best = 0.0
        for weapon in _arms(fight, casting.user, casting.target):
            hits, damage = expected_damage(fight, _attack(fight, casting, weapon))
            if damage > best and casting.is_in_play(fight, self):
                best, preview.chance = damage, hits
        preview.damage += chance * best

    def worth(self, armour: float) -> float:
        return _HITS * (self.dice.mean() + 3.5)


def _arms(fight: Fight, user: Sheet, target: Sheet) -> list[Weapon]:
    """Those that it is proficient with, and can strike that creature with."""
    return [
        weapon
        for weapon in user.weapons
        if weapon.is_held()
        and weapon.damage
        and weapon.to_hit > weapon.damage[0].dice.bonus
        and carries(fight, user, target, weapon)
        and context(fight).may_wield(fight, user, weapon, False)
    ]


def _attack(fight: Fight, casting: Casting, weapon: Weapon) -> Attack:
    attack = Attack(fight, casting.user, casting.target, weapon)
    attack.casting = casting
    return attack


class WieldedByMagic(Feature):
    """It deals the spell's type of damage, unless the weapon's is known to do more."""

    def belongs_to(self, creature: Creature) -> bool:
        return isinstance(creature, Sheet) and self.rule.id in creature.tags

    def dice_for(self, fight: Fight, attack: Attack) -> Dice | None:
        """None if the attack is not made with it."""
        return None

    def gain(self, attack: Attack, dice: Dice) -> i64:
        return dice.bonus - ability_in(attack.weapon)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        dice = self.dice_for(fight, attack)
        if dice is not None:
            roll.add(self.rule, self.gain(attack, dice))
            if self.gain(attack, dice) == 0:
                roll.bonus.note(self.rule)
            user, kind = attack.attacker, FORCE if self.rule is IMBUED.rule else RADIANT
            usual = expected_share(
                fight, user, attack.target, attack.damage_type, attack.circumstances
            )
            if expected_share(fight, user, attack.target, kind, attack.circumstances) >= usual:
                attack.damage_type = kind


class Shillelagh(WieldedByMagic):
    def dice_for(self, fight: Fight, attack: Attack) -> Dice | None:
        effect = find(fight, attack.attacker, IMBUED)
        outcome = None if effect is None else context(fight).outcome_of(effect)
        if isinstance(outcome, Imbue) and attack.melee and _is_a_staff(attack.weapon):
            return outcome.dice
        return None

    def gain(self, attack: Attack, dice: Dice) -> i64:
        return i64(0) if _struck_true(attack) else max(0, super().gain(attack, dice))

    def replace_dice(self, fight: Fight, attack: Attack) -> Dice | None:
        dice = self.dice_for(fight, attack)
        return (
            None
            if dice is None
            else Dice(dice.count, dice.sides, attack.weapon.damage[0].dice.bonus)
        )

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        dice, own = self.dice_for(fight, attack), attack.weapon.damage[0].dice
        if dice is not None:
            bonus.add(self.rule, self.gain(attack, dice))
            if attack.roll is None:  # a forecast, which knows only the weapon's own dice
                bonus.add(
                    self.rule, (dice.count * (dice.sides + 1) - own.count * (own.sides + 1)) // 2
                )

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        if has(fight, creature, IMBUED) and _staff_in_hand(fight, creature) is None:
            detach(fight, creature, IMBUED)


def _struck_true(attack: Attack) -> TrueStrike | None:
    return None if attack.casting is None else attack.casting.power.first(TrueStrike)


class StruckTrue(WieldedByMagic):
    def dice_for(self, fight: Fight, attack: Attack) -> Dice | None:
        outcome = _struck_true(attack)
        return None if outcome is None else outcome.dice

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        dice = self.dice_for(fight, attack)
        if dice is not None:
            bonus.add(self.rule, self.gain(attack, dice))
            if dice.count:
                attack.add(self.rule, Amount(Dice(dice.count, dice.sides), RADIANT))


BOOK.feature(Shillelagh(IMBUED.rule))
BOOK.feature(StruckTrue(TRUE_STRIKE))
BOOK.outcome(Wording("shillelagh, gourdin magique", Imbue, DURATION, shows_as="effect"))
BOOK.outcome(Wording("true_strike, coup au but", TrueStrike, ["count"], shows_as="damage"))
