"""Negative levels, and effects that kill outright."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import grant_temporary
from ...d20.features import While
from ...d20.lasting import IMMUNE, inflict
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import HOSTILE, UNTOLD, Outcome
from ...d20.rolls import Roll, roll_dice
from ...d20.round.economy import draw_on, slots_left
from ...d20.sheet import MAX_SLOT_LEVEL, Sheet, slot_pool
from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.outcomes import Wording
from ...kernel.state.common import HARMFUL, HP
from ...kernel.state.effects import UNTIL_REMOVED, find
from ...kernel.state.fight import Fight
from ..attacks.dying import die, sap
from ..book import BOOK
from ..conditions import effect_kind, is_unliving

if TYPE_CHECKING:
    from ...d20.files.written import Written

ENERGY_DRAIN: Final = BOOK.rule("energy_drain", "Absorption d'énergie", "damage")
DEATH_EFFECT: Final = BOOK.rule("death_effect", "Effet de mort", "damage")
NEGATIVE_LEVELS: Final = effect_kind("negative_levels", "Niveaux négatifs", HARMFUL)
_HP_EACH: Final = 5


def negative_levels(fight: Fight, creature: Sheet) -> i64:
    effect = find(fight, creature, NEGATIVE_LEVELS)
    return i64(0) if effect is None else effect.strength


def _is_spared(target: Sheet) -> bool:
    return is_unliving(target) or target.trait("immune_to_energy_drain") != 0


def _lose_slot(fight: Fight, caster: Sheet) -> None:
    for level in range(i64(MAX_SLOT_LEVEL), i64(0), -1):
        if slots_left(fight, caster, level) > 0:
            draw_on(fight, caster, slot_pool(level), 1)
            return


class EnergyDrain(Outcome):
    """A critical hit doubles it. `gain` is in temporary hit points, for each level."""

    def __init__(self) -> None:
        super().__init__(HOSTILE | UNTOLD)
        self.dice = Dice(0, 1)
        self.gain: i64 = 0

    def read(self, written: Written) -> None:
        self.dice = written.amounts(False)[0].dice
        self.gain = written.whole("gain", 5, 0, 1000)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target, attack = casting.user, casting.target, casting.attack
        if _is_spared(target):
            fight.log("note", IMMUNE, target, None, 0, ENERGY_DRAIN.name)
            return
        times = i64(2) if attack is not None and attack.critical else i64(1)
        levels = max(1, roll_dice(fight, user, ENERGY_DRAIN, self.dice, times, times))
        total = negative_levels(fight, target) + levels
        fight.log("note", ENERGY_DRAIN, user, target, levels)
        grant_temporary(fight, user, user, self.gain * levels)
        if total >= target.level:
            die(fight, target, ENERGY_DRAIN)
            return
        inflict(fight, NEGATIVE_LEVELS, user, target, UNTIL_REMOVED, total)
        for _ in range(levels):
            _lose_slot(fight, target)
        sap(fight, user, target, _HP_EACH * levels, ENERGY_DRAIN)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if casting.can_hinder(fight, self) and not _is_spared(casting.target):
            preview.damage += chance * float(_HP_EACH) * self.dice.mean()
            preview.control += chance * 0.3 * self.dice.mean()

    def worth(self, armour: float) -> float:
        return 8.0 * self.dice.mean()


class NegativeLevels(While):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        roll.add(self.rule, -negative_levels(fight, roll.roller))

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        roll.add(self.rule, -negative_levels(fight, roll.roller))

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        roll.add(self.rule, -negative_levels(fight, roll.roller))

    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        most = target.max_hp - _HP_EACH * negative_levels(fight, target) - fight.get(target, HP)
        return max(0, min(amount, most))


class DeathEffect(Outcome):
    """It kills the living."""

    def apply(self, fight: Fight, casting: Casting) -> None:
        if is_unliving(casting.target):
            fight.log("note", IMMUNE, casting.target, None, 0, DEATH_EFFECT.name)
        else:
            die(fight, casting.target, DEATH_EFFECT)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if casting.is_in_play(fight, self) and not is_unliving(casting.target):
            preview.damage += chance * 1.4 * float(fight.get(casting.target, HP))

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return not is_unliving(target)

    def worth(self, armour: float) -> float:
        return 40.0


BOOK.feature(NegativeLevels(NEGATIVE_LEVELS))
BOOK.outcome(Wording("negative_levels, niveaux négatifs", EnergyDrain, ["gain"], shows_as="note"))
BOOK.outcome(Wording("death, mort", DeathEffect, special=True))
