"""Creatures that a monster brings forth: halves of an ooze, specters, trees and lycanthropes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.attacks.wounds import Wound, leave
from ...d20.book import PLAYED
from ...d20.conditions import SUMMONED
from ...d20.context import SERIAL_BITS, context
from ...d20.features import While
from ...d20.lasting import afflict, effect_of
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import Lasting
from ...d20.outcomes.outcome import HARMS, ROAMS, UNTOLD
from ...d20.round.arrivals import join
from ...d20.sheet import Sheet, sheet_at, sheets
from ...kernel.decisions.options import Preview
from ...kernel.encounter import summon
from ...kernel.state.common import ABSENT, DEAD, FLED, HARMFUL, HP, INITIATIVE, STATUS
from ...kernel.state.effects import UNTIL_REMOVED, attach, has, lay
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK
from ..conditions.dying import MAXIMUM_LOST
from ..conditions.kinds import held, state
from .common import special
from .trees import trees_near

if TYPE_CHECKING:
    from ...d20.files.written import Written

SPLIT: Final = BOOK.rule("split", "Division", "power")
ANIMATE_TREES: Final = BOOK.rule("animate_trees", "Animation des arbres", "power")
RAISED: Final = state("raise_corpse", "Cadavre relevé", 0)  # on its raiser, one for each corpse
LYCANTHROPY: Final = state("lycanthropy", "Lycanthropie", HARMFUL)

_LEAST_TO_SPLIT: Final = 10
_ROUNDS_AHEAD: Final = 2.5


class Brood(Lasting):
    """Its `summon` names the creatures that wait for it, `pool` of them."""

    def __init__(self) -> None:
        super().__init__(ROAMS | UNTOLD)
        self.creatures: list[Creature] = []
        self.distance: i64 = 0

    def read(self, written: Written) -> None:
        super().read(written)
        self.distance = written.cells("distance")
        self.creatures = written.offspring(written.whole("pool", 2, 1, 64))

    def waiting(self, fight: Fight) -> list[Creature]:
        return [each for each in self.creatures if fight.get(each, STATUS) == ABSENT]

    def bring(self, fight: Fight, parent: Sheet, spare: Creature, cell: i64) -> bool:
        """It plays on its parent's initiative."""
        if not summon(fight, spare, cell):
            return False
        join(fight, sheet_at(fight, spare.index), False)
        fight.set(spare, INITIATIVE, fight.get(parent, INITIATIVE))
        lay(fight, effect_of(SUMMONED, parent, spare.index, self), UNTIL_REMOVED)
        return True

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        for spare in self.waiting(fight)[: self.litter(fight, casting.user)]:
            preview.boost += _ROUNDS_AHEAD * spare.rating.threat() / casting.user.rating.threat()

    def litter(self, fight: Fight, parent: Sheet) -> int:
        """How many it could bring now, if they were there."""
        return 0

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return len(self.waiting(fight)) > 0 and self.litter(fight, user) > 0


class Split(Brood):
    """Each half has half of the hit points left, as its maximum.

    Without a `summon`, the halves are those of the user's other power that splits it.
    """

    def waiting(self, fight: Fight) -> list[Creature]:
        if not self.creatures:
            own = context(fight).owners[self.serial]
            for sheet in sheets(fight):
                for power in sheet.powers if own in sheet.powers else []:
                    twin = power.first(Split)
                    if twin is not None and twin.creatures:
                        return twin.waiting(fight)
        return super().waiting(fight)

    def litter(self, fight: Fight, parent: Sheet) -> int:
        return 1 if fight.get(parent, HP) >= _LEAST_TO_SPLIT else 0  # one more than there was

    def apply(self, fight: Fight, casting: Casting) -> None:
        whole = casting.user
        if self.would_change(fight, whole, whole):
            hp, cell = fight.get(whole, HP) // 2, fight.cell(whole)
            leave(fight, whole, FLED, SPLIT)
            for half in self.waiting(fight):
                fight.set(half, HP, min(hp, half.max_hp))
                fight.set(half, MAXIMUM_LOST, max(0, half.max_hp - hp))
                self.bring(fight, whole, half, cell)
                fight.set(half, PLAYED, fight.get(whole, PLAYED))


class AnimateTrees(Brood):
    def litter(self, fight: Fight, parent: Sheet) -> int:
        return len(trees_near(fight, parent, self.distance))

    def apply(self, fight: Fight, casting: Casting) -> None:
        trees = trees_near(fight, casting.user, self.distance)
        fight.log("note", ANIMATE_TREES, casting.user)
        for place, spare in enumerate(self.waiting(fight)[: len(trees)]):
            self.bring(fight, casting.user, spare, trees[place])


class RaiseCorpse(Brood):
    """Of a Humanoid, once."""

    def _corpse(self, fight: Fight, raiser: Sheet) -> Sheet | None:
        for other in sheets(fight):
            if fight.get(other, STATUS) == DEAD and other.trait("humanoid"):
                if fight.within(raiser, other, self.distance) and not _is_raised(fight, other):
                    return other
        return None

    def litter(self, fight: Fight, parent: Sheet) -> int:
        return 0 if self._corpse(fight, parent) is None else 1

    def apply(self, fight: Fight, casting: Casting) -> None:
        raiser, corpse = casting.user, self._corpse(fight, casting.user)
        for spare in self.waiting(fight)[:1]:
            if corpse is not None and self.bring(fight, raiser, spare, fight.cell(corpse)):
                attach(fight, RAISED, raiser, raiser, UNTIL_REMOVED, _mark_of(corpse))


def _mark_of(corpse: Sheet) -> i64:
    return (corpse.index + 1) << SERIAL_BITS


def _is_raised(fight: Fight, corpse: Sheet) -> bool:
    return any(each.kind is RAISED and each.value == _mark_of(corpse) for each in fight.effects)


class Infect(Brood):
    """Without a `summon`, its victims take the shape that made its user."""

    def __init__(self) -> None:
        super().__init__()
        self.nature = HARMS

    def apply(self, fight: Fight, casting: Casting) -> None:
        victim = casting.target
        if not has(fight, victim, LYCANTHROPY):
            afflict(fight, effect_of(LYCANTHROPY, casting.user, victim.index, self), UNTIL_REMOVED)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return not has(fight, target, LYCANTHROPY)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.control += 0.0 if has(fight, casting.target, LYCANTHROPY) else 0.3 * chance


class Lycanthropy(While):
    """Instead of falling, it turns, and is lost to its side."""

    def rank(self, hook: str) -> int:
        return -1

    def drops(self, fight: Fight, wound: Wound) -> bool:
        victim, curse = wound.target, held(fight, wound.target, self.kind)[0]
        biter = sheet_at(fight, curse.source)
        for outcome in context(fight).outcomes:
            if isinstance(outcome, Infect):
                made_it = (biter.true_form or biter) in outcome.creatures
                if made_it or outcome is context(fight).outcome_of(curse):
                    for spare in outcome.waiting(fight)[:1]:
                        leave(fight, victim, DEAD, self.rule)
                        outcome.bring(fight, biter, spare, fight.cell(victim))
                        return True
        return False


BOOK.feature(Lycanthropy(LYCANTHROPY))
special(SPLIT, Split)
special(ANIMATE_TREES, AnimateTrees)
special(RAISED.rule, RaiseCorpse)
special(LYCANTHROPY.rule, Infect)
