"""Changing a d20 test that has been seen: a die on top, a new roll, or another face."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import Preview, item_of
from ...kernel.dice import Dice, chance_at_most
from ...kernel.outcomes import Wording
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ..attacks.attack import mean_damage
from ..book import SHARED
from ..parts import AS_AUTOMATIC, WHEN_ENEMY_SUCCEEDS, WHEN_FAILING, Power
from ..rolls import roll_dice
from ..round.economy import draw_on
from ..round.second_chances import OF_ANY, OF_ATTACK, OF_CHECK, OF_SAVE, D20Test
from ..sheet import Sheet
from ..space.senses import range_between
from .applying import Casting, preview_all
from .outcome import ANSWERS, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

# What turning a test is worth when nothing tells, in rounds of the roller's fighting.
_A_SAVE: Final = 1.0
_A_CHECK: Final = 0.4


def chance_to_turn(test: D20Test, dice: Dice) -> float:
    """That these dice turn the result: added to a failure, or taken from a success."""
    roll = test.thrown
    if roll.naturals and (roll.natural == 1 or roll.natural >= roll.sure_from):
        return 0.0
    gap = roll.total - test.amount + 1 if test.succeeds() else test.amount - roll.total
    return _chance_at_least(dice.count, dice.sides, gap - dice.bonus)


def _chance_at_least(count: i64, sides: i64, least: i64) -> float:
    if least <= count or least > count * sides:
        return 1.0 if least <= count else 0.0
    below = [1.0] + [0.0] * int(least - 1)  # the chance of each sum that falls short
    for _ in range(count):
        below = [
            sum(below[max(0, at - sides) : at], 0.0) / float(sides) for at in range(len(below))
        ]
    return 1.0 - sum(below, 0.0)


def sway(fight: Fight, test: D20Test, user: Sheet, rule: Rule, dice: Dice) -> None:
    """Add the dice to a failure, or take them from a success."""
    amount, roll = roll_dice(fight, user, rule, dice), test.thrown
    roll.bonus.add(rule, -amount if test.succeeds() else amount)
    roll.total = roll.natural + roll.bonus.total


def weigh(fight: Fight, test: D20Test, user: Sheet, chance: float, preview: Preview) -> None:
    """Add what it is worth to turn the result, which comes about with that chance."""
    attack, casting, spoils = test.attack, test.thrown.casting, test.succeeds()
    damage, rounds = 0.0, _A_SAVE if test.sort == OF_SAVE else _A_CHECK
    if attack is not None:
        damage = mean_damage(fight, attack, False, user) * (0.5 if attack.halves_on_miss else 1.0)
        rounds = 0.15 if attack.weapon.riders else 0.0
    elif casting is not None and casting.save is not None:
        stake, share = Preview(), 0.5 if casting.save.half else 1.0
        own = Casting(casting.act, casting.power, casting.target, casting.levels)
        preview_all(fight, own, casting.save.outcomes, 1.0, share, stake)
        damage, rounds = stake.damage, stake.control
    preview.chance = chance
    if (attack is None) == spoils:
        preview.damage += chance * damage
    else:
        preview.healing += chance * damage
    preview.control += chance * rounds


def is_at_stake(fight: Fight, user: Sheet, power: Power, test: D20Test) -> bool:
    """Whether the test is one that the power's `when` names, and one that it could turn."""
    roller, spoils = test.thrown.roller, power.trigger == WHEN_ENEMY_SUCCEEDS
    if test.succeeds() != spoils or fight.are_allies(user, roller) == spoils:
        return False
    if roller is not user:
        if power.trigger == WHEN_FAILING or range_between(fight, user, roller) > power.range:
            return False
        if not fight.is_standing(user) or not fight.knows(user, roller):
            return False
    cause: object = test.thrown if test.attack is None else test.attack
    if power.requires is not None and not power.requires.holds(fight, user, roller, cause):
        return False
    for outcome in power.outcomes:
        if isinstance(outcome, Change):
            return outcome.sorts & test.sort != 0 and outcome.chance(test) > 0.0
    return True


@mypyc_attr(allow_interpreted_subclasses=True)
class Change(Outcome):
    def __init__(self) -> None:
        super().__init__(ANSWERS)
        self.sorts: i64 = OF_ANY
        self.refund = False  # of its use and its points, unless the result turns

    def read(self, written: Written) -> None:
        self.sorts = written.among("rolls", _SORTS) or OF_ANY
        self.refund = written.flag("refund")

    def check(self, power: Power, written: Written) -> None:
        if not WHEN_FAILING <= power.trigger <= WHEN_ENEMY_SUCCEEDS or power.use == AS_AUTOMATIC:
            raise written.error(
                "effects",
                "a roll is changed by choice, `when` failing, ally_fails or enemy_succeeds",
            )

    def chance(self, test: D20Test) -> float:
        """Pure. That it turns the result."""
        return 1.0

    def change(self, fight: Fight, casting: Casting, test: D20Test) -> None:
        pass

    def apply(self, fight: Fight, casting: Casting) -> None:
        test, user, power = casting.act.answers, casting.user, casting.power
        if isinstance(test, D20Test):
            before = test.succeeds()
            self.change(fight, casting, test)
            if self.refund and test.succeeds() == before:
                fight.add(user, user.first_counter + item_of(casting.act.option), -1)
                if power.pool:
                    draw_on(fight, user, power.pool, -power.points)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        test = casting.act.answers
        if isinstance(test, D20Test):
            turns = chance * self.chance(test)
            weigh(fight, test, casting.user, turns, preview)
            preview.cost *= turns if self.refund else 1.0


