"""What an `if` can ask of the attack that sets a trigger off, or that a modifier changes."""

from __future__ import annotations

from typing import cast

from ...kernel.predicates import Predicate, Term
from ...kernel.state.common import REACTIONS
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.attack_roll import damage_type_of, is_melee, weapon_of
from ..attacks.damage_types import is_physical
from ..attacks.weapons import CATALYST
from ..book import BOOK
from ..characters.character import Character
from ..round.acts import CRITICAL_HIT, Act
from ..round.economy import extra_reactions


class OfAttack(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return isinstance(cause, Act) and cause.action(fight).is_attack and self.fits(fight, cause)

    def fits(self, fight: Fight, attack: Act) -> bool:
        return True


class Melee(OfAttack):
    def fits(self, fight: Fight, attack: Act) -> bool:
        return is_melee(attack)


class Ranged(OfAttack):
    def fits(self, fight: Fight, attack: Act) -> bool:
        return not is_melee(attack)


class Magical(OfAttack):
    def fits(self, fight: Fight, attack: Act) -> bool:
        return weapon_of(attack).has(CATALYST) or not is_physical(damage_type_of(fight, attack))


class Critical(OfAttack):
    def fits(self, fight: Fight, attack: Act) -> bool:
        return attack.has(CRITICAL_HIT)


class OutOfReactions(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.get(user, REACTIONS) + extra_reactions(fight, cast(Character, user)) == 0

    def needs_target(self) -> bool:
        return False


BOOK.predicate(Term("melee, au corps à corps", "flag", Melee))
BOOK.predicate(Term("ranged, à distance", "flag", Ranged))
BOOK.predicate(Term("magical, magique", "flag", Magical))
BOOK.predicate(Term("critical, critique", "flag", Critical))
BOOK.predicate(Term("out_of_reactions, sans réaction", "flag", OutOfReactions))
