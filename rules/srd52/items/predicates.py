"""What items ask of an attack, of a save or of a spell being cast."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.context import context
from ...d20.outcomes.outcome import within
from ...d20.parts import Amount, Weapon
from ...d20.powers.casting import levels_of, power_of
from ...d20.rolls import Roll
from ...d20.round.acts import Act
from ...d20.sheet import Sheet, sheets
from ...kernel.decisions.options import target_of
from ...kernel.predicates import Predicate, Term, Threshold
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.hands import WIELDED
from ..book import BOOK

_FARTHEST_THROW: Final = 12  # cells: a dart's


def _weapon_in(fight: Fight, user: Creature, cause: object) -> Weapon | None:
    """A modifier of the attack roll is not given the attack: the weapon is the one in hand."""
    if isinstance(cause, Attack):
        return cause.weapon
    weapons, place = cast(Sheet, user).weapons, fight.get(user, WIELDED)
    return weapons[place] if 0 <= place < len(weapons) else None


class Named(Predicate):
    def __init__(self, name: str) -> None:
        self.name = name.lower()


class WithWeapon(Named):
    """Its name holds those words."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        weapon = _weapon_in(fight, user, cause)
        return weapon is not None and self.name in weapon.name.lower()


class WithAmmunition(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        weapon = _weapon_in(fight, user, cause)
        if weapon is None or not weapon.is_held():
            return False
        return weapon.reach == 0 and weapon.long_range > _FARTHEST_THROW


class RolledTwenty(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        roll = cause.roll if isinstance(cause, Attack) else None
        return roll is not None and roll.natural == 20


class SaveIs(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return isinstance(cause, Roll) and cause.rule is context(fight).saves[self.limit]


class AgainstTag(Named):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        casting = cause.casting if isinstance(cause, Roll) else None
        return casting is not None and self.name in casting.power.tags


class AgainstCreature(Named):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        casting = cause.casting if isinstance(cause, Roll) else None
        return casting is not None and casting.user.trait(self.name) != 0


class SpellLevelAtMost(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return isinstance(cause, Act) and power_of(cause).level + levels_of(cause) <= self.limit


class SpellAtUser(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        if not isinstance(cause, Act) or target_of(cause.option) != user.index:
            return False
        return power_of(cause).shape is None and power_of(cause).count == 1


class Swims(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return cast(Sheet, target).swim_speed > 0


class SideDeals(Threshold):
    """Someone on the user's side has a weapon or a power that deals this type of damage."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        for ally in sheets(fight):
            if fight.is_standing(ally) and fight.are_allies(user, ally):
                if _deals(ally, self.limit):
                    return True
        return False

    def needs_target(self) -> bool:
        return False


def _deals(creature: Sheet, kind: i64) -> bool:
    amounts: list[Amount] = [amount for weapon in creature.weapons for amount in weapon.damage]
    for power in creature.powers:
        for outcome in within(power.outcomes):
            amounts += outcome.damage()
            amounts += [amount for weapon in outcome.arms() for amount in weapon.damage]
    return any(amount.damage_type == kind for amount in amounts)


BOOK.predicate(Term("with_weapon, avec l'arme", "name", WithWeapon))
BOOK.predicate(Term("with_ammunition, avec des munitions", "flag", WithAmmunition))
BOOK.predicate(Term("rolled_20, sur un 20", "flag", RolledTwenty))
BOOK.predicate(Term("save_is, sauvegarde de", "save", SaveIs))
BOOK.predicate(Term("against_school, contre l'école", "name", AgainstTag))
BOOK.predicate(Term("against_creature, contre une créature", "trait", AgainstCreature))
BOOK.predicate(Term("spell_level_at_most, sort de niveau au plus", "number", SpellLevelAtMost))
BOOK.predicate(Term("spell_at_user, sort sur l'utilisateur", "flag", SpellAtUser))
BOOK.predicate(Term("target_swims, cible nage", "flag", Swims))
BOOK.predicate(Term("user_side_deals, camp inflige", "damage_type", SideDeals))
