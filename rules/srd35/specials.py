"""The outcomes and the predicates that only SRD 3.5 has."""

from __future__ import annotations

from ..d20.conditions import CANNOT_SEE, UNSEEN
from ..d20.outcomes.applying import Casting
from ..d20.outcomes.outcome import Outcome
from ..kernel.outcomes import Wording
from ..kernel.predicates import AnyOf, Has, Not, Predicate, Term, of_either
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from .attacks.grapple import IMPROVED_GRAB, hold
from .attacks.manoeuvres import TRIP, topple
from .book import BOOK
from .conditions import DEAFENED, SILENCED


class Trip(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        topple(fight, TRIP, casting.user, casting.target)


class ImprovedGrab(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        if (target.category < user.category or "any_size" in self.tags) and hold(
            fight, user, target
        ):
            fight.log("note", IMPROVED_GRAB, user, target)


class SeesUser(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return not fight.has_trait(target, CANNOT_SEE) and not fight.has_trait(user, UNSEEN)


BOOK.outcome(Wording("trip, croc-en-jambe", Trip, special=True))
BOOK.outcome(Wording("improved_grab, étreinte", ImprovedGrab, special=True))
BOOK.predicate(Term("target_sees_user, cible voit l'utilisateur", "flag", SeesUser))
of_either(BOOK, "hears", "entend", "flag", lambda: Not(AnyOf([Has(DEAFENED), Has(SILENCED)])))
