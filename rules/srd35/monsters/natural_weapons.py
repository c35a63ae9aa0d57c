"""Constrict, rake, pounce, rend and powerful charge.

What they strike with is an attack on the sheet, tagged with their name, and is never wielded.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, expected_damage, in_reach
from ...d20.attacks.routines import find_swing, swings_after
from ...d20.book import FULL_ACTION, SWINGS
from ...d20.conditions import CANNOT_ACT
from ...d20.features import ATTACK_TAGS, Tag, Trait, Word
from ...d20.outcomes.applying import Casting, strike
from ...d20.outcomes.damage import Damage
from ...d20.rolls import Roll
from ...d20.round.acts import REACTIVE, Act
from ...d20.sheet import Sheet
from ...kernel.decisions.options import Preview, target_of
from ...kernel.outcomes import Wording
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ..attacks.grapple import ESCAPE_GRAPPLE, are_grappling
from ..attacks.hits import BY_REND, is_second_hit
from ..book import BEGAN_HOLDING, BOOK, CHARGING, HAS_RAKED, POUNCING
from ..conditions import IN_GRAPPLE
from .landing import land_with

REND: Final = BOOK.rule("rend", "Éventration", "feature")
RAKE: Final = BOOK.rule("rake", "Pattes arrière", "feature")
POUNCE: Final = BOOK.rule("pounce", "Bond", "feature")


class Constrict(Tag):
    def wins_grapple(self, fight: Fight, wrestler: Sheet, other: Sheet) -> None:
        land_with(fight, self.rule, wrestler, other)


def _rake(fight: Fight, own: Sheet, other: Sheet) -> None:
    mark(fight, own, HAS_RAKED)
    for weapon in own.weapons:
        for _ in range(weapon.tags.get(RAKE.id, 0)):
            able = fight.is_standing(own) and not fight.has_trait(own, CANNOT_ACT)
            if able and fight.is_standing(other):
                fight.log("note", RAKE, own, other)
                strike(fight, Attack(fight, own, other, weapon))


class Rake(Tag):
    """Having begun its turn in the grapple, it rakes after its first action against that foe."""

    def performed(self, fight: Fight, act: Act) -> None:
        own = act.actor
        if act.has(REACTIVE) or target_of(act.option) < 0 or is_marked(fight, own, HAS_RAKED):
            return
        if is_marked(fight, own, BEGAN_HOLDING) and act.action(fight).rule is not ESCAPE_GRAPPLE:
            if are_grappling(fight, own, act.target(fight)):
                _rake(fight, own, act.target(fight))

    def refresh(self, fight: Fight, creature: Sheet) -> None:
        mark(fight, creature, BEGAN_HOLDING if fight.has_trait(creature, IN_GRAPPLE) else 0)


def _rest_of_routine(own: Sheet, attack: Attack) -> i64:
    """The swings of its full attack that a charge leaves."""
    swings = first = i64(0)
    for routine in own.routines:
        count: i64 = len(routine.swings)
        swings |= (bit(count) - 1) << first if routine.use == FULL_ACTION else i64(0)
        first += count
    if attack.weapon not in own.weapons:
        return 0
    place = find_swing(own, swings, own.weapons.index(attack.weapon), False)
    return i64(0) if place < 0 else swings_after(own, swings, place)


class Pounce(Trait):
    """A charge opens its full attack, and its rakes. All of them have the charge's bonus."""

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        own = attack.attacker
        if attack.styles & CHARGING and not is_marked(fight, own, POUNCING):
            mark(fight, own, POUNCING)
            fight.log("note", POUNCE, own, attack.target)
            fight.set(own, SWINGS, _rest_of_routine(own, attack))
            _rake(fight, own, attack.target)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if is_marked(fight, attack.attacker, POUNCING):
            if not attack.opportunity and not attack.styles & CHARGING:
                roll.add(POUNCE, 2)

    def foresee_attack(self, fight: Fight, attack: Attack, preview: Preview) -> None:
        if not attack.styles & CHARGING:
            return
        own = attack.attacker
        rest = _rest_of_routine(own, attack)
        for index in range(i64(len(own.weapons))):
            later = Attack(fight, own, attack.target, own.weapons[index])
            later.styles = CHARGING
            preview.damage += later.weapon.tags.get(RAKE.id, 0) * expected_damage(fight, later)[1]
            for place in range(i64(len(own.swings))):
                later.swing = own.swings[place]
                if has_bit(rest, place) and own.swings[place].weapons[:1] == [index]:
                    if in_reach(later.weapon, attack.weapon.reach):
                        preview.damage += expected_damage(fight, later)[1]


class Rend(Damage):
    """On the weapon's second hit on one creature in a turn."""

    def apply(self, fight: Fight, casting: Casting) -> None:
        if is_second_hit(fight, casting.user, casting.target, BY_REND):
            fight.log("note", REND, casting.user, casting.target)
            super().apply(fight, casting)

    def worth(self, armour: float) -> float:
        return 0.3 * super().worth(armour)


class PowerfulCharge(Tag):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if self.marks(attack.weapon):
            roll.bonus.note(self.rule)


BOOK.feature(Constrict(BOOK.rule("constrict", "Constriction", "feature")))
BOOK.feature(Rake(RAKE, Word(ATTACK_TAGS, "rake, pattes arrière", 12, 1)))
BOOK.feature(Pounce(POUNCE))
BOOK.feature(PowerfulCharge(BOOK.rule("powerful_charge", "Charge puissante", "feature")))
BOOK.outcome(Wording("rend, éventration", Rend, shows_as="damage"))
