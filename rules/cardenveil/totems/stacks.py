"""What piles up: charges on the user, and its marks on others."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.predicates import Term, Threshold
from ...kernel.state.common import BENEFICIAL, HARMFUL
from ...kernel.state.effects import UNTIL_REMOVED, detach, find, lay, reindex, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK
from ..cards.ability_data import Toll
from ..characters.character import Character
from ..conditions.afflictions import inflict
from ..conditions.kinds import Lasting
from ..outcomes.applying import Casting
from ..outcomes.outcome import PER, RESISTED, STAYS, Measure, Outcome, Outlook
from ..round.acts import Act

if TYPE_CHECKING:
    from ..files.written import Written

MAX_STACK: Final = 20
COUNT: Final = 0xFF  # the low bits of either effect's value; a mark's source is above them

# Its strength is the most that it holds.
CHARGES: Final = Lasting("charges", "Charges", 0, BENEFICIAL).kind
MARKS: Final = Lasting("marks", "Marques", 0, HARMFUL).kind

_CASHED: Final = 0.6  # the share of what is piled up that is expected to be used
_SLIGHT: Final = 0.05


def charges(fight: Fight, user: Creature) -> i64:
    pile = find(fight, user, CHARGES)
    return i64(0) if pile is None else pile.value


def _marks_on(fight: Fight, user: Creature, target: Creature) -> Effect | None:
    for effect in fight.effects:
        if effect.kind is MARKS and effect.holder == target.index and effect.source == user.index:
            return effect
    return None


def marks(fight: Fight, user: Creature, target: Creature) -> i64:
    pile = _marks_on(fight, user, target)
    return i64(0) if pile is None else pile.value & COUNT


def _recount(fight: Fight, pile: Effect, count: i64) -> None:
    twin, holder = pile.as_kind(pile.kind), fight.actors[pile.holder]
    twin.value = pile.value & ~COUNT | count
    fight.effects = [twin if effect is pile else effect for effect in fight.effects]
    reindex(fight, holder)
    fight.log("note", pile.kind.rule, holder, None, count)


def _add_charges(fight: Fight, user: Character, change: i64) -> None:
    pile = find(fight, user, CHARGES)
    if pile is not None:
        _recount(fight, pile, max(0, min(pile.strength, pile.value + change)))


class PerCharge(Measure):
    def count(self, fight: Fight, act: Act, target: Character) -> i64:
        return charges(fight, act.actor)


class PerMark(Measure):
    def count(self, fight: Fight, act: Act, target: Character) -> i64:
        return marks(fight, act.actor, target)


def _worth_of_one(user: Character, is_mark: bool) -> float:
    """In rounds of its fighting: the most that one of its abilities makes of it."""
    best = 0.0
    for ability in user.abilities:
        for outcome in ability.outcomes:
            per = outcome.per
            if isinstance(per, PerMark) if is_mark else isinstance(per, PerCharge):
                best = max(best, outcome.mean_harm(user, ability))
    return _CASHED * best / user.rating.threat() if best > 0.0 else 3.0 * _SLIGHT


class SpendCharges(Toll):
    def __init__(self, count: i64) -> None:
        super().__init__()
        self.count = count

    def can_pay(self, fight: Fight, user: Character) -> bool:
        return charges(fight, user) >= self.count

    def pay(self, fight: Fight, act: Act) -> None:
        _add_charges(fight, act.actor, -self.count)

    def give_back(self, fight: Fight, act: Act) -> None:
        _add_charges(fight, act.actor, self.count)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.cost += 2.0 * _SLIGHT * float(self.count)


class Counted(Outcome):
    def __init__(self, nature: i64 = 0) -> None:
        super().__init__(nature)
        self.count: i64 = 1

    def read(self, written: Written) -> None:
        self.count = written.whole(written.verb, 1, 1, MAX_STACK)
        self.on_self = True


class Gather(Counted):
    """From now on the user can hold that many charges."""

    def __init__(self) -> None:
        super().__init__(STAYS)

    def apply(self, fight: Fight, casting: Casting) -> None:
        if self.would_change(fight, casting.user):
            pile = Effect(CHARGES, casting.user.index, casting.user.index, 0)
            pile.strength = self.count
            lay(fight, pile, UNTIL_REMOVED)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        preview.boost += float(self.count) * _worth_of_one(outlook.user, False)

    def would_change(self, fight: Fight, target: Character) -> bool:
        return not self.lasts(fight, target)

    def lasts(self, fight: Fight, user: Character) -> bool:
        return find(fight, user, CHARGES) is not None

    def let_go(self, fight: Fight, user: Character, willingly: bool) -> None:
        detach(fight, user, CHARGES)


class Charge(Counted):
    def apply(self, fight: Fight, casting: Casting) -> None:
        _add_charges(fight, casting.user, self.count * casting.times(fight, self))

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if self.would_change(fight, outlook.user):
            gained = float(self.count * outlook.times)
            preview.boost += gained * _worth_of_one(outlook.user, False)

    def would_change(self, fight: Fight, target: Character) -> bool:
        pile = find(fight, target, CHARGES)
        return pile is not None and pile.value < pile.strength


class Stack(Counted):
    def __init__(self) -> None:
        super().__init__(RESISTED)
        self.most: i64 = MAX_STACK

    def read(self, written: Written) -> None:
        self.count = written.whole(written.verb, 1, 1, MAX_STACK)
        self.most = written.whole("up_to", MAX_STACK, 1, MAX_STACK)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        gained = self._gain(fight, user, target, casting.times(fight, self))
        if gained == 0 or casting.saved(fight):
            return
        if _marks_on(fight, user, target) is None:
            blank = Effect(MARKS, target.index, user.index, user.index << 8)
            inflict(fight, user, target, blank, UNTIL_REMOVED)
        pile = _marks_on(fight, user, target)
        if pile is not None:
            _recount(fight, pile, (pile.value & COUNT) + gained)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if outlook.harms:
            gained = float(self._gain(fight, outlook.user, outlook.target, outlook.times))
            worth = gained * _worth_of_one(outlook.user, True)
            preview.boost += outlook.hits * outlook.fails * worth

    def hostile(self) -> bool:
        return True

    def would_change(self, fight: Fight, target: Character) -> bool:
        return fight.is_standing(target)

    def _gain(self, fight: Fight, user: Character, target: Character, times: i64) -> i64:
        return max(0, min(self.count * times, self.most - marks(fight, user, target)))


class Consume(Outcome):
    """All of the user's charges, or all of its marks on the target."""

    def read(self, written: Written) -> None:
        self.on_self = not written.names_marks()

    def apply(self, fight: Fight, casting: Casting) -> None:
        if self.on_self:
            _add_charges(fight, casting.user, -MAX_STACK)
            return
        pile = _marks_on(fight, casting.user, casting.target)
        if pile is not None:
            remove(fight, pile)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        user = outlook.user
        lost = charges(fight, user) if self.on_self else marks(fight, user, outlook.target)
        preview.cost += _SLIGHT * float(lost)

    def is_for_enemies(self) -> bool:
        return True

    def would_change(self, fight: Fight, target: Character) -> bool:
        return False


class ChargesAtLeast(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return charges(fight, user) >= self.limit

    def needs_target(self) -> bool:
        return False


class MarksAtLeast(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return marks(fight, user, target) >= self.limit


BOOK.outcome(Wording("gather, accumule", Gather, shows_as="effect"))
BOOK.outcome(Wording("charge, charges", Charge, [PER]))
BOOK.outcome(Wording("stack, cumule", Stack, ["up_to, jusqu'à", PER], shows_as="note"))
BOOK.outcome(Wording("consume, consomme", Consume))
BOOK.predicate(Term("charges_at_least, charges au moins", "number", ChargesAtLeast))
BOOK.predicate(Term("marks_at_least, marques au moins", "number", MarksAtLeast))
