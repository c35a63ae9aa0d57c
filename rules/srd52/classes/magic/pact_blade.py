"""The Pact of the Blade, and the invocations that build on it."""

from __future__ import annotations

from typing import Final

from ....d20.attacks.attack import Attack
from ....d20.attacks.wounds import heal
from ....d20.features import Trait
from ....d20.outcomes.applying import Casting
from ....d20.outcomes.rolled import Rolled
from ....d20.parts import AS_ACTION, Power, Routine, Swing, Weapon
from ....d20.rolls import Roll
from ....d20.round.economy import draw_on, pool_left
from ....d20.sheet import CHARISMA, Sheet
from ....kernel.decisions.options import ROLE_SUPPORT
from ....kernel.dice import Dice
from ....kernel.outcomes import Wording
from ....kernel.predicates import Predicate, Term
from ....kernel.state.common import HP
from ....kernel.state.fight import Fight
from ....kernel.state.scenario import Creature
from ...book import BOOK, DAMAGE_TYPES, unlisted
from ...conditions.dying import maximum
from ...round.proposals import Proposal, proposed
from ..active import named
from .pact_chain import FamiliarAttack
from .weapon_cantrips import ability_in

HIT_DICE: Final = "hit point dice"

_PACT: Final = named("pact_of_the_blade", "Pacte de la lame")
_TYPES: Final = [
    kind for kind, rule in enumerate(DAMAGE_TYPES) if rule.id in ("necrotic", "psychic", "radiant")
]
_DRINKING: Final = proposed(named("hit_point_die", "Dé de vie"))


class PactOfTheBlade(Trait):
    """The bond is with its best melee weapon, and was made before the fight."""

    def equip(self, sheet: Sheet) -> None:
        best: Weapon | None = None
        for weapon in sheet.weapons:
            if weapon.is_held() and weapon.reach > 0 and weapon.damage:
                best = weapon if best is None or _heft(weapon) > _heft(best) else best
        if best is not None:
            first, own = best.damage[0], ability_in(best)
            ability = max(own, sheet.modifier(CHARISMA))
            trained = sheet.trait("proficiency") or 2 + (sheet.level - 1) // 4
            best.to_hit = max(best.to_hit - own, trained + best.enhancement) + ability
            first.dice = Dice(first.dice.count, first.dice.sides, ability + best.enhancement)
            best.other_types = best.other_types + _TYPES
            best.tags[_PACT.id] = 1

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if _PACT.id in attack.weapon.tags:
            roll.bonus.note(self.rule)


def _heft(weapon: Weapon) -> float:
    """A magic weapon comes before any other."""
    dice = sum([amount.dice.mean() for amount in weapon.damage]) - float(ability_in(weapon))
    return dice + 10.0 * float(weapon.enhancement)


class ThirstingBlade(Trait):
    """Its number is that of the attacks."""

    def equip(self, sheet: Sheet) -> None:
        pact = [at for at, weapon in enumerate(sheet.weapons) if _PACT.id in weapon.tags]
        if pact:
            forgone = [at for at, power in enumerate(sheet.powers) if _stands_in(power)]
            swings = [Swing(pact, forgone) for _ in range(self.of(sheet))]
            longer = [each for each in sheet.routines if len(each.swings) >= len(swings)]
            if not longer:
                sheet.routines = [Routine(AS_ACTION, swings), *sheet.routines]


def _stands_in(power: Power) -> bool:
    return power.use == AS_ACTION and power.first(FamiliarAttack) is not None


class WithPactWeapon(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return isinstance(cause, Attack) and _PACT.id in cause.weapon.tags


class SpendHitDie(Rolled):
    """The user may spend one, to regain this much."""

    def apply(self, fight: Fight, casting: Casting) -> None:
        user = casting.user
        lost = float(maximum(fight, user) - fight.get(user, HP))
        if lost > 0.0 and pool_left(fight, user, HIT_DICE) > 0:
            question = Proposal(_DRINKING, user, user)
            preview = question.add(fight, ROLE_SUPPORT, user)
            preview.healing = min(lost, self.amounts[0].dice.mean())
            preview.cost = 1.0 / float(user.pools[HIT_DICE])
            if question.settle(fight) == 0:
                fight.log("note", _DRINKING.rule, user)
                draw_on(fight, user, HIT_DICE, 1)
                heal(fight, user, user, max(1, self.total(fight, casting)))


BOOK.feature(PactOfTheBlade(_PACT))
BOOK.feature(ThirstingBlade(unlisted("thirsting_blade", "lame assoiffée"), 10, 2))
BOOK.predicate(Term("pact_weapon, arme de pacte", "flag", WithPactWeapon))
BOOK.outcome(Wording("hit_point_die, dé de vie", SpendHitDie))
