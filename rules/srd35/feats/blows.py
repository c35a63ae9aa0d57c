"""Cleave, Great Cleave and Awesome Blow."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, in_reach, mean_damage
from ...d20.attacks.strikes import Strike
from ...d20.attacks.wounds import hurt
from ...d20.book import ACTION
from ...d20.features import Feature, Trait
from ...d20.lasting import inflict
from ...d20.rolls import Roll, roll_dice, saving_throw
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN
from ...d20.sheet import Sheet, sheets
from ...d20.space.movement import is_vacant, shove
from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.space.lines import centre, forced_path
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..attacks.free_attacks import FreeAttack
from ..attacks.manoeuvres import worth_of_a_fall
from ..book import (
    AT_THE_STANDING,
    AWESOME,
    BLUDGEONING,
    BOOK,
    CHARGING,
    HAS_CLEAVED,
    NO,
    REFLEX,
    Row,
)
from ..conditions import IN_GRAPPLE, PRONE, is_solid

AWESOME_BLOW: Final = Row("awesome_blow", "Coup fabuleux", NO)
_CLEAVE: Final = BOOK.feature(Trait(BOOK.rule("cleave", "Enchaînement", "feature")))
_GREAT: Final = BOOK.feature(
    Trait(BOOK.rule("great_cleave", "Succession d'enchaînements", "feature"))
)
_NEXT: Final = BOOK.verb(FreeAttack(_CLEAVE.rule))
_FLIGHT: Final = 2  # cells


class Cleaving(Feature):
    def belongs_to(self, creature: Creature) -> bool:
        return _CLEAVE.belongs_to(creature) or _GREAT.belongs_to(creature)

    def confirm(self, fight: Fight, attack: Attack) -> None:
        attack.styles |= AT_THE_STANDING if fight.is_standing(attack.target) else 0

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        own, again = attack.attacker, is_marked(fight, attack.attacker, HAS_CLEAVED)
        felled = attack.styles & AT_THE_STANDING and not fight.is_standing(attack.target)
        if not felled or not attack.melee or (again and not _GREAT.of(own)):
            return
        extra = _NEXT.choose(fight, own, [attack.weapon], sheets(fight))
        if extra is not None:
            if again:
                fight.log("note", _GREAT.rule, own)
            mark(fight, own, HAS_CLEAVED)
            extra.styles = attack.styles & CHARGING
            _NEXT.make(fight, extra, attack.swing)


class AwesomeStrike(Strike):
    def __init__(self) -> None:
        super().__init__(AWESOME_BLOW, ACTION, [OWN_TURN])
        self.blocked_by |= IN_GRAPPLE
        self.common_payers = []

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return _AWESOME.belongs_to(actor)

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        own = act.actor
        if target.category >= own.category or not is_solid(target) or not fight.is_standing(target):
            return False
        near = in_reach(own.weapons[index], fight.distance(own, target))
        return near and super().allows(fight, act, index, target)

    def attack(self, fight: Fight, act: Act) -> Attack:
        attack = super().attack(fight, act)
        attack.styles |= AWESOME
        return attack


class AwesomeBlow(Trait):
    """The victim flies straight away, and is hurt by what stops it."""

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.styles & AWESOME:
            roll.add(self.rule, -4)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        own, other = attack.attacker, attack.target
        if not attack.styles & AWESOME or attack.dealt == 0 or not fight.is_standing(other):
            return
        if saving_throw(fight, other, REFLEX).meets(fight, attack.dealt):
            return
        path = forced_path(fight, other, centre(fight, own), _FLIGHT)
        inflict(fight, PRONE, own, other)
        shove(fight, other, centre(fight, own), _FLIGHT)
        if len(path) < _FLIGHT or not all(is_vacant(fight, other, cell) for cell in list(path)):
            hurt(fight, own, other, roll_dice(fight, own, self.rule, Dice(1, 6)), BLUDGEONING)

    def foresee_attack(self, fight: Fight, attack: Attack, preview: Preview) -> None:
        if attack.styles & AWESOME:
            dc = int(mean_damage(fight, attack, False, attack.attacker))
            flies = preview.chance * (1.0 - saving_throw(fight, attack.target, REFLEX).chance(dc))
            preview.control += flies * min(0.7, worth_of_a_fall(fight, attack.target))


_AWESOME: Final = BOOK.feature(AwesomeBlow(AWESOME_BLOW))
BOOK.feature(Cleaving(_CLEAVE.rule))
BOOK.verb(AwesomeStrike())
