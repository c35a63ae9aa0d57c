"""The Evoker."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import hurt
from ...d20.context import Context
from ...d20.features import Trait
from ...d20.lasting import inflict
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.attack import MakeAttack
from ...d20.outcomes.save import Save
from ...d20.parts import NO_TYPE, Power
from ...d20.powers.casting import levels_of, slot_of
from ...d20.powers.manners import PLAIN, Manner, add_manners, manner_of
from ...d20.powers.using import power_used
from ...d20.rolls import Roll, roll_dice
from ...d20.round.acts import Act
from ...d20.sheet import Sheet
from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.state.catalog import Rule
from ...kernel.state.effects import UNTIL_REMOVED, detach, find
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions.kinds import state
from ..round.sight import sees
from .active import named
from .magic.spells import WIZARD, damage_of, is_being_cast, is_of, own_spells, spare

_OVERCHANNELLED: Final = 1 << 16  # among the ways of a manner
_HIGHEST: Final = 5  # slot


class PotentCantrip(Trait):
    """A miss or a successful save still takes half of the damage."""

    def equip(self, sheet: Sheet) -> None:
        for power in sheet.powers:
            for outcome in power.outcomes if power.spell and power.level == 0 else []:
                if isinstance(outcome, Save):
                    outcome.half, outcome.tags[self.rule.id] = True, 1
                elif isinstance(outcome, MakeAttack):
                    outcome.half, outcome.weapon.tags[self.rule.id] = True, 1

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if self.rule.id in attack.weapon.tags:
            roll.bonus.note(self.rule)

    def shape_forced_save(self, fight: Fight, roll: Roll, casting: Casting) -> None:
        if casting.save is not None and self.rule.id in casting.save.tags:
            roll.bonus.note(self.rule)


BOOK.feature(PotentCantrip(named("potent_cantrip", "Sort mineur appuyé")))


class SculptSpells(Trait):
    def reaches(self, fight: Fight, casting: Casting) -> bool:
        user, target, power = casting.user, casting.target, casting.power
        if not _is_sculpted(power) or not sees(fight, user, target):
            return True
        if not fight.in_sight(user, target):
            return True
        if spare(fight, casting, 1 + power.level + casting.levels):
            fight.log("note", self.rule, user, target)
            return False
        return True

    def spares(self, fight: Fight, act: Act, power: Power) -> i64:
        return 1 + power.level + levels_of(act) if _is_sculpted(power) else i64(0)


def _is_sculpted(power: Power) -> bool:
    return "evocation" in power.tags and power.first(Save) is not None


BOOK.feature(SculptSpells(named("sculpt_spells", "Façonneur de sorts")))


class Overchannel(Trait):
    """The strength of its effect counts its uses."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.strained = state("overchannelled", "Surcharge subie", 0)

    def rate(self, rules: Context, sheet: Sheet, everyone: list[Sheet]) -> None:
        manner = Manner(self.rule.name.lower())
        manner.ways = _OVERCHANNELLED
        for power in own_spells(sheet):
            if is_of(power, WIZARD) and power.slotted and power.level <= _HIGHEST:
                if damage_of(power):
                    add_manners(power, [PLAIN, manner])

    def allows_manner(self, fight: Fight, act: Act, power: Power, manner: Manner) -> bool:
        return not manner.ways & _OVERCHANNELLED or slot_of(act.option) <= _HIGHEST

    def maximises(self, fight: Fight, casting: Casting, heals: bool) -> bool:
        if heals or not _is_overchannelled(casting.act, casting.power):
            return False
        return casting.attack is not None or is_being_cast(fight, casting)

    def performed(self, fight: Fight, act: Act) -> None:
        wizard, power = act.actor, power_used(fight, act)
        if power is not None and _is_overchannelled(act, power):
            uses, dice = self._uses(fight, wizard), self._backlash(fight, act)
            detach(fight, wizard, self.strained)
            inflict(fight, self.strained, wizard, wizard, UNTIL_REMOVED, uses + 1)
            if uses:  # of no type, since no defence lessens it
                hurt(fight, wizard, wizard, roll_dice(fight, wizard, self.rule, dice), NO_TYPE)

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        """The use that does no harm is a resource."""
        if act.repeats == 0 and _is_overchannelled(act, power):
            preview.risk += self._backlash(fight, act).mean()
            preview.cost += 1.0

    def _uses(self, fight: Fight, wizard: Sheet) -> i64:
        effect = find(fight, wizard, self.strained)
        return i64(0) if effect is None else effect.strength

    def _backlash(self, fight: Fight, act: Act) -> Dice:
        uses = self._uses(fight, act.actor)
        return Dice((uses + 1) * slot_of(act.option) if uses else i64(0), 12)


def _is_overchannelled(act: Act, power: Power) -> bool:
    return manner_of(act, power).ways & _OVERCHANNELLED != 0


BOOK.feature(Overchannel(named("overchannel", "Surcharge magique")))