class Sway(Change):
    def __init__(self) -> None:
        super().__init__()
        self.dice = Dice(0, 0)

    def read(self, written: Written) -> None:
        super().read(written)
        self.dice = written.amounts(typed=False)[0].dice
        if not 0 <= self.dice.count <= 10 or self.dice.sides > 20:
            raise written.error("sway", "`sway` takes up to ten dice, of up to twenty faces")

    def chance(self, test: D20Test) -> float:
        return chance_to_turn(test, self.dice)

    def change(self, fight: Fight, casting: Casting, test: D20Test) -> None:
        sway(fight, test, casting.user, casting.power.rule, self.dice)


class Reroll(Change):
    """The whole test, perhaps with advantage or disadvantage; or only the die that counted."""

    def __init__(self) -> None:
        super().__init__()
        self.edge: i64 = 0
        self.one_die = False

    def read(self, written: Written) -> None:
        super().read(written)
        self.one_die = written.says("die, dé")
        if written.says("advantage, avantage"):
            self.edge = 1
        elif written.says("disadvantage, désavantage"):
            self.edge = -1
        elif not (self.one_die or written.is_yes()):
            raise written.error("reroll", "`reroll` takes yes, die, advantage or disadvantage")

    def chance(self, test: D20Test) -> float:
        roll = test.thrown
        least = test.amount - roll.bonus.total
        least = max(2, min(roll.sure_from, least)) if roll.naturals else least
        edge = i64(roll.favoured or self.edge > 0) - i64(roll.hindered or self.edge < 0)
        fails = chance_at_most(least - 1, roll.sides, i64(0) if self.one_die else edge)
        if self.one_die and edge and (_other_face(test) >= least) == (edge > 0):
            return 0.0  # the other die settles it
        return fails if test.succeeds() else 1.0 - fails

    def change(self, fight: Fight, casting: Casting, test: D20Test) -> None:
        self.roll_again(fight, test, casting.power.rule)

    def roll_again(self, fight: Fight, test: D20Test, rule: Rule) -> None:
        roll = test.thrown
        roll.bonus.note(rule)
        if not self.one_die or roll.advantage() == 0:
            roll.favour(rule, self.edge)
            roll.throw(fight)
            return
        other, face = _other_face(test), fight.roll(roll.roller, roll.sides, roll.rule)
        roll.faces = (int(other), int(face))
        roll.natural = max(other, face) if roll.advantage() > 0 else min(other, face)
        roll.total = roll.natural + roll.bonus.total


def _other_face(test: D20Test) -> i64:
    """Of two dice, the one that did not count."""
    roll = test.thrown
    return min(roll.faces) if roll.advantage() > 0 else max(roll.faces)


class SetFace(Change):
    def __init__(self) -> None:
        super().__init__()
        self.face: i64 = 20

    def read(self, written: Written) -> None:
        super().read(written)
        self.face = written.whole("face", 20, 1, 20)

    def chance(self, test: D20Test) -> float:
        roll = test.thrown
        succeeds = self.face + roll.bonus.total >= test.amount
        if roll.naturals:
            succeeds = self.face > 1 and (succeeds or self.face >= roll.sure_from)
        return 0.0 if succeeds == test.succeeds() else 1.0

    def change(self, fight: Fight, casting: Casting, test: D20Test) -> None:
        roll = test.thrown
        roll.bonus.note(casting.power.rule)
        roll.natural, roll.total = self.face, self.face + roll.bonus.total
        roll.faces = (int(self.face), int(self.face)) if roll.advantage() else (int(self.face),)


class Overturn(Change):
    """A failure succeeds or a success fails, whatever the die shows."""

    def change(self, fight: Fight, casting: Casting, test: D20Test) -> None:
        roll = test.thrown
        roll.bonus.note(casting.power.rule)
        roll.doomed, roll.assured = test.succeeds(), not test.succeeds()


_SORTS: Final = {"attack, attaque": OF_ATTACK, "save, sauvegarde": OF_SAVE, "check, test": OF_CHECK}
_OPTIONS: Final = ["rolls, jets", "refund, remboursé"]
SHARED.outcome(Wording("sway, infléchit", Sway, _OPTIONS))
SHARED.outcome(Wording("reroll, relance", Reroll, _OPTIONS))
SHARED.outcome(Wording("face", SetFace, _OPTIONS))
SHARED.outcome(Wording("overturn, renverse", Overturn, _OPTIONS))
