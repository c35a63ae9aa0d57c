"""What stat blocks ask of a target, in SRD 5.2's own terms."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ..d20.attacks.wounds import Harm, Wound
from ..d20.conditions import CANNOT_ACT
from ..d20.features import Feature
from ..d20.outcomes.save import Save
from ..d20.rolls import Roll
from ..d20.round.acts import Act
from ..d20.sheet import Sheet
from ..kernel.predicates import Has, Not, Predicate, Term, Threshold, of_either
from ..kernel.state.catalog import EffectKind
from ..kernel.state.common import ACTIVE, HP
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from .book import BOOK, unlisted
from .conditions.dying import is_bloodied
from .conditions.kinds import DEAFENED, INCAPACITATED
from .movement.terrain import is_flying
from .round.sight import misses_someone, sees

FAILED_BY: Final = BOOK.creature_field("last_save_failed_by")
FELLED: Final = BOOK.creature_field("felled_by_last_wound")
RUN_UP: Final = BOOK.creature_field("run_up")  # the cell where its last walk began, plus one


class Bloodied(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return is_bloodied(fight, cast(Sheet, target))


class Incapacitated(Predicate):
    """As the conditions that include it make a creature."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.has_trait(target, CANNOT_ACT)


class SeesUser(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return sees(fight, cast(Sheet, target), cast(Sheet, user)) and fight.in_sight(target, user)


class SeenByUser(SeesUser):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return super().holds(fight, target, user, cause)


class SaveAgainst(Has):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return isinstance(cause, Roll) and cause.is_against([self.kind])


class Searching(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return misses_someone(fight, cast(Sheet, target))


class Flying(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return is_flying(fight, cast(Sheet, target))


class Felled(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.get(target, FELLED) != 0


class FailedBy(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.get(target, FAILED_BY) >= self.limit


class Charged(Threshold):
    """The walk that the user has just made brought it that much nearer."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        start, width = fight.get(user, RUN_UP) - 1, fight.grid.width
        if start < 0 or fight.numbers[ACTIVE] != user.index:
            return False
        before = fight.distance_from(user, start % width, start // width, target)
        return before - fight.distance(user, target) >= self.limit


def _has(kind: EffectKind) -> Predicate:
    return Incapacitated() if kind is INCAPACITATED else Has(kind)


of_either(BOOK, "has", "a", "condition", _has)
of_either(BOOK, "bloodied", "en sang", "flag", Bloodied)
of_either(BOOK, "hears", "entend", "flag", lambda: Not(Has(DEAFENED)))
of_either(BOOK, "flying", "en vol", "flag", Flying)
of_either(BOOK, "searching", "cherche", "flag", Searching)
BOOK.predicate(Term("target_sees_user, cible voit l'utilisateur", "flag", SeesUser))
BOOK.predicate(Term("user_sees_target, utilisateur voit la cible", "flag", SeenByUser))
BOOK.predicate(Term("save_against, sauvegarde contre", "condition", SaveAgainst))
BOOK.predicate(Term("target_felled, cible abattue", "flag", Felled))
BOOK.predicate(Term("failed_by, raté de", "number", FailedBy))
BOOK.predicate(Term("charged, a chargé", "distance", Charged))


class Requirements(Feature):
    """It keeps what the predicates above ask of a walk, a wound or a save."""

    def performed(self, fight: Fight, act: Act) -> None:
        fight.set(act.actor, RUN_UP, fight.cell(act.actor) + 1)  # a walk is still to come

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        fight.set(creature, RUN_UP, 0)

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        fight.set(wound.target, FELLED, 0)

    def wounded(self, fight: Fight, wound: Wound) -> None:
        felled = wound.hp_before > 0 and fight.get(wound.target, HP) == 0
        fight.set(wound.target, FELLED, 1 if felled else 0)

    def save_rolled(self, fight: Fight, user: Sheet, save: Save, roll: Roll, saved: bool) -> None:
        fight.set(roll.roller, FAILED_BY, i64(0) if saved else save.dc - roll.total)


BOOK.feature(Requirements(unlisted("requirements")))
